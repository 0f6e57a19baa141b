import { boardStats } from '@games/minesweeper-core/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from '../../shell/storage/storage.fixture.ts';
import { loadMinesweeperTab } from './tab.fixture.ts';

const SMALL = '*.*../...../...../*....';
const FIRST = [4, 3];
const REST = [
  [1, 0],
  [0, 1],
  [0, 2],
];
const MINE = [0, 0];
const EXPERT = { width: 30, height: 16, mines: 99, kind: 'uniform' };

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
afterEach(() => void vi.useRealTimers());

const openTab = () => browser.openTab(loadMinesweeperTab);
const file = (layout) => ({ name: 'board.txt', bytes: Buffer.from(layout.replaceAll('/', '\n')) });

async function tabWithGame() {
  const tab = await openTab();
  tab.openQuery({ layout: SMALL });
  tab.play(FIRST);
  return tab;
}

function transferSaves(from, to) {
  for (const [index, store] of from.stores.entries()) {
    const saved = JSON.parse(JSON.stringify(store.toSaved() ?? null));
    if (saved) to.stores[index].prepareImport(store.keys[0], saved)();
  }
}

/** Reveals cell after cell until the game is over. */
function playToEnd(tab) {
  const { width, height } = tab.current.value.board;
  tab.play(
    ...Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]),
  );
}

describe('unfinished games', () => {
  test('ten one-click games do not push out an expert game', async () => {
    let tab = await openTab();
    tab.beginOrResume(await tab.randomGame(EXPERT));
    tab.play(FIRST);
    const expert = tab.rows();
    for (let seed = 0; seed < 10; seed++) {
      tab.openQuery({ preset: 'medium', seed: `${seed}` });
      tab.play(FIRST);
    }
    tab = await tab.reload();
    expect(tab.unfinished()).toHaveLength(11);
    tab.resume(tab.unfinished().at(-1));
    expect(tab.rows()).toEqual(expert);
  });

  test('an import adds every game, and adds nothing the second time', async () => {
    const tabs = [];
    for (const seeds of ['abc', 'def']) {
      browser = fakeBrowser();
      const tab = await openTab();
      for (const seed of seeds) {
        tab.openQuery({ preset: 'hard', seed });
        tab.play(FIRST);
      }
      tabs.push(tab);
    }
    transferSaves(...tabs);
    transferSaves(...tabs);
    expect(
      tabs[1]
        .unfinished()
        .map(({ data }) => data.seed)
        .sort()
        .join(''),
    ).toBe('abcdef');
  });

  test('a move is saved within a second, so that a crash keeps it', async () => {
    let tab = await openTab();
    tab.openQuery({ layout: SMALL });
    tab.current.value.play('reveal', { x: 4, y: 3 });
    vi.advanceTimersByTime(1000);
    tab = await tab.reload({ crash: true });
    tab.resumeLastGame();
    expect(tab.rows()[0]).toBe('###10');
  });

  test('a player who never stops clicking is saved every three seconds', async () => {
    const tab = await openTab();
    tab.openQuery({ layout: SMALL });
    for (let click = 0; click < 6; click++) {
      tab.current.value.play('reveal', { x: 4, y: 3 });
      vi.advanceTimersByTime(500);
    }
    expect(tab.unfinished()[0].data.replay.moves).toHaveLength(6);
  });

  test('moves are saved after the system’s clock is set back', async () => {
    let tab = await tabWithGame();
    vi.setSystemTime(1000);
    tab.play([2, 0, 'flag']);
    tab = await tab.reload();
    tab.resumeLastGame();
    expect(tab.rows()[0]).toBe('##F10');
  });

  test('a game that was finished here, or never begun, makes way for the next', async () => {
    const tab = await tabWithGame();
    tab.play(MINE);
    tab.openQuery({ seed: 'a' });
    tab.suspend();
    tab.openQuery({ seed: 'b' });
    tab.suspend();
    expect(tab.savedGames.entries.map(({ data }) => data.seed)).toEqual(['b']);
  });

  test('the scroll and zoom are saved without a move', async () => {
    let tab = await tabWithGame();
    tab.current.value.camera = { x: 1.5, y: 2, cellSize: 60 };
    tab.suspend();
    tab = await tab.reload();
    tab.resumeLastGame();
    expect(tab.current.value.camera).toEqual({ x: 1.5, y: 2, cellSize: 60 });
  });

  test('a restart counts as a loss until it is undone', async () => {
    const tab = await tabWithGame();
    await tab.restart(tab.current.value);
    expect([tab.results(), tab.unfinished()]).toEqual([['lost'], []]);
    tab.undoRestart();
    expect([tab.results(), tab.unfinished().length, tab.rows()[0]]).toEqual([[], 1, '###10']);
    tab.play(...REST);
    expect(tab.results()).toEqual(['won']);
  });

  test('a restart can keep the game for later', async () => {
    const tab = await openTab();
    tab.beginOrResume(await tab.randomGame(EXPERT));
    tab.play(FIRST);
    await tab.restart(tab.current.value, { keep: true });
    expect([tab.results(), tab.unfinished().length, tab.current.value.game.status]).toEqual([
      [],
      1,
      'ready',
    ]);
  });

  test('deleting the current game removes it for good, and counts no loss', async () => {
    const tab = await tabWithGame();
    tab.deleteGame(tab.unfinished()[0]);
    tab.suspend();
    expect([tab.current.value, tab.savedGames.entries, tab.results()]).toEqual([undefined, [], []]);
  });
});

