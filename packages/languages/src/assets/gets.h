/* Declares gets, which C11 and C++14 dropped and old programs still call. */
#if defined(__linux__) && defined(__cplusplus)
extern "C" char *gets(char *);
#elif defined(__linux__)
char *gets(char *);
#endif
