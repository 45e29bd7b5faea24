// Takes any bytes for a program. The sanitizers judge the run; the only other fault is to blame the library.
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <tickwise/js.hpp>

#include "limits.hpp"

using namespace tickwise;

namespace {

constexpr engine::profile hosts[] = {node<24>::profile, node<10>::profile, browser::profile,
                                     node<14>::profile};

using fuzzing::limits;

void run(engine::text_view source, bool is_module, engine::profile host) {
  host.limits = limits;
  javascript::program code = javascript::compile_program(source, is_module, limits);
  code.collects_after = 0;
  const engine::answer found = engine::find_orders<javascript::guest>(code, host);
  if (found.complete()) return;
  const engine::text_view message = code.texts[found.refusal.message];
  const std::string_view said{message.data(), message.size()};
  if (said.starts_with("the source of the built-in") || said.starts_with("there is no intrinsic"))
    std::abort();
}

}  // namespace

/// The input's length picks the host and the kind of program, so that a seed is plain JavaScript.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const engine::text_view source{size == 0 ? "" : reinterpret_cast<const char*>(bytes),
                                 static_cast<int>(size)};
  run(source, size / std::size(hosts) % 4 == 3, hosts[size % std::size(hosts)]);
  return 0;
}
