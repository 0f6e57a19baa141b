import type { JSX } from 'preact';
import { useLive } from '../../shell/live.ts';
import { reducedMotion } from '../../shell/motion.ts';
import { changeSettings as changeAppSettings } from '../../shell/settings.ts';
import { Checkbox, Group, Slider } from '../../shell/ui/index.ts';
import { changeSettings, settings } from '../saves/settings.ts';
import { words } from '../words.ts';
import { KeySettings } from './key-settings.tsx';
import { BackButton, Panel } from './panel.tsx';

export function SettingsMenu({ onBack }: { onBack(): void }): JSX.Element {
  const t = useLive(words);
  const current = useLive(settings);
  const toggle = (name: 'muted' | 'music' | 'showDanger'): JSX.Element => (
    <Checkbox
      label={t.settings[name]}
      checked={current[name]}
      onChange={(checked) => changeSettings({ [name]: checked })}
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
              onChange={(volume) => changeSettings({ volume })}
            />
            {toggle('muted')}
            {toggle('music')}
          </Group>
          <Group label={t.settings.picture}>
            <Checkbox
              label={t.settings.reducedMotion}
              checked={useLive(reducedMotion)}
              onChange={(checked) => changeAppSettings({ motion: checked ? 'reduced' : 'full' })}
            />
            {toggle('showDanger')}
            <p class="bomb-note">{t.settings.practiceNote}</p>
          </Group>
        </div>
        <KeySettings />
      </div>
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
