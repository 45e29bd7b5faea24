#pragma once

#include <tickwise/scenario/runner.hpp>
#include <tickwise/scenario/state_function.hpp>
#include <tickwise/scenario/task_list.hpp>
#include <tickwise/scenario/twins.hpp>

namespace tickwise::engine {

/// The values of a scenario's state, the user's functions of it, and the instructions that call them. Each
/// function is called once for each state, however many runs pass that way.
template <class State, class Runner>
class state_space final : public state_table {
 public:
  constexpr explicit state_space(const State& initial_state) {
    type = &tag_object<State>;
    add(initial_state, hash_of(initial_state));
  }
  state_space(const state_space&) = delete;
  state_space& operator=(const state_space&) = delete;
  constexpr ~state_space() {
    for (const entry& each : states_) delete each.value;
    for (state_function<State>* const each : functions_) each->destroy();
  }
  constexpr void destroy() override { delete this; }

  /// Returns its index, which is an earlier one's if that is sure to do the same.
  template <class Function, class Invoke, class... Arguments>
  constexpr int add_function(bool is_update, const Function& function, const Invoke& invoke,
                             [[maybe_unused]] const Arguments&... arguments) {
    const type_tag* tag = nullptr;
    hasher key;
    if constexpr (((std::is_integral_v<Arguments> || std::is_enum_v<Arguments>) && ...)) {
      tag = &tag_object<Function>;
      key.add(is_update);
      (key.add(static_cast<long long>(arguments)), ...);
      for (int i = functions_.size - 1; i >= 0 && i >= functions_.size - most_compared; --i) {
        const state_function<State>& known = *functions_.items[i];
        if (known.arguments == key.code && is_same_type(known.type, tag) &&
            static_cast<const comparable_function<State, Function>&>(known).is_same_as(function))
          return i;
      }
    }
    auto* const added = new state_closure<State, Function, Invoke>(function, invoke);
    added->type = tag;
    added->arguments = key.code;
    return functions_.push(added);
  }

  constexpr void name_twins(scenario& built, long long& steps) override {
    twins = find_twins<typename Runner::program>(built, steps);
  }

  constexpr void perform(scenario_runner& any_runner, scenario_frame& in, const instruction& step) override {
    Runner& runner = any_runner;
    const int at = in.self.id;
    const bool is_update = step.code == opcode::update_state;
    const int answer = result(runner, step, is_update);
    const bool waits = step.code == opcode::await_state && answer == 0;
    // All uses count as one site, or the search would start over for each that it finds in a race.
    runner.note(Runner::shared::state, 0, is_update || waits ? access_kind::write : access_kind::read, 0);
    if (waits) {
      runner.waiters_.push(runner.suspend(in, at));
    } else if (is_update) {
      runner.state_ = answer;
      wake_waiters(runner);
    } else if (answer != 0) {
      ++in.self.id;
    }
  }

  constexpr text path_to(int state) const override {
    text path;
    for (; state != 0; state = origins[2 * state - 2]) path << origins[2 * state - 1] << ' ';
    return path << '.';
  }

  /// The state at the end of a `path_to`, which names its last function first.
  constexpr State follow(text_view path) const {
    vector<int> taken;
    int function = 0;
    for (const char each : path) {
      if (each == ' ') taken.push(function);
      function = each == ' ' ? 0 : 10 * function + (each - '0');
    }
    State reached = *states_[0].value;
    while (taken.size > 0) functions_[taken.pop()]->call(reached);
    return reached;
  }

 private:
  // What a user's code costs cannot be known. These allow for a loop or two over the state.
  static constexpr long long size = sizeof(State) < 1'000 ? sizeof(State) : 1'000;
  static constexpr long long steps_to_call = 120 + 6 * size, steps_to_compare = 6 + size / 2;
  static constexpr int most_compared = 40;  // of the newest functions, so that building stays linear
  static constexpr bool has_hash = requires(const State& state) { hash_code{hash_value(state)}; };

  struct entry {
    State* value;
    int older;  // with the same hash
  };

  static constexpr hash_code hash_of([[maybe_unused]] const State& state) {
    if constexpr (has_hash) return hash_value(state);
    return 0;
  }

