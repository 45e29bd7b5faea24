#pragma once

#include <tickwise/query/explore.hpp>
#include <tickwise/query/results.hpp>
#include <tickwise/scenario/state_space.hpp>

// The states that runs end in. An answer holds only the path to each, which the scenario's functions then
// follow.

namespace tickwise::engine {

/// The scenario prints nothing either, so that the search tells runs apart by their ends alone.
template <class State>
constexpr scenario reporting_final_state(scenario code) {
  code.reports_final_state = true;
  for (instruction& each : code.code)
    if (each.code == opcode::console_log) each.code = opcode::jump;
  const state_table* const states = code.states.table;
  if (code.refusal.message == none && (states == nullptr || !is_same_type(states->type, &tag_object<State>)))
    code.refusal = {problem_kind::bad_input,
                    code.texts.intern(text{} << "the scenario has no state of type " << spelling<State>())};
  return code;
}

template <class Program, class State>
struct with_final_state : Program {
  static constexpr scenario compile() { return reporting_final_state<State>(Program::compile()); }
};

/// One for each distinct state.
template <class Range>
constexpr vector<text_view> final_state_paths(const Range& all) {
  vector<text_view> paths;
  index_map known;
  for (const order_view each : all) {
    const text_view path = each.final_state_path();
    if (path.length == 0) continue;
    if (int& index = known[static_cast<hash_code>(path.chars - all.table.chars)]; index == none)
      index = paths.push(path);
  }
  return paths;
}

template <class State>
constexpr void follow_paths(const scenario& code, const vector<text_view>& paths, State* into) {
  for (const text_view path : paths)
    *into++ = static_cast<const state_space<State>*>(code.states.table)->follow(path);
}

/// What the two lists of states share. `List` has `begin` and `end`.
template <class List, class State>
struct state_range {
  constexpr int size() const { return static_cast<int>(list().end() - list().begin()); }
  constexpr const State& operator[](int index) const { return list().begin()[checked_index(index, size())]; }
  constexpr bool contains(const State& state) const {
    for (const State& each : list())
      if (each == state) return true;
    return false;
  }

 private:
  friend List;
  constexpr state_range() = default;
  constexpr const List& list() const { return static_cast<const List&>(*this); }
};

template <class State, int Count>
struct state_array : state_range<state_array<State, Count>, State> {
  State states[Count > 0 ? Count : 1]{};

  constexpr state_array(const scenario& compiled_code, const order_range& all_ends) {
    follow_paths(compiled_code, final_state_paths(all_ends), states);
  }
  constexpr const State* begin() const { return states; }
  constexpr const State* end() const { return states + Count; }
};

template <class Program, class Host>
inline constexpr int state_count = final_state_paths(answer_of<Program, Host>).size;

template <class Program, class Host, class State>
inline constexpr state_array<State, state_count<Program, Host>> states_of{Program::compile(),
                                                                          answer_of<Program, Host>};

}  // namespace tickwise::engine

namespace tickwise {

/// The distinct states that runs end in, as a range. A run that never exits ends in none. `State` has to be
/// given where a task list makes its own.
template <is_program Program, is_host Host, is_state State = typename Program::state>
inline constexpr auto final_states =
    engine::provided(engine::answered<engine::with_final_state<Program, State>, Host>,
                     engine::states_of<engine::with_final_state<Program, State>, Host, State>);

/// The same from a function. Without an answer it is empty, and `problem` says why.
template <is_state State>
class explored_states : public engine::state_range<explored_states<State>, State> {
 public:
  constexpr explored_states(const engine::scenario& compiled_code, const explored& all_ends) {
    const engine::vector<text_view> paths = engine::final_state_paths(all_ends.range());
    states_.resize(paths.size);
    engine::follow_paths(compiled_code, paths, states_.items);
    problem_ << all_ends.problem();
  }

  constexpr bool complete() const { return problem_.size() == 0; }
  constexpr engine::result_text problem() const { return {problem_}; }
  constexpr const State* begin() const { return states_.begin(); }
  constexpr const State* end() const { return states_.end(); }

 private:
  engine::vector<State> states_;
  engine::text problem_;
};

/// `source` is a builder or a value of a program's type, as for `explore`.
template <is_state State, engine::is_explorable Source, is_host Host>
constexpr explored_states<State> explore_final_states(const Source& source, Host /*host*/) {
  using kind = engine::explorable_source<Source>;
  const engine::scenario code = engine::reporting_final_state<State>(kind::compile(source, Host::profile));
  return {code, engine::explore_program<typename kind::guest>(code, Host::profile)};
}

}  // namespace tickwise
