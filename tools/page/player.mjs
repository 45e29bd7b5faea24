// @ts-check
// The controls. The address keeps the runs and the step, as in #node10/1,node26/1@7, so a view can be linked to.
// @7.2 is the second call after step 7. What follows an & is the playground's.
import { byId, child, drawTrack } from './drawing.mjs';
import { Pane } from './pane.mjs';
import { alignSteps, rowsOf, runsOf } from './run.mjs';

/** @import {Answer, Row, Run} from './run.mjs' */

const STEP_MS = 900;

/** @param {string} text nothing, to take it away */
function notify(text) {
  byId('notice').textContent = text;
  byId('notice').hidden = text === '';
}

export class Player {
  position = 0;
  /** @type {Row[]} */
  rows = [];
  /** @type {Run[]} */
  runs = [];
  /** @type {Pane[]} */
  panes = [];
  /** @type {Answer['partings']} */
  partings = [];
  /** Each row's name in the address. */
  places = [''];
  /** @type {number | undefined} */
  partingRow;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  ticker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  addressTimer;
  compare = child(document, '#compare', HTMLInputElement);
  scrubber = child(document, '#scrubber', HTMLInputElement);
  speed = child(document, '#speed', HTMLSelectElement);
  /** @type {(line: number | undefined) => void} */
  onLine = () => {};
  /** For an order that has no trace. */
  onMissing = (/** @type {string} */ host, /** @type {number} */ number) =>
    notify(
      `This page lacks the steps of order ${number} on ${host}. With --all, --html writes those of every order.`,
    );

  constructor() {
    this.listen();
  }

  /** @param {Answer} answer with at least one run */
  load(answer) {
    this.partings = answer.partings;
    this.runs = runsOf(answer);
    const [first] = this.runs;
    const rival = this.runs.find((run) => this.partingOf([first, run])) ?? this.runs[1] ?? first;
    this.panes = [first, rival].map(
      (run, side) =>
        new Pane(
          answer,
          run,
          (host, number) => this.pick(side, host, number),
          (step) => this.seek(this.rowOf(side, step)),
        ),
    );
    byId('panes').replaceChildren(...this.panes.map((pane) => pane.root));
    this.compare.disabled = this.runs.length < 2;
    if (this.compare.disabled) this.compare.checked = false;
    this.describe(answer);
    this.rows = [];
    this.arrange();
  }

  /**
   * @param {number} side
   * @param {string} host
   * @param {number} number
   */
  pick(side, host, number) {
    const run = this.runs.find((each) => each.host === host && each.number === number);
    this.panes[side].choose(run ?? this.panes[side].run);
    if (run) this.arrange();
    else this.onMissing(host, number);
  }

  /**
   * The position at which a pane shows a step, or the last.
   * @param {number} side
   * @param {number} step
   */
  rowOf(side, step) {
    const found = this.rows.findIndex(({ steps }) => steps[side] === step);
    return found < 0 ? this.rows.length - 1 : found;
  }

  /** @param {1 | -1} direction */
  seekPrinted(direction) {
    const { steps } = this.panes[0].run.trace;
    let at = this.rows[this.position].steps[0] + direction;
    while (steps[at] && steps[at].text === undefined) at += direction;
    if (steps[at]) this.seek(this.rowOf(0, at));
  }

  get shownPanes() {
    return this.panes.slice(0, this.compare.checked ? 2 : 1);
  }

