#include "files.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <locale>
#include <sstream>

#include "input_error.hpp"
#include "json.hpp"

namespace tickwise::tools {
namespace {

namespace fs = std::filesystem;
using engine::problem_kind;

constexpr std::size_t largest_side_file = std::size_t{64} << 20U;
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
  const std::u8string units(bytes.begin(), bytes.end());
  std::mbstate_t state{};
  const auto& decoder =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  return static_cast<std::size_t>(
      decoder.length(state, units.data(), units.data() + units.size(), units.size()));
}

std::string read_text(const std::string& file, std::size_t most, const std::string& remedy = "") {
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

/// What people save in place of JavaScript. Some of it would run, and mean something else.
void refuse_other_languages(const std::string& file, const std::string& text) {
  const std::string name = display_name(file), ending = fs::path{file}.extension().string();
  if (ending == ".ts" || ending == ".mts" || ending == ".cts" || ending == ".tsx")
    throw input_error{name, "it is TypeScript; compile it to JavaScript first", problem_kind::unsupported};
  const std::string_view start =
      std::string_view{text}.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  if (start.starts_with("```"))
    throw input_error{name, "it starts with a Markdown fence; remove the lines with ```"};
  if (start.starts_with('<') && !start.starts_with("<!--"))
    throw input_error{name, "it is HTML; keep only what is inside <script>"};
}

/// Node's LOOKUP_PACKAGE_SCOPE, which starts from the file's real path.
std::optional<fs::path> nearest_package(const std::string& file) {
  std::error_code ignored;
  for (fs::path folder = fs::canonical(file, ignored); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (folder.filename() == "node_modules") break;
    if (fs::is_regular_file(folder / "package.json", ignored)) return folder / "package.json";
  }
  return {};
}

struct format {
  bool is_module;
  std::string reason;
};

/// Node's ESM_FILE_FORMAT.
format decide_format(const std::string& file, const std::string& text, module_choice choice,
                     const settings& chosen) {
  if (choice == module_choice::module) return {true, "--module"};
  if (choice == module_choice::script) return {false, "--script"};
  const std::string ending = fs::path{file}.extension().string();
  if (ending == ".mjs" || ending == ".cjs") return {ending == ".mjs", "its name ends in " + ending};
  if (const auto package = file == "-" ? std::nullopt : nearest_package(file)) {
    const std::optional<std::string> type = package_type(read_text(package->string(), largest_side_file));
    if (!type) throw input_error{package->string(), "it is not JSON; pass --module or --script"};
    if (type == "module" || type == "commonjs")
      return {type == "module", package->string() + " has \"type\": \"" + *type + "\""};
  }
  const bool is_module = has_module_syntax(text, chosen);
  return {is_module, is_module ? "it has module syntax" : "it has no module syntax"};
}

}  // namespace

report::source read_program(const std::string& file, module_choice choice, const settings& chosen) {
  std::string text = read_text(file, static_cast<std::size_t>(chosen.limits.source_bytes),
                               "; --max-source-bytes raises that");
  refuse_other_languages(file, text);
  auto [is_module, reason] = decide_format(file, text, choice, chosen);
  std::error_code ignored;
  std::string path = file == "-" ? "" : fs::canonical(file, ignored).string();
  return {display_name(file), std::move(text), is_module, std::move(reason), std::move(path)};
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
  const std::string bytes = read_bytes(path, byte_order_mark.size() + program.text.size());
  if (bytes == program.text || bytes == std::string{byte_order_mark} + program.text)
    throw input_error{path, "it is the program itself, which --html would overwrite"};
  if (const fs::path ending = fs::path{path}.extension();
      ending == ".js" || ending == ".mjs" || ending == ".cjs")
    throw input_error{path, "it is JavaScript, which --html would overwrite"};
}

void write_file(const std::string& path, const std::string& contents) {
  std::ofstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (!((path == "-" ? std::cout : file) << contents).flush())
    throw input_error{path, std::string{"cannot write it: "} + std::strerror(errno)};
}

}  // namespace tickwise::tools
