import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { Button } from '../../shell/ui/index.ts';
import { goTo } from '../routes.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';

interface ReplaceQuestionProps {
  kind: 'campaign' | 'battle';
  onReplace(): void;
  onBack(): void;
}

/** Pressing on without reading resumes the saved match, and so loses nothing. */
export function ReplaceQuestion({ kind, onReplace, onBack }: ReplaceQuestionProps): VNode {
  const t = useLive(words);
  return (
    <Panel title={t.replace.title} onBack={onBack}>
      <p>{t.replace[kind]}</p>
      <div class="bomb-actions">
        <Button primary data-default onClick={() => goTo(`play/${kind}`)}>
          {t.start.resume[kind]}
        </Button>
        <Button onClick={onReplace}>{t.replace.confirm}</Button>
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
