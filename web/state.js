// All that the page shows. It changes only through update(), which redraws.
/** @import {Analysis, Game, KeyMove, Outline, Position, Review, Room, Side} from './types.js' */

/**
 * @typedef {object} Match
 * @property {string} opponent computer, person or friend
 * @property {Side} side the user's, unless both are played on this screen
 * @property {number} [strength]
 * @property {boolean} [warns]
 * @property {string} [seat] the key to her seat at a table, or "" for the page's own
 * @property {string} [guest] the key to her friend's
 */

/** @type {Position} */
const NOTHING = {boards: '.', ply: 0, parent: 0};

export const state = {
  role: /** @type {'owner' | 'guest' | 'saved'} */ ('saved'),
  mostSeconds: 0,
  guestRoot: /** @type {string | null} */ (null),

  game: /** @type {Game} */ ({positions: [NOTHING], length: 0}),
  at: 0,
  undoable: /** @type {{game: Game, at: number, match: Match | null}[]} */ ([]),
  // The moves of a line that is being played out.
  toPlay: /** @type {string[]} */ ([]),

  isFlipped: false,
  // The half of a turn that has been made, and a whole move that is on its way to the server.
  turn: /** @type {{from: string, to?: string} | null} */ (null),
  pending: /** @type {string | null} */ (null),
  cursor: /** @type {string | null} */ (null),
  preview: /** @type {string | null} */ (null),

  analyses: /** @type {Map<string, {analysis: Analysis, seconds: number}>} */ (new Map()),
  studies: /** @type {Map<string, {room: Room, seconds: number}>} */ (new Map()),
  isAnalysisOn: true,
  isThinking: false,
  // Requests that the user is waiting for, to which live analysis gives way.
  urgent: 0,
  letter: /** @type {string | null} */ (null),
  tab: 'position',

  review: /** @type {{found: Review, line: string} | null} */ (null),
  reviewing: /** @type {{ply: number, seconds: number} | null} */ (null),

  editor: /** @type {string[] | null} */ (null),
  match: /** @type {Match | null} */ (null),
  // The computer answers at the end of a line, and also at this position.
  dueAt: -1,
  hasOpponent: false,
  // Why a guest can no longer play.
  ending: '',
};

/** @type {(() => void)[]} */
export const listeners = [];

/** @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

export const here = () => state.game.positions[state.at];

export const isAnalysing = () => !state.editor && !state.match && state.role !== 'guest';

// The fields of a request about the position that is shown.
export const whereabouts = () => ({game: state.game.sgf, at: state.at});

/** @param {number} at */
export const childrenOf = at =>
  state.game.positions.flatMap((position, i) => (i && position.parent === at ? [i] : []));

/**
 * Two lines can reach one position with different letters.
 * @param {Position} position
 */
export const keyOf = ({boards, to_move, rooms = []}) =>
  `${boards} ${to_move} ${rooms.map(room => room.letter)}`;

/** @param {Position} position */
export const analysisOf = position => state.analyses.get(keyOf(position))?.analysis;

export const shownAnalysis = () =>
  (isAnalysing() && state.isAnalysisOn ? analysisOf(here()) : undefined);

/** @param {Outline} room */
export const roomKey = room => `${here().boards} ${room.letter} ${room.squares}`;

/**
 * The rooms of the position, each with the most that is known of it.
 * @returns {(Outline & Partial<Room>)[]}
 */
export function shownRooms() {
  const rooms = shownAnalysis()?.rooms;
  return rooms?.map(room => {
    const study = state.studies.get(roomKey(room))?.room;
    if (!study) return room;
    const {letter, black_ground, white_ground} = room;
    return room.kind === 'exact' || (room.walls && !study.walls)
      ? {...room, moves: study.moves}
      : {...study, letter, black_ground, white_ground};
  }) ?? here().rooms ?? [];
}

/** @param {number} length the last position on the way here that is at most this far along the main line */
export function branchPoint(length) {
  let at = state.at;
  while (at > length) at = state.game.positions[at].parent;
  return at;
}

/** @param {number} length */
export const mainLine = length =>
  state.game.positions.slice(0, Math.min(length, state.game.length) + 1).map(keyOf).join();

// A review stands for as long as the main line begins with the moves that it covers.
export function shownReview() {
  const {review} = state;
  return review && isAnalysing() && review.line === mainLine(review.found.length)
    ? review.found
    : null;
}

/** @returns {KeyMove | undefined} the one that was played from the position that is shown */
export const nextKeyMove = () => shownReview()?.key_moves.find(key => key.ply === state.at + 1);

/**
 * @template T
 * @param {() => Promise<T>} request
 */
export async function urgently(request) {
  update({urgent: state.urgent + 1});
  try {
    return await request();
  } finally {
    update({urgent: state.urgent - 1});
  }
}