describe('two tabs', () => {
  test('a new tab takes up a game only once the other has closed', async () => {
    const first = await tabWithGame();
    const second = await openTab();
    expect(second.resumeLastGame()).toBe(false);
    expect([second.openQuery({ layout: SMALL }), second.rows()]).toEqual([{ path: '' }, undefined]);
    await first.close();
    expect((await openTab()).resumeLastGame()).toBe(true);
  });

  test('each comes back to its own game after a reload', async () => {
    let first = await tabWithGame();
    const second = await openTab();
    second.openQuery({ preset: 'hard' });
    second.play(FIRST);
    first = await first.reload();
    first.resumeLastGame();
    expect(first.rows()[0]).toBe('###10');
  });

  test.each([
    ['knows', true],
    ['does not know', false],
  ])('a restart in a tab that %s of the other does not spoil its win', async (_, knows) => {
    const first = await tabWithGame();
    const second = await openTab();
    // A tab that the browser has frozen does not answer.
    if (!knows)
      vi.spyOn(
        (await import('../../shell/storage/tabs.ts')).openElsewhere.value,
        'has',
      ).mockReturnValue(false);
    second.resume(second.unfinished()[0]);
    await second.restart(second.current.value);
    await browser.settle();
    expect(first.results()).toEqual(knows ? [] : ['lost']);
    first.focus();
    first.play(...REST);
    await browser.settle();
    expect(second.results()).toEqual(['won']);
  });

  test('a paused tab follows the other’s moves', async () => {
    const first = await tabWithGame();
    const second = await openTab();
    second.resume(second.unfinished()[0]);
    second.play([2, 0, 'flag']);
    await browser.settle();
    expect([first.rows()[0], first.unfinished().length]).toEqual(['##F10', 1]);
  });

  test('moves made in both at once are both kept', async () => {
    const first = await tabWithGame();
    const second = await openTab();
    second.resume(second.unfinished()[0]);
    second.play([2, 0, 'flag']);
    first.play([0, 0, 'flag']);
    await browser.settle();
    const lastMoves = first.unfinished().map(({ data }) => data.replay.moves.at(-1).slice(0, 4));
    expect(lastMoves.sort()).toEqual(['f0,0', 'f2,0']);
  });
});

