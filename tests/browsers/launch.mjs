// @ts-check
// Headless Chromium or Firefox with a real mouse and keyboard, beside a server of this process.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import puppeteer from 'puppeteer-core';
import { offlineSettings } from '../conformance/headless.mjs';

/** @typedef {import('puppeteer-core').Page} Page */

/**
 * @param {string} host chromium or firefox
 * @param {http.RequestListener} serve
 */
export async function launch(host, serve = (_, response) => response.writeHead(404).end()) {
  const server = http.createServer(serve);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const { chromiumOptions, firefoxPreferences } = offlineSettings(port);
  const isFirefox = host === 'firefox';
  const browser = await puppeteer.launch({
    browser: isFirefox ? 'firefox' : 'chrome',
    executablePath: execFileSync('which', [isFirefox ? 'firefox-esr' : host], { encoding: 'utf8' }).trim(),
    args: isFirefox ? [] : chromiumOptions,
    extraPrefsFirefox: { ...firefoxPreferences, 'dom.events.testing.asyncClipboard': true },
    timeout: 120_000,
  });
  return {
    page: await browser.newPage(),
    origin: `http://127.0.0.1:${port}`,
    async close() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}
