// Asking for a review, and the panel that tells it.
/** @import {Analysis, KeyMove, Review} from './types.js' */
import {remember} from './analysis.js';
import {actions, button, byId, field, fill, html, prose} from './dom.js';
import {playOut} from './game.js';
import {ask, pause, runTask} from './server.js';
import {firstMove} from './squares.js';
import {mainLine, shownReview, state, update} from './state.js';

// A review's estimates are about as good as live analysis of this many seconds.
const REVIEW_WORTH = 0.4;
const PROGRESS_MILLISECONDS = 400;

/** @typedef {{review: Review, analyses: Analysis[], line: string}} Findings */

/** @param {Findings} findings */
function takeFindings({review, analyses, line}) {
  if (line !== mainLine(review.length)) return;
  // They have one candidate each, so live analysis has more to add.
  for (const [ply, analysis] of analyses.entries())
    remember(state.game.positions[ply], {...analysis, is_final: false}, Math.min(REVIEW_WORTH, state.mostSeconds / 2));
  update({review: {found: review, line}});
}

/** @param {Findings} findings a review takes a while, so it outlasts a reload */
function keepFindings(findings) {
  try {
    sessionStorage.setItem('review', JSON.stringify(findings));
  } catch {
    // It is too large to keep, and is shown all the same.
  }
}

export function restoreReview() {
  const kept = sessionStorage.getItem('review');
  if (kept) takeFindings(JSON.parse(kept));
}

/** @type {(seconds: number, signal: AbortSignal) => Promise<void>} */
async function runReview(seconds, signal) {
  const line = mainLine(state.game.length);
  try {
    const findings = {...await ask('review', {game: state.game.sgf, seconds}, signal), line};
    takeFindings(findings);
    keepFindings(findings);
  } finally {
    if (!signal.aborted) update({reviewing: null});
  }
}

/** @param {AbortSignal} signal */
async function showProgress(signal) {
  for (;;) {
    await pause(PROGRESS_MILLISECONDS, signal);
    const {ply} = await ask('status', {}, signal);
    if (state.reviewing && ply >= 0) update({reviewing: {...state.reviewing, ply}});
  }
}

export function followReview() {
  const {reviewing} = state, key = reviewing && mainLine(state.game.length);
  runTask('review', key, signal => runReview(reviewing?.seconds ?? 0, signal));
  runTask('progress', key, showProgress);
}

/** @param {KeyMove} key */
export function keyMoveCard({ply, mark, text, played, better, is_turning_point, is_proved}) {
  const name = is_turning_point ? 'Turning point' : is_proved ? 'Mistake' : 'Likely slip';
  return html('section', {class: `card key-move${is_turning_point ? ' turning-point' : ''}`,
    'aria-current': state.at === ply - 1 && 'true'},
  html('h2', {}, button('go', ply - 1, {class: 'link'}, `${name} at ply ${ply}: ${firstMove(played)} ${mark}`)),
  html('p', {}, ...prose(text)),
  html('p', {class: 'buttons'},
    button('play-out', `${ply - 1} ${played}`, {}, 'Play out ', ...prose(firstMove(played))),
    button('play-out', `${ply - 1} ${better}`, {}, 'Play out the better ', ...prose(firstMove(better)))));
}

/** @param {KeyMove[]} keys */
const otherMistakes = keys => (keys.length ? [
  html('p', {class: 'other-mistakes'}, 'Other proved mistakes: ', ...keys.map(({ply, played}) =>
    button('go', ply - 1, {class: 'link'}, ...prose(`${played} (ply ${ply})`)))),
  ...keys.filter(key => key.ply === state.at + 1).map(keyMoveCard),
] : []);

export function drawReviewPanel() {
  const review = shownReview(), {reviewing, game} = state;
  byId('review-start').hidden = Boolean(reviewing);
  byId('review-progress').hidden = !reviewing;
  field('review-go').disabled = !game.length;
  byId('review-bar').setAttribute('value', `${reviewing ? (game.length - reviewing.ply) / game.length : 0}`);
  fill(byId('findings'), ...review ? [
    html('p', {}, ...prose(review.summary.join(' '))),
    ...review.key_moves.filter(key => !key.is_minor).map(keyMoveCard),
    ...otherMistakes(review.key_moves.filter(key => key.is_minor)),
  ] : [html('p', {class: 'aside'}, game.length && state.role === 'owner'
    ? 'A review goes back through the main line, and finds where the game was lost.'
    : 'There is no game to review.')]);
}

export function addReviewActions() {
  actions.review = () => update({reviewing: {ply: state.game.length, seconds: Number(field('depth').value)}});
  actions['stop-review'] = () => update({reviewing: null});
  actions['play-out'] = value => playOut(parseInt(value), value.slice(value.indexOf(' ') + 1));
}
