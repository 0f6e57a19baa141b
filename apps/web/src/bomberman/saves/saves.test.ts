import { createRng } from '@games/bomberman-core';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import golden from '../../../golden/bomberman-saves.json';
import { blowUp, wonLevel } from '../play/match.fixture.ts';
import { proceed, restart } from '../play/match.ts';
import { Session } from '../play/session.ts';
import { loadGame, MATCH_KINDS, savedGames, saveGame } from './games.ts';
import { highScores, progress, rank, startAtLevel } from './records.ts';
import { bindings, lobby, settings } from './settings.ts';

const STORES = [settings, bindings, lobby, progress, highScores, ...Object.values(savedGames)];
const storage = new Map<string, string>();
vi.stubGlobal('localStorage', {
  getItem: (key: string) => storage.get(key) ?? null,
  setItem: (key: string, text: string) => storage.set(key, text),
  removeItem: (key: string) => storage.delete(key),
});

function fillStorage(saves: Record<string, unknown>): void {
  storage.clear();
  // Exporting makes a store read storage afresh.
  for (const store of STORES) store.toSaved();
  for (const [key, saved] of Object.entries(saves))
    storage.set(`games:${key}`, JSON.stringify(saved));
  for (const store of STORES) store.toSaved();
}

beforeEach(() => fillStorage({}));

test('the saved sample of every store opens', () => {
  fillStorage(golden);
  expect(Object.keys(golden)).toEqual(STORES.map(({ key }) => key));
  expect(settings.get()).toEqual({ volume: 30, muted: false, music: false, showDanger: false });
  expect(bindings.get()['keys-2'].bomb).toEqual({ code: 'Semicolon', label: 'm' });
  expect(lobby.get()).toEqual({ seats: ['person', 'hard', 'empty', 'easy'], firstTo: 2 });
  expect(progress.get()).toEqual({ solo: [[{ bombs: 1, range: 2, moveTicks: 14 }]], coop: [] });
  expect(highScores.get().solo).toEqual([{ startedAt: 1748779200000, score: 170, level: 2 }]);
  expect(loadGame('battle')?.match).toMatchObject({ round: 2, wins: [1, 0, 0, 0] });
  expect(MATCH_KINDS.map((kind) => loadGame(kind)?.game.digest())).toEqual([
    '9ffefa081c72ccd4',
    'af3763b9736b7c30',
    'c3155534470a4b5a',
  ]);
});

test('a game that another tab has played on is not written over', () => {
  const play = startAtLevel('solo', 1, 'pond');
  saveGame(play);
  storage.set('games:bomberman.campaign', JSON.stringify(golden['bomberman.campaign']));
  play.game.step([{}], 5);
  saveGame(play);
  expect(loadGame('campaign')?.game.steps).toBe(42);
});

describe('the campaign', () => {
  test('a cleared level opens the next, with its power-ups but not its score', () => {
    saveGame(wonLevel());
    expect(startAtLevel('solo', 2).game.view()).toMatchObject({
      level: 2,
      players: [{ bombs: 3, lives: 3, score: 0 }],
    });
    expect(progress.get().coop).toEqual([]);
  });

  test('clearing an early level again keeps the later ones open', () => {
    for (const level of [1, 2, 3, 1]) saveGame(wonLevel(level));
    expect(progress.get().solo).toHaveLength(3);
  });

  test('a run is one line in the high scores, however often it is saved', () => {
    for (const play of [wonLevel(1), wonLevel(1), wonLevel(2), wonLevel(1, 2000)]) saveGame(play);
    expect(highScores.get().solo).toEqual([
      { startedAt: 1000, score: 60, level: 2 },
      { startedAt: 2000, score: 60, level: 1 },
    ]);
  });

  test('practice opens levels but sets no high score', () => {
    const play = wonLevel();
    play.match.practice = true;
    saveGame(play);
    expect([progress.get().solo.length, highScores.get().solo]).toEqual([1, []]);
  });

  test('the ten best runs are kept', () => {
    const runs = Array.from({ length: 12 }, (_, score) => ({ startedAt: score, score, level: 1 }));
    expect(rank(runs).map(({ score }) => score)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  });

  test('a won level can be resumed, and a lost one cannot', () => {
    saveGame(wonLevel());
    expect(savedGames.campaign.get()?.unfinished).toBe(true);
    saveGame(blowUp(startAtLevel('solo', 1, 'pond'), 0));
    expect(savedGames.campaign.get()?.unfinished).toBe(false);
  });

  test('an import adds to levels and scores, once', () => {
    for (const level of [1, 2]) saveGame(wonLevel(level));
    for (let time = 0; time < 2; time++) {
      (progress.prepareImport(golden['bomberman.progress']) as () => void)();
      (highScores.prepareImport(golden['bomberman.scores']) as () => void)();
    }
    expect(progress.get().solo.map(([gear]) => gear?.bombs)).toEqual([3, 3]);
    expect(highScores.get().solo.map(({ score }) => score)).toEqual([170, 60]);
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
  ])('with %s is set aside, and the others stay', (_, text, broken) => {
    fillStorage(JSON.parse(JSON.stringify(golden).replace(text, broken)));
    expect(loadGame('battle')).toBeUndefined();
    expect(storage.get('games-kept:bomberman.battle:1')).toContain(broken);
    expect(loadGame('campaign')?.game.steps).toBe(42);
  });

  test('never throws, whatever value is changed', () => {
    const rng = createRng('saves');
    const text = JSON.stringify(golden);
    const values = [...text.matchAll(/(?<=[:[,])("[^"]*"|\d+|true|false|null)(?=[,\]}])/g)];
    const odd = ['0', '-1', '1.5', '99', '1e99', '""', '"empty"', '"person"', 'null', '[]', '{}'];
    let opened = 0;
    for (let round = 0; round < 200; round++) {
      const { index, 0: value } = rng.pick(values);
      fillStorage(
        JSON.parse(text.slice(0, index) + rng.pick(odd) + text.slice(index + value.length)),
      );
      const plays = [
        startAtLevel('solo', 2),
        ...MATCH_KINDS.flatMap((kind) => loadGame(kind) ?? []),
      ];
      for (const play of plays) {
        if (new Session(play).phase === 'over') proceed(play);
        restart(play);
      }
      opened += plays.length - 1;
    }
    expect(opened).toBeGreaterThan(400);
    expect(opened).toBeLessThan(600);
  });
});
