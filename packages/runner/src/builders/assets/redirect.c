/*
 * Linked into a learner's program, as C or as C++. These take the place of the C library's own, so
 * that any file the program reads holds the case, and any file it writes is in the temporary
 * folder. Our <fstream> does the same for C++'s file streams.
 */
#define fopen library_fopen
#define fopen64 library_fopen64
#define freopen library_freopen
#define freopen64 library_freopen64
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#undef fopen
#undef fopen64
#undef freopen
#undef freopen64

/* A learner's global named `open` or `dup` would take the place of the function. */
#ifdef _WIN32
#define open_file(path, flags) _open(path, flags, 0600)
#define duplicate(descriptor) _dup(descriptor)
#else
#define open_file(path, flags) openat(AT_FDCWD, path, flags, 0600)
#define duplicate(descriptor) fcntl(descriptor, F_DUPFD, 0)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*
 * The file of ours that this variable names. On Windows the path has lost any letter that the code
 * page lacks, so only its last part is used: the program runs in that folder.
 */
static const char *own_file(const char *variable) {
#ifdef _WIN32
  return strrchr(getenv(variable), '\\') + 1;
#else
  return getenv(variable);
#endif
}

/* The file to open in place of `path`. The name lasts until the next call. */
const char *gridwalk_redirect(const char *path, int reads) {
  static char written[4096];
  const char *name = path, *at;
  int is_device = strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0;
  if (strcmp(path, "/dev/stdin") == 0) is_device = 0;
#ifdef _WIN32
  if (strcmp(path, "/dev/stdout") == 0) is_device = 0;
#endif
  /* A file stream that has been redirected may come here again, through fopen. */
  if (is_device || path == written) return path;
  if (reads) return own_file("GRIDWALK_INPUT");
  for (at = path; *at; at++) {
    if (*at == '/' || *at == '\\' || *at == ':' || (*at & 0x80)) name = at + 1;
  }
  snprintf(written, sizeof written, "%s%.100s", own_file("GRIDWALK_OUTPUT"), name);
  return written;
}

/* Windows has no /dev, so the standard streams are found by their names. */
static int descriptor_for(const char *path, int reads) {
  if (strcmp(path, "/dev/stdout") == 0) return duplicate(1);
  if (strcmp(path, "/dev/stderr") == 0) return duplicate(2);
  return open_file(gridwalk_redirect(path, reads), reads ? O_RDONLY : O_WRONLY | O_CREAT | O_APPEND);
}

FILE *fopen(const char *path, const char *mode) {
  int reads = mode[0] == 'r';
  int descriptor = descriptor_for(path, reads);
  return descriptor < 0 ? NULL : fdopen(descriptor, reads ? "r" : "a");
}

/* The standard streams are already where they should be. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
  (void)path;
  (void)mode;
  return stream;
}

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }

FILE *freopen64(const char *path, const char *mode, FILE *stream) {
  return freopen(path, mode, stream);
}

#ifdef __cplusplus
}
#endif

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
/* This one needs the one above. */
#include <psapi.h>

static HANDLE usage_file;

/* A FILETIME counts tenths of a microsecond. */
static double ticks_in(FILETIME time) { return time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime; }

/* Says what the program has used, in seconds and bytes. It cannot be seen from outside. */
__attribute__((destructor)) static void report_usage(void) {
  FILETIME began, ended, kernel, user;
  PROCESS_MEMORY_COUNTERS memory;
  OVERLAPPED at_start;
  char text[64];
  DWORD length;
  GetProcessTimes(GetCurrentProcess(), &began, &ended, &kernel, &user);
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  length = snprintf(text, sizeof text, "%.0fe-7 %.0f ", ticks_in(kernel) + ticks_in(user),
                    (double)memory.PeakWorkingSetSize);
  memset(&at_start, 0, sizeof at_start);
  WriteFile(usage_file, text, length, &length, &at_start);
}

/* It ends with the main thread, or it would keep alive a process whose own threads have all ended. */
static DWORD WINAPI keep_reporting(void *main_thread) {
  DWORD status = 0;
  while (WaitForSingleObject(main_thread, 20) == WAIT_TIMEOUT) report_usage();
  GetExitCodeThread(main_thread, &status);
  return status;
}

/* Early, since the program may do its work, or crash, in a constructor of its own. */
__attribute__((constructor(101))) static void start_reporting(void) {
  HANDLE process = GetCurrentProcess(), main_thread;
  DuplicateHandle(process, GetCurrentThread(), process, &main_thread, 0, FALSE, DUPLICATE_SAME_ACCESS);
  usage_file = CreateFileA(own_file("GRIDWALK_USAGE"), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                           NULL, CREATE_ALWAYS, 0, NULL);
  report_usage();
  CreateThread(NULL, 1 << 16, keep_reporting, main_thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
#else
#include <sys/resource.h>

/* Says what the program used, in seconds and bytes. It may end too soon to be seen from outside. */
__attribute__((destructor)) static void report_usage(void) {
#ifdef __APPLE__
  const double unit = 1;
#else
  const double unit = 1024;
#endif
  struct rusage used;
  int descriptor = open_file(getenv("GRIDWALK_USAGE"), O_WRONLY | O_CREAT | O_TRUNC);
  getrusage(RUSAGE_SELF, &used);
  dprintf(descriptor, "%.0fe-6 %.0f",
          (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e6 + used.ru_utime.tv_usec +
              used.ru_stime.tv_usec,
          used.ru_maxrss * unit);
}
#endif

/* With this set, the program ends at once. That shows whether it can start at all. */
__attribute__((constructor(101))) static void end_if_probed(void) {
  if (getenv("GRIDWALK_PROBE")) _Exit(0);
}
