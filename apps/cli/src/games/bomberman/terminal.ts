// Bomberman in the terminal: how a map looks, and what the keys do.

import {
  type BombermanConfig,
  type BombermanTypes,
  type BombermanView,
  type BossView,
  type Direction,
  ENEMIES,
  type Input,
  isPartyGame,
  type LastingItem,
  MAP_SYMBOLS,
  type PlayerView,
  POWER_UPS,
  type Point,
  TILES,
} from '@games/bomberman-core';
import { type FixedStep, startFixedStep, TICKS_PER_SECOND } from '@games/bomberman-core/match';
import { colors } from '../../io/output.ts';
import { winnersOf } from '../../results/run.ts';
import { directionOf } from '../../terminal/keys.ts';
import type { Controls, Picture } from '../plugin.ts';

const { bgMagenta, bgRed, blueBright, bold, cyan, cyanBright, dim, gray, green } = colors;
const { greenBright, magenta, magentaBright, red, redBright, white, yellow, yellowBright } = colors;

export const LASTING_ITEMS: LastingItem[] = ['remote', 'pierce', 'line', 'throw', 'ghost', 'mount'];

const TERRAIN: Readonly<Record<string, string>> = {
  [MAP_SYMBOLS.wall]: gray('██'),
  [MAP_SYMBOLS.block]: yellow('▒▒'),
  '?': dim(gray('??')),
};
const doubled = (symbols: string, color: (text: string) => string): string[][] =>
  [...symbols].map((symbol) => [symbol, color(symbol + symbol)]);
const FLOOR: Readonly<Record<string, string>> = Object.fromEntries([
  ...doubled(TILES.conveyor.symbols, gray),
  ...doubled(TILES.ice.symbols, cyan),
  ...doubled(TILES.teleporter.symbols, magentaBright),
]);
const SEAT_COLORS = [white, green, blueBright, magenta, cyanBright, yellow, redBright, greenBright];
/** A boss's body, row by row. */
const BOSS_BODY = [
  ['╔═', '══', '═╗'],
  ['║o', '  ', 'o║'],
  ['╚═', 'WW', '═╝'],
];

export function paint(view: BombermanView): Picture {
  const { rows, floor, width, players, boss } = view;
  const sprites = new Map<number, string>();
  const put = ({ x, y }: Point, text: string): unknown => sprites.set(y * width + x, text);
  const has = (list: Point[], { x, y }: Point): boolean =>
    list.some((at) => at.x === x && at.y === y);

  for (const wall of view.closing)
    if (rows[wall.y]?.[wall.x] === MAP_SYMBOLS.floor) put(wall, red('··'));
  for (const { kind, ...at } of view.powerUps)
    put(at, bold((kind === 'skull' ? magenta : cyan)(`+${POWER_UPS[kind].symbol}`)));
  for (const warning of view.warnings ?? []) put(warning, bold(red('!!')));
  for (const flame of view.flames) put(flame, bgRed(yellowBright('**')));
  for (const bomb of view.bombs) put(bomb, bold(yellowBright(bomb.remote ? '[]' : '()')));
  for (const enemy of view.enemies) put(enemy, bold(red(`${ENEMIES[enemy.kind].symbol}>`)));
  if (boss) paintBoss(boss, put);
  for (const [seat, player] of players.entries()) {
    const text = `${has(view.bombs, player) ? '(' : player.mount ? 'M' : 'P'}${seat + 1}`;
    if (player.lives > 0) put(player, paintPlayer(text, player, seat));
  }
  return {
    cell: (x, y) =>
      sprites.get(y * width + x) ??
      TERRAIN[rows[y]?.[x] ?? ''] ??
      FLOOR[floor?.[y]?.[x] ?? ''] ??
      '  ',
    caption: [describeGame(view), ...players.map(describePlayer)],
    focus: players.find(({ lives }) => lives > 0),
  };
}

function paintBoss(boss: BossView, put: (at: Point, text: string) => unknown): void {
  const color = boss.invulnerableTicks > 0 ? dim : boss.phase === 2 ? bgRed : bgMagenta;
  for (const [y, row] of BOSS_BODY.entries()) {
    for (const [x, text] of row.entries())
      put({ x: boss.x + x - 1, y: boss.y + y - 1 }, color(text));
  }
}

