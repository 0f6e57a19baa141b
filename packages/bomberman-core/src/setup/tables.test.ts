import { expect, it } from 'vitest';
import { createBomberman, ENEMIES, LIMITS, MAP_SYMBOLS, POWER_UPS } from '../index.ts';

it('a drawn map takes the symbols of the tables', () => {
  expect(MAP_SYMBOLS).toEqual({
    wall: '#',
    block: '+',
    floor: '.',
    starts: '12345678',
    enemies: 'dste',
    powerUps: 'BRSKLHCPNWGFMU',
    tiles: '^v<>~@&$=',
    boss: 'Q',
  });
  const map = ['1234', 'dste', MAP_SYMBOLS.powerUps].map((row) => row.padEnd(14, '.'));
  const { enemies, powerUps } = createBomberman({ map }).view();
  expect(enemies.map(({ kind, moveTicks }) => [kind, moveTicks])).toEqual(
    Object.entries(ENEMIES).map(([kind, { moveTicks }]) => [kind, moveTicks]),
  );
  expect(powerUps.map(({ kind }) => kind)).toEqual(Object.keys(POWER_UPS));
});

const drawn = (side) => ['1d', '', ''].map((row) => row.padEnd(side, '.'));
const OPTIONS = {
  weight: (bomb) => ({ items: { bomb, range: 1 } }),
  level: (level) => ({ level }),
  score: (score) => ({ carry: [{ score }] }),
  side: (width) => ({ width }),
  drawnSide: (side) => ({ map: drawn(side) }),
};

const { players: PLAYERS, ...OTHER_LIMITS } = LIMITS;

it('the limits of players span both modes', () => {
  const create = (mode, players) => () => createBomberman({ mode, players });
  expect(create('classic', PLAYERS.min)).not.toThrow();
  expect(create('battle', PLAYERS.max)).not.toThrow();
  expect(create('classic', PLAYERS.min - 1)).toThrow('1 to 4');
  expect(create('battle', PLAYERS.max + 1)).toThrow('2 to 8');
});

it.each(Object.entries(OTHER_LIMITS))(
  'the options keep to the limits of %s',
  (name, { min, max }) => {
    const create = (value) => () =>
      createBomberman(OPTIONS[name]?.(value) ?? { rules: { [name]: value } });
    for (const value of [min, max]) expect(create(value)).not.toThrow();
    for (const value of [min - 1, max + 1]) expect(create(value)).toThrow(`${min} to ${max}`);
  },
);

it('every generated classic map that is allowed has an enemy', () => {
  // A larger map, or one with fewer players, has all the room of these.
  for (const [width, height, players] of [
    [9, 9, 3],
    [9, 11, 4],
    [11, 9, 4],
  ]) {
    expect(createBomberman({ width, height, players }).view().enemies).not.toEqual([]);
  }
});
