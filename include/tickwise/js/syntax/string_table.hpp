#pragma once

#include <tickwise/js/syntax/code_points.hpp>
#include <tickwise/js/syntax/keys.hpp>
#include <tickwise/support/hash.hpp>
#include <tickwise/support/meter.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::javascript {

namespace price = engine::price;
using engine::hash_code;
using engine::none;
using engine::text;
using engine::text_view;
using engine::vector;

/// A text's length in UTF-16: a continuation byte is no unit, and the first of four bytes is two.
constexpr int count_units(text_view piece) {
  int units = 0;
  for (int i = 0; i < piece.length; ++i)
    units += ((piece.chars[i] & 0xc0) != 0x80 ? 1 : 0) + ((piece.chars[i] & 0xf0) == 0xf0 ? 1 : 0);
  return units;
}

/// The names and literals of a program, and the keys and short strings of its runs, stored once, so that
/// equal strings have equal ids. The encoding is UTF-8 in which a lone surrogate takes three bytes (WTF-8).
///
/// A string that only one heap has met is that heap's to collect. Any other stays.
class string_table {
 public:
  static constexpr int everyone = 0, nobody = -1;

  struct entry {
    key as_key;
    key hash;
    int start, bytes;
    int units;     // its length in UTF-16, which equals `bytes` for ASCII alone
    int printed;   // its id among the printed lines, once it has been printed
    int word;      // what the lexer makes of it, once it has met it
    int declared;  // the newest variable of this name, while a source is being compiled
    int builtin;   // the built-in object at this path, once it has been asked for
    int older;     // in its bucket or among the vacant entries, plus one
    long long owner;
  };

  vector<entry> entries;
  text_view lent_chars;  // the first ones, if a constant has them: see kept_code.hpp
  vector<char> chars;    // the rest

  constexpr int new_owner() { return ++owners_; }

  /// `piece` must not point into this table: see `slice`.
  constexpr int intern(text_view piece, int owner = everyone) {
    const key code = hash_text(piece.chars, piece.chars + piece.length);
    const int id = find(code);
    if (id == none) return add(piece.chars, piece.length, code, owner, false);
    if (piece.length > longest_exact && (*this)[id] != piece) return intern_displaced(piece, code, owner);
    if (entries.items[id].owner != owner) entries.items[id].owner = everyone;
    return id;
  }

  /// Some bytes of a string, as a string.
  constexpr int slice(int id, int first, int count, int owner = everyone) {
    if (chars.size + count >= chars.capacity) chars.reserve(2 * chars.size + count + 512);
    return intern({(*this)[id].chars + first, count}, owner);
  }

  /// The view lasts until the next new string.
  constexpr text_view operator[](int id) const {
    const int start = entries.items[id].start - lent_chars.length;
    return {start < 0 ? lent_chars.chars + entries.items[id].start : chars.items + start,
            entries.items[id].bytes};
  }

  /// The string that has a key from `string_keys` up, or none.
  constexpr int holder_of(key name) const {
    if (name >= displaced_keys && name < inexact_keys) return static_cast<int>(name - displaced_keys);
    int id = find(name);
    while (id != none && entries.items[id].as_key != name) id = entries.items[id].older - 1;
    return id;
  }

  /// The string that an index or a string key stands for. It is empty for a key that has been collected.
  constexpr int spelling(key name, int owner = everyone) {
    if (name < symbol_keys) return intern(text{} << static_cast<long long>(name), owner);
    const int id = holder_of(name);
    if (id == none) return intern(named_spelling(name));
    if (entries.items[id].owner != owner) entries.items[id].owner = everyone;
    return id;
  }

  /// Frees the strings of one owner whose marks are 0.
  constexpr void keep_marked(int owner, const vector<char>& marks) {
    vector<char> kept;
    kept.reserve(chars.capacity);
    vacant_ = vacant_count_ = 0;
    for (int id = entries.size; id-- > 0;) {
      entry& each = entries.items[id];
      if (each.owner == nobody || (each.owner == owner && marks.items[id] == 0)) {
        each.owner = nobody, each.older = vacant_, vacant_ = id + 1, ++vacant_count_;
      } else {
        kept.append((*this)[id].chars, each.bytes);
        each.start = kept.size - each.bytes;
      }
    }
    lent_chars = {}, chars = static_cast<vector<char>&&>(kept);
    fill_buckets();
  }

