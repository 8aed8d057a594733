// Moving about in the game, and changing it.
/** @import {Game} from './types.js' */
import {actions} from './dom.js';
import {graft} from './saved.js';
import {ask, pause, runTask} from './server.js';
import {childrenOf, here, state, update, whereabouts} from './state.js';

const MOST_UNDOS = 200;
const PLAY_OUT_MILLISECONDS = 800;

/**
 * @param {Game} game
 * @param {number} at
 * @param {Partial<typeof state>} more
 */
export function show(game, at, more = {}) {
  const isSameBoard = game.positions[0].boards === state.game.positions[0].boards;
  update({
    game, at, turn: null, pending: null, preview: null, toPlay: [], dueAt: -1,
    ...isSameBoard ? {} : {letter: null, cursor: state.cursor && 'a1'},
    ...more,
  });
}

/** @param {number | undefined} at */
export function goTo(at) {
  if (at !== undefined && !state.pending && !state.editor) show(state.game, at);
}

// The undo list with the present game added.
export function withUndo() {
  const {undoable, game, at, match} = state;
  return game.sgf ? [...undoable.slice(-MOST_UNDOS), {game, at, match}] : undoable;
}

let lastChange = 0;

/**
 * Has the server change the game. The answer is dropped if another change was asked for meanwhile.
 * @param {object} fields
 * @param {(at: number) => Partial<typeof state>} more what else changes with it
 * @param {AbortSignal} [signal]
 */
export async function changeGame(fields, more = () => ({undoable: withUndo()}), signal = undefined) {
  const change = ++lastChange;
  const {game, at} = await ask('game', {...whereabouts(), ...fields}, signal);
  if (change === lastChange) show(game, at, more(at));
}

/**
 * Adds a line to the tree, and steps through it.
 * @param {number} at
 * @param {string} line
 */
export async function playOut(at, line) {
  const toPlay = line.split(' ').slice(1);
  if (state.role === 'saved') show(...graft(at, line), {toPlay});
  else await changeGame({at, play: line}, () => ({undoable: withUndo(), toPlay}));
}

export function followLine() {
  const [move, ...toPlay] = state.toPlay;
  runTask('line', move ? `${state.at} ${move}` : null, async signal => {
    await pause(PLAY_OUT_MILLISECONDS, signal);
    const next = childrenOf(state.at).find(child => state.game.positions[child].move === move);
    if (next) show(state.game, next, {toPlay});
  });
}

/** @param {number} step */
function switchLine(step) {
  const siblings = state.at ? childrenOf(here().parent) : [];
  goTo(siblings[siblings.indexOf(state.at) + step]);
}

function endOfLine() {
  let at = state.at;
  for (let next = childrenOf(at)[0]; next; next = childrenOf(at)[0]) at = next;
  return at;
}

// In a match, it goes no further back than the start.
export function mayUndo() {
  const {undoable, editor, pending, match} = state, last = undoable.at(-1);
  return Boolean(last) && !editor && !pending && (!match || last?.match === match);
}

export function addGameActions() {
  Object.assign(actions, /** @type {typeof actions} */ ({
    go: at => goTo(Number(at)),
    first: () => goTo(0),
    back: () => goTo(here().parent),
    forward: () => goTo(childrenOf(state.at)[0]),
    last: () => goTo(endOfLine()),
    above: () => switchLine(-1),
    below: () => switchLine(1),
    flip: () => update({isFlipped: !state.isFlipped}),
    line: line => playOut(state.at, line),
    promote: () => changeGame({promote: true}),
    remove: () => changeGame({remove: true}),
    undo() {
      const last = state.undoable.at(-1);
      if (last && mayUndo()) show(last.game, last.at, {undoable: state.undoable.slice(0, -1)});
    },
  }));
}
