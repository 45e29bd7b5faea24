#pragma once

#include <tickwise/query/compare.hpp>
#include <tickwise/query/limits.hpp>
#include <tickwise/support/deferred.hpp>

// What a failed check says. A label stands in brackets, which compilers print as they are, unlike quotes.

namespace tickwise::engine {

/// A space at which a message should not be cut.
inline constexpr char label_space = '\x1f';

/// A template, so that a file whose checks all hold does not pay for it.
template <class Range = order_range>
class explainer {
  using text = deferred<engine::text, Range>;
  using order_view = deferred<tickwise::order_view, Range>;
  using label_view = deferred<engine::label_view, Range>;

 public:
  constexpr explainer(const Range& found_orders, const profile& host_profile, text_view source_chars = {})
      : orders_(found_orders),
        host_(host_profile),
        lists_only_some_(host_profile.sought != nullptr),
        source_(source_chars) {}

  constexpr text no_answer() {
    const order_table& table = orders_.table;
    out_ << "tickwise: no answer on " << host_name(host_) << '\n';
    const int line = table.words[order_table::line_at];
    const source_line at = find_line(line);
    if (line > 0) out_ << "line " << at.number;
    if (line > 0 && table.words[order_table::column_at] > 0)
      out_ << ':' << table.words[order_table::column_at];
    if (at.file.length > 0) out_ << " of " << at.file;
    write_clipped(out_ << (line > 0 ? ": " : ""), table.message(), 0, 400, ' ');
    if (line > 0) write_source_line(at.start);
    if (table.problem() == problem_kind::over_limit) write_remedy();
    return out_;
  }

  constexpr text wrong_orders(const auto& expected) {
    if (!orders_.table.complete()) return no_answer();
    const int missing = first_missing(expected, orders_);
    const int surplus = first_unexpected(expected, orders_);
    int wanted = missing;
    if (missing == none && expected.size() > 0) wanted = closest(orders_[surplus], expected);
    const int got = missing == none ? surplus : closest(expected[missing], orders_);
    const int parting = wanted == none ? 0 : common_prefix(expected[wanted], orders_[got]);
    const bool is_unexpected_race = missing == none && expected.size() == 1;
    const char* const fault =
        missing == none ? "an order is printed that was not expected" : "an expected order is never printed";
    write_heading(is_unexpected_race ? "the expected order is only one of several" : fault);
    for (int i = 0; i < expected.size(); ++i)
      if (i < 2 || i == wanted)
        write_labels(out_ << "\nexpected:", expected[i], expected[i].label_count(), parting);
    write_orders(got, parting);
    if (wanted != none) write_difference(expected[wanted], orders_[got], parting);
    if (wanted != none) write_invisible_difference(expected[wanted], orders_[got], parting);
    if (is_unexpected_race)
      out_ << "\nlist every order with expect_orders, or rule out the stall with with_stall";
    if (parting >= orders_[got].size()) write_failure_advice(orders_[got], parting, "end the lines with");
    return out_;
  }

  constexpr text not_before(const label_view& a, const label_view& b, const auto& failures) {
    if (!orders_.table.complete()) return no_answer();
    const int broken = first_not_before(orders_, a, b);
    if (broken == none) return wrong_failures(failures);
    const placement place = locate(orders_[broken], a, b);
    write_heading("an order breaks expect_before");
    write_label(out_ << "\nexpected:", a);
    write_label(out_ << " before", b);
    write_orders(broken, place.first_b == none ? 0 : place.first_b);
    write_name(out_ << "\nfirst difference: ", broken);
    if (place.is_undecided()) {
      write_label(out_ << " prints", orders_[broken].label(place.unknown));
      out_ << " as line " << place.unknown + 1 << "\nunknown text may hold either line";
    } else if (place.last_a == none || place.first_b == none) {
      write_label(out_ << " never prints", place.last_a == none ? a : b);
    } else {
      write_label(out_ << " prints", b);
      write_label(out_ << " as line " << place.first_b + 1 << " and", a);
      out_ << " as line " << place.last_a + 1;
    }
    return out_;
  }

  /// `history` is what history_of says of that order.
  constexpr text failing_run(int index, const auto& allowed, text_view history) {
    const order_view run = orders_[index];
    const int failure = unnamed_failure(run, allowed);
    out_ << "tickwise: a run fails";
    write_host();
    if (failure == none) {
      out_ << "\nit hangs: no work is left, and an await still waits";
      if (run.awaited().length > 0) write_clipped(out_ << " for ", run.awaited(), 0, 100, ' ');
    } else if (!run.label(failure).is_ending()) {
      write_error(run.error(failure - run.size()));
    } else if (run.never_exits) {
      out_ << "\nit never exits";
    } else {
      out_ << "\nit exits with status " << run.label(failure).status;
    }
    if (run.stall_ms != 0) out_ << "\nthis run stalls for " << run.stall_ms << " ms";
    return out_ << history;
  }

