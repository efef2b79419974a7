// SITE_BROWSER is chromium or firefox-esr.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { Camera } from '../../render/page/camera.js';
import { folder, pathOf } from '../page/program.js';
import { siteAddress } from './server.js';

export const PHONE = { width: 375, height: 740, hasTouch: true };
const BROWSER = process.env.SITE_BROWSER ?? 'chromium';
const PATIENCE = 40_000;
const downloads = join(folder, 'downloads');
mkdirSync(downloads);

const browser = await puppeteer.launch({
  executablePath: pathOf(BROWSER),
  ...(BROWSER === 'chromium'
    ? {
        args: ['--no-sandbox', '--disable-component-update', '--force-prefers-reduced-motion'],
        downloadBehavior: { policy: 'allow', downloadPath: downloads },
      }
    : {
        browser: 'firefox',
        extraPrefsFirefox: {
          'browser.download.dir': downloads,
          'browser.download.folderList': 2,
          'browser.download.alwaysOpenPanel': false,
          'ui.prefersReducedMotion': 1,
        },
      }),
});
after(() => browser.close());

/** Does with the site what a reader does. */
class Visit {
  constructor(page) {
    this.page = page;
  }

  text = (selector) => this.page.$eval(selector, (element) => element.textContent);
  value = (selector) => this.page.$eval(selector, (element) => element.value);
  texts = (selector) => this.page.$$eval(selector, (all) => all.map((element) => element.textContent));
  /** Waits, as a reader does, until the element is in sight and at rest. */
  click = (selector) => this.page.locator(selector).click();
  select = (selector, value) => this.page.select(selector, value);
  tab = (name) => this.click(`#tabs [value=${name}]`);
  isShown = (selector) => this.page.$eval(selector, (element) => element.checkVisibility());
  /** Gives only the text that is in sight. */
  visibleText = () => this.page.evaluate(() => document.body.innerText);
  /** Gives the moves in a list of them. */
  moves = async (list) => (await this.texts(`${list} button`)).map((text) => /\S+-\S+/.exec(text)[0]);
  downloaded = () => readdirSync(downloads);
  fragment = () => this.page.evaluate(() => location.hash);

  /** Waits until the element's text matches, and gives it. */
  async see(selector, pattern) {
    const end = Date.now() + PATIENCE;
    for (;;) {
      const text = (await this.texts(selector)).join('\n');
      if (pattern.test(text) || Date.now() > end) return assert.match(text, pattern) ?? text;
      await pause(25);
    }
  }

  idle = () =>
    this.page.waitForFunction(
      () => !document.querySelector('[aria-busy], #work[data-state=busy], #work[data-state=reading]'),
      {
        polling: 25,
      },
    );

  async paste(selector, text) {
    await this.page.$eval(
      selector,
      (box, value) => {
        box.focus();
        box.value = value;
        box.dispatchEvent(new Event('input'));
      },
      text,
    );
  }

  async compile(game, strategy) {
    await this.paste('#game', game);
    if (strategy !== undefined && strategy !== (await this.value('#strategy')))
      await this.select('#strategy', strategy);
    else await this.click('#compile');
  }

  /** Gives the place of a cell in the window, while the whole board is in view. */
  async pixelOf(board, x, y) {
    const box = await (await this.page.$('#board')).boundingBox();
    const camera = new Camera(board);
    camera.resize(box.width, box.height);
    const pixel = camera.pixelOf({ x, y });
    return [Math.round(box.x + pixel.x), Math.round(box.y + pixel.y)];
  }

  /** Gives the bytes of the file that Take away saves. */
  async download(format) {
    const file = join(downloads, `board.${format}`);
    await this.select('#format', format);
    await this.idle();
    await this.click('#save');
    assert.match(await this.see('#saving-reply', /./), /^Saved/);
    const end = Date.now() + PATIENCE;
    while (!statSync(file, { throwIfNoEntry: false })?.size && Date.now() < end) await pause(25);
    const bytes = readFileSync(file);
    rmSync(file);
    return bytes;
  }

  /** Gives the link that the address holds, once it has caught up. */
  async link() {
    await pause(100);
    return this.fragment();
  }

  async open(...files) {
    await this.tab('open');
    await (await this.page.$('#chosen-files')).uploadFile(...files);
  }
}

/** Opens the site for `use`, and fails if it logs anything. */
export async function withSite(
  { fragment = '', viewport = { width: 1280, height: 800 }, prepare, mayLog },
  use,
) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on('console', (message) => ['error', 'warn'].includes(message.type()) && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.stack));
  try {
    await page.setViewport(viewport);
    await prepare?.(page);
    await page.goto(siteAddress + fragment);
    await use(new Visit(page), page);
  } finally {
    await page.close();
    assert.deepEqual(
      faults.filter((fault) => !mayLog?.test(fault)),
      [],
    );
  }
}
