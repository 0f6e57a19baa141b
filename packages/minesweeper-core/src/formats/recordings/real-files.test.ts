// Set GAMES_RECORDINGS to a folder of real recordings to play them too. Its expected.json gives,
// by file name, the values that other programs read from them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openReplay } from '@games/kernel';
import { expect, test } from 'vitest';
import { definition } from '../../game/game.ts';
import { boardStats } from '../../solver/stats/stats.ts';
import { rmvFile, watch } from '../files.fixture.ts';
import { readRmv } from './rmv.ts';

/** What RMV's events 9 to 27 show, as the player's view would. */
const SHOWN = '#?#?F#---012345678#';

/** The first step after which our board differs from the one that the real game showed. */
function findDisagreement(bytes) {
  const changes = [];
  const { replay } = readRmv({ bytes, text: '' }, (cell, code, steps) => {
    changes.push({ ...cell, symbol: SHOWN[code - 9], steps });
  });
  const viewer = openReplay(definition, replay);
  // The flags that come before the start have no events.
  const start = replay.moves.findIndex((move) => !move.startsWith('F'));
  const theirs = viewer.seek(start).rows.map((row) => [...row]);
  for (let step = start; step <= viewer.length; step++) {
    for (const { x, y, symbol } of changes.filter(({ steps }) => steps === step)) {
      theirs[y][x] = symbol;
    }
    const { rows, finalRows = rows } = viewer.seek(step);
    if (finalRows.some((row, y) => row !== theirs[y].join(''))) return step;
  }
  return undefined;
}

test("an RMV file's display is compared with ours", () => {
  const game = { layout: ['.*.'], events: 'lr2,0' };
  expect(findDisagreement(rmvFile({ ...game, extraEvents: [19, 2, 0] }))).toBeUndefined();
  expect(findDisagreement(rmvFile({ ...game, extraEvents: [20, 2, 0] }))).toBe(1);
});

const folder = process.env.GAMES_RECORDINGS;
if (folder) {
  const read = (name) => readFileSync(join(folder, name));
  const files = Object.entries(JSON.parse(read('expected.json').toString()));

  test.each(files)('%s plays to its known values', (name, { timeMs, clicks, ...exact }) => {
    const { config, view, meta } = watch(read(name));
    const { layout } = config;
    expect({ ...view, ...boardStats({ ...view, layout }), layout }).toMatchObject(exact);
    expect(Math.abs(meta.durationMs - timeMs)).toBeLessThanOrEqual(10);
    expect(Math.abs(view.clicks - clicks)).toBeLessThanOrEqual(1);
    expect(meta.warning).toBeUndefined();
  });

  test.each(files.filter(([name]) => name.endsWith('.rmv')))(
    '%s agrees after every click',
    (name) => {
      expect(findDisagreement(read(name))).toBeUndefined();
    },
  );
}
