#include "pacing.hpp"

namespace tickwise::tools {
namespace {

/// A slow millisecond has to outlast the scheduler's slices on a busy machine, and the whole run no one's
/// patience.
engine::millis slowdown_for(engine::millis length) {
  constexpr engine::millis most = 100, least = 8, usual_length = 3'000, longest = 12'000;
  if (length * least > longest) return 1;
  return std::clamp(usual_length / std::max<engine::millis>(length, 1), least, most);
}

bool is_request(const trace_callback& each) { return each.queue == "I/O" || each.queue == "network"; }

void add_word(std::string& words, const std::string& word) { words += (words.empty() ? "" : " ") + word; }

std::string uncontrolled_choice(const trace_view& run) {
  const bool has_sockets =
      std::ranges::count(run.callbacks, engine::text_view{"sockets"}, &trace_callback::queue) > 0;
  for (const trace_choice& each : run.choices) {
    if (each.option == 0) continue;
    if (each.about == engine::question::spurious_wakeup)
      return "it needs Node to wake for a reason of its own";
    if (each.about == engine::question::completion && has_sockets)
      return "it may need a socket to be slow, and those are not held back";
  }
  return "";
}

}  // namespace

pacing::pacing(const trace_view& run, const report::line_names& lines) : obstacle(uncontrolled_choice(run)) {
  const engine::millis length = run[run.size() - 1].time_ms;
  if (length > 0 || std::ranges::count(run.callbacks, waiting_place::timers, &trace_callback::place) > 0)
    slowdown = slowdown_for(length);
  constexpr engine::millis spare_time = 5'000;
  patience = length * slowdown + spare_time;

  std::map<int, std::string> names;  // by callback
  std::map<int, int> counts;         // by line
  passage last, released_at;
  engine::millis passed_at = 0;
  int released_turn = engine::none;
  bool has_worked = false;
  for (const trace_step& step : run) {
    if (step.kind == step_kind::passes) {
      last = passage_of(step);
      passed_at = step.time_ms;
      if (std::exchange(has_worked, false)) waits_until[last] = step.time_ms;
    } else if (step.kind == step_kind::works) {
      has_worked = true;
    } else if (step.kind == step_kind::stalls && last.pass > 0) {
      waits_until[last] = step.time_ms;
    } else if (step.kind == step_kind::queues && is_request(run.callbacks[step.subject])) {
      // The witness knows a request by the entry's line that is nearest to it on the stack.
      int line = step.line;
      for (const trace_frame& each : run.stack(step))
        if (each.line > 0 && lines.locate(each.line).file.empty()) line = each.line;
      if (!lines.locate(line).file.empty())
        obstacle = "only an imported file makes the request of " + lines(line);
      add_word(held, names[step.subject] = std::to_string(line) + '.' + std::to_string(++counts[line]));
    } else if (step.kind == step_kind::starts && names.contains(step.running)) {
      // What is released during a poll phase comes in the next, so those of one phase go together.
      if (std::exchange(released_turn, step.turn) != step.turn) {
        released_at = last;
        if (step.time_ms > passed_at) waits_until[last] = step.time_ms;
      }
      add_word(releases[released_at], names[step.running]);
    }
  }
}

}  // namespace tickwise::tools
