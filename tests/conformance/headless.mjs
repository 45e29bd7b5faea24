// @ts-check
// A real browser, shown a page from a server of this process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';

/**
 * Keeps a browser off the network: the server is its proxy too, and passes nothing on.
 * @param {number} port
 */
export function offlineSettings(port) {
  return {
    chromiumOptions: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      `--proxy-server=127.0.0.1:${port}`,
    ],
    firefoxPreferences: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.trr.mode': 5,
      'network.dns.disablePrefetch': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  };
}

/**
 * @param {string} host
 * @param {string} profile
 * @param {number} port
 */
function browserOptions(host, profile, port) {
  const { chromiumOptions, firefoxPreferences } = offlineSettings(port);
  if (host === 'chromium')
    return [...chromiumOptions, `--user-data-dir=${profile}`, '--remote-debugging-port=0'];
  const lines = Object.entries(firefoxPreferences).map(
    ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`,
  );
  fs.writeFileSync(path.join(profile, 'user.js'), lines.join('\n'));
  return ['--no-remote', '--profile', profile];
}

/**
 * Opens the server's "/" and returns the function that closes both.
 * @param {string} host chromium or firefox
 * @param {string} executable
 * @param {http.RequestListener} serve
 */
export async function openBrowser(host, executable, serve) {
  const server = http.createServer(serve);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-browser-'));
  const options = ['--headless', ...browserOptions(host, profile, port), `http://127.0.0.1:${port}/`];
  // Its helper processes write to the profile until they end, and the pipe closes with the last of them.
  const browser = spawn(executable, options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(browser, 'close');
  browser.stdout.resume();
  return async () => {
    browser.kill();
    await closed;
    server.close().closeAllConnections();
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  };
}
