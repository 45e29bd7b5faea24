// says: expected [\u540c\u6b65] but got [\u5f02\u6b65]

#include "common.hpp"

static_assert(expect<script<console_log<"异步">>, browser, "同步">);
