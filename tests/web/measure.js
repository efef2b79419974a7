// Takes the manual's screenshots, and times the site. Run it as: node tests/web/measure.js
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { SOURCE, konane } from '../page/program.js';
import { SITE } from './server.js';
import { PHONE, withSite } from './support.js';

const OPENING = 'xoxoxo|oxoxox|xo..xo|oxoxox|xoxoxo|oxoxox';
const pictureFile = (name) => ({ path: join(SOURCE, 'docs/pictures', name) });

async function secondsFor(work) {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(2);
}

test('sizes and times', async () => {
  const sizes = readdirSync(SITE)
    .filter((name) => name !== 'manual')
    .map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  console.log(`${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB with gzip`);
  await withSite({}, async (site, page) => {
    await site.see('#result', /^Verified/);
    console.log(`the example: ${((await page.evaluate(() => performance.now())) / 1000).toFixed(2)} s`);
    await site.idle();
    await site.compile('*16', 'crossbar');
    console.log(`the crossbar of *16: ${await secondsFor(() => site.see('#result', /^Verified/))} s`);
    await site.tab('draw');
    await site.idle();
    await page.evaluate(
      (rows) => (location.hash = `#v=1&tab=draw&on=drawing&drawing=${rows}&claim=board==0`),
      OPENING,
    );
    console.log(`the opening on 6 x 6: ${await secondsFor(() => site.see('#claim-reply', /^Verified/))} s`);
    console.log(`natively: ${await secondsFor(() => konane(['solve', '-b', OPENING, '--threads', '1']))} s`);
  });
});

test('screenshots', { skip: process.env.SITE_BROWSER === 'firefox-esr' }, async () => {
  const shoot = (name, options) =>
    withSite(options, async (site, page) => {
      await site.see('#commentary', /worth|Your turn/);
      await site.idle();
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      await page.screenshot(pictureFile(name));
    });
  await shoot('site.png', { viewport: { width: 1280, height: 860 } });
  await shoot('site-draw.png', { fragment: '#v=2&tab=draw&claim=board > 0' });
  await shoot('site-phone.png', {
    fragment: '#v=1&tab=play&on=opening&moves=&you=Right&first=Left&from=0',
    viewport: { ...PHONE, deviceScaleFactor: 2 },
    prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]),
  });
});
