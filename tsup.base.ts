import type { Options } from 'tsup';

/** How an engine is built: one entry for each subpath that it exports. */
export function engineBuild(entry: Record<string, string>): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    clean: true,
    // Subpaths share chunks, so that a class exists once in each package.
    splitting: true,
    // Has Rollup write the CommonJS. The default converter turns `?.` into calls that allocate.
    treeshake: true,
    // Inlines the constants that it can. The rest become `var`, which V8 reloads in hot loops.
    minifySyntax: true,
    noExternal: [/^@games\/kernel/],
    dts: {
      resolve: true,
      compilerOptions: {
        ignoreDeprecations: '6.0',
        // Seen as plain source files, the kernel's types are copied in rather than imported.
        paths: {
          '@games/kernel': ['../kernel/src/index.ts'],
          '@games/kernel/public': ['../kernel/src/public.ts'],
          '@games/kernel/env': ['../kernel/src/env/index.ts'],
        },
      },
    },
  };
}
