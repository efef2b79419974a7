// These are about where things stand, on a desk, on a phone and inside another page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { placeLabels } from '../../render/page/labels.js';
import { Board, cellsAlong } from '../../render/page/rules.js';
import { EXAMPLE } from './program.js';
import { PHONE, fragment, idle, picture, pixelOf, treeButton, withPage, writePage } from './support.js';

const example = writePage('example.html', ['compile', EXAMPLE]);
const crossbar = writePage('star32.html', ['compile', '-e', '*32', '--strategy', 'crossbar']);

test('a click in the tree or the list of moves shifts nothing, and a double click plays once', async () => {
  for (const [file, name] of [
    [example, 'Left’s option ±1'],
    [crossbar, 'Right’s option ∗20'],
  ]) {
    await withPage(file, {}, async (page) => {
      const button = treeButton(page, name).first();
      await button.scrollIntoViewIfNeeded();
      const place = await button.boundingBox();
      await button.dblclick();
      await idle(page);
      const current = page.locator('#tree [aria-current=location]');
      assert.equal(await current.getAttribute('aria-label'), name);
      assert.deepEqual(await current.boundingBox(), place);
    });
  }
  await withPage(writePage('strip.html', ['render', '-b', '.xo..o.ox.x.xo.']), {}, async (page) => {
    await page.locator('#legal').scrollIntoViewIfNeeded();
    const place = await page.locator('#legal').boundingBox();
    await page.locator('#legal button').first().dblclick();
    assert.equal(await page.locator('#line button').count(), 1);
    assert.deepEqual(await page.locator('#legal').boundingBox(), place);
  });
});

test('on a large board Undo, zooming in and a reload keep the moving stone in view', () =>
  withPage(crossbar, {}, async (page) => {
    // A stone that can move has a ring in the accent's colour, and here only the moving stone and its neighbour can.
    const showsRing = async () => {
      await picture(page);
      return page.evaluate(() => {
        const canvas = document.querySelector('canvas');
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xff6a33b8);
      });
    };
    await treeButton(page, 'Left’s option ∗20').first().click();
    await idle(page);
    for (const act of [
      () => page.click('#undo'),
      () => page.click('#zoom-in', { clickCount: 4 }),
      () => page.reload(),
    ]) {
      await act();
      assert.ok(await showsRing(), String(act));
    }
  }));

test('on a phone the rules come first, a fitted board lets the page scroll, and a tap means the stone that it hits', () =>
  withPage(example, PHONE, async (page) => {
    assert.ok((await page.getByText('Rules and keys').boundingBox()).y < 100);
    await picture(page);
    assert.equal(
      await page.locator('#board').evaluate((board) => getComputedStyle(board).touchAction),
      'pan-y',
    );
    await page.touchscreen.tap(...(await pixelOf(page, { width: 53, height: 40 }, 17, 32)));
    assert.equal(await page.locator('#line button').count(), 0);
    assert.match(await page.locator('#tip').textContent(), /^17,32: white stone/);
  }));

test('each panel keeps its moves and its prepared line, and a foreign key leaves a link whole', () => {
  const panels = [{ board: '.xo.o.' }, { game: '{0,*|-1}', figure: { 'show-option': 'L:*' } }];
  const file = writePage('panels.html', ['compile', '-'], JSON.stringify({ panels }));
  return withPage(file, { fragment: '#board=2&utm_source=x' }, async (page) => {
    assert.ok(await page.locator('#notice').isHidden());
    const prepared = await page.locator('#coming button').allTextContents();
    assert.ok(prepared.length > 0);
    await page.selectOption('#chooser', { index: 0 });
    await page.click('#legal [data-key="1,0-3,0"]');
    await page.selectOption('#chooser', { index: 1 });
    assert.deepEqual(await page.locator('#coming button').allTextContents(), prepared);
    await page.selectOption('#chooser', { index: 0 });
    assert.equal(await fragment(page), '#moves=1,0-3,0');
  });
});

test('the page plays in a frame that has no address, and after hundreds of quick moves', () => {
  const small = writePage('small.html', ['render', '-b', '.xo.o.']);
  return withPage(small, {}, async (page) => {
    await page.evaluate(() => {
      const replace = history.replaceState.bind(history);
      let calls = 0;
      history.replaceState = (...all) => (++calls > 100 ? console.error('too many calls') : replace(...all));
      for (let round = 0; round < 200; ++round)
        for (const id of ['#undo', '#legal [data-key="1,0-5,0"]']) document.querySelector(id).click();
    });
    await page.waitForFunction(() => location.hash === '#moves=1,0-5,0');
    await page.evaluate(
      (srcdoc) => {
        document.body.append(
          Object.assign(document.createElement('iframe'), { srcdoc, width: 900, height: 600 }),
        );
      },
      readFileSync(small, 'utf8'),
    );
    await page.frameLocator('iframe').locator('#legal').waitFor();
    const frame = page.frames()[1];
    const start = await picture(frame);
    await frame.click('#legal [data-key="1,0-3,0"]');
    assert.notEqual(await picture(frame), start);
  });
});

test('a box that has more to show says so, and the command is never cut off', () =>
  withPage(example, { fragment: '#moves=15,31-23,31;23,31-25,31' }, async (page) => {
    const [command, words] = await Promise.all(
      ['#download', '#words'].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(command.y + command.height <= words.y + words.height + 1);
    await page.getByText('Legal moves').click();
    await page.locator('#legal.has-more').waitFor();
    await page.locator('#legal').evaluate((list) => (list.scrollTop = list.scrollHeight));
    await page.locator('#legal:not(.has-more)').waitFor();
  }));

test('however small the cells, a label is nearer to its own region than to any other', () => {
  const data = JSON.parse(/id="data">(.*?)<\/script>/.exec(readFileSync(example, 'utf8'))[1]).boards[0];
  const options = data.tree[0].options.map(({ mover, node }) => ({ mover, ...data.tree[node] }));
  const board = new Board(data.width, data.height, data.cells);
  // This walks along the region's border, a cell at a time.
  const gapTo = ({ centre, half }, { outline }) =>
    Math.min(
      ...outline.flatMap((loop) =>
        loop.flatMap(([x, y], index) => {
          const [toX, toY] = loop[(index + 1) % loop.length];
          return cellsAlong({ from: { x, y }, to: { x: toX, y: toY } }).map((corner) =>
            Math.hypot(
              Math.max(0, Math.abs(corner.x - 0.5 - centre.x) - half.x),
              Math.max(0, Math.abs(corner.y - 0.5 - centre.y) - half.y),
            ),
          );
        }),
      ),
    );
  for (const cell of [4, 5, 6, 8, 12]) {
    const labels = placeLabels(board, options, (value) => ({
      x: (6 + 4 * value.length) / cell,
      y: 12 / cell,
    }));
    assert.ok(labels.length >= 2);
    for (const label of labels) {
      const others = options.filter((other) => other !== label.option);
      assert.ok(
        others.every((other) => gapTo(label, other) > gapTo(label, label.option)),
        `${label.option.value} at ${cell}`,
      );
    }
  }
});
