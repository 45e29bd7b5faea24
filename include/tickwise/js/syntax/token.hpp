#pragma once

#include <tickwise/js/syntax/bytecode.hpp>

namespace tickwise::javascript {

// clang-format off
/// Plain numbers, like a `value_kind`.
using token_kind = int;

namespace tok {
inline constexpr token_kind
  // Words, whose `a` is their string. Those before `break_` can name a variable, at least in sloppy code.
  name = 0, as = 1, async = 2, from = 3, get = 4, of = 5, set = 6, using_ = 7, await = 8, yield = 9,
  let = 10, static_ = 11, strictly_reserved = 12, break_ = 13, case_ = 14, catch_ = 15, class_ = 16,
  const_ = 17, continue_ = 18, debugger = 19, default_ = 20, delete_ = 21, do_ = 22, else_ = 23, enum_ = 24,
  export_ = 25, extends = 26, false_ = 27, finally = 28, for_ = 29, function = 30, if_ = 31, import = 32,
  new_ = 33, null_ = 34, return_ = 35, super = 36, switch_ = 37, this_ = 38, throw_ = 39, true_ = 40,
  try_ = 41, typeof_ = 42, var = 43, void_ = 44, while_ = 45, with = 46,
  // Binary operators, in the order of `precedences`. The first two are words as well.
  in = 47, instanceof = 48, less = 49, greater = 50, at_most = 51, at_least = 52, equal = 53, unequal = 54,
  identical = 55, not_identical = 56, plus = 57, minus = 58, times = 59, divide = 60, remainder = 61,
  power = 62, bit_and = 63, bit_or = 64, bit_xor = 65, shift_left = 66, shift_right = 67,
  shift_unsigned = 68, both = 69, either = 70, coalesce = 71, negate = 72, complement = 73, increment = 74,
  decrement = 75, assign = 76,
  compound = 77,  // `a` is the operator
  arrow = 78, question = 79, colon = 80, semicolon = 81, comma = 82, ellipsis = 83,
  // What can continue a member expression. A bracket's `a` is its partner's index.
  dot = 84, optional = 85, open_paren = 86, open_bracket = 87, whole_template = 88, template_head = 89,
  template_middle = 90, template_tail = 91,  // a template's `a` is its text, or none after a bad escape
  open_brace = 92,                      // `b` is set if the block may declare something
  close_paren = 93, close_bracket = 94, close_brace = 95,
  legacy_literal = 96,  // one with an octal that strict code forbids
  literal = 97,  // value{b, a}
  regexp = 98, private_name = 99, intrinsic = 100, end = 101;
}  // namespace tok

/// From `tok::in` on. The higher binds the tighter.
inline constexpr int precedences[] = {8, 8, 8, 8, 8, 8, 7, 7, 7, 7, 10, 10, 11, 11, 11, 12, 6, 4, 5, 9, 9, 9, 3, 2, 1};

struct spelling {
  const char* chars;
  token_kind is;
  token_kind of = tok::name;  // the operator of a compound assignment
};

/// Sorted by first letter. The last entry matches no word, and ends a search.
inline constexpr spelling keywords[] = {
    {"as", tok::as}, {"async", tok::async}, {"await", tok::await}, {"break", tok::break_}, {"const", tok::const_},
    {"case", tok::case_}, {"catch", tok::catch_}, {"class", tok::class_}, {"continue", tok::continue_},
    {"debugger", tok::debugger}, {"default", tok::default_}, {"delete", tok::delete_}, {"do", tok::do_},
    {"else", tok::else_}, {"enum", tok::enum_}, {"export", tok::export_}, {"extends", tok::extends},
    {"function", tok::function}, {"false", tok::false_}, {"finally", tok::finally}, {"for", tok::for_},
    {"from", tok::from}, {"get", tok::get}, {"if", tok::if_}, {"import", tok::import}, {"in", tok::in},
    {"instanceof", tok::instanceof}, {"implements", tok::strictly_reserved}, {"interface", tok::strictly_reserved},
    {"let", tok::let}, {"new", tok::new_}, {"null", tok::null_}, {"of", tok::of}, {"package", tok::strictly_reserved},
    {"private", tok::strictly_reserved}, {"protected", tok::strictly_reserved}, {"public", tok::strictly_reserved},
    {"return", tok::return_}, {"set", tok::set}, {"static", tok::static_}, {"super", tok::super},
    {"switch", tok::switch_}, {"this", tok::this_}, {"throw", tok::throw_}, {"true", tok::true_}, {"try", tok::try_},
    {"typeof", tok::typeof_}, {"using", tok::using_},
    {"var", tok::var}, {"void", tok::void_}, {"while", tok::while_}, {"with", tok::with},
    {"yield", tok::yield}, {"~", tok::end}};
/// Where each letter starts in `keywords`.
inline constexpr int keyword_starts[] = {0, 3, 4, 9, 13, 17, 22, 23, 23, 29, 29, 29, 30, 30, 32, 33, 37, 37, 38, 42,
                                         47, 48, 50, 52, 52, 53};
inline constexpr int keyword_count = sizeof keywords / sizeof(spelling) - 1;

/// The longer before its prefixes, the common before the rare.
inline constexpr spelling operators[] = {
    {"=>", tok::arrow}, {"===", tok::identical}, {"==", tok::equal}, {"=", tok::assign}, {"++", tok::increment},
    {"+=", tok::compound, tok::plus}, {"+", tok::plus}, {"!==", tok::not_identical}, {"!=", tok::unequal},
    {"!", tok::negate}, {"...", tok::ellipsis}, {".", tok::dot}, {"<=", tok::at_most},
    {"<<=", tok::compound, tok::shift_left}, {"<<", tok::shift_left}, {"<", tok::less}, {"--", tok::decrement},
    {"-=", tok::compound, tok::minus}, {"-", tok::minus}, {"?\?=", tok::compound, tok::coalesce},
    {"??", tok::coalesce}, {"?.", tok::optional}, {"?", tok::question}, {"&&=", tok::compound, tok::both},
    {"&&", tok::both}, {"&=", tok::compound, tok::bit_and}, {"&", tok::bit_and}, {"||=", tok::compound, tok::either},
    {"||", tok::either}, {"|=", tok::compound, tok::bit_or}, {"|", tok::bit_or}, {">=", tok::at_least},
    {">>>=", tok::compound, tok::shift_unsigned}, {">>>", tok::shift_unsigned},
    {">>=", tok::compound, tok::shift_right}, {">>", tok::shift_right}, {">", tok::greater},
    {"**=", tok::compound, tok::power}, {"**", tok::power}, {"*=", tok::compound, tok::times}, {"*", tok::times},
    {"/=", tok::compound, tok::divide}, {"/", tok::divide}, {"%=", tok::compound, tok::remainder},
    {"%", tok::remainder}, {"^=", tok::compound, tok::bit_xor}, {"^", tok::bit_xor}, {"~", tok::complement},
    {"", tok::end}};
// clang-format on

struct token {
  token_kind is;
  int a, b;  // see `tok`
  int place;
  int first_byte, end_byte;
  bool starts_line;
  bool starts_statement;  // one in a list of statements; the compiler sets it
};

}  // namespace tickwise::javascript
