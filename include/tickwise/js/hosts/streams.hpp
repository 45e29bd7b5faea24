#pragma once

#include <tickwise/js/hosts/declare.hpp>

// The flowing mode of Node's readable streams (lib/internal/streams/readable.js), which files, sockets and
// HTTP messages share, and the read stream of a file.

namespace tickwise::javascript::hosts {

inline constexpr member stream_helpers[] = {
    // One of the host's emitters, which refuses a listener for an event that the model would not emit.
    {"host_emitter", R"js(function (prototype, ...unmodelled) {
      return {__proto__: %builtin(prototype), %on_listener: function (type) {
        if (unmodelled.includes(type)) %refuse(`the '${type}' event of ${%cut(prototype, '.')[0]}`);
        if (type === 'data' && this.%input && this.%input.isFlowing !== false) this.resume();
      }};
    })js"},
    // `source` may have `pull()`, called when the stream wants more, and `end(announce)`, around its 'end'.
    {"readable", R"js(function (prototype, source, ...unmodelled) {
      const stream = %host_emitter(prototype, 'readable', 'pause', 'resume', ...unmodelled);
      stream.%input = {chunks: [], isFlowing: null, source};
      return stream;
    })js"},
    {"end_soon", R"js(function (stream) {
      const input = stream.%input;
      if (!input.isOver || input.chunks.length > 0 || input.isEnding) return;
      input.isEnding = true;
      %tick(() => {
        const announce = () => stream.emit('end');
        if (!stream.%is_destroyed) input.source.end ? input.source.end(announce) : announce();
      });
    })js"},
    // The tick for 'end' is queued before the last chunk is emitted.
    {"flow", R"js(function (stream) {
      const input = stream.%input;
      while (input.isFlowing && input.chunks.length > 0 && !stream.%is_destroyed) {
        const text = input.chunks.shift();
        %end_soon(stream);
        stream.emit('data', input.isDecoded ? text : %buffer_of(text));
      }
      if (input.isFlowing) %end_soon(stream);
      input.source.pull?.();
    })js"},
    // Adds a chunk of text, or ends the stream if there is none.
    {"push_chunk", R"js(function (stream, ...chunk) {
      const input = stream.%input;
      chunk.length > 0 ? input.chunks.push(chunk[0]) : (input.isOver = true);
      if (!input.isResuming) %flow(stream);
    })js"},
    {"chunks_of", R"js(function (file, size) {
      if (%is_unknown(file.text)) return %assume(`${%shown(file.path)} fits in one chunk, and is not empty`), [file.text];
      const chunks = [], {text} = file;
      if (%byte_length(text) <= size) return text ? [text] : [];
      if (%byte_length(text) !== text.length) %refuse('a read stream that may split a character');
      for (let at = 0; at < text.length; at += size) chunks.push(text.slice(at, at + size));
      return chunks;
    })js"},
    // One request opens the file, one reads each chunk, one finds the end and one closes it.
    {"create_read_stream", R"js(function (path, given) {
      const options = typeof given === 'string' ? {encoding: given} : given;
      const {encoding, highWaterMark = 65536} = %options(options, 'fs.createReadStream', 'encoding', 'highWaterMark');
      if (!(highWaterMark >= 1)) %refuse('a highWaterMark below 1');
      const opening = %reading(%find_file(path), 'file', 'open', (file) => %chunks_of(file, highWaterMark));
      let unread, isBusy = true;
      const close = () => %await_request('file', () => stream.emit('close'));
      const pull = () => {
        const {isFlowing, isOver, chunks} = stream.%input;
        const isFull = chunks.length > 0 && unread.length > 0;
        if (isBusy || isOver || isFull || stream.%is_destroyed || (isFlowing === null && %node >= 15)) return;
        isBusy = true;
        %await_request('file', () => {
          isBusy = false;
          stream.%is_destroyed ? close() : %push_chunk(stream, ...unread.splice(0, 1));
        });
      };
      const end = (announce) => (announce(), stream.destroy());
      const stream = %readable('ReadStream.prototype', {pull, end}).setEncoding(encoding);
      stream.%close = () => isBusy || close();
      %await_request('file', () => {
        try {
          unread = opening.finish();
        } catch (error) {
          stream.%is_destroyed = true;
          if (%node >= 15) %tick(() => (stream.emit('error', error), stream.emit('close')));
          else stream.emit('error', error);
          return;
        }
        stream.emit('open', %unknown_number());
        stream.emit('ready');
        isBusy = false;
        stream.%is_destroyed ? close() : pull();
      });
      return stream;
    })js"}};

inline constexpr member readable_members[] = {
    {"resume", R"js(function () {
      const input = this.%input;
      if (!input.isFlowing && !input.isResuming) {
        input.isResuming = true;
        %tick(() => ((input.isResuming = false), %flow(this)));
      }
      return (input.isFlowing = true), this;
    })js"},
    {"pause", R"js(function () { return (this.%input.isFlowing = false), this; })js"},
    {"isPaused", R"js(function () { return this.%input.isFlowing === false; })js"},
    {"setEncoding",
     R"js(function (encoding) { return (this.%input.isDecoded = %is_decoded(encoding)), this; })js"}};

inline constexpr member read_stream_members[] = {
    {"destroy", R"js(function (error) {
      if (error) %refuse('destroying a read stream with an error');
      if (!this.%is_destroyed) (this.%is_destroyed = true), this.%close();
      return this;
    })js"},
    {"close", R"js(function (done) {
      if (done) %refuse('the callback of ReadStream.close');
      this.destroy();
    })js"},
    getter("destroyed", R"js(function () { return !!this.%is_destroyed; })js")};

inline constexpr builtin stream_builtins[] = {
    {"Readable.prototype", readable_members, "EventEmitter.prototype"},
    {"ReadStream.prototype", read_stream_members, "Readable.prototype"},
    {"%", stream_helpers}};

}  // namespace tickwise::javascript::hosts
