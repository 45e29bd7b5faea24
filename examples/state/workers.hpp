#pragma once

// Workers that each add to a balance twice: they read it, wait for a database, and write it back.

#include <tickwise/tickwise.hpp>

namespace bank {

using namespace tickwise;

// [workers]
struct account {
  bool is_locked = false;
  int balance = 0, deposits = 0;
  int read[4] = {};  // by each worker

  constexpr bool is_free() const { return !is_locked; }
  constexpr bool adds_up() const { return balance == deposits; }
  constexpr void lock(bool is_taken) { is_locked = is_taken; }
  constexpr void load(int worker) { read[worker] = balance; }
  constexpr void store(int worker) { balance = read[worker] + 1, read[worker] = 0, ++deposits; }
  friend constexpr bool operator==(const account&, const account&) = default;
};

constexpr void deposit(task_list& call, int worker, bool takes_lock) {
  if (takes_lock) call.await_state(&account::is_free);
  call.update_state(&account::lock, takes_lock);
  call.update_state(&account::load, worker);
  call.await(call.new_promise(
      [](task_list& query) { query.at_any_time([](task_list& reply) { reply.resolve_promise(); }); }));
  call.update_state(&account::store, worker);
  call.assert_state(&account::adds_up, "a deposit was lost");
  call.update_state(&account::lock, false);
}

template <bool TakesLock>
constexpr void four_workers(task_list& main) {
  for (int worker = 0; worker < 4; ++worker)
    main.at_any_time([=](task_list& request) {
      request.async_function([=](task_list& call) {
        deposit(call, worker, TakesLock);
        deposit(call, worker, TakesLock);
      });
    });
}

using unlocked = with_state<account, tasks<four_workers<false>>>;
using locked = with_state<account, tasks<four_workers<true>>>;
// [/workers]

}  // namespace bank
