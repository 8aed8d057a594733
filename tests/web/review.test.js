// Reviews, both live and in the page that --html writes.
import assert from 'node:assert/strict';
import {mkdtempSync, rmSync, statSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {after} from 'node:test';
import {amazons, click, drawn, each, example, PHONE, press, sees, seesPly} from './browser.js';
import {assertTextStaysText, browserTest, HOSTILE_RECORD, pageTest, SMALL_GAME, until} from './setup.js';

const folder = mkdtempSync(`${tmpdir()}/amazons-`);
after(() => rmSync(folder, {recursive: true}));

function save(...words) {
  amazons([...words, '--html', `${folder}/page.html`]);
  return `file://${folder}/page.html`;
}

async function review(page, seconds = '1') {
  await press(page, 'Review');
  await page.selectOption('#depth', seconds);
  await press(page, 'Review the game');
}

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

// Steps back from the last ply. The text and the chart must name the same leader at each.
async function checkEveryPly(page) {
  const {moves} = JSON.parse(amazons(['show', '--json', example('game.txt')]));
  await page.keyboard.press('End');
  for (let ply = moves.length; ply >= 0; ply--) {
    await seesPly(page, `${ply} of ${moves.length}`);
    const {headline, height} = await page.evaluate(at => ({
      headline: document.querySelector('#verdict strong').textContent,
      height: document.querySelector('#level').getBBox().y - document.querySelector(`[data-ply="${at}"]`).cy.baseVal.value,
    }), ply);
    assert.ok(headline.startsWith('Black') ? height > -0.01 : height < 0.01, `${headline} at ply ${ply}`);
    assert.deepEqual(await each(page, '.mark.last', 'data-move'), ply ? [moves[ply - 1]] : []);
    await page.keyboard.press('ArrowLeft');
  }
}

async function checkChart(page) {
  await sees(page, '#chart-box figcaption', 'Who is ahead');
  await sees(page, '#chart-box .key', 'proved range');
  assert.ok((await boxOf(page, '#chart .band')).height > 0);
  assert.ok(await page.locator('#chart path.exact').count() && await page.locator('#chart path.estimate').count());
  assert.deepEqual(await each(page, '#chart .turning-point'), ['turning point']);
  assert.ok((await boxOf(page, '#chart .turning-point .sign')).width > (await boxOf(page, '#chart .slip .sign')).width);
  assert.doesNotMatch(await page.textContent('#chart'), /\?/);

  const level = await boxOf(page, '#level');
  await page.mouse.click(level.x + level.width * 4 / 52, level.y - 30);
  await seesPly(page, '4 of 52');
  await page.click('#chart .turning-point .sign');
  await seesPly(page, '51 of 52');
}

async function checkMistake(page) {
  await page.click('#findings .turning-point .link');
  await seesPly(page, '0 of 2');
  const [played] = await each(page, '.mark.mistake', 'data-move'), [better] = await each(page, '.mark.better', 'data-move');
  assert.deepEqual([played, better], ['a2-d2/c2', 'a2-b1/b2']);
  await press(page, `Play out the better ${better}`);
  await sees(page, '#moves .variation', better);
  await seesPly(page, '1, variation');
  assert.equal(await drawn(page), '.#..|ox..');
  await press(page, `Play out ${played}`);
  await seesPly(page, '1 of 2');
  await sees(page, '#moves [aria-current]', 'a1-c1/d1');
}

pageTest('a review is told by its chart, and outlasts a reload', [example('game.txt')], async page => {
  await review(page, '0.2');
  await until(async () => Number(await page.getAttribute('#review-bar', 'value')) > 0);
  await page.waitForSelector('#chart', {timeout: 120000});
  await checkChart(page);
  await page.click('.other-mistakes button');
  await sees(page, '#findings .key-move[aria-current]', 'better');
  await checkEveryPly(page);
  await page.reload();
  await page.waitForSelector('#chart');
});

pageTest('a mistake shows the position before it, and both moves play out', [...SMALL_GAME, '--time', '0.3'], async page => {
  await review(page);
  await page.click('#findings .link');
  await until(async () => await page.locator('.candidates li').count() === 3);
  await checkMistake(page);
});

pageTest('a review can be stopped', [example('game.txt')], async (page, server) => {
  await page.uncheck('#live');
  await review(page, '5');
  await until(async () => (await server.ask('status')).ply >= 0);
  await press(page, 'Stop');
  await until(async () => (await server.ask('status')).requests === 0);
  assert.equal(await page.isVisible('#chart'), false);
});

browserTest('a saved game opens from a file, with all its analysis, in under 300 KB', async open => {
  const page = await open(save('review', example('game.txt'), '--nodes', '300k', '--threads', '1'));
  assert.ok(statSync(`${folder}/page.html`).size < 300000);
  await checkEveryPly(page);
  await checkChart(page);
  await click(page, 'c7');
  await sees(page, '#room .room-moves', 'leaves -5/2');
  await click(page, 'a10');
  assert.equal(await page.locator('.order').count(), 12);

  await click(page, 'b6');
  assert.equal(await page.locator('.legal, .owner:visible, #typed:visible').count(), 0, 'it is read-only');
  await until(() => page.url().endsWith('#ply=51'));
  await page.reload();
  await seesPly(page, '51 of 52');
});

browserTest('a saved mistake plays out too', async open => {
  const page = await open(save('review', ...SMALL_GAME));
  await press(page, 'Review');
  await checkMistake(page);
  await until(() => page.url().endsWith('#ply=1'));
  await page.reload();
  await seesPly(page, '1 of 2');
});

browserTest('a side to move that is not the record’s gets no place in its chart', async open => {
  const page = await open(save('analyse', ...SMALL_GAME, '--ply', '1', '--to-move', 'black'));
  await sees(page, '#to-move', 'Black to move');
  await sees(page, '#candidates', 'Moves for Black');
  assert.deepEqual([await drawn(page), await page.isVisible('#chart')], ['..#x|o...', false]);
});

browserTest('a mistake does not hide a better move that takes the same step', async open => {
  const page = await open(save('review', '--start', 'x#.#|...o', 'a2-b1/a2'));
  await page.keyboard.press('Home');
  assert.deepEqual(await each(page, '.mark', 'data-move'), ['a2-b1/a2', 'a2-b1/c2']);
  const hidden = await page.evaluate(() => {
    const [red, green] = ['.mistake', '.better'].map(kind => document.querySelector(`.mark${kind} .step`));
    return red.isPointInStroke(green.getPointAtLength(green.getTotalLength() / 2));
  });
  assert.equal(hidden, false);
  const [upper, lower] = [await boxOf(page, '.badge.better rect'), await boxOf(page, '.badge.mistake rect')];
  assert.ok(upper.y + upper.height <= lower.y + 2);
});

browserTest('a saved page has --line and --moves', async open => {
  const words = ['analyse', 'o..x..|######|#o####|.#.###', '--to-move', 'black', '--moves', '--line', '--threads', '1'];
  const [verdict] = JSON.parse(amazons([...words, '--json'])).verdicts, page = await open(save(...words), PHONE);
  assert.deepEqual(await each(page, '.winning button'), verdict.winning_moves.map(({move}) => move));
  assert.deepEqual(await each(page, '.best-play .move'), verdict.line.map(({move}) => move));
  await page.click('.best-play button');
  await sees(page, '#moves [aria-current]', verdict.line.at(-1).move);
});

browserTest('a saved sum has each of its boards', async open => {
  const page = await open(save('analyse', 'x.o', 'x...|o...', '--play', '2:a2-b2/c2'));
  assert.equal(await page.locator('#squares > g').count(), 11);
  assert.equal(await page.locator('.burned[data-square="2:c2"]').count(), 1);
  await sees(page, '#to-move', 'White to move');
  await click(page, '2:d1');
  await sees(page, '#room', 'Room B');
  await page.hover('#room .move >> nth=0');
  assert.match(await page.getAttribute('.mark.preview', 'data-move'), /^2:/);
});

browserTest('in a saved page, names and comments stay text', async open => {
  await assertTextStaysText(await open(save('review', HOSTILE_RECORD)));
});
