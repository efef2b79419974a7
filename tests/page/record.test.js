import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commentary, idle, withPage, writePage } from './support.js';

const RECORD = '1. b3 c3 2. b1-b3 d2-b2';
const LISTED = ['2. Black b1-b3', '2. White d2-b2 ??'];
const recordPage = (name, ...flags) =>
  writePage(name, ['analyse', '-', '--opening', '4x4', ...flags], RECORD);
const listed = (page, list) => page.locator(`#${list} button`).allTextContents();

test('the page of a record steps through the game, in the record’s names and numbers, and marks the mistake', () =>
  withPage(recordPage('record.html'), {}, async (page) => {
    assert.match(await commentary(page), /Black is to move, and loses/);
    assert.match(await page.locator('#caption').textContent(), /White's move 2, d2-b2/);
    assert.deepEqual(await listed(page, 'main-line'), LISTED);
    await page.click('#redo');
    await idle(page);
    assert.match(
      await commentary(page),
      /Black played b1-b3.*wins by b4-b2 or c1-c3\. The move that was played, d2-b2, threw that away/,
    );
    assert.match(await page.locator('#legal').textContent(), /White c1-c3 wins/);
  }));

test('a side move, Reset and a reload leave the record whole', () =>
  withPage(recordPage('record.html'), { fragment: '#moves=1,0-1,2' }, async (page) => {
    for (const leave of [
      () => page.click('#back-to-record'),
      () => page.click('#undo'),
      () => page.click('#reset').then(() => page.click('#redo')),
    ]) {
      await page.click('#legal [data-key="2,0-2,2"]');
      await page.reload();
      assert.deepEqual(
        [await listed(page, 'main-line'), await listed(page, 'line')],
        [LISTED, ['White c1-c3']],
      );
      await leave();
      await page.click('#redo');
      assert.match(await commentary(page), /^White played d2-b2/);
      await page.click('#undo');
      await page.reload();
    }
  }));

test('as an exercise, the page has the moves and not their verdicts', () =>
  withPage(recordPage('exercise.html', '--no-show-value'), {}, async (page) => {
    assert.deepEqual(await listed(page, 'main-line'), ['2. Black b1-b3', '2. White d2-b2']);
    await page.click('#redo');
    assert.match(await commentary(page), /^Black played b1-b3[^.]*\.Step through/);
    await page.click('#reveal');
    assert.deepEqual(await listed(page, 'main-line'), LISTED);
  }));

test('Reset leaves the moves of show-option ready', () =>
  withPage(
    writePage('option.html', ['compile', '-e', '{0,*|-1}', '--show-option', 'L:*']),
    {},
    async (page) => {
      const ready = await listed(page, 'coming');
      assert.ok(ready.length > 0);
      await page.locator('#legal .Right').first().dispatchEvent('click');
      await page.click('#reset');
      assert.deepEqual(await listed(page, 'coming'), ready);
    },
  ));
