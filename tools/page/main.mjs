// @ts-check
import { byId } from './drawing.mjs';
import { Player } from './player.mjs';

const player = new Player();
player.load(JSON.parse(byId('answer').textContent ?? ''));
player.readAddress();
window.addEventListener('hashchange', () => player.readAddress());
