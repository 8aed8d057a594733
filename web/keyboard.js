// The keys that work anywhere on the page, and moves that are typed.
import {actions, byId, complain, field, notify} from './dom.js';
import {makeMove, mayMove} from './play.js';
import {here, state, update} from './state.js';

/** @type {Record<string, string>} */
const SHORTCUTS = {
  ArrowLeft: 'back', ArrowRight: 'forward', Home: 'first', End: 'last',
  k: 'back', j: 'forward', '[': 'above', ']': 'below', f: 'flip', u: 'undo', m: 'type', '?': 'help', Escape: 'drop',
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const {key, target, altKey} = event, isChord = event.ctrlKey || event.metaKey;
  const name = isChord ? key === 'z' && 'undo' : SHORTCUTS[key];
  const isTyping = target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
  if (!name || altKey || isTyping || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  notify('');
  actions[name]('');
}

/** @param {SubmitEvent} event */
async function onTypedMove(event) {
  event.preventDefault();
  notify('');
  if (!mayMove(here().to_move ?? state.match?.side ?? 'white')) return notify('It is not your turn.');
  // The library takes spaces inside a move, which here would part one move from the next.
  await makeMove(field('typed').value.trim().split(/[\s,/-]+/).join('-'), null);
  field('typed').value = '';
}

export function listenToKeyboard() {
  document.addEventListener('keydown', onKey);
  byId('type-move').addEventListener('submit', event => onTypedMove(event).catch(complain));
  actions.type = () => field('typed').focus();
  actions.drop = () => update(state.turn ? {turn: null} : {letter: null, toPlay: []});
}
