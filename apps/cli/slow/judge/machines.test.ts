import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { hasTool } from "../../../../test-support/tools.js";
import { scratchFolder } from "../../test/command.js";
import {
  ACCEPTED,
  c,
  canRun,
  cpp,
  folderOf,
  java,
  js,
  onCase,
  onSuite,
  python,
  written,
} from "./square.js";

// Other machines are imitated by scripts on the PATH, and by changes to Node before it starts.

const pathOf = (tool) =>
  execFileSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).trim();

/** An environment in which these shell scripts take the place of the tools that they are named for. */
function withTools(scripts) {
  const files = Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  return { PATH: folderOf(Object.fromEntries(files), 0o755) + delimiter + process.env.PATH };
}

/** An environment in which this code changes `fs`, or anything else, under the command. */
function withNode(code) {
  const text = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    ${code};
    syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import=${pathToFileURL(written("change.mjs", text))}` };
}

function koreanFolder() {
  const folder = join(scratchFolder(), "홍길동");
  mkdirSync(folder);
  return folder;
}

const NO_RETURN = cpp({ top: "int calls; int count() { calls++; }", start: "count();" });
const NO_HEADER = c({
  start: "char name[9]; memset(name, 0, 9); if (strlen(name)) return abs(1);",
});

describe.skipIf(process.platform === "win32")("on another machine", () => {
  const [withC, withCpp, withJava, withPython] = ["a.c", "a.cpp", "a.java", "a.py"].map((name) =>
    test.skipIf(!canRun(name)),
  );
  const withClang = test.skipIf(!hasTool("clang++"));
  const clang = () => withTools({ gcc: 'exec clang "$@"', "g++": 'exec clang++ "$@"' });
  const warned = {
    ...ACCEPTED,
    warnings: expect.arrayContaining([expect.stringContaining("a.cpp:2: this function")]),
  };

  withCpp("a function that forgets to return runs as under older compilers", () => {
    expect(onSuite("a.cpp", NO_RETURN)).toMatchObject(warned);
  });

  withClang("what only GCC builds gets no verdict under clang, and says so", () => {
    const code = "int main() { int n = 2; int d[n][n] = {0,}; return d[0][0]; }";
    const { error } = onCase("a.cpp", code, { env: clang() });
    expect(error.message).toMatch(/GCC, which judges use, may take it.*variable-sized/s);
  });

  withCpp("a sanitizer that never starts is not taken for a clean run", () => {
    const hangs =
      'case "$*" in *=address*) printf "#!/bin/sh\\nexec sleep 9" > checked.exe; chmod +x checked.exe; exit;; esac';
    const env = withTools({ "g++": `${hangs}\nexec ${pathOf("g++")} "$@"` });
    expect(onCase("a.cpp", cpp(), { env }).warnings).toEqual([
      expect.stringContaining("AddressSanitizer does not start"),
    ]);
  });

  withClang("under clang, so does it, and C builds without <string.h>", () => {
    expect(onSuite("a.cpp", NO_RETURN, { env: clang() })).toMatchObject(warned);
    expect(onSuite("a.c", NO_HEADER, { env: clang() })).toMatchObject(ACCEPTED);
  });

  withC("C builds without <string.h> where that is an error by default, as in GCC 14", () => {
    const env = withTools({
      gcc: `exec ${pathOf("gcc")} -Werror=implicit-function-declaration "$@"`,
    });
    expect(onSuite("a.c", NO_HEADER, { env })).toMatchObject(ACCEPTED);
  });

  withJava("a java that is older than javac is passed over", () => {
    const env = withTools({
      java: 'case "$*" in *-version) exit;; esac; echo UnsupportedClassVersionError >&2; exit 1',
    });
    expect(onSuite("a.java", java(), { env })).toMatchObject(ACCEPTED);
  });

  withJava(
    "a file with no class runs under Java 25, and gets no verdict under an older one",
    () => {
      const javac = pathOf("javac");
      const asVersion = (version) =>
        withTools({
          javac: `case "$*" in
          *-version) ${javac} "$@" 2>&1 | sed 's/\\(java.specification.version =\\).*/\\1 ${version}/' >&2;;
          *) { echo 'class Program { public static void main(String[] a) { new Program().main(); }'
               cat Program.java; echo '}'; } > Wrapped.java
             exec ${javac} Wrapped.java;;
        esac`,
        });
      const text = "void main() { System.out.println(2); }";
      expect(onCase("a.java", text, { env: asVersion(25) }).verdict).toBe("AC");
      expect(onCase("a.java", text, { env: asVersion(17) }).error.message).toContain(
        "needs Java 25",
      );
    },
  );

  test.each(["a.c", "a.cpp", "a.py", "a.java"])(
    "with no compiler, %s says how to install one",
    (name) => {
      const { status, error } = onSuite(name, "x", { env: { PATH: scratchFolder() } });
      expect([status, error.code]).toEqual([2, "missing-compiler"]);
      expect(error.message).toContain("To install it: ");
    },
  );

  withPython("Python is found under a Korean name, though it prints in CP949", () => {
    const real = execFileSync("python3", ["-c", "import sys; print(sys.executable)"]);
    const link = join(koreanFolder(), "python3");
    symlinkSync(`${real}`.trim(), link);
    const env = withTools({ python3: `PYTHONIOENCODING=cp949 exec "${link}" "$@"` });
    expect(onSuite("a.py", python(), { env })).toMatchObject(ACCEPTED);
  });

  describe("a program that is too slow under CPython", () => {
    const withPyPy = test.skipIf(!canRun("a.py") || !hasTool("pypy3"));
    const underPyPy = (start, env) => {
      const top = 'import sys\nwhile sys.implementation.name == "cpython": pass';
      return onCase("a.py", python({ top, start }), { env, flags: ["--time-limit", "1.5"] });
    };

    withPyPy("is AC under PyPy, with a warning and with PyPy's memory", () => {
      expect(underPyPy('a = b"x" * (150 << 20)')).toMatchObject({
        verdict: "AC",
        warnings: [expect.stringContaining("passed only under PyPy")],
      });
    });

    withPyPy.each([
      ["print(0)", "WA", "judged under PyPy"],
      ["while True: pass", "TLE", "did not pass there"],
      ["import only_for_cpython", "TLE", "did not pass there"],
    ])("and goes on to %s is %s", (start, verdict, note) => {
      const notes = expect.arrayContaining([expect.stringContaining(note)]);
      expect(underPyPy(start)).toMatchObject({ verdict, notes, warnings: [] });
    });

    withPython("is told how to get PyPy", () => {
      const { verdict, notes } = underPyPy("", withTools({ pypy3: "exit 127" }));
      expect([verdict, notes[1]]).toEqual(["TLE", expect.stringContaining("install pypy3")]);
    });
  });

  withC("the linker gets no path under a Korean name", () => {
    const refusing = `for word in "$@" "$TMPDIR"; do case "$word" in *홍길동*) exit 1;; esac; done`;
    const env = withTools({ gcc: `${refusing}; exec ${pathOf("gcc")} "$@"` });
    expect(onSuite("a.c", c(), { env: { ...env, TMPDIR: koreanFolder() } })).toMatchObject(
      ACCEPTED,
    );
  });

  test("where no file can be removed, old output is never taken for new", () => {
    const env = withNode("fs.rmSync = fs.unlinkSync = () => {}");
    expect(onSuite("a.js", js(), { env: { ...env, TMPDIR: koreanFolder() } })).toMatchObject(
      ACCEPTED,
    );
  });

  test.each(["program.cjs", "stdin", "probe"])(
    "a disk that is full for %s gives no verdict",
    (name) => {
      const env = withNode(`const write = fs.writeFileSync;
      fs.writeFileSync = (path, text) => write(path.endsWith("${name}") ? "/dev/full" : path, text)`);
      const { status, error } = onSuite("a.js", js(), { env });
      expect([status, error.code]).toEqual([2, "unwritable"]);
    },
  );

  withC("a compiler that runs out of room gives no verdict", () => {
    const env = withTools({
      gcc: '[ "$1" = --version ] && exit; echo "ld: No space left on device" >&2; exit 1',
    });
    expect(onSuite("a.c", c(), { env }).error.message).toContain("the disk is full");
  });

  /** Here taskkill always fails, and the program must be stopped all the same. */
  const asOn = (platform) => ({
    ...withNode(`Object.defineProperty(process, "platform", { value: "${platform}" })`),
    TEMP: scratchFolder(),
    ...withTools({ taskkill: "exit 1" }),
  });

  test.each([
    [
      "AC",
      'require("readline").createInterface(process.stdin).on("close", () => { console.log(2); process.exit(); });',
    ],
    [
      "AC",
      'import fs from "fs"; process.stdout.write(fs.readFileSync(process.stdin.fd, "utf8")[2]);',
    ],
    ["AC", "if (require.main === module) console.log(2);"],
    ["RE", "console.log(2); process.exit(3);"],
    ["RE", "(function dive() { dive(); })();"],
    ["OLE", 'for (;;) console.log("0".repeat(9999));'],
    ["MLE", "for (const all = []; ; ) all.push({ all });"],
  ])("in the thread that Windows needs, JavaScript is still %s: %s", (verdict, text) => {
    expect(onCase("a.js", text, { env: asOn("win32") })).toMatchObject({ verdict });
  });

  for (const platform of ["darwin", "win32"]) {
    test(`with the measures of ${platform}, a right program is AC and an endless one TLE`, () => {
      const env = asOn(platform);
      expect(onSuite("a.js", js({ input: '"/dev/stdin"' }), { env })).toMatchObject(ACCEPTED);
      expect(onCase("a.js", "for (;;);", { env, flags: ["--time-limit", "0.5"] }).verdict).toBe(
        "TLE",
      );
    });
  }
});
