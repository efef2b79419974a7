import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PHONE, SITE, requests, withSite } from './support.js';

test('the site is at most 3 MB compressed', () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 3e6);
});

test('the example is verified on opening, and can be explored with no further request', () =>
  withSite({}, async (site) => {
    await site.see('#result', /^Verified\..*53 × 40 cells and 389 stones/);
    await site.idle();
    const loaded = requests.length;
    await site.click('#tree > ul > li > ul > li > [aria-label="Left’s option ±1"]');
    await site.see('#commentary', /This is Left’s option ±1/);
    await site.tab('take');
    await site.download('svg');
    assert.deepEqual(requests.slice(loaded), []);
  }));

test('a move for which the small page has no answer is explained', () =>
  withSite({ fragment: '#v=1&moves=15,31-23,31;23,31-25,31' }, (site) =>
    site.see('#commentary', /played 23,31-25,31.*(no better|refutes|nothing better)/),
  ));

test('the canonical form follows the typing, in any notation, and a fault is marked in its place', () =>
  withSite({}, async (site, page) => {
    await site.paste('#game', '');
    await page.type('#game', '\\uparrow + \\ast');
    await site.see('#game-reply', /canonical form is ↑∗\. Whoever starts wins/);
    await site.paste('#game', '{↑, ? | 0}');
    await site.see('#game-copy mark', /^\?$/);
    await site.paste('#game', '<b>1</b>');
    await site.see('#game-copy mark', /^<$/);
    assert.equal((await site.texts('#compile-panel b')).length, 0);
  }));

test('each strategy and kind of board is verified, and one that is not known is refused', () =>
  withSite({}, async (site) => {
    await site.compile('*3', 'compact');
    await site.see('#result', /^Verified\..*12 × 1 cells and 6 stones/);
    await site.click('#board-kind summary');
    await site.click('#edge-free');
    await site.see('#result', /^Verified\./);
    await site.click('#edge-free');
    await site.compile('*16', 'crossbar');
    await site.see('#result', /^Verified\. The checker has accepted a proof/);
    await site.compile('*3', 'compact');
    await site.click('#checkerboard');
    await site.see('#result', /^Verified\./);
    await site.compile('*20');
    await site.see('#result', /checkerboard/);
    assert.doesNotMatch(await site.text('#result'), /Verified/);
  }));

test('long work shows progress and can be stopped, and the next question works', () =>
  withSite({ fragment: '#v=1&tab=draw&on=drawing' }, async (site) => {
    await site.select('#start-from', '8x8');
    await site.see('#progress', /\d+ s, \d+ MB/);
    await site.click('#stop');
    await site.see('#doing', /^Stopped/);
    await site.tab('compile');
    await site.compile('1/2');
    await site.see('#result', /^Verified\./);
  }));

test('a limit and a crash each give a message, and the next question works', () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const post = Worker.prototype.postMessage;
      // A question that is no object makes the program throw, where nothing catches it.
      Worker.prototype.postMessage = function (message) {
        post.call(this, message.question?.source?.game === '77' ? { ...message, question: 77 } : message);
      };
    });
  return withSite({ prepare }, async (site) => {
    await site.compile('*30');
    await site.see('#result', /^The board would take/);
    await site.compile('77');
    await site.see('#result', /^The program has stopped/);
    await site.compile('^');
    await site.see('#result', /^Verified\./);
  });
});

test('no part is wider than a phone', () =>
  withSite({ viewport: PHONE }, async (site, page) => {
    for (const name of ['compile', 'draw', 'play', 'take', 'open']) {
      await site.tab(name);
      await site.idle();
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width, name);
    }
  }));
