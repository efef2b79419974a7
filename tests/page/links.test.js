// Readers keep links into a page, so those of every release must open the same position in a page of today.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SOURCE } from './program.js';
import { withPage, writePage } from './support.js';

const STORED = join(SOURCE, 'tests/stored/release-2');

for (const { spec, link, board, moves } of JSON.parse(readFileSync(join(STORED, 'links.json'), 'utf8'))) {
  test(`the stored link ${link} into ${spec} opens its position`, () =>
    withPage(writePage('linked.html', ['render', join(STORED, spec)]), { fragment: link }, async (page) => {
      assert.ok(await page.locator('#notice').isHidden());
      assert.equal(await page.locator('#chooser').evaluate((chooser) => chooser.selectedIndex + 1), board);
      const played = await page.locator('#line button').allTextContents();
      assert.deepEqual(
        played.map((text) => text.match(/\d+,\d+-\d+,\d+/)[0]),
        moves,
      );
    }));
}
