// This is the native program, against which pages are compared. KONANE names it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
export const EXAMPLE = join(SOURCE, 'specs/example.yaml');
export const folder = mkdtempSync(join(tmpdir(), 'konane-page-'));
const PROGRAM = process.env.KONANE ?? join(SOURCE, 'build/konane');

export function konane(args, input = '') {
  return execFileSync(PROGRAM, args, {
    cwd: folder,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1 << 28,
  });
}

/** Writes a file in the scratch folder, and gives its path. */
export function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Runs a command in the scratch folder, as a reader would who copied it from a page. */
export function shell(command) {
  return execFileSync('bash', ['-c', `konane() { "${PROGRAM}" "$@"; }; ${command}`], {
    cwd: folder,
    encoding: 'utf8',
  });
}

process.on('exit', () => rmSync(folder, { recursive: true }));

export const pathOf = (command) =>
  execFileSync('sh', ['-c', `command -v ${command}`], { encoding: 'utf8' }).trim();

export const solved = (board, played = []) =>
  JSON.parse(
    konane([
      'solve',
      '-b',
      board,
      '--moves',
      '--json',
      '--notation',
      'unicode',
      ...played.flatMap((move) => ['--play', move]),
    ]),
  );

/** Gives a function that draws whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

export function seededBoards(count, seed) {
  const below = seeded(seed);
  return Array.from({ length: count }, () => {
    const [width, height] = [4 + below(4), 1 + below(4)];
    const row = () => Array.from({ length: width }, () => '..........xxxxxxxooooooo#'[below(25)]).join('');
    return Array.from({ length: height }, row).join('|');
  });
}
