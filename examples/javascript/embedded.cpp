// A .js file as a template argument, for compilers that have #embed.

// [embed]
#include <tickwise/js.hpp>

#ifdef __has_embed
constexpr unsigned char greeting_js[] = {
#embed "../compile_as_test/greeting.js"
};
static_assert(tickwise::expect<tickwise::js<greeting_js>, tickwise::browser, "hello", "world">);
#endif
// [/embed]

int main() {}
