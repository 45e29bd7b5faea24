#pragma once

#include <tickwise/js/syntax/string_table.hpp>
#include <tickwise/support/pool.hpp>

namespace tickwise::javascript {

/// A string of up to this many bytes is always interned, so it equals no string of another id.
inline constexpr int longest_interned = 64;
/// The ids from here up are in `long_strings`, and those below in the string table.
inline constexpr int first_long_string = 1 << 30;

/// The long strings that a run makes. Each is a stretch of a buffer, which its slices share. A string that
/// ends where its buffer does grows in place, and so does one that starts there.
class long_strings {
 public:
  struct stretch {
    int buffer, first, bytes, units;
  };
  struct buffer {
    vector<char> chars;
    int first = 0;  // before it is room
    int room = 0;   // that there was at first

    template <class Archive>
    constexpr void archive(Archive& field) {
      field(chars, first, room);
    }
  };

  engine::pool<stretch> stretches;
  engine::pool<buffer> buffers;
  long long bytes = 0;

  constexpr const stretch& at(int id) const { return stretches.items[id - first_long_string]; }

  /// The view lasts until garbage is collected.
  constexpr text_view operator[](int id) const {
    const stretch& it = stretches.items[id - first_long_string];
    return {buffers.items[it.buffer].chars.items + it.first, it.bytes};
  }

  constexpr int add(const stretch& made) {
    bytes += sizeof made;
    return first_long_string + stretches.add(made);
  }

  /// A copy of two pieces in a new buffer, with room before and after it.
  constexpr int add(text_view left, text_view right, int units, int before = 0, int after = 0) {
    const int id = buffers.add({}), size = left.length + right.length;
    buffer& made = buffers.items[id];
    made.chars.reserve(before + size + after);
    made.chars.resize(made.first = made.room = before);
    made.chars.append(left.chars, left.length);
    made.chars.append(right.chars, right.length);
    bytes += bytes_of(made);
    return add({id, before, size, units});
  }

  /// The string followed by `more`, or none if that takes a copy.
  constexpr int append(int id, text_view more, int units) {
    const stretch it = at(id);
    vector<char>& chars = buffers.items[it.buffer].chars;
    if (it.first + it.bytes != chars.size || chars.size + more.length > chars.capacity) return none;
    chars.append(more.chars, more.length);
    bytes += more.length;
    return add({it.buffer, it.first, it.bytes + more.length, units});
  }

  /// `more` followed by the string, or none if that takes a copy.
  constexpr int prepend(int id, text_view more, int units) {
    const stretch it = at(id);
    buffer& holder = buffers.items[it.buffer];
    if (it.first != holder.first || holder.first < more.length) return none;
    holder.first -= more.length;
    for (int i = 0; i < more.length; ++i) holder.chars.items[holder.first + i] = more.chars[i];
    return add({it.buffer, holder.first, it.bytes + more.length, units});
  }

  constexpr bool has_grown_at_front(int id) const {
    return buffers.items[at(id).buffer].first != buffers.items[at(id).buffer].room;
  }

  static constexpr long long bytes_of(const buffer& holder) { return 48LL + holder.chars.size; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(stretches, buffers, bytes);
  }
};

/// Where every `spacing`th UTF-16 unit of a long text is, as far as anyone has asked. Only a cache.
struct unit_offsets {
  static constexpr int spacing = 16;

  engine::index_map by_string;
  vector<vector<int>> lists;
  long long bytes = 0;
};

}  // namespace tickwise::javascript
