// Where each square is drawn. A square is 10 units wide.
import {placeOf, squareName} from './squares.js';

export const CELL = 10;

// For the coordinates, on the left of each board and below it.
const MARGIN = 4.5;

/** @typedef {{x: number, y: number}} Point */

/**
 * The boards of a sum are set in lines.
 * @param {import('./squares.js').Boards} boards
 * @param {boolean} isFlipped
 */
export function layOut(boards, isFlipped) {
  const area = boards.reduce((sum, rows) => sum + (rows.length + 1) * (rows[0].length + 1), 0);
  const lineWidth = 1.3 * CELL * Math.sqrt(area);
  let left = 0, top = 0, width = 0, height = 0;
  const frames = boards.map(rows => {
    const files = rows[0].length, ranks = rows.length;
    if (left && left + files * CELL > lineWidth) [left, top] = [0, height];
    const frame = {x: left + MARGIN, y: top + (boards.length > 1 ? MARGIN : 0.5), files, ranks};
    left = frame.x + files * CELL + MARGIN;
    width = Math.max(width, left - MARGIN + 0.5);
    height = Math.max(height, frame.y + ranks * CELL + MARGIN);
    return frame;
  });
  return {
    width, height, frames,

    /** @type {(square: string) => Point} */
    centre(square) {
      const {board, file, rank} = placeOf(square), {x, y, files, ranks} = frames[board];
      return {
        x: x + CELL * (0.5 + (isFlipped ? files - 1 - file : file)),
        y: y + CELL * (0.5 + (isFlipped ? rank : ranks - 1 - rank)),
      };
    },

    /** @type {(point: Point) => string | undefined} */
    squareAt(point) {
      for (const [board, {x, y, files, ranks}] of frames.entries()) {
        const column = Math.floor((point.x - x) / CELL), row = Math.floor((point.y - y) / CELL);
        if (column >= 0 && column < files && row >= 0 && row < ranks)
          return isFlipped
            ? squareName(board, files - 1 - column, row)
            : squareName(board, column, ranks - 1 - row);
      }
    },
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */
