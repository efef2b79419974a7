import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commentary, idle, withPage, writePage } from './support.js';

test('the page of a record steps through the game, in the record’s names, and marks the mistake', () =>
  withPage(
    writePage('record.html', ['analyse', '-', '--opening', '4x4'], 'b3 c3 b1-b3 d2-b2'),
    {},
    async (page) => {
      assert.match(await commentary(page), /Black is to move, and loses/);
      await page.click('#redo');
      await idle(page);
      assert.match(
        await commentary(page),
        /Left played b1-b3.*wins by b4-b2 or c1-c3\. The move that was played, d2-b2, threw that away/,
      );
      assert.match(await page.locator('#legal').textContent(), /Right c1-c3 wins/);
    },
  ));
