// The page that --html writes, which has its results inside it and no server.
/** @import {Analysis, Game, Review, Room} from './types.js' */
import {afterMove, pieceAt, readBoards, sideOf, squaresOf} from './squares.js';
import {keyOf, mainLine, state} from './state.js';

/**
 * @typedef {object} Saved
 * @property {Game} game
 * @property {number} ply
 * @property {Review} [review]
 * @property {number} first_analysed the ply of the first analysis
 * @property {(Omit<Analysis, 'rooms'> & {rooms: (Room | string)[]})[]} analyses in which a room that
 *   is as it was before is given by its letter alone
 */

/** @param {Saved} saved */
export function loadSaved({game, ply, review, first_analysed, analyses}) {
  /** @type {Record<string, Room>} */
  const latest = {};
  for (const [i, analysis] of analyses.entries()) {
    const rooms = analysis.rooms.map(room =>
      (typeof room === 'string' ? latest[room] : (latest[room.letter] = room)));
    state.analyses.set(keyOf(game.positions[first_analysed + i]), {analysis: {...analysis, rooms}, seconds: 0});
  }
  Object.assign(state, {game, at: ply});
  state.review = review ? {found: review, line: mainLine(review.length)} : null;
}

/**
 * Adds a line that the library has given, so that it can be stepped through.
 * @param {number} at
 * @param {string} line
 * @returns {[Game, number]} the game, and the position after the first move
 */
export function graft(at, line) {
  const positions = [...state.game.positions], path = [at];
  for (const move of line.split(' ')) {
    const parent = path[path.length - 1];
    const known = positions.findIndex((position, i) => i && position.parent === parent && position.move === move);
    path.push(known > 0 ? known : positions.length);
    if (known > 0) continue;
    const boards = readBoards(positions[parent].boards), squares = squaresOf(move);
    const mover = sideOf(pieceAt(boards, squares[0]));
    positions.push({
      boards: afterMove(boards, squares).map(rows => rows.join('|')).join(' + '),
      ply: positions[parent].ply + 1, parent, move, mover, to_move: mover === 'black' ? 'white' : 'black',
    });
  }
  return [{...state.game, positions}, path[1]];
}
