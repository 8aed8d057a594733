// Live analysis, and rooms.
import assert from 'node:assert/strict';
import {amazons, click, each, example, paste, press, sees, seesPly} from './browser.js';
import {pageTest, until} from './setup.js';

const dashes = (page, selector) => page.$eval(selector, mark => getComputedStyle(mark).strokeDasharray);

pageTest('candidates are on the board, solid if proved and dotted if not', [example('game.txt')], async page => {
  await sees(page, '#verdict .exact', 'White wins by 1 proved');
  await sees(page, '.badge.best.exact', 'W+1');
  assert.equal(await page.locator('.badge').count(), 3);
  assert.equal(await dashes(page, '.mark.best .step'), 'none');

  const second = page.locator('.candidates button.move').nth(1), move = await second.textContent();
  await second.hover();
  assert.deepEqual(await each(page, '.mark:not(.last)', 'data-move'), [move]);
  await second.click();
  await sees(page, '#moves [aria-current]', move);

  await page.keyboard.press('Home');
  await sees(page, '#verdict .estimate', 'estimate, not proved');
  await sees(page, '.badge.best.estimate', '~');
  assert.notEqual(await dashes(page, '.mark.best .step'), 'none');
});

pageTest('it sharpens, and stops when the user moves on or closes the tab', ['--time', '600'], async (page, server) => {
  const asked = [], seconds = () => asked.map(request => request.postDataJSON().seconds);
  const hasRequests = async count => (await server.ask('status')).requests === count;
  page.on('request', request => request.url().endsWith('/analyse') && asked.push(request));
  const leavings = [
    ['d1-d7/g7', () => paste(page, 'x..|o.. black').then(() => sees(page, '#verdict', 'Black wins by 1'))],
    ['d1-d6/g6', () => page.uncheck('#live')],
    ['d1-d5/g5', () => page.close()],
  ];
  for (const [move, leave] of leavings) {
    await paste(page, move);
    await sees(page, '#moves', move);
    await page.check('#live');
    await until(async () => seconds().at(-1) === 600 && await hasRequests(1));
    assert.deepEqual(seconds().slice(-4), [0.05, 0.4, 2, 600]);
    await leave();
    await until(() => hasRequests(0));
    asked.length = 0;
  }
});

pageTest('rooms are tinted, and keep their letters from ply to ply', [example('game.txt'), '--ply', '0'], async page => {
  const letters = () => page.$$eval('#squares [data-room]', all => all.map(({dataset}) => [dataset.square, dataset.room]));
  await page.uncheck('#live');
  let before = new Map(await letters());
  for (let ply = 1; ply <= 52; ply++) {
    await press(page, 'Next move');
    const now = await letters(), known = new Set(before.values());
    for (const [square, letter] of now) assert.ok(letter === before.get(square) || !known.has(letter), `${square} at ${ply}`);
    assert.deepEqual(new Set(await each(page, '.label', 'data-letter')), new Set(now.map(([, letter]) => letter)));
    assert.ok([...known].every(letter => now.some(([, kept]) => kept === letter)));
    before = new Map(now);
  }
  assert.equal(new Set(await page.$$eval('#squares [data-room]:not(.dark) rect',
    all => all.map(square => getComputedStyle(square).fill))).size, 3);
  await page.check('#live');
  await sees(page, '#sum', `The hottest room is ${before.get('b6')}.`);
});

pageTest('a room shows its value, thermograph and moves, and a territory its order', [example('endgame.txt')], async page => {
  await click(page, 'a4');
  await sees(page, '#room', 'Value {-5/2|-4}, mean -13/4, temperature 3/4');
  const labels = await each(page, '.thermograph text');
  assert.ok(['-13/4', '3/4', '-5/2', '-4'].every(number => labels.includes(number)), `${labels}`);
  await sees(page, '.room-moves >> nth=0', 'leaves -5/2');
  await sees(page, '.room-moves >> nth=1', 'a2-a4/a1 leaves -4');
  await page.hover('.room-moves >> nth=1 >> .move >> nth=0');
  assert.equal(await page.locator('.mark.preview').count(), 1);

  await press(page, 'A');
  const order = await each(page, '.fill li');
  assert.equal(order.length, 12);
  assert.deepEqual(await each(page, '.order', 'data-square'), order.map(move => move.split('/')[1]));
  let position = amazons(['show', '--as', 'position', example('endgame.txt')]);
  for (const move of order) position = amazons(['show', '--as', 'position', '--to-move', 'black', '--play', move, '-'], position);
  assert.doesNotMatch(position.slice(0, 4) + position.slice(11, 15), /\./);
});

pageTest('a room that is too large to value gets moves that are called estimates', ['--time', '0.3'], async page => {
  await click(page, 'e5');
  await sees(page, '#room', 'These seem best');
  assert.equal(await page.locator('#room .room-moves li').count(), 6);
  assert.ok(await page.locator('#room .guess').count());
});

pageTest('it says why a sum of 3 is a win by 2', ['x... black'], async page => {
  await seesPly(page, '0 of 0');
  await sees(page, '#sum', 'Sum: 3');
  await sees(page, '#verdict', 'Black wins by 2');
  await sees(page, '#why', "Black is 3 moves ahead. She wins by 3 on White's turn, but by 2 on her own");
});
