#pragma once

#include <nlohmann/json.hpp>

#include "analysis/explain/questions.hpp"
#include "analysis/explain/table.hpp"
#include "analysis/observed/observed.hpp"

// Explanations as JSON, for json.cpp. A field that has no value is left out.

namespace tickwise::tools {

/// An object that outgrows its storage copies all that it holds, so one that holds a trace gets room first.
inline nlohmann::ordered_json with_room(nlohmann::ordered_json object) {
  constexpr std::size_t most_fields = 16;
  object.get_ref<nlohmann::ordered_json::object_t&>().reserve(most_fields);
  return object;
}

inline nlohmann::ordered_json to_json(const trace_frame& frame) {
  return {{"name", to_string(frame.name)}, {"line", frame.line}};
}

inline nlohmann::ordered_json to_json(const trace_view& run, const engine::recorded_call& call) {
  nlohmann::ordered_json made{{"kind", call.is_throw ? "throws" : "calls"}, {"before", call.before}};
  for (int i = 0; i < call.frame_count; ++i)
    made["stack"].push_back(to_json(run.frames[call.first_frame + i]));
  return made;
}

inline nlohmann::ordered_json to_json(const trace_view& run, int index, const report::line_names& lines) {
  const trace_step& step = run[index];
  constexpr const char* kinds[] = {"starts", "queues", "removes", "prints", "fails", "ends",
                                   "works",  "waits",  "stalls",  "lags",   "exits"};
  nlohmann::ordered_json made{{"kind", kinds[static_cast<int>(step.kind)]},
                              {"turn", step.turn},
                              {"phase", to_string(step.phase)},
                              {"time_ms", step.time_ms}};
  if (step.span_ms > 0) made["span_ms"] = step.span_ms;
  if (step.kind == step_kind::stalls) made["place"] = place_of_stall(run, index, lines);
  if (step.running != engine::none) {
    made["running"] = step.running;
    made["queue"] = to_string(step.queue);
  }
  if (step.subject != engine::none)
    made[step.kind == step_kind::prints ? "output_index" : "subject"] = step.subject;
  if (step.line > 0) made["line"] = step.line;
  if (step.kind == step_kind::prints || step.kind == step_kind::fails) made["text"] = to_string(step.text);
  for (const trace_frame& frame : run.stack(step)) made["stack"].push_back(to_json(frame));
  return made;
}

inline nlohmann::ordered_json to_json(const trace_callback& callback) {
  constexpr const char* places[] = {"nowhere", "ticks", "microtasks", "tasks", "timers", "other thread"};
  nlohmann::ordered_json made{{"queue", to_string(callback.queue)},
                              {"kind", noun_for(callback.queue)},
                              {"waits_in", places[static_cast<int>(callback.place)]}};
  if (callback.name.length > 0) made["name"] = to_string(callback.name);
  if (callback.request.length > 0 && callback.place == waiting_place::other_thread)
    made["request"] = to_string(callback.request);
  if (callback.queued_line > 0) made["queued_line"] = callback.queued_line;
  if (callback.line > 0) made["line"] = callback.line;
  for (const auto& [key, step] : {std::pair{"queued_at", callback.queued_at},
                                  {"ready_at", callback.ready_at},
                                  {"left_at", callback.left_at}})
    if (step != engine::none) made[key] = step;
  if (callback.queue == "timers") {
    made["delay_ms"] = callback.delay_ms;
    made["due_ms"] = callback.due_ms;
  }
  return made;
}

inline nlohmann::ordered_json to_json(const traced_order& traced) {
  using json = nlohmann::ordered_json;
  const trace_view run = traced.steps();
  json made = with_room({{"complete", run.complete()},
                         {"family", traced.rules.family == engine::host_family::node ? "node" : "browser"},
                         {"phases", json::array()},
                         {"steps", json::array()},
                         {"callbacks", json::array()},
                         {"choices", json::array()}});
  for (int i = 0; i < traced.rules.phase_count; ++i) made["phases"].push_back(traced.rules.phases[i].name);
  if (run.browser_engine.length > 0) made["engine"] = to_string(run.browser_engine);
  for (int i = 0; i < run.size(); ++i) made["steps"].push_back(to_json(run, i, traced.found->lines));
  for (const engine::recorded_call& each : traced.recorded.calls) made["calls"].push_back(to_json(run, each));
  for (const trace_callback& each : run.callbacks) made["callbacks"].push_back(to_json(each));
  for (const trace_choice& each : run.choices)
    made["choices"].push_back({{"about", name_of(each.about)},
                               {"question", what_is_open(each.about)},
                               {"option", each.option},
                               {"step", each.step}});
  return made;
}

inline nlohmann::ordered_json to_json(const parting& parted) {
  nlohmann::ordered_json made;
  for (const int side : {0, 1}) {
    made["runs"].push_back(
        {{"host", parted.runs[side]->found->host}, {"order", parted.runs[side]->index + 1}});
    if (parted.steps[side] != engine::none) made["runs"].back()["step"] = parted.steps[side];
  }
  made["difference"] = parted.difference;
  made["rule"] = parted.why.sentence;
  if (!parted.why.source.empty()) made["source"] = parted.why.source;
  if (!parted.why.name.empty()) made["cause"] = parted.why.name;
  return made;
}

inline nlohmann::ordered_json to_json(const observation& seen) {
  nlohmann::ordered_json made{{"host", seen.found.host},
                              {"possible", seen.index.has_value()},
                              {"stall_budget_ms", seen.found.stall_budget},
                              {"routine_lateness", seen.found.allows_routine_lateness},
                              {"assumptions", seen.found.assumptions}};
  if (seen.index) {
    if (seen.is_numbered) made["order"] = *seen.index + 1;
    made["stall_ms"] = seen.found.orders[*seen.index].stall;
    return made;
  }
  made["line"] = seen.line + 1;
  made["instead"] = seen.instead.lines;
  made["can_end_there"] = seen.instead.can_end;
  return made;
}

}  // namespace tickwise::tools
