#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tickwise/query/limits.hpp>
#include <tickwise/query/orders.hpp>
#include <tickwise/report/terminal.hpp>
#include <tickwise/search/answer.hpp>
#include <tickwise/support/text_pool.hpp>
#include <tuple>
#include <vector>

// A search's answer as standard types that own their text, which is all that a report reads.

namespace tickwise::javascript {
class surroundings;
}

namespace tickwise::report {

inline std::string to_string(engine::text_view view) { return {view.begin(), view.end()}; }
inline engine::text_view view_of(const std::string& text) {
  return {text.data(), static_cast<int>(text.size())};
}

/// A line of one of a program's files.
struct position {
  std::string file;  // empty for the entry
  int line = 0;
  std::string_view text{};  // of the whole file, as written
};

/// "line 3", or "line 3 of lib/pool.js".
inline std::string name_of(const position& at) {
  return "line " + std::to_string(at.line) + (at.file.empty() ? "" : " of " + printable(at.file));
}

/// The files that a program has loaded. Lines count on through them, after the entry's.
class loaded_files {
 public:
  virtual ~loaded_files() = default;
  virtual position locate(int line) const = 0;
};

/// Names the lines of a program, with or without further files.
struct line_names {
  std::shared_ptr<const loaded_files> files{};

  position locate(int line) const { return files && line > 0 ? files->locate(line) : position{"", line}; }
  std::string operator()(int line) const { return name_of(locate(line)); }
};

struct error {
  engine::error_kind kind = engine::error_kind::uncaught_error;
  std::string name;
  std::string message;
  int line = 0;

  bool operator==(const error&) const = default;
};

/// Async calls of one function that still wait at one line when the run has no more work.
struct stuck_calls {
  int line = 0;
  std::string function, awaited;
  bool is_a_hang = false;
  std::size_t count = 1;

  bool operator==(const stuck_calls&) const = default;
};

struct order {
  std::vector<std::string> output;
  std::vector<error> errors;
  int exit_code = 0;
  bool never_exits = false;
  engine::millis stall = 0;
  std::vector<stuck_calls> stuck{};  // the hangs first

  bool hangs() const { return !stuck.empty() && stuck.front().is_a_hang; }
  bool operator==(const order&) const = default;
};

struct refusal {
  engine::problem_kind kind = engine::problem_kind::bad_input;
  std::string message;
  int line = 0;
  int column = 0;
  std::vector<std::string> unfinished_output;
  engine::limit_kind limit = engine::limit_kind::no_limit;
  bool has_too_many_runs = false;
  bool was_interrupted = false;

  bool operator==(const refusal&) const = default;
};

/// What one host does with a program. With a refusal there are no orders: a partial list is no answer.
struct findings {
  std::string host;
  engine::millis stall_budget = 0;
  engine::millis network_latency = engine::unbounded;
  std::vector<order> orders;
  std::vector<std::string> assumptions;
  std::optional<refusal> refused;
  std::vector<std::vector<int>> witnesses{};  // by order: with the traits, what a replay needs
  unsigned traits = 0;
  int faults = 0;
  bool allows_routine_lateness = true;  // besides the stall budget
  std::vector<order> orders_so_far{};   // of a search that a limit has cut short
  int runs = 0, states = 0;             // that the search has been through
  line_names lines{};
};

/// The text that was asked about.
struct source {
  std::string name;
  std::string text;
  bool is_module = false;
  std::string reason;  // why it counts as a module, or as a script
  std::string path;    // what `__filename` is, if the text came from a file
  line_names lines{};
  std::shared_ptr<const javascript::surroundings> around{};
  bool is_page = false;  // it is HTML, or a person acts on it

  std::string format() const { return is_page ? "page" : is_module ? "module" : "script"; }