describe('a board is known by its mines', () => {
  test('a file that is opened again resumes its game, and counts once', async () => {
    const tab = await openTab();
    await tab.openFile(file(SMALL));
    tab.play(FIRST);
    tab.openQuery({ preset: 'hard' });
    await tab.openFile(file(SMALL));
    tab.play(...REST);
    await tab.openFile(file(SMALL));
    tab.play(FIRST, ...REST);
    expect([tab.current.value.game.status, tab.results()]).toEqual(['won', ['won']]);
  });

  test('two layouts with one seed are two boards', async () => {
    const tab = await openTab();
    for (const layout of ['*.', '.*']) {
      tab.openQuery({ layout, seed: 'a' });
      playToEnd(tab);
    }
    expect(tab.results()).toEqual(['lost', 'won']);
  });

  test('random boards count even when their mines are the same', async () => {
    const tab = await openTab();
    for (let game = 0; game < 2; game++) {
      tab.beginOrResume(await tab.randomGame({ width: 2, height: 1, mines: 1, kind: 'uniform' }));
      tab.play([0, 0]);
    }
    expect(tab.results()).toEqual(['won', 'won']);
  });

  describe.each([
    ['random', (tab) => tab.randomGame(EXPERT)],
    ['no-guess', (tab) => tab.randomGame({ width: 9, height: 9, mines: 20, kind: 'no-guess' })],
    ['daily', (tab) => tab.dailyGame()],
  ])('a %s board', (_, makeGame) => {
    test.each([false, true])(
      'that was played (with help: %s) sets no record from a link or a file',
      async (helped) => {
        const tab = await openTab();
        const session = await makeGame(tab);
        const { x, y } = session.start ?? { x: 4, y: 3 };
        tab.beginOrResume(session);
        tab.play([x, y]);
        if (helped) session.markHelped();
        playToEnd(tab);
        const layout = tab.rows().join('/').replace('X', '*').replace(/\d/g, '.');

        for (const open of [
          () => tab.openFile(file(layout)),
          () => tab.openLink('board', tab.formatBoardLink(session)),
        ]) {
          await open();
          expect(tab.current.value.isRepeat).toBe(true);
          tab.play([x, y]);
          playToEnd(tab);
        }
        expect(tab.results()).toEqual(helped ? [] : ['lost']);
      },
    );
  });

  test('a seed whose mines were played from a file sets no record', async () => {
    const tab = await openTab();
    await tab.openFile(file('.*'));
    tab.play([0, 0]);
    tab.openQuery({ width: '2', height: '1', mines: '1' });
    tab.play([0, 0]);
    expect([tab.current.value.game.status, tab.results()]).toEqual(['won', ['won']]);
  });

  test.each([
    [
      'a watched replay',
      (tab) => tab.openWatchedBoard({ layout: SMALL.split('/') }, { x: 4, y: 3 }),
    ],
    [
      'a deleted game',
      (tab) => {
        tab.openQuery({ layout: SMALL });
        tab.play(FIRST);
        tab.deleteGame(tab.unfinished()[0]);
        tab.openQuery({ layout: SMALL });
      },
    ],
  ])('the board of %s is practice', async (_, open) => {
    const tab = await openTab();
    open(tab);
    tab.play(FIRST, ...REST);
    expect([tab.current.value.game.status, tab.results()]).toEqual(['won', []]);
  });

  test('the first of 250 boards that had help is still practice', async () => {
    const tab = await openTab();
    const board = { width: 8, height: 8, mines: 30, kind: 'shared' };
    for (let seed = 0; seed < 250; seed++) tab.markPractised({ board, seed: `${seed}` });
    tab.openQuery({ mines: '30', seed: '0' });
    expect(tab.current.value.isRepeat).toBe(true);
  });
});

describe('a click on a number', () => {
  async function clickOnCorner(autoFlag) {
    const tab = await openTab();
    tab.settings.update((settings) => ({ ...settings, autoFlag }));
    tab.openQuery({ layout: '...../..*../...../*...*' });
    tab.play([0, 0], [2, 2], [2, 0]);
    const reloaded = await tab.reload();
    reloaded.resumeLastGame();
    reloaded.current.value.setPaused(false);
    const moves = reloaded.movesFor(reloaded.current.value);
    moves.reveal({ x: 1, y: 2 });
    moves.reveal({ x: 1, y: 0 });
    return reloaded;
  }

  test('flags nothing by default', async () => {
    expect((await clickOnCorner(false)).rows().join('')).not.toContain('F');
  });

  test('flags only what it forces, and the game counts in a table of its own', async () => {
    const tab = await clickOnCorner(true);
    expect(tab.rows()).toEqual(['011##', '01F##', '121##', '#####']);
    playToEnd(tab);
    expect(tab.records.value.map(({ board }) => board.autoFlag)).toEqual([true]);
    expect(
      tab.gamesOn(tab.records.value, { ...tab.current.value.board, autoFlag: undefined }),
    ).toEqual([]);
  });
});

describe('a 3BV range', () => {
  test('holds for the next board too', async () => {
    const tab = await openTab();
    const first = await tab.randomGame({ ...EXPERT, bbbv: { min: 150, max: 152 } });
    for (const { game, start } of [first, await tab.nextGame(first)]) {
      expect([150, 151, 152]).toContain(boardStats({ layout: game.config.layout }).bbbv);
      expect(start).toEqual({ x: 15, y: 8 });
    }
  });

  test('that is hopeless is refused', async () => {
    const tab = await openTab();
    await expect(tab.randomGame({ ...EXPERT, bbbv: { max: 20 } })).rejects.toThrow(
      /No board was found in that 3BV range. Those tried had \d{3} to \d{3}/,
    );
  });
});
