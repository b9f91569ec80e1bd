import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "../../cli/test/command.js";

const HOME = mkdtempSync(join(tmpdir(), "gridwalk-rehearsal-"));
afterAll(() => rmSync(HOME, { recursive: true, force: true }));

/** A stranger's environment: nothing of the script that runs these tests, nor of the checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|pnpm_|turbo_|init_cwd$|node_path$)/i.test(name),
  ),
);
export const PATH = ENV.PATH.split(delimiter)
  .filter((folder) => !folder.startsWith(ROOT))
  .join(delimiter);

/** A tool of the workspace, by the name of its command. */
export function tool(name) {
  const places = [join(import.meta.dirname, ".."), ROOT];
  return places.map((place) => join(place, "node_modules", ".bin", name)).find(existsSync);
}

/** Runs a program that must end with `status`, and gives what it printed. */
export function run(cwd, [program, ...args], { env, status = 0, input = "" } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    input,
    env: { ...ENV, PATH, ...env },
    encoding: "utf8",
  });
  if (result.status === status) return result.stdout;
  throw new Error(
    `${program} ${args.join(" ")} failed:\n${result.error ?? result.stdout + result.stderr}`,
  );
}

export function newFolder() {
  // A space in the path finds any command that is put together without quoting.
  return mkdtempSync(join(HOME, "a folder-"));
}

export function emptyProject(manifest = {}) {
  const folder = newFolder();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, ...manifest }));
  return folder;
}

/** The tarball of a built workspace package, as `pnpm publish` would send it. */
export function pack(...path) {
  const tarball = join(HOME, `${path.at(-1)}.tgz`);
  if (!existsSync(tarball)) run(join(ROOT, ...path), [tool("pnpm"), "pack", "--out", tarball]);
  return tarball;
}

/** A new git repository that holds the checkout's files as they are now, committed or not. */
export function copyOfCheckout() {
  const copy = join(mkdtempSync(join(HOME, "copy-")), "gridwalk");
  mkdirSync(copy);
  const files = run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  }
  run(copy, ["git", "init", "--initial-branch=main"]);
  run(copy, ["git", "config", "user.name", "Rehearsal"]);
  run(copy, ["git", "config", "user.email", "rehearsal@example.invalid"]);
  commitAll(copy);
  return copy;
}

export function commitAll(repository) {
  run(repository, ["git", "add", "--all"]);
  run(repository, ["git", "commit", "--no-gpg-sign", "--message=Rehearse"]);
}
