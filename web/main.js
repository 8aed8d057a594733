// Starts the page, and joins its parts.
import {readAddress, writeAddress} from './address.js';
import {followAnalysis} from './analysis.js';
import {drawPositionPanel} from './analysis_panel.js';
import {drawBoard} from './board.js';
import {listenToBoard} from './board_input.js';
import {drawChart, listenToChart} from './chart.js';
import {actions, byId, complain, dialog, field, notify} from './dom.js';
import {listenToEditor} from './editor.js';
import {listenToExport} from './export.js';
import {followTable} from './friend.js';
import {addGameActions, followLine} from './game.js';
import {listenToKeyboard} from './keyboard.js';
import {drawMoveList} from './move_list.js';
import {keepArchive, listenForInputs, openRows} from './open.js';
import {drawMatch, followComputer, listenToPlay} from './play.js';
import {addReviewActions, drawReviewPanel, followReview, restoreReview} from './review.js';
import {chooseRoom} from './room_panel.js';
import {loadSaved} from './saved.js';
import {ask} from './server.js';
import {listeners, state, update} from './state.js';
import {drawVerdict} from './verdict.js';

function drawFrame() {
  const {role, editor, match, tab} = state;
  Object.assign(document.body.dataset, {role, mode: editor ? 'edit' : match ? 'play' : 'analyse'});
  for (const name of ['position', 'review']) {
    byId(`${name}-tab`).setAttribute('aria-pressed', `${name === tab}`);
    byId(`${name}-panel`).hidden = name !== tab;
  }
}

/** @type {(target: EventTarget | null, attribute: string) => HTMLElement | null} */
const holderOf = (target, attribute) => (target instanceof Element ? target.closest(`[${attribute}]`) : null);

/** @param {MouseEvent} event */
async function onClick(event) {
  const {act, value = ''} = holderOf(event.target, 'data-act')?.dataset ?? {};
  if (!act) return;
  notify('');
  await actions[act](value);
}

// A move that is pointed at, or has the focus, is shown on the board.
/** @param {EventTarget | null} target */
function preview(target) {
  const move = holderOf(target, 'data-show')?.dataset.show ?? null;
  if (move !== state.preview) update({preview: move});
}

function listen() {
  document.addEventListener('click', event => onClick(event).catch(complain));
  document.addEventListener('pointermove', event => preview(event.target));
  document.addEventListener('focusin', event => preview(event.target));
  document.addEventListener('visibilitychange', () => update());
  addEventListener('popstate', () => readAddress(location.hash).catch(complain));
  byId('live').addEventListener('change', () => update({isAnalysisOn: field('live').checked}));
  Object.assign(actions, /** @type {typeof actions} */ ({
    tab: tab => update({tab}),
    open: () => dialog('open').showModal(),
    help: () => dialog('help').showModal(),
    room(letter) {
      chooseRoom(letter);
      document.getElementById('room')?.scrollIntoView({block: 'nearest'});
    },
  }));
  for (const part of [addGameActions, addReviewActions, listenForInputs, listenToBoard, listenToChart,
    listenToEditor, listenToExport, listenToKeyboard, listenToPlay]) part();
}

async function greetServer() {
  const hello = await ask('hello', {});
  if (hello.is_guest) {
    update({role: 'guest', match: {opponent: 'friend', side: 'white'}});
    return;
  }
  update({role: 'owner', mostSeconds: hello.seconds, guestRoot: hello.guest_root});
  keepArchive(hello.games);
  // A link that has been cut short still leads to a working page.
  let fault;
  if (!await readAddress(location.hash).catch(error => void (fault = error)))
    await openRows(hello.games);
  complain(fault);
}

async function start() {
  const saved = JSON.parse(byId('saved').textContent ?? '');
  listen();
  try {
    if (saved) loadSaved(saved);
    await (saved ? readAddress(location.hash) : greetServer());
    if (state.role === 'owner') restoreReview();
  } finally {
    listeners.push(drawFrame, drawBoard, drawVerdict, drawMoveList, drawPositionPanel, drawChart, drawReviewPanel,
      drawMatch, writeAddress, followAnalysis, followReview, followLine, followComputer, followTable);
    update();
  }
}

start().catch(complain);
