// These are games against the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededBoards, solved } from './program.js';
import { commentary, fragment, idle, panelsOf, pixelOf, withPage, writePage } from './support.js';

const star3 = writePage('star3.html', ['compile', '-e', '*3', '--strategy', 'compact']);
const { moves: openings } = solved('.xo..o.ox.x.');
const movesOf = (player, wins) =>
  openings.filter((move) => move.player === player && move.wins === wins).map(({ move }) => move);
const played = (page) => page.locator('#line button').count();

async function start(page, you, first) {
  await page.selectOption('#you', you);
  await page.selectOption('#first', first);
  await page.click('#start-game');
}

async function playToTheEnd(page) {
  const moves = page.locator('#legal button');
  for (await idle(page); (await moves.count()) > 0; await idle(page)) await moves.last().click();
}

test('the page wins every game that it can win, and says so', () => {
  const boards = seededBoards(60, 18).filter((board) =>
    solved(board).moves.some(({ player, wins }) => player === 'L' && wins),
  );
  assert.ok(boards.length > 10);
  return withPage(writePage('winning.html', ['compile', '-'], panelsOf(boards)), {}, async (page) => {
    for (const [index, board] of boards.slice(0, 12).entries()) {
      await page.selectOption('#chooser', { index });
      await start(page, 'Right', 'program');
      await playToTheEnd(page);
      assert.match(await commentary(page), /^You have no move, so the program wins as Left\./, board);
    }
  });
});

test('the reader can start with either colour, and wins by the winning move alone', () =>
  withPage(star3, {}, async (page) => {
    for (const you of ['Left', 'Right']) {
      for (const wins of [true, false]) {
        await start(page, you, 'you');
        await idle(page);
        assert.equal(await played(page), 0);
        assert.match(await commentary(page), /^Your turn/);
        await page.click(`#legal [data-key="${movesOf(you[0], wins)[0]}"]`);
        await playToTheEnd(page);
        assert.match(await commentary(page), wins ? new RegExp(`you win as ${you}`) : /the program wins/);
      }
    }
  }));

test('the reader can neither move twice running nor move the page’s stones', () =>
  withPage(star3, {}, async (page) => {
    await start(page, 'Left', 'you');
    assert.equal(await page.locator('#legal .Right').count(), 0);
    for (const x of movesOf('R', true)[0].match(/\d+(?=,)/g))
      await page.mouse.click(...(await pixelOf(page, { width: 12, height: 1 }, Number(x), 0)));
    assert.equal(await played(page), 0);
    const offered = await page.evaluate((move) => {
      document.querySelector(`#legal [data-key="${move}"]`).click();
      return document.querySelectorAll('#legal button').length;
    }, movesOf('L', false)[0]);
    assert.equal(offered, 0);
  }));

test('one Undo takes back a move and its reply, and the game goes on after it, Redo and a reload', () =>
  withPage(star3, {}, async (page) => {
    await start(page, 'Left', 'you');
    const [first, second] = movesOf('L', false);
    const expect = async (count) => {
      await idle(page);
      assert.equal(await played(page), count);
    };
    await page.click(`#legal [data-key="${first}"]`);
    await expect(2);
    await page.click('#undo');
    await expect(0);
    await page.click('#redo');
    await expect(2);
    await page.click('#undo');
    await page.reload();
    assert.ok((await fragment(page)).startsWith(`#moves=&you=Left&first=Left&from=0&line=${first};`));
    assert.equal(await page.locator('#coming button').count(), 2);
    await page.click(`#legal [data-key="${second}"]`);
    await expect(2);
  }));

test('a link whose moves do not alternate is no game', () =>
  withPage(
    star3,
    { fragment: `#moves=${movesOf('R', true)[0]}&you=Left&first=Left&from=0` },
    async (page) => {
      assert.match(await page.getByRole('alert').textContent(), /not those of a game/);
      assert.doesNotMatch(await commentary(page), /you win/);
    },
  ));

test('a lost game leads to the losing move, or says that there was none', async () => {
  await withPage(star3, {}, async (page) => {
    const [losing, winning] = [false, true].map((wins) => movesOf('L', wins)[0]);
    await start(page, 'Left', 'you');
    await page.click(`#legal [data-key="${losing}"]`);
    await playToTheEnd(page);
    await page.click('#review');
    assert.ok(
      (await commentary(page)).startsWith(
        `Move 1 (${losing}) threw away your win. You could have won by ${winning}`,
      ),
    );
    assert.equal(await played(page), 0);
    assert.ok(
      (await page.locator('#record-text').textContent()).startsWith(
        `board .xo..o.ox.x.\n1. Left ${losing}\n`,
      ),
    );
  });
  await withPage(star3, {}, async (page) => {
    await start(page, 'Left', 'program');
    await playToTheEnd(page);
    await page.click('#review');
    assert.match(await commentary(page), /^You made no mistake/);
  });
});
