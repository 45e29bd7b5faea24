#pragma once

// How properties are named.

namespace tickwise::javascript {

/// A property's key. An array index is itself, a symbol or an internal slot is its id above one of the bases
/// below, and any other string has a key from the string table with the top bit set. That is its hash, unless
/// another string has that hash too.
using key = unsigned long long;

inline constexpr key symbol_keys = 1ULL << 32;
inline constexpr key private_keys = 2ULL << 32;
inline constexpr key slot_keys = 3ULL << 32;
inline constexpr key string_keys = 1ULL << 63;

/// The hash of a string of up to this many bytes is no other string's, so its bytes need no comparing.
inline constexpr int longest_exact = 7;
inline constexpr key inexact_keys = 3ULL << 62;
/// Above this is the id of a string whose hash was taken.
inline constexpr key displaced_keys = 5ULL << 61;

constexpr key hash_text(const char* at, const char* end) {
  const int length = static_cast<int>(end - at);
  key code = 0;
  if (length <= longest_exact) {
    for (int i = 0; i < length; ++i) code = code * 257 + static_cast<unsigned char>(at[i]) + 1;
    return code | string_keys;
  }
  for (int i = 0; i < length; ++i)
    code = (code ^ code >> 29) * 0xff51afd7ed558ccdULL + static_cast<unsigned char>(at[i]) + 1;
  return code | inexact_keys;
}

/// The well-known symbols have negative ids. Built-in tables spell them "@@iterator".
inline constexpr const char* well_known_symbols[] = {
    "@@iterator",           "@@asyncIterator", "@@hasInstance", "@@toPrimitive", "@@toStringTag", "@@species",
    "@@isConcatSpreadable", "@@match",         "@@matchAll",    "@@replace",     "@@search",      "@@split",
    "@@unscopables",        "@@dispose",       "@@asyncDispose"};

/// The keys that the machine itself asks for all the time, hashed once.
namespace keys {

template <int Size>
constexpr key of(const char (&name)[Size]) {
  return hash_text(name, name + Size - 1);
}

inline constexpr key then = of("then"), length = of("length"), prototype = of("prototype"), name = of("name"),
                     constructor = of("constructor"), value = of("value"), done = of("done"),
                     next = of("next"), message = of("message"), call = of("()"), arguments = of("arguments"),
                     proto = of("__proto__"), undefined = of("undefined"), index = of("index"),
                     input = of("input"), groups = of("groups"), eval = of("eval"), return_ = of("return");

constexpr key of_symbol(int id) { return symbol_keys | static_cast<unsigned>(id); }

inline constexpr key iterator = of_symbol(-1), async_iterator = of_symbol(-2), has_instance = of_symbol(-3),
                     to_primitive = of_symbol(-4), to_string_tag = of_symbol(-5), species = of_symbol(-6),
                     unscopables = of_symbol(-13);

/// What a script cannot declare with `let`: the parameters of CommonJS's wrapper, and a window's fixed
/// properties.
inline constexpr key of_wrapper[] = {of("module"), of("exports"), of("require"), of("__filename"),
                                     of("__dirname")};
inline constexpr key of_window[] = {of("window"), of("document"), of("location"), of("top"), undefined};

constexpr bool is_among(key sought, const key (&all)[5]) {
  return sought == all[0] || sought == all[1] || sought == all[2] || sought == all[3] || sought == all[4];
}

/// Those that may be asked about before any string has spelled them, and any others that are not exact.
inline constexpr struct spelled_key {
  const char* spelling;
  key hash = hash_text(spelling, spelling + __builtin_strlen(spelling));
} named[] = {{"then"},       {"length"},    {"prototype"}, {"name"},      {"constructor"},
             {"value"},      {"done"},      {"next"},      {"message"},   {"index"},
             {"input"},      {"groups"},    {"arguments"}, {"__proto__"}, {"undefined"},
             {"__filename"}, {"__dirname"}, {"document"},  {"location"}};

/// A bit for each of those, so that most strings are seen at a glance to be none of them.
inline constexpr key named_bits = [] {
  key bits = 0;
  for (const spelled_key& each : named) bits |= each.hash >= inexact_keys ? 1ULL << each.hash % 64 : 0;
  return bits;
}();

}  // namespace keys

}  // namespace tickwise::javascript
