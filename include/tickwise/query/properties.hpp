#pragma once

#include <tickwise/loop/profile.hpp>
#include <tickwise/query/compare.hpp>
#include <tickwise/search/property.hpp>

// What can be asked of every run without listing the orders. A question has `heeds(line)` and `holds(order)`,
// and is put alike to the orders of an answer and, as `sought`, to each run of a search.

namespace tickwise::engine {

/// A finished run, read like an `order_view`.
struct outcome_labels {
  const outcome& result;
  const text_pool& texts;
  bool hangs = first_hang(result) != nullptr;

  constexpr int label_count() const { return result.lines.size + result.errors.size + 1; }
  constexpr label_view label(int index) const {
    if (index < result.lines.size) return {texts[result.lines[index]]};
    if (index == label_count() - 1) return ending_label(result.exit_code, result.never_exits);
    return {texts[result.errors[index - result.lines.size].name], label_kind::uncaught};
  }
};

/// A question as the search takes it: `profile::sought` points at one of these.
template <class Question>
class sought final : public run_property {
 public:
  constexpr explicit sought(const Question& what_is_asked) : question_(what_is_asked) {}

  constexpr bool heeds(text_view line) const override { return question_.heeds(line); }
  constexpr bool holds(const outcome& result, const text_pool& texts) const override {
    return question_.holds(outcome_labels{result, texts});
  }

 private:
  Question question_;
};

/// A host's profile, to be searched for one question. The property is on the heap because under UBSan GCC
/// will not say that the address of a variable template is not null.
template <class Question>
class seeking_profile {
 public:
  constexpr seeking_profile(const profile& host_rules, const Question& what_is_asked)
      : property_(new sought<Question>(what_is_asked)), rules_(host_rules) {
    rules_.sought = property_;
  }
  seeking_profile(const seeking_profile&) = delete;
  seeking_profile& operator=(const seeking_profile&) = delete;
  constexpr ~seeking_profile() { delete property_; }

  constexpr operator const profile&() const { return rules_; }

 private:
  sought<Question>* property_;
  profile rules_;
};

/// Stands for `Host`, searched for one question.
template <class Host, const auto& Question>
struct seeking {
  static constexpr auto with_question() { return seeking_profile{Host::profile, Question}; }
};

/// It lasts until the end of the full expression.
template <class Host>
constexpr decltype(auto) profile_of() {
  if constexpr (requires { Host::with_question(); }) {
    return Host::with_question();
  } else {
    return (Host::profile);
  }
}

/// The first order of which the question does not hold, or `none`.
constexpr int first_counterexample(const auto& orders, const auto& question) {
  for (int i = 0; i < orders.size(); ++i)
    if (!question.holds(orders[i])) return i;
  return none;
}

/// No run has an uncaught error, an unhandled rejection or a status other than 0, goes on for ever, or hangs,
/// unless `allowed` names that.
template <class Labels = label_list>
struct no_failure {
  Labels allowed{};

  static constexpr bool heeds(text_view /*line*/) { return false; }
  constexpr bool holds(const auto& order) const {
    return unnamed_failure(order, allowed) == none &&
           (!order.hangs || has_label(allowed, {{}, label_kind::hang}));
  }
};

template <class = void>
constexpr bool may_be_line(text_view line, const label_view& wanted) {
  return line == wanted.text || has_unknown_text(line);
}

/// Every run has both, and each `a` precedes each `b`. With `failures`, it fails in no other way than those.
template <class Labels = label_list>
struct comes_before {
  label_view a, b;
  const Labels* failures = nullptr;

  constexpr bool heeds(text_view line) const { return line == a.text || may_be_line(line, b); }
  constexpr bool holds(const auto& order) const {
    return locate(order, a, b).is_before() &&
           (failures == nullptr || unnamed_failure(order, *failures) == none);
  }
};

/// Every run is sure to have the label just so many times.
struct occurs {
  label_view counted;
  int times = 0;

  constexpr bool heeds(text_view line) const { return may_be_line(line, counted); }
  constexpr bool holds(const auto& order) const {
    int count = 0;
    for (int i = 0; i < order.label_count(); ++i) {
      const label_view each = order.label(i);
      if (each == counted) {
        ++count;
      } else if (each.kind == label_kind::line && counted.kind == each.kind && has_unknown_text(each.text)) {
        return false;  // it may be several lines
      }
    }
    return (counted.kind == label_kind::hang ? int{order.hangs} : count) == times;
  }
};

}  // namespace tickwise::engine
