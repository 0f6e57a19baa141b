import { eventsInSight } from '@games/bomberman-core/match';
import { expect, test } from 'vitest';
import { viewForPeople } from './fog.ts';
import { startBattle } from './match.ts';

const MAP = ['1.3.......2', '.....R.....', 'B....4.....'];

function foggy(...seats) {
  const rules = { sight: 2, fuseTicks: 5 };
  const state = startBattle({ seats, firstTo: 1, map: MAP, rules, seed: 1 });
  let shown = viewForPeople(state, state.game.view());
  /** Plays some ticks, and returns what the screen is given. */
  function play(inputs = [], ticks = 1) {
    const events = [];
    for (let tick = 0; tick < ticks; tick++) {
      const before = shown;
      const step = state.game.step(inputs);
      shown = viewForPeople(state, state.game.view(), before);
      events.push(...eventsInSight(step.events, shown, before));
    }
    return { view: shown, events };
  }
  return { game: state.game, play };
}

const BOMB = { bomb: true };
const hiddenSeats = ({ players }) => players.flatMap(({ hidden }, seat) => (hidden ? seat : []));

test("one person sees what the seat sees, and a bot's sight adds nothing", () => {
  const { game, play } = foggy('person', 'easy', 'easy', 'easy');
  const { view, events } = play([null, BOMB, null, BOMB]);
  expect(view).toEqual(game.viewFor(0));
  expect([hiddenSeats(view), events]).toEqual([[1, 3], []]);
});

test('two people see the union of their sights, with the true ids of bombs', () => {
  const { game, play } = foggy('person', 'person', 'easy', 'easy');
  play([null, null, null, BOMB]);
  const { view } = play([null, BOMB]);
  expect(view.rows).toEqual(Array(3).fill('...?????...'));
  expect(view.powerUps.map(({ kind }) => kind)).toEqual(['bomb']);
  expect([hiddenSeats(view), view.bombs]).toEqual([[3], [game.view().bombs[1]]]);
});

test('a blast from the fog shows only on the tiles in sight', () => {
  const { play } = foggy('person', 'easy', 'easy', 'easy');
  play([null, null, null, { move: 'left' }], 14);
  const { events } = play([null, null, null, BOMB], 6);
  expect(events).toMatchObject([{ type: 'exploded', x: 2, y: 2, tiles: [{ x: 2, y: 2 }] }]);
});

test('a player who was seen to go out stays known, and one who was not stays hidden', () => {
  const { play } = foggy('easy', 'easy', 'person', 'easy');
  play([{ resign: true }, { resign: true }]);
  const { view } = play([null, null, { move: 'right' }], 28);
  expect([view.rows[0][0], hiddenSeats(view)]).toEqual(['?', [1]]);
});

test.each([
  ['every person is out', [{ resign: true }]],
  ['the round is over', [null, { resign: true }, { resign: true }, { resign: true }]],
])('the fog lifts once %s', (_, inputs) => {
  const { game, play } = foggy('person', 'easy', 'easy', 'easy');
  expect(play(inputs).view).toEqual(game.view());
});
