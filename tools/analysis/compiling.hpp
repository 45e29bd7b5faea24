#pragma once

#include <charconv>
#include <tickwise/js/modules/program.hpp>

#include "pages/operations.hpp"
#include "project.hpp"

namespace tickwise::tools {

/// Not yet compiled. The source must outlive it.
inline javascript::program blank_program(const javascript::realm& library, const report::source& text) {
  const project* const files = project_of(text);
  javascript::program made = files == nullptr
                                 ? javascript::program{library, report::view_of(text.text), text.is_module}
                                 : javascript::modules::blank_program(library, *files, text.is_module);
  made.file_name = text.path.empty() ? "/main.js" : text.path.c_str();
  made.around = text.around.get();
  return made;
}

/// The search knows of no files, so its one message that names a line is mended here.
inline void name_lines(report::findings& found, const report::line_names& lines) {
  found.lines = lines;
  const std::string start = ", so what line ";
  if (!found.refused) return;
  std::string& message = found.refused->message;
  const std::size_t at = message.find(start);
  if (at == std::string::npos) return;
  int line = 0;
  const auto [end, error] =
      std::from_chars(message.data() + at + start.size(), message.data() + message.size(), line);
  if (error == std::errc{})
    message.replace(at, static_cast<std::size_t>(end - message.data()) - at, ", so what " + lines(line));
}

inline void compile_in_place(javascript::program& code, const engine::search_limits& limits) {
  if (code.has_files && static_cast<const project*>(code.files)->page)
    javascript::pages::compile_page(code, limits);
  else if (code.has_files)
    javascript::modules::compile_entry(code, limits);
  else
    code.compile(limits);
}

}  // namespace tickwise::tools
