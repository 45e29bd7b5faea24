// @ts-check
// What a trace says about each of its steps. Nothing here decides what runs next: that is all in the trace.

/**
 * @typedef {{name: string, line: number, file?: string}} Frame
 * @typedef {{kind: string, turn: number, phase: string, time_ms: number, span_ms?: number, running?: number,
 *   queue?: string, subject?: number, output_index?: number, line?: number, file?: string, text?: string,
 *   stack?: Frame[]}} Step
 * @typedef {{queue: string, kind: string, waits_in: string, name?: string, queued_line?: number, line?: number,
 *   queued_file?: string, file?: string,
 *   queued_at?: number, ready_at?: number, left_at?: number, delay_ms?: number, due_ms?: number}} Callback
 * @typedef {{complete: boolean, family: string, phases: string[], engine?: string, steps: Step[],
 *   callbacks: Callback[], choices: {about: string, question: string, option: number, step: number}[]}} Trace
 * @typedef {{output: string[], exit: number | null, stall_ms: number, trace?: Trace,
 *   stuck?: {line: number, file?: string, hang: boolean}[]}} Order
 * @typedef {{host: string, stall_budget_ms: number, routine_lateness: boolean, assumptions: string[],
 *   orders: Order[], refusal?: {message: string}}} Result
 * @typedef {{runs: {host: string, order: number, step?: number}[], difference: string, rule: string}} Parting
 * @typedef {{file: string, format: string, source: string, sources?: Record<string, string>,
 *   results: Result[], partings: Parting[]}} Answer
 * @typedef {{host: string, number: number, order: Order, trace: Trace}} Run
 */

/**
 * @param {Answer} answer
 * @returns {Run[]}
 */
export function runsOf(answer) {
  return answer.results.flatMap(({ host, orders }) =>
    orders.flatMap((order, index) =>
      order.trace ? [{ host, number: index + 1, order, trace: order.trace }] : [],
    ),
  );
}

/**
 * The callbacks that wait in one place after a step. Timers are listed by when they are due.
 * @param {Trace} trace
 * @param {number} index
 * @param {string} place
 */
export function waitingIn(trace, index, place) {
  return trace.callbacks
    .filter((each) => (each.queued_at ?? Infinity) <= index && index < (each.left_at ?? Infinity))
    .filter((each) => ((each.ready_at ?? Infinity) <= index ? 'tasks' : each.waits_in) === place)
    .sort((a, b) => (place === 'timers' ? (a.due_ms ?? 0) - (b.due_ms ?? 0) : 0));
}

/**
 * The lines and the errors so far, each with the step that wrote it.
 * @param {Trace} trace
 * @param {number} index
 */
export function consoleAt(trace, index) {
  /** @type {Map<number | string, {step: Step, at: number}>} */
  const lines = new Map();
  trace.steps.slice(0, index + 1).forEach((step, at) => {
    if (step.text !== undefined) lines.set(step.output_index ?? `error ${at}`, { step, at });
  });
  return [...lines.values()];
}

/** @param {Callback} callback */
export const nameOf = (callback) =>
  callback.name ?? (callback.queue === 'script' ? '(top level)' : '(built-in)');

/**
 * The innermost frame comes first. Between two calls, only the callback itself is known to be there.
 * @param {Trace} trace
 * @param {Step} step
 * @returns {{name: string, line?: number, file?: string}[]}
 */
export function stackAt(trace, step) {
  if (step.stack) return [...step.stack].reverse();
  if (step.running === undefined || step.kind === 'ends') return [];
  return [{ name: nameOf(trace.callbacks[step.running]), line: step.line, file: step.file }];
}

/**
 * @param {number} line
 * @param {string | undefined} file none for the entry
 */
export const lineName = (line, file) => `line ${line}${file ? ` of ${file}` : ''}`;

/** @param {string} noun */
const withArticle = (noun) => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** @param {Callback} callback */
const originOf = (callback) =>
  `the ${callback.kind}${callback.queued_line ? ` from ${lineName(callback.queued_line, callback.queued_file)}` : ''}`;

/**
 * @param {Run} run
 * @param {Step} step
 */
function sentenceFor({ trace, order }, step) {
  const running = trace.callbacks[step.running ?? 0];
  const subject = trace.callbacks[step.subject ?? 0];
  const actor = step.line ? lineName(step.line, step.file).replace('l', 'L') : 'A built-in';
  switch (step.kind) {
    case 'starts':
      return `Runs ${originOf(running)}.`;
    case 'ends':
      return `The ${running.kind} is done.`;
    case 'prints':
      return `${actor} prints “${step.text}”.`;
    case 'fails':
      return `Nothing catches “${step.text}”.`;
    case 'removes':
      return `Drops ${originOf(subject)}.`;
    case 'works':
      return `The program is busy for ${step.span_ms} ms.`;
    case 'waits':
      return `Nothing is ready, so the loop sleeps for ${step.span_ms} ms.`;
    case 'stalls':
      return `The thread stalls: it loses ${step.span_ms} ms that the program did not ask for.`;
    case 'lags':
      return `The browser’s timer thread is ${step.span_ms} ms late.`;
    case 'exits':
      if (order.stuck?.[0].hang)
        return `The run is out of work, and hangs at ${lineName(order.stuck[0].line, order.stuck[0].file)}.`;
      if (order.exit === null) return 'Nothing more is printed, but the program never exits.';
      return order.exit === 0 ? 'The run is over.' : `The process exits with status ${order.exit}.`;
    default:
      if (subject.queue === 'timers') return `${actor} sets a timer of ${subject.delay_ms} ms.`;
      if (subject.waits_in === 'other thread')
        return `${actor} starts waiting for ${withArticle(subject.kind)}.`;
      if (step.stack || !step.line) return `${actor} queues ${withArticle(subject.kind)}.`;
      return `Queues ${originOf(subject)}.`;
  }
}

/**
 * @param {Run} run
 * @param {number} index
 */
export function captionAt(run, index) {
  const { steps, choices, complete } = run.trace;
  const questions = choices
    .filter((each) => each.step === index && each.option > 0)
    .map((each) => each.question);
  const notes = [...new Set(questions)].map(
    (question) => `The run chose otherwise than the habitual one: ${question}.`,
  );
  if (!complete && index === steps.length - 1) notes.push('The trace stops here, at its limit of steps.');
  return { sentence: sentenceFor(run, steps[index]), note: notes.join(' ') };
}

/**
 * The steps that two runs show together. Each waits while only time passes in the other, and both reach
 * `meeting` at once.
 * @param {Trace[]} traces
 * @param {number[]} meeting
 */
export function alignSteps(traces, meeting) {
  const rows = [[0, 0]];
  for (const goal of [
    meeting.map((step) => step - 1),
    meeting,
    traces.map(({ steps }) => steps.length - 1),
  ]) {
    for (let at = rows[rows.length - 1]; at.some((step, side) => step < goal[side]); rows.push(at)) {
      const passesTime = at.map(
        (step, side) => step < goal[side] && traces[side].steps[step + 1].span_ms !== undefined,
      );
      at = at.map((step, side) =>
        step < goal[side] && (passesTime[side] || !passesTime[1 - side]) ? step + 1 : step,
      );
    }
  }
  return rows;
}
