// `tools/mutants` pastes this at the top of each source that it changes. One
// build has all the mutants, and the environment chooses among them.

#ifndef CONFORMANCE_MUTANTS_SWITCH_H_
#define CONFORMANCE_MUTANTS_SWITCH_H_

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace tracespec::mutants {

// The number of the mutant that is on.
inline constexpr char kChosenVariable[] = "TRACESPEC_MUTANT";
// A file with a byte for each mutant, which is set when its code is reached.
inline constexpr char kMarksVariable[] = "TRACESPEC_MUTANT_MARKS";

inline char* MapMarks(const char* path) {
  const int file = open(path, O_RDWR);
  void* marks = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE,
                     MAP_SHARED, file, 0);
  close(file);
  return static_cast<char*>(marks);
}

inline bool IsOn(int mutant) {
  static const char* const kNumber = std::getenv(kChosenVariable);
  static const int kChosen = kNumber ? std::stoi(kNumber) : -1;
  static const char* const kPath = std::getenv(kMarksVariable);
  static char* const kMarks = kPath ? MapMarks(kPath) : nullptr;
  if (kMarks) kMarks[mutant] = 1;
  return mutant == kChosen;
}

}  // namespace tracespec::mutants

#endif  // CONFORMANCE_MUTANTS_SWITCH_H_
