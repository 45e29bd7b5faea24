#pragma once

#include <tickwise/js/builtins/errors.hpp>
#include <tickwise/js/builtins/function.hpp>
#include <tickwise/js/builtins/intrinsics.hpp>
#include <tickwise/js/builtins/iterators.hpp>
#include <tickwise/js/builtins/library.hpp>
#include <tickwise/js/builtins/object.hpp>
#include <tickwise/js/builtins/promise.hpp>
#include <tickwise/js/builtins/symbol.hpp>
#include <tickwise/js/builtins/unknowns.hpp>
#include <tickwise/js/hosts/all.hpp>
#include <tickwise/js/machine/interpreter.hpp>
#include <tickwise/js/names/lookup.hpp>
#include <tickwise/js/syntax/compiler.hpp>

namespace tickwise::javascript {

// clang-format off
inline constexpr builtin_group builtin_groups[] = {
    promise_builtins,
    error_builtins,
    object_builtins,
    function_builtins,
    symbol_builtins,
    iterator_builtins,
    intrinsics::builtins,
    unknown_builtins,
    library::tables,
    hosts::timer_builtins,
    hosts::process_builtins,
    hosts::module_builtins,
    hosts::primitive_builtins,
    hosts::abort_builtins,
    hosts::address_builtins,
    hosts::browser_task_builtins,
    hosts::buffer_builtins,
    hosts::document_builtins,
    hosts::element_builtins,
    hosts::tree_builtins,
    hosts::emitter_builtins,
    hosts::error_builtins,
    hosts::event_target_builtins,
    hosts::fetch_builtins,
    hosts::file_builtins,
    hosts::http_builtins,
    hosts::message_builtins,
    hosts::mutation_builtins,
    hosts::promised_timer_builtins,
    hosts::read_stream_builtins,
    hosts::server_builtins,
    hosts::socket_builtins,
    hosts::stream_builtins,
    hosts::util_builtins,
    hosts::window_builtins,
};
// clang-format on

/// Where the browsers disagree, what tickwise has is there. For a Node that was not dumped, it is refused.
constexpr verdict judge(const engine::profile& host, text_view owner, text_view name, bool is_implemented) {
  const presence found = host_has(host, owner, name);
  if (found == presence::absent) return verdict::absent;
  if (found == presence::unsure && names::find_owner(owner) == nullptr)
    return is_implemented ? verdict::usable : verdict::absent;
  const bool is_doubtful = found == presence::unsure && host.family == engine::host_family::node;
  return is_implemented && !is_doubtful ? verdict::usable : verdict::refused;
}

inline constexpr table_index standard_tables{builtin_groups, sizeof builtin_groups / sizeof *builtin_groups};
inline constexpr realm standard_realm{&standard_tables, judge, compile, interpret};

/// A program that is ready for `find_orders<guest>`. The source must outlive it.
constexpr program compile_program(text_view source, bool is_module,
                                  const engine::search_limits& limits = {}) {
  program made(standard_realm, source, is_module);
  made.compile(limits);
  return made;
}

}  // namespace tickwise::javascript
