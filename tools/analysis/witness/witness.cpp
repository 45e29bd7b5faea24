#include "witness.hpp"

#include "analysis/project.hpp"

#include <random>
#include <tickwise/query/printed_text.hpp>
#include <tickwise/report/text.hpp>

#include "planner.hpp"
#include "witness_text.hpp"

// A witness takes the least that forces its run: fixed random numbers, then busy-waits, and on Node then a
// slow clock and requests that are held back.

namespace tickwise::tools {
namespace {

constexpr const char* not_found = "its output depends on the program's own text";

std::string in_ms(millis span) { return std::to_string(span) + " ms"; }

/// Whether the run took any option but the habitual one at such a fork.
bool departs(const trace_view& run, engine::question about) {
  return std::ranges::any_of(
      run.choices, [&](const trace_choice& each) { return each.about == about && each.option != 0; });
}

/// What the order needs that a wait cannot give.
std::string obstacle_to(const planner& plan, const trace_view& run) {
  if (plan.was_cut_short()) return "the search for busy-waits was cut short at its limit";
  if (plan.rated.stall > 0 && std::ranges::count(run, step_kind::lags, &trace_step::kind) > 0)
    return "it needs the browser's timer thread to be late, and a busy-wait only holds up the main thread";
  if (plan.rated.stall > 0) return "it needs a stall at a point where no busy-wait can stand";
  if (plan.rated.margin > 0)
    return "it needs the main thread to be fast, and a busy-wait only adds time: a stall of " +
           in_ms(plan.rated.margin) + " already gives another order";
  if (departs(run, engine::question::completion))
    return "it needs another thread to be slow, and a busy-wait only holds up the main thread";
  if (departs(run, engine::question::engine)) return "it needs the rules of " + to_string(run.browser_engine);
  return "another order needs no stall either, so another thread, the host or chance decides between them";
}

/// Whether the run needs a choice that is not the main thread's to make.
bool is_left_to_others(const trace_view& run) {
  return departs(run, engine::question::completion) || departs(run, engine::question::task_source) ||
         departs(run, engine::question::engine);
}

/// Counts on prompt requests only if nothing less forces the order.
planner best_plan(const replayer& probed, const engine::profile& host, const report::order& wanted,
                  const survey& run) {
  planner plain{probed, host, wanted, run, false};
  if (plain.rated.forces() || plain.has_slow_requests || run.after_requests.empty()) return plain;
  planner prompt{probed, host, wanted, run, true};
  return prompt.rated.forces() ? prompt : plain;
}

/// What the comment in the written program says of its order.
std::vector<std::string> promise_of(const planner& plan, const engine::profile& host) {
  const rating& rated = plan.rated;
  if (rated.margin == 0) return {"It is NOT forced: another order needs no stall either."};
  if (!rated.forces())
    return {"It is NOT forced: a stall of " + in_ms(rated.margin) + " gives another order."};
  std::vector<std::string> lines{
      rated.margin == engine::unbounded
          ? "It has no other order in any run that stalls for " +
                report::describe_budget(host.stall_budget, host.allows_routine_lateness) + "."
          : "Any other order needs a stall of " + in_ms(rated.margin) + "."};
  if (plan.trusts_requests())
    lines.emplace_back("That takes each request or frame to be ready after the wait that follows it.");
  return lines;
}

/// The program with a probe at each place, and with its chances fixed.
class witness_maker {
 public:
  witness_maker(const report::source& program, const engine::profile& host, const report::findings& found,
                const std::string& aim, const chances& fixed)
      : text_(program.text),
        host_(host),
        found_(found),
        aim_(aim),
        places_(open_replayer(program, host.limits)->wait_places()) {
    changes_.fixed = fixed;
    changes_.is_node = host.family == engine::host_family::node;
    changes_.is_module = program.is_module;
    report::source probed_program = program;
    probed_program.text = with_probes(program.text, places_);
    if (const project* const files = project_of(program))
      probed_program.lines.files = files->with_entry(probed_program.text);
    engine::search_limits room = host.limits;
    room.source_bytes = static_cast<int>(probed_program.text.size());
    room.nesting *= 3;  // an arrow function's value goes inside two probes
    probed_ = open_replayer(probed_program, room, fixed);
  }

  witness for_order(const report::order& wanted, const route& found) {
    // Probes add no forks, but fixed chances take some away.
    if (changes_.fixed.empty() && ends_alike(follow(found), wanted)) return force(wanted, found);
    const output_search plain = probed_->search_for(host_, {wanted.output});
    if (plain.found.refused) return {"", "with a probe at each statement, " + plain.found.refused->message};
    for (std::size_t i = 0; i < plain.found.orders.size(); ++i)
      if (ends_alike(plain.found.orders[i], wanted)) return force(wanted, route_of(plain.found, i));
    return {"", not_found};
  }

  witness for_failure(const failure& failed) {
    if (always_fails_alike(failed.reported))
      return write({"It fails so in every run that stalls for less than " + in_ms(safe_margin) + "."});
    std::optional<route> taken = failed.way.taken;
    if (changes_.fixed != failed.way.fixed || !fails_alike(follow(*taken), failed.reported))
      taken = find_alike(*probed_, host_, failed.reported);
    if (!taken) return {"", "a short search did not find it again with a probe at each statement"};
    return force(follow(*taken), *taken);
  }

