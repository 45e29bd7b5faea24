// A connection's state machine under a timeout and a close. Whatever comes first, its user must hear exactly
// once.

#include <tickwise/tickwise.hpp>
using namespace tickwise;

enum class step { connecting, open, timed_out, closed };

struct connection {
  step at = step::connecting;
  int reports = 0;  // calls of the user's completion handler

  constexpr bool is_connecting() const { return at == step::connecting; }
  constexpr bool was_reported_once() const { return reports == 1; }
  constexpr void finish_as(step result) { at = result, ++reports; }
  constexpr void close() { reports += is_connecting() ? 1 : 0, at = step::closed; }
  friend constexpr bool operator==(connection, connection) = default;
};

template <step Result>
using finish = update_state<&connection::finish_as, Result>;

template <class OnConnected, class OnTimeout>
using attempt =
    with_state<connection, let<"deadline", set_timeout<5000, OnTimeout>>,
               at_any_time<clear_timeout<"deadline">, OnConnected>,                       // the peer answers
               at_any_time<clear_timeout<"deadline">, update_state<&connection::close>>,  // the user gives up
               set_timeout<10'000, assert_state<&connection::was_reported_once, "reported twice">>>;

// Clearing the timer is not enough: the peer can still answer after the timeout, or after the close.
using careless = attempt<finish<step::open>, finish<step::timed_out>>;
static_assert(!never_fails<careless, node<24>>);

using careful = attempt<if_state<&connection::is_connecting, finish<step::open>>, finish<step::timed_out>>;
static_assert(expect_no_failure<careful, node<24>>);
static_assert(final_states<careful, node<24>>.size() == 1);
static_assert(final_states<careful, node<24>>[0] == connection{step::closed, 1});

int main() {}
