// npm runs this when it installs the repository from git, and then packs what it has built.

import { install, pnpm } from './run.js';

// pnpm runs it too, as part of the very install that it starts.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  install();
  pnpm(['run', 'build', '--filter=@games/cli', '--output-logs=errors-only']);
}
