// Moving, variations, the address and the editor.
import assert from 'node:assert/strict';
import {amazons, centreOf, click, drawn, each, example, paste, press, rest, sees, seesPly} from './browser.js';
import {pageTest, until} from './setup.js';

const legal = async page => (await each(page, '.legal', 'data-square')).sort().join(' ');

pageTest('each half of a turn shows its legal squares', ['x..#|.o..|.... black'], async page => {
  await click(page, 'b2');
  assert.equal(await legal(page), '', 'it is not White’s turn');
  await click(page, 'a3');
  assert.equal(await legal(page), 'a1 a2 b3 c3');
  await click(page, 'c3');
  assert.equal(await legal(page), 'a3 b3 c1 c2 d2');
  await click(page, 'a1');
  assert.equal(await drawn(page), 'x..#|.o..|....', 'an illegal shot takes the step back');
  await click(page, 'a3-c3/a3');
  await seesPly(page, '1 of 1');
  assert.equal(await drawn(page), '#.x#|.o..|....');
});

pageTest('an amazon and her arrow can be dragged, on a flipped board too', [], async page => {
  const before = await centreOf(page, 'a1');
  await press(page, 'Flip');
  assert.deepEqual(await centreOf(page, 'j10'), before);
  for (const [from, to] of [['d1', 'd7'], ['d7', 'g7']]) {
    await page.mouse.move(...await centreOf(page, from));
    await page.mouse.down();
    await page.mouse.move(...await centreOf(page, to), {steps: 3});
    await page.mouse.up();
  }
  await sees(page, '#moves [aria-current]', 'd1-d7/g7');
});

pageTest('every ply has its position and its last move', [example('game.txt')], async page => {
  const {moves} = JSON.parse(amazons(['show', '--json', example('game.txt')]));
  for (let ply = moves.length; ply >= 0; ply--) {
    await seesPly(page, `${ply} of ${moves.length}`);
    assert.deepEqual(await each(page, '.mark.last', 'data-move'), ply ? [moves[ply - 1]] : []);
    if (ply % 13 === 0)
      assert.equal(await drawn(page), JSON.parse(amazons(['show', '--json', '--ply', ply, example('game.txt')])).position);
    await page.keyboard.press('ArrowLeft');
  }
});

pageTest('variations are added, switched, promoted, deleted and undone', ['d1-d7/g7 j7-h5/e2', '--ply', '1'], async page => {
  await click(page, 'a7-a6/a5');
  await seesPly(page, '2, variation');
  assert.deepEqual(await each(page, '.variation'), ['1…a7-a6/a5']);
  await page.keyboard.press('[');
  await sees(page, '#moves [aria-current]', 'j7-h5/e2');
  await page.keyboard.press(']');
  await press(page, 'Make main line');
  await sees(page, '.variation', 'j7-h5/e2');
  await press(page, 'Delete from here');
  await seesPly(page, '1 of 2');
  assert.deepEqual(await each(page, '#moves button'), ['1.d1-d7/g7', 'j7-h5/e2']);
  await press(page, 'Undo');
  await sees(page, '#moves [aria-current]', 'a7-a6/a5');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('u');
  await seesPly(page, '1 of 2');
  assert.equal(await page.locator('.variation').count(), 0);
});

pageTest('reload, Back and a copied link keep the place', ['d1-d7/g7 j7-h5/e2', '--ply', '1'], async (page, server, open) => {
  await seesPly(page, '1 of 2');
  await rest(page);
  await click(page, 'a7-a6/a5');
  await until(() => page.url().includes('variation='));
  const board = await drawn(page);
  await page.reload();
  await seesPly(page, '2, variation');
  assert.equal(await drawn(page), board);
  assert.equal(await drawn(await open(page.url())), board);
  await page.goBack();
  await seesPly(page, '1 of 2');
  await sees(page, '.variation', 'a7-a6/a5');
  await page.goForward();
  await seesPly(page, '2, variation');

  const damaged = await open(`${server.address}#ply=1&game=nonsense`);
  await sees(damaged, '#notice', 'no position or game');
  await seesPly(damaged, '1 of 2');
});

pageTest('a pasted link, or Back to another game, can be undone', ['d1-d7/g7'], async page => {
  const link = page.url().replace(/\w{32}/, 'earlier');
  await rest(page);
  await paste(page, 'x..|o.. black');
  await seesPly(page, '0 of 0');
  for (const leave of [() => page.goBack(), () => paste(page, link)]) {
    await rest(page);
    await leave();
    await seesPly(page, '1 of 1');
    await press(page, 'Undo');
    await until(async () => await drawn(page) === 'x..|o..');
  }
});

pageTest('the editor sets up a board of any size', [], async page => {
  const resize = async (width, height) => {
    await page.fill('#width', width);
    await page.fill('#height', height);
    await page.keyboard.press('Tab');
  };
  await press(page, 'Set up');
  await page.selectOption('#preset', '6x6');
  await until(async () => (await drawn(page)).length === 41);
  await resize('41', '2');
  assert.equal((await drawn(page)).length, 41, 'a size past the limit is not taken');
  await resize('28', '2');
  await press(page, 'Clear');
  await click(page, 'a1 b1 b1');
  await page.getByLabel('White', {exact: true}).first().check();
  await click(page, 'ab2');
  await page.getByLabel('Arrow', {exact: true}).check();
  await page.mouse.move(...await centreOf(page, 'c1'));
  await page.mouse.down();
  await page.mouse.move(...await centreOf(page, 'c2'), {steps: 3});
  await page.mouse.up();
  await page.selectOption('#next', 'white');
  await press(page, 'Done');
  await sees(page, '#verdict', 'White wins by 45');
  assert.equal(await drawn(page), `..#${'.'.repeat(24)}o|x.#${'.'.repeat(25)}`);
  await click(page, 'ab2-aa1/z1');
  await sees(page, '#moves', 'ab2-aa1/z1');
});
