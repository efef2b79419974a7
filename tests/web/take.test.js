import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SOURCE, folder, konane, shell } from '../page/program.js';
import { withSite } from './support.js';

const sizeOfPng = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
const written = (name, text) => writeFileSync(join(folder, name), text) ?? join(folder, name);

async function expectWhatItsCommandWrites(site, format) {
  const saved = await site.download(format);
  const command = await site.text('#command-line');
  shell(command);
  const expected = readFileSync(join(folder, `board.${format}`));
  // HarfBuzz and Pango round the outlines of letters differently.
  const withoutLetters = (bytes) => String(bytes).replace(/(scale\([\d.]+\)") d="[^"]*"/g, '$1');
  if (format !== 'png') return assert.equal(withoutLetters(saved), withoutLetters(expected), command);
  for (const [index, side] of sizeOfPng(expected).entries())
    assert.ok(Math.abs(sizeOfPng(saved)[index] - side) <= 2);
}

for (const [name, link] of [
  ['a compiled board', `game=${encodeURIComponent('-1/2+{0,*|-1}')}`],
  [
    'a drawn board',
    `on=drawing&drawing=${encodeURIComponent('.xo.o.|#.....')}&claim=${encodeURIComponent('board <> 0')}`,
  ],
]) {
  test(`each file of ${name} is the one that its command writes`, () =>
    withSite({ fragment: `#v=1&tab=take&${link}` }, async (site, page) => {
      const plain = await (await page.waitForSelector('#preview:not([hidden])')).evaluate(({ src }) => src);
      await page.type('#figure-title', 'Ann’s <b> & ↑∗');
      await site.select('#figure-theme', 'color');
      await site.click('#figure-coordinates');
      await page.waitForFunction((src) => document.querySelector('#preview').src !== src, {}, plain);
      for (const format of ['svg', 'png', 'tex', 'txt', 'yaml', 'proof', 'html'])
        await expectWhatItsCommandWrites(site, format);
    }));
}

test('a position of another ruleset is drawn beside its board', () =>
  withSite(
    { fragment: `#v=1&tab=take&game=${encodeURIComponent('Clobber("xox|ox.")')}` },
    async (site, page) => {
      const plain = await (await page.waitForSelector('#preview:not([hidden])')).evaluate(({ src }) => src);
      await site.select('#figure-view', 'equation');
      await page.waitForFunction((src) => document.querySelector('#preview').src !== src, {}, plain);
      await expectWhatItsCommandWrites(site, 'svg');
      assert.match(await site.text('#command-line'), /--view.equation/);
    },
  ));

test('a spec gets a verdict for each entry, and its board can be shown, saved and linked to', () =>
  withSite({}, async (site, page) => {
    const spec =
      'games:\n- {name: good, board: .xo., game: "*"}\n- {name: bad, board: .xo., game: "0"}\n- {name: <i>odd, game: "{0|"}\n';
    await site.open(written('three.yaml', spec));
    await site.see('#report', /three\.yaml\. 1 verified, 1 false, 1 in error\./);
    await site.click('.entry button');
    await site.see('#commentary', /worth ∗/);
    await page.reload();
    await site.see('#commentary', /worth ∗/);
    await site.open(join(SOURCE, 'specs/example.yaml'));
    await site.see('#report', /example\.yaml\. 1 verified\./);
  }));

test('a proof is accepted, and a forged one refused', () =>
  withSite({}, async (site) => {
    konane(['verify', '-b', '.xo.', '--claim', 'board <> 0', '-o', 'star.proof']);
    await site.open(join(folder, 'star.proof'));
    await site.see('#report', /The checker accepts it.*board \.xo\./s);
    await site.open(
      written('forged.proof', readFileSync(join(folder, 'star.proof'), 'utf8').replace('.xo.', '.xo#')),
    );
    await site.see('#report', /The checker refuses it/);
  }));
