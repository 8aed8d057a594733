// Draws the board: its squares, its rooms, the amazons, and the legal squares of a turn.
/** @import {Layout} from './board_layout.js' */
/** @import {Boards} from './squares.js' */
/** @import {Attributes, Child} from './dom.js' */
import {CELL, layOut} from './board_layout.js';
import {byId, fill, svg} from './dom.js';
import {drawMarks, shownMarks} from './marks.js';
import {afterMove, fileName, pieceAt, reach, readBoards, sideOf, squareName, squaresOf}
  from './squares.js';
import {here, shownRooms, state} from './state.js';

const LONGEST_LABEL = 9;

// The position, with as much of a move as has been made.
export function shownBoards() {
  const {editor, pending, turn} = state, boards = readBoards(here().boards);
  if (editor) return [editor];
  if (pending) return afterMove(boards, squaresOf(pending));
  return turn?.to ? afterMove(boards, [turn.from, turn.to]) : boards;
}

export const shownLayout = () => layOut(shownBoards(), state.isFlipped);

export const legalSquares = () =>
  (state.turn ? reach(shownBoards(), state.turn.to ?? state.turn.from) : []);

/** @type {(layout: Layout, square: string, attributes: Attributes, ...parts: Child[]) => Element} */
function onSquare(layout, square, attributes, ...parts) {
  const {x, y} = layout.centre(square);
  return svg('g', {transform: `translate(${x} ${y})`, 'data-square': square, ...attributes}, ...parts);
}

const box = (side = CELL) => svg('rect', {x: -side / 2, y: -side / 2, width: side, height: side});

/** @param {Boards} boards */
const everySquare = boards => boards.flatMap((rows, board) => rows.flatMap((text, row) =>
  [...text].map((piece, file) => ({
    square: squareName(board, file, rows.length - 1 - row), piece, isDark: (row + file) % 2,
  }))));

/** @type {(layout: Layout) => Element[]} */
const coordinates = layout => layout.frames.flatMap(({x, y, files, ranks}, board) => [
  ...Array.from({length: files}, (_, file) => svg('text',
    {x: layout.centre(squareName(board, file, 0)).x, y: y + ranks * CELL + 2.2}, fileName(file))),
  ...Array.from({length: ranks}, (_, rank) => svg('text',
    {x: x - 2.3, y: layout.centre(squareName(board, 0, rank)).y}, `${rank + 1}`)),
  ...layout.frames.length > 1 ? [svg('text', {x: x + 5, y: y - 2}, `Board ${board + 1}`)] : [],
]);

/** @typedef {ReturnType<typeof shownRooms>} Rooms */

/** @type {(layout: Layout, boards: Boards, rooms: Rooms) => Element[]} */
function drawSquares(layout, boards, rooms) {
  const roomAt = new Map(rooms.flatMap(room =>
    squaresOf(room.squares, room.board).map(square => [square, room])));
  return everySquare(boards).map(({square, piece, isDark}) => {
    const room = roomAt.get(square);
    const kind = piece === '#' ? 'burned' : room?.owner ?? (rooms.length ? 'dead' : 'contested');
    const isChosen = room && room.letter === state.letter;
    return onSquare(layout, square,
      {class: `square ${kind}${isDark ? ' dark' : ''}${isChosen ? ' chosen' : ''}`, 'data-room': room?.letter},
      box(),
      piece === '#' && svg('circle', {r: 1.6}),
      piece === '.' && (kind === 'black' || kind === 'white') && svg('circle', {r: 0.8}));
  });
}

/** @type {(layout: Layout, room: Rooms[0], square: string) => Element} */
function drawLabel(layout, room, square) {
  const value = room.value?.replace('about ', '~').replace(' to ', '…') ?? '';
  // The verdict is a better guess than this, while the whole board is one room.
  const tells = room.size && (room.kind !== 'estimate' || shownRooms().length > 1);
  const shown = tells && value.length <= LONGEST_LABEL ? value : '';
  return onSquare(layout, square, {class: `label ${room.kind ?? ''}`, 'data-letter': room.letter},
    svg('rect', shown ? {x: -4.6, y: -4, width: 9.2, height: 8, rx: 1.2} : {x: -4.8, y: -4.8, width: 4.4, height: 4.4, rx: 1}),
    svg('text', shown ? {y: -1.7} : {x: -2.6, y: -2.6}, room.letter),
    shown && svg('text', {y: 1.9, 'font-size': Math.min(3.2, 15 / shown.length)}, shown));
}

