#pragma once

#include <tickwise/js/machine/conversions.hpp>
#include <tickwise/js/machine/work.hpp>

// The header for those who write built-ins. See js/library/declare.js for how they are named, and machine.hpp
// for failures.

namespace tickwise::javascript {

/// Prints a string as one entry of the output.
constexpr void print(machine& m, value string) {
  if (m.failing) return;
  if (m.open_line.is == kind::string) {
    --m.loop.result.lines.size;
    string = concatenate(m, m.open_line, string);
    m.open_line = {};
  }
  int unshared = none;
  int& printed = string.ref < first_long_string ? m.strings.entries.items[string.ref].printed : unshared;
  if (printed == none) {
    const text_view line = m.scan(string);
    if (m.failing) return;
    printed = m.shared.texts.intern(line);
  }
  count_work(m, 1, printed_line);
  // Only a refusal needs the line, which is costly to find.
  m.loop.print(printed, m.loop.result.lines.size < m.loop.host.limits.lines ? 0 : m.site());
}

/// Calls a helper of js/library/node/async_context.js with `given`, if the program has any contexts.
constexpr value for_contexts(machine& m, text_view helper, value given = {}) {
  return m.loop.node.keeps_contexts ? invoke(m, intrinsic(m, helper), {}, given) : given;
}
constexpr value in_context(machine& m, value function) {
  return m.loop.node.keeps_contexts && m.is_callable(function) ? for_contexts(m, "in_context", function)
                                                               : function;
}

/// A callback for the loop, which calls `function` with `self` and the arguments from `first` on.
constexpr engine::callback callback_for(machine& m, value function, value self, const arguments& given,
                                        int first) {
  if (m.loop.node.keeps_contexts) function = in_context(m, function);
  settle_work(m);
  if (self.is == kind::undefined && first >= given.count)
    return {engine::callback_kind::guest, function.ref, none, m.site()};
  const value list = m.new_array();
  m.append(list, self);
  for (int i = first; i < given.count; ++i) m.append(list, given[i]);

  return {engine::callback_kind::guest, function.ref, list.ref, m.site()};
}

/// The object of a promise's record.
constexpr value promise_object(machine& m, int record) {
  if (record >= m.promise_objects.size) m.promise_objects.resize(record + 4, none);
  int& id = m.promise_objects.items[record];
  if (id == none) id = m.new_object(object_kind::promise, usual_prototype, record).ref;
  return value{kind::object, id};
}

}  // namespace tickwise::javascript
