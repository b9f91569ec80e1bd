import { Failure, LANGUAGES } from "@gridwalk/problem";
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { chosenLanguage } from "./io/language.js";
import { print } from "./io/output.js";
import { reporting } from "./io/reporting.js";

/** A file in commands/: it gives the command its arguments, flags, help and action. */
interface CommandModule {
  define(command: Command): void | Promise<void>;
}

const COMMANDS: Record<string, { summary: string; load(): Promise<CommandModule> }> = {
  solve: {
    summary: "print the exact answers, as the judge wants them",
    load: () => import("./commands/solve.js"),
  },
  explain: {
    summary: "show the route: in the terminal, as a picture, or in a player",
    load: () => import("./commands/explain.js"),
  },
  judge: {
    summary: "test a program: a tiny failing input, and the name of the mistake",
    load: () => import("./commands/judge.js"),
  },
  generate: {
    summary: "write a legal input, from a seed",
    load: () => import("./commands/generate.js"),
  },
  validate: {
    summary: "hold an input to the judge's exact format and limits",
    load: () => import("./commands/validate.js"),
  },
  export: {
    summary: "write a problem package with strong tests, for a judge of your own",
    load: () => import("./commands/export.js"),
  },
  problems: {
    summary: "list the problems, or print a statement or a model solution",
    load: () => import("./commands/problems.js"),
  },
  new: {
    summary: "start a problem of your own, in one file",
    load: () => import("./commands/new.js"),
  },
};

const EXAMPLES = `
Examples:
  gridwalk solve maze.txt
  gridwalk explain maze.txt --out route.html
  gridwalk judge mirror main.cpp
  gridwalk new mine.mjs --from monocycle

Run "gridwalk <command> --help" for a command's flags.`;

/** Runs a command line. Only the chosen command's code is loaded. */
export function run(args: readonly string[]): Promise<void> {
  return reporting(() => dispatch(args).catch(sortUsageErrors), args.includes("--json"));
}

function sortUsageErrors(error: unknown): void {
  if (!(error instanceof CommanderError)) throw error;
  // commander also throws when it has shown the help or the version.
  if (error.exitCode === 0) return;
  const cause = error.message.replace(/^error: /, "");
  if (error.code === "commander.help") process.exitCode = 2;
  else
    throw new Failure("usage", {
      en: `${cause}\nTry --help.`,
      ko: `명령의 사용법이 맞지 않습니다: ${cause}\n--help로 사용법을 확인하세요.`,
    });
}

async function dispatch(args: readonly string[]): Promise<void> {
  const program = new Command("gridwalk")
    .description("Shortest routes on grids where the position alone is not the state.")
    .version(manifest.version)
    .helpCommand(false)
    .addHelpText("after", EXAMPLES)
    .configureOutput({ writeOut: print, outputError: () => {} })
    .exitOverride()
    .hook("preSubcommand", async (_, command) => {
      await (await COMMANDS[command.name()]!.load()).define(command);
      command.addOption(
        new Option("--lang <LANG>", "the language to speak (default: the system's)")
          .choices(LANGUAGES)
          .env("GRIDWALK_LANG"),
      );
    })
    .hook("preAction", (_, command) => void command.setOptionValue("lang", chosenLanguage()));
  for (const [name, { summary }] of Object.entries(COMMANDS)) {
    program.command(name).summary(summary);
  }
  // commander's own help command would pass by the hook, and so show a command with no flags.
  await program.parseAsync(args[0] === "help" ? [...args.slice(1), "--help"] : args, {
    from: "user",
  });
}
