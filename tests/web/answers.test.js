// No answer may outlive its question.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { konane, written } from '../page/program.js';
import { SITE, outage } from './server.js';
import { withSite } from './support.js';

const SLOW_GAME = 'Domineering(8,8)';

test('typing over a game takes its verdict and its board out of sight, and Take away saves the new game', () =>
  withSite({}, async (site) => {
    await site.see('#result', /^Verified/);
    await site.paste('#game', '*3');
    await site.see('#game-reply', /∗3/);
    assert.doesNotMatch(await site.visibleText(), /Verified|is worth/);
    await site.tab('take');
    assert.equal(String(await site.download('txt')), konane(['compile', '-e', '*3']));
    await site.see('#subject option:checked', /the board of \*3$/);
    await site.see('#result', /has the value ∗3\./);
  }));

test('after an error or Stop, Take away has no figure and no file, and says which game it is about', () =>
  withSite({}, async (site, page) => {
    await site.tab('take');
    await page.waitForSelector('#preview:not([hidden])');
    for (const game of ['{0|', SLOW_GAME]) {
      await site.tab('compile');
      await site.compile(game);
      await site.tab('take');
      if (game === SLOW_GAME) await site.click('#stop');
      await site.idle();
      assert.ok((await site.text('#subject option:checked')).endsWith(game));
      assert.ok(!(await site.isShown('#preview')));
      assert.equal(await page.$eval('#save', ({ ariaDisabled }) => ariaDisabled), 'true');
    }
  }));

test('a download that was stopped is forgotten', () =>
  withSite({ fragment: '#v=2&tab=take&game=*7&format=proof' }, async (site) => {
    await site.see('#result', /^Verified/);
    await site.idle();
    await site.click('#save');
    await site.see('#doing', /^Proving/);
    await site.click('#stop');
    await site.see('#saving-reply', /^The download is stopped/);
    await site.tab('compile');
    await site.compile('^');
    await site.tab('take');
    await site.see('#result', /has the value ↑/);
    await site.idle();
    await pause(300);
    assert.deepEqual([site.downloaded(), await site.text('#saving-reply')], [[], '']);
  }));

test('work that was stopped stays stopped, whatever is done in another tab', () =>
  withSite({}, async (site) => {
    await site.compile(SLOW_GAME);
    await site.see('#progress', /\d+ s/);
    await site.click('#stop');
    await site.open(written('one.yaml', "game: '1'\n"));
    await site.see('#report', /1 verified\./);
    await site.tab('compile');
    assert.equal(await site.text('#doing'), 'Stopped.');
    await site.click('#compile');
    await site.see('#doing', /^Laying out/);
  }));

test('the page names its own program, whose files are named after their contents', () => {
  const [, name] = /name="program" content="(konane-[0-9a-f]{12})"/.exec(
    readFileSync(join(SITE, 'index.html'), 'utf8'),
  );
  assert.deepEqual(
    readdirSync(SITE).filter((file) => file.startsWith('konane')),
    [`${name}.js`, `${name}.wasm`],
  );
});

test('a program that failed to load is fetched again', async () => {
  for (const [status, words] of [
    [503, /could not be loaded: .*status 503/],
    [404, /the site has changed, so reload/],
  ]) {
    outage.statusOf = (path) => (path.endsWith('.wasm') ? status : undefined);
    await withSite({ mayLog: /status of/ }, async (site) => {
      await site.see('#doing', words);
      await site.idle();
      outage.statusOf = undefined;
      await site.click('#go-on');
      await site.see('#result', /^Verified/);
      await site.see('#game-reply', /canonical form/);
    }).finally(() => (outage.statusOf = undefined));
  }
});
