export interface Options {
  /** As `--host` takes it. The default is `node`, the newest that tickwise knows; for a page it is `browser`. */
  host?: 'node' | `node${number}` | 'chromium' | 'firefox' | 'browser' | 'classic-browser';
  /** The most milliseconds that a run may lose in all. */
  stall?: number;
  /** The most milliseconds that the network takes. */
  latency?: number;
  /** By default it is decided as Node decides it. */
  format?: 'module' | 'script';
  /** What a person does on a page, in this order, each at any time after it has loaded. */
  user?: (`click ${string}` | `type ${string} ${string}`)[];
  /** Ends the search. */
  signal?: AbortSignal;
}

export interface Order {
  /** The lines of every `console` method. */
  output: string[];
  /** The process's status, or null if it never ends. */
  exit: number | null;
  /** The least stall that gives this order. */
  stall_ms: number;
  errors: { kind: string; name: string; message: string; line: number }[];
  /** The calls that are left waiting. */
  stuck?: { line: number; function: string; waits_for: string; calls: number; hang: boolean }[];
}

/** Every order of the runs that stall within the budget, given the assumptions. The habitual one is first. */
export interface Result {
  host: string;
  orders: Order[];
  assumptions: string[];
  stall_budget_ms: number;
  routine_lateness: boolean;
}

/** tickwise has no whole answer: the input is bad or unsupported, or the search is over a limit. */
export class Refusal extends Error {
  constructor(refusal: { kind: string; message: string; line: number });
  kind: string;
  /** 0 if no line is to blame. */
  line: number;
}

/** The orders of a program's text. It rejects with a `Refusal` sooner than give only some. */
export function explore(source: string, options?: Options): Promise<Result>;

/** The same for a file. */
export function exploreFile(file: string | URL, options?: Options): Promise<Result>;
