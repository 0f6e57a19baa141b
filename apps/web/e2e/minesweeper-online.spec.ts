import { analyze } from '@games/minesweeper-core/solver';
import {
  downloadFrom,
  expect,
  expectAccessible,
  expectNoOverflow,
  PHONE,
  verifyWithCli,
} from './app.fixture.ts';
import {
  cell,
  click,
  colourAt,
  counter,
  expectBoard,
  pointAt,
  readBoard,
} from './minesweeper.fixture.ts';
import { button, createRoom, joinRoom, standingsOn, startRound, test } from './online.fixture.ts';

const MINES = 10;
const SAFE_CELLS = 54;

const note = (page) => page.locator('.mines-note');
const progressOf = (page, name) => page.getByRole('progressbar', { name });
const heading = (page, name) => page.getByRole('heading', { name });

async function started(...pages) {
  for (const page of pages) {
    await expect(page.locator('.mines-online')).toHaveAttribute('data-phase', 'playing');
  }
}

/** The covered cells that the numbers prove, as `[x, y]`. */
async function deduce(page) {
  const rows = await readBoard(page);
  const { safe, mines } = analyze({ rows, mines: MINES });
  const covered = (cells) =>
    cells.filter(({ x, y }) => rows[y][x] === '#').map(({ x, y }) => [x, y]);
  return { safe: covered(safe), mines: covered(mines) };
}

const expectCell = (page, at, label) =>
  expect(cell(page, at)).toHaveAttribute('aria-label', new RegExp(`^${label},`));

/** Clicks all that is safe without waiting for the answers, until the board is clear. */
async function clear(page) {
  while ((await readBoard(page)).join('').includes('#')) {
    const { safe } = await deduce(page);
    for (const at of safe) await click(page, at);
    for (const at of safe) await expectCell(page, at, '(\\d|empty)');
  }
}

async function verifiedResult(page) {
  const { path } = await downloadFrom(page, button(page, 'Download replay').first());
  return JSON.parse(await verifyWithCli(path)).result;
}

test('two players race to the end, and a spectator sees only their progress', async ({
  openRoom,
}) => {
  const { host, guest, spectator } = await openRoom('minesweeper');
  await host.getByRole('radio', { name: /^Easy/ }).check();
  await host.getByLabel('Penalty for a mine').fill('60');
  await startRound(host, guest);
  await started(host, guest, spectator);
  await expectBoard(guest, await readBoard(host));
  await expect(button(host, 'Hint')).toHaveCount(0);

  const [mine] = (await deduce(guest)).mines;
  await click(guest, mine);
  await expect(note(guest)).toHaveText('A mine! Your penalty is now 60 s.');
  await expect(spectator.getByRole('list', { name: 'Progress' })).toContainText('+60 s');
  await expectCell(host, mine, 'covered');
  await expect(spectator.getByRole('grid')).toBeHidden();
  await expectAccessible(spectator);

  await clear(guest);
  await expect(progressOf(spectator, 'Bob')).toHaveJSProperty('value', SAFE_CELLS);
  await expect(note(host)).toContainText('Best time: Bob');
  await clear(host);
  await expect(heading(host, 'You win!')).toBeVisible();
  await expect(heading(spectator, 'Won by Ann')).toBeVisible();
  await expect(standingsOn(guest)).toContainText('Bob');
  expect(await verifiedResult(guest)).toMatchObject({ status: 'won', scores: [SAFE_CELLS] });

  for (const page of [guest, host]) await button(page, 'Rematch').click();
  await started(host, guest, spectator);
});

test('two players clear one board together, and a spectator follows', async ({ openRoom }) => {
  const { host, guest, spectator } = await openRoom('minesweeper');
  await host.getByRole('radio', { name: 'Co-op' }).check();
  await host.getByRole('radio', { name: /^Easy/ }).check();
  await startRound(host, guest);
  await started(host, guest, spectator);

  await pointAt(guest, [7, 0]);
  const cursor = spectator.locator('.mines-cursor', { hasText: 'Bob' });
  const corner = await cell(spectator, [7, 0]).boundingBox();
  await expect.poll(() => cursor.boundingBox()).toEqual(corner);
  const { safe, mines } = await deduce(guest);
  await click(guest, mines[0]);
  await expect(counter(host, 'lives')).toHaveText('2');
  await expectCell(spectator, mines[0], 'exploded mine');
  await expectAccessible(host);

  await guest.reload();
  await expectCell(guest, mines[0], 'exploded mine');
  await cell(host, safe[0]).focus();
  await host.keyboard.press('Enter');
  await expectCell(guest, safe[0], '(\\d|empty)');
  // Ann's blue mark is in the top left corner of the cell that she opened.
  await pointAt(host, mines[0]);
  await expect.poll(() => colourAt(guest, safe[0], 0.08, 0.08)).toBe('#0050d0');

  await clear(guest);
  for (const page of [host, guest, spectator]) {
    await expect(heading(page, 'Cleared together!')).toBeVisible();
  }
  expect(await verifiedResult(spectator)).toMatchObject({ status: 'won' });
});

test('on a slow link a flag is instant, a cell stays pressed, and a mine ends the race', async ({
  newPlayer,
}) => {
  const [host, guest] = await Promise.all([newPlayer('Ann'), newPlayer('Bob', PHONE)]);
  let held: (() => void)[] | undefined;
  await guest.routeWebSocket(/./, (page) => {
    const server = page.connectToServer();
    // Pings get through, so that the connection is not given up.
    page.onMessage((bytes) => {
      if (held && bytes.includes('"moves"')) held.push(() => server.send(bytes));
      else server.send(bytes);
    });
  });
  // The SDK first tries Node's second argument. A browser throws on it, and Playwright's mock does not.
  await guest.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Mock, [url]) => new Mock(url) });
  });
  await guest.reload();
  const link = await createRoom(host, 'minesweeper');
  await joinRoom(guest, link);
  await host.getByRole('radio', { name: /^Easy/ }).check();
  await host.getByRole('radio', { name: 'Ends your race' }).check();
  await startRound(host, guest);
  await started(host, guest);
  await expectNoOverflow(guest);

  const [mine] = (await deduce(guest)).mines;
  held = [];
  await button(guest, 'Flag mode').tap();
  await cell(guest, mine).tap();
  await expectCell(guest, mine, 'flag');
  await expect(counter(guest, 'mines')).toHaveText('9/10');
  for (const next of ['question mark', 'covered']) {
    await cell(guest, mine).tap();
    await expectCell(guest, mine, next);
  }
  await button(guest, 'Flag mode').tap();
  await cell(guest, mine).tap();
  await expect.poll(() => colourAt(guest, mine, 0.5, 0.5)).toBe('#ffffff');

  for (const send of held) send();
  await expect(note(guest)).toHaveText('You hit a mine, and are out.');
  expect((await readBoard(guest)).join('').match(/[*X]/g)).toEqual(['X']);
  await click(host, mine);
  await expect(heading(guest, 'Nobody won')).toBeVisible();
  await button(guest, 'See the board').click();
  expect((await readBoard(guest)).join('').match(/[*X]/g)).toHaveLength(MINES);
});
