// @ts-check
// The scaling curves as an SVG: a panel for each shape of program, both axes logarithmic.

/** @typedef {{ shape: string, front: string, compiler: string, seconds: (number | null)[] }} Curve */

const COLOURS = ['#2a78d6', '#1b9e77', '#d95f02', '#888888'];
const [WIDTH, HEIGHT, LEFT, TOP, GAP] = [230, 220, 56, 36, 34];
const [LEAST, MOST] = [0.01, 30];

/** @param {number} x @param {number} y @param {string} words @param {string} [anchor] */
const label = (x, y, words, anchor = 'middle') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;

/** @param {number} seconds */
const height = (seconds) =>
  Math.round(TOP + HEIGHT * (1 - Math.log(Math.max(seconds, LEAST) / LEAST) / Math.log(MOST / LEAST)));

/** @param {Curve[]} curves @param {number[]} counts */
export function chart(curves, counts) {
  const [shapes, fronts, compilers] = /** @type {const} */ (['shape', 'front', 'compiler']).map((key) => [
    ...new Set(curves.map((curve) => curve[key])),
  ]);
  /** @param {string} front @param {string} compiler */
  const stroke = (front, compiler) =>
    `fill="none" stroke-width="2" stroke="${COLOURS[fronts.indexOf(front)]}"${compiler === compilers[0] ? '' : ' stroke-dasharray="5 3"'}`;
  const parts = shapes.flatMap((shape, panel) => {
    const left = LEFT + panel * (WIDTH + GAP);
    /** @param {number} index */
    const x = (index) => left + (WIDTH * index) / (counts.length - 1);
    return [
      label(left + WIDTH / 2, TOP - 14, shape),
      ...[0.01, 0.1, 1, 10].map(
        (seconds) =>
          `<path d="M${left} ${height(seconds)}h${WIDTH}" stroke="#ddd"/>${panel === 0 ? label(left - 8, height(seconds) + 4, `${seconds} s`, 'end') : ''}`,
      ),
      ...counts.map((count, index) => label(x(index), TOP + HEIGHT + 18, `${count}`)),
      ...curves
        .filter((curve) => curve.shape === shape)
        .map(({ front, compiler, seconds }) => {
          const points = seconds.flatMap((each, index) =>
            each === null ? [] : [`${x(index)},${height(each)}`],
          );
          return `<polyline points="${points.join(' ')}" ${stroke(front, compiler)}/>`;
        }),
    ];
  });
  const y = TOP + HEIGHT + 46;
  const legend = fronts.map(
    (front, index) =>
      `<path d="M${LEFT + index * 130} ${y - 4}h22" ${stroke(front, compilers[0])}/>${label(LEFT + index * 130 + 28, y, front, 'start')}`,
  );
  const note = `Compile time above the include, by number of tasks. Solid: ${compilers.join('; dashed: ')}. A curve that ends early did not compile.`;
  const size = `width="${LEFT + shapes.length * (WIDTH + GAP)}" height="${y + 36}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#333">
<rect ${size} fill="#fff"/>\n${[...parts, ...legend, label(LEFT, y + 24, note, 'start')].join('\n')}\n</svg>\n`;
}