/** @type {(layout: Layout, boards: Boards, room: Rooms[0], taken: Set<string>) => Element[]} */
function drawRoom(layout, boards, room, taken) {
  /** @type {(list: string | undefined, kind: string, part: () => Element) => Element[]} */
  const each = (list, kind, part) =>
    squaresOf(list, room.board).map(square => onSquare(layout, square, {class: kind}, part()));
  const squares = squaresOf(room.squares, room.board);
  const empty = squares.filter(square => pieceAt(boards, square) === '.');
  const top = empty.findLast(square => !taken.has(square)) ?? empty[0] ?? squares[0];
  const order = room.letter === state.letter ? room.fill?.split(' ') : undefined;
  return [
    ...each(room.black_ground, 'ground black', () => box(3.2)),
    ...each(room.white_ground, 'ground white', () => box(3.2)),
    ...each(room.wasted, 'wasted', () => svg('path', {d: 'M-2-2 2 2M2-2-2 2'})),
    ...each(room.blockers, 'blocker', () => svg('path', {d: 'M3.4-4.8 4.8-3.4 3.4-2 2-3.4z'})),
    ...order?.map((move, i) => onSquare(layout, squaresOf(move, room.board)[2], {class: 'order'},
      svg('circle', {r: 2.8}), svg('text', {}, `${i + 1}`))) ?? [drawLabel(layout, room, top)],
  ];
}

/** @type {(layout: Layout) => Child[]} */
function drawTurn(layout) {
  const {turn, cursor} = state, shoots = Boolean(turn?.to);
  return [
    turn && onSquare(layout, turn.to ?? turn.from, {class: 'held'}, box(CELL - 0.8)),
    ...legalSquares().map(square => onSquare(layout, square, {class: `legal ${shoots ? 'shot' : 'step'}`},
      shoots ? svg('path', {d: 'M-2.4 0H2.4M0-2.4V2.4'}) : svg('circle', {r: 1.7}))),
    cursor && onSquare(layout, cursor, {class: 'cursor'}, box(CELL - 0.8)),
  ];
}

let lastDrawn = '';

// An amazon glides to her square when the user steps on by one move.
/** @param {Layout} layout */
function glide(layout) {
  const {boards, move, parent} = here(), before = lastDrawn;
  lastDrawn = state.pending ? '' : boards;
  if (!move || before === boards || before !== state.game.positions[parent].boards ||
      matchMedia('(prefers-reduced-motion)').matches) return;
  const [from, to] = squaresOf(move), start = layout.centre(from), end = layout.centre(to);
  byId('amazons').querySelector(`[data-square="${to}"] use`)?.animate(
    {translate: [`${start.x - end.x}px ${start.y - end.y}px`, '0 0']}, {duration: 140, easing: 'ease-out'});
}

export function drawBoard() {
  const boards = shownBoards(), layout = shownLayout(), rooms = state.editor ? [] : shownRooms();
  const marks = state.editor ? [] : shownMarks();
  const taken = new Set(marks.flatMap(mark => squaresOf(mark.move)));
  byId('board').setAttribute('viewBox', `0 0 ${layout.width} ${layout.height}`);
  byId('board').style.setProperty('--widest', `${layout.width * 11}px`);
  fill(byId('coordinates'), ...coordinates(layout));
  fill(byId('squares'), ...drawSquares(layout, boards, rooms));
  fill(byId('amazons'), ...everySquare(boards).map(({square, piece}) => sideOf(piece) &&
    onSquare(layout, square, {class: `amazon ${sideOf(piece)}`}, svg('use', {href: '#amazon'}))));
  fill(byId('rooms'), ...state.turn ? [] : rooms.flatMap(room => drawRoom(layout, boards, room, taken)));
  fill(byId('marks'), ...drawMarks(layout, marks));
  fill(byId('turn'), ...drawTurn(layout));
  glide(layout);
}
