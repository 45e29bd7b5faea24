#pragma once

#include <tickwise/api/io.hpp>
#include <tickwise/js/hosts/buffer.hpp>

// Node's `fs`. The program's own file holds its source, nothing exists under /nonexistent, a file that the
// program wrote holds that, and any other is assumed to exist, with unknown contents.
//
// An operation takes a path and gives `{kind, file, outcome, finish}`: which request it is, the arguments of
// its callback and, for a change, what makes it. The callback, promise and Sync forms are made from that.

namespace tickwise::javascript::hosts {

constexpr value own_source(machine& m, const arguments& /*args*/) { return m.string(m.shared.source); }

/// `fs.readFile(__filename, callback)` is how tutorials reach the poll phase, so it skips the library.
constexpr value read_file(machine& m, const arguments& args) {
  const value path = args[0], done = args[args.count == 2 ? 1 : 2];
  const bool is_decoded = args.count == 3 && args[1].is == kind::string && m.view(args[1]) == "utf8";
  if (path.is != kind::string || m.view(path) != m.shared.file_name || !m.is_callable(done) ||
      (args.count != 2 && !is_decoded))
    return invoke(m, intrinsic(m, "read_any_file"), {}, path, args[1], args[2]);
  const value source = m.string(m.shared.source), contents = is_decoded ? source : new_buffer(m, source);
  const value given = m.new_array();
  m.append(given, {});
  m.append(given, null);
  m.append(given, contents);
  m.charge(120);
  engine::read_file(m.loop, {engine::callback_kind::guest, done.ref, given.ref, m.site()});
  return value{};
}

inline constexpr member file_helpers[] = {
    {"own_source", own_source},
    {"files", "{__proto__: null}"},
    {"find_file", R"js(function (given) {
      const path = !%is_unknown(given) && given?.%parts ? %file_path(given) : given;
      if (!%is_unknown(path) && typeof path !== 'string')
        %refuse('a file that is named by neither a string nor a URL');
      const name = %is_unknown(path) ? %shown(path) : %normal_path(path);
      if (name === %own_file()) return {path, text: %own_source(), isOwn: true, isKnown: true};
      if (%find(name, `${%own_file()}/`, 0) === 0) %refuse("a path that goes through the program's own file");
      if (%is_same(path, '') || %find(`${name}/`, '/nonexistent/', 0) === 0)
        return {path, isMissing: true, isKnown: true, isForbidden: true};
      for (const other of %changed_files)
        if (%may_be_same_file(name, other) || %may_be_same_file(other, name))
          %refuse('a changed file under both a relative and an absolute path');
      const isFolder = name === '.' || name[name.length - 1] === '/' || %find(%own_file(), `${name}/`, 0) === 0;
      return (%files[name] ??= {path, name, isFolder, text: %unknown_text(), readers: [], writers: 0});
    })js"},
    {"changed_files", "[]"},
    // The working directory is unknown.
    {"may_be_same_file", R"js(function (absolute, relative) {
      const ending = `/${relative.split('../').pop()}`;
      return absolute[0] === '/' && relative[0] !== '/' && absolute.endsWith(ending);
    })js"},
    {"missing_file", R"js(function ({path}, syscall) {
      return %system_error(`ENOENT: no such file or directory, ${syscall} '${path}'`,
                           {errno: -2, code: 'ENOENT', syscall, path});
    })js"},
    {"reading", R"js(function (file, kind, syscall, result) {
      if (file.writers > 0) %refuse('reading a file while it is being written');
      if (file.isMissing) return {kind: 'file', file, outcome: [%missing_file(file, syscall)]};
      if (file.isFolder && syscall === 'open') %refuse('opening a folder as a file');
      if (!file.isKnown) %assume(`${%shown(file.path)} exists and can be read; its contents are unknown`);
      return {kind, file, outcome: result ? [null, result(file)] : [null]};
    })js"},
    {"writing", R"js(function (file, kind, syscall, change) {
      if (file.isOwn || file.isFolder || %is_unknown(file.path))
        %refuse("changing the program's own file, a folder, or a file of unknown name");
      if (file.isForbidden || (file.isMissing && syscall === 'unlink')) return %reading(file, kind, syscall);
      if (file.readers.some(%is_awaited)) %refuse('reading a file while it is being written');
      if (file.writers > 0 && (syscall === 'unlink' || file.isGoing))
        %refuse('removing a file while it is being written');
      %assume(`${file.path} can be changed`);
      if (!%changed_files.includes(file.name)) %changed_files.push(file.name);
      file.isContested = file.writers++ > 0;
      file.isGoing = syscall === 'unlink';
      return {kind, outcome: [null], finish() {
        --file.writers;
        Object.assign(file, change(file));
        if (file.isContested) file.text = %unknown_text();
      }};
    })js"},
    // A read hands the loop the program's own callback, so that the search can see what that touches.
    {"request_file", R"js(function ({kind, file, finish}, done, ...values) {
      if (file?.readers && !file.readers.includes(done)) file.readers.push(done);
      const finishFirst = () => {
        finish();
        done(...values);
      };
      %await_request(kind, finish ? finishFirst : done, undefined, ...values);
    })js"},
    {"wants_text", R"js(function (options, api, ...others) {
      if (typeof options === 'string') return %is_decoded(options);
      return %is_decoded(%options(options, api, 'encoding', ...others).encoding);
    })js"},
    {"read_operation", R"js(function (path, options) {
      const isText = %wants_text(options, 'fs.readFile', 'signal');
      const contents = ({text}) => (isText ? text : %buffer_of(text));
      const started = %reading(%find_file(path), 'read', 'open', contents);
      if (%node >= 14) started.signal = %signal_option(options?.signal);
      return started;
    })js"},
    // Node looks at the signal between the steps of a read, so an abort in the last step can come too late.
    {"read_abortably", R"js(function (started, done) {
      const {signal, outcome} = started, abort = () => done(%abort_error(signal));
      if (%node < 16) %refuse('a signal in fs.readFile on this Node');
      if (signal.%aborted) return abort();
      const lastStep = () => (signal.%aborted && %either() ? abort() : done(...outcome));
      %request_file({...started, kind: 'file'}, %node >= 26 ? lastStep : () => {
        if (outcome[0]) return done(...outcome);
        if (signal.%aborted) return abort();
        %await_request('file', lastStep);
      });
    })js"},
    {"stat_operation", R"js(function (path, options, syscall = 'stat') {
      %options(options, 'fs.stat');
      return %reading(%find_file(path), 'file', syscall, ({text, isKnown}) =>
        ({__proto__: %builtin('Stats.prototype'), %text: text, %is_known: isKnown}));
    })js"},
    {"lstat_operation",
     R"js(function (path, options) { return %stat_operation(path, options, 'lstat'); })js"},
    {"access_operation", R"js(function (path, mode) {
      if (mode) %refuse('the mode of fs.access');
      return %reading(%find_file(path), 'file', 'access');
    })js"},
    {"list_operation", R"js(function (path, options) {
      const file = %find_file(path);
      if (options || (file.isKnown && !file.isMissing)) %refuse('fs.readdir with options, or of a file');
      return %reading(file, 'file', 'scandir', %unknown_data);
    })js"},
    {"write_operation", R"js(function (path, data, options) {
      %wants_text(options, 'fs.writeFile');
      const text = %text_of(data);
      return %writing(%find_file(path), 'write', 'open', () => ({text, isKnown: true, isMissing: false}));
    })js"},
    {"append_operation", R"js(function (path, data, options) {
      %wants_text(options, 'fs.appendFile');
      const more = %text_of(data);
      return %writing(%find_file(path), 'write', 'open', ({text}) =>
        ({text: text + more, isKnown: true, isMissing: false}));
    })js"},
    {"unlink_operation", R"js(function (path) {
      return %writing(%find_file(path), 'file', 'unlink', () => ({text: '', isKnown: true, isMissing: true}));
    })js"},
    {"with_callback", R"js(function (operation) {
      return (...values) => {
        while (values.length > 2 && values[values.length - 1] === undefined) values.pop();
        const done = values.length > 1 && values.length >= operation.length ? values.pop() : undefined;
        if (typeof done !== 'function') %check_callback(done, 'cb');
        const started = operation(...values);
        if (started.signal) %read_abortably(started, done);
        else %request_file(started, done, ...started.outcome);
      };
    })js"},
    {"with_promise", R"js(function (operation) {
      return (...values) => new Promise((resolve, reject) => {
        const started = operation(...values), [error, result] = started.outcome;
        if (started.signal)
          return %read_abortably(started, (failure) => (failure ? reject(failure) : resolve(result)));
        if (started.kind === 'read') started.kind = 'promised read';
        %request_file(started, error ? reject : resolve, error ?? result);
      });
    })js"},
    {"at_once", R"js(function (operation) {
      return (...values) => {
        const {outcome, finish} = operation(...values);
        if (outcome[0]) throw outcome[0];
        finish?.();
        return outcome[1];
      };
    })js"},
    {"read_any_file", "%with_callback(%read_operation)"}};

