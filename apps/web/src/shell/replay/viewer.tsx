import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from '../language.ts';
import { useLive } from '../live.ts';
import { chooseAndOpenFile } from '../open.ts';
import { shellOverlayOpen } from '../overlay.ts';
import { Button, Toolbar, Window } from '../ui/index.ts';
import { downloadReplay, shareReplay } from './actions.tsx';
import { handleKey } from './commands.ts';
import { Details } from './details.tsx';
import type { Playback } from './playback.ts';
import { Transport } from './transport.tsx';
import type { WatchedReplay } from './watched.ts';
import { words } from './words.ts';
import './viewer.css';

/** A longer gap between frames is a hidden tab or a stall, and does not count as time watched. */
const LONGEST_FRAME_MS = 250;

interface ViewerProps extends WatchedReplay {
  onClose(): void;
}

/** The replay viewer of every game: the game draws the board, and all else is here. */
export function Viewer({ game, module, playback, onClose }: ViewerProps): VNode {
  const t = useLive(words);
  const [showDetails, setShowDetails] = useState(false);
  const { ReplayBoard, ReplayPanel } = module;
  useLayoutEffect(() => run(playback), [playback]);

  return (
    <Window
      title={t.title(game.title[language.get()])}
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
      <Transport playback={playback} />
      {showDetails && <Details playback={playback} onClose={() => setShowDetails(false)} />}
    </Window>
  );
}

/** Gives a playback its clock and its keys until the returned function is called. */
function run(playback: Playback): () => void {
  let request: number | undefined;
  let last = 0;

  function tick(now: number): void {
    request = undefined;
    const elapsed = Math.max(0, Math.min(now - last, LONGEST_FRAME_MS));
    playback.elapse(elapsed);
    last = now;
  }

  function keepTicking(): void {
    if (request !== undefined || !playback.get().playing) return;
    last = performance.now();
    request = requestAnimationFrame(tick);
  }

  const onKey = (event: KeyboardEvent): void => handleKey(playback, event);
  addEventListener('keydown', onKey);
  const subscriptions = [
    playback.subscribe(keepTicking),
    shellOverlayOpen.subscribe(playback.pause),
  ];
  if (playback.get().position === 0) playback.play();

  return () => {
    removeEventListener('keydown', onKey);
    for (const unsubscribe of subscriptions) unsubscribe();
    if (request !== undefined) cancelAnimationFrame(request);
    playback.pause();
  };
}
