#pragma once

#include <tickwise/js/names/tables.hpp>
#include <tickwise/loop/profile.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::javascript {

/// `unsure` is for a host that stands for several real ones which disagree, and for an owner with no table.
enum class presence : int { absent, present, unsure };

namespace names {

/// The letters in an entry's list of hosts. A browser's is the initial of its name.
inline constexpr char every_node = 'n', in_chromium = 'c', in_firefox = 'f';

/// Whether an entry is for a string key, and not for a symbol or a `lock`.
constexpr bool is_plain(engine::text_view name) {
  return name.chars[0] != '@' && name.chars[0] != '!' && name.chars[0] != '#';
}

/// Compares a name with the text at `entry`, which ends at `last`.
constexpr int compare(engine::text_view name, const char* entry, char last) {
  int i = 0;
  while (i < name.length && entry[i] != last && name.chars[i] == entry[i]) ++i;
  return (i == name.length ? 0 : (name.chars[i] & 0xff) + 1) - (entry[i] == last ? 0 : entry[i] + 1);
}

constexpr const owner_table* find_owner(engine::text_view owner) {
  for (int low = 0, high = sizeof owners / sizeof(owner_table); low < high;) {
    const int middle = (low + high) / 2;
    const int order = compare(owner, owners[middle].owner, '\0');
    if (order == 0) return &owners[middle];
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return nullptr;
}

/// The text after the name's "=", or null. The search halves the characters, so the table needs no index.
constexpr const char* find_hosts(const owner_table& table, engine::text_view name) {
  const char* const entries = table.entries;
  for (int low = 0, high = table.length; low < high;) {
    const int middle = (low + high) / 2;
    int start = middle;
    while (entries[start] != ' ') --start;
    const int order = compare(name, entries + start + 1, '=');
    if (order == 0) return entries + start + name.length + 2;
    if (order < 0)
      high = start;
    else
      low = middle + 1;
  }
  return nullptr;
}

constexpr int two_digits(const char* at) { return (at[0] - '0') * 10 + at[1] - '0'; }

/// Reads ranges such as "10-14,18-26".
constexpr bool lists_node(const char* hosts, int major) {
  for (; *hosts >= '0' && *hosts <= '9'; hosts += hosts[5] == ',' ? 6 : 5)
    if (major >= two_digits(hosts) && major <= two_digits(hosts + 3)) return true;
  return false;
}

constexpr bool lists_browser(const char* hosts, char initial) {
  while (*hosts != initial && *hosts != ' ' && *hosts != '\0') ++hosts;
  return *hosts == initial;
}

constexpr presence agreed(bool one, bool other) {
  if (one != other) return presence::unsure;
  return one ? presence::present : presence::absent;
}

/// A major that was not dumped has what its dumped neighbours agree on.
constexpr presence on_node(const char* hosts, int major) {
  if (*hosts == every_node) return presence::present;
  int above = sizeof dumped_majors / sizeof(int) - 1;
  while (above > 0 && dumped_majors[above - 1] >= major) --above;
  const int below = above > 0 && dumped_majors[above] > major ? above - 1 : above;
  return agreed(lists_node(hosts, dumped_majors[below]), lists_node(hosts, dumped_majors[above]));
}

constexpr presence on_host(const char* hosts, const engine::profile& host) {
  if (host.family == engine::host_family::node) return on_node(hosts, host.version);
  const presence in_browsers = agreed(lists_browser(hosts, in_chromium), lists_browser(hosts, in_firefox));
  if (host.family == engine::host_family::custom)
    return *hosts == every_node && in_browsers == presence::present ? presence::present : presence::unsure;
  const engine::text_view only_engine = host.engine_count == 1 ? host.engines[0].name : "";
  if (only_engine != "chromium" && only_engine != "firefox") return in_browsers;
  return lists_browser(hosts, only_engine.chars[0]) ? presence::present : presence::absent;
}

}  // namespace names

/// Whether an object of the real host answers to a name, by itself or by inheritance short of
/// Object.prototype and Function.prototype. An owner is a path such as "globalThis", "Array",
/// "Array.prototype" (which covers the fields of instances too), "node:fs" or "modules"; a well-known symbol
/// is spelled "@@iterator", and "0" stands for every index.
constexpr presence host_has(const engine::profile& host, engine::text_view owner, engine::text_view name) {
  const names::owner_table* const table = names::find_owner(owner);
  if (table == nullptr) return presence::unsure;
  const bool is_index = name.length > 0 && name.chars[0] >= '0' && name.chars[0] <= '9';
  const char* const hosts = names::find_hosts(*table, is_index ? "0" : name);
  return hosts == nullptr ? presence::absent : names::on_host(hosts, host);
}

/// What a host can forbid, as the mark before a name in the tables.
enum class lock : char { assigning = '!', deleting = '#' };

constexpr presence host_forbids(const engine::profile& host, lock what, engine::text_view owner,
                                engine::text_view name) {
  return host_has(host, owner, engine::text{} << static_cast<char>(what) << name);
}

}  // namespace tickwise::javascript
