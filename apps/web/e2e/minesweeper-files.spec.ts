import { dropFile, expect, expectAccessible, openApp, runCli, test } from './app.fixture.ts';
import {
  button,
  cell,
  click,
  expectBoard,
  note,
  OPENED,
  openBoard,
  readBoard,
} from './minesweeper.fixture.ts';

/** A loss on `SMALL`, by a player whose name looks like markup. */
const RECORDING = `Player: <img src=x><b>Ola</b>
Width: 5
Height: 4
Mines: 3
Board:
*0*00
00000
00000
*0000
Events:
0.00 lc (72 56)
0.00 lr (72 56)
0.40 lc (8 56)
0.50 lr (8 56)
`;

test('a dropped recording opens in the viewer with the coach, and its board can be played', async ({
  page,
}) => {
  await openApp(page, 'minesweeper');
  await dropFile(page, 'game.rawvf', RECORDING);
  await expect(page.getByRole('definition').first()).toHaveText('<img src=x><b>Ola</b>');
  await expectBoard(page, ['*2*10', '12110', '11000', 'X1000']);

  await button(page, '0.50 s: needless guess, 100%').click();
  await expectBoard(page, OPENED);
  await expect(page.getByRole('group', { name: 'Coach' })).toContainText(
    'row 3, column 1 was safe',
  );
  await page.getByLabel('Odds').check();
  await expect(cell(page, [0, 1])).toHaveAccessibleName('covered, 0% mine, row 2, column 1');
  await expectAccessible(page);

  await button(page, 'Play this board').click();
  await expectBoard(page, ['#####', '#####', '#####', '####S']);
});

test('a dropped board is played, and files that hold none leave it alone', async ({ page }) => {
  await openApp(page, 'minesweeper');
  await dropFile(page, 'small.mbf', Uint8Array.of(5, 4, 0, 3, 0, 0, 2, 0, 0, 3));
  await click(page, [4, 3]);
  await expectBoard(page, OPENED);

  for (const [name, content, message] of [
    ['wide.mine', `256x1x1\n1${'H'.repeat(255)}\n`, 'too large to analyse'],
    ['wide.txt', `*${'.'.repeat(255)}\n`, 'the limit is 255×255'],
  ] as const) {
    await dropFile(page, name, content);
    await expect(page.getByRole('alert').last()).toContainText(message);
  }
  await expectBoard(page, OPENED);
});

test('a no-guess board from the command line keeps its start cell', async ({ page }) => {
  await openApp(page, 'minesweeper');
  await dropFile(page, 'board.txt', await runCli('generate', '--no-guess', '--seed', 'a'));
  await expect(page.getByRole('gridcell', { name: 'start here' })).toBeFocused();
});

test('a shared link gives the same mines, from the same first cell', async ({ page }) => {
  await openBoard(page, 'width=6&height=6&mines=26&firstClick=opening');
  await click(page, [0, 0]);
  const opened = await readBoard(page);
  for (let x = 0; await button(page, 'Hint').isEnabled(); x++)
    await click(page, [x % 6, 5 - Math.floor(x / 6)]);
  await button(page, 'Share board').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');

  await page.goto(link);
  await expect(note(page)).toHaveText(
    'Start on the cell with the star. Practice: you have seen this board before.',
  );
  await click(page, [0, 0]);
  await expectBoard(page, opened);
});

test('an address with wrong options gets a message, and the game stays', async ({ page }) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await openApp(page, 'minesweeper/new?<b>x</b>=1');
  await expect(page.getByRole('alert')).toContainText('<b>x</b>');
  await expectBoard(page, OPENED);
});
