// hosts: node
// Paths, queries and addresses as text.
const net = require('net'), path = require('path'), query = require('querystring'), url = require('url');
const say = (value) => console.log(JSON.stringify(value));
say([path.format({ root: '/', name: 'a', ext: 'b' }), path.format({ dir: 'd', base: 'e' })]);
say([query.parse('a=1&a=2&b&&c=%41+%&=d'), query.parse('a:1;b:2', ';', ':'), query.stringify({ a: [1, 'é'], b: null, c: [], 'd e': true })]);
for (const text of ['/a?b=1#c', 'http://h:81', 'https://h.x/p%20?', '/?a=b&a=c']) say([url.parse(text), url.parse(text, true).query, url.format(text)]);
say(url.format({ protocol: 'http', hostname: 'h', port: 1, pathname: 'p', query: { a: 1 } }));
say(['1.2.3.4', '1.2.3', '01.2.3.4', '::', '::1.2.3.4', '1:2:3:4:5:6:7:8', '1::2::3', 'fe80::1%eth0', '1:2:3:4:5:6:7::', ':1'].map(net.isIP));
