import { defineConfig } from 'tsup';

// One file with both engines inside, which the wheel carries.
export default defineConfig({
  entry: { host: 'src/host.ts' },
  outDir: 'games_env/dist',
  outExtension: () => ({ js: '.mjs' }),
  format: 'esm',
  target: 'node20',
  clean: true,
  splitting: false,
  noExternal: [/^@games\//],
});
