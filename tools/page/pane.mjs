// @ts-check
import { child, drawRing, element, hueOf, reveal, sourceLines } from './drawing.mjs';
import { captionAt, consoleAt, lineName, nameOf, stackAt, waitingIn } from './run.mjs';

/** @import {Answer, Run} from './run.mjs' */

const MOST_LISTED = 12;
const MOST_CONSOLE_LINES = 500;

/**
 * @template Item
 * @param {Element} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 */
function fill(list, items, draw) {
  list.replaceChildren(...items.slice(0, MOST_LISTED).map(draw));
  if (items.length > MOST_LISTED)
    list.append(element('li', 'more', `and ${items.length - MOST_LISTED} more`));
}

/** One run, at one step. */
export class Pane {
  /**
   * @param {Answer} answer
   * @param {Run[]} runs
   * @param {Run} run
   * @param {() => void} onChoice called when the reader has picked another run
   */
  constructor(answer, runs, run, onChoice) {
    const template = child(document, '#pane', HTMLTemplateElement).content;
    this.root = /** @type {HTMLElement} */ (child(template, '.pane', HTMLElement).cloneNode(true));
    this.answer = answer;
    this.runs = runs;
    this.run = run;
    this.hosts = child(this.root, '.host', HTMLSelectElement);
    this.orders = child(this.root, '.order', HTMLSelectElement);
    this.source = child(this.root, '.source', HTMLElement);
    this.shownFile = '';
    for (const line of sourceLines(answer.source)) this.source.append(line);
    for (const { host, refusal } of answer.results) {
      const option = new Option(refusal ? `${host} (no answer)` : host, host);
      option.disabled = refusal !== undefined;
      this.hosts.add(option);
    }
    for (const chooser of [this.hosts, this.orders]) {
      chooser.addEventListener('change', () => {
        const number = chooser === this.hosts ? 1 : Number(this.orders.value);
        this.choose(
          runs.find((each) => each.host === this.hosts.value && each.number === number) ?? this.run,
        );
        onChoice();
      });
    }
    this.choose(run);
  }

  /** @param {Run} run */
  choose(run) {
    this.run = run;
    const count = this.answer.results.find(({ host }) => host === run.host)?.orders.length;
    const options = this.runs
      .filter(({ host }) => host === run.host)
      .map(({ number, order, trace, host }) => {
        const stall = order.stall_ms === 0 ? 'no stall' : `stall of ${order.stall_ms} ms`;
        const engine = trace.engine === undefined || trace.engine === host ? '' : `, as ${trace.engine}`;
        return new Option(`${number} of ${count}: ${stall}${engine}`, String(number));
      });
    this.orders.replaceChildren(...options);
    this.hosts.value = run.host;
    this.orders.value = String(run.number);
    this.root.dataset.family = run.trace.family;
  }

  /**
   * @param {number} index
   * @param {boolean} isParting
   */
  show(index, isParting) {
    const { trace } = this.run;
    const step = trace.steps[index];
    const running = step.running === undefined ? undefined : trace.callbacks[step.running];
    this.root.className = `pane ${running ? hueOf(running) : 'hue-nowhere'}${isParting ? ' parts' : ''}`;
    const { sentence, note } = captionAt(this.run, index);
    const caption = child(this.root, '.caption', HTMLElement);
    caption.dataset.kind = step.kind;
    caption.replaceChildren(element('span', 'sentence', sentence), ' ', element('span', 'note', note));

    if (step.line) this.showFile(step.file ?? '');
    const showsOrigin = step.kind !== 'ends' && (running?.queued_file ?? '') === this.shownFile;
    this.markLines(step.line, showsOrigin ? running?.queued_line : undefined);
    drawRing(child(this.root, '.ring', SVGSVGElement), trace, step);
    fill(child(this.root, '.stack', HTMLElement), stackAt(trace, step), ({ name, line, file }) =>
      element(
        'li',
        'chip',
        element('code', '', name),
        element('small', '', line ? lineName(line, file) : ''),
      ),
    );
    this.showQueues(index);
    this.showConsole(index);
  }

  /** @param {string} file empty for the entry */
  showFile(file) {
    if (file === this.shownFile) return;
    this.shownFile = file;
    this.source.replaceChildren();
    for (const line of sourceLines(this.answer.sources?.[file] ?? this.answer.source))
      this.source.append(line);
    child(this.root, '.source-panel h2', HTMLElement).textContent = file || 'Source';
  }

  /**
   * @param {number | undefined} current
   * @param {number | undefined} origin the line that queued the running callback
   */
  markLines(current, origin) {
    for (const line of this.source.querySelectorAll('.current, .origin')) line.className = '';
    this.source.children[(origin ?? 0) - 1]?.classList.add('origin');
    const marked = this.source.children[(current ?? 0) - 1];
    marked?.classList.add('current');
    reveal(this.source, marked);
  }

  /** @param {number} index */
  showQueues(index) {
    for (const queue of this.root.querySelectorAll('.queue')) {
      const place = queue.getAttribute('data-place') ?? '';
      fill(child(queue, 'ol', HTMLElement), waitingIn(this.run.trace, index, place), (callback) => {
        const details = [
          place === 'tasks' || place === 'other thread' ? callback.kind : '',
          callback.queued_line ? lineName(callback.queued_line, callback.queued_file) : '',
          place === 'timers' ? `due at ${callback.due_ms} ms` : '',
        ];
        return element(
          'li',
          `chip ${hueOf(callback)}${callback.queued_at === index ? ' fresh' : ''}`,
          element('code', '', nameOf(callback)),
          element('small', '', details.filter(Boolean).join(' · ')),
        );
      });
    }
  }

  /** @param {number} index */
  showConsole(index) {
    const list = child(this.root, '.console', HTMLElement);
    const lines = consoleAt(this.run.trace, index);
    list.replaceChildren(
      ...lines
        .slice(-MOST_CONSOLE_LINES)
        .map(({ step, at }) => element('li', `${step.kind}${at === index ? ' fresh' : ''}`, step.text ?? '')),
    );
    if (lines.length > MOST_CONSOLE_LINES)
      list.prepend(element('li', 'more', `${lines.length - MOST_CONSOLE_LINES} earlier lines`));
    reveal(list, list.lastElementChild);
  }
}
