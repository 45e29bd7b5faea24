import fs from 'node:fs/promises';

/** @param {string} file @param {string} room */
export async function book(file, room) {
  const rooms = JSON.parse(await fs.readFile(file, 'utf8'));
  await fs.writeFile(file, JSON.stringify([...rooms, room]));
}
