// Reads names of files, and writes each file's JavaScript, or the character 1 and what is wrong, with a null
// after it.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <tickwise/js/typescript/strip_types.hpp>

int main() {
  for (std::string name; std::getline(std::cin, name);) {
    std::ifstream file{name, std::ios::binary};
    const std::string source{std::istreambuf_iterator<char>{file}, {}};
    const auto made =
        tickwise::typescript::strip_types({source.data(), static_cast<int>(source.size())}, 800);
    if (made.problem.kind == tickwise::engine::problem_kind::no_problem)
      std::cout << made.javascript << '\0';
    else
      std::cout << "\x01" << made.problem.message << " at byte " << made.problem.byte << '\0';
  }
}
