// The views that src/report/html/ writes. Lists of squares or moves are strings, parted by spaces.

/** @typedef {'black' | 'white'} Side */

/** How much is proved: all of it, a range, or nothing that tells. */
/** @typedef {'exact' | 'range' | 'estimate'} Kind */

/**
 * @typedef {object} Outline
 * @property {string} letter
 * @property {Side | 'contested'} owner
 * @property {string} squares
 * @property {number} [board] of a sum, from 0
 */

/**
 * @typedef {object} Position
 * @property {string} boards such as "x..|o.. + x.o"
 * @property {number} ply
 * @property {number} parent
 * @property {Side} [to_move]
 * @property {string} [move] that leads to it
 * @property {Side} [mover]
 * @property {string} [comment]
 * @property {boolean} [is_over]
 * @property {Outline[]} [rooms]
 */

/**
 * @typedef {object} Game
 * @property {Position[]} positions the main line first, so that there the number is the ply
 * @property {number} length of the main line
 * @property {string} [title]
 * @property {string} [sgf]
 */

/**
 * @typedef {object} RoomFacts
 * @property {number} size
 * @property {Kind} kind
 * @property {string} value
 * @property {string} mean
 * @property {string} temperature
 * @property {string} [notes]
 * @property {string} [in_full]
 * @property {[string, string][][]} [walls] Black's and White's, as values and temperatures
 * @property {string[]} [stops] where they cross temperature 0
 * @property {string} [fill]
 * @property {string} [wasted]
 * @property {string} [blockers]
 * @property {string} [black_ground] the contested squares that are expected to fall to her
 * @property {string} [white_ground]
 * @property {Record<Side, [string, string][]> & {are_estimated?: boolean}} [moves] with words
 */

/** @typedef {Outline & RoomFacts} Room */

/**
 * @typedef {object} Candidate
 * @property {Kind} kind
 * @property {string} badge
 * @property {string} lead
 * @property {string} line the move, and the play that is expected
 */

/**
 * @typedef {object} Verdict
 * @property {Side} to_move
 * @property {Kind} kind
 * @property {string} headline
 * @property {string} text
 * @property {number} score Black is positive, and a win by n counts as n + 1/2
 * @property {number} min the proved ends of the score
 * @property {number} max
 * @property {Candidate[]} candidates
 * @property {{by_margin: string[][], undecided: number}} [winning] each margin, then its moves
 * @property {{line: string, is_complete: boolean}} [best_play]
 */

/**
 * @typedef {object} Analysis
 * @property {Verdict[]} verdicts
 * @property {Room[]} rooms
 * @property {string} sum
 * @property {string} [why] the sum comes to the margin
 * @property {string[]} notes
 * @property {boolean} is_final whether more time could add nothing
 */

/**
 * @typedef {object} KeyMove
 * @property {number} ply
 * @property {string} mark
 * @property {string} text
 * @property {string} played the move, and the play that is expected
 * @property {string} better likewise
 * @property {boolean} is_proved
 * @property {boolean} [is_turning_point]
 * @property {boolean} [is_minor] a proved mistake that the review does not dwell on
 */

/**
 * @typedef {object} Review
 * @property {number} length
 * @property {string[]} summary
 * @property {KeyMove[]} key_moves
 */

/**
 * One game of an input, or why it is bad.
 * @typedef {object} GameRow
 * @property {string} [sgf]
 * @property {number} [length]
 * @property {number} [ply] to open it at, if not the last
 * @property {string} [title]
 * @property {string} [black]
 * @property {string} [white]
 * @property {string} [warning]
 * @property {string} [error]
 */

export {};
