// The dialog with Minesweeper's settings and its list of keys.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { patch } from '../../shell/storage/store.ts';
import {
  Button,
  Checkbox,
  Dialog,
  Facts,
  Group,
  Select,
  Slider,
  Tabs,
} from '../../shell/ui/index.ts';
import { FIRST_CLICKS, LONG_PRESS_MS, settings } from '../saves/settings.ts';
import { THEME_NAMES } from '../scene/themes.ts';
import { words } from '../words/index.ts';

const CELL_SIZES = [0, 16, 20, 24, 28, 32, 40, 48, 64];

export function SettingsDialog({ onClose }: { onClose(): void }): VNode {
  const t = words.value;
  const [tab, setTab] = useState<'title' | 'keys'>('title');
  const tabs = (['title', 'keys'] as const).map((value) => ({ value, label: t.settings[value] }));
  return (
    <Dialog
      title={t.settings.title}
      onClose={onClose}
      actions={
        <Button primary onClick={onClose}>
          OK
        </Button>
      }
    >
      <Tabs label={t.settings.title} value={tab} tabs={tabs} onChange={setTab}>
        {tab === 'title' ? <Options /> : <Shortcuts />}
      </Tabs>
    </Dialog>
  );
}

function Options(): VNode {
  const t = words.value.settings;
  const chosen = settings.value;
  return (
    <div class="mines-options">
      <Select
        label={t.theme}
        value={chosen.theme}
        options={THEME_NAMES.map((value) => ({ value, label: t.themes[value] }))}
        onChange={(theme) => patch(settings, { theme })}
      />
      <Select
        label={t.cellSize}
        value={chosen.cellSize}
        options={CELL_SIZES.map((size) => ({ value: size, label: size ? `${size} px` : t.fit }))}
        onChange={(cellSize) => patch(settings, { cellSize })}
      />
      <Slider
        label={t.longPress}
        value={chosen.longPressMs}
        {...LONG_PRESS_MS}
        step={50}
        valueText={`${chosen.longPressMs} ms`}
        onChange={(longPressMs) => patch(settings, { longPressMs })}
      />
      <Checkbox
        label={t.singleClickChord}
        checked={chosen.singleClickChord}
        onChange={(singleClickChord) => patch(settings, { singleClickChord })}
      />
      <Group label={t.fromNextGame}>
        <Select
          label={t.firstClick}
          value={chosen.firstClick}
          options={FIRST_CLICKS.map((value) => ({ value, label: t.firstClicks[value] }))}
          onChange={(firstClick) => patch(settings, { firstClick })}
        />
        <Checkbox
          label={t.questionMarks}
          checked={chosen.questionMarks}
          onChange={(questionMarks) => patch(settings, { questionMarks })}
        />
        <Checkbox
          label={t.autoFlag}
          checked={chosen.autoFlag ?? false}
          onChange={(autoFlag) => patch(settings, { autoFlag })}
        />
      </Group>
    </div>
  );
}

function Shortcuts(): VNode {
  return <Facts facts={words.value.settings.shortcuts} />;
}
