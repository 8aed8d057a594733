// What stands beside the board at every moment: the title, the ply and who wins.
/** @import {Verdict} from './types.js' */
import {wantsAnalysis} from './analysis.js';
import {byId, capital, field, fill, html} from './dom.js';
import {mayUndo} from './game.js';
import {childrenOf, here, shownAnalysis, state} from './state.js';

const KIND_WORDS = {exact: 'proved', range: 'winner proved', estimate: 'estimate, not proved'};

export function turnWords() {
  const {to_move, is_over} = here();
  if (!to_move) return 'either side to move';
  const other = to_move === 'black' ? 'White' : 'Black';
  return is_over ? `${capital(to_move)} cannot move, so ${other} has won` : `${capital(to_move)} to move`;
}

/** @type {(verdict: Verdict, namesSide: boolean) => Element} */
const verdictLine = ({to_move, kind, headline}, namesSide) => html('p', {class: kind},
  namesSide && html('span', {class: 'if'}, `${capital(to_move)} first: `),
  html('strong', {}, headline), ' ', html('span', {class: 'kind'}, KIND_WORDS[kind]));

function whyNoVerdict() {
  if (state.role === 'saved') return 'This position was not analysed.';
  if (state.reviewing) return 'Live analysis waits for the review.';
  return state.isAnalysisOn ? 'Analysing…' : 'Live analysis is off.';
}

export function drawVerdict() {
  const {game, at} = state, position = here(), verdicts = shownAnalysis()?.verdicts;
  document.title = byId('title').textContent = game.title ?? 'Amazons';
  byId('ply').textContent =
    at > game.length ? `Ply ${position.ply}, variation` : `Ply ${position.ply} of ${game.length}`;
  byId('to-move').textContent = capital(turnWords());
  byId('thinking').hidden = !(state.isThinking && wantsAnalysis());
  field('live').checked = state.isAnalysisOn;
  fill(byId('verdict'),
    ...verdicts?.map(verdict => verdictLine(verdict, verdict.to_move !== position.to_move)) ??
      [html('p', {class: 'aside'}, whyNoVerdict())]);
  const isEnd = !childrenOf(at).length;
  // A button that is really disabled would drop the keyboard's focus.
  for (const [id, isOff] of Object.entries({first: !at, back: !at, forward: isEnd, last: isEnd, undo: !mayUndo()}))
    byId(id).setAttribute('aria-disabled', `${isOff}`);
}
