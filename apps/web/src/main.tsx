import './styles.css';
import './games.ts';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './desktop/app.tsx';
import { addPixelMplus } from './desktop/fonts.ts';
import { prepareOfflineUse } from './desktop/offline.ts';
import { followRoute } from './desktop/screens.ts';
import { watchStorage } from './desktop/storage-alerts.ts';
import { language } from './shell/i18n/language.ts';
import { reducedMotion } from './shell/motion.ts';
import { openDatabase } from './shell/storage/database.ts';
import { joinOtherTabs } from './shell/storage/tabs.ts';

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.toggleAttribute('data-reduced-motion', reducedMotion.value);
});

addPixelMplus();
prepareOfflineUse();
joinOtherTabs();
openDatabase().then(() => {
  followRoute();
  render(<App />, document.body);
  watchStorage();
});
