#pragma once

#include <tickwise/support/text.hpp>

// What may stand in `\p{...}`: https://tc39.es/ecma262/#sec-runtime-semantics-unicodematchproperty-p

namespace tickwise::javascript::regexp {

inline constexpr const char* general_categories =
    "C Other Cc Control cntrl Cf Format Cn Unassigned Co Private_Use Cs Surrogate L Letter LC "
    "Cased_Letter Ll Lowercase_Letter Lm Modifier_Letter Lo Other_Letter Lt Titlecase_Letter Lu "
    "Uppercase_Letter M Mark Combining_Mark Mc Spacing_Mark Me Enclosing_Mark Mn Nonspacing_Mark N Number "
    "Nd Decimal_Number digit Nl Letter_Number No Other_Number P Punctuation punct Pc "
    "Connector_Punctuation Pd Dash_Punctuation Pe Close_Punctuation Pf Final_Punctuation Pi "
    "Initial_Punctuation Po Other_Punctuation Ps Open_Punctuation S Symbol Sc Currency_Symbol Sk "
    "Modifier_Symbol Sm Math_Symbol So Other_Symbol Z Separator Zl Line_Separator Zp Paragraph_Separator "
    "Zs Space_Separator ";
inline constexpr const char* binary_properties =
    "ASCII ASCII_Hex_Digit AHex Alphabetic Alpha Any Assigned Bidi_Control Bidi_C Bidi_Mirrored Bidi_M "
    "Case_Ignorable CI Cased Changes_When_Casefolded CWCF Changes_When_Casemapped CWCM "
    "Changes_When_Lowercased CWL Changes_When_NFKC_Casefolded CWKCF Changes_When_Titlecased CWT "
    "Changes_When_Uppercased CWU Dash Default_Ignorable_Code_Point DI Deprecated Dep Diacritic Dia Emoji "
    "Emoji_Component EComp Emoji_Modifier EMod Emoji_Modifier_Base EBase Emoji_Presentation EPres "
    "Extended_Pictographic ExtPict Extender Ext Grapheme_Base Gr_Base Grapheme_Extend Gr_Ext Hex_Digit "
    "Hex IDS_Binary_Operator IDSB IDS_Trinary_Operator IDST ID_Continue IDC ID_Start IDS Ideographic Ideo "
    "Join_Control Join_C Logical_Order_Exception LOE Lowercase Lower Math Noncharacter_Code_Point NChar "
    "Pattern_Syntax Pat_Syn Pattern_White_Space Pat_WS Quotation_Mark QMark Radical Regional_Indicator RI "
    "Sentence_Terminal STerm Soft_Dotted SD Terminal_Punctuation Term Unified_Ideograph UIdeo Uppercase "
    "Upper Variation_Selector VS White_Space space WSpace XID_Continue XIDC XID_Start XIDS ";
inline constexpr const char* properties_of_strings =
    "Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji RGI_Emoji_Flag_Sequence RGI_Emoji_Modifier_Sequence "
    "RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence ";
inline constexpr const char* common_scripts =
    "Arabic Common Cyrillic Greek Han Hangul Hebrew Hiragana Katakana Latin Thai ";

constexpr bool is_listed(engine::text_view name, const char* list) {
  for (const char* end = list; *list != '\0'; list = ++end) {
    while (*end != ' ') ++end;
    if (name == engine::text_view{list, static_cast<int>(end - list)}) return true;
  }
  return false;
}

/// 1 if it is valid and -1 if not. For the name of a rarer script it is 0, since hosts differ in those.
constexpr int validity_of_property(engine::text_view whole) {
  int sign = 0;
  while (sign < whole.length && whole.chars[sign] != '=') ++sign;
  if (sign == whole.length)
    return is_listed(whole, general_categories) || is_listed(whole, binary_properties) ? 1 : -1;
  const engine::text_view name{whole.chars, sign}, given{whole.chars + sign + 1, whole.length - sign - 1};
  if (is_listed(name, "General_Category gc ")) return is_listed(given, general_categories) ? 1 : -1;
  if (!is_listed(name, "Script sc Script_Extensions scx ") || given.length == 0) return -1;
  return is_listed(given, common_scripts) ? 1 : 0;
}

}  // namespace tickwise::javascript::regexp
