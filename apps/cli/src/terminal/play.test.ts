import { loadMinesweeper } from '@games/minesweeper-core';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';

describe('with keys piped in', () => {
  test('Minesweeper is won by keys, and its replay is saved', async () => {
    const box = sandbox();
    const { status, stdout } = await box.games(
      'play minesweeper --seed s --set layout=..*.,.... --out r',
      {
        input: ` ddfa sdd w `,
      },
    );
    expect([status, stdout]).toEqual([
      0,
      '01F1\n0111\nwon: 7 opened, 0 of 1 mines left\nseed "s"\n',
    ]);
    expect(loadMinesweeper(box.read('r')).view()).toMatchObject({ clicks: 5, elapsedMs: 2750 });
  });

  test.each([
    ['realtime', ` sd${'.'.repeat(12)}`, 181],
    ['turns', ` sd${'.'.repeat(8)}`, 11],
  ])('Bomberman is won at the %s pace', async (pace, input, tick) => {
    const args = `play bomberman --set pace=${pace} --set mode=battle --set map=1.2,...,... --bot idle --json`;
    const { stdout } = await sandbox().games(args, { input });
    expect(JSON.parse(stdout).view).toMatchObject({
      winner: 0,
      tick,
      players: [{ x: 1, y: 1 }, { lives: 0 }],
    });
  });
});
