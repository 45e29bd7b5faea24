#pragma once

#include <tickwise/js/modules/file_system.hpp>
#include <tickwise/js/typescript/strip_types.hpp>
#include <tickwise/support/fixed_string.hpp>

// Files that are constants of a C++ program.

namespace tickwise::javascript::modules {

struct constant_file {
  text_view path, written, javascript;
  typescript::fault problem;
  int lines;
};

template <int Size>
struct constant_text {
  char chars[static_cast<unsigned>(Size) + 1]{};
  typescript::fault problem{};

  constexpr explicit constant_text(text_view whole, typescript::fault found = {}) : problem(found) {
    for (int i = 0; i < Size; ++i) chars[i] = whole.chars[i];
  }
  constexpr text_view view() const { return {chars, Size}; }
};

/// Stripping cannot pause, and has to fit one evaluation.
inline constexpr int most_typescript_bytes = 12'000;

constexpr typescript::stripped strip_in_the_compiler(text_view source) {
  constexpr int deepest = 64;
  if (source.length <= most_typescript_bytes) return typescript::strip_types(source, deepest);
  return {text{} << ' ',
          {engine::problem_kind::over_limit,
           "the TypeScript is too long for the compiler's limit on steps; the tickwise program can run it"}};
}

template <fixed_string Source>
inline constexpr int stripped_size = strip_in_the_compiler(Source.view()).javascript.chars.size;

template <fixed_string Source>
inline constexpr auto stripped_text = [] {
  const typescript::stripped made = strip_in_the_compiler(Source.view());
  return constant_text<stripped_size<Source>>{made.javascript, made.problem};
}();

template <fixed_string Name>
inline constexpr constant_text<join({}, Name.view()).chars.size> absolute_path{join({}, Name.view())};

template <fixed_string Name, fixed_string Source>
constexpr constant_file file_of() {
  constexpr text_view path = absolute_path<Name>.view(), written = Source.view();
  if constexpr (is_typescript(path)) {
    return {path, written, stripped_text<Source>.view(), stripped_text<Source>.problem,
            line_ends_in(written)};
  } else {
    return {path, written, written, {}, line_ends_in(written)};
  }
}

/// A space keeps a file's last CR from joining the line end that follows it.
inline constexpr text_view end_of_file{" \n", 2};

constexpr text long_text_of(const constant_file* files, int count) {
  text out;
  for (int i = 0; i < count; ++i) out << files[i].javascript << end_of_file;
  return out;
}

/// The same lines as written, for messages. Each further file starts with its name between two `file_mark`s.
constexpr text listing_of(const constant_file* files, int count) {
  text out;
  for (int i = 0; i < count; ++i) {
    if (i > 0) out << engine::file_mark << rest_of(files[i].path, 1) << engine::file_mark;
    out << files[i].written << end_of_file;
  }
  return out;
}

constexpr bool have_distinct_paths(const constant_file* files, int count) {
  for (int i = 0; i < count; ++i)
    for (int other = 0; other < i; ++other)
      if (files[i].path == files[other].path) return false;
  return true;
}

class constant_files final : public file_system {
 public:
  constexpr constant_files(const constant_file* files, int count, text_view all, bool are_all)
      : files_(files), count_(count), all_(all), are_all_(are_all) {}

  constexpr text_view entry_path() const override { return files_->path; }
  constexpr text_view long_text() const override { return all_; }
  constexpr bool is_complete() const override { return are_all_; }
  constexpr text real_path(text_view path) const override { return text{} << path; }
  constexpr text_view contents(text_view path) const override { return files_[index_of(path)].written; }

  constexpr path_kind kind_of(text_view path) const override {
    path_kind found = path_kind::absent;
    for (int i = 0; i < count_; ++i) {
      const text_view other = files_[i].path;
      if (other == path) return path_kind::file;
      if (other.length > path.length && other.chars[path.length] == '/' && starts_with(other, path))
        found = path_kind::folder;
    }
    return found;
  }

  constexpr placed_file place(text_view path) const override {
    const int index = index_of(path);
    placed_file found{0, files_[index].javascript.length, 0, files_[index].lines + 1, files_[index].problem};
    for (int i = 0; i < index; ++i)
      found.first_byte += files_[i].javascript.length + end_of_file.length,
          found.lines_before += files_[i].lines + 1;
    return found;
  }

  constexpr text_view path_at(int line) const override { return files_[index_at(line)].path; }

  constexpr text name_of_line(int line) const override {
    const int index = index_at(line);
    text name = text{} << "line " << line;
    if (index > 0) name << " of " << rest_of(files_[index].path, 1);
    return name;
  }

 private:
  constexpr int index_of(text_view path) const {
    int index = 0;
    while (files_[index].path != path) ++index;
    return index;
  }

  /// Also makes the line count from that file's start.
  constexpr int index_at(int& line) const {
    int index = 0;
    while (index + 1 < count_ && line > files_[index].lines + 1) line -= files_[index++].lines + 1;
    return index;
  }

  const constant_file* files_;
  int count_;
  text_view all_;
  bool are_all_;
};

}  // namespace tickwise::javascript::modules
