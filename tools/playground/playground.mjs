// @ts-check
// Ties the editor, the engine and the player together. The address is the player's, then &hosts=…&user=…&code=….
import { byId, child, element, isMarkup } from '../page/drawing.mjs';
import { Player } from '../page/player.mjs';
import { summariesOf } from '../page/run.mjs';
import { Editor } from './editor.mjs';
import { enginesOf } from './engine.mjs';

/**
 * @import {Answer, Result} from '../page/run.mjs'
 * @typedef {{code: string, hosts: string[], actions: string[]}} Program
 * @typedef {{worker: string, wasm: string, examples: (Program & {title: string})[]}} Parts
 */

const HOSTS = ['node', 'node22', 'node18', 'node10', 'browser', 'chromium', 'firefox'];
const TYPING_PAUSE_MS = 300;
const MOST_BUTTONS = 100;

/** @param {string} text */
const say = (text) => (byId('status').textContent = text);

class Playground {
  player = new Player();
  editor = new Editor(byId('editor'), () => this.noteEdit());
  actionsField = child(document, '#actions', HTMLTextAreaElement);
  /** The text that the latest search was for. */
  searched = /** @type {string | undefined} */ (undefined);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  pause;

  /** @param {Parts} parts */
  constructor(parts) {
    const makeEngine = enginesOf(parts);
    this.engine = makeEngine();
    this.prover = makeEngine();
    this.examples = parts.examples;
    this.player.onLine = (line) => this.editor.mark(this.editor.code === this.searched ? line : undefined);
    this.player.onMissing = async (host, number) => {
      const side = Math.max(
        0,
        this.player.panes.findIndex(({ orders }) => orders === document.activeElement),
      );
      if (await this.search({ all: true, keepsView: true })) this.player.pick(side, host, number);
    };
    const chooser = child(document, '#examples', HTMLSelectElement);
    for (const { title } of this.examples) chooser.add(new Option(title));
    chooser.addEventListener('change', () => {
      if (chooser.selectedIndex > 0) this.open(this.examples[chooser.selectedIndex - 1], false);
    });
    byId('hosts').addEventListener('change', () => this.search());
    this.actionsField.addEventListener('input', () => {
      this.searched = undefined;
      this.noteEdit();
    });
    byId('cancel').addEventListener('click', () => this.cancel());
    byId('share').addEventListener('click', () => this.copy('The link', async () => this.writeAddress()));
    byId('prove').addEventListener('click', () => this.copy('The C++', () => this.prove()));
    window.addEventListener('hashchange', () => this.readAddress());
    document.body.classList.add('unanswered');
  }

  get hosts() {
    return [...byId('hosts').querySelectorAll('input')].filter((box) => box.checked).map((box) => box.value);
  }

  get actions() {
    return byId('person').hidden ? [] : this.actionsField.value.split('\n').filter((line) => line.trim());
  }

  /** A page needs a browser, whatever is ticked. */
  get options() {
    const browsers = this.hosts.filter((host) => !host.startsWith('node'));
    const hosts = byId('person').hidden ? this.hosts : browsers.length > 0 ? browsers : ['browser'];
    return [...hosts.map((host) => `--host=${host}`), ...this.actions.map((words) => `--user=${words}`)];
  }

  fitControls() {
    const isPage = isMarkup(this.editor.code);
    byId('person').hidden = !isPage;
    child(document, '#prove', HTMLButtonElement).disabled = isPage;
    for (const box of byId('hosts').querySelectorAll('input'))
      box.disabled = isPage && box.value.startsWith('node');
  }

