// Runs inside the page that page.sh writes, and logs what failed.
const failures = [];
const expect = (holds, what) => holds || failures.push(what);
const find = selector => document.querySelector(selector);
const press = key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));

function expectPly(ply, after) {
  const shown = [...document.querySelectorAll('[data-ply]')].filter(part => part.offsetHeight);
  expect(shown.length === 2 && shown.every(part => part.dataset.ply === String(ply)),
         `ply ${ply} is shown after ${after}`);
  const page = document.documentElement;
  expect(page.scrollWidth <= page.clientWidth, `ply ${ply} fits the width`);
  for (const heading of document.querySelectorAll('thead th'))
    expect(heading.scrollWidth <= heading.clientWidth, `${heading.textContent} fits its column`);
}

function checkStepping() {
  expectPly(2, 'opening');
  for (const [key, ply] of [['ArrowRight', 2], ['ArrowLeft', 1], ['Home', 0], ['End', 2]]) {
    press(key);
    expectPly(ply, key);
  }
  find('[aria-label="Previous move"]').click();
  expectPly(1, 'the button');
  const plot = find('#plot').getBoundingClientRect();
  find('#chart').dispatchEvent(new MouseEvent('click', {clientX: plot.right - 1}));
  expectPly(2, 'a click on the chart');
  find('[data-go]').click();
  expectPly(0, 'the link to a mistake');
  find('#ply').value = 1;
  find('#ply').dispatchEvent(new Event('input'));
  expectPly(1, 'the slider');
}

// Both moves of this game are mistakes, so ply 1 has a last move, a best move and a mistake to show.
function checkBoard() {
  const board = find('.boards [data-ply="1"]');
  for (const [ink, what] of [['#3346c4', 'last move'], ['#00853e', 'best move'], ['#c2271b', 'mistake']])
    expect(board.querySelector(`[stroke="${ink}"]`), `the ${what} is drawn before a mistake`);
}

function checkText() {
  expect(document.title.includes('</title>&amp;'), 'the title is text');
  expect(find('h1').textContent.includes('<img src=x'), 'a name is text');
  expect(find('blockquote').textContent === '<\/script><b>bold</b>', 'a comment is text');
  expect(!find('img, b, [src], link'), 'nothing is injected or loaded');
}

onload = () => {
  try {
    checkStepping();
    checkBoard();
    checkText();
  } catch (error) {
    failures.push(error);
  }
  console.log(`${failures.length ? 'FAILED' : 'passed'} at ${innerWidth}px ${failures.join('; ')}`);
};
