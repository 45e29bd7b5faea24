#pragma once

#include <tickwise/query/properties.hpp>
#include <tickwise/report/text.hpp>

// The program's checks, for a project's CI. What they mean is in query/compare.hpp; here are their words.

namespace tickwise::report {

/// Labels that refer to strings kept elsewhere.
struct labels {
  std::vector<engine::label_view> all;
  bool hangs = false;

  engine::label_view label(int index) const { return all[static_cast<std::size_t>(index)]; }
  int label_count() const { return static_cast<int>(all.size()); }

  void add(const std::string& text, engine::label_kind kind = engine::label_kind::line) {
    all.push_back({view_of(text), kind});
  }
};

inline labels labels_of(const order& run) {
  labels made;
  for (const std::string& line : run.output) made.add(line);
  for (const error& each : run.errors) made.add(each.name, engine::label_kind::uncaught);
  made.all.push_back(engine::ending_label(run.exit_code, run.never_exits));
  made.hangs = run.hangs();
  return made;
}

/// The failures that a check is told to expect. Any other fails it.
struct named_failures {
  std::vector<std::string> errors;
  std::vector<int> statuses;
  bool never_exits = false;
  bool hangs = false;  // only --check minds a hang

  labels after(const std::vector<std::string>& lines) const {
    labels made;
    for (const std::string& line : lines) made.add(line);
    for (const std::string& name : errors) made.add(name, engine::label_kind::uncaught);
    for (const int status : statuses) made.all.push_back(engine::ending_label(status, false));
    if (never_exits) made.all.push_back(engine::ending_label(0, true));
    return made;
  }

  engine::no_failure<labels> allowed() const {
    // How Node reports a top level that hangs.
    static const named_failures unsettled{{"UnsettledTopLevelAwait"}, {13}};
    labels made = after({});
    if (!hangs) return {made};
    for (const engine::label_view& each : unsettled.after({}).all) made.all.push_back(each);
    made.all.push_back({{}, engine::label_kind::hang});
    return {made};
  }
};

inline std::string option_for(const engine::label_view& failure) {
  if (failure.kind == engine::label_kind::uncaught) return "--uncaught " + printable(to_string(failure.text));
  return failure.kind == engine::label_kind::never_exits ? "--never-exits"
                                                         : "--exits-with " + std::to_string(failure.status);
}

/// How an order breaks an expectation.
struct breach {
  std::string reason;
  std::size_t line = std::string::npos;  // the index of the printed line to blame
};

/// For a search that stops at the first other order.
struct is_order {
  labels expected;

  static bool heeds(engine::text_view /*line*/) { return true; }
  bool holds(const auto& order) const { return engine::describes(expected, order); }
};

/// These lines are the only order.
struct only_order {
  std::vector<std::string> lines;

  std::string claim() const { return "the expected lines are the only order"; }

  std::optional<breach> judge(const order& run, const named_failures& failures) const {
    const std::vector<std::string>& output = run.output;
    if (engine::describes(failures.after(lines), labels_of(run))) return {};
    if (output == lines) return breach{"it does not fail in just the way that the options name"};
    const std::size_t at = shared_lines(output, lines);
    return breach{"line " + std::to_string(at + 1) + " should be " +
                      (at < lines.size() ? in_quotes(lines[at]) : "the end") + ", and is " +
                      (at < output.size() ? in_quotes(output[at]) : "missing") + hidden_cause(output, at),
                  at};
  }

 private:
  std::string hidden_cause(const std::vector<std::string>& output, std::size_t at) const {
    if (at >= lines.size()) return "";
    if (at >= output.size())
      return engine::is_blank(view_of(lines[at])) ? ": the file has a blank line too many" : "";
    if (const char* const cause = engine::invisible_difference(view_of(lines[at]), view_of(output[at])))
      return std::string{": "} + cause;
    return engine::can_be(view_of(output[at]), view_of(lines[at]))
               ? ": where text varies, write ‹varies› in the file"
               : "";
  }
};

/// Every order has both lines, and each `earlier` precedes each `later`.
struct precedence {
  std::string earlier, later;

  std::string claim() const { return in_quotes(earlier) + " always precedes " + in_quotes(later); }

  std::optional<breach> judge(const order& run, const named_failures& /*failures*/) const {
    const engine::placement place = engine::locate(labels_of(run), {view_of(earlier)}, {view_of(later)});
    if (place.is_before()) return {};
    if (place.is_undecided())
      return breach{"line " + std::to_string(place.unknown + 1) + " has unknown text, which may hold " +
                        in_quotes(earlier) + " or " + in_quotes(later),
                    static_cast<std::size_t>(place.unknown)};
    if (place.last_a == engine::none || place.first_b == engine::none)
      return breach{in_quotes(place.last_a == engine::none ? earlier : later) + " is never printed"};
    return breach{in_quotes(later) + " comes before " + in_quotes(earlier),
                  static_cast<std::size_t>(place.first_b)};
  }
};

template <class T>
concept expectation = requires(const T& expected, const order& run, const named_failures& failures) {
  { expected.claim() } -> std::same_as<std::string>;
  { expected.judge(run, failures) } -> std::same_as<std::optional<breach>>;
};

inline std::optional<breach> judge_failures(const order& run, const named_failures& failures,
                                            const line_names& lines = {}) {
  const labels actual = labels_of(run);
  const int at = engine::unnamed_failure(actual, failures.after({}));
  if (at == engine::none) return {};
  const engine::label_view failure = actual.label(at);
  const std::string what =
      failure.is_ending()
          ? describe_ending(run)
          : "has an " + describe(run.errors[static_cast<std::size_t>(at) - run.output.size()], lines);
  return breach{"it " + what + "; " + option_for(failure) + " accepts that"};
}

/// Says whether the expectation holds on a host that has an answer, and shows the first order that breaks it.
/// Orders have numbers only if the search has listed them all.
bool check(std::ostream& out, const findings& found, const expectation auto& expected,
           const named_failures& failures, const palette& colours, bool lists_all = true) {
  const std::string failed = colours.failure(found.host + ": failed") + ": ";
  std::vector<labels> runs;
  for (const order& each : found.orders) {
    runs.push_back(labels_of(each));
    std::optional<breach> broken = judge_failures(each, failures, found.lines);
    if (!broken) broken = expected.judge(each, failures);
    if (!broken) continue;
    out << failed << broken->reason << '\n'
        << colours.faint(lists_all
                             ? "  order " + std::to_string(runs.size()) + " of " +
                                   std::to_string(found.orders.size()) + ": " + describe_stall(each.stall)
                             : "  the first such run that was found stalls for " +
                                   std::to_string(each.stall) + " ms")
        << '\n';
    write_order(out, each, broken->line, colours, found.lines);
    return false;
  }
  const labels named = failures.after({});
  if (const int absent = engine::absent_failure(runs, named); absent != engine::none) {
    out << failed << "no run fails as " << option_for(named.label(absent)) << " says\n";
    return false;
  }
  out << found.host << ": ok: " << expected.claim() << '\n';
  return true;
}

}  // namespace tickwise::report
