// The default build.

#include <iostream>

#include "reference/backends/mpi/connect.h"

namespace tracespec::mpi {

std::unique_ptr<Communicator> Connect() {
  std::cerr << "warning: this build has no MPI, so each process runs alone; "
               "build with --config=mpi to join them\n";
  return nullptr;
}

}  // namespace tracespec::mpi
