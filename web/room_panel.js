// The table of rooms, and the card of the one that is chosen.
/** @import {Outline, Room, Side} from './types.js' */
/** @import {Child} from './dom.js' */
import {button, capital, html, prose} from './dom.js';
import {isAnalysing, shownRooms, state, update} from './state.js';
import {drawThermograph} from './thermograph.js';

/** @param {string | null} letter choosing the same room again closes it */
export function chooseRoom(letter) {
  if (isAnalysing()) update({letter: letter === state.letter ? null : letter, tab: 'position'});
}

/** @param {string | undefined} text */
const figure = (text = '') => html('span', {class: text.startsWith('about') && 'guess'}, text);

/** @param {Outline} room */
const ownerWords = ({owner}) => (owner === 'contested' ? owner : `${capital(owner)}’s`);

/** @returns {Child[]} */
export function roomTable() {
  const rooms = shownRooms().toSorted((a, b) => a.letter.length - b.letter.length || a.letter.localeCompare(b.letter));
  const headings = ['Room', 'Whose', 'Squares', 'Value', 'Mean', 'Temp.'];
  return rooms.length ? [
    html('h2', {}, 'Rooms'),
    html('table', {},
      html('thead', {}, html('tr', {}, ...headings.map(heading => html('th', {}, heading)))),
      html('tbody', {}, ...rooms.map(room => html('tr', {'data-act': 'room', 'data-value': room.letter},
        html('th', {scope: 'row'}, button('room', room.letter,
          {class: `letter ${room.owner}`, 'aria-pressed': `${room.letter === state.letter}`}, room.letter)),
        html('td', {}, ownerWords(room)),
        html('td', {}, `${room.size ?? ''}`),
        ...[room.value, room.mean, room.temperature].map(text => html('td', {}, figure(text))))))),
  ] : [];
}

/** @type {(room: Outline, move: string) => Element} */
const previewed = (room, move) =>
  html('span', {class: 'move', tabindex: 0, 'data-show': `${(room.board ?? 0) + 1}:${move}`}, move);

/** @type {(room: Outline, side: Side, moves: [string, string][]) => Element} */
const sideMoves = (room, side, moves) => html('div', {class: 'room-moves'},
  html('h3', {}, `${capital(side)}’s moves`),
  html('ul', {}, ...moves.length
    ? moves.map(([move, words]) => html('li', {}, previewed(room, move), ' ', ...prose(words)))
    : [html('li', {}, 'None.')]));

/** @type {(room: Outline & Partial<Room>) => Child[]} */
function movesBehind(room) {
  const {moves, fill} = room;
  if (fill) return [
    html('h3', {}, 'The order in which to fill it'),
    html('ol', {class: 'fill'}, ...fill.split(' ').map(move => html('li', {}, previewed(room, move)))),
  ];
  if (room.owner !== 'contested') return [];
  if (!moves) return [html('p', {class: 'aside'},
    state.role === 'saved' ? 'Its moves were not valued.' : 'Its moves are being worked out…')];
  return [
    moves.are_estimated && html('p', {class: 'aside'}, 'There was no time to value every move. These seem best.'),
    sideMoves(room, 'black', moves.black),
    sideMoves(room, 'white', moves.white),
  ];
}

export function roomCard() {
  const room = shownRooms().find(each => each.letter === state.letter);
  if (!room?.value) return null;
  const {letter, value, mean, temperature, notes, in_full, walls, stops} = room;
  return html('section', {class: 'card', id: 'room'},
    button('room', letter, {class: 'close', 'aria-label': `Close room ${letter}`}, '×'),
    html('h2', {}, `Room ${letter}, ${ownerWords(room)}`),
    html('p', {}, 'Value ', html('strong', {}, figure(value)), ', mean ', figure(mean),
      ', temperature ', figure(temperature), '.'),
    in_full && html('p', {class: 'aside'}, in_full.replace(/^\S+/, letter)),
    notes && html('p', {class: 'aside'}, `${capital(notes)}.`),
    walls && stops && drawThermograph(walls, stops),
    ...movesBehind(room));
}
