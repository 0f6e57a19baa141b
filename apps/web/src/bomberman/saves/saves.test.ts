import { createRng, toInput } from '@games/bomberman-core';
import { ADVENTURE } from '@games/bomberman-core/match';
import { describe, expect, test, vi } from 'vitest';
import golden from '../../../golden/bomberman-saves.json';
import { fakeBrowser } from '../../shell/storage/storage.fixture.ts';
import { blowUp, wonLevel } from '../play/match.fixture.ts';
import { nextGame, restart, startBattle, startTrial } from '../play/match.ts';
import { Session } from '../play/session.ts';

const load = async () => ({
  ...(await import('./games.ts')),
  ...(await import('./records.ts')),
  ...(await import('./settings.ts')),
});

/** A browser that holds these saves as release 1.0 left them, and a tab in it. */
async function openTab(saves = {}) {
  const items = Object.entries(saves).map(([key, one]) => [`games:${key}`, JSON.stringify(one)]);
  const browser = fakeBrowser(Object.fromEntries(items));
  return { browser, ...(await browser.openTab(load)) };
}

function importInto(tab, saves) {
  const { savedGames, progress, highScores, settings, bindings, lobby } = tab;
  const stores = [savedGames, progress, highScores, settings, bindings, lobby];
  for (const [key, saved] of Object.entries(saves)) {
    const run = stores.find(({ keys }) => keys.includes(key)).prepareImport(key, saved);
    if (typeof run === 'function') run();
  }
}

const reopen = (tab, kind) => tab.findGame(kind) && tab.GameSlot.open(tab.findGame(kind));
const gameOf = (slot) => slot?.state.value.game;
const savedDigests = (tab) =>
  tab.savedGames.entries.map((entry) => gameOf(tab.GameSlot.open(entry)).digest()).sort();

function playTicks(slot, count, inputs = [{ move: 'right' }]) {
  for (let tick = 0; tick < count; tick++) {
    gameOf(slot).step(inputs);
    slot.noteTick(inputs);
  }
}

const GOLDEN_KINDS = ['campaign', 'battle', 'trial'];
const GOLDEN_DIGESTS = ['9ffefa081c72ccd4', 'af3763b9736b7c30', 'c3155534470a4b5a'];

test.each(['in the browser', 'in an export'])('the saves of release 1.0 open %s', async (where) => {
  const tab = await openTab(where === 'in the browser' ? golden : {});
  if (where === 'in an export') importInto(tab, golden);
  expect(tab.settings.value).toEqual({ volume: 30, muted: false, music: false, showDanger: false });
  expect(tab.bindings.value['keys-2'].bomb).toEqual({ code: 'Semicolon', label: 'm' });
  expect(tab.lobby.value).toEqual({ seats: ['person', 'hard', 'empty', 'easy'], firstTo: 2 });
  expect(tab.progress.value).toEqual({ solo: [[{ bombs: 1, range: 2, moveTicks: 14 }]], coop: [] });
  expect(tab.highScores.value.solo).toEqual([{ startedAt: 1748779200000, score: 170, level: 2 }]);
  expect(reopen(tab, 'battle').state.value.match).toMatchObject({ round: 2, wins: [1, 0, 0, 0] });
  expect(GOLDEN_KINDS.map((kind) => gameOf(reopen(tab, kind)).digest())).toEqual(GOLDEN_DIGESTS);
});

describe('the list of games', () => {
  test('holds solo, co-op and own-map games side by side, and an import only adds', async () => {
    const tab = await openTab();
    const states = [
      tab.startAtLevel('solo', 1),
      tab.startAtLevel('solo', 1),
      tab.startAtLevel('coop', 1),
      startBattle({ seats: ['person', 'easy'], firstTo: 2 }),
      startTrial({ map: ['1.#d', '..##', '####'] }),
      startTrial({ map: ['1#d.', '.###', '####'] }),
    ];
    for (const state of states) tab.GameSlot.start(state).close();
    importInto(tab, golden);
    importInto(tab, { ...golden, 'bomberman.trial': { version: 1, data: null } });
    const expected = [...states.map(({ game }) => game.digest()), ...GOLDEN_DIGESTS];
    expect(savedDigests(await tab.reload())).toEqual(expected.sort());
  });

  test('starting another keeps an unfinished match, and takes the place of a finished one', async () => {
    const tab = await openTab();
    const [won, lost, last] = [
      wonLevel(),
      tab.startAtLevel('solo', 1),
      tab.startAtLevel('solo', 1),
    ];
    const slot = tab.GameSlot.start(won);
    slot.startAnother(lost);
    blowUp(lost, 0);
    slot.save();
    expect(tab.savedGames.entries.map(({ data }) => data.unfinished)).toEqual([false, true]);
    slot.startAnother(last);
    expect(savedDigests(tab)).toEqual([won.game.digest(), last.game.digest()].sort());
  });

  test("a reload opens this tab's own game, not a later one from another tab", async () => {
    const tab = await openTab();
    tab.GameSlot.start(tab.startAtLevel('solo', 1, 'mine'));
    const other = await tab.browser.openTab(load);
    other.GameSlot.start(other.startAtLevel('solo', 1, 'theirs'));
    await tab.browser.settle();
    expect(gameOf(reopen(await tab.reload(), 'campaign')).seed).toBe('mine');
  });

  test('a paused tab follows the play in another, and two that play at once both keep theirs', async () => {
    const tab = await openTab(golden);
    const other = await tab.browser.openTab(load);
    const [mine, theirs] = [reopen(tab, 'campaign'), reopen(other, 'campaign')];
    playTicks(theirs, 5);
    theirs.autosave();
    await tab.browser.settle();
    mine.followOtherTab();
    expect(gameOf(mine).steps).toBe(47);

    playTicks(mine, 10, [{ bomb: true }]);
    playTicks(theirs, 20);
    theirs.save();
    await tab.browser.settle();
    mine.followOtherTab();
    mine.autosave();
    await tab.browser.settle();
    const expected = [gameOf(mine).digest(), gameOf(theirs).digest(), ...GOLDEN_DIGESTS.slice(1)];
    expect([gameOf(mine).steps, savedDigests(other)]).toEqual([57, expected.sort()]);
  });
});