  /** @param {Answer} answer */
  describe(answer) {
    const { format, results } = answer;
    const file = answer.file.replace(/.*\//s, '');
    document.title = `${file} · tickwise`;
    byId('file').textContent = file;
    const lateness = results[0].routine_lateness ? 'plus routine lateness' : 'routine lateness included';
    byId('conditions').textContent = [
      `Run as a ${format}. The orders cover every run that stalls for at most ${results[0].stall_budget_ms} ms in all, ${lateness}.`,
      ...new Set(results.flatMap(({ assumptions }) => assumptions.map((each) => `Assumed: ${each}.`))),
      ...results.flatMap(({ host, refusal }) =>
        refusal ? [`No answer for ${host}: ${refusal.message}.`] : [],
      ),
    ].join(' ');
  }

  listen() {
    /** @type {Record<string, {key: string, act: () => void}>} */
    const controls = {
      first: { key: 'Home', act: () => this.seek(0) },
      back: { key: 'ArrowLeft', act: () => this.seek(this.position - 1) },
      play: { key: ' ', act: () => this.setPlaying(this.ticker === undefined) },
      forth: { key: 'ArrowRight', act: () => this.seek(this.position + 1) },
      last: { key: 'End', act: () => this.seek(Infinity) },
      'to-parting': { key: 'p', act: () => this.seek(this.partingRow ?? this.position) },
    };
    for (const [id, { act }] of Object.entries(controls)) byId(id).addEventListener('click', act);
    const keys = new Map(Object.values(controls).map(({ key, act }) => [key, act]));
    keys.set('[', () => this.seekPrinted(-1)).set(']', () => this.seekPrinted(1));
    document.addEventListener('keydown', (event) => {
      const { target, key } = event;
      const act = keys.get(key);
      if (!act || !(target instanceof Element) || event.altKey || event.ctrlKey || event.metaKey) return;
      const isTaken =
        target.closest('[data-takes-keys]') ||
        (target.matches('select') && !key.startsWith('Arrow')) ||
        (target.matches('button, [type=checkbox]') && key === ' ');
      if (isTaken || !byId('panes').checkVisibility()) return;
      event.preventDefault();
      act();
    });
    // What the mouse has pressed does not keep the focus, so that Space goes on to play.
    document.addEventListener('mousedown', (event) => {
      if (!(event.target instanceof Element && event.target.closest('button'))) return;
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    this.scrubber.addEventListener('input', () => this.seek(this.scrubber.valueAsNumber));
    document.addEventListener('change', ({ target }) => {
      if (target instanceof HTMLElement && target.matches('[type=checkbox]:not(:focus-visible)'))
        target.blur();
    });
    this.compare.addEventListener('change', () => this.arrange());
    this.speed.addEventListener('change', () => this.setPlaying(this.ticker !== undefined));
  }

  readAddress() {
    const view = new URLSearchParams(`view=${location.hash.slice(1)}`).get('view') ?? '';
    const [names, place = '1'] = view.split('@');
    const lacking = [];
    const chosen = [];
    for (const name of names.split(',').filter(Boolean).slice(0, 2)) {
      const run = this.runs.find(({ host, number }) => `${host}/${number}` === name);
      if (run) chosen.push(run);
      else lacking.push(`run ${name}`);
    }
    chosen.forEach((run, side) => this.panes[side].choose(run));
    this.compare.checked = chosen.length === 2;
    this.arrange();
    const position = place === 'parting' ? (this.partingRow ?? -1) : this.places.indexOf(place);
    if (position < 0) lacking.push(`step ${place}`);
    this.seek(position < 0 && Number(place) > 1 ? Infinity : position);
    const { host, number } = this.panes[0].run;
    if (lacking.length > 0)
      notify(`This page has no ${lacking.join(' and no ')}. It shows order ${number} on ${host}.`);
  }

  /**
   * The parting of two runs, with its steps in their order.
   * @param {Run[]} runs
   */
  partingOf(runs) {
    for (const parting of this.partings) {
      const sides = runs.map((run) =>
        parting.runs.find(({ host, order }) => host === run.host && order === run.number),
      );
      if (sides[0] && sides[1] && sides[0] !== sides[1])
        return { ...parting, steps: sides.flatMap((side) => side?.step ?? []) };
    }
    return undefined;
  }

  /** Lays out the chosen runs, and keeps the first one's step. */
  arrange() {
    const kept = this.rows[this.position]?.steps[0] ?? 0;
    notify('');
    const runs = this.shownPanes.map((pane) => pane.run);
    const traces = runs.map((run) => run.trace);
    const parting = this.partingOf(runs);
    const meeting = parting?.steps.length === 2 ? parting.steps : undefined;
    this.rows =
      runs.length === 2
        ? alignSteps(traces, meeting ?? [0, 0]).map((steps) => ({ steps }))
        : rowsOf(traces[0]);
    this.partingRow = meeting && this.rows.findIndex(({ steps }) => steps.join() === meeting.join());
    let [step, calls] = [0, 0];
    this.places = this.rows.map(({ call }) => {
      [step, calls] = call ? [step, calls + 1] : [step + 1, 0];
      return call ? `${step}.${calls}` : `${step}`;
    });

    document.body.classList.toggle('comparing', runs.length === 2);
    this.panes[1].root.hidden = byId('parting').hidden = runs.length < 2;
    const endings = new Set(
      runs.map(({ order }) =>
        JSON.stringify([order.output, order.exit, order.errors.map(({ name }) => name)]),
      ),
    );
    byId('difference').textContent =
      parting?.difference ??
      (endings.size > 1
        ? 'These two runs differ, but this page has not compared them.'
        : 'These two runs print the same lines and end the same way.');
    byId('rule').textContent = parting?.rule ?? '';
    byId('to-parting').hidden = byId('parting-mark').hidden = this.partingRow === undefined;
    byId('parting-mark').style.left = `${(100 * (this.partingRow ?? 0)) / this.rows.length}%`;
    byId('playhead').style.width = `${100 / this.rows.length}%`;
    byId('tracks').replaceChildren(
      ...traces.map((trace, side) =>
        drawTrack(
          trace,
          this.rows.map(({ steps }) => steps[side]),
          byId('tracks').clientWidth,
        ),
      ),
    );
    this.scrubber.max = String(this.rows.length - 1);
    // Its two ends lie in the middle of the first and the last step.
    this.scrubber.style.paddingInline = `${50 / this.rows.length}%`;
    this.seek(this.rowOf(0, kept));
  }

  /**
   * The reader's own move, which stops the playing.
   * @param {number} position
   */
  seek(position) {
    this.setPlaying(false);
    this.show(position);
  }

  /** @param {number} position */
  show(position) {
    this.position = Math.max(0, Math.min(position, this.rows.length - 1));
    const { steps, call } = this.rows[this.position];
    const lines = this.shownPanes.map((pane, side) =>
      pane.show(steps[side], this.position === this.partingRow, call),
    );
    this.onLine(lines[0]);
    this.scrubber.value = String(this.position);
    byId('position').textContent = `Step ${this.position + 1} of ${this.rows.length}`;
    byId('playhead').style.left = `${(100 * this.position) / this.rows.length}%`;
    const names = this.shownPanes.map(({ run }) => `${run.host}/${run.number}`);
    // Browsers limit how often the address may change.
    clearTimeout(this.addressTimer);
    const view = `#${names.join(',')}@${this.places[this.position]}`;
    this.addressTimer = setTimeout(
      () => history.replaceState(null, '', view + location.hash.replace(/^[^&]*/, '')),
      300,
    );
  }

  /** Leaves the view and the address as they are from now on. */
  stop() {
    this.setPlaying(false);
    clearTimeout(this.addressTimer);
  }

  /** @param {boolean} plays */
  setPlaying(plays) {
    clearInterval(this.ticker);
    this.ticker = undefined;
    byId('play').textContent = plays ? 'Pause' : 'Play';
    if (!plays) return;
    if (this.position === this.rows.length - 1) this.show(0);
    this.ticker = setInterval(
      () => {
        this.show(this.position + 1);
        if (this.position === this.rows.length - 1) this.setPlaying(false);
      },
      STEP_MS / Number(this.speed.value),
    );
  }
}
