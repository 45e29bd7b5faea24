// Unknown text in an order, and source text from an array.
#include <tickwise/js_text.hpp>

using namespace tickwise;

using random_step = js<"console.log('step', Math.random()); console.log('step 0'); console.log('step 1')">;
static_assert(!always_before<random_step, node<24>, "step 0", "step 1">);
static_assert(expect<random_step, node<24>, "step ‹varies›", "step 0", "step 1">);
static_assert(expect_before<random_step, node<24>, "step ‹varies›", "step 1">);
static_assert(may_print<random_step, node<24>, "step 1", "step 0", "step 1">);
static_assert(may_print<random_step, node<24>, "step 1", "more", "step 0", "step 1">);
static_assert(may_print<random_step, node<24>, "step ‹varies›", "step 0", "step 1">);
static_assert(!may_print<random_step, node<24>, "other", "step 0", "step 1">);
static_assert(!may_print<random_step, node<24>, "step 1", "step 1", "step 0">);
static_assert(!always_prints<random_step, node<24>, "step 1", "step 0", "step 1">);

static_assert(engine::can_be("a‹varies›b‹varies›c", "abbcc") && engine::can_be("‹varies›ab", "aab"));
static_assert(!engine::can_be("a‹varies›a", "a") && !engine::can_be("a", "ab") && engine::can_be("", ""));

// `let n;queueMicrotask(()=>console.log(n));n=10`, whose last byte matters.
template <class Byte, Byte... End>
constexpr Byte embedded[] = {'l', 'e', 't', ' ', 'n', ';', 'q', 'u', 'e', 'u', 'e', 'M', 'i', 'c',   'r', 'o',
                             't', 'a', 's', 'k', '(', '(', ')', '=', '>', 'c', 'o', 'n', 's', 'o',   'l', 'e',
                             '.', 'l', 'o', 'g', '(', 'n', ')', ')', ';', 'n', '=', '1', '0', End...};

template <class Byte>
constexpr bool is_read_whole = always_prints<js<embedded<Byte>>, node<24>, "10"> &&
                               always_prints<js<embedded<Byte, Byte{}>>, node<24>, "10">;
static_assert(is_read_whole<char> && is_read_whole<unsigned char> && is_read_whole<char8_t>);
static_assert(expect<js_or_module<embedded<unsigned char>>, node<24>, "10">);
static_assert(js_text{embedded<char>}.source.size() == sizeof embedded<char>);
static_assert(js_text{"1;"}.source == "1;" && js_text{+"1;"}.source == "1;");

constexpr char bare[] = {'h', 'i'};
static_assert(expect<js<u8"console.log('é')">, node<24>, u8"é"> &&
              expect<script<console_log<bare>>, browser, "hi">);
static_assert(expect<script<console_log<"hi">>, browser, bare>);
