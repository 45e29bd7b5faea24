// `http.Agent`, which lends connections to requests and keeps the idle ones.
import { define, rules } from '../../declare.js';
import { $options, $without } from '../../common/primitives.js';
import { $builtin, $refuse, $set_prototype, $shown } from '../../language/intrinsics.js';
import { $new_socket, $set_idle_timeout } from '../sockets.js';
import { $listen_as_host, $needs_recent_node, $watch_listeners } from '../stream/life.js';
import { $find_server } from '../servers.js';
import { $partly } from '../unmodelled.js';
import { $time_idleness } from './idle.js';

define(
  'Agent',
  {
    '()': function (options) {
      if (new.target && new.target !== $builtin('Agent')) $refuse('a subclass of http.Agent');
      $needs_recent_node('http.Agent');
      return $new_agent($options(options, 'http.Agent', ...$agent_options.split(' ')));
    },
  },
  { parent: 'EventEmitter' },
);

define(
  'Agent.prototype',
  {
    get options() {
      return $partly('the options of an Agent', { ...this.$options }, `proxyEnv ${$agent_options}`);
    },
    get protocol() {
      return this.$protocol;
    },
    destroy() {
      for (const pool of this.$pools) for (const socket of [...pool.idle, ...pool.busy]) socket.destroy();
    },
  },
  { parent: 'EventEmitter.prototype' },
);

const $agent_options = 'keepAlive keepAliveMsecs maxSockets maxFreeSockets scheduling timeout';

// HTTPS reaches only outside addresses, whose handshake is a part of the time that they take.
export const $SecureAgent = $secure_agent_class();

function $secure_agent_class() {
  function Agent(options) {
    if (new.target && new.target !== Agent) $refuse('a subclass of https.Agent');
    const names = `${$agent_options} ca cert key rejectUnauthorized`.split(' '),
      agent = $new_agent($options(options, 'https.Agent', ...names));
    agent.$protocol = 'https:';
    return $set_prototype(agent, Agent.prototype);
  }
  $set_prototype(Agent.prototype, $builtin('Agent.prototype'));
  return Agent;
}

export const $global_secure_agent = new $SecureAgent({ keepAlive: true, timeout: 5000 });

export const $global_agent = $new_agent(rules.http_keeps_alive ? { keepAlive: true, timeout: 5000 } : {});

export function $new_agent(options) {
  const { keepAlive = false, maxSockets, maxFreeSockets, scheduling, timeout } = options;
  const agent = {
    __proto__: $builtin('Agent.prototype'),
    $protocol: 'http:',
    $pools: [],
    $timeout: timeout,
    keepAlive,
    maxSockets: maxSockets || Infinity,
    maxFreeSockets: maxFreeSockets || 256,
    scheduling: scheduling || 'lifo',
  };
  agent.$options = options;
  return $watch_listeners(agent, 'Agent', 'free');
}

function $pool_for(agent, { host, port }) {
  const server = $find_server(host, port),
    name = `${$shown(host)}:${$shown(port)}`;
  const fresh = { name, server, idle: [], busy: [], waiting: [] };
  const found = agent.$pools.find((pool) => pool.name === name && pool.server === server);
  if (!found) agent.$pools.push(fresh);
  return found ?? fresh;
}

// A borrower is `{host, port, take(socket, isReused), callElsewhere(socket, host)}`.
export function $borrow_socket(agent, borrower, pool = $pool_for(agent, borrower)) {
  pool.idle = pool.idle.filter((socket) => !socket.destroyed);
  const idle = agent.scheduling === 'fifo' ? pool.idle.shift() : pool.idle.pop();
  if (!idle && pool.busy.length >= agent.maxSockets) return void pool.waiting.push(borrower);
  const socket = idle?.ref() ?? $open_socket(agent, pool, borrower);
  if (idle) $set_idle_timeout(socket, 0);
  pool.busy.push(socket);
  borrower.take(socket, !!idle);
}

function $open_socket(agent, pool, { host, port, callElsewhere }) {
  const socket = $new_socket().setNoDelay();
  socket.$call_elsewhere = (name) => callElsewhere(socket, name);
  socket.$give_back = (idleLimit) => {
    $give_back(agent, pool, socket, idleLimit);
    socket.emit('free');
  };
  $listen_as_host(socket, 'timeout', () => pool.idle.includes(socket) && socket.destroy());
  $listen_as_host(socket, 'close', () => {
    pool.busy = $without(pool.busy, socket);
    if (pool.waiting.length > 0) $borrow_socket(agent, pool.waiting.shift(), pool);
  });
  return socket.connect({ host, port });
}

// `idleLimit` is how long the server has said that it waits, which the agent undercuts by a second.
function $give_back(agent, pool, socket, idleLimit) {
  if (socket.writable && pool.waiting.length > 0) return pool.waiting.shift().take(socket, false);
  const hint = idleLimit ? Math.floor(idleLimit / 1000) * 1000 - 1000 : Infinity;
  if (!socket.writable || !agent.keepAlive || hint <= 0 || pool.idle.length >= agent.maxFreeSockets)
    return void socket.destroy();
  pool.busy = $without(pool.busy, socket);
  pool.idle.push(socket.unref());
  const limit = Math.min(agent.$timeout ?? 0, hint);
  $set_idle_timeout(socket, 0);
  if (limit && socket.$wire.peer) $time_idleness(socket.$wire, limit, () => $set_idle_timeout(socket, limit));
}
