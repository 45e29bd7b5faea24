// @ts-check
// The controls. The address keeps the runs and the step, as in #node10/1,node26/1@7, so a view can be linked to.
import { child, drawTrack } from './drawing.mjs';
import { Pane } from './pane.mjs';
import { alignSteps, runsOf } from './run.mjs';

/** @import {Answer, Run} from './run.mjs' */

const STEP_MS = 900;

/** @param {string} id */
const byId = (id) => child(document, `#${id}`, HTMLElement);

class Player {
  position = 0;
  /** At each position, the step that each pane shows. */
  rows = [[0]];
  /** @type {number | undefined} */
  partingRow;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  ticker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  addressTimer;
  compare = child(document, '#compare', HTMLInputElement);
  scrubber = child(document, '#scrubber', HTMLInputElement);

  /** @param {Answer} answer */
  constructor(answer) {
    this.answer = answer;
    this.runs = runsOf(answer);
    const [first] = this.runs;
    const rival = this.runs.find((run) => this.partingOf([first, run])) ?? this.runs[1] ?? first;
    this.panes = [first, rival].map((run) => new Pane(answer, this.runs, run, () => this.arrange()));
    byId('panes').append(...this.panes.map((pane) => pane.root));
    this.compare.disabled = this.runs.length < 2;
    this.describe();
    this.listen();
    this.readAddress();
  }

  get shownPanes() {
    return this.panes.slice(0, this.compare.checked ? 2 : 1);
  }

  describe() {
    const { format, results } = this.answer;
    const file = this.answer.file.replace(/.*\//s, '');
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
    document.addEventListener('keydown', (event) => {
      const { target, key } = event;
      const control = Object.values(controls).find((each) => each.key === key);
      const isTaken =
        target instanceof HTMLSelectElement ||
        (key === ' ' && (target instanceof HTMLButtonElement || target === this.compare));
      if (!control || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      control.act();
    });
    this.scrubber.addEventListener('input', () => this.seek(this.scrubber.valueAsNumber));
    this.compare.addEventListener('change', () => this.arrange());
    window.addEventListener('hashchange', () => this.readAddress());
  }

  readAddress() {
    const [names, position] = location.hash.slice(1).split('@');
    const chosen = names
      .split(',')
      .slice(0, 2)
      .flatMap((name) => this.runs.filter((run) => `${run.host}/${run.number}` === name));
    chosen.forEach((run, side) => this.panes[side].choose(run));
    this.compare.checked = chosen.length === 2;
    this.arrange();
    this.seek(position === 'parting' ? (this.partingRow ?? 0) : (Number.parseInt(position, 10) || 1) - 1);
  }

  /**
   * The parting of two runs, with its steps in their order.
   * @param {Run[]} runs
   */
  partingOf(runs) {
    for (const parting of this.answer.partings) {
      const sides = runs.map((run) =>
        parting.runs.find(({ host, order }) => host === run.host && order === run.number),
      );
      if (sides[0] && sides[1] && sides[0] !== sides[1])
        return { ...parting, steps: sides.flatMap((side) => side?.step ?? []) };
    }
    return undefined;
  }

  /** Lays out the chosen runs, and goes back to their start. */
  arrange() {
    const runs = this.shownPanes.map((pane) => pane.run);
    const traces = runs.map((run) => run.trace);
    const parting = this.partingOf(runs);
    const meeting = parting?.steps.length === 2 ? parting.steps : undefined;
    this.rows =
      runs.length === 2 ? alignSteps(traces, meeting ?? [0, 0]) : traces[0].steps.map((_, index) => [index]);
    this.partingRow = meeting && this.rows.findIndex((row) => row[0] === meeting[0] && row[1] === meeting[1]);

    document.body.classList.toggle('comparing', runs.length === 2);
    this.panes[1].root.hidden = byId('parting').hidden = runs.length < 2;
    byId('difference').textContent =
      parting?.difference ?? 'These two runs print the same lines and end the same way.';
    byId('rule').textContent = parting?.rule ?? '';
    byId('to-parting').hidden = byId('parting-mark').hidden = this.partingRow === undefined;
    byId('parting-mark').style.left = `${(100 * (this.partingRow ?? 0)) / this.rows.length}%`;
    byId('playhead').style.width = `${100 / this.rows.length}%`;
    byId('tracks').replaceChildren(
      ...traces.map((trace, side) =>
        drawTrack(
          trace,
          this.rows.map((row) => row[side]),
        ),
      ),
    );
    this.scrubber.max = String(this.rows.length - 1);
    // Its two ends lie in the middle of the first and the last step.
    this.scrubber.style.paddingInline = `${50 / this.rows.length}%`;
    this.seek(0);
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
    this.shownPanes.forEach((pane, side) =>
      pane.show(this.rows[this.position][side], this.position === this.partingRow),
    );
    this.scrubber.value = String(this.position);
    byId('position').textContent = `Step ${this.position + 1} of ${this.rows.length}`;
    byId('playhead').style.left = `${(100 * this.position) / this.rows.length}%`;
    const names = this.shownPanes.map(({ run }) => `${run.host}/${run.number}`);
    // Browsers limit how often the address may change.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(
      () => history.replaceState(null, '', `#${names.join(',')}@${this.position + 1}`),
      300,
    );
  }

  /** @param {boolean} plays */
  setPlaying(plays) {
    clearInterval(this.ticker);
    this.ticker = undefined;
    byId('play').textContent = plays ? 'Pause' : 'Play';
    if (!plays) return;
    if (this.position === this.rows.length - 1) this.show(0);
    this.ticker = setInterval(() => {
      this.show(this.position + 1);
      if (this.position === this.rows.length - 1) this.setPlaying(false);
    }, STEP_MS);
  }
}

new Player(JSON.parse(byId('answer').textContent ?? ''));
