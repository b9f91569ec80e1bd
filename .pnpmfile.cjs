// The command lists the workspace's packages as dependencies, because changesets bumps a package
// for those and not for devDependencies. They are bundled, so its tarball must not ask for them.
module.exports = {
  hooks: {
    beforePacking({ scripts, devDependencies, ...manifest }) {
      if (manifest.name === "gridwalk") manifest.dependencies = undefined;
      return manifest;
    },
  },
};
