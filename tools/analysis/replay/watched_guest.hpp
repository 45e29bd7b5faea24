#pragma once

#include <tickwise/js/realm.hpp>
#include <tickwise/trace/javascript_source.hpp>

#include "output_matcher.hpp"

// The JavaScript guest with two additions: probes that can wait, and a watch that ends a run at a wrong line.

namespace tickwise::tools {

/// A compiled program, and what its runs share during one search.
struct probed_program : javascript::program {
  const wanted_output* wanted = nullptr;
  output_search* result = nullptr;
  engine::recorder<javascript::guest>* recorder = nullptr;
  bool has_refused_run = false;
  std::set<int> assumed;      // by any run, even one that was given up
  std::map<int, int> passes;  // of the current run, by place

  probed_program(const report::source& text, const engine::search_limits& limits)
      : program(probing_realm(), view_of(text.text), text.is_module) {
    if (!text.path.empty()) file_name = text.path.c_str();
    compile(limits);
  }

 private:
  static javascript::value probe(javascript::machine& m, const javascript::arguments& args) {
    auto& self = static_cast<probed_program&>(m.shared);
    const passage here{args[0].ref, ++self.passes[args[0].ref]};
    if (self.recorder != nullptr && here.pass <= most_marked_passes)
      self.recorder->mark(here.place * most_marked_passes + here.pass - 1);
    if (self.wanted == nullptr) return args[1];
    if (const auto wait = self.wanted->waits.find(here); wait != self.wanted->waits.end()) {
      m.loop.observe();
      m.loop.clock.work(wait->second);
    }
    return args[1];
  }

  static const javascript::realm& probing_realm() {
    static const javascript::realm whole = [] {
      javascript::realm extended = javascript::standard_realm;
      extended.added_global = {probe_name, {}, probe, 0, javascript::member_kind::plain, 0};
      return extended;
    }();
    return whole;
  }
};

/// Watches one run of a search for wanted lines.
class output_watch final : public engine::run_watcher {
 public:
  output_watch(probed_program& shared, javascript::machine& run) : shared_(shared), run_(run) {
    shared.passes.clear();
    run.loop.watcher = this;
  }

  output_watch(const output_watch&) = delete;
  output_watch& operator=(const output_watch&) = delete;
  ~output_watch() {
    shared_.has_refused_run |= loop_.state == engine::run_state::refused;
    shared_.assumed.insert(loop_.assumptions.begin(), loop_.assumptions.end());
  }

  void note(engine::happening what, const engine::callback& /*work*/) override {
    if (shared_.wanted->requests_are_prompt) {
      rule_out_late_requests();
      if (what == engine::happening::callback_starts) rule_out_late_frame();
    }
    if (what == engine::happening::queued && loop_.completions.size > 0 && !loop_.is_browser()) {
      const engine::completion& newest = loop_.completions.back();
      shared_.result->has_slow_requests |=
          newest.kind != engine::completion_kind::file || newest.polls_left > 1;
    }
    if (what == engine::happening::callback_ends && loop_.running() && !loop_.clock.impossible) check_lines();
  }

 private:
  void rule_out_late_requests() {
    for (; forks_ < loop_.choices.position(); ++forks_)
      if (engine::fork& each = loop_.choices.forks[forks_]; each.about == engine::question::completion)
        each.options = 1;
  }

  void rule_out_late_frame() {
    const engine::symbolic_clock& clock = loop_.clock;
    for (const engine::completion& each : loop_.completions)
      if (each.kind == engine::completion_kind::frame && !loop_.in_job && loop_.running() &&
          clock.nominal(clock.earliest_now()) - clock.nominal(each.latest - each.patience) >= frame_patience)
        loop_.state = engine::run_state::abandoned;
  }

  void check_lines() {
    // A line without its line end may still grow.
    const int whole_lines = loop_.result.lines.size - (run_.open_line.is == javascript::kind::string ? 1 : 0);
    for (; checked_ < whole_lines; ++checked_) {
      const std::string line = report::text_of(shared_.texts, loop_.result.lines[checked_]);
      if (matcher_.take(line, loop_.clock.stall())) continue;
      loop_.state = engine::run_state::abandoned;
      return;
    }
  }

  probed_program& shared_;
  javascript::machine& run_;
  engine::event_loop& loop_ = run_.loop;
  output_matcher matcher_{*shared_.wanted, *shared_.result};
  int checked_ = 0, forks_ = 0;
};

struct watched_guest : javascript::guest {
  using program = probed_program;

  output_watch watch;

  watched_guest(probed_program& code, engine::event_loop& events) : guest(code, events), watch(code, *this) {}
};

}  // namespace tickwise::tools
