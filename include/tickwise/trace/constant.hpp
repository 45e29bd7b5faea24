#pragma once

#include <tickwise/query/explore.hpp>
#include <tickwise/query/results.hpp>
#include <tickwise/trace/recorder.hpp>

// A trace as a constant, and as the result of a function.

namespace tickwise::engine {

/// A typed scenario has no source to point into.
template <>
struct guest_source<scenario_runner> {
  static constexpr void describe(const scenario_runner& /*guest*/, const callback& /*work*/,
                                 trace_callback& /*described*/, recording& /*trace*/) {}
  static constexpr void add_stack(const scenario_runner& /*guest*/, trace_callback& /*running*/,
                                  recording& /*trace*/) {}
  static constexpr void watch_calls(const scenario_runner& /*guest*/, run_watcher* /*watcher*/) {}
};

/// An empty recording if there is no such order.
template <class Guest>
constexpr recording record_order(typename Guest::program code, const profile& host, const order_range& all,
                                 int index) {
  if (index < 0 || index >= all.size()) return {};
  vector<int> witness;
  for (int i = 0; i < all[index].choice_count(); ++i) witness.push(all[index].choice(i));
  recorder<Guest> replay(code, host, witness, all.traits());
  return replay.record(__builtin_is_constant_evaluated() ? steps_per_evaluation - code.steps_to_build
                                                         : unbounded);
}

/// A recording in arrays of its own. Its views point into it, so it stays where it is made.
template <int Steps, int Callbacks, int Frames, int Choices, int Chars>
struct stored_trace {
  trace_step steps[Steps + 1]{};
  trace_callback callbacks[Callbacks + 1]{};
  trace_frame frames[Frames + 1]{};
  trace_choice choices[Choices + 1]{};
  char chars[Chars + 1]{};
  int char_count = 0;
  trace_view view;

  constexpr explicit stored_trace(const trace_view& from)
      : view{copy(from, steps, &trace_step::text),
             copy(from.callbacks, callbacks, &trace_callback::name),
             copy(from.frames, frames, &trace_frame::name),
             {choices, from.choices.count},
             from.browser_engine} {
    for (int i = 0; i < from.choices.count; ++i) choices[i] = from.choices[i];
  }
  stored_trace(const stored_trace&) = delete;
  stored_trace& operator=(const stored_trace&) = delete;

 private:
  template <class Item>
  constexpr trace_list<Item> copy(const trace_list<Item>& from, Item* to, text_view Item::* owned) {
    for (int i = 0; i < from.count; ++i) {
      const text_view text = (to[i] = from.items[i]).*owned;
      (to[i].*owned).chars = chars + char_count;
      for (const char each : text) chars[char_count++] = each;
    }
    return {to, from.count};
  }
};

/// The compilers pay only for the part that is written, so one replay is enough.
using roomy_trace = stored_trace<2'000, 1'000, 10'000, 30'000, 200'000>;

template <class Program, class Host, int Index>
inline constexpr roomy_trace whole_trace{
    record_order<typename Program::guest>(Program::compile(), Host::profile, answer_of<Program, Host>, Index)
        .view()};

template <const roomy_trace& Whole>
inline constexpr stored_trace<Whole.view.count, Whole.view.callbacks.count, Whole.view.frames.count,
                              Whole.view.choices.count, Whole.char_count>
    trimmed_trace{Whole.view};

template <class Program, class Host, int Index>
struct no_trace : reason<Program, Host> {
  static constexpr text explain() {
    const int count = answer_of<Program, Host>.size();
    if (count == 0) return reason<Program, Host>::explain();
    text message;
    if (Index < 0 || Index >= count)
      message << "there is no order at index " << Index << ": " << host_name(Host::profile) << " has "
              << count;
    else
      message << "this run is too long for the compiler to trace;\nexplore_trace can at run time";
    return message;
  }
};

// A function cannot show a computed message, so the name of the one that it cannot call says what is wrong.
inline void tickwise_has_no_whole_trace_use_trace_to_see_why() {}

}  // namespace tickwise::engine

namespace tickwise {

/// The steps of `orders<Program, Host>[Index]`.
template <is_program Program, is_host Host, int Index = 0>
inline constexpr trace_view trace =
    engine::provided(engine::verdict<engine::whole_trace<Program, Host, Index>.view.complete(),
                                     engine::no_trace<Program, Host, Index>>(),
                     engine::trimmed_trace<engine::whole_trace<Program, Host, Index>>.view);

/// A step taken from a temporary trace. It keeps the trace, which its texts refer to.
class explored_step : public trace_step {
 public:
  constexpr explored_step(const trace_step& step, engine::recording&& recorded)
      : trace_step(step), recorded_(static_cast<engine::recording&&>(recorded)) {}

 private:
  engine::recording recorded_;
};

/// A `trace_view` that owns its steps. It has none if there is no such order.
class explored_trace : public trace_view {
 public:
  constexpr explicit explored_trace(engine::recording&& recorded)
      : trace_view(recorded.view()), recorded_(static_cast<engine::recording&&>(recorded)) {
    if (__builtin_is_constant_evaluated() && !complete())
      engine::tickwise_has_no_whole_trace_use_trace_to_see_why();
  }

  constexpr const trace_step& operator[](int index) const& { return trace_view::operator[](index); }
  constexpr explored_step operator[](int index) && {
    return {trace_view::operator[](index), static_cast<engine::recording&&>(recorded_)};
  }

  constexpr trace_step printing(engine::text_view line, int skipped = 0) const& {
    return trace_view::printing(line, skipped);
  }
  constexpr explored_step printing(engine::text_view line, int skipped = 0) && {
    return {trace_view::printing(line, skipped), static_cast<engine::recording&&>(recorded_)};
  }

  constexpr trace_list<trace_frame> stack(const trace_step& step) const& { return trace_view::stack(step); }
  void stack(const trace_step& step) && =
      delete;  // the frames would outlive the trace: keep it in a variable

 private:
  engine::recording recorded_;
};

/// The steps of `explore(main, host)[index]`, in a constexpr function or at run time.
template <is_builder Main, is_host Host>
constexpr explored_trace explore_trace(const Main& main, Host host, int index = 0) {
  return explored_trace{engine::record_order<engine::scenario_runner>(task_list::lower(main), Host::profile,
                                                                      explore(main, host).range(), index)};
}

/// The same for a program given as a type.
template <is_program Program, is_host Host>
constexpr explored_trace explore_trace(Program program, Host host, int index = 0) {
  return explored_trace{engine::record_order<typename Program::guest>(Program::compile(), Host::profile,
                                                                      explore(program, host).range(), index)};
}

}  // namespace tickwise
