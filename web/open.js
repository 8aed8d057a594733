// Opening a record that is pasted, dropped or picked, and choosing a game from an archive.
/** @import {GameRow} from './types.js' */
import {readAddress} from './address.js';
import {actions, button, byId, complain, dialog, field, fill, html, notify, Refusal} from './dom.js';
import {changeGame, withUndo} from './game.js';
import {ask} from './server.js';
import {state} from './state.js';

// The filter finds the rest.
const MOST_LISTED = 300;

/** @type {GameRow[]} */
let archive = [];

/** @type {(row: GameRow) => Promise<void>} */
async function openRow({sgf, length, ply = length, warning, error}) {
  if (!sgf) throw new Refusal(`${error}.`);
  await changeGame({game: sgf, at: ply}, () =>
    ({undoable: withUndo(), editor: null, match: null, reviewing: null}));
  dialog('open').close();
  notify(warning ?? '');
}

/** @param {GameRow} row */
function rowWords({title, black, white, length, error}) {
  const names = [white && `${white} (White)`, black && `${black} (Black)`].filter(Boolean).join(' v ');
  return error ?? [names, title, `${length} ${length === 1 ? 'move' : 'moves'}`].filter(Boolean).join(', ');
}

function listArchive() {
  const wanted = field('filter').value.toLowerCase();
  const rows = [...archive.entries()].filter(([i, row]) => `${i + 1} ${rowWords(row)}`.toLowerCase().includes(wanted));
  byId('archive').hidden = archive.length < 2;
  byId('archive-size').textContent = `${Math.min(rows.length, MOST_LISTED)} of ${archive.length} games`;
  fill(byId('games'), ...rows.slice(0, MOST_LISTED).map(([i, row]) =>
    html('li', {value: i + 1}, button('pick', i, {class: 'link', disabled: !row.sgf}, rowWords(row)))));
}

/** @param {GameRow[]} rows */
export function keepArchive(rows) {
  if (rows.length < 2) return;
  archive = rows;
  field('filter').value = '';
  listArchive();
}

/** @param {GameRow[]} rows */
export async function openRows(rows) {
  if (rows.length === 1) return openRow(rows[0]);
  // The page needs some game behind the list.
  if (!state.game.sgf) await openRow(rows.find(row => row.sgf) ?? rows[0]);
  keepArchive(rows);
  if (!dialog('open').open) dialog('open').showModal();
  field('filter').focus();
}

/** @param {Blob} input the bytes go as they are, since a record may say how it is encoded */
export const openInput = async input => openRows(await ask('read', input));

/** @param {string} text a record, or a link from an earlier run, whose secret no longer works */
async function openText(text) {
  const [, hash] = /^\s*http:\/\/\S+\/(#ply=\S+)\s*$/.exec(text) ?? [];
  if (hash && await readAddress(hash, true)) dialog('open').close();
  else await openInput(new Blob([text]));
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
  const file = data?.files[0];
  if (state.role !== 'owner' || (!file && event.target instanceof Element && event.target.matches('input, textarea'))) return;
  event.preventDefault();
  if (state.match) return notify('Stop this game before you open another.');
  (file ? openInput(file) : openText(data?.getData('text/plain') ?? '')).catch(complain);
}

export function listenForInputs() {
  document.addEventListener('paste', event => receive(event, event.clipboardData));
  document.addEventListener('drop', event => receive(event, event.dataTransfer));
  document.addEventListener('dragover', event => state.role === 'owner' && event.preventDefault());
  byId('filter').addEventListener('input', listArchive);
  byId('file').addEventListener('change', async () => {
    const file = field('file').files?.[0];
    if (file) await openInput(file).catch(complain);
    field('file').value = '';
  });
  actions.read = () => openText(field('record').value);
  actions.pick = index => openRow(archive[Number(index)]);
}
