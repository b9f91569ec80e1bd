"""Stands in for the start and the end of a Python process. All of memory is put back after a run."""

import ast, atexit, io, os, signal, sys, threading, traceback, types

# Loaded once here, and not in every run.
import array, bisect, collections, copy, dataclasses, functools, heapq, itertools, math, numbers
import operator, queue, re, string, typing


def end(word):
    """A write to this file does not return."""
    os.write(os.open("/dev/end", os.O_WRONLY), str(word).encode())


def interrupted(_, frame):
    """Says whether the run was in a `while` loop, and not in a recursion: only then may it be endless."""
    frames = [each for each, _ in itertools.islice(traceback.walk_stack(frame), 1000)]
    own = [each for each in frames if each.f_code.co_filename == "program.py"]
    with io.FileIO("/box/program.py") as source:
        loops = [node for node in ast.walk(ast.parse(source.read())) if isinstance(node, ast.While)]
    in_loop = any(loop.lineno <= (each.f_lineno or 0) <= loop.end_lineno for loop in loops for each in own)
    end("looping" if in_loop and len({each.f_code for each in own}) == len(own) else "bounded")


def run_at_once(thread):
    """A browser starts no thread. Learners start one only for its larger stack."""
    os.write(os.open("/dev/thread", os.O_WRONLY), b"1")
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        traceback.print_exc()


def main(*argv):
    sys.argv = list(argv)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", closefd=False)
    status = 0
    try:
        exec(scripts[argv[0]], {"__name__": "__main__"})
    except SystemExit as exit:
        status = exit.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except BaseException as error:
        status = 1
        sys.excepthook(type(error), error, error.__traceback__.tb_next)
    atexit._run_exitfuncs()
    for file in (*vars(sys.modules["__main__"]).values(), sys.stdout, sys.__stdout__, sys.stderr):
        if isinstance(file, io.IOBase) and not file.closed:
            file.flush()
    end(status & 255)


def prepare(*names):
    for name in names:
        with open(name, encoding="utf-8") as source:
            scripts[name] = compile(source.read(), name, "exec")


def flood(side=150):
    """A fixed piece of work: a search of an open grid."""
    cost = [[0] * side for _ in range(side)]
    waiting = collections.deque([(0, 0)])
    while waiting:
        row, col = waiting.popleft()
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < side and 0 <= c < side and not cost[r][c]:
                cost[r][c] = cost[row][col] + 1
                waiting.append((r, c))


scripts = {}
signal.signal(signal.SIGINT, interrupted)
os._exit = end
sys.maxsize = 2**63 - 1
sys.platform = "linux"
sys.setrecursionlimit(1000)
threading.Thread.start = run_at_once
threading.Thread.join = threading.stack_size = lambda *_, **__: 0
sys.modules["resource"] = types.SimpleNamespace(
    RLIMIT_STACK=3,
    RLIM_INFINITY=-1,
    RUSAGE_SELF=0,
    setrlimit=lambda *_: None,
    getrlimit=lambda _: (-1, -1),
    getrusage=lambda _: types.SimpleNamespace(ru_utime=0, ru_stime=0, ru_maxrss=0),
)
# These lead out of Python, to where nothing is put back.
for name in [name for name in sys.modules if "pyodide" in name] + ["js", "pyodide", "pyodide_js"]:
    sys.modules[name] = None
os.environ.update(GRIDWALK_INPUT="/box/input", GRIDWALK_OUTPUT="/box/written-", GRIDWALK_USAGE="/dev/null")
