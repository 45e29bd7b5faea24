#pragma once

#include <tickwise/js/builtins/string_natives.hpp>
#include <tickwise/js/hosts/declare.hpp>

// POSIX paths, and the URLs that need no escaping or other repair.

namespace tickwise::javascript::hosts {

/// `path.normalize`. This and the next are native because every request needs them.
constexpr value normal_path(machine& m, const arguments& args) {
  const text_view path = m.view(args[0]);
  if (!m.afford(60 + 12LL * path.length)) return {};
  const bool is_absolute = path.length > 0 && path.chars[0] == '/';
  vector<text_view> kept;
  for (int start = 0, end = 0; start < path.length; start = ++end) {
    while (end < path.length && path.chars[end] != '/') ++end;
    const text_view part{path.chars + start, end - start};
    m.charge(80);
    if (part == ".." && kept.size > 0 && kept.back() != "..")
      kept.pop();
    else if (part.length > 0 && part != "." && !(part == ".." && is_absolute))
      kept.push(part);
  }
  if (kept.size == 0 && is_absolute) return m.string("/");
  if (kept.size == 0) kept.push(".");
  text out;
  for (int i = 0; i < kept.size; ++i) out << (i > 0 || is_absolute ? "/" : "") << kept[i];
  if (path.length > 0 && path.chars[path.length - 1] == '/') out << '/';
  return m.string(out);
}

/// `%cut(text, mark)`: the text before an ASCII mark, and the rest from that mark on.
constexpr value cut(machine& m, const arguments& args) {
  const value given = to_string(m, args[0]);
  if (m.failing) return {};
  const text_view whole = m.view(given), mark = m.view(args[1]);
  if (!m.afford(80 + 4LL * whole.length)) return {};
  const int found = library::find_units(m, whole.chars, whole.length, mark.chars, mark.length, 0);
  const int at = found < 0 ? whole.length : found;
  const text before = text{} << text_view{whole.chars, at},
             rest = text{} << text_view{whole.chars + at, whole.length - at};
  const value both = m.new_array();
  m.append(both, m.string(before));
  m.append(both, m.string(rest));
  return both;
}

inline constexpr member address_helpers[] = {
    {"dirname", R"js(function (path) {
      while (path.length > 1 && path.endsWith('/')) path = path.slice(0, -1);
      const slash = path.lastIndexOf('/');
      if (slash === 1 && path[0] === '/') return '//';
      return slash < 0 ? '.' : path.slice(0, slash || 1);
    })js"},
    {"normal_path", normal_path},
    // Whether the arguments of a function of `path` are all known.
    {"are_known_paths", R"js(function (parts) {
      if (parts.some((part) => !%is_unknown(part) && typeof part !== 'string'))
        throw %node_error(TypeError, 'ERR_INVALID_ARG_TYPE', %unknown_text());
      return !parts.some(%is_unknown);
    })js"},
    {"file_url", R"js(function (path) {
      return 'file://' + encodeURI(path).split('?').join('%3F').split('#').join('%23');
    })js"},
    {"file_path", R"js(function (url) {
      const {protocol, pathname} = url.%parts ?? %split_url(url);
      return protocol === 'file:' ? decodeURIComponent(pathname)
        : %refuse('a path that is a URL of another scheme');
    })js"},
    {"cut", cut},
    // Its `protocol` is empty unless it starts with a scheme and "//".
    {"split_url", R"js(function (text) {
      const [resource, hash] = %cut(text, '#'), [place, search] = %cut(resource, '?');
      const [scheme, rest] = %cut(place, '://'), [host, pathname] = %cut(rest.slice(3), '/');
      if (!rest) return {protocol: '', pathname: place, search, hash};
      const [hostname, port] = %cut(host, host[0] === '[' ? ']:' : ':');
      const digits = %cut(port, ':')[1].slice(1);
      return {protocol: `${scheme}:`, host, hostname, port: digits, pathname: pathname || '/', search, hash};
    })js"},
    // Whether the URL standard leaves these parts as they are, apart from dot segments.
    {"is_plain_target", R"js(function (pathname, search, hash = '') {
      const all = pathname + search + hash;
      return %is_ascii(all) && !%has_any(all, ' \t\n\r"\'<>\\^`[{|}') && search !== '?' && hash !== '#' &&
        !pathname.includes('//') && !pathname.toLowerCase().includes('%2e');
    })js"},
    {"is_plain_host", R"js(function ({protocol, host, hostname, port}) {
      if (protocol === 'file:') return host === '';
      const isCanonical = (digits, most) => `${digits >>> 0}` === digits && digits <= most;
      const labels = hostname.split('.'), isAddress = !(labels[labels.length - 1][0] > '9');
      if (isAddress && (labels.length !== 4 || !labels.every((each) => isCanonical(each, 255)))) return false;
      if (host !== hostname && (!isCanonical(port, 65535) || %is_among(port, '80 443'))) return false;
      return %is_ascii(host) && host === host.toLowerCase() && !%has_any(host, ' \t\n\r"\'<>\\^`@[]{|}%');
    })js"},
    {"parse_url", R"js(function (text, base) {
      let parts = %split_url(text);
      if (base !== undefined && parts.pathname && !text.includes(':') && !text.startsWith('//')) {
        const from = %parse_url(`${base}`);
        const folder = from.pathname.slice(0, from.pathname.lastIndexOf('/') + 1);
        const path = (text[0] === '/' ? '' : folder) + parts.pathname;
        parts = {...from, pathname: path, search: parts.search, hash: parts.hash};
      }
      const {protocol, host, pathname, search, hash} = parts;
      const isPlain = %is_among(protocol, 'file: http: https:') && %is_plain_host(parts) &&
        %is_plain_target(pathname, search, hash);
      if (!isPlain) %refuse(`the URL '${text}', which is not a plain file, http or https one`);
      const endsInDots = pathname.endsWith('/.') || pathname.endsWith('/..');
      parts.pathname = %normal_path(endsInDots ? `${pathname}/` : pathname);
      parts.href = `${protocol}//${host}${parts.pathname}${search}${hash}`;
      parts.origin = protocol === 'file:' ? %unknown_text() : `${protocol}//${host}`;
      return parts;
    })js"},
    {"url_part", R"js(function (name) {
      return {get() { return this.%parts[name]; }, set() { %refuse('changing a URL'); }};
    })js"}};

