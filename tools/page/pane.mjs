// @ts-check
import { child, drawRing, element, hueOf, reveal, sourceLines } from './drawing.mjs';
import { captionAt, captionOfCall, consoleAt, lineName, nameOf, ordinalOf } from './run.mjs';
import { placeAt, stackAt, summariesOf, waitingIn } from './run.mjs';

/** @import {Answer, Frame, Run} from './run.mjs' */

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
   * @param {Run} run
   * @param {(host: string, number: number) => void} onChoice the reader has picked another order
   * @param {(step: number) => void} onLine the reader has clicked the line that this step printed
   */
  constructor(answer, run, onChoice, onLine) {
    const template = child(document, '#pane', HTMLTemplateElement).content;
    this.root = /** @type {HTMLElement} */ (child(template, '.pane', HTMLElement).cloneNode(true));
    this.answer = answer;
    this.run = run;
    this.hosts = child(this.root, '.host', HTMLSelectElement);
    this.orders = child(this.root, '.order', HTMLSelectElement);
    this.source = child(this.root, '.source', HTMLElement);
    /** @type {string | undefined} */
    this.shownFile = undefined;
    for (const { host, refusal } of answer.results) {
      const option = new Option(refusal ? `${host} (no answer)` : host, host);
      option.disabled = refusal !== undefined;
      this.hosts.add(option);
    }
    this.hosts.addEventListener('change', () => onChoice(this.hosts.value, 1));
    this.orders.addEventListener('change', () => onChoice(this.hosts.value, Number(this.orders.value)));
    child(this.root, '.console', HTMLElement).addEventListener('click', ({ target }) => {
      const step = target instanceof HTMLElement ? target.dataset.step : undefined;
      if (step !== undefined && getSelection()?.isCollapsed) onLine(Number(step));
    });
    this.choose(run);
  }

  /** @param {Run} run */
  choose(run) {
    this.run = run;
    const orders = this.answer.results.find(({ host }) => host === run.host)?.orders ?? [];
    this.orders.replaceChildren();
    summariesOf(orders).forEach((summary, index) => {
      const { engine = run.host } = orders[index].trace ?? {};
      const label = `${index + 1} of ${orders.length}: ${summary}${engine === run.host ? '' : `, as ${engine}`}`;
      this.orders.add(new Option(label, String(index + 1)));
    });
    this.hosts.value = run.host;
    this.orders.value = String(run.number);
    this.root.dataset.family = run.trace.family;
    this.root.toggleAttribute(
      'data-has-person',
      run.trace.callbacks.some(({ queue }) => queue === 'input'),
    );
  }

  /**
   * @param {number} index
   * @param {boolean} isParting
   * @param {Frame[]} [call] the stack of a call that follows the step
   * @returns the line that it marks
   */
  show(index, isParting, call) {
    const { trace } = this.run;
    const step = trace.steps[index];
    const running = step.running === undefined ? undefined : trace.callbacks[step.running];
    this.root.className = `pane ${running ? hueOf(running) : 'hue-nowhere'}${isParting ? ' parts' : ''}`;
    const { sentence, note } = call ? captionOfCall(call) : captionAt(this.run, index);
    const caption = child(this.root, '.caption', HTMLElement);
    caption.dataset.kind = call ? 'calls' : step.kind;
    caption.replaceChildren(element('span', 'sentence', sentence), ' ', element('span', 'note', note));

    const marked = call ? call.at(-1) : placeAt(trace, index);
    // A step with no line of its own leaves the source where the last one with a line had it.
    const latest = marked?.line ? marked : trace.steps.findLast((each, at) => at < index && each.line);
    this.showFile(latest?.file ?? '');
    const showsOrigin = step.kind !== 'ends' && (running?.queued_file ?? '') === this.shownFile;
    this.markLines(marked?.line, showsOrigin ? running?.queued_line : undefined);
    reveal(this.source, this.source.children[(latest?.line ?? 0) - 1]);
    drawRing(child(this.root, '.ring', SVGSVGElement), trace, step);
    fill(
      child(this.root, '.stack', HTMLElement),
      call ? [...call].reverse() : stackAt(trace, index),
      ({ name, line, file }) =>
        element('li', 'chip', element('code', '', name), element('small', '', lineName(line, file))),
    );
    this.showQueues(index);
    this.showConsole(index);
    return marked?.line;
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
    this.source.children[(current ?? 0) - 1]?.classList.add('current');
  }

  /** @param {number} index */
  showQueues(index) {
    for (const queue of this.root.querySelectorAll('.queue')) {
      const place = queue.getAttribute('data-place') ?? '';
      fill(child(queue, 'ol', HTMLElement), waitingIn(this.run.trace, index, place), (callback) => {
        const details = [
          ordinalOf(this.run.trace, callback).trim(),
          place === 'tasks' || place === 'other thread' ? callback.kind : '',
          lineName(callback.queued_line, callback.queued_file),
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
      ...lines.slice(-MOST_CONSOLE_LINES).map(({ step, at }) => {
        const item = element('li', `${step.kind}${at === index ? ' fresh' : ''}`, step.text ?? '');
        item.dataset.step = String(at);
        item.title = 'Go to the step that printed this';
        return item;
      }),
    );
    if (lines.length > MOST_CONSOLE_LINES)
      list.prepend(element('li', 'more', `${lines.length - MOST_CONSOLE_LINES} earlier lines`));
    reveal(list, list.lastElementChild);
  }
}
