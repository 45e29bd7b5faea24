#include <tickwise/js.hpp>
#include <tickwise/report/print.hpp>
using namespace tickwise;

using quiz = js<R"js(
setTimeout(() => console.log('timeout'));
Promise.resolve().then(() => console.log('promise'));
console.log('script');
)js">;

// The compiler prints the orders, as a warning that -Werror leaves alone.
#pragma GCC diagnostic warning "-Wdeprecated-declarations"
static_assert(show_orders<quiz, browser>);

// It proves claims about them. Change one to see the error.
static_assert(expect<quiz, browser, "script", "promise", "timeout">);

int main() { print_orders<quiz, browser>(); }
