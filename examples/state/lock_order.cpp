// Two transfers that lock the same two accounts deadlock, unless both take the locks in one order.

// [lock order]
#include <tickwise/tickwise.hpp>
using namespace tickwise;

struct locks {
  bool held[2] = {};

  constexpr bool is_free(int account) const { return !held[account]; }
  constexpr void set(int account, bool is_held) { held[account] = is_held; }
  friend constexpr bool operator==(const locks&, const locks&) = default;
};

template <int Account>
using acquire = block<await_state<&locks::is_free, Account>, update_state<&locks::set, Account, true>>;
template <int Account>
using release = update_state<&locks::set, Account, false>;
using query = await<new_promise<at_any_time<resolve_promise<>>>>;

template <int First, int Second>
using transfer =
    at_any_time<async_function<acquire<First>, query, acquire<Second>, release<Second>, release<First>>>;

static_assert(!never_fails<with_state<locks, transfer<0, 1>, transfer<1, 0>>, node<24>>);
static_assert(expect_no_failure<with_state<locks, transfer<0, 1>, transfer<0, 1>>, node<24>>);
// [/lock order]

int main() {}
