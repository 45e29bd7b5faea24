// @ts-check
import path from 'node:path';
import { openPage } from './in_browser.mjs';
import { openNode } from './on_node.mjs';

/** @param {string} executable a Node, or a browser whose name says which it is */
export async function openRuntime(executable) {
  const browser = ['chromium', 'firefox'].find((host) => path.basename(executable).startsWith(host));
  return browser ? openPage(browser, executable) : openNode(executable);
}
