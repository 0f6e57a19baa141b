import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chooseAndOpenFile } from '../files/open.ts';
import { language } from '../i18n/language.ts';
import { words as shellWords } from '../i18n/words.ts';
import { shellOverlayOpen } from '../overlay.ts';
import { Button, Dialog, Facts, Group, Toolbar, Window } from '../ui/index.ts';
import { downloadReplay, shareReplay } from './actions.tsx';
import { Controls, handleKey } from './controls.tsx';
import { formatResult, listNotes, shorten } from './labels.ts';
import type { OpenedReplay } from './opened.ts';
import type { Playback } from './playback.ts';
import { words } from './words.ts';

/** A longer gap between frames is a hidden tab or a stall, and does not count as time watched. */
const MAX_FRAME_MS = 250;

interface ViewerProps extends OpenedReplay {
  onClose(): void;
}

/** The replay viewer of every game: the game draws the board, and all else is here. */
export function Viewer({ game, module, playback, onClose }: ViewerProps): VNode {
  const t = words.value;
  const [showDetails, setShowDetails] = useState(false);
  const { ReplayBoard, ReplayPanel } = module;
  const result = formatResult(playback, module);
  useLayoutEffect(() => run(playback), [playback]);

  return (
    <Window
      title={t.title(game.title[language.value])}
      icon={game.icon}
      size="full"
      class="viewer"
      onClose={onClose}
    >
      <Toolbar>
        <Button onClick={chooseAndOpenFile}>{t.open}</Button>
        <Button onClick={() => downloadReplay(playback.replay)}>{t.save}</Button>
        <Button onClick={() => shareReplay(playback.replay)}>{t.link}</Button>
        <Button onClick={() => setShowDetails(true)}>{t.details}</Button>
      </Toolbar>
      <div class="viewer-board">
        <ReplayBoard playback={playback} />
      </div>
      {ReplayPanel && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long panel must scroll by keyboard
        <div class="viewer-panel" tabIndex={0}>
          <ReplayPanel playback={playback} />
        </div>
      )}
      <Controls playback={playback} result={result} />
      {showDetails && (
        <Details playback={playback} result={result} onClose={() => setShowDetails(false)} />
      )}
    </Window>
  );
}

interface DetailsProps {
  playback: Playback;
  result: string;
  onClose(): void;
}

function Details({ playback, result, onClose }: DetailsProps): VNode {
  const t = words.value;
  const { meta, config } = playback;
  const notes = listNotes(meta);
  const close = (
    <Button primary onClick={onClose}>
      {shellWords.value.close}
    </Button>
  );
  return (
    <Dialog title={t.details} onClose={onClose} actions={close}>
      <Facts
        facts={[
          [t.result, result],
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

/** Gives a playback its clock and its keys until the returned function is called. */
function run(playback: Playback): () => void {
  let request: number | undefined;
  let last = 0;

  function tick(now: number): void {
    request = undefined;
    const elapsed = Math.max(0, Math.min(now - last, MAX_FRAME_MS));
    playback.elapse(elapsed);
    last = now;
  }

  function keepTicking(): void {
    if (request !== undefined || !playback.frame.value.playing) return;
    last = performance.now();
    request = requestAnimationFrame(tick);
  }

  const onKey = (event: KeyboardEvent): void => handleKey(playback, event);
  addEventListener('keydown', onKey);
  const subscriptions = [
    playback.frame.subscribe(keepTicking),
    shellOverlayOpen.subscribe((isOpen) => isOpen && playback.pause()),
  ];
  if (playback.frame.value.position === 0) playback.play();

  return () => {
    removeEventListener('keydown', onKey);
    for (const unsubscribe of subscriptions) unsubscribe();
    if (request !== undefined) cancelAnimationFrame(request);
    playback.pause();
  };
}