  constexpr int add(const State& state, hash_code hash) {
    int& newest = newest_[hash];
    return newest = states_.push({new State(state), newest});
  }

  /// The next state for an update, and 1 or 0 for a test.
  constexpr int result(Runner& runner, const instruction& step, bool is_update) {
    long long& steps = runner.loop.cost.steps;
    steps += price::character;
    const int from = runner.state_, function = step.second;
    int& known = results[static_cast<hash_code>(from) << 32U | static_cast<unsigned>(function)];
    if (known != none) return known;
    remake_thawed_states(steps);
    steps += steps_to_call;
    if (!is_update) return known = functions_[function]->call(*states_[from].value) ? 1 : 0;

    State next = *states_[from].value;
    functions_[function]->call(next);
    const hash_code hash = hash_of(next);
    int at = newest_[hash], compared = 0;
    for (const entry* const all = states_.items; at != none && !(*all[at].value == next); at = all[at].older)
      ++compared;
    steps += compared * steps_to_compare;
    if (at != none) return known = at;
    origins.push(from);
    origins.push(function);
    return known = add(next, hash);
  }

  constexpr void remake_thawed_states(long long& steps) {
    for (int at = 2 * states_.size - 2; at < origins.size; at += 2) {
      State next = *states_[origins[at]].value;
      functions_[origins[at + 1]]->call(next);
      add(next, hash_of(next));
      steps += steps_to_call;
    }
  }

  // Each is resumed by a job, and tests again then, as one before it may have taken what it waited for.
  constexpr void wake_waiters(Runner& runner) {
    int left = 0;
    for (const scenario_value waiter : runner.waiters_) {
      if (result(runner, runner.scenario_.code[waiter.id], false) == 0) {
        runner.waiters_[left++] = waiter;
      } else {
        const int woken = runner.promises.create();
        runner.promises.fulfill(runner.loop, woken, {});
        runner.promises.then(runner.loop, woken, waiter, {}, none, 0);
        runner.loop.cost.steps += price::entry;
      }
    }
    runner.waiters_.size = left;
  }

  vector<entry> states_;
  index_map newest_;  // by hash
  vector<state_function<State>*> functions_;
};

/// Gives the scenario a user's function, with its arguments, and returns its index. `none` after a refusal.
template <opcode Use, class List, class Function, class... Arguments>
constexpr int add_state_function(List& list, state_table* table, const Function& function,
                                 const Arguments&... arguments) {
  const auto refuse = [&](text_view why) { return list.fail(why), none; };
  if (table == nullptr) return refuse("a statement uses the state, but is in no with_state");
  if constexpr (!requires { typename state_parameter_of<Function>; }) {
    return refuse(
        "a function of the state must name the state's type in its first parameter, not auto, "
        "and cannot be mutable");
  } else {
    using State = std::remove_cvref_t<state_parameter_of<Function>>;
    if (!is_same_type(table->type, &tag_object<State>))
      return refuse(text{} << "a function takes " << spelling<State>() << ", but the state is "
                           << table->type->name);
    if constexpr (!is_state<State>) {
      return none;
    } else if constexpr (holds_reference<Function>) {
      return refuse(
          "a function of the state runs after its list is built, so it cannot capture by reference");
    } else if constexpr (Use != opcode::update_state && !tests_state<Function, State, Arguments...>) {
      return refuse("a test of the state must take it as a constant, then its arguments, and return a bool");
    } else if constexpr (Use != opcode::update_state || changes_state<Function, State, Arguments...> ||
                         returns_state<Function, State, Arguments...>) {
      const auto invoke = [=](const Function& kept, State& state) {
        if constexpr (Use != opcode::update_state) {
          return static_cast<bool>(engine::call_on(kept, static_cast<const State&>(state), arguments...));
        } else if constexpr (changes_state<Function, State, Arguments...>) {
          return static_cast<void>(engine::call_on(kept, state, arguments...)), true;
        } else {
          return state = engine::call_on(kept, state, arguments...), true;
        }
      };
      return static_cast<state_space<State>*>(table)->add_function(Use == opcode::update_state, function,
                                                                   invoke, arguments...);
    } else {
      return refuse(
          "the function of an update_state must take the state by reference, or return the next one; "
          "its arguments follow the state");
    }
  }
}

}  // namespace tickwise::engine
