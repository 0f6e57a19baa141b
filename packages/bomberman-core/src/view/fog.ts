// Fog: cuts a full view down, in place, to the square of tiles round one seat's player.

import type { Point } from '@games/kernel';
import { BOSS_REACH } from '../setup/constants.ts';
import type { BombermanView, PlayerView } from '../types.ts';
import { shorten } from './view.ts';

const UNSEEN = '?';

export function applyFog(view: BombermanView, seat: number, sight: number): BombermanView {
  const { x, y } = view.players[seat];
  const isSeen = (thing: Point, reach = 0): boolean =>
    Math.max(Math.abs(thing.x - x), Math.abs(thing.y - y)) <= sight + reach;
  const left = Math.max(x - sight, 0);
  const right = x + sight + 1;
  const blank = UNSEEN.repeat(view.width);
  const [before, after] = [blank.slice(0, left), blank.slice(right)];
  for (const rows of [view.rows, view.floor ?? []]) {
    for (let row = 0; row < rows.length; row++) {
      const isNear = Math.abs(row - y) <= sight;
      rows[row] = isNear ? before + rows[row].slice(left, right) + after : blank;
    }
  }
  const { players, enemies, bombs, flames, powerUps, closing, warnings = [] } = view;
  for (const list of [enemies, bombs, flames, powerUps, closing, warnings] as Point[][]) {
    let kept = 0;
    for (const thing of list) if (isSeen(thing)) list[kept++] = thing;
    shorten(list, kept);
  }
  // A real id would tell how many others there are.
  for (const list of [enemies, bombs]) {
    for (let index = 0; index < list.length; index++) list[index].id = index;
  }
  for (let other = 0; other < players.length; other++) {
    if (!isSeen(players[other])) players[other] = hiddenPlayer(players[other].team);
  }
  if (view.boss && !isSeen(view.boss, BOSS_REACH)) view.boss = null;
  return view;
}

function hiddenPlayer(team: number | undefined): PlayerView {
  const player: PlayerView = {
    x: -1,
    y: -1,
    facing: 'down',
    dx: 0,
    dy: 0,
    strideTicks: 0,
    strideTicksLeft: 0,
    moveTicks: 0,
    lives: 0,
    score: 0,
    bombs: 0,
    bombsLeft: 0,
    range: 0,
    kick: false,
    invulnerableTicks: 0,
    remote: false,
    pierce: false,
    line: false,
    throw: false,
    ghost: false,
    mount: false,
    shieldTicks: 0,
    disease: null,
    diseaseTicks: 0,
    skidding: false,
    hidden: true,
  };
  if (team !== undefined) player.team = team;
  return player;
}
