#pragma once

#include <tickwise/host/phases.hpp>
#include <tickwise/host/policies.hpp>

namespace tickwise::engine {

/// The loop of every Node. host/rules/ says in what the majors differ, each as its last release.
using node_loop = parts<phase::timers, phase::pending, phase::idle_prepare, phase::poll, phase::check,
                        phase::close, policy::offers<process_api | sockets_api>>;

/// The rules of `node<major>`, for a major that is known only at run time.
constexpr void apply_node(profile& host, int major) {
  host.name = "node";
  host.family = host_family::node;
  host.version = major < oldest_node ? oldest_node : major;
  node_loop::apply(host);
  apply_rules(host, host.engines[0], host_bits(host));
  host.version = major;
  if (major < oldest_node) host.fault = "tickwise models Node from version 10 on";
}

}  // namespace tickwise::engine

namespace tickwise {

/// Node.js. A major after `engine::newest_node` is taken to behave as that does, and every report says so.
template <int Major>
struct node {
  static constexpr void apply(engine::profile& rules) { engine::apply_node(rules, Major); }
  static constexpr engine::profile profile = engine::profile_from(apply);
};

}  // namespace tickwise
