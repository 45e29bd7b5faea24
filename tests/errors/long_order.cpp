// says: (197 lines) [line 197] [line 198] [line 199]
// says: first difference, at line 200: expected [the last line] but got [line 199]

#include "common.hpp"

constexpr auto many = [](task_list& main) {
  for (int i = 0; i < 200; ++i) main.console_log("line", i);
};

template <int... Index>
constexpr auto check(std::integer_sequence<int, Index...> /*indices*/) {
  return expect<tasks<many>, browser, boost::hana::at_c<Index>(output<tasks<many>, browser>)...,
                "the last line">;
}
static_assert(check(std::make_integer_sequence<int, 199>{}));
