// Records in, and exports out.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {amazons, click, drawn, each, example, paste, press, sees, seesPly} from './browser.js';
import {assertTextStaysText, HOSTILE_RECORD, pageTest, until} from './setup.js';

const ARCHIVE = '(;GM[18]PW[First]PB[Second];W[djddgd])\n(;GM[18];W[aaaaaa])\n' +
  '(;GM[18]PW[Third]PB[Fourth];W[djddgd];B[jdhfei])\n';

pageTest('whatever the command reads can be pasted', [], async page => {
  const inputs = ['x..|o..', '3q/Q*2 b - - 0 1', 'position startpos moves d1d7,d7g7', 'Amazons("x.#|..o")',
    readFileSync(example('endgame.txt'), 'utf8'), readFileSync(example('game.txt'), 'utf8')];
  for (const input of inputs) {
    const {position} = JSON.parse(amazons(['show', '--json', '-'], input));
    await paste(page, input);
    await until(async () => await drawn(page) === position);
  }
  await paste(page, 'x.o + x..');
  await sees(page, '#sum', 'Sum: 2*');
});

pageTest('a bad record gets its reason, and the game stays', ['d1-d7/g7'], async page => {
  await paste(page, 'd1-d7/g7 j7-a7/a8');
  await sees(page, '#notice', 'j7-a7/a8');
  await press(page, 'Open');
  await page.setInputFiles('#file', {name: 'large.txt', mimeType: 'text/plain', buffer: Buffer.alloc(17 << 20, ' ')});
  await sees(page, '#open #notice', 'at most 16 MB');
  await seesPly(page, '1 of 1');
});

pageTest('a dropped file is read in its own character set', [], async page => {
  const dataTransfer = await page.evaluateHandle(bytes => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'game.sgf'));
    return transfer;
  }, [...Buffer.from('(;GM[18]CA[ISO-8859-1]PW[Zoë];W[djddgd])', 'latin1')]);
  await page.dispatchEvent('#stage', 'drop', {dataTransfer});
  await sees(page, 'h1', 'Zoë (White)');
});

pageTest('a game is picked from an archive, whose bad games say why', [], async page => {
  await press(page, 'Open');
  await page.fill('#record', ARCHIVE);
  await press(page, 'Open the text');
  await sees(page, '#games li:nth-child(2) :disabled', 'a10');
  await page.fill('#filter', 'fourth');
  assert.deepEqual(await each(page, '#games li'), ['Third (White) v Fourth (Black), 2 moves']);
  await page.click('#games button');
  await seesPly(page, '2 of 2');
  assert.equal(await page.locator('dialog[open]').count(), 0);
});

pageTest('an archive on the command line opens at its list, with its own numbers', [ARCHIVE, '--ply', '1'], async page => {
  await page.click('#games [value="3"] button');
  await sees(page, 'h1', 'Third');
  await seesPly(page, '1 of 2');
});

pageTest('exports read back, with the variations and the record’s own notes', ['(;GM[18]RE[W+R];W[djddgd];B[jdhfei])', '--ply', '1'], async page => {
  const exported = async format => {
    await page.selectOption('#format', format);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    return readFileSync(await download.path(), 'utf8');
  };
  await click(page, 'a7-a6/a5');
  await seesPly(page, '2, variation');
  await press(page, 'Export');
  const sgf = await exported('sgf');
  assert.equal(amazons(['show', '--as', 'sgf', '-'], sgf), sgf);
  assert.match(sgf, /RE\[W\+R\][^]*\(;B\[jdhfei\]\)\s*\(;B\[adaeaf\]\)/);
  const position = await exported('position');
  assert.equal(position, amazons(['show', '--as', 'position', 'd1-d7/g7 a7-a6/a5']));
  assert.match(await exported('svg'), /^<svg[^]*White to move: no winner is proved/);
  await page.uncheck('#with-analysis');
  assert.equal(await exported('tikz'), amazons(['show', '--tikz', '-', '-'], position));
});

pageTest('names and comments stay text', [HOSTILE_RECORD], assertTextStaysText);
