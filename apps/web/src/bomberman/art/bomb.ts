import { overlay, type Rows, recolor, strip } from './rows.ts';

// From slack to swollen. The band under the fuse, 1 and 2, takes its owner's colours.
const shells = strip`
  ................ ................ ................
  ................ ................ .........tt.....
  ................ .........tt..... ......kktk......
  .........tt..... ........t....... .....k2211k.....
  ........t....... ......kkkk...... ...kkk2111kkk...
  ......kkkk...... .....k2211k..... ..kdddkkkkKKKk..
  .....k2211k..... ...kkk2111kkk... .kdlwldKKKKKKKk.
  ....kk2111kk.... ..kdldkkkkKKKk.. kdlwwldKKKKKKKkk
  ...kdlkkkkKKk... .kdlwldKKKKKKkk. kdlwldKKKKKKKKkk
  ..kdwldKKKKKkk.. .kdwldKKKKKKKkk. kddldKKKKKKKKKkk
  ..kdldKKKKKKkk.. .kdddKKKKKKKKkk. kKddKKKKKKKKKdkk
  ..kKdKKKKKKdkk.. .kKKKKKKKKKKdkk. kKKKKKKKKKKKKdkk
  ..kKKKKKKKdkkk.. .kKKKKKKKKKdkkk. .kKKKKKKKKKddkk.
  ...kKKKKKkkkk... ..kKKKKKKKkkkk.. ..kkKKKKKKkkkk..
  ..~~kkkkkkkk~~.. .~~kkkkkkkkkk~~. .~~kkkkkkkkkk~~.
  ...~~~~~~~~~~... ..~~~~~~~~~~~~.. ..~~~~~~~~~~~~..
`;

const sparks = strip`
  ..y.. o...o
  .oYo. .yYy.
  yYwYy .YwY.
  .oYo. .yYy.
  ..y.. o...o
`;

export const SPARKS: readonly Rows[] = [sparks(0), sparks(1)];

/** Where the spark sits on the slackest shell. Each larger shell lifts it by a pixel. */
export const FUSE_END = { x: 9, y: 0 };

/** The three shells with a band of two colours, dark then light. */
export function drawShells(band: string, glowing: boolean): Rows[] {
  return [0, 1, 2].map((size) => {
    const shell = recolor(shells(size), '12', band);
    return glowing ? recolor(shell, 'Kdl', 'rRc') : shell;
  });
}

export const BOMB_ICON = overlay(recolor(shells(1), '12', 'lL'), sparks(0), FUSE_END.x, 0);
