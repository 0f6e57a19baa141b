import { type BombermanGame, createBomberman } from '@games/bomberman-core';
import { ADVENTURE } from '@games/bomberman-core/match';
import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoOverflow,
  openApp,
  PHONE,
  POLISH,
  readStore,
  seedStore,
  test,
} from './app.fixture.ts';
import {
  button,
  counters,
  heading,
  openBomberman,
  playKeys,
  resume,
  savedGame,
  seedBattle,
} from './bomberman.fixture.ts';

test.use({ viewport: { width: 800, height: 500 } });

const EIGHT = ['person', ...Array(7).fill('easy')];
const TWO_TEAMS = [0, 1, 0, 1, 0, 1, 0, 1];

/** Two people with the remote, each with a bomb that waits at their feet. */
const WAITING_BOMBS = {
  seats: ['person', 'person'],
  options: { rules: { lives: 3 }, carry: [{ remote: true }, { remote: true }] },
  bombers: [0, 1],
  ticks: 10,
};

async function ownersOfBombs(page: Page) {
  return (await savedGame(page, 'battle')).view().bombs.map(({ owner }) => owner);
}

test('eight seats, teams, an arena and custom rules reach the game', { tag: '@main' }, async ({
  page,
}) => {
  await openBomberman(page, 'battle');
  await page.getByLabel('Viking').selectOption('Bot: easy');
  await page.getByLabel('Teams').check();
  await button(page, 'Viking, team: Squares').click();
  await button(page, 'Ice rink').click();
  await page.getByLabel('Rules').selectOption('Custom');
  await button(page, 'Edit the rules').click();
  await page.getByLabel('Players block each other').check();
  await page.getByLabel('Skull').fill('0');
  await button(page, 'Back').click();
  await button(page, 'Start battle').click();
  await expect(page.locator('.bomb-card')).toHaveCount(5);
  await playKeys(page, 'Escape');

  const { config } = await savedGame(page, 'battle');
  expect(config).toMatchObject({
    players: 8,
    arena: 'rink',
    teams: [0, 1, 0, 1, 0, 1, 0, 2],
    rules: { solidPlayers: true, friendlyFire: false },
  });
  expect([config.items.remote, config.items.skull]).toEqual([2, undefined]);
  await page.reload();
  await button(page, 'Change players').click();
  await expect(button(page, 'Ice rink')).toHaveAttribute('aria-pressed', 'true');
});

test('a round won by a team counts for the whole team', async ({ page }) => {
  const options = { teams: TWO_TEAMS };
  await seedBattle(page, { seats: EIGHT, options, bombers: [0, 1, 3, 5, 7], ticks: 200 });
  await openBomberman(page, 'play/battle');
  await expect(heading(page, 'Circles win the round!')).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(
    page.getByRole('row', { name: 'Circles Fox, Rabbit, Toadstool, Wizard Wins: 1/3' }),
  ).toBeVisible();
  await button(page, 'Main menu').click();
  await button(page, 'Saved games').click();
  await expect(page.getByText('Battle · Round 1 · 1–0')).toBeVisible();
});

test('each set of keys has a second button, which avoids a stored key and can be rebound', async ({
  page,
}) => {
  const keys = (...codes: string[]) =>
    Object.fromEntries(
      ['up', 'left', 'down', 'right', 'bomb'].map((control, i) => [control, { code: codes[i] }]),
    );
  await seedStore(page, 'bomberman.keys', {
    'keys-1': keys('KeyE', 'KeyS', 'KeyD', 'KeyF', 'Space'),
    'keys-2': keys('ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Enter'),
  });
  await seedBattle(page, WAITING_BOMBS);
  await openBomberman(page, 'play/battle');
  await button(page, 'Settings').click();
  await expect(button(page, 'Player 1, Use: Q')).toBeVisible();
  await button(page, 'Player 2, Use: /').click();
  await page.keyboard.press('KeyL');
  await button(page, 'Back').click();
  await resume(page);
  await playKeys(page, 'KeyE Slash KeyL 250');
  await expect(page.getByText('Frog was hit. Lives: 2.')).toBeAttached();
  await playKeys(page, '900 Escape');
  expect(await ownersOfBombs(page)).toEqual([0]);
  await resume(page);
  await playKeys(page, 'KeyQ 250 Escape');
  expect(await ownersOfBombs(page)).toEqual([]);
});

