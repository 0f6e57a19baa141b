// Files in and out of the browser, and helpers for their content.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_URL_LIFE_MS = 60_000;

export function download(name: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_URL_LIFE_MS);
}

export function downloadJson(name: string, value: unknown): void {
  download(name, `${JSON.stringify(value, null, 2)}\n`, 'application/json');
}

/** Asks the player for a file. Call it from a click or a key press. */
export function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  // Safari reports no choice from an input that is outside the document.
  input.hidden = true;
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = (): void => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

/** Reads UTF-8, or the UTF-16 with a byte order mark that Windows tools write. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The object that some JSON text holds, if it does hold one. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** 32-bit FNV-1a, in base 36. Links carry it, so it must not change. */
export function checksum(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
