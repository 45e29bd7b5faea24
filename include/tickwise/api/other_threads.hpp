#pragma once

#include <tickwise/loop/completions.hpp>

namespace tickwise::engine {

/// What another thread posts, after any delay, as through uv_async_send or a worker's postMessage. Until then
/// it keeps the loop alive.
constexpr int await_other_thread(event_loop& loop, const callback& work) {
  return await_completion(loop, {work, completion_kind::network, 1, none, none, {}, unbounded});
}

}  // namespace tickwise::engine
