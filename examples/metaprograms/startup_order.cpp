// A start-up order of types, proved on every real host.

// [startup]
#include <boost/hana/for_each.hpp>
#include <tickwise/tickwise.hpp>

using namespace tickwise;
namespace hana = boost::hana;

struct config;
struct logger;
struct database;
struct server;

using startup = script<set_timeout<100, emit_type<server>>,
                       async_function<emit_type<config>, await<>, emit_type<database>>, emit_type<logger>>;

constexpr auto starts_safely = []<is_host Host>(Host) {
  static_assert(expect_before<startup, Host, hana::type_c<config>, hana::type_c<database>>);
  static_assert(expect_before<startup, Host, hana::type_c<database>, hana::type_c<server>>);
};
static_assert((hana::for_each(all_hosts, starts_safely), true));

static_assert(output<startup, node<24>> == hana::tuple_t<config, logger, database, server>);
// [/startup]

int main() {}
