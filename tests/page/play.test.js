import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  PHONE,
  commentary,
  fragment,
  idle,
  picture,
  pixelOf,
  treeButton,
  withPage,
  writePage,
} from './support.js';
import { EXAMPLE, folder, konane, shell } from './program.js';

const example = writePage('example.html', ['compile', EXAMPLE]);
const { moves: stories } = JSON.parse(konane(['explain', EXAMPLE, '--json', '--notation', 'unicode']));
const SIZE = { width: 53, height: 40 };
const spaced = (value) => value.replaceAll(',', ', ').replaceAll('|', ' | ');

async function clickMove(page, move) {
  const [fromX, fromY, toX, toY] = move.split(/[,-]/).map(Number);
  await page.mouse.click(...(await pixelOf(page, SIZE, fromX, fromY)));
  await page.mouse.click(...(await pixelOf(page, SIZE, toX, toY)));
  await idle(page);
}

test('the example is under 300 KB', () => assert.ok(statSync(example).size < 300_000));

test('a click on each option plays the exchange that explain gives', () =>
  withPage(example, {}, async (page) => {
    const reaching = stories.filter(({ story }) => story === 'reaches');
    assert.equal(reaching.length, 5);
    for (const { player, move, exchange, option } of reaching) {
      const name = `${player === 'L' ? 'Left' : 'Right'}’s option ${spaced(option)}`;
      await page.locator(`#tree > ul > li > ul > li > [aria-label="${name}"]`).click();
      await idle(page);
      assert.equal(await fragment(page), `#moves=${[move, ...exchange].join(';')}`);
      assert.ok((await commentary(page)).includes(`This is ${name}.`));
      assert.equal(await page.locator('#tree [aria-current=location]').getAttribute('aria-label'), name);
    }
  }));

test('an option can be reached a step at a time, and so can one of its own', () =>
  withPage(example, {}, async (page) => {
    await page.check('#stepwise');
    await treeButton(page, 'Left’s option ↑∗').click();
    assert.equal(await fragment(page), '#moves=');
    await page.click('#redo');
    assert.match(await commentary(page), /leads on to Left’s option ↑∗, by 31,32-31,18 and 30,18-36,18/);
    await page.click('#play-on');
    await idle(page);
    await treeButton(page, 'Left’s option ∗').click();
    await page.click('#play-on');
    await idle(page);
    assert.match(await commentary(page), /This is Left’s option ∗\.$/);
  }));

test('a stray stop is refuted, and can be undone and redone', () =>
  withPage(example, {}, async (page) => {
    const start = await picture(page);
    await clickMove(page, '15,31-23,31');
    const { exchange, leaves } = stories.find(({ move }) => move === '15,31-23,31');
    assert.ok(
      (await commentary(page)).includes(
        `Right refutes 15,31-23,31 by ${exchange[0]}. That leaves ${leaves},`,
      ),
    );
    await page.click('#redo');
    await idle(page);
    assert.equal(await fragment(page), `#moves=15,31-23,31;${exchange[0]}`);
    const end = await picture(page);
    assert.notEqual(end, start);
    await page.click('#undo');
    assert.equal(await fragment(page), '#moves=15,31-23,31');
    await page.click('#redo');
    assert.equal(await picture(page), end);
    await page.click('#reset');
    assert.equal(await picture(page), start);
  }));

test('a stray stop in the middle of an exchange is refuted too', () =>
  withPage(example, { fragment: '#moves=15,31-31,31;31,32-31,20' }, async (page) => {
    assert.match(await commentary(page), /Left refutes 31,32-31,20 by/);
  }));

test('where the page holds no answer, it offers a command that gives one', () =>
  withPage(example, { fragment: '#moves=15,31-23,31;23,31-25,31' }, async (page) => {
    assert.match(await commentary(page), /holds no checked value/);
    assert.equal(await page.locator('#commentary .value').count(), 0);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    assert.match(shell(await page.locator('#command-text').textContent()), /is worth/);
  }));

