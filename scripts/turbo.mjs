import { turbo } from "./workspace.mjs";

process.exitCode = turbo(process.argv.slice(2), "inherit").status ?? 1;
