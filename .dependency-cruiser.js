// Imports go one way, with no cycle: apps → netcode → engines → kernel, and inside an engine,
// subpaths → game → view, rules → setup, state.

const TESTS = '\\.(test|spec|fixture)\\.tsx?$';
const ENGINE = '^packages/[^/]+-core/src/';
/** What an engine's root export is made of. Any other folder is a subpath, such as `bots`. */
const ROOT_EXPORT = `${ENGINE}(state/|setup/|rules/|view/|game/|[^/]+$)`;

/** A rule that fails the check. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', { path: '^(apps|packages)/' }, { circular: true }),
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
      'rules-have-no-dependencies',
      { path: [ROOT_EXPORT, '^packages/kernel/src/'], pathNot: [TESTS, '/conformance\\.ts$'] },
      { pathNot: '^packages/' },
    ),
    // The build bundles a devDependency, so the published engine still depends on nothing.
    forbid(
      'subpaths-use-only-bundled-libraries',
      { path: ENGINE, pathNot: [ROOT_EXPORT, TESTS] },
      { pathNot: '^packages/', dependencyTypesNot: ['npm-dev'] },
    ),
    forbid(
      'rules-never-import-extras',
      { path: ROOT_EXPORT, pathNot: TESTS },
      { path: ENGINE, pathNot: ROOT_EXPORT },
    ),
    forbid(
      'view-and-rules-never-import-game',
      { path: `${ENGINE}(view|rules)/`, pathNot: TESTS },
      { path: `${ENGINE}game/` },
    ),
    forbid(
      'setup-and-state-import-nothing-above',
      { path: `${ENGINE}(setup/|state/|types\\.ts)`, pathNot: TESTS },
      { path: `${ENGINE}(game|view|rules)/` },
    ),
    forbid(
      'netcode-uses-only-the-engines-and-valibot',
      { path: '^packages/netcode/', pathNot: TESTS },
      { pathNot: ['^packages/(netcode|[^/]+-core/dist)/', '/valibot/'] },
    ),
    // A page loads only the game that it shows.
    forbid(
      'netcode-games-stay-apart',
      { path: '^packages/netcode/src/(bomberman|minesweeper)/', pathNot: TESTS },
      { path: '^packages/(netcode/src/)?(bomberman|minesweeper)', pathNot: '$1' },
    ),
    forbid(
      'apps-use-only-what-engines-export',
      { path: '^apps/' },
      {
        path: '^packages/',
        pathNot:
          '^packages/(([^/]+-core|netcode)/dist/|kernel/src/(public|replay-clock|replay/checked-replay)[.]ts)',
      },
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
