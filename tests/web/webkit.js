// WebKitGTK has Safari's engine. Puppeteer cannot drive it, so this speaks WebDriver itself. It needs a display.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { konane } from '../page/program.js';
import { siteAddress } from './server.js';

const PATIENCE = 60_000;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Tries until the action gives something, or else for the last time. */
async function eventually(action) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(50)) {
    const result = await action().catch(() => undefined);
    if (result) return result;
  }
  return action();
}

const port = await freePort();
const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });

async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

await eventually(() => send('GET', '/status'));
const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
after(() => send('DELETE', session).finally(() => driver.kill()));

const inPage = (action, ...args) =>
  send('POST', `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args });
const text = (selector) => inPage((css) => document.querySelector(css).textContent, selector);
// WebKit's Back passes over a place that no real click has led to.
async function click(selector) {
  const [element] = Object.values(
    await send('POST', `${session}/element`, { using: 'css selector', value: selector }),
  );
  await send('POST', `${session}/element/${element}/click`, {});
}
const see = (selector, pattern) =>
  eventually(async () => assert.match(await text(selector), pattern) ?? true);
const enter = (selector, value, type = 'input') =>
  inPage(
    (css, entered, event) =>
      Object.assign(document.querySelector(css), { value: entered }).dispatchEvent(new Event(event)),
    ...[selector, value, type],
  );

async function visit(fragment) {
  for (const url of ['about:blank', siteAddress + fragment]) await send('POST', `${session}/url`, { url });
}

/** Gives the bytes that Take away hands to the browser, which is kept from asking where to save them. */
async function download(format) {
  await inPage(() => {
    window.create ??= URL.createObjectURL;
    URL.createObjectURL = (blob) => window.create((window.lastBlob = blob));
    HTMLAnchorElement.prototype.click = () => (window.saved = window.lastBlob);
  });
  await enter('#format', format, 'change');
  await eventually(() => inPage(() => document.querySelector('#save').ariaDisabled === 'false'));
  await click('#save');
  await see('#saving-reply', /^Saved/);
  return Buffer.from(await inPage(async () => [...new Uint8Array(await window.saved.arrayBuffer())]));
}

test('a game is compiled and verified, by the solver and by the checker', async () => {
  await visit('');
  await see('#result', /^Verified\. The exact solver.*389 stones/);
  await enter('#game', '*12');
  await click('#compile');
  await see('#result', /^Verified\. The checker.*has the value ∗12/);
});

test('a drawn board is solved, and a claim about it is judged', async () => {
  await visit('#v=2&tab=draw&claim=board<>0');
  await enter('#rows', '.xo.o.');
  await see('#commentary', /worth ↑∗/);
  await see('#claim-reply', /^Verified/);
});

test('the program replies, and a reload keeps the game', async () => {
  await visit('#v=2&tab=play&on=opening&opening=4x4&moves=&you=Left&first=Left&from=0');
  await see('#legal', /^Left/);
  await inPage(() => document.querySelector('#legal button').click());
  await see('#commentary', /^Your turn.*The program played/);
  await click('#tabs [value=draw]');
  await send('POST', `${session}/refresh`, {});
  await see('#commentary', /worth/);
  await send('POST', `${session}/back`, {});
  await see('#commentary', /^Your turn.*The program played/);
});

test('a board, its proof and its figure are taken away', async () => {
  await visit('#v=2&tab=take&game=*2&figure.width=300px');
  assert.equal(String(await download('txt')), konane(['compile', '-e', '*2']));
  assert.match(String(await download('proof')), /^konane-proof 2\n/);
  const png = await download('png');
  assert.deepEqual([png.readUInt32BE(16), String(png.subarray(37, 41))], [300, 'pHYs']);
});

test('a deep game ends in the site’s own words, and the next question works', async () => {
  await visit('');
  await enter('#game', `${'{'.repeat(3000)}0${'|1}'.repeat(3000)}`);
  await click('#compile');
  await see('#game-reply', /too deep for this browser/);
  await enter('#game', '^9000');
  await click('#compile');
  await see('#result', /more than \d+ moves deep/);
  await enter('#game', '^');
  await click('#compile');
  await see('#result', /^Verified.*↑/);
});
