// The panel on the position: its candidates, its rooms and their sum.
/** @import {Candidate, Verdict} from './types.js' */
/** @import {Child} from './dom.js' */
import {button, byId, capital, fill, html, prose} from './dom.js';
import {keyMoveCard} from './review.js';
import {roomCard, roomTable} from './room_panel.js';
import {firstMove} from './squares.js';
import {here, nextKeyMove, shownAnalysis} from './state.js';

const WHY_SUM_IS_NOT_MARGIN = 'Black is positive. A margin also depends on whose turn it is: ' +
  '“Sum: 3” is a win by 2 for Black on her own turn, when she must spend one move first.';

/** @param {string} move */
const moveButton = move => button('line', move, {class: 'move', 'data-show': move}, move);

/** @param {Candidate} candidate */
function candidateRow({kind, lead, line}) {
  const [move, ...rest] = line.split(' ');
  return html('li', {class: `candidate ${kind}`},
    moveButton(move), ' ', html('span', {class: 'lead'}, lead), ' ',
    rest.length > 0 && button('line', line, {class: 'line', 'data-show': move, title: 'Play this line out'},
      ...prose(`then perhaps ${rest.join(' ')}`)));
}

/** @type {(winning: NonNullable<Verdict['winning']>) => Element} */
function winningMoves({by_margin, undecided}) {
  const count = by_margin.reduce((sum, group) => sum + group.length - 1, 0);
  return html('div', {class: 'winning'},
    html('p', {}, `Winning moves: ${count}${undecided ? ` proved, and ${undecided} more undecided` : ''}.`),
    ...by_margin.map(([margin, ...moves]) =>
      html('p', {}, `By ${margin}: `, ...moves.flatMap(move => [moveButton(move), ' ']))));
}

/** @type {(play: NonNullable<Verdict['best_play']>) => Element} */
const bestPlay = ({line, is_complete}) => html('p', {class: 'best-play'}, 'Best play: ',
  line && button('line', line, {class: 'line', 'data-show': firstMove(line)}, ...prose(line)),
  is_complete ? ' That ends the game.' : ` ${line ? 'The rest' : 'It'} is not proved.`);

/** @type {(verdict: Verdict) => Child[]} */
const verdictSection = ({to_move, text, candidates, winning, best_play}) => [
  html('h2', {}, `Moves for ${capital(to_move)}`),
  html('ol', {class: 'candidates'}, ...candidates.map(candidateRow)),
  html('p', {class: 'aside'}, ...prose(text)),
  winning && winningMoves(winning),
  best_play && bestPlay(best_play),
];

export function drawPositionPanel() {
  const analysis = shownAnalysis(), key = nextKeyMove(), {comment} = here();
  fill(byId('comment'), comment);
  fill(byId('chosen'), roomCard(), key && keyMoveCard(key));
  fill(byId('candidates'), ...analysis?.verdicts.flatMap(verdictSection) ?? []);
  fill(byId('room-list'), ...roomTable());
  fill(byId('sum'), ...analysis ? [
    html('p', {}, analysis.sum),
    html('p', {class: 'aside', id: 'why'}, analysis.why ?? WHY_SUM_IS_NOT_MARGIN),
    ...analysis.notes.map(note => html('p', {class: 'aside'}, ...prose(note))),
  ] : []);
}
