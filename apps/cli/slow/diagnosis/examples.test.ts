import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, hasTool, ROOT } from "../../test/command.js";

const TOOLS = { ".cpp": "g++", ".py": "python3", ".cjs": "node" };

for (const [file, id] of [
  ["mirror-seen.cpp", "seen-ignores-heading"],
  ["swim-queue.py", "first-arrival-final"],
  ["monocycle-leftovers.cjs", "state-not-reset"],
]) {
  test.skipIf(!hasTool(TOOLS[extname(file)]))(
    `the example ${file} shows ${id}, whatever --jobs is`,
    () => {
      const args = ["judge", file.split("-")[0], join(ROOT, "examples", "wrong", file), "--json"];
      const [one, many] = ["1", "5"].map((jobs) => {
        const { status, stdout } = gridwalk([...args, "--jobs", jobs]);
        expect(status).toBe(1);
        return { ...JSON.parse(stdout), peak: undefined };
      });
      expect(one.mistake?.id).toBe(id);
      expect(many).toEqual(one);
    },
  );
}
