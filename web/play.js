// Making a move, and games against the computer or between two people at this screen.
/** @import {Side} from './types.js' */
import {actions, byId, capital, chosen, dialog, field} from './dom.js';
import {invite, moveAtTable} from './friend.js';
import {changeGame, withUndo} from './game.js';
import {openInput} from './open.js';
import {ask, pause, runTask} from './server.js';
import {childrenOf, here, keyOf, state, update, whereabouts} from './state.js';
import {turnWords} from './verdict.js';

const CHECK_SECONDS = 0.5;

// An answer that came at once would hide the user's own move.
const LEAST_REPLY_MILLISECONDS = 300;

/** @param {Side | undefined} side */
export function mayMove(side) {
  const {match, role, pending, editor, ending, at, game} = state;
  if (!side || role === 'saved' || pending || editor || ending || (here().to_move ?? side) !== side) return false;
  if (!match || match.opponent === 'person') return role === 'owner';
  return side === match.side && (match.opponent === 'computer' || at === game.length);
}

/** @param {string} move */
async function userInsists(move) {
  const {match} = state, warning = await ask('check', {...whereabouts(), move, seconds: CHECK_SECONDS});
  if (!warning || state.match !== match) return state.match === match;
  byId('warning-text').textContent = warning.is_proved
    ? `${move} throws the win away. That is proved.`
    : `${move} seems to give up the lead. That is an estimate, not proved.`;
  byId('warning-better').textContent = warning.better;
  byId('warning-hint').removeAttribute('open');
  dialog('warning').returnValue = '';
  dialog('warning').showModal();
  await new Promise(resolve => dialog('warning').addEventListener('close', resolve, {once: true}));
  return dialog('warning').returnValue === 'play';
}

/** @type {(move: string, pending?: string | null) => Promise<void>} a typed move is not shown until it is checked */
export async function makeMove(move, pending = move) {
  const {match} = state;
  update({turn: null, pending});
  try {
    if (match?.opponent === 'friend') await moveAtTable(move);
    else if (!match?.warns || await userInsists(move))
      await changeGame({play: move}, at => ({undoable: withUndo(), dueAt: at}));
  } finally {
    update({pending: null});
  }
}

function isComputersTurn() {
  const {match, at, dueAt} = state, {to_move, is_over} = here();
  return match?.opponent === 'computer' && to_move && to_move !== match.side && !is_over &&
    (at === dueAt || !childrenOf(at).length);
}

// Her move is not added to the undo list, so one undo takes back the user's own.
export function followComputer() {
  runTask('computer', isComputersTurn() ? `${state.at} ${keyOf(here())}` : null, async signal => {
    const [move] = await Promise.all([
      ask('choose', {...whereabouts(), strength: state.match?.strength}, signal),
      pause(LEAST_REPLY_MILLISECONDS, signal),
    ]).catch(error => {
      if (!signal.aborted) update({match: null});
      throw error;
    });
    await changeGame({play: move}, () => ({}), signal);
  });
}

function matchWords() {
  const {match, hasOpponent, ending} = state, {to_move, is_over} = here();
  if (ending && !is_over) return capital(ending);
  if (!match || is_over || match.opponent === 'person') return `${capital(turnWords())}.`;
  const own = `You play ${capital(match.side)}.`;
  if (match.opponent === 'friend' && !hasOpponent) return `${own} Your friend has not opened the link yet.`;
  if (mayMove(match.side)) return `${own} It is your move.`;
  if (isComputersTurn()) return `${own} The computer is thinking…`;
  return match.opponent === 'friend' && to_move !== match.side ? `${own} It is your friend’s move.` : own;
}

export function drawMatch() {
  const guest = state.match?.guest;
  if (!state.match) dialog('warning').close();
  byId('match-words').textContent = matchWords();
  byId('invitation').hidden = !guest;
  field('guest-link').value = guest ? `${state.guestRoot}${guest}/` : '';
}

async function startMatch() {
  const opponent = chosen('opponent'), side = /** @type {Side} */ (chosen('side'));
  if (opponent === 'computer' && !here().to_move) await openInput(new Blob([`"${here().boards}" ${side}`]));
  const match = opponent === 'friend'
    ? await invite(side)
    : {opponent, side, strength: Number(field('strength').value), warns: field('warns').checked};
  dialog('play').close();
  update({match, dueAt: state.at, turn: null, letter: null, toPlay: [], reviewing: null});
}

export function listenToPlay() {
  byId('play').addEventListener('change', () => {
    field('strength').disabled = chosen('opponent') !== 'computer';
    field('warns').disabled = chosen('opponent') === 'friend';
    field('sides').disabled = chosen('opponent') === 'person';
  });
  actions.play = () => {
    field('friend').disabled = !state.guestRoot;
    byId('friend-hint').hidden = Boolean(state.guestRoot);
    field(`side-${here().to_move ?? 'white'}`).checked = true;
    dialog('play').showModal();
  };
  actions['start-match'] = startMatch;
  actions['end-match'] = () => update({match: null, turn: null});
}
