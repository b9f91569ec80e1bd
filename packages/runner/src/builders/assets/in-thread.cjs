// Runs a learner's program in a thread, for Windows. There the main thread's stack is fixed when
// Node is linked, and only the process itself can say what it has used.
// Usage: in-thread.cjs STACK_MEGABYTES PRELOAD PROGRAM
const fs = require("node:fs");
const { isMainThread, Worker } = require("node:worker_threads");

const REPORT_MILLISECONDS = 20;

function supervise([stackMegabytes, preload, program]) {
  const usage = fs.openSync(process.env.GRIDWALK_USAGE, "w");
  const report = () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    fs.writeSync(usage, `${(userCPUTime + systemCPUTime) / 1e6} ${maxRSS * 1024} `, 0);
  };
  setInterval(report, REPORT_MILLISECONDS).unref();
  // What was loaded before this file is meant for the program.
  const loaded = process.execArgv.filter((_, index, all) => all[index - 1] === "--require");
  new Worker(program, {
    execArgv: [__filename, ...loaded, preload].flatMap((file) => ["--require", file]),
    resourceLimits: { stackSizeMb: Number(stackMegabytes) },
  })
    .on("error", (error) => {
      const isFull = error?.code === "ERR_WORKER_OUT_OF_MEMORY";
      console.error(isFull ? "JavaScript heap out of memory" : error);
    })
    .on("exit", (status) => {
      process.exitCode = status;
    });
}

/** A thread has no input of its own, and its output would wait in memory while it is busy. */
function actAsMainThread() {
  for (const [stream, fd] of [
    [process.stdout, 1],
    [process.stderr, 2],
  ]) {
    stream.fd = fd;
    stream._writev = (chunks, done) => {
      for (const { chunk, encoding } of chunks) fs.writeSync(fd, Buffer.from(chunk, encoding));
      done();
    };
  }
  const stdin = fs.createReadStream(null, { fd: 0, autoClose: false });
  Object.defineProperty(process, "stdin", { value: stdin });
  // A file that was loaded in the main thread too has read descriptor 0 to its end.
  const { readFileSync } = fs;
  fs.readFileSync = (file, options) =>
    readFileSync(file === 0 ? process.env.GRIDWALK_INPUT : file, options);
  // A thread may not change folder, and need not: every file that it names is redirected.
  process.chdir = () => {};
}

if (isMainThread) supervise(process.argv.slice(2));
else actAsMainThread();
