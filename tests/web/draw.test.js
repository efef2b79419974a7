import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, withSite } from './support.js';

const STRIP = { width: 6, height: 1 };
const fragment = '#v=1&tab=draw&on=drawing&drawing=......';

test('the value follows clicks, drags and keys, and a stroke can be taken back', () =>
  withSite({ fragment }, async (site, page) => {
    await site.see('#commentary', /worth 0/);
    await page.mouse.click(...(await site.pixelOf(STRIP, 1, 0)));
    await site.click('#tools label:nth-child(2)');
    await page.mouse.move(...(await site.pixelOf(STRIP, 2, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await site.pixelOf(STRIP, 4, 0)));
    await page.mouse.up();
    assert.equal(await site.value('#rows'), '.xooo.');
    await page.mouse.click(...(await site.pixelOf(STRIP, 3, 0)));
    await site.see('#commentary', /worth ↑∗\. Whoever starts wins/);
    await site.see('#legal .wins', /Left 1,0-5,0 leaves 0, wins/);
    await page.focus('#board');
    for (const key of ['ArrowLeft', 'ArrowLeft', '#']) await page.keyboard.press(key);
    assert.equal(await site.value('#rows'), '#xo.o.');
    for (let strokes = 0; strokes < 3; ++strokes) await site.click('#take-back');
    assert.equal(await site.value('#rows'), '.x....');
  }));

test('a finger draws', () =>
  withSite({ fragment, viewport: PHONE }, async (site, page) => {
    await site.see('#commentary', /worth 0/);
    await page.$eval('#board', (board) => board.scrollIntoView({ block: 'center' }));
    await page.touchscreen.tap(...(await site.pixelOf(STRIP, 2, 0)));
    assert.equal(await site.value('#rows'), '..x...');
  }));

test('a board can be pasted, resized and judged, and a reload loses nothing', () =>
  withSite({ fragment }, async (site, page) => {
    await site.click('#as-text summary');
    await site.paste('#rows', '● ○ ? ·');
    await site.see('#rows-copy mark', /^\?$/);
    await site.paste('#rows', '· ● ○');
    await site.see('#commentary', /worth −1/);
    await page.focus('#columns');
    for (const key of ['ArrowUp', 'Tab']) await page.keyboard.press(key);
    await site.see('#commentary', /worth ∗/);
    for (const [claim, verdict] of [
      ['board > 0', /^False\./],
      ['board +', /./],
      ['board <> 0', /^Verified\./],
    ]) {
      await site.paste('#claim', claim);
      await page.keyboard.press('Enter');
      await site.see('#claim-reply', verdict);
    }
    await page.reload();
    await site.see('#claim-reply', /^Verified\./);
    assert.equal(await site.value('#rows'), '.xo.');
  }));
