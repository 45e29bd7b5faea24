#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <tickwise/js/machine/surroundings.hpp>
#include <tickwise/report/findings.hpp>

namespace tickwise::tools {

/// A test that a run has declared.
struct declared_test {
  std::string id, name;
  int line = 0;
  bool is_skipped = false;
};

/// A program's project as data, its environment, and which of its tests to run. It never writes to the disk.
class real_surroundings final : public javascript::surroundings {
 public:
  /// Each variable is NAME=VALUE. Throws an input_error for a file that needs another test runner.
  real_surroundings(const report::source& program, const std::vector<std::string>& variables);

  /// The same, for a run of the tests that library/node/tests/runner.js understands by `selection`.
  std::shared_ptr<const real_surroundings> selecting(std::string selection) const;

  /// Those that runs with this selection have declared, in their order.
  std::vector<declared_test> tests() const;
  /// Whether some run has had an uncaught error, which may come from another test than the running one.
  bool has_stray_errors() const;
  /// What runs have been shown of the user's own data, in words. Empty if nothing.
  std::string private_data() const;

  bool ask(engine::text_view question, engine::text_view subject, engine::text& answer) const override;

 private:
  /// The disk is asked once, so that all runs, hosts and threads see the same.
  struct memory {
    std::mutex lock;
    std::map<std::pair<std::string, std::string>, std::optional<std::string>> answers;
  };

  std::optional<std::string> look_up(const std::string& question, const std::string& subject) const;
  bool is_visible(const std::filesystem::path& path) const;
  void declare(const std::string& description) const;

  std::filesystem::path root_;  // empty if there is no project
  std::string environment_, selection_ = "all";
  std::shared_ptr<memory> memory_ = std::make_shared<memory>();
  mutable std::vector<declared_test> tests_;
};

inline const real_surroundings& surroundings_of(const report::source& program) {
  return static_cast<const real_surroundings&>(*program.around);
}

}  // namespace tickwise::tools
