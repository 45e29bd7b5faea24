// `\p{...}` on text within Latin-1, where every version of Unicode since Node 10 agrees. The matcher gets a pattern
// with plain classes in their place.
import { $refuse } from './intrinsics.js';
import { $in_radix } from './number.js';
import { $find_match, $has_letter } from './regexp.js';
import { $find, $is_ascii, $slice, $split } from './string.js';

// Names, and the first and last code of each range in hexadecimal.
const $latin_properties = [
  ['Nd Decimal_Number digit', '3039'],
  ['C Other', '001f7f9fadad'],
  ['Cc Control cntrl', '001f7f9f'],
  ['Cf Format Default_Ignorable_Code_Point DI', 'adad'],
  [
    'Cn Unassigned Co Private_Use Cs Surrogate Lm Modifier_Letter Lt Titlecase_Letter M Mark ' +
      'Combining_Mark Mc Spacing_Mark Me Enclosing_Mark Mn Nonspacing_Mark Nl Letter_Number Zl ' +
      'Line_Separator Zp Paragraph_Separator Bidi_Control Bidi_C Deprecated Dep Emoji_Modifier EMod ' +
      'Emoji_Modifier_Base EBase Emoji_Presentation EPres Grapheme_Extend Gr_Ext IDS_Binary_Operator ' +
      'IDSB IDS_Trinary_Operator IDST Ideographic Ideo Join_Control Join_C Logical_Order_Exception LOE ' +
      'Noncharacter_Code_Point NChar Radical Regional_Indicator RI Unified_Ideograph UIdeo ' +
      'Variation_Selector VS sc=Arabic sc=Cyrillic sc=Greek sc=Han sc=Hangul sc=Hebrew sc=Hiragana ' +
      'sc=Katakana sc=Thai',
    '',
  ],
  ['L Letter Alphabetic Alpha Cased ID_Start IDS XID_Start XIDS', '415a617aaaaab5b5babac0d6d8f6f8ff'],
  ['LC Cased_Letter Changes_When_Casemapped CWCM', '415a617ab5b5c0d6d8f6f8ff'],
  ['Ll Lowercase_Letter Changes_When_Titlecased CWT Changes_When_Uppercased CWU', '617ab5b5dff6f8ff'],
  ['Lo Other_Letter', 'aaaababa'],
  ['Lu Uppercase_Letter Changes_When_Lowercased CWL Uppercase Upper', '415ac0d6d8de'],
  ['N Number', '3039b2b3b9b9bcbe'],
  ['No Other_Number', 'b2b3b9b9bcbe'],
  ['P Punctuation punct', '2123252a2c2f3a3b3f405b5d5f5f7b7b7d7da1a1a7a7ababb6b7bbbbbfbf'],
  ['Pc Connector_Punctuation', '5f5f'],
  ['Pd Dash_Punctuation Dash', '2d2d'],
  ['Pe Close_Punctuation', '29295d5d7d7d'],
  ['Pf Final_Punctuation', 'bbbb'],
  ['Pi Initial_Punctuation', 'abab'],
  ['Po Other_Punctuation', '212325272a2a2c2c2e2f3a3b3f405c5ca1a1a7a7b6b7bfbf'],
  ['Ps Open_Punctuation', '28285b5b7b7b'],
  ['S Symbol', '24242b2b3c3e5e5e60607c7c7e7ea2a6a8a9acacaeb1b4b4b8b8d7d7f7f7'],
  ['Sc Currency_Symbol', '2424a2a5'],
  ['Sk Modifier_Symbol', '5e5e6060a8a8afafb4b4b8b8'],
  ['Sm Math_Symbol', '2b2b3c3e7c7c7e7eacacb1b1d7d7f7f7'],
  ['So Other_Symbol', 'a6a6a9a9aeaeb0b0'],
  ['Z Separator Zs Space_Separator', '2020a0a0'],
  ['ASCII', '007f'],
  ['ASCII_Hex_Digit AHex Hex_Digit Hex', '303941466166'],
  ['Any Assigned', '00ff'],
  ['Bidi_Mirrored Bidi_M', '28293c3c3e3e5b5b5d5d7b7b7d7dababbbbb'],
  ['Case_Ignorable CI', '27272e2e3a3a5e5e6060a8a8adadafafb4b4b7b8'],
  ['Changes_When_Casefolded CWCF', '415ab5b5c0d6d8df'],
  ['Changes_When_NFKC_Casefolded CWKCF', '415aa0a0a8a8aaaaadadafafb2b5b8babcbec0d6d8df'],
  ['Diacritic Dia', '5e5e6060a8a8afafb4b4b7b8'],
  ['Emoji', '23232a2a3039a9a9aeae'],
  ['Emoji_Component EComp', '23232a2a3039'],
  ['Extender Ext', 'b7b7'],
  ['Grapheme_Base Gr_Base', '207ea0acaeff'],
  ['ID_Continue IDC XID_Continue XIDC', '3039415a5f5f617aaaaab5b5b7b7babac0d6d8f6f8ff'],
  ['Lowercase Lower', '617aaaaab5b5babadff6f8ff'],
  ['Math', '2b2b3c3e5e5e7c7c7e7eacacb1b1d7d7f7f7'],
  ['Pattern_Syntax Pat_Syn', '212f3a405b5e60607b7ea1a7a9a9abacaeaeb0b1b6b6bbbbbfbfd7d7f7f7'],
  ['Pattern_White_Space Pat_WS', '090d20208585'],
  ['Quotation_Mark QMark', '22222727ababbbbb'],
  ['Sentence_Terminal STerm', '21212e2e3f3f'],
  ['Soft_Dotted SD', '696a'],
  ['Terminal_Punctuation Term', '21212c2c2e2e3a3b3f3f'],
  ['White_Space space WSpace', '090d20208585a0a0'],
  ['sc=Common', '00405b607ba9abb9bbbfd7d7f7f7'],
  ['sc=Latin', '415a617aaaaababac0d6d8f6f8ff'],
];

