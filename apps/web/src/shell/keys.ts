const KEEPS_ITS_KEYS = 'input, textarea, select, dialog, .taskbar, .notices';

/**
 * Whether a key press is a game's to take, rather than a field's, a dialog's or the browser's.
 * Fields that match `except` give their keys up.
 */
export function isForGame(event: KeyboardEvent, except?: string): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey) return false;
  const { target } = event;
  if (!(target instanceof Element)) return true;
  return !target.closest(KEEPS_ITS_KEYS) || (except !== undefined && target.matches(except));
}
