#include "files.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <locale>
#include <sstream>
#include <tickwise/js/modules/packages.hpp>
#include <tickwise/js/typescript/strip_types.hpp>

#include "input_error.hpp"
#include "json.hpp"
#include "project.hpp"

namespace tickwise::tools {
namespace {

namespace fs = std::filesystem;
namespace modules = javascript::modules;
using engine::problem_kind;

constexpr std::size_t largest_side_file = std::size_t{64} << 20U;
constexpr const char* blanks = " \t\r\n";
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

std::string display_name(const std::string& file) { return file == "-" ? "<stdin>" : file; }

/// Stops soon after `most` bytes, so that an endless stream ends too.
std::string read_bytes(const std::string& file, std::size_t most) {
  std::ifstream opened;
  if (file != "-") opened.open(file, std::ios::binary);
  std::istream& in = file == "-" ? std::cin : opened;
  std::string bytes;
  char block[4096];
  while (in && bytes.size() <= most) {
    in.read(block, sizeof block);
    bytes.append(block, static_cast<std::size_t>(in.gcount()));
  }
  if (!in.eof() && !in) throw input_error{file, std::string{"cannot read it: "} + std::strerror(errno)};
  return bytes;
}

std::size_t valid_utf8_length(const std::string& bytes) {
  std::u8string units(bytes.size(), u8' ');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  std::mbstate_t state{};
  const auto& decoder =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  return static_cast<std::size_t>(
      decoder.length(state, units.data(), units.data() + units.size(), units.size()));
}

void refuse_jsx(const std::string& file) {
  if (const fs::path ending = fs::path{file}.extension(); ending == ".tsx" || ending == ".jsx")
    throw input_error{file, "tickwise does not support JSX", problem_kind::unsupported};
}

/// Some prose and then a fence can be valid JavaScript, of tagged templates. In a comment it is meant so.
void refuse_prose_before_fence(const std::string& file, const std::string& text) {
  const std::size_t at = text.find('`');
  if (at != std::string::npos && at > 0 && text.compare(at - 1, 4, "\n```") == 0 &&
      text.rfind("/*", at) == std::string::npos)
    throw input_error{display_name(file), "there is more before this Markdown fence; keep one block of code",
                      problem_kind::bad_input,
                      static_cast<int>(std::ranges::count(text.substr(0, at), '\n') + 1)};
}

/// Blanks the two lines of a Markdown fence round the whole text. Returns whether there was one.
bool remove_fence(const std::string& file, std::string& text) {
  const std::size_t start = text.find_first_not_of(blanks);
  if (start == std::string::npos ||
      (text.compare(start, 3, "```") != 0 && text.compare(start, 3, "~~~") != 0))
    return false;
  const std::string fence = text.substr(start, text.find_first_not_of(text[start], start) - start);
  const auto blank_line = [&](std::size_t from) {
    const std::size_t end = std::min(text.find_first_of("\r\n", from), text.size());
    text.replace(from, end - from, end - from, ' ');
  };
  blank_line(start);
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at + 1)) {
    if (text[text.find_last_not_of(" \t", at - 1)] != '\n') continue;
    if (text.find_first_not_of(blanks + fence, at) != std::string::npos)
      throw input_error{display_name(file), "there is more after this Markdown fence; keep one block of code",
                        problem_kind::bad_input,
                        static_cast<int>(std::ranges::count(text.substr(0, at), '\n') + 1)};
    blank_line(at);
  }
  return true;
}

/// For text that has no name to tell. `f<T>(x)` is JavaScript too, but nobody means it so.
bool looks_like_typescript(const std::string& text, const settings& chosen) {
  const typescript::stripped made = typescript::strip_types(view_of(text), 4 * chosen.limits.nesting);
  if (made.problem.kind == problem_kind::no_problem) return to_string(made.javascript) != text;
  // If it is faulty either way, the reading that gets further has the more useful complaint.
  const engine::problem as_javascript = complaint_about(text, chosen);
  const int line = modules::line_ends_in({text.data(), made.problem.byte}) + 1;
  return as_javascript.kind == problem_kind::bad_input &&
         (made.problem.kind == problem_kind::unsupported || line > as_javascript.line);
}

struct format {
  bool is_module;
  std::string reason;
};

