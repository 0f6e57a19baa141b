import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { findChromium } from '../../scripts/chromium.js';

const PATH = mkdtempSync(join(tmpdir(), 'games-path-'));
for (const name of ['google-chrome', 'my-browser']) {
  writeFileSync(join(PATH, name), '', { mode: 0o755 });
}
afterAll(() => rmSync(PATH, { recursive: true }));

it.each([
  [undefined, 'google-chrome'],
  ['my-browser', 'my-browser'],
  [join(PATH, 'my-browser'), 'my-browser'],
])('with the setting %s, finds %s', (GAMES_CHROMIUM, name) => {
  expect(findChromium({ PATH, GAMES_CHROMIUM })).toBe(join(PATH, name));
});

it('says so when the setting names no program', () => {
  expect(() => findChromium({ PATH, GAMES_CHROMIUM: 'gone' })).toThrow('GAMES_CHROMIUM names gone');
});
