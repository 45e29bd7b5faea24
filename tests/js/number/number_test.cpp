// The C++ library is the oracle at run time. The constants were printed by Node.
#include <tickwise/js/number/format.hpp>

#include <array>
#include <bit>
#include <boost/test/unit_test.hpp>
#include <charconv>
#include <cmath>
#include <random>
#include <string>

using namespace tickwise::javascript;
using tickwise::engine::text;
using tickwise::engine::text_view;

namespace {

constexpr bool round_trips(text_view digits) {
  text out;
  return append_number(out, parse_number(digits)), out.view() == digits;
}

constexpr bool writes(void (*append)(text&, double, int), double x, int count, text_view expected) {
  text out;
  return append(out, x, count), out.view() == expected;
}

static_assert(round_trips("0.30000000000000004") && round_trips("1.7976931348623157e+308") &&
              round_trips("5e-324"));
static_assert(round_trips("1e+21") && round_trips("0.000001") && round_trips("1e-7") &&
              round_trips("-Infinity"));
static_assert(writes(append_fixed, 1.005, 2, "1.00") && writes(append_fixed, 2.5, 0, "3"));
static_assert(writes(append_precision, 99.99, 3, "100") &&
              writes(append_exponential, 1234.5678, 0, "1.2345678e+3"));

constexpr double edges[] = {0,
                            -0.0,
                            1,
                            -1,
                            0.5,
                            3,
                            5e-324,
                            1.7976931348623157e308,
                            -1e308,
                            number::infinity,
                            -number::infinity,
                            number::nan};

struct results {
  double sum, product, quotient, rest, root, floor;
};

constexpr results compute(double a, double b) {
  return {number::add(a, b),       number::multiply(a, b), number::divide(a, b),
          number::remainder(a, b), number::square_root(a), number::floor(a)};
}

bool is_same(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : std::bit_cast<long long>(a) == std::bit_cast<long long>(b);
}

void check(const results& found, double a, double b) {
  BOOST_TEST((is_same(found.sum, a + b) && is_same(found.product, a * b) && is_same(found.quotient, a / b) &&
              is_same(found.rest, std::fmod(a, b)) && is_same(found.root, std::sqrt(a)) &&
              is_same(found.floor, std::floor(a))),
             a << " and " << b);
}

}  // namespace

BOOST_AUTO_TEST_CASE(arithmetic_at_the_edges_is_a_constant_expression) {
  constexpr std::size_t count = std::size(edges);
  constexpr auto table = [] {
    std::array<results, count * count> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = compute(edges[i / count], edges[i % count]);
    return all;
  }();
  for (std::size_t i = 0; i < table.size(); ++i) check(table[i], edges[i / count], edges[i % count]);
}

BOOST_AUTO_TEST_CASE(random_doubles_compute_print_and_parse_exactly) {
  std::mt19937_64 bits(1);
  for (int i = 0; i < 2000; ++i) {
    const double x = std::bit_cast<double>(bits()), y = std::bit_cast<double>(bits());
    check(compute(x, y), x, y);
    if (!std::isfinite(x)) continue;
    char buffer[32];
    const std::string expected(buffer,
                               std::to_chars(buffer, std::end(buffer), x, std::chars_format::scientific).ptr);
    text written;
    append_exponential(written, x, 0);
    const std::string found(written.chars.begin(), written.chars.end());
    BOOST_TEST(found.substr(0, found.find('e')) == expected.substr(0, expected.find('e')));
    BOOST_TEST(parse_number(found.c_str()) == x);
  }
}
