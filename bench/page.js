// How long the browser board takes from a paste to the frame that shows the first analysis.
// usage: make bench-page
import {readFileSync} from 'node:fs';
import {amazons, launch, serve, visit} from '../tests/web/browser.js';

const positions = readFileSync(process.argv[2], 'utf8').split('\n').filter(line => line && !line.startsWith('# '))
  .map(line => line.split('\t').slice(0, 2).join(' '));

// It runs in the page. The last position's deeper analysis is still going on, as it would for a user.
const timePaste = text => new Promise(resolve => {
  const clipboardData = new DataTransfer(), before = location.hash, start = performance.now();
  clipboardData.setData('text/plain', text);
  document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
  requestAnimationFrame(function look() {
    const verdict = location.hash !== before && document.querySelector('#verdict .kind');
    if (verdict) setTimeout(() => resolve([performance.now() - start, verdict.textContent]));
    else requestAnimationFrame(look);
  });
});

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b), at = share => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms`);
}

const server = await serve(), browser = await launch(), page = await visit(browser, server.address), pastes = [];
for (const position of positions) {
  await page.waitForTimeout(550);
  pastes.push(await page.evaluate(timePaste, position));
}
await browser.close();
await server.stop();

report(`the page, on ${positions.length} positions`, pastes.map(([time]) => time));
console.log(`it had proved the winner of ${pastes.filter(([, kind]) => !kind.includes('not')).length} by then`);
report('amazons analyse --time 0.05', positions.map(position => {
  const start = performance.now();
  amazons(['analyse', '--time', '0.05', position]);
  return performance.now() - start;
}));
