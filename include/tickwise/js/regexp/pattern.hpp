#pragma once

#include <tickwise/support/hash.hpp>

// A regular expression as code for a backtracking matcher. Registers hold offsets in the text, and counts.

namespace tickwise::javascript::regexp {

using engine::none;
using engine::vector;

/// In the order of `flag_letters`.
enum flag : int {
  global = 1,
  ignores_case = 2,
  multiline = 4,
  dot_all = 8,
  unicode = 16,
  sticky = 32,
  has_indices = 64,
  unicode_sets = 128,
  has_non_boundary = 256,  // no letter: the pattern has `\B`
};
inline constexpr char flag_letters[] = "gimsuydv";

enum class action : int {
  characters,  // of the set a: at least b of them and at most c
  jump,        // to a
  fork,        // goes on, and to a if that fails
  mark,        // notes the place in the register a
  capture,     // ends the group whose registers are from a on: its start, its end and its mark
  forget,      // the registers from a up to b
  round,       // of a loop that counts in the register a, from b to c rounds. Its exit is four steps on
  next_round,  // of the same loop, which is two steps on. The register after a is where the round began
  line_start,
  line_end,
  boundary,   // of a word, or with `a` 0 none
  reference,  // to the group a
  look,       // matches what follows without moving, and goes to a; b is set if it must fail
  accept,
};

struct step {
  action is;
  int a = 0, b = 0, c = 0;
  int is_lazy = 0, is_backward = 0;
};

struct code_range {
  int low, high;
};

struct character_set {
  unsigned long long low_ascii, high_ascii;  // the whole answer for each code below 128
  int first_range, end_range;
  long long is_negated;
};

struct group {
  int first_register;
  int name;  // in the string table, or none
};

struct pattern {
  int first_step, flags;
  int first_group, groups;  // the whole match is the first
  int registers, has_names;
};

/// The patterns that a program's runs have used.
struct pattern_table {
  vector<pattern> patterns;
  vector<step> steps;
  vector<character_set> sets;
  vector<code_range> ranges;
  vector<group> groups;
  engine::index_map by_source;  // its string's id, and that of its flags

  constexpr long long bytes() const { return 64LL * steps.size + 8LL * ranges.size; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(patterns, steps, sets, ranges, groups, by_source);
  }
};

}  // namespace tickwise::javascript::regexp
