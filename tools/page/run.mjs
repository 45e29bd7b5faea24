// @ts-check
// What a trace says about each of its steps. Nothing here decides what runs next: that is all in the trace.

/**
 * @typedef {{name: string, line: number, file?: string}} Frame
 * @typedef {{kind: string, turn: number, phase: string, time_ms: number, span_ms?: number, running?: number,
 *   queue?: string, subject?: number, output_index?: number, line?: number, text?: string, place?: string,
 *   file?: string, stack?: Frame[]}} Step
 * @typedef {{kind: string, before: number, stack?: Frame[]}} Call
 * @typedef {{queue: string, kind: string, waits_in: string, request?: string, name?: string, queued_line?: number, line?: number,
 *   queued_file?: string, file?: string,
 *   queued_at?: number, ready_at?: number, left_at?: number, delay_ms?: number, due_ms?: number}} Callback
 * @typedef {{complete: boolean, family: string, phases: string[], engine?: string, steps: Step[],
 *   calls?: Call[], callbacks: Callback[],
 *   choices: {about: string, question: string, option: number, step: number}[]}} Trace
 * @typedef {{output: string[], exit: number | null, stall_ms: number, errors: {name: string}[], trace?: Trace,
 *   stuck?: {line: number, file?: string, hang: boolean}[]}} Order
 * @typedef {{host: string, stall_budget_ms: number, routine_lateness: boolean, assumptions: string[],
 *   orders: Order[], refusal?: {kind: string, message: string, line: number}}} Result
 * @typedef {{runs: {host: string, order: number, step?: number}[], difference: string, rule: string}} Parting
 * @typedef {{file: string, format: string, source: string, sources?: Record<string, string>,
 *   results: Result[], partings: Parting[]}} Answer
 * @typedef {{host: string, number: number, order: Order, trace: Trace}} Run
 * @typedef {{steps: number[], call?: Frame[]}} Row the step that each pane shows, or a call that follows it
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

const LONGEST_SUMMARY = 120;

/**
 * What each order prints and how it ends, without the first lines where all share more than two.
 * @param {Order[]} orders
 */
