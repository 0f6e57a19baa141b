/** Restyles windows, buttons and the taskbar in white and yellow on black. */
export function setHighContrast(on: boolean): void {
  if (on) document.documentElement.dataset.contrast = 'high';
  else delete document.documentElement.dataset.contrast;
}
