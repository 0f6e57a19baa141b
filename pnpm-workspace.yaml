packages:
  - packages/*
  - apps/*
  - bench
  - checks
  - examples

onlyBuiltDependencies:
  - esbuild

# The netcode package names the engines by version, since `npm pack` keeps `workspace:` as it is.
linkWorkspacePackages: true
