// Requests to the server, and the tasks that make them.
import {complain, NoAnswer, Refusal} from './dom.js';

const MOST_BYTES = 16 << 20;

/**
 * @param {string} name
 * @param {Blob | object} body a file as it is, or the fields of a request
 * @param {AbortSignal} [signal] the server stops work when a request is aborted
 * @returns {Promise<any>}
 */
export async function ask(name, body, signal) {
  const bytes = body instanceof Blob ? body : JSON.stringify(body);
  if (body instanceof Blob && body.size > MOST_BYTES) throw new Refusal('the browser board reads at most 16 MB.');
  const response = await fetch(name, {method: 'POST', body: bytes, signal}).catch(cause => {
    signal?.throwIfAborted();
    throw new NoAnswer('the server does not answer: is amazons explore still running?', {cause});
  });
  if (!response.ok) throw new Refusal(`${(await response.text()).trim()}.`);
  return response.json();
}

/** @type {Map<string, {key: string | null, controller: AbortController}>} */
const tasks = new Map();

/**
 * Runs `work` once for each new key, and aborts the run for the last one. Null runs nothing.
 * @param {string} name
 * @param {string | null} key
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 */
export function runTask(name, key, work) {
  const last = tasks.get(name);
  if (last?.key === key) return;
  last?.controller.abort();
  const controller = new AbortController(), {signal} = controller;
  tasks.set(name, {key, controller});
  // It starts after the update that called for it has finished.
  if (key !== null) Promise.resolve().then(() => signal.aborted || work(signal)).catch(complain);
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise(resolve => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