describe('an autosave', () => {
  test('brings a battle back after each crash, without ever writing a replay', async () => {
    let tab = await openTab();
    const seats = ['person', 'easy', 'empty', 'normal'];
    tab.GameSlot.start(startBattle({ seats, firstTo: 1, seed: 'crash' }));
    let digest = savedDigests(tab)[0];
    for (let crash = 0; crash < 3; crash++) {
      const slot = reopen(tab, 'battle');
      expect(gameOf(slot).digest()).toBe(digest);
      const toReplay = vi.spyOn(gameOf(slot), 'toReplay');
      const session = new Session(slot.state.value);
      session.onTick((_view, _events, inputs) => slot.noteTick(inputs));
      session.resume(0);
      for (let time = 0; time <= 6000; time += 200) {
        session.advanceTo(time);
        if (time % 2000 === 0) slot.autosave();
      }
      expect(toReplay).not.toHaveBeenCalled();
      digest = gameOf(slot).digest();
      tab = await tab.reload({ crash: true });
    }
    expect([savedDigests(tab), gameOf(reopen(tab, 'battle')).steps]).toEqual([[digest], 810]);
  });

  test('holds eight seats and every action', async () => {
    const tab = await openTab();
    const seats = Array(8).fill('person');
    const rules = { lives: 99, bombs: 3, dropPercent: 100 };
    const items = { remote: 1, throw: 1 };
    const slot = tab.GameSlot.start(startBattle({ seats, firstTo: 1, rules, items, seed: 'all' }));
    const rng = createRng('actions');
    for (let turn = 0; turn < 60; turn++) {
      playTicks(
        slot,
        1 + rng.int(12),
        seats.map(() => toInput(rng.int(20))),
      );
    }
    slot.autosave();
    const loaded = gameOf(reopen(await tab.reload({ crash: true }), 'battle'));
    expect(loaded.toReplay().moves).toEqual(gameOf(slot).toReplay().moves);
    expect(loaded.toReplay().moves.join()).toContain('Rbu');
  });

  test('whose inputs were changed is set aside', async () => {
    const tab = await openTab(golden);
    const slot = reopen(tab, 'campaign');
    playTicks(slot, 5, [{ bomb: true }]);
    slot.autosave();
    const autosave = { ...slot.saved.autosave, inputs: '4*0 ' };
    expect(tab.GameSlot.open(tab.savedGames.put({ ...slot.saved, autosave }))).toBeUndefined();
  });
});

