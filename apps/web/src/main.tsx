import './styles.css';
import './games.ts';
import { render } from 'preact';
import { App } from './desktop/app.tsx';
import { addPixelMplus } from './desktop/fonts.ts';
import { prepareOfflineUse } from './desktop/offline.ts';
import { followRoute } from './desktop/screens.ts';
import { words } from './desktop/words.ts';
import { language } from './shell/language.ts';
import type { Live } from './shell/live.ts';
import { reducedMotion } from './shell/motion.ts';
import { notify } from './shell/notices.ts';
import { troubles } from './shell/storage.ts';

/** Calls `apply` now, and after every change. */
function follow<T>(live: Live<T>, apply: (value: T) => void): void {
  apply(live.get());
  live.subscribe(() => apply(live.get()));
}

const page = document.documentElement;
follow(language, (code) => page.setAttribute('lang', code));
follow(reducedMotion, (isReduced) => page.toggleAttribute('data-reduced-motion', isReduced));

let troublesTold = 0;
follow(troubles, (all) => {
  for (const trouble of all.slice(troublesTold)) notify(words.get().troubles[trouble], 'error');
  troublesTold = all.length;
});

addPixelMplus();
prepareOfflineUse();
followRoute();
render(<App />, document.body);
