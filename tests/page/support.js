// The browser is the chromium on the path.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { Camera } from '../../render/page/camera.js';
import { folder, konane, pathOf } from './program.js';

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const panelsOf = (boards) => JSON.stringify({ panels: boards.map((board) => ({ board })) });

export function writePage(name, args, input) {
  konane([...args, '-o', name], input);
  return join(folder, name);
}

export function launch() {
  return chromium.launch({
    executablePath: pathOf('chromium'),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
}

let browser;
after(() => browser?.close());

/** Opens a page for `use`, and fails if the page logs anything or asks for anything but its own file. */
export async function withPage(file, { fragment = '', ...options }, use) {
  browser ??= await launch();
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    offline: true,
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const address = pathToFileURL(file).href;
  const faults = [];
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()),
  );
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('request', (request) => request.url().split('#')[0] === address || faults.push(request.url()));
  try {
    await page.goto(address + fragment);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export const idle = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy]'));
export const commentary = (page) => page.locator('#commentary').textContent();
export const fragment = (page) => page.evaluate(() => location.hash);
export const treeButton = (page, name) => page.getByRole('button', { name, exact: true });

/** Gives the place of a cell in the window, while the whole board is in view. */
export async function pixelOf(page, board, x, y) {
  const box = await page.locator('#board').boundingBox();
  const camera = new Camera(board);
  camera.resize(box.width, box.height);
  const pixel = camera.pixelOf({ x, y });
  return [box.x + pixel.x, box.y + pixel.y];
}

/** Gives what the canvas shows, once the next frame has been drawn. */
export function picture(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return document.querySelector('canvas').toDataURL();
  });
}