/// Node's ESM_FILE_FORMAT.
format decide_format(const std::string& file, const project& files, module_choice choice,
                     const settings& chosen) {
  if (choice == module_choice::module) return {true, "--module"};
  if (choice == module_choice::script) return {false, "--script"};
  const std::string ending = fs::path{file}.extension().string();
  if (ending == ".mjs" || ending == ".cjs" || ending == ".mts" || ending == ".cts")
    return {ending[1] == 'm', "its name ends in " + ending};
  if (const modules::package scope =
          file == "-" ? modules::package{} : modules::package_around(files, files.entry_path());
      scope.exists()) {
    const std::string path = to_string(scope.path());
    const std::optional<std::string> type = package_type(read_text(path, largest_side_file));
    if (!type) throw input_error{path, "it is not JSON; pass --module or --script"};
    if (type == "module" || type == "commonjs")
      return {type == "module", path + " has \"type\": \"" + *type + "\""};
  }
  const bool is_module = has_module_syntax(files, chosen);
  return {is_module, is_module ? "it has module syntax" : "it has no module syntax"};
}

}  // namespace

std::string read_text(const std::string& file, std::size_t most, const std::string& remedy) {
  const std::string name = display_name(file);
  std::string bytes = read_bytes(file, most);
  if (bytes.size() > most)
    throw input_error{name, "it is longer than " + std::to_string(most) + " bytes" + remedy,
                      problem_kind::over_limit};
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") || bytes.find('\0') < 2)
    throw input_error{name, "it is UTF-16, or not text at all; save it as UTF-8"};
  const std::string_view valid{bytes.data(), valid_utf8_length(bytes)};
  if (valid.size() < bytes.size())
    throw input_error{name, "this line is not UTF-8; save the file as UTF-8", problem_kind::bad_input,
                      static_cast<int>(std::ranges::count(valid, '\n') + 1)};
  return bytes.starts_with(byte_order_mark) ? bytes.substr(byte_order_mark.size()) : bytes;
}

report::source read_program(const std::string& file, module_choice choice, const settings& chosen,
                            const std::vector<user_action>& actions) {
  const std::string written = read_text(file, static_cast<std::size_t>(chosen.limits.source_bytes),
                                        "; --max-source-bytes raises that");
  std::string code = written;
  const bool was_fenced = remove_fence(file, code);
  refuse_jsx(file);
  const bool has_markup = is_markup(file, code);
  if (has_markup && choice != module_choice::as_node_decides)
    throw input_error{display_name(file), "it is a page, whose own tags say which scripts are modules"};
  if (!was_fenced && !has_markup) refuse_prose_before_fence(file, code);
  std::error_code ignored;
  std::string path = file == "-" ? "" : fs::canonical(file, ignored).string();
  // Text from a pipe finds its imports from the working directory, as it does on Node.
  std::string entry = path.empty() ? (fs::current_path(ignored) / "[stdin]").string() : path;
  if ((path.empty() || was_fenced) && !has_markup && !modules::is_typescript(view_of(entry)) &&
      looks_like_typescript(code, chosen))
    entry += ".ts";
  const auto files = std::make_shared<project>(entry, written, code, chosen.limits.nesting);
  auto [is_module, reason] =
      has_markup ? format{false, "it is HTML"} : decide_format(file, *files, choice, chosen);
  files->page = {has_markup, actions};
  if (!has_markup && !actions.empty())
    reason = std::string{"--user acts on this one "} + (is_module ? "module" : "script");
  return {display_name(file),
          files->entry_javascript(),
          is_module,
          std::move(reason),
          std::move(path),
          {files},
          {},
          files->page.is_given()};
}

bool is_utf8(const std::string& bytes) { return valid_utf8_length(bytes) == bytes.size(); }

std::optional<std::string> read_data(const std::string& file, std::size_t most) {
  try {
    std::string bytes = read_bytes(file, most);
    if (bytes.size() > most || !is_utf8(bytes)) return {};
    return bytes;
  } catch (const input_error&) {
    return {};
  }
}

std::vector<std::string> read_lines(const std::string& file) {
  std::istringstream text{read_text(file, largest_side_file)};
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);)
    lines.push_back(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
  return lines;
}

// By its text and not by its inode, since the program may have come through a pipe.
void refuse_to_overwrite(const std::string& path, const report::source& program) {
  std::error_code ignored;
  if (path == "-" || !fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored)) return;
  const std::string written{program.as_written()},
      bytes = read_bytes(path, byte_order_mark.size() + written.size());
  if (bytes == written || bytes == std::string{byte_order_mark} + written)
    throw input_error{path, "it is the program itself, which --html would overwrite"};
  if (const fs::path ending = fs::path{path}.extension();
      ending == ".js" || ending == ".mjs" || ending == ".cjs" || modules::is_typescript(view_of(path)))
    throw input_error{path, "it is JavaScript, which --html would overwrite"};
}

void write_file(const std::string& path, const std::string& contents) {
  std::ofstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (!((path == "-" ? std::cout : file) << contents).flush())
    throw input_error{path, std::string{"cannot write it: "} + std::strerror(errno)};
}

}  // namespace tickwise::tools
