// The server's clock is real, so the maps leave nothing to timing: a key is pressed until it has had
// its effect, and a wall keeps the players apart.

import {
  downloadFrom,
  expect,
  expectAccessible,
  expectNoOverflow,
  PHONE,
  seedStore,
  verifyWithCli,
} from './app.fixture.ts';
import {
  button,
  createRoom,
  joinRoom,
  seatsOn,
  standingsOn,
  startRound,
  test,
  watchRoom,
} from './online.fixture.ts';

const SMALL = { viewport: { width: 800, height: 520 } };
/** The walls never close in, however slow the machine is. */
const BATTLE_RULES = { fuseTicks: 30, suddenDeathTick: 36_000 };
const cardOf = (page, name: string) => page.locator('.bomb-card', { hasText: name });
const longerRangeOf = (page, name: string) =>
  cardOf(page, name).locator('[data-counted]', { hasText: '3' });
const countdown = (page) => page.getByText('Get ready!');

/** Ann's room on her own map, with Bob in the second seat. */
async function openRoomOn(newPlayer, draft, guestOptions = SMALL) {
  const [host, guest] = await Promise.all([
    newPlayer('Ann', SMALL),
    newPlayer('Bob', guestOptions),
  ]);
  await seedStore(host, 'bomberman.editor', { draft, shelf: [] });
  const link = await createRoom(host, 'bomberman');
  await joinRoom(guest, link);
  await host.getByRole('button', { name: /map, 7×5/ }).click();
  return { host, guest, link };
}

async function expectBombButtonFree(page): Promise<void> {
  const card = await page.locator('.bomb-card').last().boundingBox();
  const trigger = await page.locator('.bomb-triggers').boundingBox();
  expect(card.y + card.height).toBeLessThanOrEqual(trigger.y);
}

