// Taking the game or the position out of the page.
import {actions, byId, complain, dialog, field, notify, Refusal} from './dom.js';
import {ask} from './server.js';
import {here, state, urgently, whereabouts} from './state.js';

const PICTURE_SECONDS = 1;

/** @type {Record<string, string>} */
const FILE_NAMES = {sgf: 'game.sgf', position: 'position.txt', svg: 'position.svg', tikz: 'position.tex'};

/** @type {(format: string, signal: AbortSignal) => Promise<string>} */
async function textIn(format, signal) {
  if (format === 'position') return `${[here().boards, here().to_move].filter(Boolean).join(' ')}\n`;
  if (format === 'sgf') return state.game.sgf ?? Promise.reject(new Refusal('this sum is too large for SGF.'));
  const with_analysis = field('with-analysis').checked;
  return urgently(() => ask('draw', {...whereabouts(), format, with_analysis, seconds: PICTURE_SECONDS}, signal));
}

let exporting = new AbortController();

async function prepareExport() {
  const format = field('format').value;
  exporting.abort();
  exporting = new AbortController();
  /** @param {string} text */
  const offer = text => {
    field('exported').value = text;
    field('copy').disabled = field('download').disabled = !text;
  };
  field('with-analysis').disabled = format !== 'svg' && format !== 'tikz';
  offer('');
  offer(await textIn(format, exporting.signal));
}

export function listenToExport() {
  for (const id of ['format', 'with-analysis']) byId(id).addEventListener('change', () => prepareExport().catch(complain));
  actions.export = () => {
    if (state.role !== 'owner') for (const option of byId('format').querySelectorAll('.owner')) option.remove();
    dialog('export').showModal();
    return prepareExport();
  };
  actions.copy = async id => {
    field(id).select();
    // A page that came over a network has no clipboard.
    await navigator.clipboard?.writeText(field(id).value);
    notify(navigator.clipboard ? 'Copied.' : 'It is selected: press Ctrl-C to copy it.');
  };
  actions.download = () => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([field('exported').value]));
    link.download = FILE_NAMES[field('format').value];
    link.click();
    URL.revokeObjectURL(link.href);
  };
}
