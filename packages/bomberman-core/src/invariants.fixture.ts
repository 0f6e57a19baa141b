import {
  type BombermanPublicConfig,
  type BombermanView,
  type PlayerView,
  POWER_UPS,
  type Point,
  TILES,
} from './index.ts';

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
  const checks = { ...checkView(config, view), ...(before && checkChange(config, before, view)) };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : [name]));
}

function checkView({ rules, mode, teams }: BombermanPublicConfig, view: BombermanView) {
  const { players, enemies, bombs, flames, powerUps, closing, status, winner, tick } = view;
  const terrain = ({ x, y }: Point) => view.rows[y]?.[x] ?? '#';
  const living = players.filter(({ lives }) => lives > 0);
  const alight = new Set(flames.map(keyOf));
  const bombsOf = (seat: number) => bombs.filter(({ owner }) => owner === seat).length;
  const sideOf = (each: PlayerView) => each.team ?? players.indexOf(each);
  const sidesLeft = new Set(living.map(sideOf));
  const winners = view.winners ?? (winner === null ? [] : [winner]);
  const classicStatus =
    living.length === 0 ? 'lost' : enemies.length === 0 && !view.boss ? 'won' : 'playing';
  const battleStatus = sidesLeft.size > 1 ? 'playing' : winners.length === 0 ? 'draw' : 'won';
  return {
    'no mover, bomb or power-up is inside a wall or a block': [
      ...living.filter((each) => !each.ghost || terrain(each) !== '+'),
      ...enemies,
      ...bombs,
      ...powerUps,
    ].every((thing) => terrain(thing) === '.'),
    'solid players never share a tile': !rules.solidPlayers || areDistinct(living.map(keyOf)),
    'a boss keeps clear of the edge, and warns only of floor':
      (!view.boss ||
        (within(view.boss.x, 2, view.width - 3) && within(view.boss.y, 2, view.height - 3))) &&
      (view.warnings ?? []).every((each) => terrain(each) === '.' && each.tick > tick),
    'a disease has time left': players.every(
      (each) => Boolean(each.disease) === Boolean(each.diseaseTicks),
    ),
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
      players.every((each) =>
        within(each.invulnerableTicks, 0, Math.max(rules.invulnerableTicks, each.shieldTicks ?? 0)),
      ) &&
      closing.every((wall) => within(wall.tick, tick + 1, tick + rules.fuseTicks)),
    "a flame lasts as long as its last owner's part": flames.every(
      ({ ticks, ownerTicks, bossTicks = 0 }) => ticks === Math.max(...ownerTicks, bossTicks),
    ),
    'the status follows from who is left':
      status === (mode === 'classic' ? classicStatus : battleStatus),
    'the last player or team standing is the winner':
      mode === 'classic' ||
      sidesLeft.size !== 1 ||
      players.every((each, seat) => winners.includes(seat) === sidesLeft.has(sideOf(each))),
    'only a team game has winners, and it has no winner': teams ? winner === null : !view.winners,
  };
}

function checkChange(config: BombermanPublicConfig, before: BombermanView, view: BombermanView) {
  const stepped = (from: Point | undefined, to: Point) =>
    from !== undefined && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) <= 1;
  const isOnTeleporter = ({ x, y }: Point) =>
    TILES.teleporter.symbols.includes(view.floor?.[y][x] ?? '.');
  const livesToGain =
    POWER_UPS.life.dropsIn(config) || before.powerUps.some(({ kind }) => kind === 'life') ? 1 : 0;
  const wasAllowed = (old: string, now: string) => old === now || now === '#' || old === '+';
  return {
    'a step is one tick': view.tick === before.tick + 1,
    'nobody goes more than a tile a tick, and no enemy appears':
      view.players.every(
        (each, seat) => stepped(before.players[seat], each) || isOnTeleporter(each),
      ) &&
      view.enemies.every((each) =>
        stepped(
          before.enemies.find(({ id }) => id === each.id),
          each,
        ),
      ),
    'scores never fall, and lives rise only by a power-up': view.players.every(
      ({ score, lives }, seat) =>
        score >= before.players[seat].score && lives <= before.players[seat].lives + livesToGain,
    ),
    'walls stay, and no block appears': view.rows.every(
      (row, y) =>
        row === before.rows[y] || [...row].every((now, x) => wasAllowed(before.rows[y][x], now)),
    ),
    'a boss strikes where it warned':
      view.boss === null ||
      (before.warnings ?? []).every((each) =>
        (each.tick === view.tick ? view.flames : (view.warnings ?? [])).some(
          (now) => keyOf(now) === keyOf(each),
        ),
      ),
    'a wall falls when it was announced': before.closing.every(
      ({ x, y, tick }) => (view.rows[y][x] === '#') === (tick === view.tick),
    ),
  };
}