inline constexpr member fs_module[] = {
    {"readFile", read_file, 3},
    {"stat", "%with_callback(%stat_operation)"},
    {"lstat", "%with_callback(%lstat_operation)"},
    {"access", "%with_callback(%access_operation)"},
    {"readdir", "%with_callback(%list_operation)"},
    {"writeFile", "%with_callback(%write_operation)"},
    {"appendFile", "%with_callback(%append_operation)"},
    {"unlink", "%with_callback(%unlink_operation)"},
    {"open", R"js(%with_callback((path, flags = 'r') => {
      if (flags !== 'r') %refuse('fs.open for anything but reading');
      return %reading(%find_file(path), 'file', 'open', %unknown_number);
    }))js"},
    {"close", R"js(function (descriptor, done = %ignore) {
      if (!%is_unknown(descriptor)) %refuse('closing a descriptor that fs.open did not give');
      %await_request('file', () => done(null));
    })js"},
    {"readFileSync", "%at_once(%read_operation)"},
    {"statSync", "%at_once(%stat_operation)"},
    {"readdirSync", "%at_once(%list_operation)"},
    {"writeFileSync", "%at_once(%write_operation)"},
    {"appendFileSync", "%at_once(%append_operation)"},
    {"unlinkSync", "%at_once(%unlink_operation)"},
    {"existsSync", R"js(function (path) {
      return !%access_operation(path).outcome[0];
    })js"},
    {"createReadStream", "%create_read_stream"},
    object_member("promises", "node:fs/promises"),
};

inline constexpr member promised_fs_module[] = {
    {"readFile", "%with_promise(%read_operation)"},     {"stat", "%with_promise(%stat_operation)"},
    {"lstat", "%with_promise(%lstat_operation)"},       {"access", "%with_promise(%access_operation)"},
    {"readdir", "%with_promise(%list_operation)"},      {"writeFile", "%with_promise(%write_operation)"},
    {"appendFile", "%with_promise(%append_operation)"}, {"unlink", "%with_promise(%unlink_operation)"}};

inline constexpr member stats_members[] = {
    {"isFile", R"js(function () { return this.%is_known ? true : %unknown_data(); })js"},
    {"isDirectory", R"js(function () { return this.%is_known ? false : %unknown_data(); })js"},
    getter("size", R"js(function () { return %byte_length(this.%text); })js")};

inline constexpr builtin file_builtins[] = {{"node:fs", fs_module},
                                            {"node:fs/promises", promised_fs_module},
                                            {"Stats.prototype", stats_members},
                                            {"%", file_helpers}};

}  // namespace tickwise::javascript::hosts
