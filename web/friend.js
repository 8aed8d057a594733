// A game with a friend at another browser. The server holds it, and each page watches it.
/** @import {Game, Side} from './types.js' */
/** @import {Match} from './state.js' */
import {complain, NoAnswer, notify, Refusal} from './dom.js';
import {show, withUndo} from './game.js';
import {ask, pause, runTask} from './server.js';
import {state, update, whereabouts} from './state.js';

const RETRY_MILLISECONDS = 2000;

/** @typedef {{game: Game, side: Side, version: number, has_opponent: boolean}} Table */

/** @param {string} name */
const atSeat = name => (state.match?.seat ? `../${state.match.seat}/${name}` : name);

/** @param {Table} table */
function showTable({game, side, has_opponent}) {
  if (!state.match) return;
  const more = {match: {...state.match, side}, hasOpponent: has_opponent};
  if (game.sgf === state.game.sgf) update(more);
  else show(game, game.length, more);
}

/** @type {(side: Side) => Promise<Match>} */
export async function invite(side) {
  const keys = await ask('invite', {...whereabouts(), side});
  update({undoable: withUndo(), hasOpponent: false});
  return {opponent: 'friend', side, ...keys};
}

/** @param {string} move */
export const moveAtTable = async move => showTable(await ask(atSeat('move'), {move}));

/** @type {string | undefined} the seat that this page must give up when its match ends */
let heldSeat;

/** @param {string} reason */
function leaveTable(reason) {
  heldSeat = undefined;
  if (state.role === 'guest') return update({ending: reason, turn: null});
  update({match: null, turn: null});
  notify(reason);
}

/** @param {AbortSignal} signal */
async function watchTable(signal) {
  for (let version = -1, wasLost = false; ;) {
    try {
      const table = await ask(atSeat('watch'), {version}, signal);
      if (wasLost) notify('');
      [version, wasLost] = [table.version, false];
      showTable(table);
    } catch (error) {
      // Only a lost connection is worth waiting out, as when a phone sleeps.
      if (error instanceof Refusal && !(error instanceof NoAnswer)) return leaveTable(error.message);
      if (!(error instanceof NoAnswer)) throw error;
      complain(error);
      [version, wasLost] = [-1, true];
      await pause(RETRY_MILLISECONDS, signal);
    }
  }
}

export function followTable() {
  if (heldSeat && heldSeat !== state.match?.seat) ask('close', {seat: heldSeat}).catch(complain);
  heldSeat = state.match?.seat;
  runTask('table', state.match?.opponent === 'friend' ? state.match.seat ?? '' : null, watchTable);
}
