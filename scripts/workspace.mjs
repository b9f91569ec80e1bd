// These scripts run on a fresh clone, before anything is installed: they can use Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const modules = join(root, "node_modules");

/** Each scope's filter, from the widest. Only the site needs its runtimes, which are large. */
const SCOPES = {
  site: "",
  checks: "--filter=!@gridwalk/web",
  start: "--filter=. --filter=gridwalk... --filter=@gridwalk/tools",
  command: "--filter=. --filter=gridwalk...",
  solvers:
    "--filter=. --filter=@gridwalk/monocycle... --filter=@gridwalk/swim --filter=@gridwalk/mirror",
};

/**
 * Installs with the pinned pnpm, unless this scope or a wider one is there and matches the lockfile.
 * @param {keyof typeof SCOPES} scope The command needs a fraction of what the checks do.
 */
export function install(scope) {
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  const matches = (/** @type {string} */ path) =>
    existsSync(path) && readFileSync(path, "utf8") === lockfile;
  const stampOf = (/** @type {string} */ name) => join(modules, `.${name}-lock.yaml`);
  const names = Object.keys(SCOPES);
  const enough = names.slice(0, names.indexOf(scope) + 1).map(stampOf);
  if ([join(modules, ".pnpm", "lock.yaml"), ...enough].some(matches)) return;

  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const flags = "--frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false";
  // Through a shell, because npx is a batch file on Windows.
  const { status } = spawnSync(`npx --yes ${packageManager} install ${flags} ${SCOPES[scope]}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
    // Under `npm install -g`, these would be inherited and make this install a global one too.
    env: {
      ...process.env,
      npm_config_global: "false",
      npm_config_location: "project",
      // npm sets this for an install from git, and pnpm would then fetch every platform's binaries.
      npm_config_force: "false",
      npm_config_loglevel: "warn",
    },
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampOf(scope), lockfile);
}

/**
 * Runs turbo's tasks.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function turbo(args, stdio) {
  return tool(["turbo", "bin", "turbo"], ["run", ...args], { cwd: root, stdio });
}

/**
 * Runs a script from node_modules, with the pinned pnpm on the path.
 * @param {string[]} script
 * @param {string[]} args
 * @param {Pick<import("node:child_process").SpawnOptions, "cwd" | "stdio">} options
 */
export function tool(script, args, options) {
  const pathName = Object.keys(process.env).find((name) => /^path$/i.test(name)) ?? "PATH";
  return spawnSync(process.execPath, [join(modules, ...script), ...args], {
    ...options,
    encoding: "utf8",
    env: {
      ...process.env,
      [pathName]: join(modules, ".bin") + delimiter + process.env[pathName],
      npm_config_loglevel: "warn",
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
}
