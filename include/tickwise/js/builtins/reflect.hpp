#pragma once

#include <tickwise/js/machine/native.hpp>

namespace tickwise::javascript::library {

constexpr value reflect_get(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return invoke(m, intrinsic(m, "reflected"), {}, args[0]);
  const key name = to_key(m, args[1]);
  return m.failing ? value{} : get(m, args[0], name, args.count > 2 ? args[2] : args[0]);
}

constexpr value reflect_set(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return invoke(m, intrinsic(m, "reflected"), {}, args[0]);
  const key name = to_key(m, args[1]);
  return boolean(!m.failing && set(m, args[0], name, args[2], args.count > 3 ? args[3] : args[0], false));
}

}  // namespace tickwise::javascript::library
