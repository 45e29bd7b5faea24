#pragma once

#include <tickwise/js/builtins/inspect.hpp>

// Node's console formats as util.format does. A browser's is in js/library/browser/console_text.js.

namespace tickwise::javascript::library {

/// Prints each line of a text, with U+FFFD for a lone surrogate as in any UTF-8 stream.
constexpr void write_lines(machine& m, value string) {
  if (m.failing) return;
  if (m.console_indent == 0 && string.ref < first_long_string &&
      m.strings.entries.items[string.ref].printed != none)
    return print(m, string);
  const text_view whole = m.scan(string, price::word);
  int plain = 0;  // bytes before a line feed, or the lead byte of a possible surrogate
  while (plain < whole.length && whole.chars[plain] != '\n' && whole.chars[plain] != '\xed') ++plain;
  if (plain == whole.length && m.console_indent == 0) return print(m, string);
  text rest, line;
  rest << whole << '\n';
  line.chars.resize(m.console_indent, ' ');
  for (const char* at = rest.chars.begin(); at != rest.chars.end() && m.goes_on();) {
    if (const int code = next_code_point(at); code != '\n') {
      append_code_point(line, is_surrogate(code) ? 0xfffd : code);
    } else {
      print(m, m.string(line));
      line.chars.size = m.console_indent;
    }
  }
}

/// How an argument prints when no format specifier takes it.
constexpr value argument_text(machine& m, value v, bool follows_string) {
  if (v.is == kind::object && m.loop.is_browser())
    return to_shown(m, invoke(m, intrinsic(m, "console_text"), {}, v));
  const bool is_modern = follows(m, rules::second_inspect_style);
  if (v.is == kind::string && (follows_string || is_modern)) return v;
  const bool is_stringified = m.loop.is_browser() || v.is == kind::unknown ||
                              (follows_string && !is_modern && (v.is != kind::object || m.is_callable(v)));
  if (!is_stringified) return inspector{m, inspector::usual_depth}.show(v);
  return v.is == kind::symbol ? m.string(primitive_text(m, v)) : to_shown(m, v);
}

constexpr bool has_percent_sign(machine& m, value string) {
  const text_view chars = m.scan(string, price::word);
  int i = 0;
  while (i < chars.length && chars.chars[i] != '%') ++i;
  return i < chars.length;
}

/// util.format. Always a string, even when it fails.
constexpr value format(machine& m, const arguments& args) {
  const value head = args[0].is == kind::unknown ? to_shown(m, args[0]) : args[0];
  const bool starts_with_string = head.is == kind::string;
  if (args.count == 1 && (starts_with_string || head.is == kind::integer)) return to_shown(m, head);
  text out;
  int next = 0;
  if (starts_with_string && !m.loop.is_browser() && has_percent_sign(m, head)) {
    const value rest = m.new_array();
    for (int i = 1; i < args.count; ++i) m.append(rest, args[i]);
    const value filled = invoke(m, intrinsic(m, "fill_format"), {}, head, rest);
    if (m.failing) return head;
    out << m.view(filled);
    next = args.count - m.length_of(rest);
  }
  for (; next < args.count && m.goes_on(4LL * out.chars.size); ++next) {
    const value v = args[next];
    if (next > 0) out << ' ';
    if (v.is == kind::integer)
      out << v.ref;
    else
      out << m.view(argument_text(m, v, starts_with_string));
  }
  return m.goes_on(4LL * out.chars.size) ? m.string(out) : m.string("");
}

constexpr value console_log(machine& m, const arguments& args) {
  write_lines(m, args.count == 1 && args[0].is == kind::string ? args[0] : format(m, args));
  return {};
}

/// As `console_log`, to standard error. That matters only to a write whose callback has yet to run.
constexpr value console_error(machine& m, const arguments& args) {
  if (m.loop.ticks.empty()) return console_log(m, args);
  const value line = format(m, args);
  return invoke(m, intrinsic(m, "write_error_lines"), {}, line);
}

constexpr value write_lines_helper(machine& m, const arguments& args) {
  write_lines(m, to_shown(m, args[0]));
  return {};
}

constexpr value console_group(machine& m, const arguments& args) {
  if (args.count > 0) console_log(m, args);
  if (!m.failing && !m.loop.is_browser()) m.console_indent += 2;
  return {};
}

constexpr value console_group_end(machine& m, const arguments& /*args*/) {
  if (m.console_indent > 0) m.console_indent -= 2;
  return {};
}

}  // namespace tickwise::javascript::library
