import type { VNode } from 'preact';
import { useLive } from '../live.ts';
import { Button, Dialog, Facts, Group } from '../ui/index.ts';
import { words as shellWords } from '../words.ts';
import type { Playback } from './playback.ts';
import { words } from './words.ts';

// `meta` is whatever a file's author put there, of any size and depth.
const MOST_NOTES = 24;
const LONGEST_TEXT = 200;

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function describe(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return shorten(String(value));
  if (depth === 2) return '…';
  const parts = Object.entries(value)
    .slice(0, MOST_NOTES)
    .map(([key, item]) => (Array.isArray(value) ? '' : `${key}: `) + describe(item, depth + 1));
  return shorten(parts.join(', '));
}

/** A replay's free-form notes as pairs of plain text. */
export function listNotes(meta: Record<string, unknown>): [string, string][] {
  return Object.entries(meta)
    .slice(0, MOST_NOTES)
    .map(([name, value]) => [shorten(name), describe(value)]);
}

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
