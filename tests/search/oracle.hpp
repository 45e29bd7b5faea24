#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <tickwise/js/realm.hpp>
#include <tickwise/search/replay.hpp>

// Holds each part of the search to the plain search, which makes no reduction.

namespace testing {

using namespace tickwise::engine;

using stall_by_order = std::map<std::string, long long>;

/// How often each reduction was made.
using reduction_counts = std::array<long long, reduction_count>;

inline std::string spell(const outcome& result, const text_pool& texts) {
  std::string all;
  const auto add = [&](int id) { all.append(texts[id].data(), texts[id].size()) += ", "; };
  for (const int line : result.lines) add(line);
  for (const run_error& each : result.errors) add(each.message);
  for (const stuck_call& each : result.stuck) all += each.is_a_hang != 0 ? "hangs, " : "";
  return all + (result.never_exits ? "never exits" : "exit " + std::to_string(result.exit_code));
}

inline stall_by_order summarise(const answer& found, const text_pool& texts) {
  stall_by_order orders;
  for (const found_order& each : found.orders.all()) orders[spell(each.result, texts)] = each.stall;
  return orders;
}

inline std::string spell(const stall_by_order& orders) {
  std::string all;
  for (const auto& [lines, stall] : orders) all += "\n  " + lines + " at " + std::to_string(stall);
  return all;
}

/// "No run ends in this way", heeding every line.
class avoids final : public run_property {
 public:
  explicit avoids(std::string ending) : ending_(std::move(ending)) {}

  bool heeds(text_view /*line*/) const override { return true; }
  bool holds(const outcome& result, const text_pool& texts) const override {
    return spell(result, texts) != ending_;
  }

 private:
  std::string ending_;
};

template <class Guest>
class oracle {
 public:
  reduction_counts& counts;
  typename Guest::program& code;
  profile host;

  /// What is wrong, which is nothing if all agree. No value if the plain search has no answer.
  std::optional<std::string> fault() {
    const answer plain = find_orders<Guest>(code, host, search_mode::plain);
    if (!plain.complete()) return {};
    const stall_by_order wanted = summarise(plain, code.texts);
    for (const long long grace : {unbounded / 16, -unbounded / 16})
      if (const stall_by_order found = reduced_orders(grace); found != wanted)
        return (grace > 0 ? "without helpers:" : "with helpers:") + spell(found) + "\nplain:" + spell(wanted);
    survey<surveyor<Guest>> untimed, timed;
    timed.known.is_timed = true;
    if (const std::string missed = missed_by(untimed, plain); !missed.empty())
      return "untimed survey: " + missed;
    if (const std::string missed = missed_by(timed, plain); !missed.empty()) return "timed survey: " + missed;
    survey<close_up<Guest>> closer;
    closer.known.eras = timed.known.eras;
    closer.known.is_hopeless = !timed.is_complete();
    if (const std::string missed = missed_by(closer, plain); !missed.empty()) return "close-up: " + missed;
    return is_found_if_sought(wanted.rbegin()->first) ? ""
                                                      : "a search for it misses " + wanted.rbegin()->first;
  }

 private:
  void count(const trail& choices) {
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += choices.reductions[i];
  }

  /// With a negative grace the helpers do all that they can, and the exhaustive search then does the rest.
  stall_by_order reduced_orders(long long grace) {
    search<Guest> all(code, host);
    all.helpers.grace = grace;
    struct until_help_ends : pace {
      long long& its_grace;
      bool goes_on() { return its_grace = unbounded / 16, pause = unbounded, true; }
    } steps{{.pause = 3'000'000}, all.helpers.grace};
    all.advance(steps);
    count(all.choices);
    if (!all.found.complete()) return {{"no answer", 0}};
    for (const found_order& each : all.found.orders.all()) {
      const found_order again = replay<Guest>(code, host, each.witness, all.found.traits).order;
      if (again.stall != each.stall || again.result.lines.size != each.result.lines.size)
        return {{"a witness that does not replay", 0}};
    }
    return summarise(all.found, code.texts);
  }

  std::string missed_by(auto& whole, const answer& plain) {
    whole.known.longest_streak = 200;
    meter cost;
    pace unpaused;
    while (whole.goes_on()) whole.advance(code, host, cost, unpaused, host.limits.steps);
    count(whole.tree.choices);
    for (const found_order& each : plain.orders.all())
      if (whole.is_complete() && whole.outcomes.least_stall_of(each.result) > each.stall)
        return spell(each.result, code.texts) + " at " + std::to_string(each.stall);
    return {};
  }

  bool is_found_if_sought(const std::string& ending) {
    const avoids property{ending};
    profile seeking = host;
    seeking.sought = &property;
    search<Guest> all(code, seeking);
    all.helpers.grace = 0;
    all.advance();
    return all.found.complete() && !property.holds(all.found.orders.back().result, code.texts);
  }
};

}  // namespace testing
