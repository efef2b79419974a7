import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { commentary, fragment, idle, panelsOf, picture, treeButton, withPage, writePage } from './support.js';
import { SOURCE, seededBoards, solved } from './program.js';

const nameOf = (player) => (player === 'L' ? 'Left' : 'Right');
// The page writes ½ as 1/2 beside a fraction that has no sign of its own.
const packed = (text) => text.replaceAll(' ', '').normalize('NFKC').replaceAll('⁄', '/');

test('the legal moves and their values are the program’s, along play on seeded boards', () => {
  const boards = seededBoards(80, 17);
  return withPage(writePage('seeded.html', ['compile', '-'], panelsOf(boards)), {}, async (page) => {
    let compared = 0;
    for (const [index, board] of boards.entries()) {
      await page.selectOption('#chooser', { index });
      for (const played = []; ;) {
        const { moves } = solved(board, played);
        const expected = moves.map(
          ({ player, move, value, wins }) =>
            `${nameOf(player)} ${move} leaves ${value}, ${wins ? 'wins' : 'loses'}`,
        );
        const shown = await page.locator('#legal button').allTextContents();
        assert.deepEqual(shown.map(packed).sort(), expected.map(packed).sort(), `${board} after ${played}`);
        compared += moves.length;
        if (moves.length === 0) break;
        played.push(moves[(index + played.length) % moves.length].move);
        await page.locator(`#legal [data-key="${played.at(-1)}"]`).dispatchEvent('click');
      }
    }
    assert.ok(compared > 300, `only ${compared} moves were compared`);
  });
});

test('a board without annotations gets its tree from explain', () =>
  withPage(
    writePage('compact.html', ['compile', '-e', '{0,^*|-1}', '--strategy', 'compact']),
    {},
    async (page) => {
      await treeButton(page, 'Left’s option ↑∗').click();
      await idle(page);
      assert.match(await commentary(page), /This is Left’s option ↑∗/);
    },
  ));

test('panels get a chooser, which a link remembers, and all text stays text', () => {
  const evil = '</script><img src=x onerror=alert(1)> & <!-- style --> "$&"';
  const spec = {
    figure: { title: evil, caption: `${evil}!` },
    panels: [{ board: '.xo.' }, { game: '^', figure: { caption: `${evil}?` } }],
  };
  return withPage(writePage('text.html', ['compile', '-'], JSON.stringify(spec)), {}, async (page) => {
    assert.deepEqual(await page.locator('#chooser option').allTextContents(), ['1. ∗', `2. ${evil}?: ↑`]);
    await page.selectOption('#chooser', { index: 1 });
    assert.equal(await fragment(page), '#board=2&moves=');
    await page.reload();
    assert.equal(await page.locator('h1').textContent(), evil);
    assert.equal(await page.locator('#caption').textContent(), `${evil}?\n${evil}!`);
    assert.equal(await page.locator('img').count(), 0);
  });
});

test('a frozen spec whose annotations are false shows none of their values', () => {
  const frozen = readFileSync(join(SOURCE, 'tests/stored/1/frozen.yaml'), 'utf8').replace(
    "{game: '-1'",
    "{game: '-77'",
  );
  const file = writePage('false.html', ['compile', '-'], frozen);
  assert.doesNotMatch(readFileSync(file, 'utf8'), /−77/);
  return withPage(file, {}, async (page) =>
    assert.equal(await treeButton(page, 'Right’s option −1').count(), 1),
  );
});

test('a board that cannot be solved can still be played, and shows no value', () => {
  const rows = Array.from({ length: 12 }, (_, y) =>
    y === 5 ? 'oxoxo..xoxox' : (y % 2 ? 'ox' : 'xo').repeat(6),
  );
  return withPage(writePage('opening.html', ['render', '-b', rows.join('|')]), {}, async (page) => {
    assert.equal(await page.title(), 'A Konane board');
    assert.ok(await page.locator('#tree').isHidden());
    await page.getByText('Legal moves').click();
    await page.locator('#legal button').first().click();
    assert.match(await commentary(page), /played .* holds no checked value/s);
  });
});

test('a crossbar can be walked through, past the positions that have answers', () =>
  withPage(
    writePage('crossbar.html', ['compile', '-e', '*11', '--strategy', 'crossbar']),
    {},
    async (page) => {
      const start = await picture(page);
      for (const name of ['Left’s option ∗10', 'Right’s option ∗9', 'Left’s option ∗']) {
        await page.locator(`#tree [aria-current] ~ ul > li > [aria-label="${name}"]`).click();
        await idle(page);
        assert.equal(await page.locator('#tree [aria-current=location]').getAttribute('aria-label'), name);
      }
      assert.equal((await fragment(page)).split(';').length, 9);
      assert.notEqual(await picture(page), start);
    },
  ));

test('explain opens on the move that it refutes, and eval compiles its game', async () => {
  await withPage(writePage('explain.html', ['explain', '-e', '{0,*|-1}']), {}, async (page) => {
    assert.match(await commentary(page), /Right refutes 5,6-9,6/);
  });
  await withPage(writePage('eval.html', ['eval', '1/2']), {}, async (page) =>
    assert.equal(await page.title(), 'A Konane board worth ½'),
  );
});
