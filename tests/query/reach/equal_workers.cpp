// Four equal workers that each take a lock twice, by waiting for it and by polling, under the default limits.

#include <tickwise/tickwise.hpp>
using namespace tickwise;

struct room {
  int inside = 0, visits = 0;

  constexpr bool has(int count) const { return inside == count; }
  constexpr bool is_taken() const { return inside > 0; }
  constexpr void enter() { ++inside; }
  constexpr void leave() { --inside, ++visits; }
  friend constexpr bool operator==(room, room) = default;
};

using some_time = await<new_promise<at_any_time<resolve_promise<>>>>;

template <class Lock>
using visit = block<some_time, Lock, update_state<&room::enter>, some_time,
                    assert_state<&room::has, "two inside", 1>, update_state<&room::leave>>;
template <class Lock, class Worker = async_function<visit<Lock>, visit<Lock>>>
using workers = with_state<room, Worker, Worker, Worker, Worker>;

static_assert(!never_fails<workers<block<>>, node<24>>);
static_assert(expect_no_failure<workers<await_state<&room::has, 0>>, browser>);
static_assert(expect_no_failure<workers<while_state<&room::is_taken, some_time>>, node<24>>);
