#pragma once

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

inline void compile_in_place(javascript::program& code, const engine::search_limits& limits) {
  if (code.has_files && static_cast<const project*>(code.files)->page.is_given())
    javascript::pages::compile_page(code, limits);
  else if (code.has_files)
    javascript::modules::compile_entry(code, limits);
  else
    code.compile(limits);
}

}  // namespace tickwise::tools
