// hosts: node
// URLs are escaped and resolved, and their parameters write back.
for (const [text, base] of [['HTTP://Ex.com:80/a/./b/../c d/é?q=a b\'#x y'], ['../x?y', 'https://u:p@h.io:8443/a/b/c'], ['//o.org', 'https://h/'], ['?z', 'http://h/p?q#r'], ['', 'http://h/p?q#r'], ['mailto:a@b?s=1'], ['http://[::1]:81//a/%2e%2E/'], ['file:///a/b/../c'], ['http://h/?#']]) {
  const url = new URL(text, base);
  console.log(url.href, url.host, url.pathname, url.search, url.hash, url.username);
}
for (const text of ['/a', 'http://', 'http://h:99999/']) try { new URL(text); } catch (error) { console.log(error instanceof TypeError); }
const url = new URL('https://h/p?b=1+2&a=%C3%A9&b=3&c=%'), { searchParams } = url;
console.log(searchParams.get('a'), searchParams.getAll('b').join(), searchParams.get('c'), searchParams.get('d'), url.origin);
searchParams.set('b', 'x&y ~*'); searchParams.append('A', ''); searchParams.delete('c'); searchParams.sort();
url.pathname = 'q r'; url.hash = 'h';
console.log(`${url}`, [...searchParams.keys()].join());
url.search = 'k=v';
console.log(searchParams.get('k'), `${new URLSearchParams({ a: 1, b: [2, 3] })}`);
