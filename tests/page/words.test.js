// The page must say nothing that misleads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXAMPLE } from './program.js';
import { commentary, idle, pixelOf, withPage, writePage } from './support.js';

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
