import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folder, shell, written } from '../page/program.js';
import { withSite } from './support.js';

const sizeOfPng = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
const resolutionOfPng = (bytes) => bytes.readUInt32BE(bytes.indexOf('pHYs') + 4);

async function expectWhatItsCommandWrites(site, format) {
  const saved = await site.download(format);
  const command = await site.text('#command-line');
  shell(command);
  const expected = readFileSync(join(folder, `board.${format}`));
  // HarfBuzz and Pango round the outlines of letters differently.
  const withoutLetters = (bytes) => String(bytes).replace(/(scale\([\d.]+\)") d="[^"]*"/g, '$1');
  if (format !== 'png') return assert.equal(withoutLetters(saved), withoutLetters(expected), command);
  // Pango and HarfBuzz measure a title a little differently.
  for (const [index, side] of sizeOfPng(expected).entries())
    assert.ok(Math.abs(sizeOfPng(saved)[index] - side) <= 2, command);
  assert.ok(Math.abs(resolutionOfPng(saved) / resolutionOfPng(expected) - 1) < 0.001, command);
  return sizeOfPng(saved);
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
      await site.see('#figure-reply', /'theme' has no effect/);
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

test('a PNG has the command’s size and resolution, and a dpi that is no number is named', async () => {
  await withSite({ fragment: '#v=2&tab=take&game=^&figure.width=800px' }, async (site) => {
    assert.equal((await expectWhatItsCommandWrites(site, 'png'))[0], 800);
    await site.paste('#figure-dpi', 'abc');
    await site.click('#save');
    assert.doesNotMatch(await site.see('#figure-reply', /^Dpi: .*abc/), /too large/);
    await site.see('#saving-reply', /^Nothing was saved/);
  });
  await withSite({ fragment: '#v=2&tab=take&game=*6' }, async (site) =>
    assert.ok((await expectWhatItsCommandWrites(site, 'png'))[0] > 4000),
  );
});

test('the command writes the chosen entry of a spec, and each box shows what is drawn', () =>
  withSite({}, async (site, page) => {
    const spec = `games:
- {name: a, claim: 1 > 0}
- {name: a/b, game: '1'}
- {name: a/b, game: '*2', figure: {theme: color, annotate: yes, coordinates: no, title: Star two}}
- {name: pair, panels: [{game: '*'}, {game: '^'}]}
`;
    await site.open(written('several.yaml', spec));
    await site.see('#report', /5 verified\./);
    const boxes = () =>
      page.evaluate(() =>
        ['theme', 'annotate', 'coordinates', 'title'].map((name) => {
          const box = document.getElementById(`figure-${name}`);
          return box.type === 'checkbox' ? box.checked : box.value || box.placeholder;
        }),
      );
    for (const [entry, shown] of [
      [2, ['color', true, false, 'Star two']],
      [4, ['paper', false, true, 'TEXT']],
    ]) {
      await site.tab('open');
      await site.click(`#entries [value="${entry}"]`);
      await site.tab('take');
      await expectWhatItsCommandWrites(site, 'svg');
      assert.deepEqual(await boxes(), shown);
    }
    await site.select('#figure-view', 'tree');
    assert.equal((await boxes())[2], false);
    await site.click('#figure-coordinates');
    await site.see('#command-line', /--view=tree --coordinates /);
  }));