describe('the records', () => {
  async function tabAfter(...states) {
    const tab = await openTab();
    for (const state of states) tab.GameSlot.start(state);
    return tab;
  }

  test('a cleared level opens the next, with its power-ups but not its score', async () => {
    const tab = await tabAfter(wonLevel());
    expect(tab.startAtLevel('solo', 2).game.view()).toMatchObject({
      level: 2,
      players: [{ bombs: 3, lives: 3, score: 0 }],
    });
    expect(tab.progress.value.coop).toEqual([]);
  });

  test('clearing an early level again keeps the later ones open, and no power-up gets worse', async () => {
    const again = wonLevel(1, 2000, { bombs: 2, range: 3 });
    const tab = await tabAfter(wonLevel(1), wonLevel(2), wonLevel(3), again);
    expect(tab.progress.value.solo).toHaveLength(3);
    expect(tab.progress.value.solo[0]).toEqual([{ bombs: 3, range: 3, moveTicks: 14 }]);
  });

  test('a run is one line in the high scores, however often it is saved', async () => {
    const tab = await tabAfter(wonLevel(1), wonLevel(1), wonLevel(2), wonLevel(1, 2000));
    expect(tab.highScores.value.solo).toEqual([
      { startedAt: 1000, score: 60, level: 2 },
      { startedAt: 2000, score: 60, level: 1 },
    ]);
  });

  test('practice opens levels but sets no high score', async () => {
    const state = wonLevel();
    state.match.practice = true;
    const tab = await tabAfter(state);
    expect([tab.progress.value.solo.length, tab.highScores.value.solo]).toEqual([1, []]);
  });

  test('an import adds every score once, and the best of each power-up', async () => {
    const tab = await tabAfter(wonLevel(1), wonLevel(2));
    const runs = Array.from({ length: 12 }, (_, score) => ({ startedAt: score, score, level: 1 }));
    const quick = [{ bombs: 1, range: 2, moveTicks: 10 }];
    for (let time = 0; time < 2; time++) {
      importInto(tab, {
        'bomberman.scores': { version: 1, data: { solo: runs, coop: [] } },
        'bomberman.progress': { version: 1, data: { solo: [quick], coop: [] } },
      });
    }
    expect(tab.progress.value.solo.flat()).toEqual([
      { bombs: 3, range: 2, moveTicks: 10 },
      { bombs: 3, range: 2, moveTicks: 14 },
    ]);
    const scores = tab.highScores.value.solo.map(({ score }) => score);
    expect(scores).toEqual([60, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  });
});

describe('the Adventure', () => {
  const wonStage = (level) => {
    const state = wonLevel(level);
    state.match.kind = 'adventure';
    return state;
  };

  test('has progress and scores of its own, for one player and for two', async () => {
    const tab = await openTab();
    for (const level of [3, 1]) tab.GameSlot.start(wonStage(level));
    tab.GameSlot.start(tab.startAdventureAt('coop', 1));
    expect(tab.adventureRecords.value).toEqual({
      solo: { cleared: 3, scores: [{ startedAt: 1000, score: 60, level: 3 }] },
      coop: { cleared: 0, scores: [] },
    });
    expect([tab.progress.value.solo, tab.highScores.value.solo]).toEqual([[], []]);
  });

  test('is resumed beside a campaign, and is finished after its last level', async () => {
    const tab = await openTab(golden);
    const slot = tab.GameSlot.start(wonStage(3));
    slot.replace(nextGame(slot.state.value));
    playTicks(slot, 30);
    slot.autosave();
    const reloaded = await tab.reload({ crash: true });
    expect(gameOf(reopen(reloaded, 'adventure')).config.boss).toBe('hornet');
    expect(savedDigests(reloaded)).toEqual([gameOf(slot).digest(), ...GOLDEN_DIGESTS].sort());

    const last = wonStage(ADVENTURE.length);
    expect([nextGame(last), reloaded.GameSlot.start(last).saved.unfinished]).toEqual([
      undefined,
      false,
    ]);
  });
});

describe('a broken save', () => {
  test.each([
    ['an edited move', '"D L - -*20"', '"R L - -*20"'],
    [
      'a seat too few',
      '"match":{"kind":"battle","seats":["person",',
      '"match":{"kind":"battle","seats":[',
    ],
    [
      'a seat that the game does not have',
      '"hard","empty","easy"],"practice":false,"f',
      '"hard","easy","empty"],"practice":false,"f',
    ],
    ['wins for too few seats', '"wins":[1,0,0,0]', '"wins":[1]'],
  ])('with %s is set aside, and the others stay', async (_, text, broken) => {
    const tab = await openTab(JSON.parse(JSON.stringify(golden).replace(text, broken)));
    expect(reopen(tab, 'battle')).toBeUndefined();
    expect(tab.database.allRevisions().find(({ damaged }) => damaged).text).toContain(broken);
    expect(gameOf(reopen(tab, 'campaign')).steps).toBe(42);
  });

  test('never throws, whatever value is changed', async () => {
    const tab = await openTab();
    const rng = createRng('saves');
    const text = JSON.stringify(golden);
    const values = [...text.matchAll(/(?<=[:[,])("[^"]*"|\d+|true|false|null)(?=[,\]}])/g)];
    const odd = ['0', '-1', '1.5', '99', '1e99', '""', '"empty"', '"person"', 'null', '[]', '{}'];
    let opened = 0;
    for (let round = 0; round < 200; round++) {
      const { index, 0: value } = rng.pick(values);
      const changed = text.slice(0, index) + rng.pick(odd) + text.slice(index + value.length);
      const isChanged = ([key, saved]) => JSON.stringify(saved) !== JSON.stringify(golden[key]);
      importInto(tab, Object.fromEntries(Object.entries(JSON.parse(changed)).filter(isChanged)));
      const saved = GOLDEN_KINDS.flatMap((kind) => reopen(tab, kind)?.state.value ?? []);
      for (const state of [tab.startAtLevel('solo', 2), ...saved]) {
        if (new Session(state).phase === 'over') nextGame(state);
        restart(state);
      }
      opened += saved.length;
      for (const entry of tab.savedGames.entries) tab.savedGames.remove(entry);
    }
    // Some changes are harmless, and some are found only when the game is loaded.
    expect(opened).toBeGreaterThan(0);
    expect(tab.database.allRevisions().some(({ damaged }) => damaged)).toBe(true);
  });
});