  constexpr text no_single_output() {
    if (!orders_.table.complete()) return no_answer();
    const bool races = orders_.size() > 1;
    write_heading(races ? "output needs a single order, and this is a race"
                        : "output needs a run that does not fail");
    write_orders(0, races ? common_prefix(orders_[0], orders_[1]) : orders_[0].size());
    out_ << (races ? "\nuse first_output or orders, or rule out the stall with with_stall"
                   : "\nuse first_output or orders");
    if (orders_[0].error_count() > 0) write_error(orders_[0].error(0));
    return out_;
  }

  /// Every order, within `room` characters.
  constexpr text listing(int room) {
    if (!orders_.table.complete()) return no_answer();
    out_ << "tickwise: " << orders_.size() << (orders_.size() == 1 ? " order" : " orders");
    write_host();
    row_width_ = room;
    int shown = 0;
    for (; shown < orders_.size() && out_.chars.size < room; ++shown) write_order(shown, 0);
    if (shown < orders_.size()) out_ << "\nand " << orders_.size() - shown << " more";
    for (int i = 0; i < orders_.assumption_count(); ++i) out_ << "\nassumed: " << orders_.assumption(i);
    return out_;
  }

 private:
  static constexpr int widest_label = 48;
  static constexpr int most_orders_shown = 3;

  constexpr void write_remedy() {
    const auto limit = static_cast<limit_kind>(orders_.table.words[order_table::limit_at]);
    bool is_compiling = __builtin_is_constant_evaluated();  // a const one would always be true
    // A program type is parsed once for all hosts, so no host's policy reaches these two.
    const bool is_about_source = limit == limit_kind::source_bytes || limit == limit_kind::nesting;
    if (limit != limit_kind::no_limit && !(is_about_source && is_compiling))
      out_ << "\nraise search_limits::" << name_of(limit) << " with a policy::limit";
    if (host_.stall_budget > 0 && has_too_many_runs(limit, orders_.table.words[order_table::runs_at]))
      out_ << "\na smaller with_stall may leave fewer runs to search";
    if (is_compiling &&
        (limit == limit_kind::no_limit || is_about_source || limit >= limit_kind::compile_steps))
      out_ << "\nat run time, explore and the tickwise program can go further";
  }

  constexpr text wrong_failures(const auto& named) {
    if (const int failing = first_failing(orders_, named); failing != none) {
      const int failure = unnamed_failure(orders_[failing], named);
      write_heading("a run fails in a way that expect_before does not name");
      write_orders(failing, failure);
      write_failure_advice(orders_[failing], failure, "follow the two lines with");
    } else {
      write_heading("expect_before names a failure that no run has");
      write_label(out_ << "\nexpected:", named.label(absent_failure(orders_, named)));
      write_orders(0, 0);
    }
    return out_;
  }

  static constexpr int closest(const auto& sought, const auto& among) {
    int best = 0;
    for (int i = 1, longest = common_prefix(sought, among[0]); i < among.size(); ++i)
      if (const int same = common_prefix(sought, among[i]); same > longest) {
        best = i;
        longest = same;
      }
    return best;
  }

  static constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
  }

  static constexpr void write_clipped(text& out, text_view whole, int start, int width, char space) {
    while (start > 0 && continues_character(whole.chars[start])) --start;
    int end = whole.length - start > width ? start + width : whole.length;
    while (end < whole.length && continues_character(whole.chars[end])) ++end;
    out << (start > 0 ? "..." : "");
    for (int i = start; i < end; ++i)
      out << (whole.chars[i] == ' ' || whole.chars[i] == '\n' ? space : whole.chars[i]);
    out << (end < whole.length ? "..." : "");
  }

  static constexpr void write_label(text& out, const label_view& shown, int from = 0) {
    if (shown.kind == label_kind::hang) out << " hangs";
    if (shown.kind == label_kind::never_exits) out << " never_exits";
    if (shown.kind == label_kind::exit_status) out << " exits_with<" << shown.status << '>';
    if (shown.is_ending()) return;
    const bool is_type = shown.kind == label_kind::type;
    if (shown.kind == label_kind::line) {
      out << " [";
    } else {
      out << (is_type ? " type_c<" : " uncaught<");
    }
    write_clipped(out, is_type ? shown.type->name : shown.text, from, widest_label, label_space);
    out << (shown.kind == label_kind::line ? ']' : '>');
  }

