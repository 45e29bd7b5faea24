#pragma once

#include <tickwise/host/rules/library.hpp>
#include <tickwise/js/syntax/bytecode.hpp>

// The built-ins are the files of js/library/, which tools/embed turns into plain text. A compiler has nothing
// to evaluate when it includes that, and a run decodes only the members that the program reaches.

namespace tickwise::javascript {

class machine;
struct arguments;

using native_function = value (*)(machine&, const arguments&);
namespace rules = engine::rules;

enum class member_kind : short {
  plain,     // a native function, or the value of any expression
  constant,  // the same, read-only
  getter,    // the same, as a getter
  accessor,  // an expression of the form `{get() {}, set(value) {}}`
  computed,  // what the native returns when it is first read
  object,    // the built-in object at the path in `source`
  names,     // no member: `source` lists those of one `define`, each followed by a space
};

enum member_flag : int {
  enumerable_member = 1,
  on_every_node = 2,
  in_every_browser = 4,
  if_unobserved = 8,      // its condition is that nobody knows whether the host follows the rule
  locked_somewhere = 16,  // some host does not let it be assigned, or deleted
};

struct member {
  /// "@@iterator" is a well-known symbol, "()" is what calling the object does, and "^" is its prototype.
  const char* name;
  text_view source;
  native_function native;
  int length;
  member_kind form;
  int flags;
};

/// Tells most names apart at a glance, without a loop over their characters.
constexpr int sketch_of(const char* name, int length) {
  return length == 0 ? 0 : name[0] * 31 + name[length / 2] * 7 + name[length - 1] * 3 + length * 11;
}

/// One file of js/library/. Numbers in its text are in base 64, from the character '0' on, lowest digit
/// first.
///
/// The text starts with a hash table of three-digit offsets. A record at such an offset has the digits of
/// `record_field`, then the member's name, its owner's path and its source, each ended by a null.
struct library_file {
  enum record_field : int {
    form_field = 0,
    flags_field = 1,
    length_field = 2,
    condition_field = 3,  // from 1, or 0 for none
    native_field = 4,     // two digits, likewise
    size_field = 6,       // three digits: the source's bytes
    name_field = 9,
  };

  int id;
  int slot_count;
  bool is_of_hosts;  // and not of the language
  const native_function* natives;
  const engine::library_rule* const* conditions;
  const char* text;
};

/// What a program gets for a name on a built-in object, given what the real host has.
enum class verdict : int { absent, usable, refused };

/// All that the machine needs from the layers above it. js/realm.hpp puts it together.
struct realm {
  const library_file* const* files;  // a hash table by id, with nulls
  int file_slots;
  /// A hash table of members, in entries of five digits: one more digit of the hash, and the id of a file to
  /// look in. A vacant one is dots.
  const char* index;
  unsigned index_size;
  verdict (*judge)(const engine::profile&, text_view owner, text_view name, bool is_implemented);
  compilation (*compile)(bytecode&, text_view source, source_kind, const engine::search_limits&);
  /// Calls what is on the stack below `count` arguments, and runs it to its end.
  value (*interpret)(machine&, int count, value new_target);
  /// A global function that a tool adds for the programs that it instruments.
  member added_global{};
};

/// Goes through the records of one name on one object. The first that the host has counts.
class member_search {
 public:
  int file = 0;
  const char* record = nullptr;

  constexpr member_search(const realm& library, text_view owner, text_view name)
      : library_(library),
        owner_(owner),
        name_(name),
        hash_(2654435761U * static_cast<unsigned>(sketch_of(owner.chars, owner.length) * 8191 +
                                                  sketch_of(name.chars, name.length))),
        entry_(hash_ % library.index_size) {}

  /// Moves to the next record, if there is one.
  constexpr bool next() {
    while (slot_ != none || enter_next_file()) {
      const library_file& in = *library_.files[file];
      const char* const at = in.text + 3 * slot_;
      const int offset = at[0] - '0' + (at[1] - '0') * 64 + (at[2] - '0') * 4096;
      slot_ = offset == 0 ? none : (slot_ + 1) % in.slot_count, record = in.text + offset;
      if (offset != 0 && is_sought()) return true;
    }
    return false;
  }

  constexpr bool next_on(const engine::profile& host) {
    while (next())
      if (const int condition = record[library_file::condition_field] - '0';
          condition == 0 || is_met(*library_.files[file]->conditions[condition - 1], host))
        return true;
    return false;
  }

  /// Where the record's source starts.
  constexpr const char* source() const {
    return record + library_file::name_field + name_.length + owner_.length + 2;
  }
  constexpr int source_size() const {
    const char* const at = record + library_file::size_field;
    return at[0] - '0' + (at[1] - '0') * 64 + (at[2] - '0') * 4096;
  }

  static constexpr bool is_spelled(const char* terminated, text_view name) {
    int i = 0;
    while (i < name.length && terminated[i] == name.chars[i] && terminated[i] != '\0') ++i;
    return i == name.length && terminated[i] == '\0';
  }

 private:
  constexpr bool is_met(const engine::library_rule& rule, const engine::profile& host) {
    return ((record[library_file::flags_field] - '0') & if_unobserved) != 0 ? rule.is_unobserved_on(host)
                                                                            : rule.holds_on(host);
  }

  constexpr bool is_sought() {
    const char* const name = record + library_file::name_field;
    if (!is_spelled(name, name_)) return false;
    return is_spelled(name + name_.length + 1, owner_);
  }

  constexpr bool enter_next_file() {
    const char digit = static_cast<char>('0' + hash_ / library_.index_size % 64);
    const char* at = nullptr;
    do {
      at = library_.index + 5 * entry_;
      entry_ = (entry_ + 1) % library_.index_size;
      if (*at == '.') return false;
    } while (*at != digit);
    const int id = at[1] - '0' + (at[2] - '0') * 64 + (at[3] - '0') * 4096 + (at[4] - '0') * 262144;
    int found = id % library_.file_slots;
    while (library_.files[found]->id != id) found = (found + 1) % library_.file_slots;
    file = found;
    slot_ = static_cast<int>(hash_ % static_cast<unsigned>(library_.files[found]->slot_count));
    return true;
  }

  const realm& library_;
  text_view owner_, name_;
  unsigned hash_;
  unsigned entry_;  // of the index
  int slot_ = none;
};

}  // namespace tickwise::javascript
