/* Linked into a learner's program. It leads files to the sandbox, and tells it of undefined behaviour. */
#include <stdio.h>

#define HOST(name) __attribute__((import_module("gridwalk"), import_name(name)))
HOST("refuel") int host_refuel(void);
HOST("open") int host_open(const char *path, int reads);
HOST("copy") int host_copy(int from, int to);
HOST("abort") _Noreturn void host_abort(void);
HOST("misbehave") void host_misbehave(const char *what, int line, int is_fatal);

/* metering.ts adds the calls of this import, so the linker must keep it. */
__attribute__((export_name("refuel"))) int gridwalk_refuel(void) { return host_refuel(); }

/* Any file that is read holds the input, and the standard streams are already where they should be. */
FILE *fopen(const char *path, const char *mode) {
  int reads = mode[0] == 'r';
  return fdopen(host_open(path, reads), reads ? "r" : "w");
}
FILE *freopen(const char *path, const char *mode, FILE *stream) { return stream; }

/* call.h is built with these in the place of dup and dup2, which WASI lacks. */
int gridwalk_copy(int from) { return host_copy(from, -1); }
int gridwalk_copy_to(int from, int to) { return host_copy(from, to); }

/* The library's own would look like any other trap. */
_Noreturn void abort(void) { host_abort(); }

/* What clang's checks call. Each gets a record that begins with a place in the source. */
struct place { const char *file; int line, column; };

/* The program goes on, as it would on a judge: many read past an array, and ignore what they get. */
void __ubsan_handle_out_of_bounds(struct place *place, unsigned long index) {
  static int is_told;
  if (!is_told++) host_misbehave("index out of bounds", place->line, 0);
}
void __ubsan_handle_type_mismatch_v1(struct place *place, unsigned long pointer) {
  host_misbehave("null pointer", place->line, 1);
}
void gridwalk_misuse(const char *what) { host_misbehave(what, 0, 1); }
