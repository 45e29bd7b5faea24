// Hana makes a scenario, and takes its answers apart.

// [generated]
#include <boost/hana/all_of.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/front.hpp>
#include <boost/hana/reverse.hpp>
#include <boost/hana/transform.hpp>
#include <tickwise/tickwise.hpp>

using namespace tickwise;
namespace hana = boost::hana;

constexpr auto after_its_size = []<class Type>(Type) {
  using T = typename Type::type;
  return set_timeout<100 * sizeof(T), emit_type<T>>{};
};
using sleep_sort =
    decltype(make_script(hana::transform(hana::tuple_t<int, char, double, short>, after_its_size)));

constexpr auto sorted = output<sleep_sort, node<24>>;
static_assert(sorted == hana::tuple_t<char, short, int, double>);
static_assert(hana::reverse(sorted) == hana::tuple_t<double, int, short, char>);
static_assert(hana::filter(sorted, hana::trait<std::is_integral>) == hana::tuple_t<char, short, int>);
// [/generated]

// [orders]
using race = script<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>>;
constexpr auto both = orders<race, node<24>>;

static_assert(both.size() == 2 && both[1].stall_ms == 1 && both[1][0] == "timeout");

constexpr auto as_tuples = hana::transform(both, [](auto each) { return each.output(); });
static_assert(hana::front(as_tuples) == lines<"immediate", "timeout">{});
static_assert(hana::all_of(both, [](order_view each) { return each.size() == 2; }));
// [/orders]

int main() {}
