packages:
  - packages/*
  - apps/*
  - examples

# esbuild finds its binary in an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild

# .npmrc silences npm. pnpm reads that file too, and should still speak.
loglevel: info
