// @ts-check
// Headless Chromium, driven through its DevTools pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** @typedef {{id?: number, method?: string, params?: any, result?: any, error?: {message: string}}} Message */

export class Chromium {
  /** What the page has asked the network for, and the errors that it has thrown or logged. */
  requests = /** @type {string[]} */ ([]);
  errors = /** @type {string[]} */ ([]);
  #profile = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-page-'));
  #waiting = /** @type {Map<number | string, (message: Message) => void>} */ (new Map());
  #lastId = 0;
  #session = /** @type {string | undefined} */ (undefined);
  #process;

  /** @param {string} executable */
  constructor(executable) {
    const options = [
      '--headless',
      '--disable-gpu',
      '--disable-background-networking',
      '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND',
      '--remote-debugging-pipe',
      `--user-data-dir=${this.#profile}`,
    ];
    if (process.getuid?.() === 0) options.push('--no-sandbox');
    this.#process = spawn(executable, [...options, 'about:blank'], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    let unread = '';
    /** @type {import('node:stream').Readable} */ (this.#process.stdio[4])
      .setEncoding('utf8')
      .on('data', (chunk) => {
        const messages = (unread + chunk).split('\0');
        unread = messages.pop() ?? '';
        for (const message of messages) this.#receive(JSON.parse(message));
      });
  }

  /** @param {Message} message */
  #receive(message) {
    const { id, method, params } = message;
    if (method === 'Network.requestWillBeSent') this.requests.push(params.request.url);
    if (method === 'Runtime.exceptionThrown')
      this.errors.push(params.exceptionDetails.exception?.description);
    if (method === 'Log.entryAdded') this.errors.push(params.entry.text);
    this.#waiting.get(id ?? method ?? '')?.(message);
  }

  /**
   * @param {number | string} key a command's id, or an event
   * @returns {Promise<Message>}
   */
  #next(key) {
    return new Promise((resolve) => this.#waiting.set(key, resolve));
  }

  /** @param {string} method */
  async send(method, params = {}) {
    const id = ++this.#lastId;
    const pipe = /** @type {import('node:stream').Writable} */ (this.#process.stdio[3]);
    pipe.write(`${JSON.stringify({ id, method, params, sessionId: this.#session })}\0`);
    const { result, error } = await this.#next(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** @param {string} url */
  async open(url, { width = 1280, height = 800, scheme = 'light' } = {}) {
    if (this.#session === undefined) {
      const { targetId } = await this.send('Target.createTarget', { url: 'about:blank' });
      this.#session = (await this.send('Target.attachToTarget', { targetId, flatten: true })).sessionId;
      for (const domain of ['Page', 'Runtime', 'Network', 'Log']) await this.send(`${domain}.enable`);
    }
    await this.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: false,
    });
    await this.send('Emulation.setEmulatedMedia', {
      features: [{ name: 'prefers-color-scheme', value: scheme }],
    });
    // Going by way of a blank page makes it a new load even if only the fragment differs.
    for (const each of ['about:blank', url])
      await Promise.all([this.#next('Page.loadEventFired'), this.send('Page.navigate', { url: each })]);
  }

  /**
   * Runs a function in the page. It cannot see this module's variables.
   * @template Value
   * @param {(...values: any[]) => Value} action
   * @param {...unknown} values
   * @returns {Promise<Awaited<Value>>}
   */
  async evaluate(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  /** @param {string} key */
  async press(key) {
    for (const type of ['keyDown', 'keyUp']) await this.send('Input.dispatchKeyEvent', { type, key });
  }

  /**
   * The text of each element that is on show.
   * @param {string} selector
   */
  shown(selector) {
    return this.evaluate(
      (sought) =>
        [...document.querySelectorAll(sought)]
          .filter((each) => each.checkVisibility())
          .map((each) => each.textContent),
      selector,
    );
  }

  /**
   * Chooses an option, and leaves the focus on its list.
   * @param {string} selector
   * @param {string} value
   */
  pick(selector, value) {
    return this.evaluate(
      (sought, chosen) => {
        const list = Object.assign(document.querySelector(sought), { value: chosen });
        list.focus();
        list.dispatchEvent(new Event('change'));
      },
      selector,
      value,
    );
  }

  /**
   * @param {string} selector
   * @param {number} across how far along the element's width, from 0 to 1
   */
  async click(selector, across = 0.5) {
    const box = await this.evaluate(
      (sought) => document.querySelector(sought).getBoundingClientRect().toJSON(),
      selector,
    );
    const place = { x: box.x + across * box.width, y: box.y + box.height / 2, button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await this.send('Input.dispatchMouseEvent', { type, ...place });
  }

  async close() {
    this.#session = undefined;
    void this.send('Browser.close');
    await once(this.#process, 'exit');
    fs.rmSync(this.#profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
