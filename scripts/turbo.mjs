import { install, turbo } from "./workspace.mjs";

const args = process.argv.slice(2);
install(args.some((task) => task.startsWith("site:")) ? "site" : "checks");
process.exitCode = turbo(args, "inherit").status ?? 1;
