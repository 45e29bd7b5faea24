#include "explorer.hpp"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cstring>
#include <nlohmann/json.hpp>

#include "analysis/input_error.hpp"

namespace tickwise::tools {
namespace {

/// The site states no limit. Many web servers take no longer a request line than this.
constexpr std::size_t longest_link = 8000;

std::string base64_url(const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using encoder =
      iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
  std::string digits(encoder{bytes.begin()}, encoder{bytes.end()});
  std::ranges::replace(digits, '+', '-');
  std::ranges::replace(digits, '/', '_');
  return digits.append((4 - digits.size() % 4) % 4, '=');
}

/// One editor, with a pane for the compiler's messages and one for the program's output.
nlohmann::json client_state(const std::string& source) {
  using nlohmann::json;
  const json boost{{"id", "boost"}, {"version", "184"}};
  const json compiler{{"id", "g162"}, {"options", "-std=c++20"}, {"libs", json::array({boost})}};
  const json executor{{"compiler", compiler}, {"arguments", ""}, {"stdin", ""}};
  const json session{{"id", 1},
                     {"language", "c++"},
                     {"source", source},
                     {"compilers", json::array({compiler})},
                     {"executors", json::array({executor})}};
  return {{"sessions", json::array({session})}};
}

}  // namespace

bool is_header_address(const std::string& address) {
  const auto is_allowed = [](char each) { return each > ' ' && each < 0x7f && !std::strchr("<>\"\\", each); };
  return (address.starts_with("https://") || address.starts_with("http://")) && !address.ends_with("/") &&
         std::ranges::all_of(address, is_allowed);
}

std::string file_to_paste(const std::string& code) {
  return "// The program is at the end of this file. Compile with -std=c++20 and Boost.\n\n" +
         std::string{single_header} + "\n// ---- The program\n\n" + code;
}

std::string explorer_link(const std::string& code, const std::string& header_address) {
  constexpr bool only_ascii = true;
  const std::string state =
      client_state("#include <" + header_address + ">\n" + code).dump(-1, ' ', only_ascii);
  std::string link = "https://godbolt.org/clientstate/" + base64_url(state);
  if (link.size() > longest_link)
    throw input_error{"",
                      "the link would have " + std::to_string(link.size()) + " characters, and more than " +
                          std::to_string(longest_link) + " may not open; name fewer hosts, or use --emit cpp",
                      engine::problem_kind::over_limit};
  return link + '\n';
}

}  // namespace tickwise::tools
