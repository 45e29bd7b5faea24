/** @param {number[]} values */
export function fixChance(values) {
  const { random } = Math;
  let drawn = 0;
  Math.random = () => (drawn < values.length ? values[drawn++] : random());
}