inline constexpr member url_class[] = {{"()", R"js(function (text, base) {
      if (!new.target) %needs_new();
      this.%parts = %parse_url(`${text}`, base);
    })js"}};

inline constexpr member url_members[] = {
    accessor("href", "%url_part('href')"),         accessor("origin", "%url_part('origin')"),
    accessor("protocol", "%url_part('protocol')"), accessor("host", "%url_part('host')"),
    accessor("hostname", "%url_part('hostname')"), accessor("port", "%url_part('port')"),
    accessor("pathname", "%url_part('pathname')"), accessor("search", "%url_part('search')"),
    accessor("hash", "%url_part('hash')"),         {"toString", "function () { return this.%parts.href; }"},
    {"toJSON", "URL.prototype.toString"},
};

inline constexpr member url_module[] = {
    object_member("URL"),
    {"fileURLToPath", "%file_path"},
    {"pathToFileURL", "function (path) { return new URL(%file_url(%builtin('node:path').resolve(path))); }"}};

inline constexpr member path_module[] = {
    {"sep", "'/'"},
    {"dirname", "function (path) { return %are_known_paths([path]) ? %dirname(path) : %unknown_text(); }"},
    {"normalize", "function (path) { return %builtin('node:path').join(path); }"},
    {"join", R"js(function (...parts) {
      return %are_known_paths(parts) ? %normal_path(parts.filter((part) => part).join('/')) : %unknown_text();
    })js"},
    {"resolve", R"js(function (...parts) {
      if (!%are_known_paths(parts)) return %unknown_text();
      const path = parts.reduce((start, part) => (part[0] === '/' ? part : `${start}/${part}`), '.');
      return path[0] === '/' ? %normal_path(`${path}/.`) : %unknown_text();
    })js"},
    {"extname", R"js(function (path) {
      const name = %builtin('node:path').basename(path), dot = name.lastIndexOf('.');
      return dot > 0 && name !== '..' ? name.slice(dot) : '';
    })js"},
    {"basename", R"js(function (path, ending = '') {
      if (!%are_known_paths([path, ending])) return %unknown_text();
      if (path === ending) return '';
      const name = path.split('/').filter((part) => part).pop() ?? '';
      return ending && name !== ending && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
    })js"},
};

inline constexpr member url_globals[] = {object_member("URL")};

inline constexpr builtin address_builtins[] = {{"%", address_helpers},   {"globalThis", url_globals},
                                               {"URL", url_class},       {"URL.prototype", url_members},
                                               {"node:url", url_module}, {"node:path", path_module}};

}  // namespace tickwise::javascript::hosts