function $property_ranges(spelled, isNegated) {
  const [kind, value] = $split(spelled, '='),
    isCategory = kind === 'gc' || kind === 'General_Category',
    name =
      value === undefined ? kind : kind === 'sc' || kind === 'Script' ? `sc=${value}` : isCategory && value,
    row = $latin_properties.find(([names]) => $split(names, ' ').includes(name));
  if (!row) return undefined;
  const escape = (code) => `\\u{${$in_radix(code, 16)}}`;
  let ranges = '',
    next = 0;
  for (let i = 0; i < row[1].length; i += 4) {
    const low = +`0x${$slice(row[1], i, i + 2)}`,
      high = +`0x${$slice(row[1], i + 2, i + 4)}`;
    if (!isNegated) ranges += `${escape(low)}-${escape(high)}`;
    else if (low > next) ranges += `${escape(next)}-${escape(low - 1)}`;
    next = high + 1;
  }
  return isNegated && next <= 0xff ? `${ranges}${escape(next)}-\\xff` : ranges;
}

// What it does not know stays, for the parser to refuse or to find faulty.
function $without_properties(source, flags) {
  const nests = $has_letter(flags, 'v');
  let out = '';
  for (let i = 0, inClass = false; i < source.length; i++) {
    const letter = source[i] === '\\' ? source[i + 1] : '',
      end = (letter === 'p' || letter === 'P') && source[i + 2] === '{' ? $find(source, '}', i) : -1,
      isInRange =
        inClass && !nests && (source[i - 1] === '-' || source[end + 1] === '-') && source[end + 2] !== ']',
      ranges =
        end < 0 || isInRange ? undefined : $property_ranges($slice(source, i + 3, end), letter === 'P');
    if (source[i] === '[' || source[i] === ']') inClass = source[i] === '[';
    if (ranges === undefined) out += source[i] + (letter ? source[++i] : '');
    else {
      out += inClass && !nests ? ranges : `[${ranges}]`;
      i = end;
    }
  }
  return out;
}

// Gives a pattern its own way to `find` a match, if it has properties.
export function $allow_properties(pattern) {
  const { source, flags } = pattern;
  if (!$has_letter(flags, 'u') && (!$has_letter(flags, 'v') || $has_letter(flags, 'i'))) return;
  const plain = (pattern.plain = $without_properties(source, flags));
  if (plain === source) return;
  pattern.find = (spelled, letters, text, at, stays) => {
    if (!$is_ascii(text) && $find_match('[^\\0-\\xff]', '', text, 0, false))
      $refuse(`the regular expression /${source}/${flags} on text beyond Latin-1`);
    return $find_match(plain, flags, text, at, stays);
  };
}
