#pragma once

#include <tickwise/js/machine/frames.hpp>

// Generators, `yield*` and the iterators that the language itself uses. A resumption is 0 for `next`, 1 for
// `throw` and 2 for `return`; a state is a `coroutine_state`.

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
  return How == resumption::throwing
             ? m.throw_value(args[0])
             : iterator_result(m, How == resumption::returning ? args[0] : value{}, true);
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
constexpr value yield_star_awaits_twice(machine& m, const arguments& /*unused*/) {
  return boolean(m.loop.host.yield_star_awaits_twice);
}
constexpr value generator_end_awaits(machine& m, const arguments& /*unused*/) {
  return boolean(m.loop.host.async_generator_end_awaits);
}

inline constexpr member iterator_methods[] = {{"@@iterator", this_itself}};
inline constexpr member async_iterator_methods[] = {{"@@asyncIterator", this_itself}};

inline constexpr member generator_methods[] = {
    {"next", generator_method<resumption::next>, 1},
    {"return", generator_method<resumption::returning>, 1},
    {"throw", generator_method<resumption::throwing>, 1},
    {"@@toStringTag", "'Generator'"},
};

inline constexpr member async_generator_methods[] = {
    {"next", "function (value) { return %request(this, 0, value); }"},
    {"return", "function (value) { return %request(this, 2, value); }"},
    {"throw", "function (value) { return %request(this, 1, value); }"},
    {"@@toStringTag", "'AsyncGenerator'"},
};

inline constexpr member array_iterator_methods[] = {
    {"next", R"js(function () {
      const list = this.%list, index = this.%index++;
      if (list === undefined || index >= list.length) return %iterator_result(this.%list = undefined, true);
      return %iterator_result(this.%part === 'values' ? list[index] : this.%part === 'keys' ? index : [index, list[index]], false);
    })js"},
    {"@@toStringTag", "'Array Iterator'"},
};

inline constexpr member iterator_intrinsics[] = {
    {"resume", resume_coroutine},
    {"state", read_state},
    {"set_state", write_state},
    {"is_async_generator", is_async_generator},
    {"iterator_result", make_iterator_result},
    member{"yield_star_awaits_twice", yield_star_awaits_twice}.as(member_kind::computed),
    member{"generator_end_awaits", generator_end_awaits}.as(member_kind::computed),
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
      const inner = generator.%inner, method = how === 0 ? generator.%next : how === 1 ? inner.throw : inner.return;
      return how === 0 ? %callable(method) : method;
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
          if (!result.done) return %set_state(generator, 3), result;
          value = result.value;
          how &= 2;
        }
      } catch (error) { how = 1, value = error; }
      return %resume(generator, how, value);
    })js"},

    // ECMA-262, "Async-from-Sync Iterator Objects".
    {"async_iterator", R"js(function () {
      const method = this?.[Symbol.asyncIterator];
      if (method != null) return %call(method, this);
      const inner = %sync_iterator(this), next = inner.next, closes = %node === 0 || %node >= 24;
      const forward = (how) => (...given) => new Promise((resolve, reject) => {
        const method = how === 'next' ? next : inner[how];
        if (method == null && how === 'return') return resolve(%iterator_result(given[0], true));
        if (method == null && how === 'throw') {
          if (!closes) throw given[0];
          %lacks_throw(inner.return?.());
        }
        const { done, value } = %checked_result(%call(method, inner, ...given));
        %await(value, (item) => resolve(%iterator_result(item, !!done)), (error) => {
          if (!done && how !== 'return' && closes) try { inner.return?.(); } catch {}
          reject(error);
        });
      });
      return { next: forward('next'), return: forward('return'), throw: forward('throw') };
    })js"},

    // ECMA-262, "AsyncGenerator Objects". Requests wait in a list from `first` to `last`.
    {"request", R"js(function (generator, how, value) {
      return new Promise((resolve, reject) => {
        if (!%is_async_generator(generator)) %misuse("an async generator's method was called on something else");
        const request = { how, value, resolve, reject, after: null }, isIdle = !generator.%first;
        if (isIdle) generator.%first = request;
        else generator.%last.after = request;
        generator.%last = request;
        if (isIdle) %serve(generator);
      });
    })js"},
    {"answer", R"js(function (generator, failed, value, done) {
      const request = generator.%first;
      if (failed) request.reject(value);
      else request.resolve(%iterator_result(value, done));
      if ((generator.%first = request.after)) %serve(generator);
    })js"},
    {"serve", R"js(function (generator) {
      const { how, value } = generator.%first;
      if (how !== 0 && %state(generator) === 0) %set_state(generator, 5);
      const isDone = %state(generator) === 5, proceed = generator.%inner ? %forward : %proceed;
      if (how !== 2) isDone ? %answer(generator, how, how ? value : undefined, true) : proceed(generator, how, value);
      else if (isDone) %await(value, (v) => %answer(generator, false, v, true), (e) => %answer(generator, true, e));
      else %await(value, (v) => proceed(generator, 2, v), (e) => proceed(generator, 1, e));
    })js"},
    {"proceed", R"js(function (generator, how, value) {
      generator.%inner = undefined;
      try { value = %resume(generator, how, value); } catch (error) { return %answer(generator, true, error); }
      const state = %state(generator);
      if (state === 2) %await(value, (v) => %proceed(generator, 0, v), (e) => %proceed(generator, 1, e));
      else if (state === 3) %begin_forwarding(generator, value);
      else %answer(generator, false, value, state === 5);
    })js"},
    {"begin_forwarding", R"js(function (generator, iterable) {
      try {
        generator.%next = (generator.%inner = %call(%async_iterator, iterable)).next;
      } catch (error) { return %proceed(generator, 1, error); }
      %forward(generator, 0);
    })js"},
    {"close_without_throw", R"js(function (inner, fail) {
      if (inner.return == null) %lacks_throw();
      %await(inner.return(), () => {
        try { %lacks_throw(); } catch (error) { fail(error); }
      }, fail);
    })js"},
    {"forward", R"js(function (generator, how, value) {
      const fail = (error) => %proceed(generator, 1, error), pass = (item) => %answer(generator, false, item, false);
      try {
        const method = %inner_method(generator, how);
        if (method == null && how === 1) return %close_without_throw(generator.%inner, fail);
        if (method == null && %generator_end_awaits) return %proceed(generator, 2, value);
        if (method == null) return %await(value, (v) => %proceed(generator, 2, v), fail);
        value = %call(method, generator.%inner, value);
      } catch (error) { return fail(error); }
      %await(value, (result) => {
        let done, item;
        try { ({ done, value: item } = %checked_result(result)); } catch (error) { return fail(error); }
        if (done && how === 1 && (%node === 12 || %node === 13))
          %refuse('an inner iterator that ends on a throw through yield*, which can hang this Node');
        if (done) %proceed(generator, how & 2, item);
        else if (%yield_star_awaits_twice) %await(item, pass, fail);
        else pass(item);
      }, fail);
    })js"},
};

inline constexpr builtin iterator_builtins[] = {
    {"Iterator.prototype", iterator_methods},
    {"AsyncIterator.prototype", async_iterator_methods},
    {"Generator.prototype", generator_methods, "Iterator.prototype"},
    {"AsyncGenerator.prototype", async_generator_methods, "AsyncIterator.prototype"},
    {"ArrayIterator.prototype", array_iterator_methods, "Iterator.prototype"},
    {"%", iterator_intrinsics},
};

}  // namespace tickwise::javascript
