#include "project.hpp"

#include <filesystem>
#include <tickwise/js/typescript/strip_types.hpp>

#include "files.hpp"
#include "input_error.hpp"

namespace tickwise::tools {

namespace modules = javascript::modules;

project::project(std::string path, std::string written, const std::string& code, int nesting)
    : entry_path_(std::move(path)),
      nesting_(nesting),
      long_text_(std::make_unique_for_overwrite<char[]>(
          std::max<std::size_t>(modules::most_bytes, code.size()) + 2)) {
  append(files_[entry_path_] = {entry_path_, std::move(written)}, code);
}

std::shared_ptr<const project> project::with_entry(const std::string& javascript) const {
  const std::scoped_lock held{lock_};
  const auto other = std::make_shared<project>(entry_path_, placed_.front()->written, javascript, nesting_);
  for (const file* each : placed_) other->place(view_of(each->path));
  return other;
}

std::string project::entry_javascript() const {
  return {long_text_.get(), static_cast<std::size_t>(place(entry_path()).bytes)};
}

std::vector<project::file> project::files_read() const {
  const std::scoped_lock held{lock_};
  std::vector<file> all{*placed_.front()};
  for (const auto& [path, each] : files_)
    if (path != entry_path_) all.push_back(each);
  return all;
}

bool project::has_followed_links() const {
  const std::scoped_lock held{lock_};
  return std::ranges::any_of(real_paths_, [](const auto& each) { return each.first != each.second; });
}

engine::text_view project::entry_path() const { return view_of(entry_path_); }
engine::text_view project::long_text() const {
  return {long_text_.get(), std::max(modules::most_bytes, place(entry_path()).bytes)};
}

project::path_kind project::kind_of(engine::text_view path) const {
  const std::scoped_lock held{lock_};
  const auto [known, is_new] = kinds_.try_emplace(to_string(path), path_kind::absent);
  if (is_new && known->first.find('\0') == std::string::npos) {
    std::error_code ignored;
    const std::filesystem::file_status found =
        std::filesystem::status(known->first.empty() ? "/" : known->first, ignored);
    known->second = is_regular_file(found) ? path_kind::file
                    : is_directory(found)  ? path_kind::folder
                                           : path_kind::absent;
  }
  return known->second;
}

engine::text project::real_path(engine::text_view path) const {
  const std::scoped_lock held{lock_};
  const auto [known, is_new] = real_paths_.try_emplace(to_string(path));
  std::error_code ignored;
  if (is_new) known->second = std::filesystem::canonical(known->first, ignored).string();
  return engine::text{} << view_of(known->second);
}

project::file& project::read(const std::string& path) const {
  const auto [known, is_new] = files_.try_emplace(path, file{path, ""});
  if (!is_new) return known->second;
  try {
    known->second.written = read_text(path, modules::most_bytes);
  } catch (const input_error& problem) {
    known->second.written = problem.refused.message;
    known->second.placed.problem = {problem.refused.kind, known->second.written.c_str()};
  }
  return known->second;
}

engine::text_view project::contents(engine::text_view path) const {
  const std::scoped_lock held{lock_};
  return view_of(read(to_string(path)).written);
}

void project::append(file& added, const std::string& code) const {
  typescript::stripped made{engine::text{} << view_of(code), {}};
  if (modules::is_typescript(view_of(added.path)))
    made = typescript::strip_types(view_of(code), 4 * nesting_);
  const int bytes = made.javascript.chars.size, lines = modules::line_ends_in(made.javascript << '\n');
  const auto refuse = [&](const char* why) {
    added.placed.problem = {engine::problem_kind::over_limit, why};
  };
  static_assert(modules::most_files == 10'000 && modules::most_bytes == 32 << 20 &&
                modules::most_lines == 1'000'000);
  if (std::ssize(placed_) == modules::most_files)
    return refuse("the program loads more than the limit of 10000 files");
  if (bytes_ + bytes > std::max(modules::most_bytes, placed_.empty() ? static_cast<int>(code.size()) : 0)) {
    refuse("the program's files are longer than the limit of 32 MiB in all");
  } else if (!placed_.empty() && lines_ + lines >= modules::most_lines) {
    refuse("the program's files are longer than the limit of 1000000 lines in all");
  } else {
    std::char_traits<char>::copy(long_text_.get() + bytes_, made.javascript.data(), made.javascript.size());
    added.placed = {bytes_, bytes, lines_, lines, made.problem};
    bytes_ += bytes + 1, lines_ += lines;
  }
  if (added.placed.lines > 0 || placed_.empty()) placed_.push_back(&added);
}

project::placed_file project::place(engine::text_view path) const {
  const std::scoped_lock held{lock_};
  file& found = read(to_string(path));
  if (found.placed.lines == 0 && found.placed.problem.kind == engine::problem_kind::no_problem)
    append(found, found.written);
  return found.placed;
}

const project::file& project::file_at(int line) const {
  const std::scoped_lock held{lock_};
  return **std::prev(std::ranges::lower_bound(placed_, std::max(line, 1), {},
                                              [](const file* each) { return each->placed.lines_before; }));
}

engine::text_view project::path_at(int line) const { return view_of(file_at(line).path); }

engine::text project::name_of_line(int line) const {
  return engine::text{} << view_of(report::name_of(locate(line)));
}

report::position project::locate(int line) const {
  const file& found = file_at(line);
  std::error_code ignored;
  return {found.path == entry_path_ ? "" : std::filesystem::proximate(found.path, ignored).string(),
          line - found.placed.lines_before, found.written};
}

}  // namespace tickwise::tools
