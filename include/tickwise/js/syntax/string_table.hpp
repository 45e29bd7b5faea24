#pragma once

#include <tickwise/js/syntax/code_points.hpp>
#include <tickwise/js/syntax/keys.hpp>
#include <tickwise/support/hash.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::javascript {

using engine::hash_code;
using engine::none;
using engine::text;
using engine::text_view;
using engine::vector;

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
  /// The array index that the digits spell, if they spell one.
  static constexpr key index_or(text_view digits, key otherwise) {
    key index = 0;
    if (digits.length > 10 || (digits.length > 1 && digits.chars[0] == '0')) return otherwise;
    for (const char digit : digits) {
      if (digit < '0' || digit > '9') return otherwise;
      index = index * 10 + static_cast<key>(digit - '0');
    }
    return index < symbol_keys - 1 ? index : otherwise;
  }

  /// Strings are told apart by their hashes alone.
  constexpr int find(key code) const {
    int id = buckets_.size == 0 ? none : buckets_.items[(code >> 32) % static_cast<key>(buckets_.size)] - 1;
    while (id != none && entries.items[id].hash != code) id = entries.items[id].older - 1;
    return id;
  }

  constexpr int add(const char* at, int bytes, key code) {
    if (chars.size + bytes >= chars.capacity)
      chars.reserve(chars.size * (chars.size > 1 << 20 ? 2 : 4) + bytes + 1024);
    if (entries.size == entries.capacity) grow();
    const key as_key = bytes != 0 && *at >= '0' && *at <= '9' ? index_or({at, bytes}, code) : code;
    int units = bytes, &bucket = buckets_.items[(code >> 32) % static_cast<key>(buckets_.size)];
    // A continuation byte is no unit, and the first of four bytes is two.
    for (char *to = chars.items + chars.size, *end = to + bytes; to != end; *to++ = *at++)
      if ((*at & 0x80) != 0) units += (*at & 0x40) == 0 ? -1 : (*at & 0x30) == 0x30 ? 1 : 0;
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

}  // namespace tickwise::javascript
