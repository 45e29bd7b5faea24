#pragma once

#include <tickwise/js/typescript/types.hpp>

namespace tickwise::typescript {

/// Reads as much of the grammar as it takes to tell types from code. The compiler checks the rest.
class stripper : public type_reader {
 public:
  constexpr stripper(text_view typescript, const vector<token>& tokens, int deepest)
      : type_reader(typescript, tokens, deepest, 1000 + 50LL * tokens.size) {}

  constexpr void run() {
    while (t < last) statement();
  }

 private:
  /// The constructor's parameters that are properties too.
  struct parameter_properties {
    text fields, assignments;
  };

  // expressions.hpp
  constexpr void expression();
  constexpr void assignment(bool precedes_colon = false);
  constexpr bool arrow_function(bool precedes_colon);
  constexpr bool arrow_head();
  constexpr void unary();
  constexpr void primary();
  constexpr void suffixes();
  constexpr bool instantiation();
  constexpr void assertion(bool follows_operator);
  constexpr bool binary_operator();
  constexpr void list(char closer);
  constexpr void template_literal();
  constexpr void object_literal();

  // functions.hpp
  constexpr bool function();
  constexpr void signature(parameter_properties* properties = nullptr);
  constexpr void parameters(parameter_properties* properties);
  constexpr void binding();
  constexpr void property_name();
  constexpr bool at_modifier(const char* words) const;
  constexpr void class_literal();
  constexpr void class_member(bool is_derived, int fields_edit);
  constexpr void constructor_body(bool is_derived, const text& assignments);

  // statements.hpp
  constexpr bool statement();
  constexpr bool keyword_statement();
  constexpr void block();
  constexpr void variables();
  constexpr void for_head();
  constexpr bool import_declaration();
  constexpr bool export_declaration();
  constexpr void specifiers();
  constexpr void module_name();

  // declarations.hpp
  constexpr bool type_declaration();
  constexpr void ambient_declaration();
  constexpr void namespace_declaration();
  constexpr void enum_declaration();

  int blocks_ = 0;  // that are open
  vector<text_view> top_level_enums_;
};

}  // namespace tickwise::typescript

// The grammar is one recursion, so its parts come together.
#include <tickwise/js/typescript/declarations.hpp>
#include <tickwise/js/typescript/expressions.hpp>
#include <tickwise/js/typescript/functions.hpp>
#include <tickwise/js/typescript/statements.hpp>
