import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

// On macOS and Windows the installers do not touch PATH.
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * The browser named in `GAMES_CHROMIUM`, or else an installed Chrome or Chromium.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findChromium(env = process.env) {
  const named = env.GAMES_CHROMIUM;
  if (!named) return findOnPath(COMMANDS, env) ?? USUAL_PLACES.find(isExecutable);
  const found = isExecutable(named) ? named : findOnPath([named], env);
  if (!found) throw new Error(`GAMES_CHROMIUM names ${named}, which is not a program that can run`);
  return found;
}

/**
 * The path of the first of these commands that is installed.
 * @param {string[]} commands
 * @param {NodeJS.ProcessEnv} env
 */
export function findOnPath(commands, env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return commands.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
