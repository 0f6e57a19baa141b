import type { BombermanPublicConfig, BombermanView, Point } from './index.ts';

const keyOf = ({ x, y }: Point) => `${x},${y}`;
const areDistinct = (values: unknown[]) => new Set(values).size === values.length;
const within = (value: number, min: number, max: number) => value >= min && value <= max;

/**
 * The rules that a view breaks, alone or as the one that follows `before`: none, if all is well.
 * It needs no test runner, so that a long soak can use it too.
 */
export function brokenInvariants(
  config: BombermanPublicConfig,
  view: BombermanView,
  before?: BombermanView,
): string[] {
  const checks = { ...checkView(config, view), ...(before && checkChange(before, view)) };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : [name]));
}

function checkView({ rules, mode }: BombermanPublicConfig, view: BombermanView) {
  const { players, enemies, bombs, flames, powerUps, closing, status, winner, tick } = view;
  const terrain = ({ x, y }: Point) => view.rows[y]?.[x] ?? '#';
  const living = players.filter(({ lives }) => lives > 0);
  const alight = new Set(flames.map(keyOf));
  const bombsOf = (seat: number) => bombs.filter(({ owner }) => owner === seat).length;
  const classicStatus = living.length === 0 ? 'lost' : enemies.length === 0 ? 'won' : 'playing';
  const battleStatus = living.length > 1 ? 'playing' : winner === null ? 'draw' : 'won';
  return {
    'no mover, bomb or power-up is inside a wall or a block': [
      ...living,
      ...enemies,
      ...bombs,
      ...powerUps,
    ].every((thing) => terrain(thing) === '.'),
    'no flame or falling wall is on a wall': [...flames, ...closing].every(
      (thing) => terrain(thing) !== '#',
    ),
    'a tile has at most one bomb, flame and power-up': [bombs, flames, powerUps].every((things) =>
      areDistinct(things.map(keyOf)),
    ),
    'no bomb, enemy or power-up lasts in a flame': ![...bombs, ...enemies, ...powerUps].some(
      (thing) => alight.has(keyOf(thing)),
    ),
    'no player leaves a power-up lying': !powerUps.some((item) =>
      living.some((each) => keyOf(each) === keyOf(item)),
    ),
    'ids are distinct': [bombs, enemies].every((things) => areDistinct(things.map(({ id }) => id))),
    'everything is on one line, within half a tile of its centre': [
      ...players,
      ...enemies,
      ...bombs,
    ].every(({ dx, dy }) => dx * dy === 0 && Math.abs(dx + dy) <= 0.5),
    "a player's bombs are on the map or in hand": players.every(
      (each, seat) => each.bombsLeft >= 0 && each.bombsLeft + bombsOf(seat) === each.bombs,
    ),
    'power-ups keep to their limits': players.every(
      ({ bombs, range }) => within(bombs, 1, 8) && within(range, 1, 10),
    ),
    'timers are within their rules':
      bombs.every(({ fuseTicks }) => within(fuseTicks, 1, rules.fuseTicks)) &&
      flames.every(({ ticks }) => within(ticks, 1, rules.flameTicks)) &&
      players.every((each) => within(each.invulnerableTicks, 0, rules.invulnerableTicks)) &&
      closing.every((wall) => within(wall.tick, tick + 1, tick + rules.fuseTicks)),
    "a flame lasts as long as its last owner's part": flames.every(
      ({ ticks, ownerTicks }) => ticks === Math.max(...ownerTicks),
    ),
    'the status follows from who is left':
      status === (mode === 'classic' ? classicStatus : battleStatus),
    'the last player standing is the winner':
      mode === 'classic' || living.length !== 1 || winner === players.indexOf(living[0]),
  };
}

function checkChange(before: BombermanView, view: BombermanView) {
  const stepped = (from: Point | undefined, to: Point) =>
    from !== undefined && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) <= 1;
  const wasAllowed = (old: string, now: string) => old === now || now === '#' || old === '+';
  return {
    'a step is one tick': view.tick === before.tick + 1,
    'nobody goes more than a tile a tick, and no enemy appears':
      view.players.every((each, seat) => stepped(before.players[seat], each)) &&
      view.enemies.every((each) =>
        stepped(
          before.enemies.find(({ id }) => id === each.id),
          each,
        ),
      ),
    'scores never fall, and lives never rise': view.players.every(
      ({ score, lives }, seat) =>
        score >= before.players[seat].score && lives <= before.players[seat].lives,
    ),
    'walls stay, and no block appears': view.rows.every(
      (row, y) =>
        row === before.rows[y] || [...row].every((now, x) => wasAllowed(before.rows[y][x], now)),
    ),
    'a wall falls when it was announced': before.closing.every(
      ({ x, y, tick }) => (view.rows[y][x] === '#') === (tick === view.tick),
    ),
  };
}
