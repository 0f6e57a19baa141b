import { BOSSES, type BossKind, LIMITS, MAP_SYMBOLS, type Mode } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Select } from '../../shell/ui/index.ts';
import { words as gameWords } from '../words/index.ts';
import { type Draft, erase, resize, type Size, sizeOf, withMap } from './draft.ts';
import { isSameDraft } from './options.ts';
import { editorStore } from './store.ts';
import { words } from './words.ts';

const { min, max } = LIMITS.drawnSide;
const SIDES = Array.from({ length: max - min + 1 }, (_, index) => {
  const side = min + index;
  return { value: side, label: String(side) };
});

/** The map's size, mode and boss. */
export function Settings({ draft }: { draft: Draft }): VNode {
  const t = words.value;
  const size = sizeOf(draft.map);
  const lastResize = useRef<{ from: Draft; to: Draft }>(undefined);

  // Typing 31 passes through 3, so resizes in a row all start from the map before the first.
  function changeSize(change: Partial<Size>): void {
    const last = lastResize.current;
    const from = last && isSameDraft(last.to, draft) ? last.from : draft;
    const to = withMap(from, resize(from.map, { ...size, ...change }));
    lastResize.current = { from, to };
    editorStore().edit(to);
  }

  function changeBoss(boss: BossKind | undefined): void {
    const map = boss ? draft.map : erase(draft.map, MAP_SYMBOLS.boss);
    editorStore().edit({ ...draft, map, boss });
  }

  return (
    <div class="row">
      <Select
        label={t.width}
        value={size.width}
        options={SIDES}
        onChange={(width) => changeSize({ width })}
      />
      <Select
        label={t.height}
        value={size.height}
        options={SIDES}
        onChange={(height) => changeSize({ height })}
      />
      <Select<Mode>
        label={t.mode}
        value={draft.mode}
        options={[
          { value: 'classic', label: t.classic },
          { value: 'battle', label: t.battle },
        ]}
        onChange={(mode) => editorStore().edit({ ...draft, mode })}
      />
      {draft.mode === 'classic' && (
        <Select<BossKind | undefined>
          label={t.boss}
          value={draft.boss}
          options={[
            { value: undefined, label: t.noBoss },
            ...(Object.keys(BOSSES) as BossKind[]).map((kind) => ({
              value: kind,
              label: gameWords.value.bosses[kind].name,
            })),
          ]}
          onChange={changeBoss}
        />
      )}
    </div>
  );
}
