// @ts-check
// The browser that the script's second argument names, as a reader sees and uses it. No test may leave an error in its
// console, or make it ask the network for anything.
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from './launch.mjs';

export const host = process.argv[3];
const browser = await launch(host);
export const { page } = browser;

/** @type {string[]} */
const faults = [];
page.on('pageerror', (error) => faults.push(String(error)));
page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
page.on('request', (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(browser.close);

let visits = 0;

/** @param {string} url */
export async function visit(url, { width = 1280, height = 800 } = {}) {
  await page.setViewport({ width, height });
  // A new query makes it a new load even if only the fragment differs.
  await page.goto(Object.assign(new URL(url), { search: ++visits }).href);
}

/** @param {...import('puppeteer-core').KeyInput} keys */
export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * Goes to an element with the Tab key alone.
 * @param {string} selector
 */
export async function tabTo(selector) {
  for (let left = 60; (await shown(`${selector}:focus`)).length === 0; left--) {
    assert.ok(left > 0, `Tab does not reach ${selector}`);
    await press('Tab');
  }
}

/**
 * The text of each element that is on show.
 * @param {string} selector
 */
export const shown = (selector) =>
  page.evaluate(
    (sought) =>
      [...document.querySelectorAll(sought)]
        .filter((each) => each.checkVisibility())
        .map((each) => each.textContent ?? ''),
    selector,
  );

/**
 * @param {string} selector
 * @param {RegExp} text
 */
export async function waitFor(selector, text) {
  const deadline = Date.now() + 60_000;
  while (!text.test((await shown(selector)).join('\n'))) {
    assert.ok(Date.now() < deadline, `${selector} has ${await shown(selector)}, and not ${text}`);
    await sleep(50);
  }
}

/**
 * Chooses an option, and leaves the focus on its list.
 * @param {string} selector
 * @param {string} value
 */
export async function pick(selector, value) {
  await page.focus(selector);
  await page.select(selector, value);
}

/**
 * @param {string} selector
 * @param {number} across how far along the element's width, from 0 to 1
 */
export async function click(selector, across = 0.5) {
  const box = await page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  await page.mouse.click(box.x + across * box.width, box.y + box.height / 2);
}