test('in fog the cards tell nothing of unseen players, until the person is out', async ({
  page,
}) => {
  const options = { rules: { sight: 2 } };
  await seedBattle(page, { seats: EIGHT.slice(0, 4), options, bombers: [1], ticks: 200 });
  await openBomberman(page, 'play/battle');
  const cards = page.locator('.bomb-card');
  await expect(cards.filter({ hasText: 'unseen' })).toHaveCount(3);
  await expect(cards.filter({ hasText: ', out' })).toHaveCount(0);
  await expect(cards.getByAltText('Range')).toHaveCount(1);
  await resume(page);
  await playKeys(page, 'Space 3300');
  await expect(cards.filter({ hasText: 'unseen' })).toHaveCount(0);
  await expect(cards.nth(1)).toContainText('Frog, out');
});

test('the Adventure introduces an item, is resumed after a reload, and shows its boss', async ({
  page,
}) => {
  const record = (cleared: number) => ({ cleared, scores: [] });
  await seedStore(page, 'bomberman.adventure', { solo: record(0), coop: record(3) });
  await openBomberman(page);
  await button(page, 'Adventure').click();
  await expect(button(page, 'Level 1-2: Pony')).toBeDisabled();
  await button(page, 'Level 1-1: Life').click();
  await expect(page.getByRole('complementary')).toContainText('New item: LifeOne more life.');
  await playKeys(page, '500 Escape');
  await button(page, 'Main menu').click();
  await page.reload();
  await button(page, 'Resume adventure').click();
  await expect(counters(page).nth(2)).toHaveText('Level 1-1');

  await button(page, 'Levels').click();
  await button(page, 'Two players').click();
  await button(page, 'Level 1-4: Hornet').click();
  await expect(page.getByRole('complementary')).toContainText('Boss: Hornet');
  await expect(page.getByRole('img', { name: 'Health: 4 of 4' })).toBeVisible();
  await expect(page.locator('.bomb-card')).toHaveCount(2);
});

async function seedAdventure(page: Page, game: BombermanGame) {
  const match = { kind: 'adventure', seats: ['person'], practice: false, startedAt: 1000 };
  await seedStore(page, 'bomberman.campaign', { match, replay: game.toReplay(), unfinished: true });
}

test('clearing the last level shows the ending, and is recorded', async ({ page }) => {
  const map = ['1.#', 'd.#', '###'];
  const rules = { fuseTicks: 2 };
  await seedAdventure(page, createBomberman({ level: ADVENTURE.length, map, rules, seed: 1 }));
  await openBomberman(page, 'play/adventure');
  await button(page, 'Resume').click();
  await playKeys(page, 'Space 2000');
  await expect(heading(page, 'THE END')).toBeVisible();
  await expect(button(page, 'Next level')).toBeHidden();
  await expect
    .poll(() => readStore(page, 'bomberman.adventure'))
    .toMatchObject({ solo: { cleared: 17, scores: [{ level: 17 }] } });
});

test.describe('on a phone, in Polish', () => {
  test.use({ ...PHONE, ...POLISH, deviceScaleFactor: 1 });

  test('the second button works by touch', async ({ page }) => {
    await seedBattle(page, WAITING_BOMBS);
    await openBomberman(page, 'play/battle');
    await button(page, 'Wznów').tap();
    await page.clock.runFor(1500);
    await button(page, 'Użyj przedmiotu').tap();
    await page.clock.runFor(250);
    await button(page, 'Pauza').tap();
    expect(await ownersOfBombs(page)).toEqual([1]);
  });

  test('a full lobby, the custom rules and eight cards fit and are accessible', async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const choices = { seats: EIGHT, firstTo: 9, inTeams: true, ruleSet: 'custom' };
    await seedStore(page, 'bomberman.lobby', choices);
    await openApp(page, 'bomberman/battle');
    for (const name of ['Zmień zasady', 'Wróć', 'Zacznij bitwę', 'Pauza']) {
      await button(page, name).tap();
      await expectNoOverflow(page);
      if (name !== 'Zacznij bitwę') await expectAccessible(page);
    }
    for (const card of await page.locator('.bomb-card').all())
      await expect(card).toBeInViewport({ ratio: 1 });
  });
});
