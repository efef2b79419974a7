// Takes the manual's screenshots, and times a large page. Run it as: node tests/page/measure.js
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PHONE, idle, picture, pixelOf, treeButton, withPage, writePage } from './support.js';
import { EXAMPLE, SOURCE } from './program.js';
import { test } from 'node:test';

const example = writePage('example.html', ['compile', EXAMPLE]);
const pictureFile = (name) => ({ path: join(SOURCE, 'docs/pictures', name) });

test('screenshots', async () => {
  await withPage(example, { fragment: '#moves=15,31-25,31' }, async (page) => {
    await page.mouse.move(...(await pixelOf(page, { width: 53, height: 40 }, 13, 10)));
    await picture(page);
    await page.screenshot(pictureFile('page.png'));
  });
  await withPage(example, { ...PHONE, colorScheme: 'dark', deviceScaleFactor: 2 }, async (page) => {
    await treeButton(page, 'Left’s option ↑∗').click();
    await idle(page);
    for (const id of ['#zoom-in', '#zoom-in', '#undo']) await page.click(id);
    await page.evaluate(() => scrollTo(0, 0));
    await picture(page);
    await page.screenshot(pictureFile('page-phone.png'));
  });
});

test('times', async () => {
  const large = writePage('large.html', ['compile', '-e', '*37', '--strategy', 'crossbar']);
  console.log(`the example: ${statSync(example).size} bytes; the crossbar: ${statSync(large).size} bytes`);
  await withPage(large, {}, async (page) => {
    await picture(page);
    console.log(`open and drawn after ${Math.round(await page.evaluate(() => performance.now()))} ms`);
    for (let zooms = 0; zooms <= 6; ++zooms) {
      const times = await page.evaluate(async () => {
        const canvas = document.querySelector('canvas');
        const stamps = [];
        for (let frame = 0; frame <= 60; ++frame) {
          canvas.dispatchEvent(
            new WheelEvent('wheel', { deltaY: frame % 2 ? 4 : -4, clientX: 450, clientY: 350 }),
          );
          stamps.push(await new Promise(requestAnimationFrame));
        }
        return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
      });
      console.log(
        `zoomed in ${zooms} times: ${(times.reduce((a, b) => a + b) / times.length).toFixed(1)} ms a frame`,
      );
      await page.click('#zoom-in');
    }
  });
});
