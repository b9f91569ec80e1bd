"""Runs a learner's program so that any file it reads holds the case, and any it writes is ours.

Usage: launch.py check|run COPY FOLDER, where FOLDER is the one that the program was kept in.
"""

import builtins
import io
import os
import sys

_, action, copy, home = sys.argv
real_open = io.open


def redirected_open(file, mode="r", *args, **options):
    if not isinstance(file, int):
        name = os.fsdecode(file)
        if not name.startswith(("/dev/", "/proc/")) and not name.endswith(".py"):
            reads = not set(mode) & set("wax")
            file = os.environ["GRIDWALK_INPUT" if reads else "GRIDWALK_OUTPUT"]
            mode = mode.replace("w", "a").replace("x", "a")
    return real_open(file, mode, *args, **options)


def report_without_launcher(kind, error, trace):
    trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


sys.excepthook = report_without_launcher
with real_open(copy, encoding="utf-8") as source:
    code = compile(source.read(), copy, "exec")

if action == "run":
    builtins.open = io.open = redirected_open
    sys.argv = [copy]
    # Last, so that a neighbour named queue.py cannot take the place of the library's.
    sys.path = sys.path[1:] + [home]
    launcher = sys.modules["__main__"]
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = copy
    program.__builtins__ = builtins
    exec(code, vars(program))