  // A long order is shown from a little before `focus`.
  constexpr void write_labels(text& out, const auto& labels, int count, int focus) const {
    int width = 0;
    for (int i = 0; i < count && i <= focus && width <= row_width_; ++i)
      width += labels.label(i).text.length + 3;
    const int first = width <= row_width_ || focus < 2 ? 0 : focus - 2;
    if (count == 0) out << " nothing";
    if (first > 0) out << " (" << first << " lines)";
    int i = first;
    for (const int end = out.chars.size + row_width_; i < count && (out.chars.size < end || i <= focus); ++i)
      write_label(out, labels.label(i));
    if (i < count) out << " (" << count - i << " more)";
  }

  constexpr void write_host() { out_ << " on " << host_name(host_) << " (" << describe_budget(host_) << ')'; }

  constexpr void write_heading(const char* fault) {
    out_ << "tickwise: " << fault;
    write_host();
  }

  // A search for a property lists only some orders, so their numbers would mislead.
  constexpr text& write_name(text& out, int index) const {
    return lists_only_some_ ? out << "one run" : out << "order " << index + 1;
  }

  constexpr void write_order(int index, int focus) {
    const order_view shown = orders_[index];
    write_name(out_ << '\n', index) << (shown.stall_ms == 0 ? ", no stall:" : ", stall ");
    if (shown.stall_ms != 0) out_ << shown.stall_ms << " ms:";
    write_labels(out_, shown, labels_to_name(shown), focus);
    if (shown.hangs) out_ << ", and hangs";
  }

  constexpr void write_orders(int important, int focus) {
    if (lists_only_some_) return write_order(important, focus);
    int shown = 0;
    for (int i = 0; i < orders_.size(); ++i)
      if (i < most_orders_shown - (important >= most_orders_shown ? 1 : 0) || i == important) {
        write_order(i, focus);
        ++shown;
      }
    if (shown < orders_.size()) out_ << "\nand " << orders_.size() - shown << " more orders";
  }

  constexpr void write_difference(const auto& wanted, const order_view& got, int at) {
    int from = 0;
    if (at < wanted.label_count() && at < got.label_count()) {
      const text_view a = wanted.label(at).text;
      const text_view b = got.label(at).text;
      while (from < a.length && from < b.length && a.chars[from] == b.chars[from]) ++from;
    }
    from = from < widest_label - 8 ? 0 : from - 16;
    write_label_at(out_ << "\nfirst difference, at line " << at + 1 << ": expected", wanted,
                   wanted.label_count(), at, from);
    const bool is_about_ending = at < wanted.label_count() && wanted.label(at).is_ending();
    write_label_at(out_ << " but got", got, is_about_ending ? got.label_count() : labels_to_name(got), at,
                   from);
  }

  static constexpr void write_label_at(text& out, const auto& labels, int count, int at, int from) {
    if (at < count) return write_label(out, labels.label(at), from);
    out << " the end";
  }

  constexpr void write_invisible_difference(const auto& wanted, const order_view& got, int at) {
    if (at >= wanted.label_count() || wanted.label(at).kind != label_kind::line) return;
    if (at >= got.size() && is_blank(wanted.label(at).text))
      out_ << "\nthe expected lines have a blank one too many";
    if (at >= got.size()) return;
    if (const char* const cause = invisible_difference(wanted.label(at).text, got[at])) out_ << '\n' << cause;
  }

  constexpr void write_error(const order_error& error) {
    out_ << (error.is_rejection ? "\nnothing handles the rejection " : "\nnothing catches ");
    write_clipped(out_, error.message, 0, 100, ' ');
  }

  /// How to accept the label at `index`, if it is a failure.
  constexpr void write_failure_advice(const order_view& got, int index, const char* where) {
    if (index >= labels_to_name(got)) return;
    if (!got.label(index).is_ending()) write_error(got.error(index - got.size()));
    out_ << "\nto accept it, " << where;
    if (got.label(index).is_ending()) return write_label(out_, got.label(index));
    out_ << " an uncaught label";
  }

  struct source_line {
    int start, number;
    text_view file;
  };

  constexpr source_line find_line(int line) const {
    source_line at{0, 1, {}};
    while (at.start < source_.length && line > 1) {
      if (source_.chars[at.start++] != '\n') continue;
      --line, ++at.number;
      if (at.start == source_.length || source_.chars[at.start] != file_mark) continue;
      at.file = {source_.chars + at.start + 1, 0};
      while (at.file.chars[at.file.length] != file_mark) ++at.file.length;
      at.start += at.file.length + 2, at.number = 1;
    }
    at.number += line - 1;
    return at;
  }

  constexpr void write_source_line(int start) {
    while (start < source_.length && source_.chars[start] == ' ') ++start;
    int end = start;
    while (end < source_.length && source_.chars[end] != '\n' && source_.chars[end] != '\r') ++end;
    if (end > start) write_clipped(out_ << '\n', {source_.chars + start, end - start}, 0, 160, ' ');
  }

  Range orders_;
  profile host_;
  bool lists_only_some_;
  text_view source_;
  text out_;
  int row_width_ = 110;
};

}  // namespace tickwise::engine
