// npm runs this when it installs the command from this folder, or from git in a temporary clone.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, root } from "./workspace.mjs";

const cli = join(root, "apps", "cli");

// npm cannot install a pnpm workspace, and with -g it installs no devDependencies at all.
install("command");
execFileSync(process.execPath, [join(cli, "build", "build.mjs")], { stdio: "inherit" });
replaceLinkToClone();

/**
 * With -g, npm links the global folder to this clone, unpacks the package through the link, and
 * then deletes the clone. A real folder in the link's place keeps the package.
 */
function replaceLinkToClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: cloning } = process.env;
  // Outside such a clone, a link is one that the user asked for.
  if (!prefix || !cloning) return;
  const { name } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync(root)) return;
  rmSync(link);
  mkdirSync(link);
}
