#include <tickwise/report/print.hpp>
#include <tickwise/tickwise.hpp>
#include <tickwise/version.hpp>

using namespace tickwise;

using greeting = script<set_timeout<0, console_log<"world">>, console_log<"hello">>;

int main() {
  std::printf("tickwise %d.%d.%d\n", version_major, version_minor, version_patch);
  print_orders<greeting, browser>();
}
