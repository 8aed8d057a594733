// Starts the real server and a headless Chromium, and works the page as a user does.
// $AMAZONS is the command, and $CHROMIUM the browser if it is not on the path.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

export const example = name => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

export const amazons = (words, input = '') =>
  execFileSync(process.env.AMAZONS, words, {input, encoding: 'utf8', maxBuffer: 1 << 26});

export async function serve(...words) {
  const child = spawn(process.env.AMAZONS, ['explore', '--no-browser', ...words], {stdio: ['ignore', 'pipe', 'inherit']});
  const exit = once(child, 'exit');
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), exit]);
  if (typeof address !== 'string') throw new Error(`the server ended with status ${address}`);
  return {
    address,
    ask: async (name, fields = {}) => (await fetch(address + name, {method: 'POST', body: JSON.stringify(fields)})).json(),
    async stop() {
      child.kill();
      const [status] = await exit;
      if (status !== 0) throw new Error(`the server ended with status ${status}`);
    },
  };
}

export const launch = () => chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim(),
  args: ['--disable-quic'],
});

export const DESKTOP = {viewport: {width: 1280, height: 800}};
export const PHONE = {viewport: {width: 390, height: 720}, hasTouch: true, isMobile: true};
export const LANDSCAPE = {...PHONE, viewport: {width: 720, height: 390}};

// `page.faults` gathers script errors, blocked content, and requests to anywhere else.
export async function visit(browser, address, options = DESKTOP) {
  const page = await (await browser.newContext({reducedMotion: 'reduce', ...options})).newPage();
  page.faults = [];
  page.setDefaultTimeout(30000);
  page.on('pageerror', error => page.faults.push(error.stack));
  page.on('console', line => line.text().includes('Content Security Policy') && page.faults.push(line.text()));
  page.on('request', request => new URL(request.url()).origin !== new URL(address).origin && page.faults.push(request.url()));
  await page.goto(address);
  await page.waitForSelector('body[data-role]');
  return page;
}

export async function centreOf(page, square) {
  const {x, y, width, height} = await page.locator(`#squares [data-square="${square}"] rect`).boundingBox();
  return [x + width / 2, y + height / 2];
}

// Clicks each square of a list or a move.
export async function click(page, squares) {
  for (const square of squares.split(/[-/ ]/)) await page.mouse.click(...await centreOf(page, square));
}

export const paste = (page, text) => page.evaluate(pasted => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', pasted);
  document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
}, text);

export const press = (page, name) => page.getByRole('button', {name, exact: true}).click();

// Waits until an element's text holds a string or matches a pattern.
export const sees = (page, selector, text) => page.locator(selector, {hasText: text}).first().waitFor();

export const each = (page, selector, attribute) =>
  page.$$eval(selector, (all, name) => all.map(one => (name ? one.getAttribute(name) : one.textContent)), attribute);

// The board that is drawn, as a position string.
export const drawn = page => page.evaluate(() => {
  const rows = [];
  for (const square of document.querySelectorAll('#squares > g')) {
    const name = square.dataset.square, amazon = document.querySelector(`#amazons > [data-square="${name}"]`);
    const piece = amazon ? (amazon.matches('.black') ? 'x' : 'o') : square.matches('.burned') ? '#' : '.';
    rows.push(/^a\d/.test(name) ? piece : rows.pop() + piece);
  }
  return rows.join('|');
});

// Quick steps share one entry of the history. This waits, by the page's own timers, until the next
// step gets an entry to itself.
export const rest = page => page.evaluate(async () => {
  for (let i = 0; i < 3; i++) await new Promise(resolve => setTimeout(resolve, 250));
});

export const seesPly = (page, words) => sees(page, '#ply', new RegExp(`^Ply ${words}$`));
