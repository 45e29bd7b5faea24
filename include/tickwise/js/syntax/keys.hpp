#pragma once

// How properties are named.

namespace tickwise::javascript {

/// A property's key. An array index is itself, a symbol or an internal slot is its id above one of the bases
/// below, and any other string is its hash with the top bit set.
using key = unsigned long long;

inline constexpr key symbol_keys = 1ULL << 32;
inline constexpr key private_keys = 2ULL << 32;
inline constexpr key slot_keys = 3ULL << 32;
inline constexpr key string_keys = 1ULL << 63;

constexpr key hash_text(const char* at, const char* end) {
  key code = 0x9e3779b97f4a7c15ULL;
  while (at != end) code = (code ^ code >> 29 ^ static_cast<unsigned char>(*at++)) * 0xff51afd7ed558ccdULL;
  return code | string_keys;
}

/// The well-known symbols have negative ids. Built-in tables spell them "@@iterator".
inline constexpr const char* well_known_symbols[] = {
    "@@iterator",    "@@asyncIterator", "@@hasInstance",       "@@toPrimitive",
    "@@toStringTag", "@@species",       "@@isConcatSpreadable"};

/// The keys that the machine itself asks for all the time, hashed once.
namespace keys {

template <int Size>
constexpr key of(const char (&name)[Size]) {
  return hash_text(name, name + Size - 1);
}

inline constexpr key then = of("then"), length = of("length"), prototype = of("prototype"), name = of("name"),
                     constructor = of("constructor"), value = of("value"), done = of("done"),
                     next = of("next"), message = of("message"), call = of("()"), arguments = of("arguments"),
                     proto = of("__proto__"), undefined = of("undefined");

constexpr key of_symbol(int id) { return symbol_keys | static_cast<unsigned>(id); }

inline constexpr key iterator = of_symbol(-1), async_iterator = of_symbol(-2), has_instance = of_symbol(-3),
                     to_primitive = of_symbol(-4), to_string_tag = of_symbol(-5), species = of_symbol(-6);

/// What a script cannot declare with `let`: the parameters of CommonJS's wrapper, and a window's fixed
/// properties.
inline constexpr key of_wrapper[] = {of("module"), of("exports"), of("require"), of("__filename"),
                                     of("__dirname")};
inline constexpr key of_window[] = {of("window"), of("document"), of("location"), of("top"), undefined};

constexpr bool is_among(key sought, const key (&all)[5]) {
  return sought == all[0] || sought == all[1] || sought == all[2] || sought == all[3] || sought == all[4];
}

/// Those that may be asked about before any string has spelled them.
inline constexpr struct spelled_key {
  key hash;
  const char* spelling;
} named[] = {{then, "then"},
             {length, "length"},
             {prototype, "prototype"},
             {name, "name"},
             {constructor, "constructor"},
             {value, "value"},
             {done, "done"},
             {next, "next"},
             {message, "message"}};

}  // namespace keys

}  // namespace tickwise::javascript
