#pragma once

#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/regexp/matcher.hpp>

namespace tickwise::javascript::library {

/// The index of the pattern with a source and flags, or none after a refusal. All runs share it.
constexpr int pattern_of(machine& m, value source, value flags) {
  const int source_id = m.interned(source), flags_id = m.interned(flags);
  const hash_code name = static_cast<hash_code>(source_id) << 32 | static_cast<hash_code>(flags_id);
  if (const int known = m.shared.code.patterns.by_source.find(name); known != none) return known;
  m.strings.entries[source_id].owner = m.strings.entries[flags_id].owner = string_table::everyone;
  const text spelled = text{} << m.view(source), letters = text{} << m.view(flags);
  if (!m.goes_on(200LL * spelled.chars.size)) return none;
  regexp::parser reader(m.strings, m.shared.code.patterns, m.steps, spelled);
  const int made = reader.run(letters);
  if (reader.found == regexp::finding::faulty)
    throw_error(m, "SyntaxError", "Invalid regular expression", false);
  if (made == none) m.refuse_unsupported(text{} << "the regular expression /" << spelled << '/' << letters);
  return m.failing ? none : m.shared.code.patterns.by_source[name] = made;
}

/// `%check_pattern(source, flags)`.
constexpr value check_pattern(machine& m, const arguments& args) {
  return integer(pattern_of(m, args[0], args[1]));
}

/// `%find_match(source, flags, text, from, stays)` gives what `exec` does, whatever the flags g and y say.
constexpr value find_match(machine& m, const arguments& args) {
  const int id = pattern_of(m, args[0], args[1]), from = args[3].ref;
  const value subject = args[2];
  if (id == none || from > unit_count(m, subject)) return null;
  const regexp::pattern wanted = m.shared.code.patterns.patterns[id];
  if ((wanted.flags & regexp::has_non_boundary) != 0 && (wanted.flags & regexp::unicode) != 0 &&
      !is_ascii(m, subject))
    return m.refuse_unsupported("\\B with the flag u beyond ASCII, which V8 matches inside surrogate pairs");
  const text_view whole = m.view(subject);
  const int start = offset_of(m, subject, from);
  regexp::matcher found(m, wanted, whole);
  const bool has_matched = found.search(start, args[4].ref != 0);
  m.count_items(((has_matched ? found.registers[1] : whole.length) - start) / bytes_per_item);
  if (!has_matched) return null;
  const int index = is_ascii(m, subject)
                        ? found.registers[0]
                        : from + units_between(whole.chars + start, whole.chars + found.registers[0]);
  const value match = m.new_array(),
              named = wanted.has_names != 0 ? m.new_object(object_kind::ordinary, none) : value{};
  for (int i = 0; i < wanted.groups; ++i) {
    const regexp::group each = m.shared.code.patterns.groups[wanted.first_group + i];
    const int* const bounds = found.registers.items + each.first_register;
    const value part = bounds[0] == none ? value{} : part_of(m, subject, bounds[0], bounds[1]);
    m.append(match, part);
    if (each.name != none) m.add_property(named.ref, m.strings.entries[each.name].as_key, part);
  }
  m.add_property(match.ref, keys::index, integer(index));
  m.add_property(match.ref, keys::input, subject);
  m.add_property(match.ref, keys::groups, named);
  return match;
}

}  // namespace tickwise::javascript::library
