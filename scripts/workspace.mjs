// These scripts run on a fresh clone, before anything is installed: they can use Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Installs the dependencies with the pinned pnpm, unless they already match the lockfile. */
export function install() {
  const installed = join(root, "node_modules", ".pnpm", "lock.yaml");
  const wanted = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) return;
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const flags = "--frozen-lockfile --config.confirm-modules-purge=false";
  // Through a shell, because npx is a batch file on Windows.
  const { status } = spawnSync(`npx --yes ${packageManager} install ${flags}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { ...process.env, npm_config_loglevel: "warn" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs turbo's tasks, installing first if need be.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function turbo(args, stdio) {
  install();
  const modules = join(root, "node_modules");
  const pathName = Object.keys(process.env).find((name) => /^path$/i.test(name)) ?? "PATH";
  return spawnSync(process.execPath, [join(modules, "turbo", "bin", "turbo"), "run", ...args], {
    cwd: root,
    stdio,
    encoding: "utf8",
    env: {
      ...process.env,
      [pathName]: join(modules, ".bin") + delimiter + process.env[pathName],
      npm_config_loglevel: "warn",
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
}
