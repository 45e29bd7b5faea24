// Modules come from the real disk, so loading one is refused wherever the model's disk may differ from that.
import { $dirname, $normal_path } from '../../common/addresses.js';
import { $refuse } from '../../language/intrinsics.js';
import { $require_cache } from '../../modules/commonjs.js';
import { $has_files } from '../../modules/files.js';
import { $module_map } from '../../modules/linking.js';
import { $own_file } from '../modules.js';
import { $is_changed, $lies_in, $own_source } from './disk.js';
import { $jobs } from './jobs.js';

function $folders_above(path) {
  return path === '/' ? [] : [$dirname(path), ...$folders_above($dirname(path))];
}

// The paths at which a specifier is looked for, and the package.json files that say how.
function $paths_consulted(specifier, importer, found) {
  const above = $folders_above(importer);
  const starts = './'.includes(specifier[0])
    ? [specifier[0] === '/' ? specifier : `${above[0]}/${specifier}`]
    : above.map((folder) => `${folder}/node_modules/${specifier}`);
  const endings = ['', '.js', '.json', '.node', '/index.js', '/index.json', '/package.json'];
  const scopes = [...above, ...$folders_above(found ?? '/')].map((folder) => `${folder}/package.json`);
  const tried = [].concat(...starts.map((start) => endings.map((ending) => start + ending)));
  return [found ?? importer, ...scopes, ...(starts.map($normal_path).includes(found) ? [] : tried)].map(
    $normal_path,
  );
}

// `found` is the file that the real disk has for a specifier, if it has one.
export function $check_is_unchanged(specifier, importer, found) {
  const written = [].concat(...$jobs.pending.map(({ changes, names }) => (changes ? names : [])));
  const mayDiffer = (path) => $is_changed(path) || written.some((name) => $lies_in(path, name));
  if ($paths_consulted(specifier, importer, found).some(mayDiffer))
    $refuse('loading a module from a file that the program may have changed');
}

export function $check_is_not_loading(name) {
  for (const key in $module_map)
    if ($module_map[key].status === 'linked' && $lies_in($module_map[key].path, name))
      $refuse('changing a file that is being imported');
}

function $loaded_files() {
  return $has_files ? [...Object.keys($require_cache), ...Object.keys($module_map)] : [];
}

export function $has_packages() {
  return $loaded_files().some((path) => path.includes('/node_modules/'));
}

// Whether a word is in the program's text, or may be in one of its other files.
export function $may_mention(word) {
  const isOther = (path) => path[0] === '/' && path !== $own_file();
  return $loaded_files().some(isOther) || $own_source().includes(word);
}
