#include "transplants.hpp"

#include <array>
#include <string_view>
#include <tickwise/host/browser.hpp>
#include <tickwise/js/library/generated/rule_names.hpp>

namespace tickwise::tools {
namespace {

using rule_option = engine::scheduling_rule::option;

engine::host_set bits_of(const engine::profile& host) {
  const bool is_classic = std::string_view{host.name} == classic_browser::profile.name;
  return host_bits(host) | (is_classic ? engine::hosts::classic_browser : 0);
}

/// The host's option, and any that follow it for the very same hosts.
std::vector<rule_option> options_of(const engine::scheduling_rule& rule, const engine::profile& host) {
  std::vector<rule_option> found;
  for (const rule_option& each : rule.options)
    if ((each.on & bits_of(host)) != 0 && (found.empty() || each.on == found[0].on)) found.push_back(each);
  return found;
}

transplant exchange_of(const engine::scheduling_rule& rule, std::array<rule_option, 2> ways, int variant) {
  const auto graft = [&rule, ways](engine::profile& host, int which) {
    if ((rule.read_by & bits_of(host)) == 0) return false;
    for (engine::browser_engine& each : host.engines) rule.set(host, each, ways[which == 0 ? 1 : 0].value);
    return true;
  };
  return {rule.name, rule.source, {ways[0].sentence, ways[1].sentence}, graft, variant};
}

}  // namespace

std::vector<transplant> scheduling_differences(const engine::profile& one, const engine::profile& other) {
  std::vector<transplant> found;
  for (const engine::scheduling_rule& rule : engine::scheduling_rules) {
    int variant = 0;
    for (const rule_option& left : options_of(rule, one))
      for (const rule_option& right : options_of(rule, other))
        if (left.value != right.value && left.on != right.on)
          found.push_back(exchange_of(rule, {left, right}, variant++));
  }
  return found;
}

std::vector<transplant> library_differences(const engine::profile& one, const engine::profile& other) {
  std::vector<transplant> found;
  for (const javascript::embedded::named_rule& each : javascript::embedded::library_rules) {
    const engine::library_rule* const rule = each.rule;
    if (rule->holds_on(one) == rule->holds_on(other)) continue;
    const auto sentence = [&](const engine::profile& host) {
      return rule->holds_on(host) ? rule->sentence : "does not";
    };
    const auto graft = [rule](engine::profile& host, int /*which*/) {
      host.inverted_rule = rule;
      return true;
    };
    found.push_back({each.name, rule->source, {sentence(one), sentence(other)}, graft});
  }
  return found;
}

transplant whole_library(const engine::profile& one, const engine::profile& other) {
  const auto sentence = [](const engine::profile& host) -> std::string {
    return host.family == engine::host_family::node
               ? "has the syntax, built-ins and messages of version " + std::to_string(host.version)
               : "has its own built-ins and messages";
  };
  const auto graft = [hosts = std::array{one, other}](engine::profile& host, int which) {
    const engine::profile& from = hosts[which == 0 ? 1 : 0];
    if (host.family != from.family) return false;
    host.version = from.version;
    for (engine::browser_engine& each : host.engines) each.name = from.engines[0].name;
    return true;
  };
  return {"version", "", {sentence(one), sentence(other)}, graft};
}

}  // namespace tickwise::tools
