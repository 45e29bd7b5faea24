#pragma once

#include <tickwise/loop/completions.hpp>

// What only a whole page waits for.

namespace tickwise::engine {

inline constexpr int parser_lane = -3;

/// The parser's next turn. Browsers habitually go straight on from a script, but may let any task in.
constexpr int await_parser(event_loop& loop, const callback& work) {
  return await_completion(loop, {work, completion_kind::file, 0, parser_lane});
}

/// A step of https://html.spec.whatwg.org/multipage/parsing.html#the-end. It habitually follows what is
/// queued.
constexpr int await_end_of_parsing(event_loop& loop, const callback& work) {
  return await_completion(loop, {work, completion_kind::file, loop.tasks.tasks.size, parser_lane});
}

}  // namespace tickwise::engine
