#pragma once

// Written by tools/embed/run from js/library/common/classes.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file common_classes{185916, 1, true, nullptr, nullptr,
"000\
"};
}
