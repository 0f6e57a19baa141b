// Imports go one way: apps → engines → kernel, and within an engine, extras → rules.

const TESTS = '\\.(test|spec|fixture)\\.tsx?$';

/** A rule that fails the check. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid(
      'kernel-imports-nothing-above',
      { path: '^packages/kernel/' },
      { path: '^(apps/|packages/(?!kernel/))' },
    ),
    forbid(
      'engines-import-only-the-kernel',
      { path: '^packages/([^/]+-core)/' },
      { path: '^(apps|packages)/', pathNot: '^packages/(kernel|$1)/' },
    ),
    forbid(
      'engines-have-no-dependencies',
      { path: '^packages/[^/]+/src/', pathNot: [TESTS, '/conformance\\.ts$'] },
      { pathNot: '^packages/' },
    ),
    forbid(
      'rules-never-import-extras',
      { path: '^packages/[^/]+/src/[^/]+$', pathNot: TESTS },
      { path: '^packages/[^/]+/src/(bots|solver|formats)/' },
    ),
    forbid(
      'apps-use-only-what-engines-export',
      { path: '^apps/' },
      { path: '^packages/', pathNot: '^packages/[^/]+-core/dist/' },
    ),
    forbid('apps-stay-apart', { path: '^apps/([^/]+)/' }, { path: '^apps/', pathNot: '^apps/$1/' }),
    forbid('source-never-imports-tests', { path: '/src/', pathNot: TESTS }, { path: TESTS }),
    forbid(
      'packages-resolve',
      { path: '^(apps|packages)/' },
      { couldNotResolve: true, path: '^@games/' },
    ),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '/dist/'] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
