import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMinesweeper } from '@games/minesweeper-core';
import { analyze } from '@games/minesweeper-core/solver';
import { build } from 'vite';
import { afterAll, describe, expect, it } from 'vitest';
import { createScoreServer } from '../../examples/score-server.ts';
import { root, run, scratchFolder, tool, withPage } from './tools.fixture.ts';

const examples = join(root, 'examples');
const outDir = scratchFolder();

it('the custom interface is under 60 lines, and plays a game to its end', async () => {
  const folder = join(examples, 'custom-ui');
  const source = ['index.html', 'main.ts'].map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(source.join('').split('\n').length).toBeLessThan(60);

  await build({ root: folder, configFile: false, logLevel: 'error', build: { outDir } });
  const twin = createMinesweeper({ preset: 'easy9', firstClick: 'opening', seed: 'demo' });
  const play = async (page) => {
    await page.getByRole('button').last().click({ button: 'right' });
    expect(await page.getByRole('status').textContent()).toBe('ready, 9 mines left');
    while (twin.status !== 'won' && twin.status !== 'lost') {
      const { x, y } = analyze(twin.view()).best;
      twin.command({ type: 'reveal', x, y });
      const button = page.getByRole('button').nth(y * 9 + x);
      if ((await button.textContent()) === 'F') await button.click({ button: 'right' });
      await button.click();
    }
    return page.getByRole('status').textContent();
  };
  expect(await withPage(play, outDir, '?seed=demo')).toBe('won, 0 mines left');
});

it('rollback brings both peers to the same state', async () => {
  const output = await run(examples, tool('tsx'), 'rollback.ts');
  expect(output).toMatch(
    /^(in step after [1-9]\d{2,} predicted ticks, of which \d+ were corrected\n?){2}$/,
  );
});

describe('the score server', async () => {
  const server = createScoreServer().listen(0, '127.0.0.1');
  afterAll(() => server.close());
  await once(server, 'listening');

  async function post(path, body) {
    const url = `http://127.0.0.1:${server.address().port}${path}`;
    return (await fetch(url, { method: 'POST', body: JSON.stringify(body) })).json();
  }

  /** Plays until a game ends with the wanted status, and checks that no seed is sent before. */
  async function playUntil(status) {
    for (;;) {
      let answer = await post('/games');
      const { id } = answer;
      while (!answer.replay) {
        expect(JSON.stringify(answer)).not.toContain('seed');
        const { best, mines } = analyze(answer.view);
        const cell = (status === 'lost' && mines[0]) || best;
        answer = await post(`/games/${id}/commands`, { type: 'reveal', ...cell });
      }
      if (answer.view.status === status) return { ...answer, score: `/games/${id}/score` };
    }
  }

  it('scores a win, once', async () => {
    const { score, replay, view } = await playUntil('won');
    expect(await post(score, replay)).toEqual({ elapsedMs: view.elapsedMs });
    expect(await post(score, replay)).toEqual({ error: 'there is no such game' });
  });

  it('refuses a loss, an edit, another board and another try', async () => {
    const { score, replay } = await playUntil('lost');
    const refusalOf = async (submitted) => (await post(score, submitted)).error;
    expect(await refusalOf(replay)).toBe('only a win scores');
    expect(await refusalOf({ ...replay, result: { status: 'won' } })).toContain('result differs');
    const easier = createMinesweeper({ ...replay.config, mines: 0 });
    expect(await refusalOf(easier.toReplay())).toBe('this is not the board that was issued');
    const again = createMinesweeper(replay.config);
    expect(await refusalOf(again.toReplay())).toBe('these are not the moves that were played');
    expect(await refusalOf('x'.repeat(200_000))).toBe('the request is too large');
  });
});