  readAddress() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const code = fields.get('code');
    const { hosts } = this.examples[0];
    this.open(
      code === null
        ? this.examples[0]
        : { code, hosts: fields.get('hosts')?.split(',') ?? hosts, actions: fields.getAll('user') },
      true,
      fields.has('all'),
    );
  }

  /** @param {boolean} all whether every order has its steps */
  writeAddress(all = /&all=/.test(location.hash)) {
    const fields = new URLSearchParams({
      hosts: this.hosts.join(),
      ...(all && { all: '' }),
    });
    for (const words of this.actions) fields.append('user', words);
    fields.set('code', this.editor.code);
    history.replaceState(null, '', `#${location.hash.slice(1).split('&')[0]}&${fields}`);
    return location.href;
  }

  /**
   * @param {Program} program
   * @param {boolean} keepsView
   */
  open({ code, hosts, actions }, keepsView, all = false) {
    byId('hosts').replaceChildren(
      ...[...new Set([...HOSTS, ...hosts.filter(Boolean)])].map((value) => {
        const box = Object.assign(element('input', ''), {
          type: 'checkbox',
          value,
          checked: hosts.includes(value),
        });
        return element('label', '', box, ` ${value}`);
      }),
    );
    this.editor.code = code;
    this.actionsField.value = actions.join('\n');
    this.search({ keepsView, all });
  }

  noteEdit() {
    clearTimeout(this.pause);
    if (this.editor.code === this.searched) return;
    this.searched = undefined;
    this.engine.cancel();
    this.player.stop();
    this.editor.mark(undefined);
    document.body.classList.add('stale');
    child(document, '#examples', HTMLSelectElement).value = '';
    this.pause = setTimeout(() => this.search(), TYPING_PAUSE_MS);
  }

  cancel() {
    clearTimeout(this.pause);
    this.engine.cancel();
    this.show(undefined, 'Cancelled. Edit the program or pick other hosts to search again.');
  }

  /** Whether it has left runs to step through. */
  async search({ keepsView = false, all = false } = {}) {
    clearTimeout(this.pause);
    this.player.stop();
    this.searched = this.editor.code;
    this.fitControls();
    this.writeAddress(all);
    if (this.options.length === 0) {
      this.engine.cancel();
      return this.show(undefined, 'Pick a host.');
    }
    document.body.classList.add('stale');
    byId('cancel').hidden = false;
    say('Searching…');
    const words = ['--json', '--html=steps.html', ...this.options, ...(all ? ['--all'] : [])];
    const reply = await this.engine.call(this.searched, words);
    if (!reply) return false;
    const data = reply.page?.match(/<script id="answer"[^>]*>([^<]*)/)?.[1] ?? reply.stdout;
    /** @type {Answer | undefined} */
    const answer = data ? JSON.parse(data) : undefined;
    if (!this.show(answer, answer?.results.length ? '' : reply.stderr)) return false;
    if (keepsView) this.player.readAddress();
    return true;
  }

  /**
   * @param {Answer | undefined} answer
   * @param {string} status
   */
  show(answer, status) {
    const results = answer?.results ?? [];
    const hasRuns = results.some(({ orders }) => orders.length > 0);
    say(status);
    byId('cancel').hidden = true;
    document.body.classList.remove('stale');
    document.body.classList.toggle('unanswered', !hasRuns);
    byId('orders').replaceChildren(...results.map((result) => this.drawResult(result)));
    this.editor.mark(undefined);
    this.editor.underline(
      results.flatMap(({ host, refusal }) =>
        refusal ? { line: refusal.line, message: `${host}: ${refusal.message}` } : [],
      ),
    );
    if (answer && hasRuns) this.player.load(answer);
    return hasRuns;
  }

  /** @param {Result} result */
  drawResult({ host, orders, refusal }) {
    if (refusal) {
      const why = `${refusal.line > 0 ? `Line ${refusal.line}: ` : ''}${refusal.kind}: ${refusal.message}`;
      return element('section', '', element('h2', '', `${host}: no answer`), element('p', 'refusal', why));
    }
    const buttons = summariesOf(orders)
      .slice(0, MOST_BUTTONS)
      .map((summary, index) => {
        const button = element('button', '', summary);
        button.addEventListener('click', () => this.player.pick(0, host, index + 1));
        return button;
      });
    const count = `${orders.length} ${orders.length === 1 ? 'order' : 'orders'}`;
    const shown = orders.length > MOST_BUTTONS ? `, the first ${MOST_BUTTONS} here` : '';
    return element('section', '', element('h2', '', `${host}: ${count}${shown}`), ...buttons);
  }

  async prove() {
    if (this.hosts.length === 0) throw new Error('pick a host');
    say('Writing the C++…');
    const reply = await this.prover.call(this.editor.code, ['--emit=cpp', ...this.options]);
    if (!reply?.stdout) throw new Error(reply?.stderr ?? 'it was asked for again');
    return reply.stdout;
  }

  /**
   * @param {string} what
   * @param {() => Promise<string>} make
   */
  async copy(what, make) {
    const made = make().then((text) => new Blob([text], { type: 'text/plain' }));
    try {
      // The clipboard is open only during the click, so it gets a promise.
      const [copied] = await Promise.allSettled([
        navigator.clipboard.write([new ClipboardItem({ 'text/plain': made })]),
      ]);
      await made;
      if (copied.status === 'rejected') throw copied.reason;
      say(`${what} is copied.`);
    } catch (error) {
      say(`${what} was not copied: ${/** @type {Error} */ (error).message}`);
    }
  }
}

/** @param {Parts} parts */
export function start(parts) {
  new Playground(parts).readAddress();
}
