#pragma once

#include <tickwise/js/builtins/async_generators.hpp>
#include <tickwise/js/machine/frames.hpp>

// Generators, `yield*` and the iterators that the language itself uses. In library source `how` is a
// `resumption`: 0 next, 1 throw, 2 return. `%state` is a `coroutine_state`: 0 unstarted, 1 yielded, 2
// awaiting, 3 delegating, 4 running, 5 done.

namespace tickwise::javascript {

constexpr bool is_generator_of(machine& m, value v, int async_flag) {
  return m.is(v, object_kind::coroutine) &&
         (m.shared.code.functions.items[field_of(m, v, its_function).ref].flags & is_async) == async_flag;
}

template <resumption How>
constexpr value generator_method(machine& m, const arguments& args) {
  if (!is_generator_of(m, args.self, 0))
    return throw_misuse(m, "a generator's method was called on something else");
  const coroutine_state state = state_of(m, args.self);
  if (state == coroutine_state::running) return throw_type_error(m, "Generator is already running");
  if (state == coroutine_state::delegating)
    return tail_call(m, args, intrinsic(m, "delegate"), {}, args.self, integer(static_cast<int>(How)),
                     args[0]);
  if (state != coroutine_state::done) {
    resume(m, args.first - 2, args.self, How, args[0]);
    return value{};
  }
  if (How == resumption::throwing) return m.throw_value(args[0]);
  return iterator_result(m, How == resumption::returning ? args[0] : value{}, true);
}

constexpr value resume_coroutine(machine& m, const arguments& args) {
  resume(m, args.first - 2, args[0], static_cast<resumption>(args[1].ref), args[2]);
  return value{};
}
constexpr value read_state(machine& m, const arguments& args) {
  return integer(static_cast<int>(state_of(m, args[0])));
}
constexpr value write_state(machine& m, const arguments& args) {
  set_state(m, args[0].ref, static_cast<coroutine_state>(args[1].ref));
  return args[1];
}
constexpr value is_async_generator(machine& m, const arguments& args) {
  return boolean(is_generator_of(m, args[0], is_async));
}
constexpr value make_iterator_result(machine& m, const arguments& args) {
  return iterator_result(m, args[0], args[1].ref != 0);
}
constexpr value this_itself(machine& /*unused*/, const arguments& args) { return args.self; }

}  // namespace tickwise::javascript
