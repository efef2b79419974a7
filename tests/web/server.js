// Serves build/web/ as a static host would, with no headers of its own.
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { SOURCE } from '../page/program.js';

export const SITE = join(SOURCE, 'build/web');
const TYPES = { '.html': 'text/html', '.css': 'text/css' };

export const requests = [];
/** A test may set this to a function that gives the status with which a path fails. */
export const outage = { statusOf: undefined };

const server = createServer(({ url }, response) => {
  requests.push(url);
  const file = join(SITE, url === '/' ? 'index.html' : url);
  const status = outage.statusOf?.(url) ?? (statSync(file, { throwIfNoEntry: false })?.isFile() ? 200 : 404);
  response.writeHead(status, extname(file) in TYPES ? { 'Content-Type': TYPES[extname(file)] } : {});
  response.end(status === 200 ? readFileSync(file) : '');
}).listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close().closeAllConnections());

export const siteAddress = `http://127.0.0.1:${server.address().port}/`;
