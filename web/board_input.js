// Turns clicks, drags and keys on the board into the two halves of a turn.
import {legalSquares, shownBoards, shownLayout} from './board.js';
import {CELL} from './board_layout.js';
import {byId, complain, notify} from './dom.js';
import {paint, paintFor} from './editor.js';
import {makeMove, mayMove} from './play.js';
import {chooseRoom} from './room_panel.js';
import {pieceAt, sideOf, squaresOf} from './squares.js';
import {shownRooms, state, update} from './state.js';

/** @param {string} square */
const roomOf = square => shownRooms().find(room => squaresOf(room.squares, room.board).includes(square));

/** @param {string} square */
function pick(square) {
  const {turn} = state;
  if (turn && legalSquares().includes(square)) {
    if (turn.to) makeMove(`${turn.from}-${turn.to}/${square}`).catch(complain);
    else update({turn: {from: turn.from, to: square}});
  } else if (!turn?.to && square !== turn?.from && mayMove(sideOf(pieceAt(shownBoards(), square)))) {
    update({turn: {from: square}});
  } else if (turn) {
    update({turn: null});
  } else {
    chooseRoom(roomOf(square)?.letter ?? null);
  }
}

// ---- The pointer

/** @type {{square: string, wasHeld: boolean, piece?: string} | null} */
let press = null;

/** @param {PointerEvent} event */
function pointOf(event) {
  const board = /** @type {SVGSVGElement} */ (document.querySelector('#board'));
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
}

const heldSquare = () => state.turn?.to ?? state.turn?.from;

/** @param {PointerEvent} event */
function onPress(event) {
  const square = shownLayout().squareAt(pointOf(event));
  if (!square || event.button) return;
  notify('');
  byId('board').setPointerCapture(event.pointerId);
  press = {square, wasHeld: square === heldSquare(), piece: state.editor ? paintFor(square) : undefined};
  if (press.piece) paint(square, press.piece);
  else if (!press.wasHeld) pick(square);
}

/** @param {PointerEvent} event */
function onDrag(event) {
  if (!press) return;
  const layout = shownLayout(), point = pointOf(event), square = layout.squareAt(point);
  if (press.piece && square) paint(square, press.piece);
  if (press.piece || !state.turn) return;
  // What is dragged is the amazon, and in the second half of the turn her arrow.
  const piece = state.turn.to ? undefined : sideOf(pieceAt(shownBoards(), state.turn.from));
  byId('dragged').setAttribute('class', piece ? `amazon ${piece}` : 'arrow');
  byId('dragged').setAttribute('transform', `translate(${point.x} ${point.y})`);
}

/** @param {PointerEvent} event */
function onRelease(event) {
  const square = shownLayout().squareAt(pointOf(event)), began = press;
  press = null;
  byId('dragged').removeAttribute('class');
  if (!began || began.piece || !square || event.type !== 'pointerup') return;
  if (square === began.square ? began.wasHeld : legalSquares().includes(square)) pick(square);
}

// ---- The keyboard

/** @param {string} square */
function moveCursor(square) {
  update({cursor: square});
  const piece = pieceAt(shownBoards(), square), side = sideOf(piece), room = roomOf(square);
  byId('spoken').textContent = [
    square,
    side ? `${side} amazon` : piece === '#' ? 'burned' : 'empty',
    legalSquares().includes(square) ? 'legal' : room && `room ${room.letter}`,
  ].filter(Boolean).join(', ');
}

/** @type {Record<string, [number, number]>} */
const CURSOR_STEPS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/** @param {KeyboardEvent} event */
function onBoardKey(event) {
  const {cursor} = state, step = CURSOR_STEPS[event.key];
  if (!cursor || event.altKey || !(step || event.key === 'Enter' || event.key === ' ')) return;
  event.preventDefault();
  const layout = shownLayout(), {x, y} = layout.centre(cursor);
  if (!step && state.editor) paint(cursor, paintFor(cursor));
  else if (!step) pick(cursor);
  moveCursor(step ? layout.squareAt({x: x + CELL * step[0], y: y + CELL * step[1]}) ?? cursor : cursor);
}

export function listenToBoard() {
  const board = byId('board');
  board.addEventListener('pointerdown', onPress);
  board.addEventListener('pointermove', onDrag);
  board.addEventListener('pointerup', onRelease);
  board.addEventListener('pointercancel', onRelease);
  board.addEventListener('keydown', onBoardKey);
  // A click leaves the focus off the board, so that the arrow keys go on stepping through the game.
  board.addEventListener('mousedown', event => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    board.blur();
  });
  board.addEventListener('focus', () => moveCursor('a1'));
  board.addEventListener('blur', () => update({cursor: null}));
}
