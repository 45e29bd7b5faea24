import fs from 'node:fs/promises';

let last = Promise.resolve();

/** @param {string} file @param {string} room */
export function book(file, room) {
  const done = last.then(async () => {
    const rooms = JSON.parse(await fs.readFile(file, 'utf8'));
    await fs.writeFile(file, JSON.stringify([...rooms, room]));
  });
  last = done.catch(() => {});
  return done;
}