  position locate(int line) const {
    position at = lines.locate(line);
    if (at.file.empty()) at.file = name;
    if (!lines.files || line == 0) at.text = text;
    return at;
  }
  /// With its types and its Markdown fence, if it had any.
  std::string_view as_written() const { return locate(1).text; }
};

inline std::string text_of(const engine::text_pool& texts, int id) {
  return id == engine::none ? std::string{} : to_string(texts[id]);
}

inline std::vector<std::string> texts_of(const engine::text_pool& texts, const engine::vector<int>& ids) {
  std::vector<std::string> all;
  for (const int id : ids) all.push_back(text_of(texts, id));
  return all;
}

inline order to_order(const engine::found_order& found, const engine::text_pool& texts) {
  const engine::outcome& result = found.result;
  order plain{texts_of(texts, result.lines),
              {},
              engine::status_of(result.exit_code),
              result.never_exits,
              found.stall};
  for (const engine::run_error& each : result.errors)
    plain.errors.push_back({each.kind, text_of(texts, each.name), text_of(texts, each.message), each.site});
  for (const engine::stuck_call& each : result.stuck) {
    const stuck_calls added{each.site, text_of(texts, each.name), text_of(texts, each.awaited),
                            each.is_a_hang != 0};
    const auto same = std::ranges::find_if(plain.stuck, [&](stuck_calls known) {
      known.count = 1;
      return known == added;
    });
    if (same == plain.stuck.end()) {
      plain.stuck.push_back(added);
    } else {
      ++same->count;
    }
  }
  return plain;
}

inline findings collect(const engine::answer& answer, const engine::text_pool& texts,
                        const engine::profile& host) {
  findings found{host.name, host.stall_budget, host.network_latency, {}, {}, {}};
  found.allows_routine_lateness = host.allows_routine_lateness;
  found.faults = host.faults;
  found.runs = answer.runs;
  found.states = answer.states;
  if (host.family == engine::host_family::node) found.host += std::to_string(host.version);
  if (const engine::problem& problem = answer.refusal; !answer.complete()) {
    found.refused = refusal{problem.kind,
                            text_of(texts, problem.message),
                            problem.line,
                            problem.column,
                            texts_of(texts, answer.unfinished.lines),
                            problem.limit,
                            engine::has_too_many_runs(problem.limit, answer.runs)};
    if (problem.kind != engine::problem_kind::over_limit) return found;
    for (const engine::found_order& each : answer.orders.all())
      found.orders_so_far.push_back(to_order(each, texts));
    std::ranges::sort(found.orders_so_far, {},
                      [](const order& each) { return std::tie(each.stall, each.output); });
    return found;
  }
  for (const engine::found_order& each : answer.orders.all()) {
    found.orders.push_back(to_order(each, texts));
    found.witnesses.emplace_back(each.witness.begin(), each.witness.end());
  }
  found.traits = answer.traits;
  found.assumptions = texts_of(texts, answer.assumptions);
  return found;
}

inline std::vector<int> lines_of_hangs(const order& run) {
  std::vector<int> lines;
  for (const stuck_calls& each : run.stuck)
    if (each.is_a_hang) lines.insert(lines.end(), each.count, each.line);
  return lines;
}

/// Equal but for the stall, and for stuck calls that are no hang.
inline bool ends_alike(const order& one, const order& other) {
  return one.output == other.output && one.errors == other.errors && one.exit_code == other.exit_code &&
         one.never_exits == other.never_exits && lines_of_hangs(one) == lines_of_hangs(other);
}

inline bool is_answered(const findings& found) { return !found.refused; }
inline bool has_orders(const findings& found) { return !found.refused || !found.orders_so_far.empty(); }

/// How many lines two outputs share before they part.
inline std::size_t shared_lines(const std::vector<std::string>& one, const std::vector<std::string>& other) {
  return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// Hosts that agree, under their joined names.
struct agreement {
  std::string hosts;
  const findings* found;
};

inline std::vector<agreement> merge_hosts(const std::vector<findings>& results) {
  std::vector<agreement> groups;
  for (const findings& each : results) {
    const auto same = std::ranges::find_if(groups, [&](const agreement& group) {
      return group.found->orders == each.orders && group.found->refused == each.refused &&
             group.found->orders_so_far == each.orders_so_far;
    });
    if (same == groups.end()) {
      groups.push_back({each.host, &each});
    } else {
      same->hosts += ", " + each.host;
    }
  }
  return groups;
}

}  // namespace tickwise::report
