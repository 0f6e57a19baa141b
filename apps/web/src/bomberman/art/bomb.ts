import { TILE } from './palette.ts';
import { overlay, pixels, type Rows, recolor, strip } from './rows.ts';

// From smallest to largest. The band under the fuse, 1 and 2, takes its owner's colours.
const shells = strip`
  ................ ................ .........tt.....
  ................ .........tt..... ......kktk......
  .........tt..... ......kktk...... .....k2211k.....
  ......kktk...... .....k2211k..... ....kk2111kk....
  .....k2211k..... ....kk2111kk.... ..kkddkkkkKKkk..
  ....kk2111kk.... ...kddkkkkKKk... .kddlldKKKKKKKk.
  ...kddkkkkKKk... ..kdlldKKKKKKk.. .kdlwwldKKKKKKk.
  ..kdlldKKKKKKk.. .kdlwwldKKKKKkk. kdlwwlddKKKKKKkk
  ..klwwdKKKKKkk.. .kdlwldKKKKKKkk. kdlwlddKKKKKKKkk
  ..klwldKKKKKkk.. .kddldKKKKKKKkk. kddlddKKKKKKKKkk
  ..kdddKKKKKKkk.. .kKddKKKKKKKKkk. kKdddKKKKKKKKdkk
  ..kKKKKKKKKdkk.. .kKKKKKKKKKKdkk. kKKKKKKKKKKKKdkk
  ..kKKKKKKKdKkk.. .kKKKKKKKKKdKkk. .kKKKKKKKKKKdkk.
  ...kKKKKddkkk... ..kKKKKKKddkkk.. .kKKKKKKKKddkkk.
  ...~kkKKkkkk~... ..~kkKKKKkkkk~.. .~kkKKKKKKkkkk~.
  ..~~~kkkkkk~~~.. .~~~~kkkkkk~~~~. .~~~kkkkkkkk~~~.
  ....~~~~~~~~.... ...~~~~~~~~~~... ...~~~~~~~~~~...
`;

const sparks = strip`
  ..y.. o...o
  .oYo. .yYy.
  yYwYy .YwY.
  .oYo. .yYy.
  ..y.. o...o
`;

export const SPARKS: readonly Rows[] = [sparks(0), sparks(1)];

/** Where the spark sits in the tile of the smallest shell. Each larger shell lifts it by a pixel. */
export const FUSE_END = { x: 9, y: -2 };

/** The three shells with a band of two colours, dark then light. */
export function drawShells(band: string, glowing: boolean): Rows[] {
  return [0, 1, 2].map((size) => {
    const shell = recolor(shells(size), '12', band);
    return glowing ? recolor(shell, 'Kdl', 'rRc') : shell;
  });
}

export const BOMB_ICON = overlay(recolor(shells(0).slice(0, TILE), '12~', 'lL.'), sparks(0), 10, 0);

const aerials = strip`
  ..kkk.. z.kkk.z
  .kmrmk. .kRwRk.
  .kmmmk. zkRRRkz
  ..kLk.. ..kLk..
  ..kLk.. ..kLk..
  .kLLlk. .kLLlk.
`;

/** What a remote bomb has in place of a fuse, with its lamp off and on. */
export const AERIALS: readonly Rows[] = [aerials(0), aerials(1)];

/** They stick out from behind the shell of a piercing bomb. */
export const SPIKES = pixels`
  .kk..............kk.
  .kwkk..........kkwk.
  ..kwLk........kwLk..
  ..kLLl........wLlk..
  ...kl..........lk...
  ....................
  ..kkk..........kkk..
  kkwww..........wwwkk
  kwLLl..........LLLlk
  .kkkk..........kkkk.
  ....................
  ...kw..........Lk...
  ..kwLl........wLlk..
  ..kLlk........kLlk..
  .kLkk..........kklk.
  .kk..............kk.
`;
