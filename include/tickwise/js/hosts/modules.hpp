#pragma once

#include <tickwise/js/hosts/declare.hpp>
#include <tickwise/js/machine/frames.hpp>
#include <tickwise/js/names/lookup.hpp>

// `require`, `import` and what a program knows about its own file. Other files are the work of js/modules/.

namespace tickwise::javascript::hosts {

constexpr value load_module(machine& m, value specifier, bool is_import) {
  if (specifier.is != kind::string) return m.refuse_unsupported("a module name that is not known text");
  text spelled;
  spelled << m.view(specifier);
  const text_view whole = spelled, prefix = "node:";
  const bool has_prefix = whole.length > prefix.length && text_view{whole.chars, prefix.length} == prefix;
  const text_view name =
      has_prefix ? text_view{whole.chars + prefix.length, whole.length - prefix.length} : whole;
  const int owner = m.shared.find_builtin(m.intern("%modules"));
  const int found = m.loop.is_browser() ? none : find_member(m, owner, m.key_of(name));
  // `import` learned the prefix before `require` did, and `test` has no name without it.
  const presence has = found < 0
                           ? presence::unsure
                           : host_has(m.loop.host, "modules", is_import && name != "test" ? name : whole);
  if (has == presence::present) return member_value(m, found);
  if (has == presence::absent) return invoke(m, intrinsic(m, "missing_module"), {}, specifier);
  return m.refuse_unsupported(text{} << "the module '" << whole << "'");
}

constexpr value require_builtin(machine& m, const arguments& args) { return load_module(m, args[0], false); }
constexpr value require(machine& m, const arguments& args) {
  if (!m.shared.has_files) return require_builtin(m, args);
  return tail_call(m, args, intrinsic(m, "require_from_entry"), {}, args[0]);
}
constexpr value import_module(machine& m, const arguments& args) { return load_module(m, args[0], true); }
constexpr value has_jobs(machine& m, const arguments& /*args*/) { return boolean(!m.loop.jobs.empty()); }
constexpr value has_files(machine& m, const arguments& /*args*/) { return boolean(m.shared.has_files); }
constexpr value entry_is_module(machine& m, const arguments& /*args*/) { return boolean(m.shared.is_module); }
constexpr value operate_on_files(machine& m, const arguments& args) {
  return m.shared.file_operations->operate(m, args);
}
constexpr value own_file(machine& m, const arguments& /*args*/) { return m.string(m.shared.file_name); }

}  // namespace tickwise::javascript::hosts
