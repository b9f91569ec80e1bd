// The reports in api/ are the promises. To accept a change to one, run `npm run api:accept`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { gridwalk, ROOT, scratchFolder } from "../../cli/test/command.js";
import { LIBRARIES } from "./packages.js";

const ENTRIES = [
  ...LIBRARIES.map((name) => [name, name, "index"]),
  ["grid-core-finder", "grid-core", "finder"],
];

test.each(ENTRIES)("the API of %s is as reported", async (name, folder, module) => {
  const projectFolder = join(ROOT, "packages", folder);
  const reportFolder = scratchFolder();
  const entry = join(projectFolder, "dist", `${module}.d.ts`);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      bundledPackages: ["@gridwalk/grid-core"],
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          files: [entry],
          compilerOptions: { module: "nodenext", lib: ["es2023"], types: [] },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder,
        reportTempFolder: reportFolder,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  const report = readFileSync(join(reportFolder, `${name}.api.md`), "utf8");
  const declarations = /```ts\n(.*)```/s
    .exec(report)[1]
    .replace(/^ *\/\/.*\n/gm, "")
    .trim();
  await expect(`${declarations}\n`).toMatchFileSnapshot(join(ROOT, "api", `${name}.txt`));
});

test("the shape of a problem file is as reported", async () => {
  const types = readFileSync(join(ROOT, "apps", "cli", "dist", "problem-file.d.ts"), "utf8");
  const declarations = types.replace(/^ *(\/\/|\/\*\*| \*).*\n/gm, "").trim();
  await expect(`${declarations}\n`).toMatchFileSnapshot(join(ROOT, "api", "problem-file.txt"));
});

test("the commands and their flags are as reported", async () => {
  const help = (...args) => gridwalk([...args, "--help"]).stdout;
  const commands = /^Commands:\n(.*?)\n\n/ms.exec(help())[1].match(/(?<=^ {2})\w+/gm);
  const report = [[], ...commands.map((name) => [name])].map((args) =>
    help(...args)
      .match(/(?<=^Usage: ).*|^ {2}-\S+( \S+)*/gm)
      .join("\n"),
  );
  await expect(`${report.join("\n\n")}\n`).toMatchFileSnapshot(join(ROOT, "api", "command.txt"));
});
