// The contents of the desktop's small windows.

import type { VNode } from 'preact';
import { chooseAndOpenFile } from '../shell/files/open.ts';
import { language } from '../shell/i18n/language.ts';
import { games } from '../shell/registry.ts';
import { type Settings as Choices, settings } from '../shell/settings.ts';
import { patch } from '../shell/storage/store.ts';
import { Button, Facts, PixelImage, RadioGroup, Well } from '../shell/ui/index.ts';
import { appIcon } from './icons.ts';
import { words } from './words.ts';

export function Replays(): VNode {
  const t = words.value;
  const gameFiles = games.flatMap(({ fileKinds }) => fileKinds?.[language.value] ?? []);
  return (
    <>
      <p>{t.openHelp}</p>
      <Well>
        <Facts facts={[[t.replays, t.replayFiles], ...gameFiles]} />
      </Well>
      <div class="accessory-actions">
        <Button primary onClick={chooseAndOpenFile}>
          {t.openFile}
        </Button>
      </div>
    </>
  );
}

const MOTIONS = ['auto', 'reduced', 'full'] as const;

export function Settings(): VNode {
  const t = words.value;
  const chosen = settings.value;
  return (
    <>
      <RadioGroup<Choices['language']>
        label={t.language}
        value={chosen.language}
        options={[
          { value: 'auto', label: t.asBrowser },
          { value: 'en', label: 'English' },
          { value: 'pl', label: 'Polski' },
        ]}
        onChange={(language) => patch(settings, { language })}
      />
      <RadioGroup
        label={t.motion}
        value={chosen.motion}
        options={MOTIONS.map((value) => ({ value, label: t.motions[value] }))}
        onChange={(motion) => patch(settings, { motion })}
      />
    </>
  );
}

export function About(): VNode {
  const t = words.value;
  return (
    <>
      <div class="app-logo">
        <PixelImage art={appIcon} scale={4} />
        {t.app}
      </div>
      {t.aboutText.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
}
