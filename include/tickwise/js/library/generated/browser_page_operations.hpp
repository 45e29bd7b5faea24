#pragma once

// Written by tools/embed/run from js/library/browser/page_operations.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function browser_page_operations_natives[] = {hosts::operate_on_files};
inline constexpr library_file browser_page_operations{13722889, 5, true, browser_page_operations_natives, nullptr,
"?00000000Z00000\
060010000page_operation\0%\0\000\
060000410page\0%\0{isGiven:false,isMarkup:false,hasPerson:false,readyState:'complete'}\000\
"};
}
