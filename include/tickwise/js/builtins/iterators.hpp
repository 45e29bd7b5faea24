#pragma once

#include <tickwise/js/builtins/async_generators.hpp>
#include <tickwise/js/machine/frames.hpp>

// Generators, `yield*` and the iterators that the language itself uses. In library source `how` is a
// `resumption`: 0 next, 1 throw, 2 return. `%state` is a `coroutine_state`: 0 unstarted, 1 yielded, 2
// awaiting, 3 delegating, 4 running, 5 done.

namespace tickwise::javascript {

constexpr bool is_generator_of(machine& m, value v, int async_flag) {
  return m.is(v, object_kind::coroutine) &&
         (m.shared.code.functions.items[m.element(v, its_function).ref].flags & is_async) == async_flag;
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
constexpr value read_state(machine& m, const arguments& args) { return m.element(args[0], its_state); }
constexpr value write_state(machine& m, const arguments& args) {
  return m.element(args[0], its_state) = args[1];
}
constexpr value is_async_generator(machine& m, const arguments& args) {
  return boolean(is_generator_of(m, args[0], is_async));
}
constexpr value make_iterator_result(machine& m, const arguments& args) {
  return iterator_result(m, args[0], args[1].ref != 0);
}
constexpr value this_itself(machine& /*unused*/, const arguments& args) { return args.self; }

inline constexpr member iterator_methods[] = {{"@@iterator", this_itself}};
inline constexpr member async_iterator_methods[] = {{"@@asyncIterator", this_itself}};

inline constexpr member generator_methods[] = {
    {"next", generator_method<resumption::next>, 1},
    {"return", generator_method<resumption::returning>, 1},
    {"throw", generator_method<resumption::throwing>, 1},
    {"@@toStringTag", "'Generator'"},
};

inline constexpr member array_iterator_methods[] = {
    {"next", R"js(function () {
      const list = this.%list, index = this.%index++;
      if (list === undefined || index >= list.length) return %iterator_result(this.%list = undefined, true);
      if (this.%part === 'values') return %iterator_result(list[index], false);
      return %iterator_result(this.%part === 'keys' ? index : [index, list[index]], false);
    })js"},
    {"@@toStringTag", "'Array Iterator'"},
};

inline constexpr member iterator_intrinsics[] = {
    {"resume", resume_coroutine},
    {"state", read_state},
    {"set_state", write_state},
    {"is_async_generator", is_async_generator},
    {"iterator_result", make_iterator_result},
    {"array_iterator", R"js(function (list, part) {
      return { __proto__: %builtin('ArrayIterator.prototype'), %list: list, %index: 0, %part: part };
    })js"},
    {"array_values", "function values() { return %array_iterator(this, 'values'); }"},
    {"keys_in", R"js(function* (subject) {
      if (subject == null) return;
      const seen = { __proto__: null }, names = [];
      for (let owner = subject = %to_object(subject); owner !== null; owner = %prototype_of(owner))
        for (const name of %own_keys(owner))
          if (typeof name === 'string' && !seen[name]) {
            seen[name] = true;
            if (%is_enumerable(owner, name)) names[names.length] = name;
          }
      for (const name of names) if (name in subject) yield name;
    })js"},
    {"checked_result", R"js(function (result) {
      if (%is_object(result)) return result;
      throw %engine_error('TypeError', `Iterator result ${%brief(result)} is not an object`);
    })js"},
    {"sync_iterator", R"js(function (iterable) {
      const method = iterable?.[Symbol.iterator];
      if (typeof method !== 'function') %misuse(%brief(iterable) + ' is not iterable');
      return %checked_result(%call(method, iterable));
    })js"},

    // ECMA-262, the evaluation of `yield*`.
    {"inner_method", R"js(function (generator, how) {
      if (how === 0) return %callable(generator.%next);
      return how === 1 ? generator.%inner.throw : generator.%inner.return;
    })js"},
    {"lacks_throw", "function () { %misuse('The iterator has no throw method, which yield* needs'); }"},
    {"begin_delegation", R"js(function (generator, iterable) {
      try {
        generator.%next = (generator.%inner = %sync_iterator(iterable)).next;
      } catch (error) { return %resume(generator, 1, error); }
      return %delegate(generator, 0);
    })js"},
    {"delegate", R"js(function (generator, how, value) {
      %set_state(generator, 4);
      try {
        const method = %inner_method(generator, how);
        if (method == null && how === 1) %lacks_throw(generator.%inner.return?.());
        if (method != null) {
          const result = %checked_result(%call(method, generator.%inner, value));
          if (!result.done) {
            %set_state(generator, 3);
            return result;
          }
          value = result.value;
          if (how === 1) how = 0;
        }
      } catch (error) { return %resume(generator, 1, error); }
      return %resume(generator, how, value);
    })js"},

};

inline constexpr builtin iterator_builtins[] = {
    {"Iterator.prototype", iterator_methods},
    {"AsyncIterator.prototype", async_iterator_methods},
    {"Generator.prototype", generator_methods, "Iterator.prototype"},
    {"AsyncGenerator.prototype", async_generator_methods, "AsyncIterator.prototype"},
    {"ArrayIterator.prototype", array_iterator_methods, "Iterator.prototype"},
    {"%", iterator_intrinsics},
    {"%", async_generator_intrinsics},
};

}  // namespace tickwise::javascript
