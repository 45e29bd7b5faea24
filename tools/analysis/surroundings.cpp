#include "surroundings.hpp"

#include <array>
#include <cstdlib>
#include <sstream>

#include "files.hpp"
#include "input_error.hpp"

namespace tickwise::tools {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_data_file = std::size_t{4} << 20U;

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Also a folder that holds one, as the root does.
bool is_a_home(const fs::path& folder) {
  std::error_code ignored;
  const char* const own = std::getenv("HOME");
  if (own != nullptr && is_within(fs::weakly_canonical(own, ignored), folder)) return true;
  const auto holds_homes = [](const fs::path& path) { return path == "/home" || path == "/Users"; };
  return folder == "/" || folder == "/root" || holds_homes(folder) || holds_homes(folder.parent_path());
}

fs::path project_around(const fs::path& file) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored) || is_a_home(file.parent_path())) return {};
  for (fs::path folder = file.parent_path(); !is_a_home(folder); folder = folder.parent_path())
    if (fs::is_regular_file(folder / "package.json", ignored)) return folder;
  return file.parent_path();
}

/// Whether a line starts with a call such as `describe('` or `it.only("`.
bool starts_a_test(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  const std::string_view name = line.substr(0, line.find_first_of(".("));
  const std::size_t bracket = line.find('(');
  if (bracket == std::string_view::npos || (name != "describe" && name != "it" && name != "test"))
    return false;
  const std::size_t next = line.find_first_not_of(" \t\r", bracket + 1);
  return next == std::string_view::npos ||
         std::string_view{"'\"`["}.find(line[next]) != std::string_view::npos;
}

/// The runner whose own runtime a line needs, or null.
const char* runner_needed_by(std::string_view line, bool is_in_tests) {
  const auto has = [&](const std::string& part) { return line.find(part) != std::string_view::npos; };
  const auto loads = [&](const std::string& name) {
    return has("from '" + name + "'") || has("from \"" + name + '"') || has("require('" + name + "')") ||
           has("require(\"" + name + "\")");
  };
  const auto calls = [&](const std::string& object) {
    return is_in_tests &&
           std::ranges::any_of(std::array{".fn(", ".mock(", ".spyOn(", ".useFakeTimers(", ".setTimeout("},
                               [&](const char* method) { return has(object + method); });
  };
  if (const std::size_t start = line.find_first_not_of(" \t");
      start == std::string_view::npos || line[start] == '/' || line[start] == '*')
    return nullptr;
  if (loads("vitest") || calls("vi")) return "Vitest";
  return loads("@jest/globals") || calls("jest") ? "Jest" : nullptr;
}

std::optional<std::string> kind_on_disk(const fs::path& path) {
  std::error_code ignored;
  const fs::file_type type = fs::symlink_status(path, ignored).type();
  if (type == fs::file_type::not_found) return "missing";
  if (type == fs::file_type::directory) return "folder";
  if (type == fs::file_type::regular) return "file";
  return {};
}

std::optional<std::string> names_on_disk(const fs::path& folder) {
  std::error_code fault;
  std::string names;
  for (fs::directory_iterator each{folder, fault}; !fault && each != fs::directory_iterator{};
       each.increment(fault))
    names += each->path().filename().string() + '/';
  if (fault || !is_utf8(names)) return {};
  return names;
}

}  // namespace

real_surroundings::real_surroundings(const report::source& program, const std::vector<std::string>& variables)
    : root_(project_around(program.path)) {
  for (const std::string& each : variables)
    environment_ += (environment_.empty() ? "" : std::string{'\0'}) + each;
  std::vector<std::string> lines;
  std::istringstream text{program.text};
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  const bool has_tests = std::ranges::any_of(lines, starts_a_test);
  has_test_globals = has_tests && program.text.find("node:test") == std::string::npos;
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (const char* const runner = runner_needed_by(lines[i], has_tests))
      throw input_error{
          program.name,
          std::string{"it needs the runtime of "} + runner + "; tickwise runs node:test and Mocha's globals",
          engine::problem_kind::unsupported, static_cast<int>(i) + 1};
}

std::shared_ptr<const real_surroundings> real_surroundings::selecting(std::string selection) const {
  const std::scoped_lock held{memory_->lock};
  const auto made = std::make_shared<real_surroundings>(*this);
  made->selection_ = std::move(selection);
  made->tests_.clear();
  return made;
}

std::vector<declared_test> real_surroundings::tests() const {
  const std::scoped_lock held{memory_->lock};
  return tests_;
}

bool real_surroundings::has_stray_errors() const {
  const std::scoped_lock held{memory_->lock};
  return memory_->answers.contains({"has stray error", ""});
}

std::string real_surroundings::private_data() const {
  const std::scoped_lock held{memory_->lock};
  for (const auto& [asked, answer] : memory_->answers) {
    if (answer && asked.first == "environment") return "a value of --env";
    if (answer && (asked.first == "text" || asked.first == "list")) return "what " + asked.second + " holds";
  }
  return "";
}

bool real_surroundings::ask(engine::text_view question, engine::text_view subject,
                            engine::text& answer) const {
  const std::pair asked{report::to_string(question), report::to_string(subject)};
  const std::scoped_lock held{memory_->lock};
  if (asked.first == "has test") {
    declare(asked.second);
    return false;
  }
  if (asked.first == "tests") {
    answer << report::view_of(selection_);
    return true;
  }
  const auto [known, is_new] = memory_->answers.try_emplace(asked);
  std::optional<std::string>& found = known->second;
  if (is_new) found = look_up(asked.first, asked.second);
  if (found) answer << report::view_of(*found);
  return found.has_value();
}

/// "LINE run ID" or "LINE skip ID", where an id is a count and the name.
void real_surroundings::declare(const std::string& description) const {
  const std::size_t mark = description.find(' ') + 1;
  const std::string id = description.substr(description.find(' ', mark) + 1);
  if (std::ranges::find(tests_, id, &declared_test::id) == tests_.end())
    tests_.push_back({id, id.substr(id.find(' ') + 1), std::stoi(description), description[mark] == 's'});
}

bool real_surroundings::is_visible(const fs::path& path) const {
  return is_within(path, root_) &&
         std::ranges::none_of(path.lexically_relative(root_), [](const fs::path& part) {
           return part != "." && part.string().starts_with('.');
         });
}

std::optional<std::string> real_surroundings::look_up(const std::string& question,
                                                      const std::string& subject) const {
  if (question == "environment") return environment_.empty() ? std::nullopt : std::optional{environment_};
  if (root_.empty() || question == "has stray error") return {};
  if (question == "root") return root_.string();
  const fs::path path = subject;
  if (is_within(path, root_) && !is_visible(path)) return {};
  std::error_code fault;
  const fs::path real = fs::weakly_canonical(path, fault);
  if (fault || !is_visible(real)) return {};
  if (question == "resolve") return real.string();
  if (question == "is link") return fs::is_symlink(path, fault) ? std::optional{subject} : std::nullopt;
  if (real != path) return {};
  if (question == "kind") return kind_on_disk(path);
  if (question == "list") return names_on_disk(path);
  return fs::is_regular_file(path, fault) ? read_data(subject, largest_data_file) : std::nullopt;
}

}  // namespace tickwise::tools
