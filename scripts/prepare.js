// npm runs this when it installs the repository from git, and then packs what it has built.

import { install, isUnderPnpm, pnpm } from './run.js';

// pnpm runs it too, as part of the very install that it starts.
if (!isUnderPnpm) {
  install();
  pnpm(['run', 'build', '--filter=@games/cli', '--output-logs=errors-only']);
}
