/*
 * Found in place of <fstream>, to lead each file stream to the file that redirect.c chooses. Taking
 * the place of fopen is not enough: on Windows and macOS, a shared library never calls ours.
 */
#pragma once
#pragma GCC system_header
#include_next <fstream>

extern "C" const char *gridwalk_redirect(const char *path, int reads);

namespace std {
template <class Stream, bool Reads, bool Writes> class gridwalk_stream : public Stream {
  typedef ios_base::openmode Mode;

  static Mode usual() { return (Reads ? ios_base::in : Mode()) | (Writes ? ios_base::out : Mode()); }
  static string name_of(const string &path) { return path; }
  /* For filesystem::path, which older standards lack. */
  template <class Path> static string name_of(const Path &path, typename Path::string_type * = 0) {
    return path.string();
  }

public:
  gridwalk_stream() {}
  template <class Path> explicit gridwalk_stream(const Path &path, Mode mode = usual()) {
    open(path, mode);
  }
#if __cplusplus >= 201103L
  gridwalk_stream(gridwalk_stream &&other) : Stream(std::move(other)) {}
  gridwalk_stream &operator=(gridwalk_stream &&other) {
    Stream::operator=(std::move(other));
    return *this;
  }
#endif

  template <class Path> void open(const Path &path, Mode mode = usual()) {
    bool reads = Reads && (!Writes || (mode & ios_base::in));
    Mode reading = ios_base::in | (mode & (ios_base::ate | ios_base::binary));
    Stream::open(gridwalk_redirect(name_of(path).c_str(), reads),
                 reads ? reading : ios_base::out | ios_base::app);
  }
};

typedef gridwalk_stream<ifstream, true, false> gridwalk_ifstream;
typedef gridwalk_stream<ofstream, false, true> gridwalk_ofstream;
typedef gridwalk_stream<fstream, true, true> gridwalk_fstream;
}

#define ifstream gridwalk_ifstream
#define ofstream gridwalk_ofstream
#define fstream gridwalk_fstream
