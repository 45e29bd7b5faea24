#pragma once

#include <tickwise/loop/node/poll_phase.hpp>
#include <tickwise/support/fixed_string.hpp>

namespace tickwise::engine {

constexpr profile profile_from(void (*apply)(profile&)) {
  profile rules{};
  apply(rules);
  // A loop that has no phase to wait in takes what other threads have posted at the end of each turn.
  if ((rules.apis & network_api) != 0 || rules.phase_count == profile::most_phases) return rules;
  rules.phases[rules.phase_count++] = {"other threads", poll_phase::step, phase_kind::poll};
  rules.apis |= network_api;
  return rules;
}

}  // namespace tickwise::engine

namespace tickwise {

using engine::frequency;
using engine::search_limits;

/// What the `apply` of a policy of your own changes.
using host_profile = engine::profile;

/// A phase or a policy: something that adds its part to a host's profile.
template <class T>
concept is_host_part = requires(engine::profile& rules) { T::apply(rules); };

/// An event loop that programs can run on.
template <class T>
concept is_host = requires { T::profile.phase_count; };

/// Several parts as one.
template <is_host_part... Parts>
struct parts {
  static constexpr void apply(engine::profile& rules) { (Parts::apply(rules), ...); }
};

/// A host made of phases, in the order that the loop visits them, and policies, of which the last one wins.
/// A host is itself a part, so `host_of<node<24>, policy::...>` is Node 24 with a change.
template <is_host_part... Parts>
struct host_of {
  static constexpr void apply(engine::profile& rules) { (Parts::apply(rules), ...); }
  static constexpr engine::profile profile = engine::profile_from(apply);
};

namespace policy {

/// Sets one field of the profile.
template <auto Field, auto Value>
struct rule {
  static constexpr void apply(engine::profile& rules) { rules.*Field = Value; }
};

/// The name that messages use for the host.
template <fixed_string Name>
struct named {
  static constexpr void apply(engine::profile& rules) { rules.name = Name.chars; }
};

template <unsigned Apis>
struct offers {
  static constexpr void apply(engine::profile& rules) { rules.apis |= Apis; }
};

/// Sets one of `search_limits`.
template <auto Limit, auto Value>
struct limit {
  static constexpr void apply(engine::profile& rules) { rules.limits.*Limit = Value; }
};

}  // namespace policy

/// The host with another budget for a run's total stall, in milliseconds. It is exact: no lateness comes on
/// top.
template <is_host Host, unsigned Ms>
using with_stall = host_of<Host, policy::rule<&engine::profile::stall_budget, Ms>,
                           policy::rule<&engine::profile::allows_routine_lateness, false>>;

/// The host with a bound on how long the network takes to answer, in milliseconds.
template <is_host Host, unsigned Ms>
using with_latency = host_of<Host, policy::rule<&engine::profile::network_latency, Ms>>;

/// The host on which up to `Count` requests of a JavaScript program to outside addresses may fail.
template <is_host Host, unsigned Count>
using with_faults = host_of<Host, policy::rule<&engine::profile::faults, static_cast<int>(Count)>>;

}  // namespace tickwise
