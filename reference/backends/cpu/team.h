// One budget of threads, as many as the process has cores, for fusions,
// products and devices together. OpenBLAS has none of its own.

#ifndef REFERENCE_BACKENDS_CPU_TEAM_H_
#define REFERENCE_BACKENDS_CPU_TEAM_H_

#include <cstdint>

namespace tracespec::cpu {

int64_t NumCores();

// Runs task(0), ..., task(count - 1), on the calling thread and on any cores
// that are free. The tasks must not throw, nor wait for one another.
void ShareOut(int64_t count, void (*task)(const void* context, int64_t index),
              const void* context);

template <typename Task>
void ShareOut(int64_t count, const Task& task) {
  if (count == 1) return task(0);
  ShareOut(
      count,
      [](const void* context, int64_t i) {
        (*static_cast<const Task*>(context))(i);
      },
      &task);
}

// Takes cores out of the budget for as long as it lives.
class BusyCores {
 public:
  explicit BusyCores(int64_t count);
  BusyCores(const BusyCores&) = delete;
  BusyCores& operator=(const BusyCores&) = delete;
  ~BusyCores();

 private:
  int64_t count_;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_TEAM_H_
