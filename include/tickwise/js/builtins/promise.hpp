#pragma once

#include <tickwise/js/machine/frames.hpp>
#include <tickwise/js/machine/native.hpp>

// Promise as an object. When things happen is decided in api/promises.hpp. The natives serve Promise itself;
// a subclass takes the long way, through its own constructor.

namespace tickwise::javascript {

/// Whether a call of it is one frame that runs to its end.
constexpr bool is_plain_function(const machine& m, value v) {
  return m.is(v, object_kind::closure) && (m.shared.code.functions.items[m.objects.items[v.ref].a].flags &
                                           (is_async | is_generator | is_class_constructor)) == 0;
}

constexpr value promise_constructor(machine& m, const arguments& args) {
  const value executor = args[0];
  if (args.new_target.is == kind::undefined)
    return throw_misuse(m, "Promise constructor cannot be invoked without 'new'");
  if (!m.is_callable(executor))
    return throw_type_error(m,
                            text{} << "Promise resolver " << brief_text(m, executor) << " is not a function");
  const int prototype = args.new_target == args.callee()
                            ? usual_prototype
                            : prototype_for(m, args.new_target, "Promise.prototype");
  if (m.failing) return {};
  const int record = m.promises.create();
  const value promise = promise_object(m, record);
  const auto [resolve, reject] = new_resolvers(m, record);
  m.objects.items[promise.ref].prototype = prototype;
  if (is_plain_function(m, executor)) {
    const int base = args.first - 2;
    m.top = m.stack.items + base;
    *m.top++ = executor;
    *m.top++ = {};
    *m.top++ = resolve;
    *m.top++ = reject;
    enter_function(m, base, 2, frame_kind::executor, reject.ref, {});
    return {};
  }
  if (const guest::outcome ran = guest_of(m).caught(invoke(m, executor, {}, resolve, reject)); ran.threw)
    call_resolver(m, reject.ref, ran.value);
  return promise;
}

constexpr bool is_promise_itself(machine& m, value type) {
  return m.is(type, object_kind::native) &&
         m.shared.native_of(m.objects.items[type.ref].a) == promise_constructor;
}

/// SpeciesConstructor, with undefined for Promise itself.
constexpr value promise_species(machine& m, value promise) {
  if (m.is(promise, object_kind::promise) && has_usual_constructor(m, promise)) return {};
  const value type = get(m, promise, keys::constructor);
  if (type.is == kind::undefined) return {};
  if (type.is != kind::object) return throw_type_error(m, "The .constructor property is not an object");
  const value species = get(m, type, keys::species);
  return is_nullish(species) || is_promise_itself(m, species) ? value{} : species;
}

constexpr value promise_then(machine& m, const arguments& args) {
  if (!m.is(args.self, object_kind::promise))
    return throw_type_error(m, text{} << "Method Promise.prototype.then called on incompatible receiver "
                                      << brief_text(m, args.self));
  if (const value species = promise_species(m, args.self); species.is != kind::undefined || m.failing)
    return tail_call(m, args, intrinsic(m, "subclass_then"), args.self, species, args[0], args[1]);
  const value fulfilled = in_context(m, args[0]), rejected = in_context(m, args[1]);
  const int derived = m.promises.create();
  m.promises.then(m.loop, m.objects.items[args.self.ref].a, fulfilled, rejected, derived, m.site());
  return promise_object(m, derived);
}

constexpr value promise_catch(machine& m, const arguments& args) {
  return tail_call(m, args, get(m, args.self, keys::then), args.self, value{}, args[0]);
}

constexpr value promise_resolve(machine& m, const arguments& args) {
  if (!is_promise_itself(m, args.self))
    return tail_call(m, args, intrinsic(m, "subclass_resolve"), args.self, args[0]);
  if (m.is(args[0], object_kind::promise) && guest_of(m).is_plain_promise(args[0])) return args[0];
  const int record = m.promises.create();
  if (m.failing) return {};
  resolve_promise(m, record, args[0]);
  return promise_object(m, record);
}

constexpr value promise_reject(machine& m, const arguments& args) {
  if (!is_promise_itself(m, args.self))
    return tail_call(m, args, intrinsic(m, "subclass_reject"), args.self, args[0]);
  const int record = m.promises.create();
  reject_promise(m, record, args[0]);
  return promise_object(m, record);
}

constexpr value perform_then(machine& m, const arguments& args) {
  const value fulfilled = in_context(m, args[1]), rejected = in_context(m, args[2]);
  m.promises.then(m.loop, m.objects[args[0].ref].a, fulfilled, rejected, none, m.site());
  return {};
}

/// %await(value, fulfilled, rejected), at the host's cost in jobs.
constexpr value perform_await(machine& m, const arguments& args) {
  m.promises.await(guest_of(m), args[0], in_context(m, args[1]), in_context(m, args[2]), m.site());
  return {};
}

// A join gathers the results of `Promise.all` and its like. Its count is no place that tasks can race on: the
// inputs may arrive in any order, and each fills a slot of its own.

/// `%new_join(finish)`. It waits for its maker, and for each input that it is told to expect.
constexpr value new_join(machine& m, const arguments& args) {
  const value results = m.new_array();
  return m.new_object(object_kind::join, none, 1, results.ref, args[0].ref);
}

/// `%expect_input(join)` gives the input's index.
constexpr value expect_input(machine& m, const arguments& args) {
  const value results{kind::object, m.objects.items[args[0].ref].b};
  ++m.objects.items[args[0].ref].a;
  m.append(results, empty);
  return integer(m.objects.items[results.ref].b - 1);
}

/// `%arrive(join, index, result)`, or with no index for the maker. Only an input's first arrival counts. The
/// last of all calls `finish` with the results.
constexpr value arrive(machine& m, const arguments& args) {
  object& join = m.objects.items[args[0].ref];
  const value results{kind::object, join.b};
  if (join.a == 0 || (args.count > 1 && m.element(results, args[1].ref).is != kind::empty)) return {};
  if (args.count > 1) m.set_element(results, args[1].ref, args[2]);
  const value finish{kind::object, join.c};
  const bool is_last = --join.a == 0;
  if (m.is_heard(args[0].ref) && m.loop.reports_accesses) {
    const engine::place inputs = place_of(join.made, parts::inputs);
    m.loop.note_input(inputs, access_mode::add, m.place());
    if (is_last) {
      const value given = m.new_array();
      m.append(given, {}), m.append(given, results);
      if (m.loop.postpones(inputs, {engine::callback_kind::guest, finish.ref, given.ref, m.site()}))
        return {};
    }
  }
  return is_last ? tail_call(m, args, finish, {}, results) : value{};
}

constexpr value species_of_promise(machine& m, const arguments& args) { return promise_species(m, args[0]); }

constexpr value rejection_line(machine& m, const arguments& args) {
  return integer(m.promises.records[m.objects[args[0].ref].a].site);
}

/// Node exits with 13 if the loop runs dry while a module still awaits.
constexpr value module_awaits(machine& m, const arguments& args) {
  m.loop.node.unset_exit_code = args[0].ref != 0 && !m.loop.is_browser() ? 13 : 0;
  return {};
}

constexpr value module_failure_jobs(machine& m, const arguments& /*unused*/) {
  return integer(m.loop.host.module_failure_jobs);
}

constexpr value module_failed(machine& m, const arguments& args) {
  m.loop.node.unset_exit_code = 0;
  engine::report_exception(guest_of(m), args[0], args[1].ref);
  return m.loop.running() ? value{} : m.stop();
}

}  // namespace tickwise::javascript
