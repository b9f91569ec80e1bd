packages:
  - packages/*
  - apps/*
  - examples
  - tools

# Every package runs these, as if they were the root's.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - fast-check
  - turbo
  - vitest

# esbuild finds its binary in an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild

# .npmrc silences npm. pnpm reads that file too, and should still speak.
loglevel: info
