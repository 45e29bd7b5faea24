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

inline constexpr member reflect_members[] = {
    {"apply",
     R"js(function (f, self, list) {
  return %call(typeof f === 'function' ? f : %wrong_receiver(), self, ...%items_of(%reflected(list)));
})js"},
    {"construct",
     "function (f, list, target = f) { return %construct(f, target, %items_of(%reflected(list))); }"},
    {"has", "function (object, key) { return key in %reflected(object); }"},
    {"ownKeys", "function (object) { return %listed_keys(%reflected(object)); }"},
    {"get", reflect_get, 2},
    {"set", reflect_set, 3},
    {"deleteProperty", R"js(function (object, key) {
  return (%attributes(%reflected(object), key = %to_key(key)) & 4) !== 0 && delete object[key];
})js"},
    {"getPrototypeOf", "function (object) { return %prototype_of(%reflected(object)); }"},
    {"getOwnPropertyDescriptor",
     "function (object, key) { return Object.getOwnPropertyDescriptor(%reflected(object), key); }"},
    {"isExtensible", "function (object) { return Object.isExtensible(%reflected(object)); }"},
    {"@@toStringTag", "'Reflect'"}};

inline constexpr member reflect_helpers[] = {
    {"reflected", "function (value) { return %is_object(%known(value)) ? value : %wrong_receiver(); }"}};

}  // namespace tickwise::javascript::library
