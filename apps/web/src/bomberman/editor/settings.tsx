import type { Mode } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Select } from '../../shell/ui/index.ts';
import {
  type Draft,
  isSameDraft,
  LONGEST_SIDE,
  resize,
  SHORTEST_SIDE,
  type Size,
  sizeOf,
} from './draft.ts';
import { edit } from './session.ts';
import { words } from './words.ts';

const SIDES = Array.from({ length: LONGEST_SIDE - SHORTEST_SIDE + 1 }, (_, index) => {
  const side = SHORTEST_SIDE + index;
  return { value: side, label: String(side) };
});

export function Settings({ draft }: { draft: Draft }): VNode {
  const t = useLive(words);
  const size = sizeOf(draft.map);
  const lastResize = useRef<{ from: Draft; to: Draft }>(undefined);

  // Typing 31 passes through 3, so resizes in a row all start from the map before the first.
  function changeSize(change: Partial<Size>): void {
    const last = lastResize.current;
    const from = last && isSameDraft(last.to, draft) ? last.from : draft;
    const to = { ...draft, map: resize(from.map, { ...size, ...change }) };
    lastResize.current = { from, to };
    edit(to);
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
        onChange={(mode) => edit({ ...draft, mode })}
      />
    </div>
  );
}
