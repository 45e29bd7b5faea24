#include "json.hpp"

#include <nlohmann/json.hpp>
#include <tickwise/report/refusal.hpp>
#include <tickwise/report/text.hpp>

#include "failure/verdict.hpp"
#include "input_error.hpp"
#include "trace_json.hpp"

namespace tickwise::tools {
namespace {

using json = nlohmann::ordered_json;

json to_json(const report::order& order) {
  json errors = json::array();
  for (const report::error& each : order.errors)
    errors.push_back({{"kind", report::name_of(each.kind)},
                      {"name", each.name},
                      {"message", each.message},
                      {"line", each.line}});
  json stuck = json::array();
  for (const report::stuck_calls& each : order.stuck)
    stuck.push_back({{"line", each.line},
                     {"function", each.function},
                     {"waits_for", each.awaited},
                     {"calls", each.count},
                     {"hang", each.is_a_hang}});
  json result{{"output", order.output},
              {"exit", order.never_exits ? json{} : json(order.exit_code)},
              {"stall_ms", order.stall},
              {"errors", errors}};
  if (!stuck.empty()) result["stuck"] = stuck;
  return result;
}

json to_json(const report::refusal& refused) {
  return {{"kind", report::kind_of(refused)},
          {"message", refused.message},
          {"line", refused.line},
          {"column", refused.column},
          {"limit",
           refused.limit == engine::limit_kind::no_limit ? json{} : json(engine::name_of(refused.limit))},
          {"unfinished_output", refused.unfinished_output}};
}

json to_json(const report::findings& found, const explanation* explained) {
  json result = with_room(
      {{"host", found.host},
       {"complete", !found.refused},
       {"stall_budget_ms", found.stall_budget},
       {"routine_lateness", found.allows_routine_lateness},
       {"latency_ms", found.network_latency == engine::unbounded ? json{} : json(found.network_latency)},
       {"faults", found.faults},
       {"assumptions", found.assumptions},
       {"orders", json::array()}});
  for (const report::order& each : found.orders) result["orders"].push_back(to_json(each));
  for (std::size_t i = 0; explained != nullptr && i < found.orders.size(); ++i)
    if (const traced_order* const run = explained->find_run(found, i))
      result["orders"][i]["trace"] = tools::to_json(*run);
  for (const report::order& each : found.orders_so_far) result["orders_so_far"].push_back(to_json(each));
  if (found.refused) result["refusal"] = to_json(*found.refused);
  return result;
}

json heading_of(const report::source& program) {
  return with_room({{"file", program.name},
                    {"format", program.format()},
                    {"format_reason", program.reason},
                    {"results", json::array()}});
}

/// Gives each line that is not the entry's its file, and collects the text of those files.
void name_files(json& part, const report::line_names& lines, json& sources) {
  for (const auto& [line, file] : {std::pair{"line", "file"}, {"queued_line", "queued_file"}}) {
    if (!part.contains(line)) continue;
    const report::position at = lines.locate(part[line].get<int>());
    if (at.file.empty()) continue;
    part[line] = at.line, part[file] = at.file;
    if (!sources.contains(at.file)) sources[at.file] = at.text;
  }
  for (json& each : part)
    if (each.is_structured()) name_files(each, lines, sources);
}

void finish(std::ostream& out, json all, const report::source& program, const explanation* explained) {
  json sources = json::object();
  // The `line` of a result itself counts printed lines.
  for (json& result : all["results"])
    for (json& part : result)
      if (program.lines.files && part.is_structured()) name_files(part, program.lines, sources);
  if (explained != nullptr) {
    all["source"] = program.as_written();
    if (!sources.empty()) all["sources"] = std::move(sources);
    all["partings"] = json::array();
    for (const parting& each : explained->partings) all["partings"].push_back(tools::to_json(each));
  }
  out << all.dump(-1, ' ', false, json::error_handler_t::replace) << '\n';
}

}  // namespace

void write_json(std::ostream& out, const report::source& program,
                const std::vector<report::findings>& results, const explanation* explained) {
  json all = heading_of(program);
  for (const report::findings& each : results) all["results"].push_back(to_json(each, explained));
  finish(out, std::move(all), program, explained);
}

void write_json(std::ostream& out, const report::source& program,
                const std::vector<observation>& observations, const explanation& explained) {
  json all = heading_of(program);
  for (const observation& each : observations) {
    if (each.found.refused) {
      all["results"].push_back(to_json(each.found, nullptr));
      continue;
    }
    all["results"].push_back(tools::to_json(each));
    if (each.index)
      all["results"].back()["trace"] = tools::to_json(*explained.find_run(each.found, *each.index));
  }
  finish(out, std::move(all), program, &explained);
}

void write_json(std::ostream& out, const report::source& program, const std::vector<verdict>& verdicts) {
  json all = heading_of(program);
  for (const verdict& each : verdicts) {
    json result = to_json(each.found, nullptr);
    result.erase("orders");
    result.erase("complete");
    if (!each.test.empty()) result["test"] = each.test;
    result["verdict"] = name_of(each.is);
    result["runs"] = each.found.runs;
    result["states"] = each.found.states;
    if (each.failed) {
      result["failure"] = to_json(each.failed->run);
      result["failure"]["race"] =
          each.failed->cause.sentence.empty() ? json{} : json(each.failed->cause.sentence);
    }
    all["results"].push_back(std::move(result));
  }
  finish(out, std::move(all), program, nullptr);
}

void write_json(std::ostream& out, const input_error& problem, const std::vector<std::string>& hosts) {
  const json refusal = to_json(problem.refused);
  json all{{"file", problem.file.empty() ? json{} : json(problem.file)},
           {"refusal", refusal},
           {"results", json::array()}};
  for (const std::string& host : hosts)
    all["results"].push_back({{"host", host},
                              {"complete", false},
                              {"assumptions", json::array()},
                              {"orders", json::array()},
                              {"refusal", refusal}});
  finish(out, std::move(all), {}, nullptr);
}

std::optional<std::string> package_type(const std::string& text) {
  const json package = json::parse(text, nullptr, false);
  if (package.is_discarded()) return {};
  const auto type = package.find("type");
  return type != package.end() && type->is_string() ? type->get<std::string>() : "";
}

}  // namespace tickwise::tools
