import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    main: 'src/main.ts',
    worker: 'src/simulate/worker.ts',
    supervisor: 'src/simulate/supervisor.ts',
    host: 'src/bots/host.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  // Each command is a chunk of its own, loaded only when it runs.
  splitting: true,
  // With the engines inside, the package installs from a tarball or from git alone.
  // The Colyseus SDK is inside too, since a package that it needs would warn of Node 20.
  noExternal: [/^@games\//],
});
