#pragma once

// The baseline: the same scenarios on a plain template-recursive scheduler. It finds one order, on one
// simplified Node, and knows nothing of time but the delays.

#include <type_traits>

namespace recursive {

template <class... Items>
struct list {};

template <int Label>
struct print {};
template <int Ms, class... Body>
struct timeout {};
template <class... Body>
struct job {};
template <class... Body>
struct tick {};
template <class... Body>
struct immediate {};
template <class... Body>
struct file {};

template <class List, class Item>
struct append;
template <class... Items, class Item>
struct append<list<Items...>, Item> {
  using type = list<Items..., Item>;
};

template <class Earlier, class Later, class Timer>
struct insert : append<Earlier, Timer> {};
template <class... Earlier, int At, class... First, class... Later, int Ms, class... Body>
struct insert<list<Earlier...>, list<timeout<At, First...>, Later...>, timeout<Ms, Body...>>
    : std::conditional_t<
          (Ms < At),
          std::type_identity<list<Earlier..., timeout<Ms, Body...>, timeout<At, First...>, Later...>>,
          insert<list<Earlier..., timeout<At, First...>>, list<Later...>, timeout<Ms, Body...>>> {};

template <int Now, class Code, class Ticks, class Jobs, class Files, class Immediates, class Timers,
          class Output>
struct run;

// The running callback's next statement.
template <int Now, int Label, class... Code, class T, class J, class F, class I, class W, class O>
struct run<Now, list<print<Label>, Code...>, T, J, F, I, W, O>
    : run<Now, list<Code...>, T, J, F, I, W, typename append<O, print<Label>>::type> {};
template <int Now, int Ms, class... Body, class... Code, class T, class J, class F, class I, class W, class O>
struct run<Now, list<timeout<Ms, Body...>, Code...>, T, J, F, I, W, O>
    : run<Now, list<Code...>, T, J, F, I, typename insert<list<>, W, timeout<Now + Ms, Body...>>::type, O> {};
template <int Now, class... Body, class... Code, class T, class J, class F, class I, class W, class O>
struct run<Now, list<tick<Body...>, Code...>, T, J, F, I, W, O>
    : run<Now, list<Code...>, typename append<T, list<Body...>>::type, J, F, I, W, O> {};
template <int Now, class... Body, class... Code, class T, class J, class F, class I, class W, class O>
struct run<Now, list<job<Body...>, Code...>, T, J, F, I, W, O>
    : run<Now, list<Code...>, T, typename append<J, list<Body...>>::type, F, I, W, O> {};
template <int Now, class... Body, class... Code, class T, class J, class F, class I, class W, class O>
struct run<Now, list<file<Body...>, Code...>, T, J, F, I, W, O>
    : run<Now, list<Code...>, T, J, typename append<F, list<Body...>>::type, I, W, O> {};
template <int Now, class... Body, class... Code, class T, class J, class F, class I, class W, class O>
struct run<Now, list<immediate<Body...>, Code...>, T, J, F, I, W, O>
    : run<Now, list<Code...>, T, J, F, typename append<I, list<Body...>>::type, W, O> {};

// The next callback, from the first queue that has one.
using none = list<>;
template <int Now, class Next, class... Rest, class J, class F, class I, class W, class O>
struct run<Now, none, list<Next, Rest...>, J, F, I, W, O> : run<Now, Next, list<Rest...>, J, F, I, W, O> {};
template <int Now, class Next, class... Rest, class F, class I, class W, class O>
struct run<Now, none, none, list<Next, Rest...>, F, I, W, O>
    : run<Now, Next, none, list<Rest...>, F, I, W, O> {};
template <int Now, class Next, class... Rest, class I, class W, class O>
struct run<Now, none, none, none, list<Next, Rest...>, I, W, O>
    : run<Now, Next, none, none, list<Rest...>, I, W, O> {};
template <int Now, class Next, class... Rest, class W, class O>
struct run<Now, none, none, none, none, list<Next, Rest...>, W, O>
    : run<Now, Next, none, none, none, list<Rest...>, W, O> {};
template <int Now, int At, class... Body, class... Rest, class O>
struct run<Now, none, none, none, none, none, list<timeout<At, Body...>, Rest...>, O>
    : run<At, list<Body...>, none, none, none, none, list<Rest...>, O> {};
template <int Now, class O>
struct run<Now, none, none, none, none, none, none, O> : std::type_identity<O> {};

template <class Code, int... Labels>
constexpr bool prints =
    std::is_same_v<typename run<0, Code, none, none, none, none, none, none>::type, list<print<Labels>...>>;

}  // namespace recursive
