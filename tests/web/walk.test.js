// A seeded random walk over all the controls. After each step, often while work is still going on, whatever verdict is in
// sight must be the native program's for the game and the board in sight, and nothing that was entered may be lost.
// WALK_SEEDS=1,2,3 and WALK_STEPS=1000 make it longer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { seeded, written } from '../page/program.js';
import { PHONE, withSite } from './support.js';
import { SLOW_GAME, expectTrueVerdicts, keepBlobs, lookAt } from './walk_oracle.js';

const TEXTS = {
  game: ['*', '*2', '^', '1/2', '{1|*}', '{0,*|-1}', '{0|', '', SLOW_GAME],
  claim: ['board > 0', 'board == *', 'board <> 0', 'board +', ''],
  rows: ['.xo.', '.xo.o.\n..x...', 'xo?', 'xoxo\no..x\nxoxo'],
  record: ['opening 4x4\nb3 c3 b1-b3 d2-b2', 'board .xo.o.\n1,0-3,0 4,0-2,0', 'opening 4x4\nb3 c3 c1-c3', ''],
  'record-opening': ['', '4x4', 'nothing'],
  'figure-title': ['', 'One', 'Two'],
};
const SPEC_GAMES = ['1', '*', 'v'];
// These would only repeat what other controls do, or lead to boards that are slow for the oracle.
const SKIPPED = 'a, #chosen-files, #columns, #height, #more-settings *, #figure-view, [id^=copy-]';
const SKIPPED_CHOICES = ['*16', 'Domineering(3, 4)', 'checkerboard', 'html', 'png', '6x6', '8x8'];
// Only these controls may change what a tab holds. A move is an entry under Draw, and under Play if a game is on.
const EDITORS = {
  compile: /^(game|strategy|examples|edge-free|checkerboard)$/,
  draw: /^(claim|rows|start-from|take-back|board|legal|line|coming|undo|redo|reset|play-on)$/,
  play: /^(board|legal|start-game|earlier-game-button|play-board)$/,
  analyse: /^record(-opening)?$/,
  open: /^(file|close-file)$/,
  take: /^(format|figure-.*)$/,
};

/** Uses one of the controls in sight, and gives the id of it or of its list. This runs in the browser. */
function useControl([first, second], texts, skipped, skippedChoices) {
  const all = [
    ...document.querySelectorAll(
      'main :is(button, select, input, textarea, summary), #try, #edit, #tabs button',
    ),
  ];
  const inSight = all.filter((control) => control.checkVisibility() && !control.matches(skipped));
  const nameOf = (control) => control.closest('[id]').id;
  const names = [...new Set(inSight.map(nameOf))];
  const name = names[first % names.length];
  const pick = (list) => list[second % list.length];
  const control = pick(inSight.filter((one) => nameOf(one) === name));
  if (control.matches('select')) {
    const choices = [...control.options].filter(
      ({ value, hidden }) => !hidden && !skippedChoices.includes(value),
    );
    control.value = pick(choices).value;
  } else if (name in texts) control.value = pick(texts[name]);
  else {
    control.click();
    return name;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  return name;
}

async function takeStep(site, below, files) {
  const { page } = site;
  const kind = below(100);
  if (kind < 18) {
    await page.$$eval('#tabs button', (tabs, index) => tabs[index].click(), below(6));
    return 'tab';
  }
  if (kind < 21) return page.reload().then(() => 'reload');
  if (kind < 26) {
    await page.evaluate(
      async (isBack) => {
        if (isBack ? navigation.canGoBack : navigation.canGoForward)
          await (isBack ? navigation.back() : navigation.forward()).finished.catch(() => {});
      },
      below(3) > 0,
    );
    return 'history';
  }
  if (kind < 29) {
    files.game = SPEC_GAMES[below(SPEC_GAMES.length)];
    await (await page.$('#chosen-files')).uploadFile(written('walk.yaml', `game: '${files.game}'\n`));
    await page.waitForFunction(() => document.getElementById('chosen-files').value === '');
    return 'file';
  }
  if (kind < 40 && (await site.isShown('#stop')))
    return page.$eval('#stop', (stop) => stop.click() ?? 'stop');
  if (kind < 40 && (await site.isShown('#board'))) {
    await page.focus('#board');
    for (let keys = 0; keys < 4; ++keys)
      await page.keyboard.press(['n', 'Enter', 'ArrowUp', 'ArrowRight'][below(4)]);
    return 'board';
  }
  if (kind < 55 && (await site.isShown('#legal')))
    return page.$$eval(
      '#legal button',
      (all, index) => all[index % all.length]?.click() ?? 'legal',
      below(99),
    );
  return page.evaluate(useControl, [below(997), below(997)], TEXTS, SKIPPED, SKIPPED_CHOICES);
}

/** Remembers what each tab was last seen to hold, and fails if it has changed by itself. */
class Memory {
  held = {};
  games = {};

  check({ tab, held, playBoard, gameRecord }, control) {
    const isEdit = EDITORS[tab].test(control) || control === 'edit';
    if (!isEdit && tab in this.held) assert.deepEqual(held, this.held[tab], `what ${tab} holds`);
    this.held[tab] = held;
    if (tab !== 'play' || gameRecord === undefined) return;
    // The program may have replied since. Only a move after Undo, or a new game, may change the rest.
    const mayChange = isEdit && control !== 'play-board';
    assert.ok(mayChange || gameRecord.startsWith(this.games[playBoard] ?? ''), `the game on ${playBoard}`);
    this.games[playBoard] = gameRecord;
  }
}

const seeds = (process.env.WALK_SEEDS ?? '39,40').split(',').map(Number);
for (const seed of seeds) {
  test(`the walk of seed ${seed} sees no false verdict, and loses nothing`, () =>
    withSite(
      {
        viewport: seed % 2 === 0 ? PHONE : undefined,
        prepare: (page) => page.evaluateOnNewDocument(keepBlobs),
      },
      async (site, page) => {
        const below = seeded(seed * 7919);
        const [memory, files, trail, compared] = [new Memory(), {}, [], new Set()];
        for (let step = 0; step < Number(process.env.WALK_STEPS ?? 300); ++step) {
          const control = await takeStep(site, below, files);
          await page.waitForFunction(() => document.getElementById('doing').textContent !== 'Loading…');
          for (const isPatient of below(3) === 0 ? [false] : [false, true]) {
            if (isPatient) await Promise.race([site.idle().catch(() => {}), pause(700)]);
            const sight = await page.evaluate(lookAt);
            trail.push(`${control} in ${sight.tab}`);
            try {
              memory.check(sight, control);
              for (const kind of expectTrueVerdicts(sight, files)) compared.add(kind);
            } catch (error) {
              assert.fail(
                `step ${step}, after ${trail.slice(-14).join(', ')}: ${error.message}\n${JSON.stringify(sight).slice(0, 1500)}`,
              );
            }
          }
        }
        // The walk depends on timing, but one that compares few kinds of verdict has gone astray.
        assert.ok(compared.size >= 4, [...compared].join());
      },
    ));
}
