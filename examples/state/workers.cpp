#include "workers.hpp"

using namespace bank;

static_assert(!never_fails<unlocked, node<24>>);
static_assert(expect_no_failure<locked, node<24>>);

int main() {}
