"""Runs a learner's program so that any file it reads holds the case, and any it writes is ours.

Usage: launch.py check|run COPY FOLDER, where FOLDER is the one that the program was kept in.
"""

import atexit
import builtins
import io
import os
import sys

_, action, copy, home = sys.argv
real_open = io.open

# Windows has no /dev, so the standard streams are found by their names.
STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}


def redirected_open(file, mode="r", *args, **options):
    name = None if isinstance(file, int) else os.fsdecode(file)
    if name in STREAMS:
        file = os.dup(STREAMS[name])
    elif name == "/dev/stdin" or not (
        name is None or name.startswith(("/dev/", "/proc/")) or name.endswith(".py")
    ):
        file = os.environ["GRIDWALK_INPUT"]
        if set(mode) & set("wax"):
            file = os.environ["GRIDWALK_OUTPUT"] + "".join(filter(str.isalnum, name))[-40:]
            mode = mode.replace("w", "a").replace("x", "a")
    return real_open(file, mode, *args, **options)


def report_without_launcher(kind, error, trace):
    trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def report_usage():
    """Says what the program used. It may end too soon to be seen from outside."""
    import resource

    used = resource.getrusage(resource.RUSAGE_SELF)
    unit = 1 if sys.platform == "darwin" else 1024
    with real_open(os.environ["GRIDWALK_USAGE"], "w") as usage:
        usage.write("%f %d" % (used.ru_utime + used.ru_stime, used.ru_maxrss * unit))


def keep_reporting_usage():
    """The same on Windows, where the program cannot be seen from outside at all."""
    import _thread
    import ctypes
    import time

    # PROCESS_MEMORY_COUNTERS is two 32-bit numbers and then eight sizes, with the peak first.
    peak = 8 // ctypes.sizeof(ctypes.c_size_t)
    counters = (ctypes.c_size_t * (peak + 8))()
    measure = ctypes.windll.psapi.GetProcessMemoryInfo
    usage = os.open(os.environ["GRIDWALK_USAGE"], os.O_WRONLY | os.O_CREAT)

    def report():
        measure(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        os.lseek(usage, 0, os.SEEK_SET)
        os.write(usage, b"%f %d " % (time.process_time(), counters[peak]))

    def repeat():
        while True:
            report()
            time.sleep(0.02)

    _thread.start_new_thread(repeat, ())
    atexit.register(report)


sys.excepthook = report_without_launcher
with real_open(copy, encoding="utf-8") as source:
    code = compile(source.read(), copy, "exec")

if action == "run":
    if os.name == "posix":
        atexit.register(report_usage)
    else:
        try:
            keep_reporting_usage()
        except ImportError:
            pass  # Anaconda cannot load ctypes outside its own prompt. The clock then serves.
    builtins.open = io.open = redirected_open
    sys.argv = [copy]
    # Last, so that a neighbour named queue.py cannot take the place of the library's.
    sys.path = sys.path[1:] + [home]
    launcher = sys.modules["__main__"]
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = copy
    program.__builtins__ = builtins
    exec(code, vars(program))
