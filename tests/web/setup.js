// One browser for a file's tests, and a fresh server and page for each.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';
import {launch, serve, visit} from './browser.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

// `body` is given a function that opens an address. No page may have a fault.
export const browserTest = (name, body) => test(name, async () => {
  const pages = [];
  try {
    await body(async (address, options) => pages[pages.push(await visit(browser, address, options)) - 1]);
  } finally {
    for (const page of pages) await page.context().close();
    assert.deepEqual(pages.flatMap(page => page.faults), []);
  }
});

// `words` follow `amazons explore`.
export const pageTest = (name, words, body, options) => browserTest(name, async open => {
  const server = await serve(...words);
  try {
    await body(await open(server.address, options), server, open);
  } finally {
    await server.stop();
  }
});

// For what the page does not show.
export async function until(holds) {
  for (let tries = 0; !await holds(); tries++) {
    assert.ok(tries < 600, `never came true: ${holds}`);
    await new Promise(resolve => setTimeout(resolve, 50));
  }
}

// Black's first move throws the win away, and both moves are made by proved mistakes.
export const SMALL_GAME = ['--start', 'x...|o...', 'a2-d2/c2 a1-b1/b2'];

export const HOSTILE_RECORD = '(;FF[4]GM[18]SZ[4:2]AB[aa]AW[ab]PB[<img src=x onerror=document.title=1>]' +
  'PW[</title>&amp;@SCRIPT@];B[aadaca]C[</script><!--<b>bold</b>];W[abbbba])';

export async function assertTextStaysText(page) {
  assert.ok((await page.title()).includes('</title>&amp;@SCRIPT@'));
  assert.ok((await page.textContent('h1')).includes('<img src=x'));
  await page.click('#moves button >> nth=0');
  assert.equal(await page.textContent('#comment'), '</script><!--<b>bold</b>');
  assert.equal(await page.locator('img, #comment *, h1 *').count(), 0);
}
