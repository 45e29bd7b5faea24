#pragma once

#include <algorithm>
#include <boost/test/tools/assertion_result.hpp>
#include <initializer_list>
#include <string>
#include <tickwise/tickwise.hpp>
#include <vector>

/// The checks as functions, for programs that are known only at run time:
/// `BOOST_TEST(boost_test::expect(program, host, {"a", "b"}))`. A program is whatever `explore` takes.
namespace tickwise::boost_test {

/// A line, `hana::type_c<T>`, `uncaught<"Name">`, `exits_with<N>`, `never_exits` or `hangs`.
class expected_label {
 public:
  template <class Text>
    requires std::is_constructible_v<std::string, const Text&>
  expected_label(const Text& line) : text_(line) {}
  template <unsigned Capacity>
  expected_label(const engine::label<Capacity>& label)
      : text_(label.chars, label.view().text.size()),
        kind_(label.kind),
        type_(label.type),
        status_(label.status) {}
  template <class T>
  expected_label(boost::hana::basic_type<T> type) : expected_label(engine::label{type}) {}

  engine::label_view view() const {
    return {{text_.data(), static_cast<int>(text_.size())}, kind_, type_, status_};
  }

 private:
  std::string text_;
  engine::label_kind kind_ = engine::label_kind::line;
  const engine::type_tag* type_ = nullptr;
  int status_ = 0;
};

/// A braced list of labels, or a vector of lines.
class expected_order {
 public:
  expected_order(std::initializer_list<expected_label> labels) : labels_(labels) {}
  expected_order(const std::vector<std::string>& lines) : labels_(lines.begin(), lines.end()) {}

  engine::label_view label(int index) const { return labels_[static_cast<std::size_t>(index)].view(); }
  int label_count() const { return static_cast<int>(labels_.size()); }

 private:
  std::vector<expected_label> labels_;
};

template <class Program, class Host>
concept explorable = requires(const Program& code, Host on) { explore(code, on); };

}  // namespace tickwise::boost_test

namespace tickwise::engine {

struct expected_orders {
  const std::vector<boost_test::expected_order>& all;

  int size() const { return static_cast<int>(all.size()); }
  const boost_test::expected_order& operator[](int index) const {
    return all[static_cast<std::size_t>(index)];
  }
};

template <class Program>
explainer<> explainer_for(const Program& code, const explored& found, const profile& host) {
  if constexpr (requires { text_view{code.source}; }) {
    return {found.range(), host, code.source};
  } else {
    return {found.range(), host};
  }
}

inline boost::test_tools::assertion_result failed_assertion(const text& why) {
  std::string message{why.data(), why.size()};
  std::ranges::replace(message, label_space, ' ');
  boost::test_tools::assertion_result result{false};
  result.message() << '\n' << message << '\n';
  return result;
}

}  // namespace tickwise::engine

namespace tickwise::boost_test {

/// Exactly these orders, in any sequence.
template <is_host Host, explorable<Host> Program>
boost::test_tools::assertion_result expect_orders(const Program& code, Host on,
                                                  const std::vector<expected_order>& expected) {
  const explored found = explore(code, on);
  const engine::expected_orders wanted{expected};
  if (are_same_orders(wanted, found.range())) return true;
  return failed_assertion(engine::explainer_for(code, found, Host::profile).wrong_orders(wanted));
}

/// This order and no other.
template <is_host Host, explorable<Host> Program>
boost::test_tools::assertion_result expect(const Program& code, Host on, const expected_order& expected) {
  return expect_orders(code, on, std::vector(1, expected));
}

/// Every order has both, and each `a` precedes each `b`. The runs fail in just the ways that `failures` name.
template <is_host Host, explorable<Host> Program>
boost::test_tools::assertion_result expect_before(
    const Program& code, Host /*on*/, const expected_label& a, const expected_label& b,
    const std::convertible_to<expected_label> auto&... failures) {
  const expected_order named(std::initializer_list<expected_label>{failures...});
  const engine::sought property{engine::comes_before<expected_order>{a.view(), b.view(), &named}};
  engine::profile host = Host::profile;
  // A property sees only text, and cannot ask that a named failure does happen.
  const bool can_seek = sizeof...(failures) == 0 && a.view().type == nullptr && b.view().type == nullptr;
  // As in the compiler, a short list of the orders comes first, since it makes the better message.
  if (can_seek) host.limits.steps = std::min(host.limits.steps, engine::steps_per_evaluation);
  explored found = engine::explore_source(code, host);
  if (can_seek && !found.complete()) {
    host = Host::profile;
    host.sought = &property;
    found = engine::explore_source(code, host);
  }
  if (precedes(found.range(), a.view(), b.view(), named)) return true;
  return failed_assertion(engine::explainer_for(code, found, host).not_before(a.view(), b.view(), named));
}

/// No run fails, except as `allowed` name.
template <is_host Host, explorable<Host> Program>
boost::test_tools::assertion_result expect_no_failure(
    const Program& code, Host /*on*/, const std::convertible_to<expected_label> auto&... allowed) {
  using source = engine::explorable_source<Program>;
  const engine::no_failure<expected_order> question{std::initializer_list<expected_label>{allowed...}};
  const engine::seeking_profile host{Host::profile, question};
  const auto compiled = source::compile(code, host);
  const explored found = engine::explore_program<typename source::guest>(compiled, host);
  if (!found.complete()) return failed_assertion(engine::explainer_for(code, found, host).no_answer());
  const int index = first_counterexample(found.range(), question);
  if (index == engine::none) return true;
  const engine::text history =
      engine::history_of<typename source::guest>(compiled, host, found.range(), index, question.allowed);
  return failed_assertion(
      engine::explainer_for(code, found, host).failing_run(index, question.allowed, history));
}

}  // namespace tickwise::boost_test
