import { signal } from '@preact/signals';

/** Asks the browser to install the app, while it offers to. */
export const install = signal<(() => void) | undefined>(undefined);

export function prepareOfflineUse(): void {
  addEventListener('beforeinstallprompt', (event: Event & { prompt?(): void }) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      event.prompt?.();
    };
  });
  // Plain http has no service workers, and some private windows refuse them. The app runs anyway.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    addEventListener('load', () => navigator.serviceWorker.register('./sw.js').catch(() => {}));
  }
}
