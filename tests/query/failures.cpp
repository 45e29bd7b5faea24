// No check holds of a run that fails, unless it names the failure.
#include <tickwise/tickwise.hpp>

namespace failures {

using namespace tickwise;

using a = console_log<"a">;
using b = console_log<"b">;
using clean = script<a, b>;
using exits = script<a, b, process_exit<3>>;
using lingers = script<a, b, set_interval<100>>;
using throws = script<a, b, throw_error<"boom", "TypeError">>;
using flaky = script<a, b, set_timeout<0, process_exit<1>>, set_immediate<process_exit<0>>>;

// A failed check is a value of another type than `bool`.
template <const auto& Check>
constexpr bool fails = !std::is_same_v<decltype(Check), const bool&>;

static_assert(!fails<expect<clean, node<24>, "a", "b">> && expect<clean, node<24>, "a", "b", exits_with<0>>);
static_assert(fails<expect<clean, node<24>, "a", "b", exits_with<3>>>);
static_assert(fails<expect<clean, node<24>, "a", "b", never_exits>>);

static_assert(fails<expect<exits, node<24>, "a", "b">> &&
              fails<expect<exits, node<24>, "a", "b", exits_with<1>>>);
static_assert(expect<exits, node<24>, "a", "b", exits_with<3>>);
static_assert(fails<expect<lingers, node<24>, "a", "b">> && expect<lingers, node<24>, "a", "b", never_exits>);
static_assert(fails<expect<lingers, node<24>, "a", "b", exits_with<0>>>);

// A status is the code's low byte.
static_assert(expect<script<process_exit<-1>>, node<24>, exits_with<255>> &&
              expect<script<process_exit<256>>, node<24>>);

// The status that an uncaught error causes goes without saying, and does not stand for the error.
static_assert(expect<throws, node<24>, "a", "b", uncaught<"TypeError">>);
static_assert(expect<throws, node<24>, "a", "b", uncaught<"TypeError">, exits_with<1>>);
static_assert(fails<expect<throws, node<24>, "a", "b", exits_with<1>>>);
using throws_and_exits = script<process_on<"exit", process_exit<7>>, throws>;
static_assert(fails<expect<throws_and_exits, node<24>, "a", "b", uncaught<"TypeError">>>);

static_assert(fails<expect<flaky, node<24>, "a", "b">> &&
              fails<expect<flaky, node<24>, "a", "b", exits_with<1>>>);
static_assert(expect_orders<flaky, node<24>, lines<"a", "b">, lines<"a", "b", exits_with<1>>>);

static_assert(fails<expect_before<exits, node<24>, "a", "b">> &&
              fails<expect_before<lingers, node<24>, "a", "b">>);
static_assert(fails<expect_before<throws, node<24>, "a", "b">> &&
              fails<expect_before<flaky, node<24>, "a", "b">>);
static_assert(fails<expect_before<clean, node<24>, "a", "b", exits_with<1>>>);
static_assert(fails<expect_before<exits, node<24>, "b", "a", exits_with<3>>>);
static_assert(expect_before<flaky, node<24>, "a", "b", exits_with<1>>);
static_assert(expect_before<lingers, node<24>, "a", "b", never_exits>);
static_assert(expect_before<throws, node<24>, "a", "b", uncaught<"TypeError">>);

// Predicates look at a failure only if it is named.
static_assert(always_prints<flaky, node<24>, "a", "b"> && always_before<exits, node<24>, "a", "b">);
static_assert(may_print<flaky, node<24>, "a", "b", exits_with<1>> &&
              !may_print<flaky, node<24>, "a", "b", never_exits>);
static_assert(!always_prints<flaky, node<24>, "a", "b", exits_with<1>>);
static_assert(may_print<throws, node<24>, "a", "b", uncaught<"TypeError">>);

}  // namespace failures
