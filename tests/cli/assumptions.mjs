// @ts-check
// What the model cannot know: it is stated as an assumption, marked as varying, or refused.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, outputs, resultOf, tickwise } from './harness.mjs';

test('other files and addresses answer, and the answer says so', () => {
  /** @type {[string, string, RegExp][]} */
  const cases = [
    [
      'node24',
      "require('fs').readFile('notes.txt', 'utf8', (error, text) => console.log(text))",
      /notes\.txt exists/,
    ],
    [
      'node24',
      "require('fs').createReadStream('notes.txt').on('data', (chunk) => console.log(`${chunk}`))",
      /one chunk/,
    ],
    [
      'node24',
      "require('net').connect(80, 'example.com').on('data', (chunk) => console.log(`${chunk}`))",
      /example\.com:80/,
    ],
    [
      'node24',
      "require('http').get('http://example.com/', (reply) => reply.on('data', (chunk) => console.log(`${chunk}`)))",
      /example\.com answers 200/,
    ],
    [
      'node24',
      "fetch('https://example.com/').then((reply) => reply.text()).then(console.log)",
      /example\.com\/ answers/,
    ],
    [
      'browser',
      "fetch('/user').then((reply) => reply.json()).then((user) => console.log(user.name))",
      /valid JSON/,
    ],
    ['browser', 'prompt(Math.random())', /dialog/],
  ];
  for (const [host, source, assumption] of cases) {
    const result = resultOf(source, host);
    assert.deepEqual(outputs(result), ['‹varies›'], source);
    assert.match(result.assumptions.join('\n'), assumption);
  }
});

test('a file that the program wrote holds what it wrote', () => {
  const source = `const fs = require('fs');
    fs.writeFile('out.txt', 'a', async () => {
      await fs.promises.appendFile('out.txt', 'b');
      console.log(fs.readFileSync('out.txt', 'utf8'));
      fs.unlink('out.txt', () => fs.stat('out.txt', (error) => console.log(error.code)));
    });`;
  assert.deepEqual(outputs(resultOf(source)), ['ab ENOENT']);
});

test('the page is empty, and nobody clicks', () => {
  const { assumptions } = resultOf(
    "document.getElementById('a'); document.body.onclick = () => {};",
    'browser',
  );
  assert.match(assumptions.join('\n'), /page holds nothing[^]*nobody clicks/);
});

test('what is not modelled is refused by name, and cannot be caught', () => {
  /** @type {[string, string, RegExp][]} */
  const cases = [
    ['chromium', "fetch('/a').then((reply) => reply.url && console.log(1))", /unknowable/],
    ['node24', "require('cluster')", /the module 'cluster'/],
    ['node24', "require('fs').watch('a', () => {})", /fs\.watch/],
    ['node24', "require('fs').readFile(__filename, 'ebcdic', () => {})", /the encoding ebcdic/],
    [
      'node24',
      "require('fs').readFile(__filename, {flag: 'a+'}, () => {})",
      /changing the program's own file/,
    ],
    ['node24', "require('fs').writeFile(`${Math.random()}`, '', () => {})", /a file of unknown name/],
    ['node24', "require('stream').pipeline([], process.stdout, () => {})", /a pipeline into stdout/],
    ['node18', "require('stream')", /the module 'stream'/],
    ['node18', "require('net').createServer({allowHalfOpen: true})", /the option allowHalfOpen/],
    ['node18', "process.on('warning', () => {})", /the 'warning' event/],
    ['node24', 'Buffer.allocUnsafe(1)[0]', /never written/],
    ['node24', 'console.log(setTimeout(() => {}))', /printing/],
    ['chromium', "setTimeout('f()')", /text as the code of a timer/],
    ['chromium', "addEventListener('load', () => {})", /the 'load' event/],
    ['chromium', "document.body.innerHTML = '<b><p></b>'", /markup with/],
    ['chromium', "document.querySelector('a:hover')", /the selector/],
    ['chromium', 'document.body.style.zIndex = 1', /zIndex/],
    ['chromium', "document.createElement('summary').click()", /a click in this <summary>/],
    ['chromium', 'new MessageChannel().port1.postMessage(1, [new MessageChannel().port1])', /transferring/],
  ];
  for (const [host, source, name] of cases)
    assertRefused(tickwise(['--host', host, '-'], `try { ${source} } catch {}`), name);
});
