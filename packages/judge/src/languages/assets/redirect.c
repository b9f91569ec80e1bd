/*
 * Linked into a learner's program, as C or as C++. These take the place of the C library's own, so
 * that any file the program reads holds the case, and any file it writes is in the temporary
 * folder. C++'s file streams come through fopen too.
 */
#define fopen library_fopen
#define fopen64 library_fopen64
#define freopen library_freopen
#define freopen64 library_freopen64
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef fopen
#undef fopen64
#undef freopen
#undef freopen64

#ifdef __cplusplus
extern "C" {
#endif

FILE *fopen(const char *path, const char *mode) {
  int reads = mode[0] == 'r';
  int descriptor;
  if (strncmp(path, "/dev/", 5) != 0 && strncmp(path, "/proc/", 6) != 0) {
    path = getenv(reads ? "GRIDWALK_INPUT" : "GRIDWALK_OUTPUT");
  }
  descriptor = open(path, reads ? O_RDONLY : O_WRONLY | O_CREAT | O_APPEND, 0600);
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
