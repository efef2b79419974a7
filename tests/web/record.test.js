import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withSite } from './support.js';

test('a record is analysed, a fault is named, and a reload keeps the game', () =>
  withSite(
    { fragment: '#v=1&tab=open&on=record&recordOpening=4x4&record=b3+c3+c1-c3' },
    async (site, page) => {
      await site.see('#result', /Black.s turn/);
      await page.evaluate(() => (document.querySelector('#record').value = 'b3 c3 b1-b3 d2-b2'));
      await site.click('#analyse');
      await site.see('#result', /lost by White.s move 2, d2-b2/);
      await site.click('#critical');
      await site.see('#commentary', /wins by b4-b2 or c1-c3/);
      await page.reload();
      await site.see('#commentary', /wins by b4-b2 or c1-c3/);
      assert.match(await site.text('#line'), /b1-b3/);
    },
  ));
