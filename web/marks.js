// The moves that are drawn on the board: the last one, the candidates, and a mistake with its better.
/** @import {Layout, Point} from './board_layout.js' */
import {svg} from './dom.js';
import {firstMove, squaresOf} from './squares.js';
import {here, nextKeyMove, shownAnalysis, state} from './state.js';

/** @typedef {{move: string, kind: string, badge?: string}} Mark */

// How far apart the moves' lines run, so that one never hides another on the same squares.
const LANE = 1.7;

/** @returns {Mark[]} */
function advice() {
  const key = nextKeyMove(), verdicts = shownAnalysis()?.verdicts ?? [];
  if (state.turn || state.pending) return [];
  if (state.preview) return [{move: state.preview, kind: 'preview'}];
  if (key) {
    const proof = key.is_proved ? 'exact' : 'estimate';
    return [
      {move: firstMove(key.better), kind: `better ${proof}`, badge: 'better'},
      {move: firstMove(key.played), kind: `mistake ${proof}`, badge: key.mark},
    ];
  }
  if (state.letter) return [];
  return verdicts.flatMap(({candidates}) => candidates.slice(0, verdicts.length > 1 ? 1 : 3).map(
    ({line, kind, badge}, i) => ({move: firstMove(line), kind: `${i ? 'candidate' : 'best'} ${kind}`, badge})));
}

/** @returns {Mark[]} */
export function shownMarks() {
  const move = state.pending ?? here().move;
  return [...move ? [{move, kind: 'last'}] : [], ...advice()];
}

/**
 * A line from one centre towards another, short of both, and shifted into its lane.
 * @type {(from: Point, to: Point, lane: number, short: number) => {shaft: string, head: string}}
 */
function between(from, to, lane, short) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const dx = (to.x - from.x) / length, dy = (to.y - from.y) / length;
  // Lanes keep their side whichever way the line runs.
  const aside = (dx || dy) > 0 ? lane : -lane;
  /** @type {(along: number, across?: number) => string} */
  const at = (along, across = 0) =>
    `${from.x + dx * along - dy * (aside + across)} ${from.y + dy * along + dx * (aside + across)}`;
  const tip = length - short;
  return {
    shaft: `M${at(3)}L${at(tip - 1)}`,
    head: `M${at(tip)}L${at(tip - 2.6, 1.5)}L${at(tip - 2.6, -1.5)}z`,
  };
}

/** @type {(layout: Layout, mark: Mark, index: number) => Element} */
function drawMove(layout, {move, kind}, index) {
  const [from, to, arrow] = squaresOf(move).map(layout.centre);
  const lane = LANE * Math.ceil(index / 2) * (index % 2 ? 1 : -1), ring = 1.5 + 0.9 * index;
  const step = between(from, to, lane, kind === 'last' ? 4 : 2.2), shot = between(to, arrow, lane, ring - 1);
  return svg('g', {class: `mark ${kind}`, 'data-move': move},
    svg('path', {class: 'shot', d: shot.shaft}),
    svg('circle', {class: 'target', cx: arrow.x, cy: arrow.y, r: kind === 'last' ? 3.4 : ring}),
    svg('path', {class: 'step', d: step.shaft}),
    svg('path', {class: 'head', d: step.head}));
}

/** @type {(layout: Layout, marks: Mark[]) => Element[]} */
export function drawMarks(layout, marks) {
  const advised = marks.filter(mark => mark.kind !== 'last');
  const badges = advised.flatMap(({move, kind, badge}, index) => {
    if (!badge) return [];
    // Moves to one square share it, from the top down.
    const square = squaresOf(move)[1], sharers = advised.filter(other => squaresOf(other.move)[1] === square);
    const {x, y} = layout.centre(square), row = sharers.indexOf(advised[index]) - (sharers.length - 1) / 2;
    const width = Math.min(9.8, 2 + 1.7 * badge.length);
    return svg('g', {class: `badge ${kind}`, transform: `translate(${x} ${y + 3.7 * row})`},
      svg('rect', {x: -width / 2, y: -1.7, width, height: 3.4, rx: 1}), svg('text', {}, badge));
  });
  return [
    ...marks.filter(mark => mark.kind === 'last').map(mark => drawMove(layout, mark, 0)),
    ...advised.map((mark, index) => drawMove(layout, mark, index)).reverse(),
    ...badges,
  ];
}
