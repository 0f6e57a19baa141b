import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { downloadJson } from '../shell/files.ts';
import { useLive } from '../shell/live.ts';
import { notify } from '../shell/notices.ts';
import { chooseAndOpenFile } from '../shell/open.ts';
import { Problem } from '../shell/problem.ts';
import { allStores, exportSaves, pendingImport } from '../shell/saves.ts';
import { discardKeptCopies, keptCopies, troubles } from '../shell/storage.ts';
import { Button, Dialog, Well } from '../shell/ui/index.ts';
import { words } from './words.ts';

async function downloadSaves(): Promise<void> {
  try {
    const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
    downloadJson(`games-saves-${day}.json`, exportSaves(await allStores()));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(error.message, 'error');
  }
}

export function Saves(): VNode {
  const t = useLive(words);
  const takeIn = useLive(pendingImport);
  const lasting = useLive(troubles).filter((trouble) => trouble !== 'damaged');
  useLayoutEffect(() => cancelImport, []);
  return (
    <>
      <p>{t.savesHelp}</p>
      {lasting.map((trouble) => (
        <Well key={trouble}>{t.troubles[trouble]}</Well>
      ))}
      <KeptCopies />
      <div class="accessory-actions">
        <Button primary onClick={downloadSaves}>
          {t.exportSaves}
        </Button>
        <Button onClick={chooseAndOpenFile}>{t.importSaves}</Button>
      </div>
      {takeIn && <ImportQuestion takeIn={takeIn} />}
    </>
  );
}

function KeptCopies(): VNode | null {
  const t = useLive(words);
  const [, setDiscards] = useState(0);
  useLive(troubles);
  const count = Object.keys(keptCopies()).length;
  if (count === 0) return null;
  const discard = (): void => {
    discardKeptCopies();
    setDiscards((discards) => discards + 1);
  };
  return (
    <Well class="column">
      <p>{t.keptCopies(count)}</p>
      <Button onClick={discard}>{t.discardCopies}</Button>
    </Well>
  );
}

function cancelImport(): void {
  pendingImport.set(undefined);
}

function ImportQuestion({ takeIn }: { takeIn(): void }): VNode {
  const t = useLive(words);
  const accept = (): void => {
    takeIn();
    pendingImport.set(undefined);
    notify(words.get().imported);
  };
  const actions = (
    <>
      <Button primary onClick={accept}>
        {t.import}
      </Button>
      <Button onClick={cancelImport}>{t.cancel}</Button>
    </>
  );
  return (
    <Dialog title={t.saves} onClose={cancelImport} actions={actions}>
      <p>{t.importQuestion}</p>
    </Dialog>
  );
}
