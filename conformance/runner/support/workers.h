// Shares numbered tasks among threads.

#ifndef CONFORMANCE_RUNNER_SUPPORT_WORKERS_H_
#define CONFORMANCE_RUNNER_SUPPORT_WORKERS_H_

#include <cstddef>
#include <functional>

namespace tracespec::runner {

// Calls `work` once for each task below `count`, on up to `jobs` threads, of
// which this is number 0. Calls `finish` for each in order, one at a time. The
// first exception ends the run and is thrown again here.
void ShareTasks(size_t count, int jobs,
                const std::function<void(size_t task, int thread)>& work,
                const std::function<void(size_t task)>& finish);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_WORKERS_H_
