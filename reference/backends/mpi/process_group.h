// Several processes that run one pmap together.

#ifndef REFERENCE_BACKENDS_MPI_PROCESS_GROUP_H_
#define REFERENCE_BACKENDS_MPI_PROCESS_GROUP_H_

#include <memory>

#include "reference/devices/communicator.h"

namespace tracespec {

// Make one at the start of main. If mpirun started this process, then for as
// long as it lives, pmap runs over the devices of all the processes. Otherwise
// it does nothing. Its end waits for the other processes, and makes those fail
// that wait for this one.
class ProcessGroup {
 public:
  ProcessGroup();
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  ~ProcessGroup();

 private:
  std::unique_ptr<Communicator> communicator_;
};

}  // namespace tracespec

#endif  // REFERENCE_BACKENDS_MPI_PROCESS_GROUP_H_
