import { deflateRawSync } from 'node:zlib';
import { dropFile, expect, openApp, POLISH, test } from './app.fixture.ts';
import { click, expectBoard, OPENED, openBoard } from './minesweeper.fixture.ts';
import { bombermanReplay, minesweeperReplay } from './samples.fixture.ts';

const replay = minesweeperReplay();
const edited = (change) => JSON.stringify({ ...replay, ...change });
const alert = (page) => page.locator('.notice').getByRole('alert');

async function startGame(page) {
  await openBoard(page);
  await click(page, [4, 3]);
  await expectBoard(page, OPENED);
}

async function expectGameUntouched(page) {
  await expect(page).toHaveURL(/#\/minesweeper\/play$/);
  await expectBoard(page, OPENED);
}

test('a broken file gets a plain message and leaves the game alone', async ({ page }) => {
  await startGame(page);
  for (const [content, message] of [
    ['', 'It is empty.'],
    [edited({}).slice(0, -20), 'It is cut short or damaged.'],
    [edited({ moves: replay.moves.slice(1) }), 'Its moves do not give the game that it records.'],
    ['{"format":1}\n{"index":0}\n', 'It is not a replay'],
    ['{"kind":"games-saves","format":1,"saves":{"settings":7}}', 'damaged. (saves: settings)'],
    ['{"kind":"games-saves","format":"1","saves":{}}', 'damaged. (format)'],
    [edited({ meta: { deep: JSON.parse('['.repeat(99) + ']'.repeat(99)) } }), 'It is too large.'],
    [edited({ format: 99 }), 'It comes from a newer version.'],
    [edited({ game: 'solitaire' }), 'This version of the app does not know what it holds.'],
    [edited({ game: 'bomberman' }), 'The value of “moves[0]” is wrong.'],
    [
      JSON.stringify({ ...bombermanReplay(), moves: ['-*2000000'] }),
      'The limit is 1,000,000 steps.',
    ],
    ['{"name": "games"}', 'It is not a replay, a recording, a board, a map or an export of saves.'],
    [
      Uint8Array.of(137, 80, 78, 71, 0, 1),
      'The picture is damaged, or this browser cannot read its format.',
    ],
    ['#####\n#1.d#\n####\n', 'Line 3 of the map has a length of 4'],
    ['{\n"format": 1,\n}', 'It is cut short or damaged.'],
    [edited({ '<img src="x">': 1 }), '<img src='],
  ]) {
    await dropFile(page, 'game.json', content);
    await expect(alert(page)).toContainText(message);
    await expect(alert(page)).toContainText('This file cannot be opened.');
    await expectGameUntouched(page);
  }
  await expect(page.locator('img[src="x"]')).toHaveCount(0);

  await dropFile(page, 'game.json', edited({}));
  await expect(page).toHaveTitle('Replay: Minesweeper');
  await expect(alert(page)).toBeHidden();
});

test('a file over 64 MB is refused unread', async ({ page }) => {
  await openApp(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(64 * 2 ** 20 + 1)], 'film.json'));
    return transfer;
  });
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop the file to open it')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(alert(page)).toHaveText(
    'This file cannot be opened. It is too large. The limit is 64 MB.',
  );
  await expect(page.getByText('Drop the file to open it')).toBeHidden();
});

test('a broken link gets a plain message and leaves the game alone', async ({ page }) => {
  await startGame(page);
  const huge = deflateRawSync(Buffer.alloc(9 * 2 ** 20)).toString('base64url');
  const foobar = `1.${(0xbf9cf968).toString(36)}.${deflateRawSync('foobar').toString('base64url')}`;
  for (const [route, message] of [
    [`minesweeper/link/replay/${foobar.slice(0, -2)}`, 'It is cut short or damaged.'],
    [`minesweeper/link/replay/1.a.${huge}`, 'It is too large.'],
    ['bomberman/link/replay/2.later', 'It comes from a newer version.'],
    [`bomberman/link/replay/${foobar}`, 'It is cut short or damaged.'],
    ['minesweeper/link', 'It is cut short or damaged.'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(alert(page)).toContainText(`This link cannot be opened. ${message}`);
    await expectGameUntouched(page);
  }
});

test.describe('in Polish', () => {
  test.use(POLISH);

  test('a visit by a broken link says so and shows the game', async ({ page }) => {
    await openApp(page, 'minesweeper/link/replay/1.a.b');
    await expect(alert(page)).toHaveText(
      'Nie można otworzyć tego linku. Jest ucięty lub uszkodzony.',
    );
    await expect(page).toHaveTitle(/Saper/);
    await openApp(page, 'about');
    await expect(alert(page)).toBeHidden();
  });

  test('an engine’s error is told in Polish alone', async ({ page }) => {
    await openApp(page);
    for (const [content, cause] of [
      [
        Uint8Array.of(80, 75, 3, 4, 0, 1),
        'To nie jest powtórka, nagranie, plansza, mapa ani eksport zapisów.',
      ],
      [
        Uint8Array.of(137, 80, 78, 71, 0, 1),
        'Obraz jest uszkodzony albo ta przeglądarka nie czyta jego formatu.',
      ],
      ['*..\n..\n', 'Wiersz 2 ma długość 2, a pierwszy 3.'],
      [edited({ result: null }), 'Zapisane ruchy nie dają zapisanego wyniku.'],
    ]) {
      await dropFile(page, 'plik', content);
      await expect(alert(page)).toHaveText(`Nie można otworzyć tego pliku. ${cause}`);
    }
    await page.goto('./#/minesweeper/new?width=0');
    await expect(alert(page)).toContainText('Pole „width” musi być liczbą całkowitą od 1 do');
  });
});

test('a replay that Windows tools saved again still opens', async ({ page }) => {
  await openApp(page);
  const text = `\ufeff\r\n${JSON.stringify(replay, null, 4).replaceAll('\n', '\r\n')}\r\n`;
  await dropFile(page, 'game.txt', Buffer.from(text, 'utf16le'));
  await expect(page).toHaveTitle('Replay: Minesweeper');
  await page.getByRole('button', { name: 'Close window' }).click();
  await expect(page).toHaveTitle('Games');
});

test('a file goes to the game that can read it, whatever is on screen', { tag: '@main' }, async ({
  page,
}) => {
  await openApp(page, 'bomberman');
  await dropFile(page, 'board.txt', '*..\n..*\n');
  await expectBoard(page, ['###', '###']);
  // An MBF board 123 wide begins with a brace.
  await dropFile(page, 'wide.mbf', Uint8Array.of(123, 2, 0, 1, 0, 0));
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '123');
  await dropFile(page, 'map.txt', '#####\n#1.2#\n#####\n');
  await expect(page).toHaveURL(/#\/bomberman\/editor$/);
  await dropFile(page, 'options.json', '{ "map": ["1..d", "....", "...."] }');
  await expect(page.getByRole('application')).toHaveAccessibleName('Map, 4 by 3');
  await dropFile(page, 'position.txt', '..1#\n..1#\n111#\n####\n');
  await expect(page).toHaveURL(/#\/minesweeper\/analyse$/);
});
