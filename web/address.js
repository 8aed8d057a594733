// The address holds the game, the place in it and any match, after its #.
/** @import {Match} from './state.js' */
/** @import {Game} from './types.js' */
import {show, withUndo} from './game.js';
import {ask} from './server.js';
import {branchPoint, keyOf, state} from './state.js';

// Steps that come faster than this make one entry in the history. Browsers also ignore a page that
// changes its address too often.
const BURST_MILLISECONDS = 250;

function placeInAddress() {
  const {game, match, role} = state;
  // The lines that are played out in a saved page do not outlast a reload.
  const at = role === 'saved' ? branchPoint(game.length) : state.at;
  const fields = new URLSearchParams({ply: `${game.positions[at].ply}`});
  if (at > game.length) fields.set('variation', `${at}`);
  for (const [name, value] of Object.entries(match ?? {})) if (value) fields.set(name, `${value}`);
  if (role === 'owner') fields.set('game', game.sgf ?? '');
  return `#${fields}`;
}

let written = '', burst = 0;

// In a match, Back would land on the computer's turn and come straight forward again.
export function writeAddress() {
  const place = placeInAddress();
  if (place === written || burst || state.role === 'guest') return;
  const isInMatch = state.match && written.includes('&opponent=');
  history[!written || isInMatch ? 'replaceState' : 'pushState'](null, '', (written = place));
  burst = setTimeout(function catchUp() {
    const now = placeInAddress();
    burst = now === written ? 0 : setTimeout(catchUp, BURST_MILLISECONDS);
    if (burst) history.replaceState(null, '', (written = now));
  }, BURST_MILLISECONDS);
}

/** @type {(fields: URLSearchParams) => Match | null} */
function matchIn(fields) {
  const opponent = fields.get('opponent') ?? '';
  /** @param {string} name */
  const key = name => /^[0-9a-f]{32}$/.exec(fields.get(name) ?? '')?.[0];
  if (state.role !== 'owner' || !['computer', 'person', 'friend'].includes(opponent)) return null;
  return {
    opponent, side: fields.get('side') === 'black' ? 'black' : 'white',
    strength: Number(fields.get('strength')), warns: fields.has('warns'),
    seat: key('seat'), guest: key('guest'),
  };
}

/**
 * The number that each of a game's positions has in the game on the board, if that has them all.
 * @param {Game} game
 */
function numbersInPresentGame({positions, title}) {
  const present = new Map(state.game.positions.map((position, i) => [`${i && position.parent} ${keyOf(position)}`, i]));
  /** @type {number[]} */
  const numbers = [];
  for (const position of positions) numbers.push(present.get(`${numbers[position.parent] ?? 0} ${keyOf(position)}`) ?? -1);
  return title === state.game.title && !numbers.includes(-1) ? numbers : null;
}

/**
 * Goes to the place that an address names. False if it names none. Back keeps the moves that have been
 * added since, and any other game that it replaces can be had back by Undo.
 * @param {string} hash
 * @param {boolean} isPasted so that it is a new entry of the history
 */
export async function readAddress(hash, isPasted = false) {
  const fields = new URLSearchParams(hash.slice(1)), sgf = fields.get('game');
  if (state.role === 'owner' ? !sgf : !fields.has('ply')) return false;
  clearTimeout(burst);
  [written, burst] = [isPasted ? 'pasted' : '', 0];
  const isNew = state.role === 'owner' && sgf !== state.game.sgf;
  const {game} = isNew ? await ask('game', {game: sgf, at: 0}) : state;
  const at = Number([fields.get('variation'), fields.get('ply')].find(number =>
    /^\d+$/.test(number ?? '') && Number(number) < game.positions.length) ?? game.length);
  const more = {match: isPasted ? null : matchIn(fields), editor: null};
  const numbers = isNew && (isPasted || !state.game.sgf) ? null : numbersInPresentGame(game);
  if (numbers) show(state.game, isNew ? numbers[at] : at, more);
  else show(game, at, {...more, undoable: withUndo()});
  return true;
}
