#pragma once

#include <tickwise/js/hosts/declare.hpp>
#include <tickwise/js/names/lookup.hpp>

// `require`, `import` and what a program knows about its own file. Only Node's own modules can be loaded.

namespace tickwise::javascript::hosts {

constexpr value load_module(machine& m, value specifier, bool is_import) {
  if (specifier.is != kind::string) return m.refuse_unsupported("a module name that is not known text");
  text spelled;
  spelled << m.view(specifier);
  const text_view whole = spelled, prefix = "node:";
  const bool has_prefix = whole.length > prefix.length && text_view{whole.chars, prefix.length} == prefix;
  const text_view name =
      has_prefix ? text_view{whole.chars + prefix.length, whole.length - prefix.length} : whole;
  const int owner = m.shared.find_builtin("%modules", m.loop.choices.steps);
  const int found = m.loop.is_browser() ? none : find_member(m, owner, m.key_of(name));
  // `import` learned the prefix before `require` did.
  const presence has =
      found < 0 ? presence::unsure : host_has(m.loop.host, "modules", is_import ? name : whole);
  m.charge(500);
  if (has == presence::present) return member_value(m, found);
  if (has == presence::absent) return invoke(m, intrinsic(m, "missing_module"), {}, specifier);
  return m.refuse_unsupported(text{} << "the module '" << whole << "'");
}

constexpr value require(machine& m, const arguments& args) { return load_module(m, args[0], false); }
constexpr value import_module(machine& m, const arguments& args) { return load_module(m, args[0], true); }
constexpr value has_jobs(machine& m, const arguments& /*args*/) { return boolean(!m.loop.jobs.empty()); }
constexpr value own_file(machine& m, const arguments& /*args*/) { return m.string(m.shared.file_name); }

inline constexpr member module_list[] = {object_member("fs", "node:fs"),
                                         object_member("fs/promises", "node:fs/promises"),
                                         object_member("events", "EventEmitter"),
                                         object_member("process"),
                                         object_member("timers", "node:timers"),
                                         object_member("timers/promises", "node:timers/promises"),
                                         object_member("util", "node:util"),
                                         object_member("worker_threads", "node:worker_threads"),
                                         object_member("net", "node:net"),
                                         object_member("http", "node:http"),
                                         object_member("path", "node:path"),
                                         object_member("url", "node:url"),
                                         object_member("buffer", "node:buffer"),
                                         object_member("perf_hooks", "node:perf_hooks"),
                                         object_member("console"),
                                         object_member("module", "node:module")};

inline constexpr member commonjs_names[] = {object_member("require"),
                                            computed("__filename", own_file),
                                            {"__dirname", "%dirname(%own_file())"},
                                            object_member("module"),
                                            {"exports", "%script_this"}};

inline constexpr member require_members[] = {{"()", require, 1}, object_member("main", "module")};
inline constexpr member module_members[] = {{"exports", "%script_this"}, {"filename", "%own_file()"}};
inline constexpr member module_module[] = {
    member{"createRequire", "function () { return %builtin('require'); }"}.since(12)};
inline constexpr member perf_hooks_module[] = {object_member("performance")};

inline constexpr member import_meta_members[] = {
    member{"url", "%unknown_text()"}.browser_only(),
    {"url", "%file_url(%own_file())"},
    member{"filename", "%own_file()"}.node_only().since(20),
    member{"dirname", "%dirname(%own_file())"}.node_only().since(20),
    getter("resolve", "function () { %refuse('import.meta.resolve'); }"),
    getter("main", "function () { %refuse('import.meta.main'); }")};

inline constexpr member module_helpers[] = {
    {"import_module", import_module},
    {"has_jobs", has_jobs},
    // The loader takes some number of jobs, which shows only if others run meanwhile.
    {"import_later", R"js(function (specifier) {
      if (%node < 14) %refuse('import() on this host');
      const module = %import_module(specifier);
      return new Promise((resolve) => queueMicrotask(() => {
        if (%has_jobs()) %refuse('import() while other promise jobs are waiting');
        resolve(%import_binding(module, undefined, specifier));
      }));
    })js"},
    object_member("import_meta", "%import.meta"),
    {"script_this", "{}"},
    {"own_file", own_file},
    {"missing_module", R"js(function (name) {
      throw %system_error(`Cannot find module '${name}'`, {code: 'MODULE_NOT_FOUND'});
    })js"}};

inline constexpr builtin module_builtins[] = {
    {"%commonjs", commonjs_names},         {"%modules", module_list},
    {"require", require_members},          {"module", module_members},
    {"%import.meta", import_meta_members}, {"node:perf_hooks", perf_hooks_module},
    {"node:module", module_module},        {"%", module_helpers}};

}  // namespace tickwise::javascript::hosts
