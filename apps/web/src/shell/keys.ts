const KEEPS_ITS_KEYS = 'input, textarea, select, dialog, .taskbar, .notices';

/** Whether a key press is a game's to take, rather than a field's, a dialog's or the browser's. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey) return false;
  return !(event.target instanceof Element && event.target.closest(KEEPS_ITS_KEYS));
}
