// Runs a command, then prints its wall seconds, its peak bytes and its CPU seconds to standard
// error. Node cannot ask for a child's peak memory, and its own would count in a child that it forks.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int, char** argv) {
  auto begin = std::chrono::steady_clock::now();
  pid_t child = fork();
  if (child == 0) {
    execvp(argv[1], argv + 1);
    _exit(127);
  }
  int status;
  rusage usage;
  wait4(child, &status, 0, &usage);
  std::chrono::duration<double> time = std::chrono::steady_clock::now() - begin;
#ifdef __APPLE__
  const long unit = 1;
#else
  const long unit = 1024;
#endif
  auto seconds = [](timeval spent) { return spent.tv_sec + spent.tv_usec / 1e6; };
  double cpu = seconds(usage.ru_utime) + seconds(usage.ru_stime);
  fprintf(stderr, "%f %ld %f\n", time.count(), usage.ru_maxrss * unit, cpu);
  return status != 0;
}