test('a link opens its position again', () =>
  withPage(example, {}, async (page) => {
    await clickMove(page, '16,31-10,31');
    const [words, shown] = [await commentary(page), await picture(page)];
    await page.reload();
    assert.deepEqual([await commentary(page), await picture(page)], [words, shown]);
    await page.evaluate(() => (location.hash = '#moves=15%2C31-45%2C31'));
    await page.getByText('This is Left’s option').waitFor();
  }));

test('a damaged link gives a notice, and keeps the moves before the damage', async () => {
  for (const [link, notice, played] of [
    ['#moves=15,31-17,31;17,32-17,2', /its move 2 is not legal/, 1],
    ['#moves=%E0%A4%A<b>', /its move 1 is not legal/, 0],
    ['#board=7&moves=', /names no board/, 0],
    ['#mo', /not a list of moves/, 0],
  ]) {
    await withPage(example, { fragment: link }, async (page) => {
      assert.match(await page.getByRole('alert').textContent(), notice);
      assert.equal(await page.locator('#line button').count(), played);
      await page.click('#reset', { force: true });
      assert.ok(await page.locator('#notice').isHidden());
    });
  }
});

test('the keyboard alone plays, undoes and reaches an option, and each step is announced', () =>
  withPage(example, {}, async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      await idle(page);
    };
    await press('Tab', 'Tab', 'n');
    assert.match(await page.locator('#speech[aria-live]').textContent(), /^15,31: black stone, focal point/);
    await press('Enter', 'ArrowRight', 'ArrowRight', 'Enter');
    assert.match(
      await page.locator('#commentary[aria-live]').textContent(),
      /^Left played 15,31-17,31, capturing one stone/,
    );
    await press('u', 'n', 'n', 'Enter', 'p', 'Enter');
    assert.equal(await fragment(page), '#moves=16,31-0,31');
    const focusedName = () => page.evaluate(() => document.activeElement.ariaLabel);
    for (let tabs = 0; tabs < 20 && (await focusedName()) !== 'Left’s option ±1'; ++tabs) await press('Tab');
    await press('Enter');
    assert.equal(await fragment(page), '#moves=15,31-45,31');
    assert.equal(await focusedName(), 'Left’s option ±1');
  }));

test('pointing at a stone names its gadget and says what it is for', () =>
  withPage(example, {}, async (page) => {
    await page.mouse.move(...(await pixelOf(page, SIZE, 24, 34)));
    assert.match(
      await page.locator('#tip').textContent(),
      /^24,34: white stone, rubber bandA stone that stops beside it/,
    );
    await page.mouse.move(...(await pixelOf(page, SIZE, 51, 36)));
    assert.match(await page.locator('#tip').textContent(), /guard.*It is laid out for ±1\./);
  }));

test('a jump is animated unless motion is reduced', async () => {
  for (const [reducedMotion, isStill] of [
    ['no-preference', false],
    ['reduce', true],
  ]) {
    await withPage(example, { reducedMotion }, async (page) => {
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await treeButton(page, 'Left’s option ±1').dispatchEvent('click');
      const frames = [];
      for (const time of [100, 3000]) {
        await page.clock.runFor(time);
        frames.push(await page.evaluate(() => document.querySelector('canvas').toDataURL()));
      }
      assert.equal(frames[0] === frames[1], isStill);
    });
  }
});

test('the view zooms, pans and fits', () =>
  withPage(example, {}, async (page) => {
    const views = [await picture(page)];
    await page.mouse.move(400, 400);
    await page.mouse.wheel(0, -300);
    views.push(await picture(page));
    await page.mouse.down();
    await page.mouse.move(300, 350, { steps: 3 });
    await page.mouse.up();
    views.push(await picture(page));
    assert.equal(new Set(views).size, 3);
    await page.click('#fit');
    assert.equal(await picture(page), views[0]);
  }));

test('a finger plays', () =>
  withPage(writePage('small.html', ['render', '-b', '.xo.o.']), PHONE, async (page) => {
    for (const x of [1, 5])
      await page.touchscreen.tap(...(await pixelOf(page, { width: 6, height: 1 }, x, 0)));
    assert.equal(await fragment(page), '#moves=1,0-5,0');
  }));

test('the example fits a phone, and follows its dark mode', () =>
  withPage(example, { ...PHONE, colorScheme: 'dark' }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      'rgb(22, 24, 29)',
    );
  }));
