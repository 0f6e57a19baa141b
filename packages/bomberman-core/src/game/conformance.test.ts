import { describeConformance } from '@games/kernel/conformance';
import { BUSY_GAMES } from '../games.fixture.ts';
import { definition, toAction, toInput } from '../index.ts';

describeConformance({
  definition,
  options: [
    {},
    { pace: 'turns', mode: 'battle' },
    BUSY_GAMES['a battle with an odd stride'],
    BUSY_GAMES['a team at level 12'],
  ],
  maxSteps: 40,
  randomStep: (view, rng) => view.players.map(() => toInput(rng.int(100) === 0 ? 20 : rng.int(10))),
  toActions: (inputs) => inputs.map(toAction),
  refusedSteps: [null, [{ move: 'north' }], [{ bomb: true }, { bomb: 1 }], [{}, {}, {}, {}, {}]],
  lookalikes: [
    {
      // Drops, ties, the spiral and the enemy's next turn differ, up to the tick before one shows.
      options: ['one', 'two', 'three'].map((seed) => ({
        seed,
        mode: 'battle',
        pace: 'turns',
        map: ['1+.#d', '+..##', '....2'],
        rules: { lives: 3, dropPercent: 100 },
      })),
      steps: [[{ bomb: true }], ...Array(12).fill([])],
    },
  ],
});
