import { cpus } from "node:os";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { Lab, type Settings } from "./lab.js";
import { UNTUNED_PROBLEMS } from "./largest-inputs.js";
import { PROBLEMS } from "./maps.js";
import { catalogue } from "./parts/catalogue.js";
import { batches, solvers, startUp } from "./parts/command.js";
import { engine, peers } from "./parts/engine.js";
import { finder } from "./parts/finder.js";
import { judge } from "./parts/judge.js";
import { growth, routes, shapes } from "./parts/library.js";
import { site } from "./parts/site.js";
import { seeds, worstCase } from "./parts/worst-case.js";
import { printTable } from "./table.js";

const PARTS = {
  solvers,
  "worst-case": worstCase,
  seeds,
  batches,
  "start-up": startUp,
  engine,
  catalogue,
  peers,
  finder,
  judge,
  site,
  growth,
  shapes,
  routes,
};
type Part = keyof typeof PARTS;

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 up.");
}

function bench(parts: Part[], settings: Settings): void {
  const { side, seed, runs } = settings;
  console.log(
    `${cpus()[0]?.model}, Node ${process.version}; side ${side}, seed ${seed}, ${runs} runs`,
  );
  const lab = new Lab(settings);
  try {
    for (const part of parts) printTable(part, PARTS[part](lab));
  } finally {
    lab.close();
  }
}

new Command("pnpm bench")
  .description("Time gridwalk against textbook C++ and other JavaScript libraries. Needs g++.")
  .addArgument(
    new Argument("[parts...]")
      .choices(Object.keys(PARTS))
      .default(["solvers", "batches", "start-up", "engine", "peers", "finder"]),
  )
  .option("--side <cells>", "the side of the big maps; other sizes scale with it", count, 4096)
  .option("--seed <number>", "the maps' seed", count, 1)
  .option("--seeds <count>", "how many seeds worst-case and seeds try, from --seed up", count, 8)
  .option("--runs <count>", "how many times each side runs", count, 5)
  .option("--maps <files...>", "Moving AI maps for finder, each with its .map.scen beside it")
  .addOption(
    new Option("--problems <names...>", "keep catalogue and judge to these").choices([
      ...PROBLEMS,
      ...UNTUNED_PROBLEMS,
    ]),
  )
  .action(bench)
  .parse();
