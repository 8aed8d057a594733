// Games against the computer, at one screen, and by a link.
import assert from 'node:assert/strict';
import {click, drawn, each, paste, PHONE, press, rest, sees, seesPly} from './browser.js';
import {pageTest, until} from './setup.js';

async function start(page, {opponent, side, strength, warns}) {
  await press(page, 'Play');
  await page.check(`[name="opponent"][value="${opponent}"]`);
  if (side) await page.check(`#side-${side}`);
  if (strength) await page.selectOption('#strength', {label: strength});
  if (warns) await page.check('#warns');
  await press(page, 'Start');
  await page.waitForSelector('#match');
}

pageTest('the computer answers at each strength, with no analysis shown', [], async page => {
  for (const strength of ['Beginner', 'Casual', 'Strong', 'Strongest']) {
    await start(page, {opponent: 'computer', side: 'white', strength});
    await click(page, 'd1-d7/g7');
    await seesPly(page, '2 of 2');
    await sees(page, '#match', 'It is your move');
    assert.equal(await page.locator('.badge, #verdict:visible').count(), 0);
    await press(page, 'Undo');
    await seesPly(page, '0 of 0');
    await press(page, 'Stop and analyse');
  }
});

pageTest('the computer wins a won game, which goes on after a reload', ['x...|o... black'], async page => {
  await start(page, {opponent: 'computer', side: 'white', strength: 'Strong'});
  await until(() => page.url().includes('opponent=') && page.url().includes('ply=1'));
  await page.reload();
  for (await sees(page, '#match', /your move|won/); !/won/.test(await page.textContent('#match'));) {
    await page.click('#amazons .white');
    await page.click('.legal.step', {force: true});
    await page.click('.legal.shot', {force: true});
    await sees(page, '#match', /your move|won/);
  }
  await sees(page, '#match', 'Black has won');
});

pageTest('a move that throws the win away gets a warning, on request', ['x...|o... black'], async page => {
  await start(page, {opponent: 'person', warns: true});
  await click(page, 'a2-d2/c2');
  await sees(page, '#warning', 'a2-d2/c2 throws the win away. That is proved.');
  await page.click('#warning summary');
  const better = await page.innerText('#warning-better');
  await press(page, 'Take it back');
  await until(async () => await drawn(page) === 'x...|o...');
  await click(page, better);
  await seesPly(page, '1 of 1');

  await press(page, 'Undo');
  await click(page, 'a2-d2/c2');
  await press(page, 'Play it anyway');
  await sees(page, '#moves', 'a2-d2/c2');
});

pageTest('two people take turns at one screen, with no warning unless asked', ['x...|o... black'], async page => {
  await press(page, 'Play');
  assert.ok(await page.isDisabled('#friend'), 'a friend needs --listen');
  await page.keyboard.press('Escape');
  await start(page, {opponent: 'person'});
  await click(page, 'a2-d2/c2');
  await sees(page, '#match', 'White to move');
  await click(page, 'a1-c1/d1');
  await sees(page, '#match', 'Black cannot move, so White has won');
});

pageTest('a friend takes the other side by a link', ['(;GM[18]PW[Private];W[djddgd]C[private])', '--listen', '127.0.0.1'], async (host, server, open) => {
  await start(host, {opponent: 'friend', side: 'white'});
  await sees(host, '#match', 'has not opened the link');
  const link = await host.inputValue('#guest-link'), guest = await open(link, PHONE);
  await sees(guest, '#match', 'You play Black. It is your move');
  await sees(host, '#match', 'your friend’s move');
  await click(host, 'j7');
  await click(guest, 'a4');
  assert.equal(await host.locator('.legal').count() + await guest.locator('.legal').count(), 0);

  await click(guest, 'j7-h5/e2');
  await sees(host, '#match', 'It is your move');
  await until(() => host.url().includes('ply=1'));
  await host.reload();
  await sees(host, '#match', 'It is your move');
  await click(host, 'a4-a6/c8');
  await seesPly(guest, '2 of 2');
  assert.equal(await drawn(guest), await drawn(host));

  assert.deepEqual(await each(guest, 'header button:visible'), ['Export', '?']);
  assert.doesNotMatch(link + await guest.content(), new RegExp(`Private|${new URL(server.address).pathname}`));
  await rest(host);
  await press(host, 'Stop and analyse');
  await sees(guest, '#match', 'has ended');
  await click(guest, 'h5');
  assert.equal(await guest.locator('.legal').count(), 0);
  await sees(host, '#verdict', 'estimate');
  assert.equal((await fetch(link)).status, 403);
  await host.goBack();
  await sees(host, '#notice', 'has ended');
  await sees(host, '#verdict', 'estimate');
});

pageTest('a paste does not end a friend’s game, and Back ends it for both', ['--listen', '127.0.0.1'], async (host, server, open) => {
  await rest(host);
  await start(host, {opponent: 'friend'});
  const guest = await open(await host.inputValue('#guest-link'));
  await sees(host, '#match', 'It is your move');
  await paste(host, 'x.o');
  await sees(host, '#notice', 'Stop this game');
  await host.goBack();
  await sees(guest, '#match', 'has ended');
});

pageTest('Undo stops at the start of a game, and a side that was left open is the user’s', ['d1-d7/g7'], async page => {
  await paste(page, 'x..|##.|o#.');
  await seesPly(page, '0 of 0');
  await start(page, {opponent: 'computer', side: 'white'});
  await sees(page, '#match', 'White cannot move');
  await page.keyboard.press('u');
  assert.equal(await drawn(page), 'x..|##.|o#.');
});

pageTest('a warning does not outlast its game', ['x...|o... black'], async page => {
  await rest(page);
  await start(page, {opponent: 'person', warns: true});
  await click(page, 'a2-d2/c2');
  await page.waitForSelector('#warning');
  await page.goBack();
  await sees(page, '#verdict:visible', 'Black wins by 3');
  assert.equal(await page.isVisible('#warning'), false);
  assert.equal(await drawn(page), 'x...|o...');
});
