#pragma once

#include <tickwise/support/hash.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::javascript {

using engine::hash_code;
using engine::none;
using engine::text;
using engine::text_view;
using engine::vector;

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

/// Every string of a program and of its runs, stored once, so that equal strings have equal ids. The encoding
/// is UTF-8 in which a lone surrogate takes three bytes (WTF-8).
class string_table {
 public:
  struct entry {
    key as_key;
    key hash;
    int start, bytes;
    int units;     // its length in UTF-16, which equals `bytes` for ASCII alone
    int printed;   // its id among the printed lines, once it has been printed
    int word;      // what the lexer makes of it, once it has met it
    int declared;  // the newest variable of this name, while a source is being compiled
    int builtin;   // the built-in object at this path, once it has been asked for
    int older;     // in its bucket, plus one
  };

  vector<entry> entries;
  vector<char> chars;

  /// `piece` must not point into this table: see `slice`.
  constexpr int intern(text_view piece) {
    const key code = hash_text(piece.chars, piece.chars + piece.length);
    const int known = find(code);
    return known != none ? known : add(piece.chars, piece.length, code);
  }

  /// Some bytes of a string, as a string.
  constexpr int slice(int id, int first, int count) {
    if (chars.size + count >= chars.capacity) chars.reserve(2 * chars.size + count + 512);
    return intern({chars.items + entries.items[id].start + first, count});
  }

  /// The view lasts until the next new string.
  constexpr text_view operator[](int id) const {
    return {chars.items + entries.items[id].start, entries.items[id].bytes};
  }

  /// The string that an index or a string key stands for.
  constexpr int spelling(key name) {
    if (name < symbol_keys) return intern(text{} << static_cast<long long>(name));
    int id = find(name);
    for (int i = 0; id == none; ++i)
      if (keys::named[i].hash == name) id = intern(keys::named[i].spelling);
    return id;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(entries, chars, buckets_);
  }

 private:
  static constexpr key index_or(text_view digits, key otherwise) {
    key index = 0;
    if (digits.length > 10 || (digits.length > 1 && digits.chars[0] == '0')) return otherwise;
    for (const char digit : digits) {
      if (digit < '0' || digit > '9') return otherwise;
      index = index * 10 + static_cast<key>(digit - '0');
    }
    return index < symbol_keys - 1 ? index : otherwise;
  }

  constexpr int find(key code) const {
    int id = buckets_.size == 0 ? none : buckets_.items[(code >> 32) % static_cast<key>(buckets_.size)] - 1;
    while (id != none && entries.items[id].hash != code) id = entries.items[id].older - 1;
    return id;
  }

  constexpr int add(const char* at, int bytes, key code) {
    if (chars.size + bytes >= chars.capacity)
      chars.reserve(4 * chars.size / (chars.size > 1 << 20 ? 2 : 1) + bytes + 1024);
    if (entries.size == entries.capacity) grow();
    const key as_key = bytes != 0 && *at >= '0' && *at <= '9' ? index_or({at, bytes}, code) : code;
    int units = bytes, &bucket = buckets_.items[(code >> 32) % static_cast<key>(buckets_.size)];
    for (char *to = chars.items + chars.size, *end = to + bytes; to != end;) {
      if (((*to++ = *at++) & 0x80) != 0) units += (at[-1] & 0x40) == 0 ? -1 : (at[-1] & 0x30) == 0x30 ? 1 : 0;
    }
    entries.items[entries.size] = {as_key, code, chars.size, bytes, units, none, none, none, none, bucket};
    chars.size += bytes;
    bucket = ++entries.size;
    return entries.size - 1;
  }

  constexpr void grow() {
    entries.reserve(entries.size == 0 ? 64 : entries.size * (entries.size < 1 << 16 ? 4 : 2));
    buckets_.size = 0;
    buckets_.resize(entries.capacity / 2, 0);
    for (int id = 0; id < entries.size; ++id) {
      int& bucket = buckets_.items[(entries.items[id].hash >> 32) % static_cast<key>(buckets_.size)];
      entries.items[id].older = bucket;
      bucket = id + 1;
    }
  }

  vector<int> buckets_;
};

/// The code point that starts at `at`, which moves past it.
constexpr int next_code_point(const char*& at) {
  const int lead = static_cast<unsigned char>(*at++);
  if (lead < 0x80) return lead;
  int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  int code = lead & 0x3f >> more;
  while (more-- > 0) code = code << 6 | (*at++ & 0x3f);
  return code;
}

/// Appends a code point or a UTF-16 unit. A low surrogate joins the high one before it.
constexpr void append_code_point(text& out, int code) {
  if (code < 0x80) return static_cast<void>(out.chars.push(static_cast<char>(code)));
  if (code >= 0xdc00 && code < 0xe000 && out.chars.size >= 3) {
    const char* last = out.chars.items + out.chars.size - 3;
    if (last[0] == '\xed' && (last[1] & 0xf0) == 0xa0) {
      code = 0x10000 + ((next_code_point(last) - 0xd800) << 10) + (code - 0xdc00);
      out.chars.size -= 3;
    }
  }
  int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out.chars.push(static_cast<char>(0xff80 >> more | code >> 6 * more));
  while (more-- > 0) out.chars.push(static_cast<char>(0x80 | (code >> 6 * more & 0x3f)));
}

}  // namespace tickwise::javascript
