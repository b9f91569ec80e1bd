// Loaded before a learner's program, so that any file it reads holds the case, and any it writes
// is in the temporary folder.
const fs = require("node:fs");

const { GRIDWALK_INPUT, GRIDWALK_OUTPUT } = process.env;

/** `targetFor` gives the file to use in place of a named one, from the call's second argument. */
function redirect(owner, name, targetFor) {
  const real = owner[name];
  owner[name] = (path, ...rest) => {
    // Node reads modules through these functions too.
    const kept = typeof path === "number" || !path || /\.([cm]?js|json)$/.test(`${path}`);
    if (kept) return real(path, ...rest);
    if (path === "/dev/stdout" && /^(write|append)/.test(name)) return real(1, ...rest);
    return real(targetFor(rest[0]), ...rest);
  };
}

const reading = () => GRIDWALK_INPUT;
const writing = () => GRIDWALK_OUTPUT;
const byFlags = (flags) => (/^[wa]/.test(flags) ? GRIDWALK_OUTPUT : GRIDWALK_INPUT);

for (const name of ["readFile", "readFileSync", "createReadStream"]) redirect(fs, name, reading);
for (const name of ["writeFile", "appendFile"]) {
  redirect(fs, name, writing);
  redirect(fs, `${name}Sync`, writing);
  redirect(fs.promises, name, writing);
}
redirect(fs, "createWriteStream", writing);
redirect(fs, "openSync", byFlags);
redirect(fs.promises, "readFile", reading);
require("node:module").syncBuiltinESMExports();
