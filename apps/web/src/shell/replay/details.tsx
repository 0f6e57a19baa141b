import type { VNode } from 'preact';
import { useLive } from '../live.ts';
import { Button, Dialog, Facts, Group } from '../ui/index.ts';
import { words as shellWords } from '../words.ts';
import { listNotes, shorten } from './labels.ts';
import type { Playback } from './playback.ts';
import { words } from './words.ts';

export function Details({ playback, onClose }: { playback: Playback; onClose(): void }): VNode {
  const t = useLive(words);
  const { result, meta, config } = playback;
  const notes = listNotes(meta);
  const winner = result?.winner ?? null;
  const outcome = winner === null ? t.results[result?.status ?? 'playing'] : t.winner(winner + 1);
  const close = (
    <Button primary onClick={onClose}>
      {shellWords.get().close}
    </Button>
  );
  return (
    <Dialog title={t.details} onClose={onClose} actions={close}>
      <Facts
        facts={[
          [t.result, outcome],
          [t.seed, shorten(config.seed)],
        ]}
      />
      {notes.length > 0 && (
        <Group label={t.notes}>
          <Facts facts={notes} />
        </Group>
      )}
      <Group label={t.keys}>
        <Facts facts={t.keyHelp} />
      </Group>
    </Dialog>
  );
}
