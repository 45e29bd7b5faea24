// `util.parseArgs`: https://nodejs.org/api/util.html#utilparseargsconfig
import { define } from '../declare.js';
import { $node_error, $refuse_unless } from '../common/errors.js';
import { $options } from '../common/primitives.js';
import { $refuse } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $process } from './process.js';

define('node:util', { parseArgs: $parse_arguments }, { on: 'exact_streams' });

function $bad_argument(code) {
  return $node_error(TypeError, `ERR_PARSE_ARGS_${code}`, $unknown_text());
}

// Takes one option from the front of `words`, and gives its name and any value that is joined to it.
function $next_option(words, options) {
  const word = words.shift();
  if (word.startsWith('--')) {
    const at = word.indexOf('=', 3);
    return at < 0 ? [word.slice(2)] : [word.slice(2, at), word.slice(at + 1)];
  }
  const name = Object.keys(options).find((each) => options[each].short === word[1]) ?? word[1],
    rest = word.slice(2);
  if (rest && options[name]?.type === 'string') return [name, rest];
  if (rest[0] === '-') $refuse('a dash within a group of short options');
  if (rest) words.unshift(`-${rest}`);
  return [name];
}

function $parse_arguments(config) {
  $refuse_unless(config !== null, 'util.parseArgs');
  const {
    args = $process.argv.slice(2),
    options: given,
    strict = true,
    allowPositionals,
  } = $options(config, 'util.parseArgs', 'args', 'options', 'strict', 'allowPositionals');
  const options = { __proto__: null, ...given },
    words = [...args],
    found = { values: { __proto__: null }, positionals: [] };
  const isOption = (word) => word.length > 1 && word[0] === '-';
  if (!strict || Object.values(options).some(({ type }) => type !== 'string' && type !== 'boolean'))
    $refuse('this configuration of util.parseArgs');
  while (words.length > 0) {
    if (words[0] === '--' || !isOption(words[0])) {
      found.positionals.push(...(words[0] === '--' ? words.splice(0).slice(1) : [words.shift()]));
      if (found.positionals.length > 0 && !allowPositionals) throw $bad_argument('UNEXPECTED_POSITIONAL');
      continue;
    }
    const [name, joined] = $next_option(words, options);
    if (!options[name]) throw $bad_argument('UNKNOWN_OPTION');
    const { type, multiple } = options[name];
    const isFaulty =
      type === 'boolean'
        ? joined !== undefined
        : joined === undefined && (words.length === 0 || isOption(words[0]));
    if (isFaulty) throw $bad_argument('INVALID_OPTION_VALUE');
    const value = type === 'boolean' || (joined ?? words.shift());
    found.values[name] = multiple ? [...(found.values[name] ?? []), value] : value;
  }
  for (const name in options)
    if (options[name].default !== undefined) found.values[name] ??= options[name].default;
  return found;
}
