#pragma once

#include <tickwise/host/phases.hpp>
#include <tickwise/host/policies.hpp>

namespace tickwise::policy {

/// Adds an engine whose rules a run may follow.
template <engine::fixed_string Name, engine::host_set Bit>
struct engine_of {
  static constexpr void apply(engine::profile& rules) {
    engine::browser_engine& added = rules.engines[rules.engine_count++];
    added.name = Name.chars;
    apply_rules(rules, added, Bit);
  }
};

using chromium_engine = engine_of<"chromium", engine::hosts::chromium>;
using firefox_engine = engine_of<"firefox", engine::hosts::firefox>;
using html_standard = engine_of<"the HTML standard", engine::hosts::html_standard>;

}  // namespace tickwise::policy

namespace tickwise::engine {

using browser_loop = parts<phase::task, phase::rendering, policy::offers<queue_microtask_api>>;

}  // namespace tickwise::engine

namespace tickwise {

struct chromium : host_of<policy::named<"chromium">, engine::browser_loop, policy::chromium_engine> {};

struct firefox : host_of<policy::named<"firefox">, engine::browser_loop, policy::firefox_engine> {};

/// Whatever either engine or the standard allows, Chromium's first order first.
struct browser : host_of<policy::named<"browser">, engine::browser_loop, policy::chromium_engine,
                         policy::firefox_engine, policy::html_standard> {};

/// The browser of older tutorials: 4 ms for every timer, and setImmediate.
struct classic_browser : host_of<browser, policy::named<"classic-browser">, policy::shortest_timeout<4>,
                                 policy::offers<engine::immediates_api>> {};

}  // namespace tickwise
