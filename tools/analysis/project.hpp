#pragma once

#include <map>
#include <mutex>
#include <tickwise/js/modules/file_system.hpp>
#include <tickwise/report/findings.hpp>

#include "pages/input.hpp"

namespace tickwise::tools {

/// A program's files on disk. Each is read once, when a run first loads it, for all hosts and threads.
class project final : public javascript::modules::file_system, public report::loaded_files {
 public:
  using placed_file = javascript::modules::placed_file;
  using path_kind = javascript::modules::path_kind;

  struct file {
    std::string path, written;
    placed_file placed{};
  };

  page_input page;

  /// `code` is the entry without its Markdown fence. Its path says whether it has types.
  project(std::string path, std::string written, const std::string& code, int nesting);

  /// The same files on the same lines, after other JavaScript for the entry.
  std::shared_ptr<const project> with_entry(const std::string& javascript) const;

  std::string entry_javascript() const;
  /// Those that runs have needed so far, each package.json included. The entry is the first.
  std::vector<file> files_read() const;
  bool has_followed_links() const;

  engine::text_view entry_path() const override;
  engine::text_view long_text() const override;
  bool is_complete() const override { return true; }
  engine::text name_of_line(int line) const override;
  path_kind kind_of(engine::text_view path) const override;
  engine::text real_path(engine::text_view path) const override;
  engine::text_view contents(engine::text_view path) const override;
  placed_file place(engine::text_view path) const override;
  engine::text_view path_at(int line) const override;
  report::position locate(int line) const override;

 private:
  file& read(const std::string& path) const;
  void append(file& added, const std::string& code) const;
  const file& file_at(int line) const;

  std::string entry_path_;
  int nesting_;
  // Other threads read it while it grows, so it never moves. Pages that are not written cost nothing.
  std::unique_ptr<char[]> long_text_;

  mutable std::mutex lock_;
  mutable std::map<std::string, file> files_;
  mutable std::vector<const file*> placed_;  // in the order of their lines
  mutable std::map<std::string, path_kind> kinds_;
  mutable std::map<std::string, std::string> real_paths_;
  mutable int bytes_ = 0, lines_ = 0;
};

inline const project* project_of(const report::source& program) {
  return static_cast<const project*>(program.lines.files.get());
}

}  // namespace tickwise::tools
