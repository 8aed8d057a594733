// Squares, moves and the lines of sight between them. A square is a name such as "d7", or "2:d7" on
// the second board of a sum. The server checks every move: this is only for showing them.

/** @typedef {string[][]} Boards each a list of rows, top first */

/** @param {string} text */
export const readBoards = text => text.split(' + ').map(board => board.split('|'));

/** @param {number} file the files after z are aa, ab, ... */
export const fileName = file => (file < 26 ? '' : 'a') + String.fromCharCode(97 + (file % 26));

/** @type {(board: number, file: number, rank: number) => string} */
export const squareName = (board, file, rank) =>
  `${board ? `${board + 1}:` : ''}${fileName(file)}${rank + 1}`;

/** @param {string} square */
export function placeOf(square) {
  const [, board = '1', letters, digits] = /^(?:(\d+):)?([a-z]+)(\d+)$/.exec(square) ?? [];
  const file = 26 * (letters.length - 1) + letters.charCodeAt(letters.length - 1) - 97;
  return {board: Number(board) - 1, file, rank: Number(digits) - 1};
}

/**
 * The squares of a list, or the three of a move. The library leaves a room's board unsaid.
 * @param {string | undefined} text
 */
export function squaresOf(text, board = 0) {
  const [, named, list] = /^(?:(\d+):)?(.*)$/.exec(text ?? '') ?? [];
  const number = named ? Number(named) : board + 1;
  return list ? list.split(/[-/ ]/).map(name => (number > 1 ? `${number}:${name}` : name)) : [];
}

/** @type {(boards: Boards, square: string) => string | undefined} */
export function pieceAt(boards, square) {
  const {board, file, rank} = placeOf(square), rows = boards[board];
  return rows[rows.length - 1 - rank]?.[file];
}

/** @type {(boards: Boards, square: string, piece: string) => Boards} */
export function withPiece(boards, square, piece) {
  const {board, file, rank} = placeOf(square), rows = boards[board], row = rows.length - 1 - rank;
  return boards.with(board, rows.with(row, rows[row].slice(0, file) + piece + rows[row].slice(file + 1)));
}

/** @type {(boards: Boards, squares: string[]) => Boards} a move, or its first half */
export function afterMove(boards, [from, to, arrow]) {
  const moved = withPiece(withPiece(boards, from, '.'), to, pieceAt(boards, from) ?? '.');
  return arrow ? withPiece(moved, arrow, '#') : moved;
}

/** @type {(boards: Boards, square: string) => string[]} the empty squares that a queen sees */
export function reach(boards, square) {
  const {board, file, rank} = placeOf(square), rows = boards[board], seen = [];
  for (const across of [-1, 0, 1])
    for (const up of [-1, 0, 1])
      for (let n = 1; rows[rows.length - 1 - rank - n * up]?.[file + n * across] === '.'; n++)
        seen.push(squareName(board, file + n * across, rank + n * up));
  return seen;
}

/** @type {(piece: string | undefined) => import('./types.js').Side | undefined} */
export const sideOf = piece => (piece === 'x' ? 'black' : piece === 'o' ? 'white' : undefined);

/** @param {string} line */
export const firstMove = line => line.split(' ')[0];
