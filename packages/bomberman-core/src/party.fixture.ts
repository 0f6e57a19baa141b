import { ARENAS, BOSSES, createRng, MAP_SYMBOLS, POWER_UPS } from './index.ts';

const LASTING = ['kick', 'remote', 'pierce', 'line', 'throw', 'ghost', 'mount'];

/** A crowded 9×7 map with no outer wall. A boss's start is kept clear of the players'. */
function randomMap(rng, players, hasBoss) {
  const things = `${'.'.repeat(30)}++++++###~~~~^v<>^v<>${MAP_SYMBOLS.powerUps}U`;
  const tiles = Array.from({ length: 63 }, () => rng.pick([...things]));
  const free = tiles
    .map((_, index) => index)
    .filter((index) => !hasBoss || Math.abs((index % 9) - 4) > 1);
  for (const symbol of `${MAP_SYMBOLS.starts.slice(0, players)}@@&&${rng.pick([...'dste'])}`) {
    tiles[free.splice(rng.int(free.length), 1)[0]] = symbol;
  }
  return tiles.join('').match(/.{9}/g);
}

/** Valid options, without a seed, for a short and busy game with a random mix of the party rules. */
export function randomOptions(seed) {
  const rng = createRng(seed, 'options');
  const oneIn = (count) => rng.int(count) === 0;
  const mode = oneIn(3) ? 'classic' : 'battle';
  const players = mode === 'battle' ? 2 + rng.int(7) : 1 + rng.int(4);
  const bySeat = (make) => Array.from({ length: players }, (_, seat) => make(seat));
  const boss = mode === 'classic' && !oneIn(3) && rng.pick(Object.keys(BOSSES));
  const moveTicks = rng.pick([1, 1, 2, 3, 4, 9]);
  const weights = Object.keys(POWER_UPS).map((kind) => [kind, rng.int(3)]);
  return {
    mode,
    pace: 'turns',
    players,
    ...rng.pick([
      { width: 11, height: 9 },
      { arena: rng.pick(Object.keys(ARENAS)) },
      { map: randomMap(rng, players, boss) },
      { map: randomMap(rng, players, boss) },
    ]),
    ...(boss && { boss }),
    ...(mode === 'battle' &&
      oneIn(2) && { teams: bySeat((seat) => (seat < 2 ? seat : rng.int(3))) }),
    ...(!oneIn(4) && { items: oneIn(2) ? 'party' : { ...Object.fromEntries(weights), bomb: 1 } }),
    rules: {
      moveTicks,
      fuseTicks: (4 + rng.int(6)) * moveTicks,
      flameTicks: 1 + rng.int(3 * moveTicks),
      invulnerableTicks: rng.int(6 * moveTicks),
      dropPercent: 70,
      blockPercent: 30,
      suddenDeathTick: 40 + rng.int(200),
      closeTicks: 1 + rng.int(2),
      friendlyFire: oneIn(2),
      solidPlayers: oneIn(2),
      ...(oneIn(3) && { sight: 1 + rng.int(4) }),
    },
    carry: bySeat(() => ({
      lives: 1 + rng.int(12),
      bombs: 1 + rng.int(4),
      ...Object.fromEntries(LASTING.map((item) => [item, oneIn(3)])),
    })),
  };
}
