# Runs the command in its arguments, and adds a last line to stderr: the CPU seconds that it used.
import os
import sys

pid = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ)
_, status, usage = os.wait4(pid, 0)
print(f"\n{usage.ru_utime + usage.ru_stime}", file=sys.stderr)
sys.exit(status != 0)
