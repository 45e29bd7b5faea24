#pragma once

#include <tickwise/js/builtins/array.hpp>
#include <tickwise/js/builtins/array_callbacks.hpp>
#include <tickwise/js/builtins/array_sort.hpp>
#include <tickwise/js/builtins/clone.hpp>
#include <tickwise/js/builtins/collections.hpp>
#include <tickwise/js/builtins/console.hpp>
#include <tickwise/js/builtins/date.hpp>
#include <tickwise/js/builtins/inspect_parts.hpp>
#include <tickwise/js/builtins/json.hpp>
#include <tickwise/js/builtins/json_parse.hpp>
#include <tickwise/js/builtins/math.hpp>
#include <tickwise/js/builtins/number.hpp>
#include <tickwise/js/builtins/reflect.hpp>
#include <tickwise/js/builtins/regexp.hpp>
#include <tickwise/js/builtins/regexp_matcher.hpp>
#include <tickwise/js/builtins/string.hpp>
#include <tickwise/js/builtins/uri.hpp>

// The standard library beyond the language's core: which table belongs to which object.

namespace tickwise::javascript::library {

inline constexpr member globals[] = {
    object_member("console"),
    object_member("Array"),
    object_member("String"),
    object_member("Number"),
    object_member("Math"),
    object_member("JSON"),
    object_member("Map"),
    object_member("Set"),
    object_member("Date"),
    object_member("WeakMap"),
    object_member("WeakSet"),
    object_member("Reflect"),
    object_member("RegExp"),
    member{"alert", "function (message = '') { %write_lines(message); }"}.browser_only()};

inline constexpr builtin tables[] = {
    {"globalThis", globals},
    {"globalThis", number_globals},
    {"globalThis", uri_globals},
    {"globalThis", clone_globals},
    {"console", console_members, nullptr, true},
    {"Array", array_statics},
    {"Array.prototype", array_methods},
    {"Array.prototype", array_callback_methods},
    {"Array.prototype", array_sort_methods},
    {"String", string_statics},
    {"String.prototype", string_methods},
    {"String.prototype", regexp_string_methods},
    {"StringIterator.prototype", string_iterator_methods, "Iterator.prototype"},
    {"Number", number_statics},
    {"Number.prototype", number_methods},
    {"Math", math_members},
    {"JSON", json_members},
    {"Map", map_statics},
    {"Map.prototype", map_methods},
    {"MapIterator.prototype", map_iterator_methods, "Iterator.prototype"},
    {"Set", set_statics},
    {"Set.prototype", set_methods},
    {"SetIterator.prototype", set_iterator_methods, "Iterator.prototype"},
    {"WeakMap", weak_map_statics},
    {"WeakMap.prototype", weak_map_methods},
    {"WeakSet", weak_set_statics},
    {"WeakSet.prototype", weak_set_methods},
    {"Date", date_statics},
    {"Date.prototype", date_methods},
    {"Reflect", reflect_members},
    {"RegExp", regexp_statics},
    {"RegExp.prototype", regexp_methods},
    {"RegExpStringIterator.prototype", regexp_iterator_methods, "Iterator.prototype"},
    {"%", array_helpers},
    {"%", array_callback_helpers},
    {"%", string_helpers},
    {"%", reflection_helpers},
    {"%", collection_helpers},
    {"%", console_helpers},
    {"%", inspect_helpers},
    {"%", json_writing_helpers},
    {"%", json_reading_helpers},
    {"%", array_sort_helpers},
    {"%", number_helpers},
    {"%", math_helpers},
    {"%", date_helpers},
    {"%", clone_helpers},
    {"%", uri_helpers},
    {"%", reflect_helpers},
    {"%", regexp_helpers},
    {"%", regexp_matcher_helpers},
};

}  // namespace tickwise::javascript::library
