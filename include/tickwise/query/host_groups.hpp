#pragma once

#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>
#include <tickwise/query/results.hpp>

// The real hosts as Hana values, and which of them agree.

namespace tickwise::engine {

template <class... Others, int... Newer>
auto nodes_and(std::integer_sequence<int, Newer...>)
    -> boost::hana::tuple<node<oldest_node + Newer>..., Others...>;

using node_majors = std::make_integer_sequence<int, newest_node - oldest_node + 1>;

template <class Tuple>
struct host_list;

template <class... Hosts>
struct host_list<boost::hana::tuple<Hosts...>> {
  static constexpr int count = sizeof...(Hosts);
  template <class Program>
  static constexpr order_range answers[count + 1] = {answer_of<Program, Hosts>..., {}};
  static constexpr const profile* profiles[count + 1] = {&Hosts::profile..., nullptr};
};

}  // namespace tickwise::engine

namespace tickwise {

using engine::newest_node;
using engine::oldest_node;

/// A value of each real host. `decltype(host)` names it in a query.
inline constexpr decltype(engine::nodes_and<chromium, firefox>(engine::node_majors{})) all_hosts{};
inline constexpr decltype(engine::nodes_and<>(engine::node_majors{})) node_hosts{};
inline constexpr boost::hana::tuple<chromium, firefox> browser_hosts{};

struct host_id {
  text_view name;   // "node" for every Node
  int version = 0;  // Node's major

  template <is_host Host>
  friend constexpr bool operator==(const host_id& id, Host /*host*/) {
    return id.name == Host::profile.name && id.version == Host::profile.version;
  }
};

/// Up to `Capacity` items, as a range.
template <class Item, int Capacity>
struct short_list {
  Item items[Capacity + 1]{};
  int count = 0;

  constexpr int size() const { return count; }
  constexpr const Item& operator[](int index) const { return items[engine::checked_index(index, count)]; }
  constexpr const Item& front() const { return (*this)[0]; }
  constexpr const Item& back() const { return (*this)[count - 1]; }
  constexpr const Item* begin() const { return items; }
  constexpr const Item* end() const { return items + count; }
};

/// Hosts that have the same orders, or on none of which the program has an answer.
template <int Capacity>
struct host_group : short_list<host_id, Capacity> {
  bool has_answer = false;
  int order_count = 0;
};

/// The hosts of a Hana tuple, grouped by their orders. Groups and hosts keep the tuple's sequence, so
/// `host_groups<P, node_hosts>[1].front().version` is the first Node on which the program changes.
template <is_program Program, const auto& Hosts = all_hosts>
inline constexpr auto host_groups = [] {
  using hosts = engine::host_list<std::remove_cvref_t<decltype(Hosts)>>;
  short_list<host_group<hosts::count>, hosts::count> groups;
  order_range answers[hosts::count + 1]{};  // of each group
  for (int i = 0; i < hosts::count; ++i) {
    const order_range answer = hosts::template answers<Program>[i];
    int at = 0;
    while (at < groups.count && (answer.table.complete() ? answer != answers[at] : groups[at].has_answer))
      ++at;
    if (at == groups.count) answers[groups.count++] = answer;
    auto& group = groups.items[at];
    group.items[group.count++] = {hosts::profiles[i]->name, hosts::profiles[i]->version};
    group.has_answer = answer.table.complete();
    group.order_count = answer.size();
  }
  return groups;
}();

}  // namespace tickwise
