// @ts-check
// Elements made from data. A program's text only ever becomes text nodes.

/** @import {Callback, Step, Trace} from './run.mjs' */

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/**
 * @template {Element} Kind
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function child(root, selector, kind) {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => child(document, `#${id}`, HTMLElement);

/**
 * The class that gives a callback its colour.
 * @param {Callback} callback
 */
export function hueOf({ queue, waits_in }) {
  return `hue-${queue === 'timers' ? queue : waits_in.replace(' ', '-')}`;
}

const KEYWORDS =
  'async|await|break|case|catch|class|const|continue|do|else|export|extends|finally|for|function|if|' +
  'import|let|new|of|return|switch|this|throw|try|typeof|var|while|yield';
const TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))/.source,
    /(?<string>'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`)/.source,
    // A slash after an operand divides.
    /(?<pattern>\/(?<=(?:^|[(,=:[!&|?{};>+*%~^-]|\b(?:return|typeof|case|of|in))\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\/)/
      .source,
    /\\./.source,
    `(?<keyword>(?<![.$])\\b(?:${KEYWORDS})\\b)`,
    /[\w$]+|[^]/u.source,
  ].join('|'),
  'gu',
);

/** @param {string} source */
export const isMarkup = (source) => /^\s*(```\w*\s*)?</.test(source);

/**
 * Of markup, only the scripts have tokens.
 * @param {string} source
 * @returns {{0: string, groups?: Record<string, string>}[]}
 */
function tokensOf(source) {
  if (!isMarkup(source)) return [...source.matchAll(TOKENS)];
  return source
    .split(/(<script\b[^>]*>)([^]*?)(?=<\/script|$)/i)
    .flatMap((part, index) => (index % 3 === 2 ? [...part.matchAll(TOKENS)] : [{ 0: part }]));
}

/**
 * An item for each line, with comments, strings and keywords tinted.
 * @param {string} source
 */
export function sourceLines(source) {
  const lines = [element('code', '')];
  for (const token of tokensOf(source.replace(/\r\n?/g, '\n').replace(/\n$/, ''))) {
    const tint = Object.keys(token.groups ?? {}).find((group) => token.groups?.[group] !== undefined);
    token[0].split('\n').forEach((piece, index) => {
      if (index > 0) lines.push(element('code', ''));
      lines[lines.length - 1].append(tint ? element('span', tint, piece) : piece);
    });
  }
  for (const line of lines) line.normalize();
  return lines.map((line) => element('li', '', line));
}

/**
 * The host's phases in a ring, with the turn and the clock inside it.
 * @param {SVGSVGElement} ring
 * @param {Trace} trace
 * @param {Step} step
 */
export function drawRing(ring, trace, step) {
  const isBrowser = trace.family === 'browser';
  const stops = isBrowser ? [trace.phases[0], 'microtasks', ...trace.phases.slice(1)] : trace.phases;
  const current = isBrowser && step.queue === 'microtasks' ? step.queue : step.phase;
  const [x, y, width, height] = [150, 105, 118, 88];
  /** @param {number} position */
  const pointAt = (position) => {
    const angle = (2 * Math.PI * position) / stops.length;
    const heading = (Math.atan2(height * Math.sin(angle), width * Math.cos(angle)) * 180) / Math.PI;
    return { place: `translate(${x + width * Math.sin(angle)} ${y - height * Math.cos(angle)})`, heading };
  };
  const arrows = stops.map((_, index) => {
    const { place, heading } = pointAt(index + 0.5 + (isBrowser ? 0 : [0.1, 0, -0.1][index % 3]));
    return shape('path', {
      class: 'arrow',
      d: 'M-4-4.5 5 0-4 4.5z',
      transform: `${place} rotate(${heading})`,
    });
  });
  const pills = stops.map((stop, index) =>
    shape(
      'g',
      { class: stop === current ? 'stop current' : 'stop', transform: pointAt(index).place },
      shape('rect', { x: -45, y: -13, width: 90, height: 26, rx: 13 }),
      shape('text', { y: 4.5 }, stop),
    ),
  );
  const isInLoop = trace.phases.includes(step.phase);
  const drains = !isBrowser && (step.queue === 'ticks' || step.queue === 'microtasks');
  ring.setAttribute('aria-label', `${current}, at ${step.time_ms} ms`);
  ring.replaceChildren(
    shape('ellipse', { cx: x, cy: y, rx: width, ry: height }),
    ...arrows,
    ...pills,
    shape('text', { class: 'turn', x, y: y - 20 }, isInLoop ? `turn ${step.turn}` : step.phase),
    shape('text', { class: 'clock', x, y: y + 8 }, `${step.time_ms} ms`),
    shape('text', { class: `drain hue-${step.queue}`, x, y: y + 28 }, drains ? `runs ${step.queue}` : ''),
  );
}

const LETTER_WIDTH = 6;

/**
 * One run along the timeline: a block for each callback, and for each span in which only time passes.
 * @param {Trace} trace
 * @param {number[]} shown the step that it shows at each position
 * @param {number} width in pixels
 */
export function drawTrack(trace, shown, width) {
  /** @type {{key: string, block: HTMLElement, length: number}[]} */
  const blocks = [];
  for (const index of shown) {
    const step = trace.steps[index];
    const isPause = step.span_ms !== undefined && step.kind !== 'works';
    const callback = step.running === undefined || isPause ? undefined : trace.callbacks[step.running];
    const key = callback ? `callback ${step.running}` : `step ${index}`;
    if (blocks.length === 0 || blocks[blocks.length - 1].key !== key) {
      const label =
        callback?.kind.replace(/^step of | callback$/, '') ??
        (isPause ? `${step.span_ms} ms` : step.kind === 'exits' ? 'end' : '');
      blocks.push({
        key,
        block: element('div', `block ${callback ? hueOf(callback) : step.kind}`, label),
        length: 0,
      });
    }
    blocks[blocks.length - 1].length += 1;
  }
  const track = element('div', 'track');
  for (const { block, length } of blocks) {
    block.style.width = `${(100 * length) / shown.length}%`;
    const room = (width * length) / shown.length;
    if (room < LETTER_WIDTH * (block.textContent ?? '').length) block.replaceChildren();
    block.classList.toggle('thin', room < LETTER_WIDTH);
    track.append(block);
  }
  return track;
}

/**
 * Scrolls a list, and not the page, so that an item is in view.
 * @param {HTMLElement} list
 * @param {Element | null | undefined} item
 */
export function reveal(list, item) {
  if (!(item instanceof HTMLElement)) return;
  const isInView =
    item.offsetTop >= list.scrollTop &&
    item.offsetTop + item.offsetHeight <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = item.offsetTop - list.clientHeight / 2;
}