async function repeatUntil(press: () => Promise<void>, locator): Promise<void> {
  await expect(async () => {
    await press();
    await expect(locator).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
}

test('two people play a battle of two rounds, and a third watches', async ({ newPlayer }) => {
  const map = ['#######', '#1.R..#', '#######', '#....2#', '#######'];
  const draft = { mode: 'battle', map, rules: BATTLE_RULES };
  const { host, guest, link } = await openRoomOn(newPlayer, draft);
  const spectator = await newPlayer('Cy', SMALL);
  await watchRoom(spectator, link);
  await host.getByLabel('First to').selectOption('2 wins');
  await startRound(host, guest);
  await expect(cardOf(guest, 'Bob')).toHaveAttribute('aria-current', 'true');
  await expect(cardOf(guest, 'Ann')).toHaveAttribute('aria-current', 'false');

  await repeatUntil(() => host.keyboard.press('KeyD'), longerRangeOf(spectator, 'Ann'));
  const dropBomb = () => guest.keyboard.press('Space');
  await repeatUntil(dropBomb, cardOf(host, 'Ann').getByRole('img', { name: 'Wins: 1/2' }));
  await expect(spectator.locator('.bomb-counter').first()).toHaveText('Round 2');
  await repeatUntil(dropBomb, guest.getByText(/Ann wins the battle!|Won by Ann/).first());

  await expect(host.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(standingsOn(spectator).locator('tbody tr')).toHaveText([/Ann.*2 wins/, /Bob/]);
  const { path } = await downloadFrom(spectator, button(spectator, 'Download replay'));
  expect(JSON.parse(await verifyWithCli(path))).toMatchObject({ result: { winner: 0 } });

  for (const page of [guest, host]) await button(page, 'Rematch').click();
  await expect(cardOf(host, 'Ann').getByRole('img', { name: 'Wins: 0/2' })).toBeVisible();
});

test('two people clear a level in fog, one on a phone, and a latecomer sees only fog', async ({
  newPlayer,
}) => {
  const map = ['#######', '#1.R..#', '#######', '####d2#', '#######'];
  const rules = { fuseTicks: 30, lives: 999, sight: 1 };
  const { host, guest, link } = await openRoomOn(newPlayer, { mode: 'classic', map, rules }, PHONE);
  await startRound(host, guest);
  await expect(cardOf(host, 'Bob')).toContainText('unseen');
  await expect(countdown(host)).toBeHidden();

  const spectator = await newPlayer('Cy', SMALL);
  await watchRoom(spectator, link);
  await expect(spectator.getByText('The fog hides the game')).toBeVisible();
  await expect(spectator.locator('.bomb-card[data-hidden="true"]')).toHaveCount(2);
  await expectAccessible(spectator);
  await expectNoOverflow(guest);

  await repeatUntil(() => host.keyboard.press('KeyD'), longerRangeOf(host, 'Ann'));
  const tapBomb = () => button(guest, 'Drop a bomb').dispatchEvent('pointerdown');
  await repeatUntil(tapBomb, guest.getByText('LEVEL CLEARED'));

  for (const page of [host, guest, spectator]) {
    await expect(page.getByRole('heading', { name: 'Cleared together!' })).toBeVisible();
  }
  await expect(standingsOn(host).locator('tbody tr')).toHaveText([/Bob.*50 points/, /Ann/]);
  await expect(spectator.locator('.bomb-card[data-hidden="true"]')).toHaveCount(0);
});

test('two people at one browser play on after the host has left, and after a reload', async ({
  newPlayer,
}) => {
  const map = ['#######', '#2.R#1#', '#######', '#3.R..#', '#######'];
  const { host, guest } = await openRoomOn(newPlayer, { mode: 'battle', map, rules: BATTLE_RULES });
  await expect(seatsOn(guest)).toHaveCount(3);
  await guest.getByLabel('Two people at this browser').click();
  await guest.getByLabel('Second name').fill('Bea');
  await expect(seatsOn(host).nth(2)).toContainText('Bea');
  await startRound(host, guest);

  await repeatUntil(() => guest.keyboard.press('ArrowRight'), longerRangeOf(host, 'Bea'));
  await expect(longerRangeOf(host, 'Bob')).toBeHidden();
  await repeatUntil(() => guest.keyboard.press('KeyD'), longerRangeOf(host, 'Bob'));

  await button(host, 'Leave').click();
  await button(host, 'Cancel').click();
  await expect(host.locator('.bomb-arena')).toBeFocused();
  await button(host, 'Leave').click();
  await button(host.getByRole('dialog'), 'Leave').click();
  await expect(cardOf(guest, 'Ann')).toHaveAttribute('data-out', 'true');
  await guest.reload();
  await expect(guest.locator('.bomb-card[aria-current="true"]')).toHaveText([/Bob/, /Bea/]);
  await repeatUntil(
    () => guest.keyboard.press('Space'),
    cardOf(guest, 'Bea').getByRole('img', { name: 'Wins: 1/1' }),
  );

  await expect(standingsOn(guest).locator('tbody tr')).toHaveText([/Bea/, /Bob/, /Ann.*resigned/]);
  await button(guest, 'Lobby').click();
  await expect(seatsOn(guest).nth(1)).toContainText('Bobyou, host');
  await expect(button(guest, 'Start')).toBeEnabled();
});

test('taps that go on as a round ends press nothing on its standings', async ({ newPlayer }) => {
  const map = ['#######', '#1....#', '#######', '#####2#', '#######'];
  const draft = { mode: 'battle', map, rules: BATTLE_RULES };
  const { host, guest } = await openRoomOn(newPlayer, draft, PHONE);
  await startRound(host, guest);
  // A thumb that taps on. It is in the page, so that a slow machine leaves no gap between two taps.
  await guest.evaluate(() => {
    window.thumb = setInterval(() => dispatchEvent(new TouchEvent('touchstart')), 50);
  });
  await repeatUntil(() => host.keyboard.press('Space'), standingsOn(guest));
  await button(guest, 'Rematch').tap();
  await guest.evaluate(() => clearInterval(window.thumb));
  await expect(guest.locator('.room-result')).toHaveAttribute('data-locked', 'false');
  await button(guest, 'Rematch').tap();
  await expect(guest.locator('.room-lobby')).toBeVisible();
});

test('on a phone the cards have names, and leave the bomb button free', async ({ newPlayer }) => {
  const page = await newPlayer('Ann', PHONE);
  await createRoom(page, 'bomberman');
  for (const seat of [2, 3, 4]) await page.getByLabel(`Seat ${seat}`).selectOption('Easy bot');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Party');
  await startRound(page);
  await expect(cardOf(page, 'Ann').getByText('Ann')).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 640, height: 360 });
  await expectBombButtonFree(page);
});

test('a phone on its side has room for eight cards', async ({ newPlayer }) => {
  const page = await newPlayer('Ann', { ...PHONE, viewport: { width: 640, height: 360 } });
  await createRoom(page, 'bomberman');
  for (const seat of [2, 3, 4]) await page.getByLabel(`Seat ${seat}`).selectOption('Easy bot');
  for (let seat = 5; seat <= 8; seat++) await button(page, 'Add a bot').click();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Party');
  await startRound(page);
  await expectBombButtonFree(page);
});
