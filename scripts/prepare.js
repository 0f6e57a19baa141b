// npm runs this when it installs the repository from git, and then packs what it has built.
// pip runs it too, and names the packages that it needs.

import { install, isUnderPnpm, pnpm } from './run.js';

// pnpm runs it too, as part of the very install that it starts.
if (!isUnderPnpm) {
  install();
  // The server too, so that `npm install` leaves every package ready for `npm pack`.
  const packages = process.argv.length > 2 ? process.argv.slice(2) : ['cli', 'server'];
  const filters = packages.map((name) => `--filter=@games/${name}`);
  pnpm(['run', 'build', ...filters, '--output-logs=errors-only']);
}
