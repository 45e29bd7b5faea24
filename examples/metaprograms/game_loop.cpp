// A host and statements of your own: a game's loop, with an input, an update and a render phase.

#include <tickwise/tickwise.hpp>

using namespace tickwise;

// [host]
struct game
    : host_of<policy::named<"game">, phase::queue<"input">, phase::queue<"update">, phase::queue<"render">> {
};

template <class... Body>
using on_input = post_to<"input", Body...>;
template <class... Body>
using on_update = post_to<"update", Body...>;
template <class... Body>
using on_render = post_to<"render", Body...>;

using jump = script<on_render<console_log<"draw">>,
                    on_input<console_log<"key">, on_update<console_log<"jump">>,
                             on_input<console_log<"key up">>, promise_then<console_log<"sound">>>>;

static_assert(expect<jump, game, "key", "sound", "jump", "draw", "key up">);
static_assert(!runs_on<jump, browser> && !runs_on<script<set_timeout<0>>, game>);
// [/host]

// [statement]
template <int Count, class... Body>
struct each_frame {
  static constexpr void build(task_list& list, int frames_left = Count) {
    if (frames_left == 0) return;
    list.post_to("update", [=](task_list& frame) {
      block<Body...>::build(frame);
      build(frame, frames_left - 1);
    });
  }
};
static_assert(is_statement<each_frame<2>>);

using fall = script<each_frame<2, console_log<"move">, on_render<console_log<"draw">>>>;
static_assert(expect<fall, game, "move", "draw", "move", "draw">);

template <fixed_string Key, class... Body>
struct on_key {
  static constexpr void build(task_list& list) {
    list.post_to("input", [](task_list& input) {
      input.console_log("key", Key.view());
      block<Body...>::build(input);
    });
  }
};
static_assert(expect<script<on_key<"up">>, game, "key up">);
// [/statement]

// [variant]
struct patched_node10 : host_of<node<10>, policy::drain_between_callbacks> {};

using two =
    script<set_immediate<console_log<"a">, next_tick<console_log<"tick">>>, set_immediate<console_log<"b">>>;
static_assert(expect<two, node<10>, "a", "b", "tick">);
static_assert(expect<two, patched_node10, "a", "tick", "b">);
// [/variant]

int main() {}
