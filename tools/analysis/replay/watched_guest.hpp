#pragma once

#include <tickwise/js/realm.hpp>
#include <tickwise/search/replay.hpp>
#include <tickwise/search/watched.hpp>
#include <tickwise/trace/javascript_source.hpp>

#include "analysis/compiling.hpp"
#include "output_matcher.hpp"

// The JavaScript guest with probes that can wait, fixed chances, and a watch that ends a run at a wrong line.

namespace tickwise::tools {

/// A compiled program, and what its runs share during one search.
struct probed_program : javascript::program {
  const wanted_output* wanted = nullptr;
  engine::search_watcher* watcher = nullptr;
  engine::recorder<javascript::guest>* recorder = nullptr;
  std::map<int, int> passes;  // of the current run, by place

  probed_program(const report::source& text, const engine::search_limits& limits, const engine::profile& host,
                 const chances& fixed)
      : program(blank_program(probing_realm(), text)), fixed_(fixed) {
    compile_in_place(*this, limits);
    if (fixed.empty()) return;
    // The probe takes the place of Math.random too.
    long long steps = 0;
    const int math = find_builtin(code.strings.intern("Math"));
    const javascript::key name = code.strings.entries[code.strings.intern("random")].as_key;
    random_ = find_member(math, name, host, steps);
    real_random_ = native_of(random_);
    members[random_].file = members[random_].native = engine::none;
  }

 private:
  javascript::value draw(javascript::machine& m, const javascript::arguments& args) const {
    // The count is a property, so that the search sees which tasks share it.
    const javascript::key count = m.slot_key("drawn");
    const int drawn = javascript::get(m, args.callee(), count).ref;
    if (static_cast<std::size_t>(drawn) >= fixed_.size()) return real_random_(m, args);
    m.loop.observe();
    javascript::set(m, args.callee(), count, javascript::integer(drawn + 1));
    return javascript::number_value(fixed_[static_cast<std::size_t>(drawn)]);
  }

  static javascript::value probe(javascript::machine& m, const javascript::arguments& args) {
    auto& self = static_cast<probed_program&>(m.shared);
    if (m.objects[args.callee().ref].a == self.random_) return self.draw(m, args);
    const passage here{args[0].ref, ++self.passes[args[0].ref]};
    if (self.recorder != nullptr && here.pass <= most_marked_passes)
      self.recorder->mark(here.place * most_marked_passes + here.pass - 1);
    if (self.wanted == nullptr) return args[1];
    if (const auto wait = self.wanted->waits.find(here); wait != self.wanted->waits.end())
      m.loop.be_busy(wait->second);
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

  const chances& fixed_;
  int random_ = engine::none;
  javascript::native_function real_random_ = nullptr;
};

/// Watches the runs of a search for wanted lines.
class output_watch final : public engine::search_watcher {
 public:
  bool has_refused_run = false;
  std::set<int> assumed;  // by any run, even one that was given up

  output_watch(probed_program& code, const wanted_output& wanted, output_search& result)
      : code_(code), wanted_(wanted), result_(result) {
    code.wanted = &wanted;
    code.watcher = this;
    requests_are_prompt = wanted.requests_are_prompt;
    if (requests_are_prompt) frame_patience = tools::frame_patience;
  }

  void begin_run() override {
    code_.passes.clear();
    matcher_.emplace(wanted_, result_);
  }

  bool accepts_line(int line, engine::millis stall) override {
    return matcher_ && matcher_->take(report::text_of(code_.texts, line), stall);
  }

  void note_slow_request() override { result_.has_slow_requests = true; }

  void end_run(const engine::vector<int>& assumptions, bool was_refused) override {
    has_refused_run |= was_refused;
    assumed.insert(assumptions.begin(), assumptions.end());
  }

 private:
  probed_program& code_;
  const wanted_output& wanted_;
  output_search& result_;
  std::optional<output_matcher> matcher_;
};

using watched_guest = engine::watched<javascript::guest, probed_program>;

}  // namespace tickwise::tools
