#pragma once

#include <tickwise/js/machine/native.hpp>

// JSON.stringify. Unknown values make the result unknown text, in which the known parts still show.

namespace tickwise::javascript::library {

/// The JSON of a primitive, or undefined for those that have none.
constexpr value json_primitive(machine& m, const arguments& args) {
  const value v = args[0];
  if (v.is == kind::undefined || v.is == kind::symbol) return {};
  if (v.is >= kind::real && !number::is_finite(number_of(v))) return m.string("null");
  if (!is_textual(m, v)) return to_text(m, v);
  const bool escapes_surrogates = !is_node_before(m, 12);
  const text_view source = m.view(to_shown(m, v));
  text out;
  out << '"';
  for (const char* at = source.chars; at != source.end();) {
    const int code = next_code_point(at);
    if (code == '"' || code == '\\') {
      out << '\\' << static_cast<char>(code);
    } else if (code >= '\b' && code <= '\r' && code != '\v') {
      out << '\\' << "btnvfr"[code - '\b'];
    } else if (code < ' ' || (escapes_surrogates && is_surrogate(code))) {
      out << "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) out << "0123456789abcdef"[code >> shift & 15];
    } else {
      append_code_point(out, code);
    }
  }
  const value quoted = m.string(out << '"');
  m.charge(28LL * out.chars.size);
  return v.is == kind::unknown ? unknown_text(m, quoted) : quoted;
}

inline constexpr member json_members[] = {
    {"stringify", R"js(function (value, replacer, space) {
  const state = { replacer: null, names: null, gap: '', open: [] };
  if (replacer || space) %json_options(state, replacer, space);
  return %json_of({ '': value }, '', state, '\n');
})js"},
    {"parse", R"js(function (text, reviver) {
  if (%is_unknown(text) && !reviver) {
    %assume('unknown text that is parsed is valid JSON');
    return %unknown_data();
  }
  const reader = { text: %to_string(text), at: 0, depth: 0 }, value = %json_value(reader);
  if (%json_peek(reader)) %json_fault(reader, 'Unexpected non-whitespace character after');
  return typeof reviver === 'function' ? %json_revive({ '': value }, '', reviver) : value;
})js"},
    {"@@toStringTag", "'JSON'"},
};

inline constexpr member json_writing_helpers[] = {
    {"json_primitive", json_primitive},
    {"json_options", R"js(function (state, replacer, space) {
  if (typeof replacer === 'function') state.replacer = replacer;
  if (%is_array(replacer))
    state.names = [...new Set(replacer.filter((name) =>
      typeof name === 'string' || typeof name === 'number').map(String))];
  if (%class_of(space) === 'wrapper') space = %unwrap(space);
  state.gap = typeof space === 'number' ? %repeat(' ', %clamp(space, 10))
    : typeof space === 'string' ? %slice(space, 0, 10) : '';
})js"},
    // SerializeJSONProperty.
    {"json_of", R"js(function (holder, key, state, margin) {
  let value = holder[key];
  if (%is_object(value) && typeof value.toJSON === 'function') value = value.toJSON(`${key}`);
  if (state.replacer) value = %call(state.replacer, holder, `${key}`, value);
  if (%class_of(value) === 'wrapper') value = %unwrap(value);
  if (!%is_object(value)) return %json_primitive(value);
  if (typeof value !== 'function') return %json_container(value, key, state, margin);
})js"},
    {"json_container", R"js(function (value, key, state, margin) {
  const { open, gap } = state, parts = [], inner = margin + gap;
  for (let i = 0; i < open.length; i += 2) if (open[i] === value) %json_cycle(open, i, key);
  %push(%push(open, value), key);
  const names = %is_array(value) ? null : state.names ?? %data_keys(value);
  for (let i = 0, count = (names ?? value).length; i < count; i++) {
    const part = %json_of(value, names ? names[i] : i, state, inner);
    if (typeof part !== 'undefined')
      %push(parts, names ? %json_primitive(names[i]) + (gap ? ': ' : ':') + part : part);
    else if (!names) %push(parts, 'null');
  }
  open.length -= 2;
  const body = gap && parts.length ? inner + %join(parts, ',' + inner) + margin : %join(parts, ',');
  return names ? `{${body}}` : `[${body}]`;
})js"},
    {"json_cycle", R"js(function (open, first, key) {
  let message = 'Converting circular structure to JSON';
  const maker = (object) => `object with constructor '${%constructor_name(object) ?? 'Object'}'`;
  const step = (name) => (typeof name === 'number' ? `index ${name}` : name ? `property '${name}'`
    : '<anonymous>');
  const line = (i) => `\n    |     ${step(open[i + 1])} -> ${maker(open[i])}`;
  if (!%node || %node >= 12) {
    const count = (open.length - first) / 2;
    message += `\n    --> starting at ${maker(open[first])}${count > 1 ? line(first + 2) : ''}`;
    if (count > 3) message += '\n    |     ...';
    message += `${count > 2 ? line(open.length - 2) : ''}\n    --- ${step(key)} closes the circle`;
  }
  throw %engine_error('TypeError', message);
})js"}};

}  // namespace tickwise::javascript::library
