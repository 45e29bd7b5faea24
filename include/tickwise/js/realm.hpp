#pragma once

#include <tickwise/js/builtins/all.hpp>
#include <tickwise/js/heap/collector.hpp>
#include <tickwise/js/hosts/all.hpp>
#include <tickwise/js/machine/interpreter.hpp>
#include <tickwise/js/names/lookup.hpp>
#include <tickwise/js/syntax/compiler.hpp>

// The embedded library names the functions above.
#include <tickwise/js/library/generated/all.hpp>

namespace tickwise::javascript {

/// Where the browsers disagree, what tickwise has is there. For a Node that was not dumped, it is refused.
constexpr verdict judge(const engine::profile& host, text_view owner, text_view name, bool is_implemented) {
  const presence found = host_has(host, owner, name);
  if (found == presence::absent) return verdict::absent;
  if (found == presence::unsure && names::find_owner(owner) == nullptr)
    return is_implemented ? verdict::usable : verdict::absent;
  const bool is_doubtful = found == presence::unsure && host.family == engine::host_family::node;
  return is_implemented && !is_doubtful ? verdict::usable : verdict::refused;
}

inline constexpr realm standard_realm{embedded::files, sizeof embedded::files / sizeof(void*),
                                      embedded::index, embedded::index_size,
                                      judge,           compile,
                                      interpret};

/// A program that is ready for `find_orders<guest>`. The source must outlive it.
template <class Machine = machine>
constexpr program compile_program(text_view source, bool is_module,
                                  const engine::search_limits& limits = {}) {
  program made(standard_realm, source, is_module);
  made.collect = collect_garbage<Machine>, made.has_collector = !limits.as_in_the_compiler;
  made.compile(limits);
  return made;
}

}  // namespace tickwise::javascript
