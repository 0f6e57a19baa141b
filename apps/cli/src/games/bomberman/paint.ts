import type { BombermanView, EnemyKind, PlayerView, PowerUpKind } from '@games/bomberman-core';
import { colors } from '../../io/output.ts';
import type { Picture, Point } from '../plugin.ts';

const { bgRed, blueBright, bold, cyan, dim, gray, green, magenta, red, white } = colors;
const { yellow, yellowBright } = colors;

const TERRAIN: Readonly<Record<string, string>> = { '#': gray('██'), '+': yellow('▒▒') };
const SEAT_COLORS = [white, green, blueBright, magenta];

const ENEMIES: Readonly<Record<EnemyKind, string>> = {
  drifter: 'd>',
  stalker: 's>',
  tracker: 't>',
  evader: 'e>',
};

const POWER_UPS: Readonly<Record<PowerUpKind, string>> = {
  bomb: '+B',
  range: '+R',
  speed: '+S',
  kick: '+K',
};

export function paint(view: BombermanView): Picture {
  const { rows, width, players } = view;
  const things = new Map<number, string>();
  const put = ({ x, y }: Point, text: string): unknown => things.set(y * width + x, text);
  const has = (list: Point[], { x, y }: Point): boolean =>
    list.some((at) => at.x === x && at.y === y);

  for (const wall of view.closing) if (rows[wall.y]?.[wall.x] === '.') put(wall, red('··'));
  for (const powerUp of view.powerUps) put(powerUp, bold(cyan(POWER_UPS[powerUp.kind])));
  for (const flame of view.flames) put(flame, bgRed(yellowBright('**')));
  for (const bomb of view.bombs) put(bomb, bold(yellowBright('()')));
  for (const enemy of view.enemies) put(enemy, bold(red(ENEMIES[enemy.kind])));
  for (const [seat, player] of players.entries()) {
    const text = has(view.bombs, player) ? `(${seat + 1}` : `P${seat + 1}`;
    if (player.lives > 0) put(player, paintPlayer(text, player, seat));
  }
  return {
    cell: (x, y) => things.get(y * width + x) ?? TERRAIN[rows[y]?.[x] ?? ''] ?? '  ',
    caption: [describeGame(view), ...players.map(describePlayer)],
    focus: players.find(({ lives }) => lives > 0),
  };
}

function paintPlayer(text: string, { invulnerableTicks }: PlayerView, seat: number): string {
  return (invulnerableTicks > 0 ? dim : bold)((SEAT_COLORS[seat] ?? white)(text));
}

function describeGame({ status, winner, tick }: BombermanView): string {
  return `${bold(winner === null ? status : `${status} by P${winner + 1}`)}  tick ${tick}`;
}

function describePlayer(player: PlayerView, seat: number): string {
  const { lives, score, bombs, range, kick } = player;
  const kit = `bombs ${bombs}  range ${range}${kick ? '  kick' : ''}`;
  return `${paintPlayer(`P${seat + 1}`, player, seat)}  lives ${lives}  score ${score}  ${kit}`;
}