 private:
  report::order follow(const route& taken) const {
    return probed_->follow(host_, taken).order.value_or(report::order{});
  }

  bool always_fails_alike(const report::order& failed) const {
    const unlike_failure property{failed, true};
    engine::profile host = for_a_short_search(host_, property);
    host.stall_budget = safe_margin - 1;
    const report::findings found = probed_->search(host);
    return !found.refused && fails_alike(found.orders.back(), failed);
  }

  witness force(const report::order& wanted, const route& taken) {
    const engine::recording trace = probed_->trace(host_, taken);
    if (!trace.view().complete()) return {"", "its run is too long to trace"};
    const survey run{trace.view()};
    changes_.repeated = run.repeated;
    const planner plan = best_plan(*probed_, host_, wanted, run);
    if (changes_.is_node && !plan.rated.forces()) return pace(trace.view());

    const std::string obstacle = plan.rated.forces() ? "" : obstacle_to(plan, trace.view());
    if (plan.rated.stall > 0 ||
        (plan.rated.margin == 0 && plan.best.empty() && is_left_to_others(trace.view())))
      return {"", obstacle};
    changes_.waits = plan.best;
    return write(promise_of(plan, host_), obstacle);
  }

  witness pace(const trace_view& run) {
    pacing& paced = changes_.paced.emplace(run, found_.lines);
    const auto stalls_in_a_timer = [](const trace_step& each) {
      return each.kind == step_kind::stalls && each.phase == "timers";
    };
    if (host_.one_handle_per_timer_list && std::ranges::any_of(run, stalls_in_a_timer))
      paced.obstacle =
          "it needs a timer's callback to stall, which a slow clock does not reproduce on this Node";
    std::vector<std::string> note;
    if (paced.slowdown > 1)
      note.push_back("Its clock runs " + std::to_string(paced.slowdown) +
                     " times slower, as if the machine were that much faster.");
    if (!paced.held.empty())
      note.emplace_back("A finished request waits to be released. 7.2 is the second that line 7 makes.");
    if (!paced.obstacle.empty()) note.push_back("It is NOT forced: " + paced.obstacle + ".");
    return write(note, paced.obstacle);
  }

  witness write(std::vector<std::string> note, const std::string& obstacle = "") const {
    note.insert(note.begin(), "Written by tickwise to make " + found_.host + " " + aim_ + ".");
    for (const std::string& each : found_.assumptions)
      note.push_back("Assumed: " + report::printable(each) + ".");
    return {with_changes(text_, places_, changes_, note), obstacle};
  }

  const std::string& text_;
  const engine::profile& host_;
  const report::findings& found_;
  std::string aim_;
  std::vector<wait_place> places_;
  std::unique_ptr<replayer> probed_;
  timing_changes changes_;
};

/// The order once its random numbers are known, and so any text that shows them.
std::optional<report::order> with_known_text(const report::order& wanted, const replayer& fixed,
                                             const engine::profile& host) {
  const auto is_unknown = [](const std::string& line) { return engine::has_unknown_text(view_of(line)); };
  const auto can_be = [](const std::string& pattern, const std::string& line) {
    return pattern == line || engine::can_be(view_of(pattern), view_of(line));
  };
  if (std::ranges::none_of(wanted.output, is_unknown)) return wanted;
  for (const report::order& each : fixed.search(host).orders)
    if (std::ranges::equal(wanted.output, each.output, can_be) && fails_alike(wanted, each)) return each;
  return {};
}

}  // namespace

witness make_witness(const report::source& program, const engine::profile& host,
                     const report::findings& found, std::size_t index) {
  const std::string aim =
      "print order " + std::to_string(index + 1) + " of " + std::to_string(found.orders.size());
  chances fixed = open_replayer(program, host.limits)->chances_of(host, route_of(found, index));
  if (fixed.empty())
    return witness_maker{program, host, found, aim, fixed}.for_order(found.orders[index],
                                                                     route_of(found, index));
  // The run's own numbers may make two delays equal, and Node then keeps those timers in one list.
  constexpr int most_attempts = 40;
  std::minstd_rand others;  // NOLINT(cert-msc32-c, cert-msc51-cpp): the witness must be the same each time
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (const auto wanted =
            with_known_text(found.orders[index], *open_replayer(program, host.limits, fixed), host))
      if (witness made = witness_maker{program, host, found, aim, fixed}.for_order(*wanted, {});
          made.obstacle != not_found)
        return made;
    for (double& each : fixed) each = static_cast<double>(others() % 1000) / 1000;
  }
  return {"", "no random numbers were found that give it"};
}

witness make_witness(const report::source& program, const engine::profile& host,
                     const report::findings& found, const failure& failed) {
  const chances fixed =
      open_replayer(program, host.limits, failed.way.fixed)->chances_of(host, failed.way.taken);
  return witness_maker{program, host, found, "fail", fixed}.for_failure(failed);
}

}  // namespace tickwise::tools
