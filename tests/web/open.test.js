import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SOURCE, folder, konane, written } from '../page/program.js';
import { withSite } from './support.js';

test('a spec gets a verdict for each entry, and its board can be shown and linked to', async () => {
  let link;
  await withSite({}, async (site, page) => {
    const spec =
      'games:\n- {name: good, board: .xo., game: "*"}\n- {name: bad, board: .xo., game: "0"}\n- {name: <i>odd, game: "{0|"}\n';
    await site.open(written('three.yaml', spec));
    await site.see('#report', /three\.yaml\. 1 verified, 1 false, 1 in error\./);
    await site.click('.entry button');
    await site.see('#commentary', /worth ∗/);
    link = await site.link();
    await page.reload();
    await site.see('#commentary', /worth ∗/);
    await site.open(join(SOURCE, 'specs/example.yaml'));
    await site.see('#report', /example\.yaml\. 1 verified\./);
  });
  await withSite({ fragment: link }, (site) => site.see('#commentary', /worth ∗/));
});

test('a spec that is edited and opened again shows and saves its new board', () =>
  withSite({}, async (site) => {
    for (const game of ['1', '*2']) {
      await site.open(written('edited.yaml', `game: '${game}'\n`));
      await site.see('#entries', new RegExp(`board = ∗?${game.at(-1)}\\.Show the board`));
      await site.click('.entry button');
      await site.tab('take');
      assert.equal(String(await site.download('txt')), konane(['compile', '-e', game]));
    }
  }));

test('a link holds a file only where the page shows it, and a file can be closed', () =>
  withSite({}, async (site) => {
    await site.open(written('secret.yaml', "game: '1'\n"));
    await site.see('#open-file', /secret\.yaml is open\. A link to this tab holds all of secret\.yaml\./);
    await site.idle();
    assert.match(await site.link(), /secret/);
    for (const tab of ['compile', 'take', 'draw', 'play', 'analyse']) {
      await site.tab(tab);
      assert.doesNotMatch(await site.link(), /secret|z=/, tab);
    }
    await site.tab('open');
    await site.click('#close-file');
    assert.equal(await site.link(), '#v=2&tab=open');
    assert.doesNotMatch(await site.visibleText(), /secret|erified/);
  }));

test('a proof shows its claim first and its board drawn, and a forged one is refused', () =>
  withSite({}, async (site) => {
    konane(['verify', '-b', '.xo.', '--claim', 'board == {0|0}', '-o', 'star.proof']);
    await site.open(join(folder, 'star.proof'));
    await site.see('#report', /^Verified\. The checker accepts this file as a proof of board == \w+$/);
    await site.see('#entries', / = 0 \| 0/);
    await site.see('#legal', /Left 1,0-3,0/);
    const proof = readFileSync(join(folder, 'star.proof'), 'utf8');
    await site.open(written('forged.proof', proof.replace('.xo.', '.xo#')));
    await site.see('#report', /^Not proved\. The checker refuses this file/);
    await site.open(written('other.proof', 'hello\n'));
    await site.see('#report', /^Not proved\. This file cannot be read as a proof/);
    assert.ok(!(await site.isShown('#table')));
  }));

test('after a reload, a proof that was too large to keep is asked for again, and not refused', () =>
  withSite({}, async (site, page) => {
    konane(['compile', '-e', '*32', '--strategy', 'crossbar', '-o', 'large.proof']);
    assert.ok(statSync(join(folder, 'large.proof')).size > 1e6);
    await site.open(join(folder, 'large.proof'));
    await site.see('#report', /^Verified\./);
    await page.reload();
    await site.see('#report', /^It is too large to be kept.*Open it again\.$/);
  }));

test('a board file is shown, and leaves the drawing alone', () =>
  withSite({ fragment: '#v=2&tab=draw&drawing=.xo.' }, async (site) => {
    await site.open(written('rows.txt', '.xo.o.\r\n'));
    await site.see('#commentary', /worth ↑∗/);
    await site.tab('draw');
    assert.equal(await site.value('#rows'), '.xo.');
  }));

test('a link holds the boards that a spec names, and no other file that came with it', () =>
  withSite({}, async (site) => {
    const spec = written('named.yaml', 'board: {file: star.txt}\ngame: "*"\n');
    await site.open(spec);
    await site.see('#entries', /together with the boards that it names/);
    await site.open(spec, written('star.txt', '.xo.'), written('private.txt', 'xoxo'));
    await site.see('#report', /1 verified/);
    await site.see('#open-file', /holds all of named\.yaml and star\.txt\./);
    assert.doesNotMatch(await site.link(), /private/);
  }));
