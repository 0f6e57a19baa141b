// Two tabs play, edit, undo, delete, import and reload at random, while storage fills and empties.
// A model lists the work that must exist: an item leaves it only when the tab that holds the item
// changes it, or when the player deletes it.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import release1 from '../golden/saves-every-key-v1.json';
import { fakeBrowser } from '../src/shell/storage/storage.fixture.ts';
import { loadApp } from './app-tab.fixture.ts';

const mineGame = ({ seed, moves }) => `mines ${seed} ${moves}`;
const bomberGame = (game) => `bomber ${game.seed} ${game.digest()}`;
const drawnMap = ({ map, mode }) => `map ${mode} ${map}`;

/** For each kind of work: its list, how to name an entry, what the tab holds, and how to open one. */
const KINDS = {
  mines: {
    entries: (tab) => tab.mines.unfinished(),
    name: (_, { data }) => mineGame(data.replay),
    held({ mines }) {
      const game = mines.current.value?.game;
      return game?.status === 'playing' ? mineGame(game.toReplay()) : undefined;
    },
    open: (tab, entry) => tab.mines.resume(entry),
    remove: (tab, entry) => tab.mines.deleteGame(entry),
  },
  bomber: {
    entries: (tab) => tab.bomber.savedGames.entries.filter(({ data }) => data.unfinished),
    name(tab, entry) {
      const slot = tab.bomber.GameSlot.open(entry);
      slot.close();
      return bomberGame(slot.state.value.game);
    },
    held: ({ slot }) => (slot?.saved.unfinished ? bomberGame(slot.state.value.game) : undefined),
    open(tab, entry) {
      tab.slot?.close();
      tab.slot = tab.bomber.GameSlot.open(entry);
    },
    remove(tab, entry) {
      tab.slot?.close();
      tab.slot = undefined;
      tab.bomber.savedGames.remove(entry);
    },
  },
  map: {
    entries: (tab) => tab.editor.savedMaps.entries,
    name: (_, { data }) => drawnMap(data),
    held: (tab) => drawnMap(tab.editor.editorStore().draft),
    open: (tab, entry) => tab.editor.editorStore().open(entry),
    remove: (tab, entry) => tab.editor.deleteMap(entry),
  },
};

/** Each starts something new, and so may take nothing away. */
const STARTS = {
  mines({ mines }, n) {
    mines.openQuery({ preset: 'hard', seed: `board ${n}` });
    if (mines.current.value?.game.status === 'ready') mines.play([3, 3]);
  },
  bomber(tab, n) {
    const state = tab.bomber.startCampaign({ players: 1 + (n % 2), seed: `run ${n}` });
    if (tab.slot) tab.slot.startAnother(state);
    else tab.slot = tab.bomber.GameSlot.start(state);
  },
  map({ editor }, n) {
    editor.editorStore().add(editor.generateDraft(editor.BLANK_DRAFT, `map ${n}`));
  },
};

/** Each changes what the tab holds. */
const CHANGES = {
  mines({ mines }, n) {
    if (!mines.current.value) return;
    mines.play([n % 30, n % 16, n % 5 === 0 ? 'reveal' : 'flag']);
    if (n % 4 > 0) return;
    mines.current.value.setPaused(false);
    mines.current.value.undo();
    mines.suspend();
  },
  bomber({ slot }, n) {
    if (!slot) return;
    const inputs = [{ move: n % 2 ? 'right' : 'down' }];
    slot.state.value.game.step(inputs);
    slot.noteTick(inputs);
    slot.autosave();
  },
  map({ editor }, n) {
    const store = editor.editorStore();
    const tile = { x: 2 + (n % 7), y: 2 + (n % 5) };
    if (n % 3 === 0) store.undo();
    else if (n % 7 === 0) store.redo();
    else store.edit({ ...store.draft, map: editor.paint(store.draft.map, [tile], '#') });
  },
};

function workIn(tab) {
  const records = tab.mines.records.value.flatMap(({ games }) => games);
  return [
    ...Object.values(KINDS).flatMap(({ entries, name }) =>
      entries(tab).map((one) => name(tab, one)),
    ),
    ...records.map(({ seed }) => `record ${seed}`),
    ...tab.bomber.highScores.value.solo.map(({ startedAt }) => `score ${startedAt}`),
  ];
}

async function run(steps) {
  const browser = fakeBrowser();
  const tabs = [await browser.openTab(loadApp), await browser.openTab(loadApp)];
  const mustExist = new Set();
  const files = [{ file: release1, work: [] }];

  async function storeEverything() {
    browser.isFull = false;
    await browser.settle();
    for (const tab of tabs) await tab.database.retryWrites();
    await browser.settle();
  }
  function expectNothingLost(tab) {
    const found = new Set(workIn(tab));
    expect([...mustExist].filter((item) => !found.has(item))).toEqual([]);
    for (const item of found) mustExist.add(item);
  }

  for (const { who, action, kind, n } of steps) {
    const tab = tabs[who];
    const { entries, name, held, open, remove } = KINDS[kind];
    const entry = entries(tab)[n % entries(tab).length];
    tab.focus();
    if (action === 'start' || action === 'change') {
      const before = held(tab);
      (action === 'start' ? STARTS : CHANGES)[kind](tab, n);
      const after = held(tab);
      if (action === 'change' && after !== before) mustExist.delete(before);
      if (after && after !== before) mustExist.add(after);
    } else if (action === 'open' && entry) open(tab, entry);
    else if (action === 'delete' && entry) {
      mustExist.delete(name(tab, entry));
      remove(tab, entry);
    } else if (action === 'export') files.push({ file: tab.exportFile(), work: workIn(tab) });
    else if (action === 'import') {
      // A tab that has not yet heard of a deletion would take the deleted entry for a copy.
      await storeEverything();
      const { file, work } = files[n % files.length];
      tab.importFile(file);
      for (const item of work) mustExist.add(item);
    } else if (action === 'fill') browser.isFull = true;
    else if (action === 'check' || action === 'reload') {
      await storeEverything();
      if (action === 'reload') tabs[who] = await tab.reload({ crash: n % 2 === 0 });
      expectNothingLost(tabs[who]);
    }
  }
  await storeEverything();
  expectNothingLost(await browser.openTab(loadApp));
}

test('no game, map or record disappears unless it is deleted', async () => {
  const weights = {
    start: 5,
    change: 12,
    open: 6,
    delete: 2,
    export: 1,
    import: 2,
    fill: 1,
    check: 3,
  };
  const action = fc.oneof(
    ...Object.entries({ ...weights, reload: 1 }).map(([name, weight]) => ({
      arbitrary: fc.constant(name),
      weight,
    })),
  );
  const step = fc.record({
    who: fc.nat(1),
    action,
    kind: fc.constantFrom(...Object.keys(KINDS)),
    n: fc.nat(999),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 40, maxLength: 120, size: 'max' }),
    run,
  );
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
});
