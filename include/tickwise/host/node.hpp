#pragma once

#include <tickwise/host/phases.hpp>
#include <tickwise/host/policies.hpp>

namespace tickwise::engine {

inline constexpr int oldest_node = 10;
inline constexpr int newest_node = 26;
inline constexpr int any_later_node = 1000;

/// A part that the majors from `First` to `Last` have.
template <int First, int Last, class Part>
struct between {
  static constexpr void apply(profile& rules) {
    if (rules.version >= First && rules.version <= Last) Part::apply(rules);
  }
};

template <int First, class Part>
using since = between<First, any_later_node, Part>;

template <int Last, class Part>
using until = between<oldest_node, Last, Part>;

inline constexpr int node_poll_phase = 3;  // its place in the list below

/// Every Node, as the last release of its major on the libuv that it shipped with.
// clang-format off
using node_parts = parts<
    phase::timers, phase::pending, phase::idle_prepare, phase::poll, phase::check, phase::close,

    policy::offers<process_api | sockets_api>,
    until<10, policy::one_handle_per_timer_list>,
    since<11, policy::drain_between_callbacks>,
    since<11, policy::offers<queue_microtask_api | messages_api>>,
    between<11, 11, policy::refresh_revives_unreferenced>,
    since<12, policy::drain_after_script_throws>,
    between<12, 25, policy::drain_before_immediates<frequency::always>>,
    since<26, policy::drain_before_immediates<frequency::sometimes>>,
    since<15, policy::fatal_unhandled_rejections>,
    since<20, policy::fixed_rejection_batch>,
    until<21, policy::module_starts_in<node_poll_phase>>,
    since<12, policy::loader_promises>,
    until<13, policy::file_steps<4, 5, 3>>,
    between<14, 25, policy::file_steps<4, 4, 3>>,

    until<11, policy::await_wraps_promises>,
    until<19, policy::yield_star_awaits_twice>,

    until<17, policy::libuv<43>>,
    between<14, 14, policy::libuv<44, 2>>,
    between<16, 16, policy::libuv<44, 2>>,
    between<18, 19, policy::libuv<44, 2>>,
    between<20, 20, policy::libuv<46>>,
    since<21, policy::libuv<48>>>;
// clang-format on

/// The rules of `node<major>`, for a major that is known only at run time.
constexpr void apply_node(profile& rules, int major) {
  rules.name = "node";
  rules.family = host_family::node;
  rules.version = major;
  if (major < oldest_node) rules.fault = "tickwise models Node from version 10 on";
  node_parts::apply(rules);
}

template <int Major>
struct node_version {
  static constexpr void apply(profile& rules) { apply_node(rules, Major); }
};

}  // namespace tickwise::engine

namespace tickwise {

/// Node.js. A major after 26 is taken to behave as 26 does, and every report says so.
template <int Major>
struct node : host_of<engine::node_version<Major>> {};

}  // namespace tickwise
