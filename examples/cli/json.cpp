#include "json.hpp"

#include <nlohmann/json.hpp>
#include <tickwise/report/refusal.hpp>

namespace tickwise::cli {
namespace {

using json = nlohmann::ordered_json;

json to_json(const report::order& order) {
  json errors = json::array();
  for (const report::error& each : order.errors) {
    const bool is_thrown = each.kind == engine::error_kind::uncaught_error;
    errors.push_back({{"kind", is_thrown ? "uncaught error" : "unhandled rejection"},
                      {"name", each.name},
                      {"message", each.message},
                      {"line", each.line}});
  }
  return {{"output", order.output},
          {"exit", order.never_exits ? json{} : json(order.exit_code)},
          {"stall_ms", order.stall},
          {"errors", errors}};
}

json to_json(const report::refusal& refused) {
  return {{"kind", report::name_of(refused.kind)},
          {"message", refused.message},
          {"line", refused.line},
          {"column", refused.column},
          {"unfinished_output", refused.unfinished_output}};
}

json to_json(const report::findings& found) {
  json result{
      {"host", found.host},
      {"complete", !found.refused},
      {"stall_budget_ms", found.stall_budget},
      {"latency_ms", found.network_latency == engine::unbounded ? json{} : json(found.network_latency)},
      {"assumptions", found.assumptions},
      {"orders", json::array()}};
  for (const report::order& each : found.orders) result["orders"].push_back(to_json(each));
  if (found.refused) result["refusal"] = to_json(*found.refused);
  return result;
}

}  // namespace

void write_json(std::ostream& out, const report::source& program,
                const std::vector<report::findings>& results) {
  json all{{"file", program.name},
           {"format", program.is_module ? "module" : "script"},
           {"format_reason", program.reason},
           {"results", json::array()}};
  for (const report::findings& each : results) all["results"].push_back(to_json(each));
  out << all.dump(-1, ' ', false, json::error_handler_t::replace) << '\n';
}

std::optional<std::string> package_type(const std::string& text) {
  const json package = json::parse(text, nullptr, false);
  if (package.is_discarded()) return {};
  const auto type = package.find("type");
  return type != package.end() && type->is_string() ? type->get<std::string>() : "";
}

}  // namespace tickwise::cli
