#pragma once

#include <tickwise/loop/profile.hpp>

// How the rows of the registry say which hosts follow a rule.

namespace tickwise::engine {

inline constexpr int oldest_node = 10;
/// A later major follows the same rules, and so does JavaScript on a custom host.
inline constexpr int newest_node = 26;

/// A bit for each Node major, each browser engine and each `host_api`.
using host_set = unsigned long long;

namespace hosts {

inline constexpr host_set chromium = 1, firefox = 2, html_standard = 4, classic_browser = 8;
inline constexpr host_set browsers = chromium | firefox | html_standard;

constexpr host_set only(int major) { return 1ULL << major; }
constexpr host_set between(int first, int last) { return (2ULL << last) - (1ULL << first); }
constexpr host_set since(int first) { return (2ULL << newest_node) - (1ULL << first); }
constexpr host_set until(int last) { return (2ULL << last) - (1ULL << oldest_node); }
constexpr host_set offering(host_set apis) { return apis << 48; }

inline constexpr host_set nodes = since(oldest_node), all = nodes | browsers;

/// Releases of libuv, as 100 * minor + patch.
inline constexpr int libuv_repeats_pending = 4402, libuv_runs_timers_last = 4500,
                     libuv_fixes_due_timers = 4800;

/// The majors whose last release shipped with this libuv or a later one.
constexpr host_set with_libuv(int release) {
  return (release <= 4402 ? only(14) | only(16) | since(18) : 0) | (release <= 4600 ? since(20) : 0) |
         since(21);
}

}  // namespace hosts

/// The bits that stand for a host. Of a browser's engines, the first counts.
constexpr host_set host_bits(const profile& host) {
  if (host.family != host_family::browser)
    return hosts::offering(host.apis) |
           1ULL << (host.family == host_family::node && host.version < newest_node ? host.version
                                                                                   : newest_node);
  const char initial = host.engines[0].name[0];
  return hosts::offering(host.apis) | (initial == 'c'   ? hosts::chromium
                                       : initial == 'f' ? hosts::firefox
                                                        : hosts::html_standard);
}

}  // namespace tickwise::engine
