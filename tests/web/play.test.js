import assert from 'node:assert/strict';
import { test } from 'node:test';
import { konane, seededBoards, solved } from '../page/program.js';
import { withSite } from './support.js';

const played = (site) => site.moves('#line');

/** Plays a winning move where there is one, takes the first back once, and gives the last words. */
async function playOut(site, board) {
  for (let hasUndone = false; ; hasUndone = true) {
    await site.idle();
    const before = await played(site);
    const moves = solved(board, before).moves.filter(({ player }) => player === 'L');
    if ((await site.texts('#legal button')).length === 0) return site.text('#commentary');
    await site.click(`#legal [data-key="${(moves.find(({ wins }) => wins) ?? moves[0]).move}"]`);
    if (hasUndone) continue;
    await site.idle();
    await site.click('#undo');
    assert.deepEqual(await played(site), before);
  }
}

test('whole games, with Undo, end with the winner that the solver names', async () => {
  const boards = seededBoards(200, 26)
    .filter((board) => solved(board).moves.length >= 6)
    .slice(0, 6);
  const winners = new Set();
  for (const board of [...boards, 'xoxo|o..x|xoxo|oxox']) {
    const leftWins = solved(board).moves.some(({ player, wins }) => player === 'L' && wins);
    winners.add(leftWins);
    await withSite(
      { fragment: `#v=1&tab=play&on=drawing&drawing=${encodeURIComponent(board)}` },
      async (site) => {
        await site.click('#start-game');
        assert.match(
          await playOut(site, board),
          leftWins ? /you win as Left/ : /the program wins as Right/,
          board,
        );
      },
    );
  }
  assert.equal(winners.size, 2);
});

test('the program says when it guesses, and a reload keeps the game', () =>
  withSite({ fragment: '#v=1&tab=play' }, async (site, page) => {
    await site.select('#first', 'program');
    await site.select('#play-board', '8x8');
    await site.see('#commentary', /^Your turn.*That was a guess/);
    const before = await played(site);
    await page.reload();
    await site.see('#commentary', /^Your turn/);
    assert.deepEqual(await played(site), before);
    await site.select('#play-board', '4x4');
    await site.see('#commentary', /^Your turn.*It has solved the position/);
  }));

test('the first screen leads into a game that can be won', () =>
  withSite({}, async (site) => {
    await site.click('#try');
    await site.see('#commentary', /^Your turn\. Choose a ringed black stone/);
    assert.match(await playOut(site, 'opening 5x5'), /you win as Left/);
    assert.ok(!(await site.isShown('#review')));
  }));

test('no other tab, no other board, Back or a reload loses a game', () =>
  withSite({}, async (site, page) => {
    await site.click('#try');
    await site.see('#commentary', /^Your turn/);
    await site.click('#legal button');
    await site.idle();
    const before = await played(site);
    assert.equal(before.length, 2);
    const awayAndBack = [
      () => site.tab('draw').then(() => site.click('#try')),
      () =>
        site
          .tab('compile')
          .then(() => site.compile('*2'))
          .then(() => site.tab('play')),
      () =>
        site
          .tab('analyse')
          .then(() => site.click('#analyse'))
          .then(() => site.see('#record-reply', /no moves/))
          .then(() => page.goBack()),
      () =>
        site
          .select('#play-board', 'game')
          .then(() => page.reload())
          .then(() => site.select('#play-board', '5x5')),
      () =>
        site
          .tab('open')
          .then(() => page.reload())
          .then(() => site.tab('play')),
      () =>
        site
          .click('#reset')
          .then(() => page.reload())
          .then(() => site.idle())
          .then(() => site.click('#play-on')),
      () =>
        site
          .click('#leave-game')
          .then(() => site.click('#reset'))
          .then(() => site.click('#legal .Right'))
          .then(() => site.click('#resume-game')),
    ];
    for (const detour of awayAndBack) {
      await detour();
      await site.idle();
      assert.deepEqual(await played(site), before, String(detour));
      await site.see('#commentary', /^Your turn/);
    }
  }));

test('a reload that comes back with an older address and no state keeps the last move', () =>
  withSite({ fragment: '#v=1&tab=draw&drawing=.xo.o.' }, async (site, page) => {
    await site.idle();
    const older = await site.link();
    await site.click('#legal [data-key="1,0-3,0"]');
    await site.idle();
    assert.notEqual(await site.link(), older);
    await page.evaluate((address) => history.replaceState(null, '', address), older);
    await page.reload();
    await site.idle();
    assert.deepEqual(await played(site), ['1,0-3,0']);
  }));

