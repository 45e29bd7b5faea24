#pragma once

#include <tickwise/js/builtins/inspect_layout.hpp>
#include <tickwise/js/builtins/reflection.hpp>

// Prints a value as Node's util.inspect does with its default options. Plain objects, arrays and promises are
// here; the rarer kinds are described by the library source in js/library/common/inspect.js.

namespace tickwise::javascript::library {

class inspector {
 public:
  static constexpr int usual_depth = 2;

  constexpr inspector(machine& running, int most_levels) : m(running), depth_(most_levels) {}

  /// Always a string, even when it fails.
  constexpr value show(value v, int level = 0) {
    if (!m.goes_on()) return m.string("");
    if (v.is != kind::object) return show_primitive(v);
    if (level > deepest_level || (m.objects[v.ref].flags & odd_elements) != 0) {
      m.refuse_unsupported(level > deepest_level ? "printing objects nested this deeply"
                                                 : "printing elements that have attributes");
      return m.string("");
    }
    if (m.objects[v.ref].prototype == trapped_prototype ||
        (m.objects[v.ref].prototype == none && get_slot(m, v, "is_namespace") == boolean(true))) {
      const value stand_in = helper("inspect_stand_in", v, boolean(level > depth_));
      if (stand_in.is == kind::string) return stand_in;
      const value shown = show(stand_in, level);
      return m.objects[v.ref].prototype == none ? shown : helper("mark_proxy", shown);
    }
    if (const value method = custom_method(v); m.is_callable(method)) {
      const value shown = helper("inspect_custom", v, method, integer(depth_ - level), integer(indent_));
      if (shown.is == kind::string) return shown;
      if (shown != v) return show(shown, level);
    }
    if (position(ancestors_, v) == none) return show_object(v, level);
    if (!follows(m, rules::inspect_numbers_cycles)) return m.string("[Circular]");
    if (position(cycle_targets_, v) == none) cycle_targets_.push(v.ref);
    return m.string(text{} << "[Circular *" << position(cycle_targets_, v) + 1 << ']');
  }

 private:
  static constexpr int deepest_level = 60, most_items = 100;
  static constexpr int compact_levels = 3;  // only this many innermost levels can share a line

  static constexpr int position(const vector<int>& ids, value v) {
    for (int i = 0; i < ids.size; ++i)
      if (ids.items[i] == v.ref) return i;
    return none;
  }

  template <class... Values>
  constexpr value helper(const char* name, Values... given) {
    const value result = invoke(m, intrinsic(m, name), {}, given...);
    return m.failing ? m.string("") : result;
  }

  constexpr value custom_method(value v) {
    if (follows(m, rules::first_inspect_style) && m.is_callable(get(m, v, "inspect")))
      m.refuse_unsupported("inspect methods on this Node");
    constexpr text_view custom = "nodejs.util.inspect.custom";
    m.charge(price::item * m.symbols.size);
    for (int id = 0; id < m.symbols.size; ++id)
      if (m.symbols[id] != none && m.strings[m.symbols[id]] == custom) return get(m, v, keys::of_symbol(id));
    return {};
  }

  constexpr value show_primitive(value v) {
    if (v.is == kind::unknown && ancestors_.size > 0)
      m.loop.assume(
          "an object that holds unknown values breaks into lines as if they were as wide as their marker");
    if (v.is >= kind::real && v == number_value(-0.0)) return m.string("-0");
    if (!is_textual(m, v)) return m.string(primitive_text(m, v) << (v.is == kind::bigint ? "n" : ""));
    return quoted(to_shown(m, v), indent_);
  }

  /// The bytes C2 and ED may start a control character and a surrogate.
  constexpr value quoted(value string, int indent) {
    const text_view chars = m.scan(string, price::word);
    bool is_simple = chars.length <= 10'000;
    for (const char c : chars)
      is_simple = is_simple && (c & 0xff) >= ' ' && c != '\'' && c != '\\' && c != '\x7f' && c != '\xc2' &&
                  c != '\xed';
    return is_simple ? m.string(text{} << '\'' << chars << '\'')
                     : helper("inspect_string", string, integer(indent));
  }

  constexpr value tag_of(value v) {
    if (has_usual_prototype(m, v) && !m.is_callable(v) && m.find_property(v.ref, keys::to_string_tag) == none)
      return {};
    const value tag = get(m, v, keys::to_string_tag);
    const bool is_listed = (own_property(m, v.ref, keys::to_string_tag).attributes & enumerable) != 0;
    return tag.is != kind::string || unit_count(m, tag) == 0 || (is_listed && is_modern_) ? value{} : tag;
  }

  constexpr value title_of(value v) {
    const value name = constructor_name(m, v), tag = tag_of(v);
    return name.is == kind::string && (tag.is != kind::string || tag == name)
               ? name
               : helper("inspect_title", v, name, tag);
  }

