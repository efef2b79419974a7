// Readers keep links into the site, so the stored ones must show the same in every later version.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SOURCE } from '../page/program.js';
import { withSite } from './support.js';

const linksIn = (folder) =>
  JSON.parse(readFileSync(join(SOURCE, 'tests/stored', folder, 'links.json'), 'utf8'));

for (const { name, link, shows } of ['site-links-1', 'site-links-2', 'release-3'].flatMap(linksIn)) {
  test(`the stored link to ${name} opens`, () =>
    withSite({ fragment: link }, async (site) => {
      for (const words of shows) await site.see('main', new RegExp(words));
      await site.see('#notice', /^$/);
    }));
}

test('a damaged link gives a notice, and the page works', async () => {
  for (const fragment of [
    '#v=1&z=eJxLy',
    '#v=9',
    '#v=1&tab=draw&on=drawing&drawing=%3Cb%3E',
    '#v=1&tab=nothing',
    '#v=2&tab=take&on=constructor',
    '#v=1&moves=1,1-3,1',
  ]) {
    await withSite({ fragment }, async (site) => {
      await site.see('#notice', /^The link is damaged/);
      await site.see('#commentary', /worth/);
    });
  }
});