test('a click on a move counts, though its list is filled again while the button is down', () =>
  withSite({ fragment: '#v=1&tab=draw&drawing=.xo.o.' }, async (site, page) => {
    await site.idle();
    await page.hover('#legal [data-key="1,0-3,0"]');
    await page.mouse.down();
    // This does to the lists what each answer of the program does.
    await page.$eval('#you', (choice) => choice.dispatchEvent(new Event('change')));
    await page.mouse.up();
    assert.deepEqual(await played(site), ['1,0-3,0']);
  }));

test('Back brings back a game that a pasted link has replaced', () =>
  withSite(
    { fragment: '#v=2&tab=play&on=opening&opening=4x4&moves=&you=Left&first=Left&from=0' },
    async (site, page) => {
      await site.idle();
      await site.click('#legal button');
      await site.idle();
      const before = await played(site);
      await page.evaluate(
        () => (location.hash = '#v=2&tab=play&on=opening&opening=4x4&moves=&you=Right&first=Right&from=0'),
      );
      await site.see('#commentary', /ringed white/);
      await page.goBack();
      await site.see('#commentary', /ringed black/);
      assert.deepEqual(await played(site), before);
    },
  ));

test('a lost game leads to the losing move, and its record is one that Analyse and the command read', () =>
  withSite(
    { fragment: '#v=2&tab=play&on=drawing&drawing=.xo..o.ox.x.&moves=&you=Left&first=Left&from=0' },
    async (site, page) => {
      const own = solved('.xo..o.ox.x.').moves.filter(({ player }) => player === 'L');
      const [losing, winning] = [false, true].map((wins) => own.find((move) => move.wins === wins).move);
      await site.idle();
      await site.click(`#legal [data-key="${losing}"]`);
      for (await site.idle(); !(await site.isShown('#review')); await site.idle())
        await site.click('#legal button');
      const game = await played(site);
      await site.click('#review');
      const finding = new RegExp(
        `^Move 1 \\(${losing}\\) threw away your win\\. You could have won by ${winning}\\.`,
      );
      await site.see('#commentary', finding);
      assert.equal(await site.text('#main-line .mistake'), `1. Left ${losing} ??`);
      await site.see('#legal .wins', new RegExp(winning));
      await site.click(`#legal [data-key="${winning}"]`);
      await page.reload();
      await site.see('#commentary', finding);
      await site.see('#commentary', /worth/);
      assert.deepEqual([await site.moves('#main-line'), await played(site)], [game, [winning]]);
      const record = await site.text('#record-text');
      const summary = new RegExp(`lost by Black's move 1, ${losing}`);
      assert.match(konane(['analyse', '-'], record), summary);
      await site.tab('analyse');
      await site.paste('#record', record);
      await site.click('#analyse');
      await site.see('#result', summary);
    },
  ));

test('after Stop the program says that it is not thinking, and moves when it is told to go on', () =>
  withSite(
    { fragment: '#v=2&tab=play&on=opening&opening=8x8&moves=&you=Right&first=Left&from=0' },
    async (site) => {
      await site.see('#doing', /^Choosing a move/);
      await site.click('#stop');
      await site.see('#commentary', /^You have stopped the program/);
      await site.click('#go-on');
      await site.see('#commentary', /^Your turn/);
    },
  ));

test('a choice of sides waits for the next game, and the game before can be had back', () =>
  withSite(
    { fragment: '#v=2&tab=play&on=opening&opening=4x4&moves=&you=Left&first=Left&from=0' },
    async (site) => {
      await site.idle();
      await site.click('#legal button');
      await site.see('#commentary', /The program played/);
      const game = await played(site);
      await site.select('#you', 'Right');
      assert.ok(await site.isShown('#next-sides'));
      await site.click('#start-game');
      await site.see('#commentary', /ringed white stone/);
      assert.ok(!(await site.isShown('#next-sides')));
      await site.click('#earlier-game-button');
      assert.deepEqual(await played(site), game);
      await site.tab('take');
      await site.see('#result', /the board before any move/);
    },
  ));