  constexpr outline outline_of(value v, value title) {
    outline shape;
    const object_kind is = m.objects[v.ref].is;
    if (is == object_kind::array) {
      if (m.view(title) != "Array")
        shape.open << m.view(helper("inspect_sized", title, integer(m.length_of(v)), boolean(is_modern_)))
                   << ' ';
      shape.open << '[';
      shape.close = ']';
      shape.is_never_empty = m.length_of(v) > 0;
      return shape;
    }
    const value origin = is == object_kind::ordinary || is == object_kind::cursor ? origin_of(m, v) : value{};
    if (is == object_kind::promise || is == object_kind::arguments ||
        (is == object_kind::ordinary && origin.is != kind::string)) {
      if (m.view(title) != "Object") shape.open << m.view(title) << ' ';
      shape.open << (is == object_kind::arguments ? "[Arguments] {" : "{");
      shape.is_never_empty = is == object_kind::promise;
      return shape;
    }
    return rare_outline(v, title, origin);
  }

  constexpr outline rare_outline(value v, value title, value origin) {
    outline shape;
    const value parts = helper("inspect_outline", v, title, origin, integer(indent_));
    if (m.failing) return shape;
    shape.items = own_value(m, parts, m.key_of("items"));
    shape.labels = own_value(m, parts, m.key_of("labels"));
    if (shape.items.is == kind::object)
      shape.is_never_empty = m.length_of(shape.items) > 0 || m.view(origin) == "MapIterator.prototype" ||
                             m.view(origin) == "SetIterator.prototype";
    if (const value base = own_value(m, parts, m.key_of("base")); base.is == kind::string)
      shape.base << m.view(base);
    const value open = own_value(m, parts, m.key_of("open"));
    shape.open << (open.is == kind::string ? m.view(open) : "{");
    return shape;
  }

  constexpr value show_object(value v, int level) {
    const value title = title_of(v);
    const bool is_error = m.is(v, object_kind::error);
    const bool hides_frames = is_error && m.find_property(v.ref, m.key_of("stack")) == none;
    outline shape;
    if (hides_frames) {
      ++line_breaks_;
      const value first_line = helper("inspect_error", v, title, integer(indent_));
      if (!is_modern_) return first_line;
      shape.base << m.view(first_line), shape.open << '{';
    } else {
      shape = outline_of(v, title);
    }
    const bool is_array = m.is(v, object_kind::array);
    const bool is_typed = (m.objects[v.ref].flags & is_typed_array) != 0;
    if (is_typed) shape.close = ']';
    const bool lists_indices = !is_array && !is_typed && !wraps_a_string(m.objects[v.ref]);
    vector<key> names;
    if (!m.failing && shape.labels != boolean(false)) names = enumerable_keys(m, v, lists_indices);
    if (is_error && is_modern_) names = without_first_line(names);
    if (hides_frames && follows(m, rules::errors_have_causes))
      add_hidden_key(names, v, "cause"), add_hidden_key(names, v, "errors");
    if (names.size == 0 && !shape.is_never_empty)
      return m.string(shape.base.chars.size > 0 ? shape.base : shape.open << shape.close);
    if (level > depth_) return abbreviated(v, title);

    const int breaks_before = line_breaks_;
    value entries = m.new_array();
    ancestors_.push(v.ref);
    latest_level_ = level;
    indent_ += 2;
    if (is_array) add_elements(entries, v, level + 1);
    if (m.is(v, object_kind::promise)) add_settlement(entries, v, level + 1);
    if (shape.items.is == kind::object) add_items(entries, shape, level + 1);
    for (const key name : names) m.append(entries, show_property(v, name, level + 1));
    --ancestors_.size;
    indent_ -= 2;
    if (const int target = position(cycle_targets_, v); target != none)
      shape.base = text{} << "<ref *" << target + 1 << (shape.base.chars.size > 0 ? "> " : ">")
                          << shape.base.view();
    if (m.failing) return title;
    if (!is_modern_) return lay_out_hanging(m, shape, entries, indent_);

    const int count = m.length_of(entries);
    if ((is_array || is_typed) && count > 6)
      entries = helper("inspect_columns", entries, v, integer(indent_));
    if (m.failing) return title;
    const bool may_be_one_line = latest_level_ - level < compact_levels && m.length_of(entries) == count &&
                                 line_breaks_ == breaks_before && !hides_frames;
    return lay_out(m, shape, entries, indent_, may_be_one_line);
  }

  /// An error's stack shows its name and its message already.
  static constexpr vector<key> without_first_line(const vector<key>& names) {
    vector<key> kept;
    for (const key name : names)
      if (name != keys::name && name != keys::message) kept.push(name);
    return kept;
  }

  constexpr void add_hidden_key(vector<key>& names, value error, text_view name) {
    if (const descriptor own = own_property(m, error.ref, m.key_of(name));
        own.held.is != kind::empty && (own.attributes & enumerable) == 0)
      names.push(m.key_of(name));
  }

  constexpr value abbreviated(value v, value title) {
    const value name = constructor_name(m, v);
    if (name.is != kind::string) return !is_modern_ ? m.string("[Object]") : title;
    return m.string(text{} << '[' << m.view(!is_modern_ ? name : title) << ']');
  }

