#include "engine.hpp"

#include <charconv>
#include <stdexcept>
#include <tickwise/js_text.hpp>

#include "analysis/replay/javascript_replayer.hpp"
#include "compiling.hpp"

namespace tickwise::tools {
namespace {

std::string node_name(int major) { return "node" + std::to_string(major); }

std::optional<engine::profile> find_host(const std::string& name) {
  for (const engine::profile& each :
       {chromium::profile, firefox::profile, browser::profile, classic_browser::profile})
    if (name == each.name) return each;
  constexpr int highest_major = 999;
  constexpr std::string_view prefix = "node";
  if (!name.starts_with(prefix)) return {};
  int major = 0;
  std::from_chars(name.data() + prefix.size(), name.data() + name.size(), major);
  if (name != node_name(major) || major < engine::oldest_node || major > highest_major) return {};
  engine::profile rules;
  apply_node(rules, major);
  return rules;
}

javascript::program compile(const report::source& program, const engine::search_limits& limits) {
  javascript::program code = blank_program(javascript::standard_realm, program);
  code.collect = javascript::collect_garbage<javascript::machine>,
  code.has_collector = !limits.as_in_the_compiler;
  compile_in_place(code, limits);
  return code;
}

/// The line behind a run's last departure from the habitual one, or 0.
int line_of_race(const trace_view& run) {
  int departure = run.size();
  for (const trace_choice& each : run.choices)
    if (each.option != 0) departure = each.step;
  for (int i = departure; i < run.size(); ++i) {
    const int line =
        run[i].kind == step_kind::starts ? run.callbacks[run[i].running].queued_line : run[i].line;
    if (line > 0) return line;
  }
  return 0;
}

/// Why the runs of a page are no answer: they would pass for the wrong reason.
engine::problem complaint_about_page(javascript::program& code) {
  const user_action* const idle = javascript::pages::idle_action(code);
  if (idle == nullptr) return {};
  return {engine::problem_kind::bad_input,
          code.texts.intern(
              view_of("--user " + report::in_quotes(idle->words) + ": no run shows such an element"))};
}

/// Tells how far a search has come, every so often, until it is interrupted.
struct watched_pace : engine::pace {
  static constexpr long long steps_between_looks = 20'000'000;

  const engine::search<javascript::guest>& all;
  progress& shared;
  int told_runs = 0;

  bool goes_on() {
    tell();
    pause = all.steps() + steps_between_looks;
    return !shared.is_interrupted;
  }

  void tell() {
    shared.runs += all.found.runs - std::exchange(told_runs, all.found.runs);
    if (shared.on_advance) shared.on_advance();
  }
};

/// False if it was interrupted.
bool advance_to_end(engine::search<javascript::guest>& all, progress& shared) {
  watched_pace steps{{watched_pace::steps_between_looks}, all, shared};
  if (!shared.is_interrupted) all.advance(steps);
  steps.tell();
  return all.done();
}

}  // namespace

std::string full_host_name(const std::string& name) {
  if (name == "node") return node_name(engine::newest_node);
  return name == "chrome" ? chromium::profile.name : name;
}

bool is_host_name(const std::string& name) { return find_host(name).has_value(); }

engine::profile rules_of(const std::string& host, const settings& chosen) {
  const std::optional<engine::profile> known = find_host(host);
  if (!known) throw std::invalid_argument{"unknown host " + host};
  engine::profile rules = *known;
  rules.stall_budget = chosen.stall_budget;
  rules.allows_routine_lateness = chosen.allows_routine_lateness;
  rules.network_latency = chosen.network_latency;
  rules.faults = chosen.faults;
  rules.limits = chosen.limits;
  return rules;
}

std::vector<std::string> default_hosts() {
  return {node_name(engine::newest_node), node_name(engine::oldest_node), browser::profile.name};
}

bool has_module_syntax(const project& files, const settings& chosen) {
  return javascript::modules::has_module_syntax(files, chosen.limits);
}

engine::problem complaint_about(const std::string& text, const settings& chosen) {
  const engine::problem as_script = javascript::compile_program(view_of(text), false, chosen.limits).refusal,
                        as_module = javascript::compile_program(view_of(text), true, chosen.limits).refusal;
  return javascript::reads_as_module(as_script, as_module) ? as_module : as_script;
}

std::vector<std::string> assumptions_about(const std::string& host) {
  if (rules_of(host, {}).version <= engine::newest_node) return {};
  return {host + " behaves as " + node_name(engine::newest_node) + " does"};
}

report::findings analyse(const report::source& program, const std::string& host, const settings& chosen,
                         progress& shared, const search_goal& goal) {
  engine::profile rules = rules_of(host, chosen);
  rules.sought = goal.sought;
  rules.samples = goal.samples;
  javascript::program code = compile(program, chosen.limits);
  if (program.is_page && rules.family != engine::host_family::browser)
    code.refusal = {engine::problem_kind::bad_input, code.texts.intern("a page needs a browser")};
  engine::search<javascript::guest> all(code, rules);
  engine::answer& answer = all.found;
  const bool has_ended = advance_to_end(all, shared);
  if (!has_ended)
    answer.refusal = {engine::problem_kind::over_limit, code.texts.intern("the search had not ended")};
  if (program.is_page && answer.complete() &&
      (goal.sought == nullptr || goal.sought->holds(answer.orders.back().result, code.texts)))
    answer.refusal = complaint_about_page(code);
  report::findings found = report::collect(answer, code.texts, rules);
  found.lines = program.lines;
  if (found.refused) found.refused->was_interrupted = !has_ended;
  if (goal.sought != nullptr) found.orders_so_far.clear();
  // No one run is to blame for too many orders, so the newest of them shows what races.
  if (found.refused && found.refused->kind == engine::problem_kind::over_limit && found.refused->line == 0 &&
      answer.orders.size() > 1 && has_ended) {
    const engine::vector<int> choices = answer.orders.back().witness;
    const route newest{{choices.begin(), choices.end()}, answer.traits};
    found.refused->line = line_of_race(open_replayer(program, chosen.limits)->trace(rules, newest).view());
  }
  for (const std::string& each : assumptions_about(host)) found.assumptions.push_back(each);
  return found;
}

engine::compile_cost cost_in_the_compiler(const report::source& program, const std::string& host,
                                          const settings& chosen) {
  return engine::measure_compile_cost<javascript::guest>(
      [&](const engine::search_limits& limits) { return compile(program, limits); },
      [&] { return blank_program(javascript::standard_realm, program); }, rules_of(host, chosen));
}

std::unique_ptr<replayer> open_replayer(report::source program, const engine::search_limits& limits,
                                        chances fixed) {
  return std::make_unique<javascript_replayer>(std::move(program), limits, std::move(fixed));
}

}  // namespace tickwise::tools
