import { install, turbo } from "./workspace.mjs";

install("all");
process.exitCode = turbo(process.argv.slice(2), "inherit").status ?? 1;