  constexpr void add_remainder(value entries, int count) {
    if (count > 0)
      m.append(entries, m.string(text{} << "... " << count << (count > 1 ? " more items" : " more item")));
  }

  constexpr void add_elements(value entries, value array, int level) {
    int i = 0;
    while (i < m.length_of(array) && m.length_of(entries) < most_items) {
      const int first = i;
      while (i < m.length_of(array) && m.element(array, i).is == kind::empty) ++i;
      const int holes = i - first;
      if (holes == 0)
        m.append(entries, show(m.element(array, i++), level));
      else
        m.append(entries, m.string(text{} << '<' << holes << (holes > 1 ? " empty items>" : " empty item>")));
    }
    add_remainder(entries, m.length_of(array) - i);
  }

  constexpr void add_settlement(value entries, value promise, int level) {
    m.promises.peek(m.loop, m.objects[promise.ref].a);
    const auto record = m.promises.records[m.objects[promise.ref].a];
    if (record.state == engine::promise_state::pending) return m.append(entries, m.string("<pending>"));
    const value result = show(record.result, level);
    m.append(entries, record.state == engine::promise_state::fulfilled
                          ? result
                          : concatenate(m, m.string("<rejected> "), result));
  }

  constexpr void add_items(value entries, const outline& shape, int level) {
    const int count = m.length_of(shape.items);
    const int shown =
        count > most_items && (shape.close == ']' || follows(m, rules::inspect_cuts_collections)) ? most_items
                                                                                                  : count;
    for (int i = 0; i < shown; ++i) {
      text entry;
      if (shape.labels.is == kind::object) entry << m.view(show(m.element(shape.labels, i), level)) << " => ";
      m.append(entries, m.string(entry << m.view(show(m.element(shape.items, i), level))));
    }
    add_remainder(entries, count - shown);
  }

  constexpr value label_of(key name) {
    const text spelled = key_text(m, name);
    if (is_symbol_key(name) && !follows(m, rules::inspect_bare_symbol_keys))
      return m.string(text{} << '[' << spelled.view() << ']');
    if (spelled.view() == "__proto__" && follows(m, rules::inspect_escapes_controls))
      return m.string("['__proto__']");
    bool is_word = spelled.chars.size > 0 && spelled.chars[0] > '9';
    for (const char c : spelled.chars) is_word = is_word && (c == '_' || number::digit_value(c) < 36);
    return is_word || is_symbol_key(name) ? m.string(spelled) : quoted(m.string(spelled), none);
  }

  constexpr value show_property(value owner, key name, int level) {
    const auto [held, attributes] = own_property(m, owner.ref, name);
    const bool is_hidden = (attributes & enumerable) == 0;
    text entry;
    entry << (is_hidden ? "[" : "") << m.view(label_of(name)) << (is_hidden ? "]" : "");
    if (held.is == kind::accessor) {
      const bool reads = m.is_callable(m.cells[held.ref]), writes = m.is_callable(m.cells[held.ref + 1]);
      if (reads) return m.string(entry << (writes ? ": [Getter/Setter]" : ": [Getter]"));
      return m.string(entry << (writes ? ": [Setter]" : ": undefined"));
    }
    const int hang = !is_modern_ && !m.is(owner, object_kind::array) ? 1 : 0;
    indent_ += hang;
    const value shown = show(held.is == kind::empty ? value{} : held, level);
    entry << ':' << separator(hang != 0 && unit_count(m, shown) > hanging_width, indent_).view()
          << m.view(shown);
    indent_ -= hang;
    return m.string(entry);
  }

  machine& m;
  int depth_;
  bool is_modern_ = follows(m, rules::second_inspect_style);
  int indent_ = 0;
  int latest_level_ = 0;  // of the object that was opened last
  int line_breaks_ = 0;   // an error's stack is left out, but still breaks the lines around it
  vector<int> ancestors_, cycle_targets_;
};

/// Text that is handed to the program is unknown text if any of it varies.
template <native_function Write>
constexpr value for_program(machine& m, const arguments& args) {
  const value written = Write(m, args);
  const text_view chars = m.scan(written, price::word), marker = unknown_marker;
  for (int i = 0; i + marker.length <= chars.length; ++i)
    if (chars.chars[i] == marker.chars[0] && text_view{chars.chars + i, marker.length} == marker)
      return unknown_text(m, written);
  return written;
}

/// `%inspect(value, depth = 2)`, where a depth of null has no limit.
constexpr value inspect(machine& m, const arguments& args) {
  constexpr int unlimited = 1000;
  double depth = inspector::usual_depth;
  if (args[1].is != kind::undefined) depth = args[1] == null ? unlimited : to_integer(m, args[1]);
  if (depth > unlimited) depth = unlimited;
  return inspector{m, depth < 0 ? -1 : static_cast<int>(depth)}.show(args[0]);
}

}  // namespace tickwise::javascript::library