  constexpr void forget_buckets() { buckets_.size = 0; }

  /// For when `entries` has been filled or changed directly.
  constexpr void fill_buckets() {
    shift_ = __builtin_clzll(static_cast<key>(entries.capacity | 8)) + 2;  // it may be empty
    buckets_.size = 0;
    buckets_.resize(1 << (64 - shift_), 0);
    for (int id = 0; id < entries.size; ++id) {
      if (entries.items[id].owner == nobody) continue;
      int& bucket = buckets_.items[entries.items[id].hash * scatter >> shift_];
      entries.items[id].older = bucket, bucket = id + 1;
    }
  }

  constexpr long long bytes() const {
    return lent_chars.length + chars.size + 60LL * (entries.size - vacant_count_);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(entries, chars, buckets_, shift_, owners_, vacant_, vacant_count_);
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

  static constexpr const char* named_spelling(key code) {
    for (const keys::spelled_key& each : keys::named)
      if (each.hash == code) return each.spelling;
    return "";
  }

  /// Whether its hash is a key that the machine knows as a constant, and it is another string.
  static constexpr bool poses_as_named(text_view piece, key code) {
    const char* const named = named_spelling(code);
    return *named != '\0' && piece != named;
  }

  /// The first in its bucket with this hash.
  constexpr int find(key code) const {
    int id = buckets_.size == 0 ? none : buckets_.items[code * scatter >> shift_] - 1;
    while (id != none && entries.items[id].hash != code) id = entries.items[id].older - 1;
    return id;
  }

  constexpr int intern_displaced(text_view piece, key code, int owner) {
    int id = find(code);
    while (id != none && (*this)[id] != piece) id = entries.items[id].older - 1;
    if (id == none) return add(piece.chars, piece.length, code, owner, piece != named_spelling(code));
    if (entries.items[id].owner != owner) entries.items[id].owner = everyone;
    return id;
  }

  constexpr int add(const char* at, int bytes, key code, int owner, bool is_displaced) {
    if (chars.size + bytes >= chars.capacity)
      chars.reserve(chars.size * (chars.size > 1 << 20 ? 2 : 4) + bytes + 1024);
    // A thawed table has more room than buckets.
    if (vacant_ == 0 && (entries.size == entries.capacity || entries.size >= 4 * buckets_.size)) grow();
    const int id = vacant_ == 0 ? entries.size++ : vacant_ - 1;
    if (vacant_ != 0) vacant_ = entries.items[id].older, --vacant_count_;
    const key own = is_displaced || (code >= inexact_keys && (keys::named_bits >> code % 64 & 1) != 0 &&
                                     poses_as_named({at, bytes}, code))
                        ? displaced_keys + static_cast<key>(id)
                        : code,
              as_key = bytes != 0 && *at >= '0' && *at <= '9' ? index_or({at, bytes}, own) : own;
    int units = bytes, &bucket = buckets_.items[code * scatter >> shift_];
    char* const to = chars.items + chars.size;
    for (int i = 0; i < bytes; to[i] = at[i], ++i)
      if ((at[i] & 0x80) != 0) units += count_units({at + i, 1}) - 1;
    entries.items[id] = {as_key, code, lent_chars.length + chars.size, bytes, units, none, none, none, none,
                         bucket, owner};
    chars.size += bytes, bucket = id + 1;
    return id;
  }

  constexpr void grow() {
    if (entries.size == entries.capacity)
      entries.reserve(entries.size == 0 ? 64 : entries.size * (entries.size < 1 << 16 ? 4 : 2));
    fill_buckets();
  }

  static constexpr key scatter = 0x9e3779b97f4a7c15ULL;

  vector<int> buckets_;
  int shift_ = 0;  // leaves as many bits of a hash as tell the buckets apart
  int owners_ = 0;
  int vacant_ = 0, vacant_count_ = 0;
};

}  // namespace tickwise::javascript
