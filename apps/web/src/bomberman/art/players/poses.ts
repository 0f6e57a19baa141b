// Builds every pose of a player by putting its own head, tail and colours on a shared body.

import type { Direction } from '@games/bomberman-core';
import { TILE } from '../palette.ts';
import { blank, mirror, overlay, type Rows, recolor, strip } from '../rows.ts';

/** What sets one player apart from the others. They all share one body. */
export interface Character {
  /** Heads, 16 pixels wide, in this order: front, back, facing right, dazed, happy. */
  readonly heads: (index: number) => Rows;
  /** The colours of the body: scarf, clothes, their highlight, hands, feet. */
  readonly colors: string;
  /** The colours of the band on its bombs, dark then light. */
  readonly band: string;
  /** What is on its back, as large as the body: seen from behind, then facing right. */
  readonly tails: (index: number) => Rows;
}

/** Players are taller than a tile, so that their heads overlap the row behind them. */
export const PLAYER_HEIGHT = 24;

enum Head {
  Front,
  Back,
  Side,
  Dazed,
  Happy,
}

// Digits stand for a character's own colours.
const BODY_COLORS = '12345';
const BODY_HEIGHT = 7;

// Standing, in mid-stride, cheering and sitting.
const front = strip`
  ....k111111k.... ....k111111k.... k44kk111111kk44k ................
  ...k21111112k... ..kk21111112k... .kk2211111122kk. ................
  ..k4k233112k4k.. .k44k233112kkk.. ...kk233112kk... ....k111111k....
  ..k4k233222k4k.. ..kkk233222k44k. ....k233222k.... ...kk111111kk...
  ...kk222222kk... ....k552222k44k. ...kk222222kk... .kkk42331224kkk.
  ....k55kk55k.... ....kkkkk55kkk.. ..k555kkkk555k.. k555k222222k555k
  ....kkkkkkkk.... ........kkkk.... ...kkk....kkk... .kkkkkkkkkkkkkk.
`;

// Standing, then the two strides.
const side = strip`
  ....k111111k.... ....k111111k.... ....k111111k....
  ....k211111k.... ...kk211111kk... ....k211111kk...
  ....k3k44k2k.... ..k44k33222k4k.. ...kk233kk444k..
  ....k2k44k2k.... ..k44k32222kk... ...kk22222k44k..
  ....k22kk22k.... ..kkk222222kkk.. ..k55k22222kk...
  .....k5555k..... ..k55kkkkk555k.. ...kkkkk555k....
  .....kkkkkk..... ...kkk...kkkk... ........kkk.....
`;

export interface Poses {
  /** For each direction a walk cycle of four frames, of which the first is standing still. */
  readonly walk: Readonly<Record<Direction, readonly Rows[]>>;
  readonly dazed: Rows;
  readonly fallen: Rows;
  readonly cheering: Rows;
}

export function drawPoses({ heads, tails, colors }: Character): Poses {
  const pose = (head: Head, body: Rows, dip = 0): Rows => {
    const top = PLAYER_HEIGHT - BODY_HEIGHT;
    const dressed = overlay(blank(TILE, PLAYER_HEIGHT), recolor(body, BODY_COLORS, colors), 0, top);
    return overlay(dressed, heads(head), 0, top + dip - heads(head).length);
  };
  const cycle = (head: Head, stand: Rows, first: Rows, second: Rows): Rows[] => [
    pose(head, stand),
    pose(head, first, 1),
    pose(head, stand),
    pose(head, second, 1),
  ];
  const behind = (body: Rows): Rows => overlay(body, tails(0));
  const beside = (body: Rows): Rows => overlay(tails(1), body);
  const right = cycle(Head.Side, beside(side(0)), beside(side(1)), beside(side(2)));

  return {
    walk: {
      down: cycle(Head.Front, front(0), front(1), mirror(front(1))),
      up: cycle(Head.Back, behind(front(0)), behind(front(1)), behind(mirror(front(1)))),
      right,
      left: right.map(mirror),
    },
    dazed: pose(Head.Dazed, front(2)),
    fallen: pose(Head.Dazed, front(3), 3),
    cheering: pose(Head.Happy, front(2)),
  };
}
