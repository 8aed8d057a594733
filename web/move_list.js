// The moves of the game, with its variations set in under them.
import {button, byId, fill, html} from './dom.js';
import {shownReview, state} from './state.js';

/**
 * A line from one of its moves on.
 * @type {(first: number, children: number[][], marks: Map<number, string>) => Element[]}
 */
function lineFrom(first, children, marks) {
  const parts = [];
  for (let at = first, opens = true; at; at = children[at][0]) {
    const {ply, move, parent} = state.game.positions[at], isCurrent = at === state.at;
    const number = ply % 2 ? `${(ply + 1) / 2}.` : opens ? `${ply / 2}…` : '';
    parts.push(button('go', at, {tabindex: -1, 'aria-current': isCurrent && 'true'},
      number && html('span', {class: 'number'}, number), move ?? 'set-up',
      marks.has(at) && html('b', {}, ` ${marks.get(at)}`)));
    const others = children[parent][0] === at ? children[parent].slice(1) : [];
    parts.push(...others.map(other => html('div', {class: 'variation'}, ...lineFrom(other, children, marks))));
    opens = others.length > 0;
  }
  return parts;
}

let listed = '';

export function drawMoveList() {
  const {game, at} = state, list = byId('moves');
  /** @type {number[][]} */
  const children = game.positions.map(() => []);
  for (const [i, {parent}] of game.positions.entries()) if (i) children[parent].push(i);
  const marks = new Map(shownReview()?.key_moves.map(key => [key.ply, key.mark]));
  fill(list, ...lineFrom(children[0][0], children, marks));
  byId('promote').hidden = at <= game.length;
  byId('remove').hidden = !at;

  const current = list.querySelector('[aria-current]'), place = `${at} ${game.positions.length} ${marks.size}`;
  // Only the list scrolls, and only when it or the place changes.
  if (place !== listed)
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
  listed = place;
}
