#pragma once

#include <tickwise/loop/profile.hpp>

// What the option `on` of `define` can name.

namespace tickwise::javascript::conditions {

using engine::profile;

constexpr bool immediates_api(const profile& host) { return (host.apis & engine::immediates_api) != 0; }
constexpr bool queue_microtask_api(const profile& host) {
  return (host.apis & engine::queue_microtask_api) != 0;
}
constexpr bool process_api(const profile& host) { return (host.apis & engine::process_api) != 0; }
constexpr bool sockets_api(const profile& host) { return (host.apis & engine::sockets_api) != 0; }
constexpr bool browser(const profile& host) { return host.family == engine::host_family::browser; }
constexpr bool since_12(const profile& host) {
  return host.family != engine::host_family::node || host.version >= 12;
}
constexpr bool since_16(const profile& host) {
  return host.family != engine::host_family::node || host.version >= 16;
}
constexpr bool until_13(const profile& host) {
  return host.family == engine::host_family::node && host.version <= 13;
}
constexpr bool node_since_20(const profile& host) {
  return !browser(host) && (host.family != engine::host_family::node || host.version >= 20);
}

}  // namespace tickwise::javascript::conditions
