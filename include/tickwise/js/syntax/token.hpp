#pragma once

#include <tickwise/js/syntax/bytecode.hpp>

namespace tickwise::javascript {

// clang-format off
enum class tok : int {
  // Words, whose `a` is their string. Those before `break_` can name a variable, at least in sloppy code.
  name, as, async, from, get, of, set, using_,
  await, yield, let, static_, strictly_reserved,
  break_, case_, catch_, class_, const_, continue_, debugger, default_, delete_, do_, else_, enum_, export_,
  extends, false_, finally, for_, function, if_, import, new_, null_, return_, super, switch_, this_, throw_,
  true_, try_, typeof_, var, void_, while_, with,
  // Binary operators, in the order of `precedences`. The first two are words as well.
  in, instanceof, less, greater, at_most, at_least, equal, unequal, identical, not_identical,
  plus, minus, times, divide, remainder, power, bit_and, bit_or, bit_xor, shift_left, shift_right,
  shift_unsigned, both, either, coalesce,
  negate, complement, increment, decrement,
  assign,
  compound,  // `a` is the operator
  arrow, question, colon, semicolon, comma, ellipsis,
  // What can continue a member expression. A bracket's `a` is its partner's index.
  dot, optional, open_paren, open_bracket, whole_template, template_head,
  template_middle, template_tail,  // a template's `a` is its text, or none after a bad escape
  open_brace,                      // `b` is set if the block may declare something
  close_paren, close_bracket, close_brace,
  legacy_literal,  // one with an octal that strict code forbids
  literal,  // value{b, a}
  regexp, private_name, intrinsic, end,
};

/// From `tok::in` on. The higher binds the tighter.
inline constexpr int precedences[] = {8, 8, 8, 8, 8, 8, 7, 7, 7, 7, 10, 10, 11, 11, 11, 12, 6, 4, 5, 9, 9, 9, 3, 2, 1};

struct spelling {
  const char* chars;
  tok is;
  tok of = tok::name;  // the operator of a compound assignment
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
  tok is;
  int a, b;  // see `tok`
  int place;
  int first_byte, end_byte;
  bool starts_line;
  bool starts_statement;  // one in a list of statements; the compiler sets it
};

}  // namespace tickwise::javascript
