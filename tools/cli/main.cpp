#include <ios>

#include "commands.hpp"

int main(int count, char** arguments) {
  using namespace tickwise::tools;
  std::ios::sync_with_stdio(false);
  options given;
  try {
    return parse_options(count, arguments, given) ? answer(given) : answered;
  } catch (const input_error& problem) {
    return refuse(problem, given);
  } catch (const std::bad_alloc&) {
    return refuse({"", "the machine's memory ran out", tickwise::engine::problem_kind::over_limit}, given);
  }
}
