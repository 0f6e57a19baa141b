import {
  downloadFrom,
  expect,
  expectAccessible,
  expectNoOverflow,
  openApp,
  PHONE,
  POLISH,
  readList,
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

const news = (page) => page.getByRole('log');

test('a room is made from a start screen and joined by its code', { tag: '@main' }, async ({
  page,
  newPlayer,
}) => {
  await openApp(page, 'minesweeper');
  await page.getByRole('link', { name: 'Play online' }).click();
  await page.getByLabel('Your name').fill('<b>Ann</b>');
  await button(page, 'Create a room').click();
  const code = await page.locator('.room-code').innerText();
  await expect(page).toHaveTitle(`Minesweeper: room ${code}`);

  const guest = await newPlayer('Bob');
  await openApp(guest, 'online');
  await guest.getByLabel('Code or link').fill(` ${code.toLowerCase().replace('-', ' ')} `);
  await guest.keyboard.press('Enter');
  await expect(seatsOn(guest)).toHaveText([
    /<b>Ann<\/b>host\d+ ms/,
    /Bobyou\d+ ms/,
    /Free seat/,
    /Free seat/,
  ]);
  await expect(button(page, 'Start')).toBeDisabled();
  await button(guest, 'I am ready').click();
  await expect(button(page, 'Start')).toBeEnabled();
});

test('the host sets a battle’s rules, seats and teams, and the guest sees them', async ({
  page: host,
  newPlayer,
}) => {
  const map = ['#######', '#1...2#', '#..3..#', '#######', '#######'];
  await seedStore(host, 'bomberman.editor', { draft: { mode: 'battle', map }, shelf: [] });
  const link = await createRoom(host, 'bomberman');
  const guest = await newPlayer('Bob');
  await joinRoom(guest, link);
  const rules = guest.getByRole('group', { name: 'Rules' });

  await guest.getByLabel('Two people at this browser').click();
  await guest.getByLabel('Second name').fill('Bea');
  await expect(seatsOn(host).nth(2)).toContainText('Bea');
  await host.getByLabel('Seat 4').selectOption('Hard bot');
  await button(host, 'Add a seat').click();
  await host.getByLabel('Teams').check();
  await host.getByLabel('First to').selectOption('3 wins');
  await host.getByRole('combobox', { name: 'Rules' }).selectOption('Custom');
  await button(host, 'Edit the rules').click();
  await host.getByRole('slider', { name: 'Lives' }).fill('4');
  await button(host, 'Close').click();
  await expect(rules).toContainText(/First to3 winsTeamsyes.*Lives4/);
  await expect(seatsOn(guest)).toHaveText([/Player \d+/, /Bob/, /Bea/, /Hard bot/, /Free seat/]);
  await button(guest, 'Sit here').click();
  await expect(seatsOn(host).nth(4)).toContainText('Bea');
  await expectAccessible(host);

  await host.getByRole('button', { name: /^Battle map, 7×5/ }).click();
  await expect(rules).toContainText('A drawn map');
  await expect(seatsOn(guest)).toHaveText([/Player \d+/, /Bob/, /Bea/]);
  await host.getByRole('radio', { name: 'Adventure' }).check();
  await host.getByLabel('Level').selectOption('2-1');
  await expect(rules).toContainText('ModeAdventureLevel2-1');
  await expect(seatsOn(guest)).toHaveCount(2);
  await expect(host.getByRole('alert')).toHaveCount(0);
});

test('the host locks the room and removes a player, and another takes over', async ({
  openRoom,
  allowedFaults,
}) => {
  // The browser logs each refusal as a failed request.
  allowedFaults.push('status of');
  const { host, guest, spectator, link } = await openRoom('minesweeper');
  await host.getByLabel('Lock the room').click();
  await button(host, 'Remove Cy').click();
  await button(host, 'Remove').click();
  await expect(spectator.getByRole('alert')).toHaveText('The host has removed you from the room.');
  await spectator.reload();
  await expect(spectator.getByRole('alert')).toHaveText('The host has locked this room.');

  await host.getByRole('spinbutton', { name: 'Mines' }).fill('999');
  await expect(host.getByRole('alert')).toHaveText('From 1 to 76');
  await host.getByRole('spinbutton', { name: 'Mines' }).fill('30');
  await expect(guest.getByRole('group', { name: 'Rules' })).toContainText('16×16, 30 mines');
  await button(host, 'Leave').click();
  await expect(guest.getByRole('spinbutton', { name: 'Mines' })).toHaveValue('30');
  await guest.getByLabel('Lock the room').click();
  await expect(guest.getByLabel('Lock the room')).not.toBeChecked();
  await button(spectator, 'Try again').click();
  await expect(seatsOn(spectator).first()).toContainText('Cy');

  for (const page of [guest, spectator]) await button(page, 'Leave').click();
  await host.goto(link);
  await expect(host.getByRole('alert')).toHaveText(/There is no room with this code/);
});

test('a round ends with standings and a replay, also for a spectator', async ({
  page: host,
  newPlayer,
}) => {
  const link = await createRoom(host, 'minesweeper');
  const [guest, spectator] = await Promise.all([newPlayer('Bob'), newPlayer('Cy')]);
  await joinRoom(guest, link);
  await host.getByLabel('Your name').fill('Ann');
  await host.getByLabel('Seat 3').selectOption('Hard bot');
  await expect(seatsOn(guest).first()).toContainText('Ann');
  await startRound(host, guest);

  await watchRoom(spectator, link);
  await expect(spectator.getByText('You are watching')).toBeVisible();
  await expect(spectator.locator('.room-chips li')).toHaveText([/Ann\d+ ms/, /Bob\d+ ms/]);
  await Promise.all([
    expect(news(spectator)).toContainText('Bob: Good game!'),
    guest.keyboard.press('2'),
  ]);

  // With only the bot left, the race is played out at once.
  for (const page of [host, guest]) {
    await button(page, 'Leave').click();
    await button(page.getByRole('dialog'), 'Leave').click();
  }
  await expect(spectator.getByRole('heading', { name: 'Won by Hard bot' })).toBeVisible();
  await expect(standingsOn(spectator).locator('tbody tr')).toHaveText([
    /^1.*Hard bot[\d.]+ s$/,
    /resigned/,
    /resigned/,
  ]);
  await expectAccessible(spectator);
  const file = await downloadFrom(spectator, button(spectator, 'Download replay'));
  expect(await verifyWithCli(file.path)).toContain('"won"');
  expect(await readList(spectator, 'online.rounds')).toEqual([
    { players: ['Ann', 'Bob', 'Hard bot'], replay: JSON.parse(file.text) },
  ]);

  await button(spectator, 'Watch replay').click();
  await expect(spectator).toHaveTitle('Replay: Minesweeper');
  await button(spectator, 'Close window').click();
  await button(spectator, 'Lobby').click();
  await spectator.getByLabel('Only watch').click();
  await expect(seatsOn(spectator).first()).toContainText('Cyyou, host');

  await openApp(spectator, 'saves');
  await expect(spectator.getByRole('list', { name: 'Online rounds' })).toContainText(
    'Minesweeper: Ann, Bob, Hard bot',
  );
});

test('Quick play fills up with bots, and starts by itself', async ({ page }) => {
  await openApp(page, 'bomberman');
  await button(page, 'Online').click();
  await button(page, 'Quick play').click();
  await expect(page.getByRole('timer')).toHaveText(/Bots fill the free seats in \d s/);
  await expect(page.locator('.room-lobby')).toBeHidden();
  await expect(page.locator('.room-stage canvas')).toBeVisible();
});

test('every screen fits a phone in Polish, and is accessible', async ({ newPlayer }) => {
  const page = await newPlayer('W'.repeat(20), { ...PHONE, ...POLISH });
  for (const game of ['minesweeper', 'bomberman']) {
    await openApp(page, `online/${game}`);
    await expectNoOverflow(page);
    await expectAccessible(page);
    await button(page, 'Utwórz pokój').tap();
    await expect(page.getByRole('img', { name: 'Kod QR z linkiem' })).toBeVisible();
    await button(page, 'Reakcja').tap();
    await expectNoOverflow(page);
    await expectAccessible(page);
    await button(page, 'Wyjdź').tap();
  }
});
