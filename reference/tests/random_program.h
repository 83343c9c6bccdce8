// Random functions of a matrix, for testing the laws that transforms must obey.

#ifndef REFERENCE_TESTS_RANDOM_PROGRAM_H_
#define REFERENCE_TESTS_RANDOM_PROGRAM_H_

#include <cstdint>
#include <functional>
#include <random>

#include "reference/tracespec.h"

namespace tracespec {

using MatrixFunction = std::function<Array(Array)>;

// The same seed gives the same functions and matrices.
class RandomPrograms {
 public:
  explicit RandomPrograms(uint32_t seed) : random_(seed) {}

  // Its elements lie between -1 and 1.
  Array Matrix();
  // Smooth, and keeps values moderate. `depth` limits the nesting of its parts.
  MatrixFunction Smooth(int depth);
  MatrixFunction Linear(int depth);

 private:
  int Below(int count) { return static_cast<int>(random_() % count); }
  MatrixFunction NonlinearStep();
  MatrixFunction LinearStep();
  // Puts `f` and `g` together in a way that is linear if they are.
  MatrixFunction Combine(MatrixFunction f, MatrixFunction g);

  std::mt19937 random_;
};

}  // namespace tracespec

#endif  // REFERENCE_TESTS_RANDOM_PROGRAM_H_
