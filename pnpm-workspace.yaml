packages:
  - packages/*
  - apps/*
  - bench
  - checks
  - examples

onlyBuiltDependencies:
  - esbuild
