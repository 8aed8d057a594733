// Setting a position up by hand.
import {actions, byId, chosen, complain, field} from './dom.js';
import {openInput} from './open.js';
import {ask} from './server.js';
import {pieceAt, readBoards, withPiece} from './squares.js';
import {here, state, update} from './state.js';

/** @param {string[]} rows */
function edit(rows) {
  field('width').value = `${rows[0].length}`;
  field('height').value = `${rows.length}`;
  update({editor: rows, turn: null, toPlay: [], cursor: null});
}

/**
 * What a stroke that starts on a square leaves: the chosen piece, or nothing if that is there already.
 * @param {string} square
 */
export const paintFor = square =>
  (state.editor && pieceAt([state.editor], square) === chosen('piece') ? '.' : chosen('piece'));

/** @type {(square: string, piece: string) => void} */
export function paint(square, piece) {
  if (state.editor && pieceAt([state.editor], square) !== piece)
    update({editor: withPiece([state.editor], square, piece)[0]});
}

// The corner a1 stays where it is, so that squares keep their names.
function resize() {
  const rows = state.editor, width = field('width'), height = field('height');
  if (!rows || !width.reportValidity() || !height.reportValidity()) return;
  edit(Array.from({length: height.valueAsNumber}, (_, row) =>
    (rows[rows.length - height.valueAsNumber + row] ?? '').padEnd(width.valueAsNumber, '.').slice(0, width.valueAsNumber)));
}

export function listenToEditor() {
  for (const id of ['width', 'height']) byId(id).addEventListener('change', resize);
  byId('preset').addEventListener('change', () => {
    const name = field('preset').value;
    field('preset').value = '';
    field('next').value = 'white';
    ask('start', {name}).then(board => edit(board.split('|')), complain);
  });
  Object.assign(actions, /** @type {typeof actions} */ ({
    edit() {
      field('next').value = here().to_move ?? '';
      edit(readBoards(here().boards)[0]);
      byId('editor').querySelector('input')?.focus({preventScroll: true});
    },
    clear: () => state.editor && edit(state.editor.map(row => '.'.repeat(row.length))),
    'cancel-edit': () => update({editor: null, cursor: null}),
    'end-edit': () => openInput(new Blob([`"${state.editor?.join('|')}" ${field('next').value}`])),
  }));
}
