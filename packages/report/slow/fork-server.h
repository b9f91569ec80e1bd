// Runs one of many programs for each request, in a forked process of its own.
// Request: "PROGRAM MICROSECONDS BYTES\n", then the input. Reply: "STATUS MICROSECONDS BYTES\n",
// then the output. It never uses stdio's streams, so each program finds them untouched.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static int serve(int (*const programs[])()) {
  FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
  const int input = fileno(tmpfile()), output = fileno(tmpfile());
  long program, limit, bytes;
  while (fscanf(requests, "%ld %ld %ld%*c", &program, &limit, &bytes) == 3) {
    std::string text(bytes, 0);
    if ((long)fread(&text[0], 1, bytes, requests) != bytes) return 1;
    for (int file : {input, output})
      if (ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0) return 1;
    if (pwrite(input, text.data(), bytes, 0) != bytes) return 1;
    const pid_t child = fork();
    if (child == 0) {
      dup2(input, 0), dup2(output, 1);
      const itimerval timer = {{0, 0}, {limit / 1000000, (int)(limit % 1000000)}};
      setitimer(ITIMER_PROF, &timer, nullptr);
      exit(programs[program]());
    }
    int status;
    rusage used;
    wait4(child, &status, 0, &used);
    text.assign(lseek(output, 0, SEEK_END), 0);
    if (pread(output, &text[0], text.size(), 0) < 0) return 1;
    const long spent = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L +
                       used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    const int code = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    fprintf(replies, "%d %ld %zu\n", code, spent, text.size());
    fwrite(text.data(), 1, text.size(), replies);
    fflush(replies);
  }
  return 0;
}