/** Teammates share a colour. */
function paintPlayer(text: string, { invulnerableTicks, team }: PlayerView, seat: number): string {
  return (invulnerableTicks > 0 ? dim : bold)((SEAT_COLORS[team ?? seat] ?? white)(text));
}

function describeGame({ status, tick, boss, ...result }: BombermanView): string {
  const winners = winnersOf(result).map((seat) => `P${seat + 1}`);
  const state = bold(winners.length > 0 ? `${status} by ${winners.join(', ')}` : status);
  return `${state}  tick ${tick}${boss ? `  ${boss.kind} ${boss.health} of ${boss.maxHealth}` : ''}`;
}

function describePlayer(player: PlayerView, seat: number): string {
  const { lives, score, bombs, range, team, disease } = player;
  const name = [
    paintPlayer(`P${seat + 1}`, player, seat),
    ...(team === undefined ? [] : [`team ${team}`]),
  ];
  if (player.hidden) return [...name, dim('out of sight')].join('  ');
  // What passes comes first, since a narrow terminal cuts off the end of the line.
  const effects = [
    ...(disease ? [magenta(disease)] : []),
    ...(player.shieldTicks ? ['shield'] : []),
    ...(['kick', ...LASTING_ITEMS] as const).filter((item) => player[item]),
  ];
  const counts = `lives ${lives}  score ${score}  bombs ${bombs}  range ${range}`;
  return [...name, counts, effects.join(' ')].join('  ').trimEnd();
}

/** A key that comes again this soon is being held down. */
const REPEAT_MS = 70;
const TICK_MS = 1000 / TICKS_PER_SECOND;

export function createControls(config: BombermanConfig): Controls<BombermanTypes> {
  // Only a party game has a second button. In any other, its key must not take a turn.
  const useKey = isPartyGame(config) ? 'e' : undefined;
  const help = `arrows move  space drops a bomb${useKey ? `  ${useKey} uses` : ''}`;
  return (config.pace === 'turns' ? takeTurns : runInRealTime)(help, useKey);
}

function takeTurns(help: string, useKey?: string): Controls<BombermanTypes> {
  let input: Input | undefined;
  return {
    help: `${help}  . waits`,
    press({ name }) {
      const move = directionOf(name);
      const [bomb, use] = [name === 'space', name === useKey];
      if (move || bomb || use || name === '.') input = { move, bomb, use };
    },
    takeMove() {
      const taken = input;
      input = undefined;
      return taken;
    },
  };
}

/** A terminal does not tell when a key is let go, so each press stands for one tile. */
function runInRealTime(help: string, useKey?: string): Controls<BombermanTypes> {
  let last: { move: Direction; atMs: number } | undefined;
  let pending: { move: Direction; untilMs: number } | undefined;
  let bomb = false;
  let use = false;
  let clock: FixedStep | undefined;
  let ticksDue = 0;
  let nextTickMs = 0;
  return {
    help,
    get nextTickMs() {
      return ticksDue > 0 ? 0 : nextTickMs;
    },
    press({ name }, _view, nowMs) {
      if (name === 'space') bomb = true;
      if (name === useKey) use = true;
      const move = directionOf(name);
      if (!move) return;
      // A tap waits for the stride under way to end. A held key must not, or it would overshoot.
      const isHeld = last?.move === move && nowMs - last.atMs < REPEAT_MS;
      pending = { move, untilMs: isHeld ? nowMs + REPEAT_MS : Infinity };
      last = { move, atMs: nowMs };
    },
    takeMove({ players }, nowMs) {
      clock ??= startFixedStep(nowMs - TICK_MS, () => ticksDue++);
      // The clock is read only when no tick is waiting, so that slow bots build up no backlog.
      if (ticksDue === 0)
        nextTickMs = 1 + Math.floor(nowMs + (1 - clock.advanceTo(nowMs)) * TICK_MS);
      if (ticksDue === 0) return undefined;
      ticksDue--;
      const isAtRest = players[0]?.strideTicksLeft === 0;
      const input = {
        bomb,
        use,
        move: isAtRest && pending && nowMs <= pending.untilMs ? pending.move : undefined,
      };
      if (isAtRest) pending = undefined;
      bomb = use = false;
      return input;
    },
  };
}
