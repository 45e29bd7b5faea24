#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's Buffer, as far as it only carries UTF-8 text from a file or a socket to `toString`.

namespace tickwise::javascript::hosts {

constexpr value new_buffer(machine& m, value text) { return new_handle(m, "Buffer.prototype", "text", text); }

constexpr value buffer_of(machine& m, const arguments& args) { return new_buffer(m, args[0]); }

constexpr value byte_length(machine& m, const arguments& args) {
  if (args[0].is == kind::string) return integer(m.view(args[0]).length);
  return unknown_of(m, unknown_kind::number);
}

inline constexpr member buffer_helpers[] = {
    {"buffer_of", buffer_of},
    {"byte_length", byte_length},
    // Whether there is an encoding. UTF-8 is the only one.
    {"is_decoded", R"js(function (encoding) {
      if (encoding && !%is_among(encoding, 'utf8 utf-8 UTF8 UTF-8')) %refuse(`the encoding ${encoding}`);
      return !!encoding;
    })js"},
    {"text_of", R"js(function (chunk, encoding) {
      if (encoding) %is_decoded(encoding);
      if (%is_unknown(chunk) || typeof chunk === 'string') return %to_text(chunk);
      return chunk?.%text ?? %refuse('data that is neither a string nor a Buffer');
    })js"},
};

inline constexpr member buffer_class[] = {
    {"from", "function (data, encoding) { return %buffer_of(%text_of(data, encoding)); }"},
    {"concat", R"js(function (chunks, length) {
      if (length !== undefined) %refuse('the second argument of Buffer.concat');
      return %buffer_of(chunks.reduce((text, chunk) => text + %text_of(chunk), ''));
    })js"},
    {"byteLength", "function (data, encoding) { return %byte_length(%text_of(data, encoding)); }"},
    {"isBuffer", "function (value) { return value instanceof %builtin('Buffer'); }"}};

inline constexpr member buffer_members[] = {
    {"@@toStringTag", "'Uint8Array'"},
    {"toString", R"js(function (encoding, ...range) {
      if (range.length > 0) %refuse('a part of a Buffer');
      return %text_of(this, encoding);
    })js"},
    getter("length", "function () { return %byte_length(this.%text); }"),
    getter("byteLength", "function () { return %byte_length(this.%text); }")};

inline constexpr member buffer_inspectors[] = {{"Buffer.prototype", R"js(function (buffer) {
  const text = buffer.%text, size = buffer.length, shownBytes = 50;
  if (%is_unknown(text)) return `<Buffer ${%unknown_text()}>`;
  const start = [...text.slice(0, shownBytes + 1)].slice(0, shownBytes);
  const bytes = start.map((each) => (each < '\x80' ? each.charCodeAt(0).toString(16).padStart(2, '0')
    : encodeURIComponent(each).slice(1).split('%').join(' ').toLowerCase()));
  const more = size - shownBytes, rest = ` ... ${more} more byte${more > 1 ? 's' : ''}`;
  return `<Buffer ${bytes.join(' ').slice(0, 3 * shownBytes - 1)}${more > 0 ? rest : ''}>`;
})js"}};

inline constexpr member buffer_names[] = {object_member("Buffer")};

inline constexpr builtin buffer_builtins[] = {{"%", buffer_helpers},
                                              {"%inspectors", buffer_inspectors},
                                              {"globalThis", buffer_names},
                                              {"node:buffer", buffer_names},
                                              {"Buffer", buffer_class},
                                              {"Buffer", no_constructor},
                                              {"Buffer.prototype", buffer_members}};

}  // namespace tickwise::javascript::hosts
