import { loadMinesweeperTab } from '../src/minesweeper/play/tab.fixture.ts';

/** For `fakeBrowser().openTab`: the save logic of both games and the editor, with no screens. */
export async function loadApp() {
  const mines = await loadMinesweeperTab();
  const bomber = {
    ...(await import('../src/bomberman/saves/games.ts')),
    ...(await import('../src/bomberman/saves/records.ts')),
    ...(await import('../src/bomberman/saves/settings.ts')),
    ...(await import('../src/bomberman/play/match.ts')),
  };
  const editor = {
    ...(await import('../src/bomberman/editor/store.ts')),
    ...(await import('../src/bomberman/editor/draft.ts')),
  };
  const { settings } = await import('../src/shell/settings.ts');
  const { exportSaves, prepareImport } = await import('../src/shell/storage/export.ts');
  const online = await import('../src/shell/online/saves.ts');
  const stores = [
    settings,
    ...mines.stores,
    ...Object.values(bomber).filter((value) => value.prepareImport),
    editor.savedMaps,
    ...online.stores,
  ];
  return {
    mines,
    bomber,
    editor,
    online,
    stores,
    exportFile: () => JSON.parse(JSON.stringify(exportSaves(stores))),
    importFile: (file) => prepareImport(stores, file)(),
  };
}
