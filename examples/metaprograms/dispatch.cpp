// The loop orders these calls while the file compiles. tests/packaging/assembly.mjs reads the result.

#include <cstdio>
#include <tickwise/tickwise.hpp>

using namespace tickwise;

// [dispatch]
void parse(int id);
void authorise(int id);
void respond(int id);
void write_log(int id);

using request = script<set_immediate<call<write_log>>, promise_then<call<respond>>,
                       next_tick<call<authorise>>, call<parse>>;

void serve(int id) { run_in_order<request, node<24>>(id); }  // parse, authorise, respond, write_log
// [/dispatch]

[[gnu::noinline]] void parse(int id) { std::printf("parse %d\n", id); }
[[gnu::noinline]] void authorise(int id) { std::printf("authorise %d\n", id); }
[[gnu::noinline]] void respond(int id) { std::printf("respond %d\n", id); }
[[gnu::noinline]] void write_log(int id) { std::printf("log %d\n", id); }

int main(int count, char** /*arguments*/) { serve(count); }
