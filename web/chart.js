// The review's chart, which is also the way about the game. Each point is the verdict that the page
// gives at that ply, so the two cannot disagree.
/** @import {KeyMove, Verdict} from './types.js' */
import {byId, fill, svg} from './dom.js';
import {goTo} from './game.js';
import {analysisOf, branchPoint, here, shownReview, state} from './state.js';

const CHART = {height: 132, left: 70, right: 10, top: 17, bottom: 17};

// A wider proved range tells a player nothing, unless it names the winner.
const WIDEST_BAND = 20;

const plotWidth = () => byId('chart').getBoundingClientRect().width - CHART.left - CHART.right;

/** @typedef {{x: (ply: number) => number, y: (score: number) => number, step: number}} Scale */

/** @type {(scale: Scale, verdicts: (Verdict | undefined)[], ply: number) => Element[]} */
function drawPly({x, y, step}, verdicts, ply) {
  const verdict = verdicts[ply], before = verdicts[ply - 1];
  if (!verdict) return [];
  const {kind, score, min, max} = verdict, isExact = kind === 'exact';
  const hasBand = kind === 'range' || (!isExact && max - min <= WIDEST_BAND);
  return [
    ...hasBand ? [svg('rect', {class: 'band', x: x(ply) - step / 2, width: step, y: y(max), height: y(min) - y(max)})] : [],
    ...before ? [svg('path', {class: isExact && before.kind === 'exact' ? 'exact' : 'estimate',
      d: `M${x(ply - 1)} ${y(before.score)}L${x(ply)} ${y(score)}`})] : [],
    svg('circle', {class: `point ${kind}`, 'data-ply': ply, cx: x(ply), cy: y(score), r: isExact ? 2 : 0}),
  ];
}

/** @type {(scale: Scale, key: KeyMove, score: number, width: number) => Element} */
function drawKeyMove({x, y}, {ply, is_turning_point, is_proved, is_minor}, score, width) {
  const at = `M${x(ply)} ${y(score)}`, proof = is_proved ? 'proved' : 'unproved';
  return svg('g', {class: `${is_turning_point ? 'turning-point' : 'slip'} ${proof}`, 'data-key-move': ply},
    is_turning_point && svg('path', {d: `M${x(ply)} ${CHART.top - 3}V${CHART.height - CHART.bottom}`}),
    is_turning_point && svg('text', {x: Math.min(x(ply), width - 42), y: 7}, 'turning point'),
    svg('path', {class: 'sign',
      d: at + (is_turning_point ? 'm0-7 7 7-7 7-7-7z' : is_minor ? 'm0-3 3 5h-6z' : 'm0-4.5 4.5 8h-9z')}));
}

export function drawChart() {
  const review = shownReview();
  byId('chart-box').hidden = !review;
  if (!review) return;
  const {height, left, right, top, bottom} = CHART, {length, key_moves} = review, width = plotWidth() + left + right;
  const verdicts = state.game.positions.slice(0, length + 1).map(position => analysisOf(position)?.verdicts[0]);
  const tick = 5 * Math.ceil(Math.max(1, ...verdicts.map(verdict => Math.abs(verdict?.score ?? 0) - 0.5)) / 5);
  const most = tick + 1;
  /** @type {Scale} */
  const scale = {
    x: ply => left + plotWidth() * ply / length,
    y: score => top + (height - top - bottom) * (most - Math.max(-most, Math.min(score, most))) / (2 * most),
    step: Math.min(plotWidth() / length, 2 * right),
  };
  const {x, y} = scale, stride = 10 * Math.ceil(length / 80);
  const ply = branchPoint(length);
  byId('chart').setAttribute('aria-valuenow', `${here().ply}`);
  byId('chart').setAttribute('aria-valuemax', `${length}`);
  fill(byId('chart'),
    svg('path', {class: 'axis', d: `M${left} ${y(0)}H${x(length)}`, id: 'level'}),
    svg('path', {class: 'grid', d: [1, -1].map(sign => `M${left} ${y(sign * (tick + 0.5))}H${x(length)}`).join('')}),
    .../** @type {const} */ ([[`Black +${tick}`, tick + 0.5], ['level', 0], [`White +${tick}`, -tick - 0.5]]).map(
      ([text, score]) => svg('text', {class: 'end', x: left - 6, y: y(score)}, text)),
    svg('text', {class: 'end', x: left - 12, y: height - 7}, 'ply'),
    ...verdicts.map((_, i) => (i % stride === 0 || length < 10) && svg('text', {x: x(i), y: height - 7}, `${i}`)),
    svg('g', {}, ...verdicts.flatMap((_, i) => drawPly(scale, verdicts, i))),
    svg('path', {class: 'now', d: `M${x(ply)} ${top}V${height - bottom}`}),
    ...key_moves.toSorted((a, b) => Number(a.is_turning_point ?? 0) - Number(b.is_turning_point ?? 0))
      .map(key => drawKeyMove(scale, key, verdicts[key.ply]?.score ?? 0, width)));
}

/** @param {PointerEvent} event */
function onChartPointer(event) {
  const length = shownReview()?.length;
  if (!length || !event.buttons) return;
  const key = event.type === 'pointerdown' && event.target instanceof Element &&
    event.target.closest('.sign')?.parentElement?.dataset.keyMove;
  const share = (event.clientX - byId('chart').getBoundingClientRect().left - CHART.left) / plotWidth();
  if (key) return goTo(Number(key) - 1);
  if (event.type === 'pointerdown') byId('chart').setPointerCapture(event.pointerId);
  if (byId('chart').hasPointerCapture(event.pointerId))
    goTo(Math.round(length * Math.max(0, Math.min(share, 1))));
}

export function listenToChart() {
  byId('chart').addEventListener('pointerdown', onChartPointer);
  byId('chart').addEventListener('pointermove', onChartPointer);
  addEventListener('resize', drawChart);
}
