// Phones, the keyboard alone, and dark mode.
import assert from 'node:assert/strict';
import {centreOf, DESKTOP, drawn, example, LANDSCAPE, PHONE, press, sees, seesPly} from './browser.js';
import {pageTest, SMALL_GAME} from './setup.js';

async function assertFits(page, {width, height}) {
  for (const selector of ['#board', '#ply', '#verdict', '#forward']) {
    const box = await page.locator(selector).boundingBox();
    assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, selector);
  }
  assert.ok(await page.evaluate(() => ['html', '#side', '#position-panel'].every(selector =>
    document.querySelector(selector).scrollWidth <= document.querySelector(selector).clientWidth)), 'nothing scrolls sideways');
}

for (const [name, device] of Object.entries({'a phone': PHONE, 'a phone on its side': LANDSCAPE}))
  pageTest(`the board, the ply and the verdict fit ${name}, where a move can be tapped`, [example('endgame.txt')], async page => {
    await sees(page, '#verdict', 'White wins by 1');
    await assertFits(page, device.viewport);
    assert.ok((await page.locator('#board').boundingBox()).width > 340);
    for (const square of ['a2', 'a4', 'a1']) await page.touchscreen.tap(...await centreOf(page, square));
    await seesPly(page, '1 of 1');
    await sees(page, '#verdict', 'White wins');
    await assertFits(page, device.viewport);
  }, device);

pageTest('a tall board fits too', [Array(20).fill('x.o').join('|')], page => assertFits(page, PHONE.viewport), PHONE);

async function keys(page, list) {
  for (const key of list.split(' ')) await page.keyboard.press(key);
}

async function tabTo(page, selector) {
  for (let tries = 0; !await page.evaluate(wanted => document.activeElement.matches(wanted), selector); tries++) {
    assert.ok(tries < 80, `Tab never reaches ${selector}`);
    await page.keyboard.press('Tab');
  }
}

pageTest('the keyboard alone moves, chooses a room, edits and reviews', ['x...|o... black'], async page => {
  await tabTo(page, '#board');
  await keys(page, 'ArrowUp');
  assert.equal(await page.textContent('#spoken'), 'a2, black amazon, room A');
  await keys(page, 'Enter ArrowRight ArrowRight ArrowRight Enter ArrowLeft Enter');
  await seesPly(page, '1 of 1');
  await keys(page, 'm');
  await page.keyboard.type('a1-d1/a2\n');
  await sees(page, '#notice', 'a2');
  await keys(page, 'Control+a');
  await page.keyboard.type('A1 B1 B2\n');
  await seesPly(page, '2 of 2');

  await sees(page, '#sum', 'Sum');
  await tabTo(page, 'button.letter');
  await keys(page, 'Enter');
  await sees(page, '#room', 'Room A');
  assert.ok(await page.evaluate(() => document.activeElement.matches('button.letter')), 'a redraw keeps the focus');
  for (const selector of ['#review-tab', '#review-go', '#findings .link']) {
    await page.waitForSelector(selector);
    await tabTo(page, selector);
    await keys(page, 'Enter');
  }
  await seesPly(page, '0 of 2');

  await tabTo(page, '[data-act="edit"]');
  await keys(page, 'Enter');
  await tabTo(page, '#board');
  await keys(page, 'ArrowRight Space');
  await tabTo(page, '[data-act="end-edit"]');
  await keys(page, 'Enter');
  await seesPly(page, '0 of 0');
  assert.equal(await drawn(page), 'x...|ox..');
});

// WCAG's measure, for each piece of text against the nearest background.
const leastContrast = page => page.evaluate(() => {
  const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3).map(part => part / 255)
    .map(part => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = element => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : colour;
  };
  return [...document.querySelectorAll('main :not(svg, svg *)')]
    .filter(element => element.checkVisibility() && [...element.childNodes].some(node => node.data?.trim()))
    .map(element => luminance(getComputedStyle(element).color) / luminance(behind(element)))
    .reduce((least, ratio) => Math.min(least, Math.max(ratio, 1 / ratio)), Infinity);
});

for (const colorScheme of ['light', 'dark'])
  pageTest(`all text can be read in ${colorScheme} mode`, SMALL_GAME, async page => {
    const [red] = (await page.$eval('body', body => getComputedStyle(body).backgroundColor)).match(/\d+/);
    assert.equal(red < 128, colorScheme === 'dark');
    await press(page, 'Review');
    await press(page, 'Review the game');
    await page.click('#findings .link');
    for (const tab of ['Review', 'Position']) {
      await press(page, tab);
      const contrast = await leastContrast(page);
      assert.ok(contrast >= 4.5 && contrast < 21, `${tab} has a contrast of ${contrast}`);
    }
  }, {...DESKTOP, colorScheme});
