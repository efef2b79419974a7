// The page must say nothing that misleads.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXAMPLE, SOURCE, konane } from './program.js';
import { commentary, idle, pixelOf, treeButton, withPage, writePage } from './support.js';

const example = writePage('example.html', ['compile', EXAMPLE]);
const SIZE = { width: 53, height: 40 };

test('a value that is too long to show comes with the command that prints it', () =>
  withPage(
    writePage('long.html', [
      'compile',
      '-e',
      '{1|*}+{2|0}+{^|-1}+*2+{0,*|-1}+{*|-2}',
      '--strategy',
      'crossbar',
    ]),
    {},
    async (page) => {
      assert.doesNotMatch(await page.locator('body').innerText(), /\{…\}/);
      assert.match(await commentary(page), /too long to show here/);
      assert.match(await page.locator('#command-text').textContent(), /^konane explain/);
    },
  ));

test('a position that is not in the tree is not called an option', () =>
  withPage(example, { fragment: '#moves=15,31-31,31;31,31-31,37' }, async (page) =>
    assert.doesNotMatch(await commentary(page), /’s option/),
  ));

test('a stone that has moved is not named after the gadget that it left', () =>
  withPage(example, { fragment: '#moves=15,31-23,31' }, async (page) => {
    await page.mouse.move(...(await pixelOf(page, SIZE, 23, 31)));
    assert.match(await page.locator('#tip').textContent(), /^23,31: black stoneIt started on 15,31\./);
  }));

test('moves that are only suggested stand apart from those played, and the legend has every sign', () =>
  withPage(example, { fragment: '#moves=15,31-23,31' }, async (page) => {
    assert.equal(await page.locator('#line button').count(), 1);
    assert.equal(await page.locator('#coming button').count(), 1);
    assert.equal(await page.locator('#legend .diamond').count(), 1);
  }));

test('no move is said to leave a value that is no better than itself', () =>
  withPage(writePage('ties.html', ['compile', '-e', '*5', '--strategy', 'crossbar']), {}, async (page) => {
    await page.getByText('Legal moves').click();
    const moves = await page
      .locator('#legal button')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.key));
    assert.ok(moves.length > 10);
    for (const move of moves) {
      await page.evaluate((text) => (location.hash = `#moves=${text}`), move);
      await page.locator('#line', { hasText: move }).waitFor();
      assert.doesNotMatch(
        await commentary(page),
        /at (?:most|least) (\S+), which is no better for \w+ than \1[,.]/,
      );
    }
  }));

test('an exercise hides every answer until it is asked for', () =>
  withPage(writePage('exercise.html', ['render', '-b', '.xo.o.', '--no-show-value']), {}, async (page) => {
    const text = async () => `${await page.title()} ${await page.locator('body').innerText()}`;
    const answers = /↑|∗|wins\b(?!\?)|loses/;
    assert.doesNotMatch(await text(), answers);
    await page.locator('#legal button').first().click();
    await idle(page);
    await page.click('#undo');
    assert.doesNotMatch(await text(), answers);
    await page.click('#reveal');
    assert.match(await commentary(page), /worth ↑∗/);
  }));

const ASSEMBLED = ['compile', join(SOURCE, 'tests/stored/release-3/assembled.yaml')];
const CHECKERBOARD = ['compile', '-e', '{2|+-1||-2}', '--strategy', 'checkerboard'];
const [assembled, checkerboard] = [
  writePage('assembled.html', ASSEMBLED),
  writePage('checkerboard.html', CHECKERBOARD),
];
const dataOf = (file) =>
  JSON.parse(/id="data">(.*?)<\/script>/.exec(readFileSync(file, 'utf8'))[1]).boards[0];

test('a move that throws away a win is not called the best', () =>
  withPage(assembled, {}, async (page) => {
    await treeButton(page, 'Left’s option {1, 1∗ | ↑∗}').click();
    await idle(page);
    await page.evaluate(() => (location.hash += ';13,6-13,12;12,12-14,12'));
    await page.locator('#line', { hasText: '12,12-14,12' }).waitFor();
    assert.doesNotMatch(await commentary(page), /nothing better/);
    assert.match(await commentary(page), /The position before was worth .*(Right wins|Whoever starts wins)/);
  }));

test('a tip describes the parts of the board’s own construction', async () => {
  for (const [file, own, foreign] of [
    [assembled, /small board that gives a position/, /rubber band|free moves|at its side/],
    [checkerboard, /stairs/, /rubber band|balance|switch|at its side|no option/],
  ]) {
    const data = dataOf(file);
    await withPage(file, {}, async (page) => {
      const tips = [await page.locator('#legend').textContent()];
      const stones = new Map();
      for (let at = 0; at < data.parts.length; at += 4)
        stones.set(data.parts[at + 2], data.parts.slice(at, at + 2));
      for (const [x, y] of stones.values()) {
        await page.mouse.move(...(await pixelOf(page, data, x, y)));
        tips.push(await page.locator('#tip').textContent());
      }
      assert.match(tips.slice(1).join(), own);
      assert.doesNotMatch(tips.join(), foreign);
    });
  }
});

test('the page of a checkerboard has a verdict on every move at the start, as explain has', () => {
  const { moves } = JSON.parse(konane(['explain', '-', '--json'], konane(CHECKERBOARD)));
  const { steps } = dataOf(checkerboard).positions[0];
  assert.ok(moves.some(({ player, story }) => player === 'R' && story === 'refuted'));
  for (const { move, story } of moves) assert.equal(steps[move]?.verdict.kind, story, move);
});

test('tiny and miny come from the page’s own font', () =>
  withPage(writePage('tiny.html', ['compile', '-e', 'Tiny(2)']), {}, async (page) => {
    await page.evaluate(() => document.fonts.ready);
    const devtools = await page.context().newCDPSession(page);
    const { root } = await devtools.send('DOM.getDocument');
    await devtools.send('CSS.enable');
    const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.value' });
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId });
    assert.equal(fonts.find(({ isCustomFont }) => isCustomFont)?.glyphCount, 1);
  }));
