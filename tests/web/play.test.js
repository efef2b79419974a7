import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededBoards, solved } from '../page/program.js';
import { withSite } from './support.js';

const played = (site) =>
  site.page.$$eval('#line button', (all) => all.map(({ textContent }) => textContent.split(' ')[2]));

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

test('the first screen leads into a game', () =>
  withSite({}, async (site) => {
    await site.click('#try');
    await site.see('#commentary', /^Your turn\. Choose a ringed black stone/);
  }));