export function summariesOf(orders) {
  const first = orders[0]?.output ?? [];
  let shared = 0;
  while (shared < first.length && orders.every(({ output }) => output[shared] === first[shared])) shared++;
  return orders.map(({ output, errors, exit, stuck, stall_ms }) => {
    const lines = (orders.length > 1 && shared > 2 ? ['…', ...output.slice(shared)] : output).join(', ');
    const remarks = [
      ...new Set(errors.map(({ name }) => `uncaught ${name}`)),
      exit === null ? 'never exits' : exit !== 0 && `status ${exit}`,
      stuck?.[0].hang && 'hangs',
      stall_ms > 0 && `stall of ${stall_ms} ms`,
    ].filter(Boolean);
    const printed = lines.length > LONGEST_SUMMARY ? `${lines.slice(0, LONGEST_SUMMARY)}…` : lines;
    return `${output.length > 0 ? printed : 'prints nothing'}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
  });
}

/** @param {Callback} callback */
const rowOf = ({ queue, waits_in }) => (queue === 'frames' || queue === 'input' ? queue : waits_in);

/**
 * The callbacks that wait in one place after a step. Timers are listed by when they are due.
 * @param {Trace} trace
 * @param {number} index
 * @param {string} place
 */
export function waitingIn(trace, index, place) {
  return trace.callbacks
    .filter((each) => (each.queued_at ?? Infinity) <= index && index < (each.left_at ?? Infinity))
    .filter((each) => ((each.ready_at ?? Infinity) <= index ? 'tasks' : rowOf(each)) === place)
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

/** @type {WeakMap<Trace, Map<Callback, string>>} */
const ordinals = new WeakMap();

/**
 * " #2" for the second of several callbacks that one line has queued alike.
 * @param {Trace} trace
 * @param {Callback} callback
 */
export function ordinalOf(trace, callback) {
  if (!ordinals.has(trace)) {
    /** @type {Map<string, Callback[]>} */
    const groups = new Map();
    for (const each of trace.callbacks) {
      const key = JSON.stringify([each.queue, each.queued_line, each.queued_file, each.line, each.name]);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(each);
    }
    const alike = [...groups.values()].filter((group) => group.length > 1);
    ordinals.set(trace, new Map(alike.flatMap((group) => group.map((each, at) => [each, ` #${at + 1}`]))));
  }
  return ordinals.get(trace)?.get(callback) ?? '';
}

/**
 * The stack at the throw or the rejection that a step reports, unless it could be one of several.
 * @param {Trace} trace
 * @param {number} index
 */
function stackOfFailure({ steps, calls = [] }, index) {
  const throws = calls.filter(({ kind, before }) => kind === 'throws' && before <= index);
  if (throws.some(({ stack }) => !stack)) return undefined;
  const matches = throws.filter(({ stack }) => actorAt(stack?.at(-1)) === actorAt(steps[index]));
  const last = matches.at(-1);
  const isOnly = matches.every(({ stack }) => JSON.stringify(stack) === JSON.stringify(last?.stack));
  return isOnly || last?.before === index ? last?.stack : undefined;
}

/**
 * The innermost frame comes first. Between two calls, only the callback itself is known to be there.
 * @param {Trace} trace
 * @param {number} index
 * @returns {{name: string, line?: number, file?: string}[]}
 */
export function stackAt(trace, index) {
  const step = trace.steps[index];
  if (step.kind === 'fails') return [...(stackOfFailure(trace, index) ?? [])].reverse();
  if (step.stack) return [...step.stack].reverse();
  if (step.running === undefined || step.kind === 'ends') return [];
  return [
    {
      name: nameOf(trace.callbacks[step.running]),
      line: step.kind === 'starts' ? step.line : undefined,
      file: step.file,
    },
  ];
}

/**
 * The step whose line stands for this one: for a stall, the step that it delays.
 * @param {Trace} trace
 * @param {number} index
 */
export function placeAt({ steps }, index) {
  const { kind, running } = steps[index];
  if (kind !== 'stalls') return steps[index];
  const next = steps.slice(index + 1).find((step) => step.line || step.kind === 'ends');
  return running !== undefined || next?.kind === 'starts' ? next : undefined;
}

/**
 * @param {number | undefined} line
 * @param {string | undefined} file none for the entry
 */
export const lineName = (line, file) => (line ? `line ${line}${file ? ` of ${file}` : ''}` : '');

/** @param {{line?: number, file?: string} | undefined} place */
const actorAt = (place) => lineName(place?.line, place?.file).replace('l', 'L') || 'A built-in';

/** @param {string} noun */
const withArticle = (noun) => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/**
 * @param {Trace} trace
 * @param {Callback} callback
 */
function originOf(trace, callback) {
  const ordinal = ordinalOf(trace, callback);
  const from = callback.queued_line ? ` from ${lineName(callback.queued_line, callback.queued_file)}` : '';
  return `${ordinal ? '' : 'the '}${callback.kind}${ordinal}${from}`;
}

/**
 * @param {Run} run
 * @param {Step} step
 */
function sentenceFor({ trace, order }, step) {
  const running = trace.callbacks[step.running ?? 0];
  const subject = trace.callbacks[step.subject ?? 0];
  const actor = actorAt(step);
  switch (step.kind) {
    case 'starts':
      if (running.queue === 'input') return `The person’s input arrives: ${running.name}.`;
      if (running.queue === 'loading') return `Loading goes on, with ${running.name}.`;
      return `Runs ${originOf(trace, running)}.`;
    case 'ends':
      return `The ${running.kind} is done.`;
    case 'prints':
      return `${actor} prints “${step.text}”.`;
    case 'fails':
      return `Nothing catches “${step.text}”.`;
    case 'removes':
      return `Drops ${originOf(trace, subject)}.`;
    case 'works':
      return `The program is busy for ${step.span_ms} ms.`;
    case 'waits':
      return `Nothing is ready, so the loop sleeps for ${step.span_ms} ms.`;
    case 'stalls':
      return `The thread stalls ${step.place}: it loses ${step.span_ms} ms that the program did not ask for.`;
    case 'lags':
      return `The browser’s timer thread is ${step.span_ms} ms late.`;
    case 'exits':
      if (order.stuck?.[0].hang)
        return `The run is out of work, and hangs at ${lineName(order.stuck[0].line, order.stuck[0].file)}.`;
      if (order.exit === null) return 'Nothing more is printed, but the program never exits.';
      return order.exit === 0 ? 'The run is over.' : `The process exits with status ${order.exit}.`;
    default:
      if (subject.queue === 'timers') return `${actor} sets a timer of ${subject.delay_ms} ms.`;
      if (subject.queue === 'input') return `The person may now ${subject.name}, at any time.`;
      if (subject.queue === 'loading')
        return `Next in the loading is ${subject.name}, but other tasks may come first.`;
      if (subject.waits_in === 'other thread')
        return `${actor} starts waiting for ${withArticle(subject.kind)}.`;
      if (step.stack || !step.line) return `${actor} queues ${withArticle(subject.kind)}.`;
      return `Queues ${originOf(trace, subject)}.`;
  }
}

/**
 * How a run departs from the habitual one at a step.
 * @param {Trace} trace
 * @param {number} index
 * @param {Trace['choices'][number]} choice
 */
function noteOn(trace, index, { about, question }) {
  if (about !== 'completion') return `The usual run differs here, in ${question}.`;
  const late = waitingIn(trace, index, 'other thread').filter(({ queued_at }) => queued_at !== index);
  const requests = new Set(
    late
      .filter(({ queued_line }) => queued_line)
      .map(
        ({ request = 'I/O', queued_line, queued_file }) =>
          `${request} from ${lineName(queued_line, queued_file)}`,
      ),
  );
  if (requests.size === 0) return 'The I/O has taken longer than usual.';
  return `The ${[...requests].join(' and the ')} ${requests.size === 1 ? 'has' : 'have'} not finished yet.`;
}

/**
 * @param {Run} run
 * @param {number} index
 */
export function captionAt(run, index) {
  const { trace } = run;
  const { steps, choices, complete } = trace;
  const { kind, subject } = steps[index];
  const departures = choices.filter(({ step, option }) => step === index && option > 0);
  const notes = [...new Set(departures.map((choice) => noteOn(trace, index, choice)))];
  if (kind === 'queues' && trace.family === 'node' && trace.callbacks[subject ?? 0].delay_ms === 1)
    notes.push('That is Node’s shortest delay: 0, or none, becomes 1 ms.');
  if (kind === 'fails')
    notes.push(
      stackOfFailure(trace, index) ? 'The call stack is as it was then.' : 'Its call stack is not known.',
    );
  if (trace.calls?.some((call) => call.kind === 'calls' && call.before === index && !call.stack))
    notes.push('There are too many calls to show any more of them.');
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

/**
 * Each step of one run, and each call between them but for those that start a callback.
 * @param {Trace} trace
 */
export function rowsOf({ steps, calls = [] }) {
  /** @type {Row[]} */
  const rows = [];
  let next = 0;
  let isStarting = false;
  steps.forEach((step, index) => {
    for (; calls[next]?.before <= index; next++) {
      const { kind, stack } = calls[next];
      if (kind !== 'calls' || !stack) continue;
      if (!isStarting || stack.length > 1) rows.push({ steps: [index - 1], call: stack });
      isStarting = false;
    }
    rows.push({ steps: [index] });
    if (step.span_ms === undefined) isStarting = step.kind === 'starts' && step.line !== undefined;
  });
  return rows;
}

/** @param {Frame[]} stack the outermost frame first */
export function captionOfCall(stack) {
  const { name } = stack[stack.length - 1];
  return {
    sentence: `${actorAt(stack.at(-2))} calls ${name === '(anonymous)' ? 'a function' : name}.`,
    note: '',
  };
}
