// The same C++ runs here with 32-bit pointers and another compiler, and must give the same answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folder, konane, seeded, seededBoards, solved } from '../page/program.js';
import { withSite } from './support.js';

const packed = (text) => text.replaceAll(' ', '');

function seededGames(count, seed) {
  const below = seeded(seed);
  const side = (depth) => Array.from({ length: 1 + below(2) }, () => game(depth - 1)).join(',');
  const game = (depth) =>
    depth === 0
      ? ['0', '*', '1', '-1', '^', '1/2', '*2', '-3/4'][below(8)]
      : `{${side(depth)}|${side(depth)}}`;
  return Array.from({ length: count }, (_, index) => game(1 + (index % 2)));
}

test('seeded games get the native program’s boards and proofs', () =>
  withSite({}, async (site) => {
    for (const [index, game] of seededGames(12, 26).entries()) {
      const strategy = ['carvalho-santos', 'compact', 'crossbar'][index % 3];
      await site.tab('compile');
      await site.compile(game, strategy);
      await site.see('#result', /^Verified/);
      await site.tab('take');
      for (const format of ['yaml', 'proof']) {
        konane(['compile', '-e', game, '--strategy', strategy, '-o', `native.${format}`]);
        assert.equal(
          String(await site.download(format)),
          readFileSync(join(folder, `native.${format}`), 'utf8'),
          `${game} by ${strategy}`,
        );
      }
    }
  }));

test('seeded boards get the native program’s values and winning moves', () =>
  withSite({ fragment: '#v=1&tab=draw&on=drawing' }, async (site, page) => {
    let compared = 0;
    for (const board of seededBoards(60, 27)) {
      await page.evaluate(
        (rows) =>
          new Promise((done) => {
            addEventListener('hashchange', () => setTimeout(done), { once: true });
            location.hash = `#v=1&tab=draw&on=drawing&drawing=${encodeURIComponent(rows)}`;
          }),
        board,
      );
      await site.idle();
      const { value, moves } = solved(board);
      assert.deepEqual((await site.texts('#commentary .value')).map(packed), [packed(value)], board);
      const expected = moves.map(
        (move) =>
          `${move.player === 'L' ? 'Left' : 'Right'} ${move.move} leaves ${move.value}, ${move.wins ? 'wins' : 'loses'}`,
      );
      assert.deepEqual(
        (await site.texts('#legal button')).map(packed).sort(),
        expected.map(packed).sort(),
        board,
      );
      compared += moves.length;
    }
    assert.ok(compared > 50);
  }));
