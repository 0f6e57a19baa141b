import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chooseAndOpenFile } from '../shell/files/open.ts';
import type { GameModule } from '../shell/game-module.ts';
import { language } from '../shell/i18n/language.ts';
import { words as shellWords } from '../shell/i18n/words.ts';
import { notify } from '../shell/notices.ts';
import { type GameEntry, games } from '../shell/registry.ts';
import { unreadableKinds } from '../shell/storage/codec.ts';
import {
  allRevisions,
  isAllStored,
  retryWrites,
  write,
  writeFailure,
} from '../shell/storage/database.ts';
import { pendingImport } from '../shell/storage/export.ts';
import { ask, Button, Dialog, Well } from '../shell/ui/index.ts';
import { deletesIdleSites, downloadSaves } from './storage-alerts.ts';
import { words } from './words.ts';

/** The Saves window: export, import, the state of storage, and every game's saved games and maps. */
export function Saves(): VNode {
  const t = words.value;
  const importSaves = pendingImport.value;
  const failure = writeFailure.value;
  useLayoutEffect(() => cancelImport, []);
  return (
    <>
      <p>{t.savesHelp}</p>
      {deletesIdleSites && <Well>{t.sevenDays}</Well>}
      {unreadableKinds.value.includes('newer') && <Well>{t.troubles.newer}</Well>}
      {failure && (
        <Well class="column">
          <p>{t.troubles[failure]}</p>
          {failure === 'full' && <Button onClick={retryWrites}>{t.tryAgain}</Button>}
        </Well>
      )}
      <div class="accessory-actions">
        <Button primary onClick={downloadSaves}>
          {t.exportSaves}
        </Button>
        <Button onClick={chooseAndOpenFile}>{t.importSaves}</Button>
      </div>
      {games.map((game) => (
        <SavesOfGame key={game.name} game={game} />
      ))}
      <OnlineSaves />
      <DamagedSaves />
      {importSaves && <ImportQuestion importSaves={importSaves} />}
    </>
  );
}

function SavesOfGame({ game }: { game: GameEntry }): VNode {
  const [module, setModule] = useState<GameModule | Error>();
  useLayoutEffect(() => {
    game.load().then(setModule, setModule);
  }, [game]);
  return (
    <section class="saves-of-game">
      <h2>{game.title[language.value]}</h2>
      {module instanceof Error ? <p>{module.message}</p> : module?.Saves && <module.Saves />}
    </section>
  );
}

function OnlineSaves(): VNode | undefined {
  const [list, setList] = useState<VNode>();
  useLayoutEffect(() => {
    // If it cannot be fetched, neither can the games, which say so.
    import('../shell/online/saved-rounds.tsx').then(
      ({ SavedRounds }) => setList(<SavedRounds />),
      () => {},
    );
  }, []);
  return list;
}

function DamagedSaves(): VNode | null {
  const t = words.value;
  const damaged = allRevisions().filter((one) => one.damaged);
  if (damaged.length === 0) return null;
  async function discard(): Promise<void> {
    const choices = { delete: t.deleteDamaged };
    if (!(await ask({ title: t.saves, text: t.deleteDamagedQuestion, choices }))) return;
    await write(
      [],
      damaged.map(({ revision }) => revision),
    );
  }
  return (
    <Well class="column">
      <p>{t.damagedSaves(damaged.length)}</p>
      <Button onClick={discard}>{t.deleteDamaged}</Button>
    </Well>
  );
}

function cancelImport(): void {
  pendingImport.value = undefined;
}

function ImportQuestion({ importSaves }: { importSaves(): void }): VNode {
  const t = words.value;
  async function accept(): Promise<void> {
    importSaves();
    pendingImport.value = undefined;
    if (await isAllStored()) notify(words.value.imported);
  }
  const actions = (
    <>
      <Button primary onClick={accept}>
        {t.import}
      </Button>
      <Button onClick={cancelImport}>{shellWords.value.cancel}</Button>
    </>
  );
  return (
    <Dialog title={t.saves} onClose={cancelImport} actions={actions}>
      <p>{t.importQuestion}</p>
    </Dialog>
  );
}
