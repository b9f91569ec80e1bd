// Loaded before a learner's program, so that any file it reads holds the case, and any it writes
// is in the temporary folder.
const fs = require("node:fs");

const { GRIDWALK_INPUT, GRIDWALK_OUTPUT, GRIDWALK_USAGE } = process.env;

// Says what the program used. It may end too soon to be seen from outside.
const { writeFileSync, openSync } = fs;
process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = `${(userCPUTime + systemCPUTime) / 1e6} ${maxRSS * 1024} `;
  writeFileSync(openSync(GRIDWALK_USAGE, "w"), usage);
});

// Windows has no /dev, so the standard streams are found by their names.
const STREAMS = { "/dev/stdout": 1, "/dev/stderr": 2 };

/** `targetFor` gives the file to use in place of a named one, from the call's arguments. */
function redirect(owner, name, targetFor) {
  const real = owner[name];
  owner[name] = (path, ...rest) => {
    // Node reads modules through these functions too, and calls one of them from another.
    const ours = path === GRIDWALK_INPUT || `${path}`.startsWith(GRIDWALK_OUTPUT);
    const kept = typeof path === "number" || !path || /\.([cm]?js|json)$/.test(`${path}`);
    if (kept || ours) return real(path, ...rest);
    const stream = owner === fs && /^(write|append)/.test(name) && STREAMS[path];
    return real(stream || targetFor(path, rest[0]), ...rest);
  };
}

const reading = () => GRIDWALK_INPUT;
const writing = (path) => GRIDWALK_OUTPUT + `${path}`.replace(/\W/g, "").slice(-40);
const byFlags = (path, flags) => (/^[wa]/.test(flags) ? writing(path) : GRIDWALK_INPUT);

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
