// says: output needs a run that does not fail
// says: nothing handles the rejection Error: rejected

#include "common.hpp"

constexpr auto only = output<script<a, promise_reject<>>, browser>;
