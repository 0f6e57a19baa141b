import { describe, expect, it } from 'vitest';
import { BOSSES, createBomberman, MAP_SYMBOLS, POWER_UPS, TILES } from '../index.ts';
import { ADVENTURE, nextAdventureLevel, startAdventure, WORLDS } from './index.ts';

const FIRST_ITEMS = ['bomb', 'range', 'speed', 'kick'];

/** The items, tiles and boss on a game's map. */
function drawnIn({ map, boss }) {
  const has = (symbols) => [...symbols].some((symbol) => map.join('').includes(symbol));
  return [
    ...Object.keys(POWER_UPS).filter((kind) => has(POWER_UPS[kind].symbol)),
    ...Object.keys(TILES).filter((kind) => has(TILES[kind].symbols)),
    ...(boss ? [boss] : []),
  ];
}

/** A game at `level` in which seat 0 has killed the only enemy. */
function wonLevel(level, carry) {
  const game = createBomberman({
    pace: 'turns',
    level,
    map: ['#######', '#1d#2.#', '#######'],
    rules: { fuseTicks: 1, invulnerableTicks: 9 },
    carry,
    seed: 1,
  });
  game.step([{ bomb: true }], 3);
  expect(game.status).toBe('won');
  return game;
}

it('brings in every new item, tile and boss once, and ends each world with a boss', () => {
  const all = Object.keys({ ...POWER_UPS, ...TILES, ...BOSSES });
  const introduced = ADVENTURE.map((level) => level.introduces);
  expect([...FIRST_ITEMS, ...introduced].sort()).toEqual(all.sort());
  const lastOf = (world) => ADVENTURE.findLast((level) => level.world === world).introduces;
  expect(WORLDS.map(lastOf)).toEqual(Object.keys(BOSSES));
});

describe.each(ADVENTURE.map((level, index) => [index + 1, level.introduces]))(
  'level %i, %s',
  (level, introduces) => {
    it.each([1, 2])(
      'shows what it introduces to %i, and has nothing that comes later',
      (players) => {
        const { config } = startAdventure({ players, level });
        expect(config).toMatchObject({ mode: 'classic', players, level });
        expect(drawnIn(config)).toContain(introduces);
        const known = [...FIRST_ITEMS, ...ADVENTURE.slice(0, level).map((past) => past.introduces)];
        expect(known).toEqual(
          expect.arrayContaining([...drawnIn(config), ...Object.keys(config.items)]),
        );
      },
    );

    it('has a way from each start to every tile that is not a wall', () => {
      const { map } = ADVENTURE[level - 1];
      const [text, width] = [map.join(''), map[0].length];
      const found = new Set([text.indexOf('1')]);
      for (const cell of found) {
        const pair = TILES.teleporter.symbols.includes(text[cell])
          ? [text.indexOf(text[cell]), text.lastIndexOf(text[cell])]
          : [];
        for (const next of [cell - 1, cell + 1, cell - width, cell + width, ...pair]) {
          if (text[next] !== MAP_SYMBOLS.wall) found.add(next);
        }
      }
      expect(found.size).toBe(text.replaceAll(MAP_SYMBOLS.wall, '').length);
    });
  },
);

describe('the next level', () => {
  const kit = { lives: 5, score: 100, bombs: 3, range: 4, kick: true, pierce: true };

  it('keeps what the players have, and brings back a partner who is out', () => {
    const { config } = nextAdventureLevel(wonLevel(3, [kit, { lives: 0, bombs: 2 }]));
    expect(config).toMatchObject({ level: 4, boss: 'hornet', pace: 'turns' });
    expect(config.carry).toMatchObject([
      { ...kit, lives: 4, score: 150 },
      { lives: 1, bombs: 2 },
    ]);
  });

  it('leaves the lasting items behind at the end of a world', () => {
    const [carry] = nextAdventureLevel(wonLevel(4, [kit])).config.carry;
    expect(carry).toEqual({ lives: 4, score: 150, bombs: 3, range: 4, moveTicks: 1, kick: true });
  });

  it('does not exist after the last, or before a win', () => {
    expect(nextAdventureLevel(wonLevel(ADVENTURE.length, [kit]))).toBeUndefined();
    expect(() => nextAdventureLevel(startAdventure())).toThrow('only a won level has a next');
  });
});

it('equips players who start in a later world', () => {
  const [player] = startAdventure({ level: 10 }).view().players;
  expect(player).toMatchObject({ lives: 3, bombs: 3, range: 4 });
});

it.each([{ players: 3 }, { level: 0 }, { level: 18 }])('refuses %o', (options) => {
  expect(() => startAdventure(options)).toThrow(`${Object.keys(options)[0]} must be`);
});
