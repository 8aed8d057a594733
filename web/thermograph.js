// A room's thermograph. Positive values are to the left, as is usual.
import {svg} from './dom.js';

const PLOT = {width: 300, height: 150, left: 44, right: 24, top: 8, bottom: 32};

/** @param {string} text such as "-5/2" */
function fraction(text) {
  const [above, below = 1] = text.split('/').map(Number);
  return above / below;
}

/**
 * The numbers that have room for a label, taken in order of importance.
 * @type {(texts: string[], place: (value: number) => number, gap: number) => [string, number][]}
 */
function spaced(texts, place, gap) {
  /** @type {[string, number][]} */
  const labels = [];
  for (const text of texts) {
    const at = place(fraction(text));
    if (labels.every(([, other]) => Math.abs(other - at) >= gap)) labels.push([text, at]);
  }
  return labels;
}

/** @type {(walls: [string, string][][], stops: string[]) => Element} */
export function drawThermograph(walls, stops) {
  const {width, height, left, right, top, bottom} = PLOT, points = walls.flat();
  const [mean, temperature] = walls[0][walls[0].length - 1];
  const values = points.map(([value]) => fraction(value)), middle = (Math.max(...values) + Math.min(...values)) / 2;
  const span = Math.max(2, Math.max(...values) - Math.min(...values));
  const coldest = Math.min(0, ...points.map(([, heat]) => fraction(heat)));
  const hottest = fraction(temperature) + (fraction(temperature) - coldest) / 4 + 0.25;
  /** @param {number} value */
  const x = value => left + (width - left - right) * (0.5 + (middle - value) / span);
  /** @param {number} heat */
  const y = heat => top + (height - top - bottom) * (hottest - heat) / (hottest - coldest);
  /** @param {[string, string][]} wall */
  const path = wall => `M${wall.map(([value, heat]) => `${x(fraction(value))} ${y(fraction(heat))}`).join('L')}`;
  const floor = height - bottom;
  return svg('svg', {class: 'thermograph', viewBox: `0 0 ${width} ${height}`, role: 'img',
    'aria-label': `Thermograph, with mean ${mean} and temperature ${temperature}`},
  svg('path', {class: 'axis', d: `M${left - 8} ${top}V${floor}H${width - 8}M${left - 8} ${y(0)}H${width - 8}`}),
  ...spaced([temperature, '0', ...points.map(([, heat]) => heat)], y, 11).map(([text, at]) =>
    svg('text', {x: left - 11, y: at, class: 'end'}, text)),
  ...spaced([mean, ...stops, ...points.map(([value]) => value)], x, 34).map(([text, at]) =>
    svg('text', {x: at, y: floor + 9}, text)),
  svg('text', {x: (left + width - right) / 2, y: height - 7}, '← better for Black · value · better for White →'),
  svg('text', {transform: `translate(6 ${floor / 2}) rotate(-90)`}, 'temperature'),
  svg('path', {class: 'guide', d: [[mean, temperature], ...stops.map(stop => [stop, '0'])].map(
    ([value, heat]) => `${path([[value, heat]])}V${floor}`).join('')}),
  ...walls.map(wall => svg('path', {class: 'wall', d: path(wall)})),
  svg('path', {class: 'wall', d: `${path([[mean, temperature]])}V${top}`}));
}
