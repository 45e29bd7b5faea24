#pragma once

#include <tickwise/js.hpp>
#include <tickwise/js/modules/constant_files.hpp>
#include <tickwise/js/modules/program.hpp>

// Programs of several files, and TypeScript.

namespace tickwise {

/// JavaScript, TypeScript or JSON, as the ending of its name says. The name is a path from the root.
template <fixed_string Name, fixed_string Source>
struct source_file {
  static constexpr javascript::modules::constant_file file = javascript::modules::file_of<Name, Source>();
};

template <class T>
concept is_source_file = requires { javascript::modules::constant_file{T::file}; };

}  // namespace tickwise

namespace tickwise::javascript::modules {

template <class... Files>
inline constexpr constant_file file_list[] = {Files::file...};

template <auto Join, class... Files>
inline constexpr constant_text<Join(file_list<Files...>, sizeof...(Files)).chars.size> joined{
    Join(file_list<Files...>, sizeof...(Files))};

template <bool AreAll, class... Files>
inline constexpr constant_files file_system_of{file_list<Files...>, sizeof...(Files),
                                               joined<long_text_of, Files...>.view(), AreAll};

constexpr bool is_entry_a_module(const file_system& files, format asked) {
  const format is = asked == format::by_syntax ? format_of(files, files.entry_path()) : asked;
  return is == format::module ||
         (is != format::commonjs && has_module_syntax(files, {.as_in_the_compiler = true}));
}

template <format Format, bool AreAll, class... Files>
struct program_of_files {
  static_assert(have_distinct_paths(file_list<Files...>, sizeof...(Files)),
                "tickwise: two files of a js_files have the same name");

  using guest = javascript::guest;
  using as_module = program_of_files<format::module, AreAll, Files...>;
  using as_script = program_of_files<format::commonjs, AreAll, Files...>;
  /// A module that is not among the files is refused, where it would be missing.
  using among_others = program_of_files<Format, false, Files...>;

  static constexpr text_view source = joined<listing_of, Files...>.view();
  static constexpr bool is_module = is_entry_a_module(file_system_of<AreAll, Files...>, Format);
  static constexpr bool compiles_apart = true;

  /// "line 3 of lib/pool.js", for a line of an error or a trace. Those count on through the files.
  static constexpr text name_of_line(int line) { return file_system_of<AreAll, Files...>.name_of_line(line); }

  static constexpr program blank() {
    return blank_program(standard_realm, file_system_of<AreAll, Files...>, is_module);
  }
  static constexpr program compile() {
    program made = blank();
    compile_entry(made, {.as_in_the_compiler = __builtin_is_constant_evaluated()});
    return made;
  }
  static constexpr program compile_to_explore() {
    program made = compile();
    made.collect = collect_garbage<machine>, made.has_collector = !__builtin_is_constant_evaluated();
    return made;
  }
};

}  // namespace tickwise::javascript::modules

namespace tickwise {

/// A program that starts with its first file, which is a script or a module as Node would decide.
template <is_source_file Entry, is_source_file... Others>
struct js_files
    : javascript::modules::program_of_files<javascript::modules::format::by_syntax, true, Entry, Others...> {
};

}  // namespace tickwise
