// A native addon's worker thread posts its result to the loop, while JavaScript disposes of the addon.

#include <tickwise/tickwise.hpp>
using namespace tickwise;

struct addon {
  int references = 1;  // JavaScript's
  int frees = 0;

  constexpr bool is_alive() const { return frees == 0; }
  constexpr void retain() { ++references; }
  constexpr void release() { frees += --references == 0 ? 1 : 0; }
  friend constexpr bool operator==(addon, addon) = default;
};

using deliver = assert_state<&addon::is_alive, "the callback uses the addon after its teardown">;
using retain = update_state<&addon::retain>;
using release = update_state<&addon::release>;

// Giving the worker a second to finish passes every test, but a thread can take any time.
using grace_period = with_state<addon, at_any_time<deliver>, set_timeout<1000, release>>;
static_assert(!never_fails<grace_period, node<24>>);

// So each job holds a reference, and whoever is last frees the addon, exactly once.
using job = block<retain, at_any_time<deliver, release>>;
using counted = with_state<addon, job, job, set_timeout<1000, release>>;
static_assert(expect_no_failure<counted, node<24>>);
static_assert(final_states<counted, node<24>>.size() == 1 && final_states<counted, node<24>>[0].frees == 1);

int main() {}
