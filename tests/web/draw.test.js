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

test('Take back undoes a stroke whose first cell does not change', () =>
  withSite({ fragment: '#v=2&tab=draw&drawing=..xo..' }, async (site, page) => {
    await site.click('#tools label:nth-child(4)');
    await page.mouse.move(...(await site.pixelOf(STRIP, 0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await site.pixelOf(STRIP, 4, 0)), { steps: 8 });
    await page.mouse.up();
    assert.equal(await site.value('#rows'), '......');
    await site.click('#take-back');
    assert.equal(await site.value('#rows'), '..xo..');
  }));

test('after a move, the claim, the text and Take away are of the position that is shown, and Undo is at hand', () =>
  withSite({ fragment: '#v=2&tab=draw&drawing=.xo.o.&claim=board <> 0' }, async (site) => {
    await site.see('#claim-reply', /^Verified/);
    await site.click('#legal [data-key="1,0-5,0"]');
    await site.see('#claim-reply', /^False/);
    assert.equal(await site.value('#rows'), '.....x');
    await site.tab('take');
    await site.see('#command-line', /-b \.{5}x /);
    await site.tab('draw');
    await site.click('#undo');
    await site.see('#claim-reply', /^Verified/);
    assert.equal(await site.value('#rows'), '.xo.o.');
  }));

test('a finger draws by a tap, and not by a scroll or a pinch, and the value is in sight with the board', () =>
  withSite({ fragment, viewport: PHONE }, async (site, page) => {
    await site.see('#commentary', /worth 0/);
    const [x, y] = await site.pixelOf(STRIP, 2, 0);
    const fingers = [await page.touchscreen.touchStart(x, y), await page.touchscreen.touchStart(x + 60, y)];
    await fingers[1].move(x + 90, y);
    for (const finger of fingers) await finger.end();
    await site.click('#fit');
    const finger = await page.touchscreen.touchStart(x, y);
    for (const down of [15, 30, 45]) await finger.move(x, y + down);
    await finger.end();
    assert.equal(await site.value('#rows'), '......');
    await site.click('#fit');
    await page.touchscreen.tap(...(await site.pixelOf(STRIP, 2, 0)));
    assert.equal(await site.value('#rows'), '..x...');
    await site.see('#headline', /^It is worth 0\. Whoever starts loses/);
    const [headline, board] = await Promise.all(
      ['#headline', '#board'].map(async (id) => (await page.$(id)).boundingBox()),
    );
    assert.ok(headline.y > 0 && headline.y < board.y && board.y + board.height < PHONE.height);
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

test('the last change can be taken back after a reload', () =>
  withSite({ fragment: '#v=2&tab=draw&drawing=..xo..' }, async (site, page) => {
    await site.select('#start-from', '4x4');
    await site.see('#commentary', /worth 0/);
    await page.reload();
    await site.see('#commentary', /worth 0/);
    await site.click('#take-back');
    assert.equal(await site.value('#rows'), '..xo..');
  }));

test('the proof of a false claim is offered as a refutation', () =>
  withSite(
    { fragment: '#v=2&tab=take&on=drawing&drawing=.xo.&claim=board==1&format=proof' },
    async (site) => {
      await site.see('#result', /^False\. The claim was board = 1.*contradicts your claim/);
      assert.match(String(await site.download('proof')), /\nclaim board <\| 1\n/);
    },
  ));
