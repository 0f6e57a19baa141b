import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { main: 'src/main.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  // With the engines and the web app inside, the package installs from its tarball alone.
  noExternal: [/^@games\//],
  onSuccess: () => cp('../web/dist', 'dist/web', { recursive: true }),
});
