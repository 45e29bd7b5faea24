#pragma once

#include <tickwise/scenario/type_label.hpp>
#include <tickwise/support/hash.hpp>

namespace tickwise {

/// A value that callbacks share. Runs that reach equal states are taken to go on alike.
template <class T>
concept is_state = __is_constructible(T, const T&) && requires(const T& one) { one == one ? 1 : 0; };

}  // namespace tickwise

namespace tickwise::engine {

struct scenario_frame;
struct instruction;
struct scenario;
template <class Scenario>
class task_runner;
using scenario_runner = task_runner<scenario>;

/// The states that a scenario's runs have reached, without their type. A run holds only an index, so equal
/// states merge, and one search serves every type of state. scenario/state_space.hpp has the rest.
struct state_table {
  const type_tag* type = nullptr;
  int owners = 1;
  /// For each state after the first, the state that it came from and the function that made it. A user's
  /// value cannot be frozen, so the next evaluation makes the states again from these.
  vector<int> origins;
  index_map results;  // of each function in each state
  vector<int> twins;  // see scenario/twins.hpp

  /// Once the scenario is built.
  constexpr virtual void name_twins(scenario& built, long long& steps) = 0;
  constexpr virtual void perform(scenario_runner& runner, scenario_frame& in, const instruction& step) = 0;
  /// The functions that lead from the first state to this one, as text.
  constexpr virtual text path_to(int state) const = 0;
  constexpr virtual void destroy() = 0;  // GCC 12 cannot evaluate every virtual destructor

 protected:
  constexpr ~state_table() {}  // NOLINT(modernize-use-equals-default): nor a defaulted one
};

/// Copies of a scenario share their table, which only ever learns more.
struct shared_states {
  state_table* table = nullptr;

  constexpr shared_states() = default;
  constexpr shared_states(const shared_states& other) : table(other.table) {
    if (table != nullptr) ++table->owners;
  }
  constexpr shared_states& operator=(shared_states other) noexcept {
    state_table* const replaced = table;
    table = other.table;
    other.table = replaced;
    return *this;
  }
  constexpr ~shared_states() {
    if (table != nullptr && --table->owners == 0) table->destroy();
  }
};

}  // namespace tickwise::engine
