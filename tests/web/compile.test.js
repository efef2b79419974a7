import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { folder, shell } from '../page/program.js';
import { SITE, requests } from './server.js';
import { PHONE, withSite } from './support.js';

test('the site is at most 3 MB compressed', () => {
  const sizes = readdirSync(SITE)
    .filter((name) => name !== 'manual')
    .map((name) => gzipSync(readFileSync(join(SITE, name))).length);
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
    site.see('#commentary', /played 23,31-25,31.*It leaves \{↑∗, ±1/),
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
        post.call(this, message.question?.includes('"game":"77"') ? { ...message, question: '77' } : message);
      };
    });
  return withSite({ prepare }, async (site) => {
    await site.compile('*30', 'carvalho-santos');
    await site.see('#result', /^The board would take.*choose “Any strategy”/);
    await site.compile('77');
    await site.see('#result', /^The program has stopped/);
    await site.compile('^');
    await site.see('#result', /^Verified\./);
  });
});

test('no part is wider than a phone', () =>
  withSite({ viewport: PHONE }, async (site, page) => {
    for (const name of ['compile', 'draw', 'play', 'take', 'analyse', 'open']) {
      await site.tab(name);
      await site.idle();
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width, name);
    }
  }));

test('with no choice made, a game gets a board that a page can hold, and the command writes that board', () =>
  withSite({}, async (site) => {
    for (const [game, value] of [
      ['*10', '∗10'],
      ['*12', '∗12'],
      ['*9', '∗9'],
    ]) {
      await site.compile(game);
      await site.see('#result', new RegExp(`^Verified\\..*has the value ${value}\\.`));
    }
    await site.see('#result', /too large for a page, so the strategy is crossbar/);
    await site.tab('take');
    const saved = await site.download('txt');
    shell(await site.text('#command-line'));
    assert.equal(String(saved), readFileSync(join(folder, 'board.txt'), 'utf8'));
  }));

test('advice names the site’s controls, and no flag, command or PDF', () =>
  withSite({}, async (site) => {
    const foreign = /--|konane |pdf/i;
    await site.compile('*9', 'carvalho-santos');
    assert.doesNotMatch(await site.see('#result', /at most 16,000,000 cells.*“Any strategy”/), foreign);
    await site.compile('{1|*}+{2|0}+{^|-1}+*2+{0,*|-1}+{*|-2}', 'crossbar');
    await site.see('#commentary', /too long to show here\.(?! To print)/);
    assert.ok(!(await site.isShown('#command')));
    await site.compile('*7', 'carvalho-santos');
    await site.tab('take');
    await site.download('tex');
    assert.doesNotMatch(await site.see('#saving-reply', /may exceed/), /\.pdf/);
  }));

test('an error is printed once, and a question in it gets no full stop', () =>
  withSite({}, async (site) => {
    await site.compile('Tiyn(2)');
    const message = await site.see('#game-reply', /did you mean.*\?$/);
    await site.idle();
    assert.equal((await site.visibleText()).split(message).length, 2);
  }));

test('each example in the help on notation is a game, and its links lead into the manual', () =>
  withSite({}, async (site, page) => {
    for (const example of await site.texts('#notation td code')) {
      await site.paste('#game', example);
      await site.see('#game-reply', /^Its canonical form/);
    }
    const links = await page.$$eval('a[href^=manual]', (all) => all.map((link) => link.getAttribute('href')));
    assert.ok(links.includes('manual/site.html'));
    const pages = readdirSync(join(SITE, 'manual')).filter((name) => name.endsWith('.html'));
    const textOf = (path) => readFileSync(join(SITE, path), 'utf8');
    for (const name of pages) {
      for (const [, link] of textOf(`manual/${name}`).matchAll(/ (?:href|src)="(?!http|data:)([^"]+)"/g))
        links.push(`manual/${link.startsWith('#') ? name : ''}${link}`);
    }
    for (const link of links) {
      const [path, anchor] = link.split('#');
      assert.match(textOf(path), new RegExp(anchor ? ` (id|name)="${anchor}"` : ''), link);
    }
  }));

test('on a phone each menu has room for its longest choice', () =>
  withSite({ viewport: PHONE }, async (site, page) => {
    const spare = await page.$eval('#strategy', (menu) => {
      const copy = Object.assign(menu.cloneNode(true), { style: 'position: absolute' });
      menu.after(copy);
      return menu.offsetWidth - copy.offsetWidth;
    });
    assert.ok(spare >= 0);
  }));
