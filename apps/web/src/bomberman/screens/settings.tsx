import type { VNode } from 'preact';
import { reducedMotion } from '../../shell/motion.ts';
import { settings as appSettings } from '../../shell/settings.ts';
import { patch } from '../../shell/storage/store.ts';
import { Checkbox, Group, Slider } from '../../shell/ui/index.ts';
import { settings } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { GamepadSettings } from './gamepad-settings.tsx';
import { KeySettings } from './key-settings.tsx';
import { BackButton, Panel } from './panel.tsx';

export function SettingsMenu({ onBack }: { onBack(): void }): VNode {
  const t = words.value;
  const current = settings.value;
  const toggle = (name: 'muted' | 'music' | 'showDanger'): VNode => (
    <Checkbox
      label={t.settings[name]}
      checked={current[name]}
      onChange={(checked) => patch(settings, { [name]: checked })}
    />
  );

  return (
    <Panel title={t.start.settings} kind="wide" onBack={onBack}>
      <div class="bomb-columns">
        <div class="column">
          <Group label={t.settings.sound}>
            <Slider
              label={t.settings.volume}
              value={current.volume}
              min={0}
              max={100}
              step={10}
              valueText={`${current.volume}%`}
              onChange={(volume) => patch(settings, { volume })}
            />
            {toggle('muted')}
            {toggle('music')}
          </Group>
          <Group label={t.settings.picture}>
            <Checkbox
              label={t.settings.reducedMotion}
              checked={reducedMotion.value}
              onChange={(checked) => patch(appSettings, { motion: checked ? 'reduced' : 'full' })}
            />
            {toggle('showDanger')}
            <p class="bomb-note">{t.settings.practiceNote}</p>
          </Group>
        </div>
        <KeySettings />
        <GamepadSettings />
      </div>
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
