import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const INCLUDE = /^#include.*$/gm;

/** Builds C and C++ programs as one, each in a namespace, and gives a Runner for each. */
export function buildTogether(texts) {
  const folder = mkdtempSync(join(tmpdir(), "gridwalk-test-"));
  const source = [
    '#include "fork-server.h"',
    ...new Set(texts.flatMap((text) => text.match(INCLUDE))),
    ...texts.map((text, index) => {
      // Only the real main may leave out its return.
      const body = text.replace(INCLUDE, "").replace(/}\s*$/, "return 0;\n}");
      return `namespace program${index} {\n${body}\n}`;
    }),
    `int (*const PROGRAMS[])() = {${texts.map((_, index) => `program${index}::main`)}};`,
    "int main() { return serve(PROGRAMS); }",
  ];
  writeFileSync(join(folder, "all.cpp"), source.join("\n"));
  const flags = ["-std=gnu++17", "-O1", "-w", "-U_FORTIFY_SOURCE", "-I", import.meta.dirname];
  execFileSync("g++", [...flags, "all.cpp", "-o", "all"], { cwd: folder });
  const server = spawn(join(folder, "all"), { stdio: ["pipe", "pipe", "ignore"] });

  let received = "";
  server.stdout.setEncoding("latin1").on("data", (text) => {
    received += text;
  });
  const reply = async () => {
    for (;;) {
      const [header, status, used, bytes] = /^(\S+) (\d+) (\d+)\n/.exec(received) ?? [];
      if (header && received.length === header.length + Number(bytes)) {
        const stdout = received.slice(header.length);
        received = "";
        return { status: Number(status), seconds: used / 1e6, stdout };
      }
      await once(server.stdout, "data");
    }
  };
  const runners = texts.map((_, index) => ({
    async run({ input, seconds }) {
      server.stdin.write(`${index} ${Math.ceil(seconds * 1e6)} ${input.length}\n${input}`);
      const outcome = await reply();
      const exceeded = outcome.status === -constants.signals.SIGPROF ? "time" : undefined;
      return { ...outcome, exceeded, stderr: "", megabytes: null };
    },
  }));
  const close = () => {
    server.stdin.end();
    rmSync(folder, { recursive: true, force: true });
  };
  return { runners, close };
}
