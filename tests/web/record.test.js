import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SOURCE } from '../page/program.js';
import { withSite } from './support.js';

const fragment = '#v=2&tab=analyse';

test('a fault is shown with its line, and a record is kept over a reload before it is analysed', () =>
  withSite({ fragment }, async (site, page) => {
    const record = 'opening 4x4\nb3 c3\n  c1-c3';
    await site.paste('#record', record);
    await page.reload();
    await site.idle();
    assert.equal(await site.value('#record'), record);
    await site.click('#analyse');
    await site.see('#record-reply', /^Line 3, column 3: it is Black.s turn.*\? {2}c1-c3$/);
    assert.deepEqual(await site.texts('#analyse-panel mark'), ['c', 'c']);
  }));

test('the list has the record’s numbers, names and mistakes, and nothing erases it', () =>
  withSite({ fragment }, async (site, page) => {
    await site.paste('#record', readFileSync(join(SOURCE, 'specs/game.txt'), 'utf8'));
    await site.click('#analyse');
    await site.see('#result', /lost by White.s move 9, d2-b2/);
    const record = await site.texts('#main-line button');
    assert.deepEqual((await site.texts('#main-line .mistake')).slice(-2), [
      '9. Black f5-d5 ??',
      '9. White d2-b2 ??',
    ]);
    await site.click('#critical');
    await site.see('#commentary', /^Black played f5-d5.*White is to move, and wins by b6-d6 or c5-e5/);
    await site.click('#legal .wins');
    await site.see('#line', /^White b6-d6$/);
    assert.doesNotMatch(await site.visibleText(), /Left|Right/);
    await page.reload();
    await site.see('#line', /^White b6-d6$/);
    assert.deepEqual(await site.texts('#main-line button'), record);
    await site.click('#back-to-record');
    await site.click('#redo');
    await site.see('#commentary', /^White played d2-b2/);
    await site.click('#reset');
    await site.click('#redo');
    await site.see('#commentary', /^Black played a4-c4/);
    assert.deepEqual(await site.texts('#main-line button'), record);
    await page.type('#record', ' ');
    assert.doesNotMatch(await site.visibleText(), /lost by/);
  }));

test('Analyse works after Stop', () =>
  withSite({ fragment: `${fragment}&on=record&record=d5+e5` }, async (site) => {
    await site.see('#progress', /\d+ s/);
    await site.click('#stop');
    await site.see('#doing', /^Stopped/);
    await site.click('#analyse');
    await site.see('#doing', /^Analysing/);
  }));
