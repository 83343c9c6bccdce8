// The one function that differs between the builds with and without MPI.

#ifndef REFERENCE_BACKENDS_MPI_CONNECT_H_
#define REFERENCE_BACKENDS_MPI_CONNECT_H_

#include <memory>

#include "reference/devices/communicator.h"

namespace tracespec::mpi {

// For a process that a launcher started. Null if it can't reach the others.
std::unique_ptr<Communicator> Connect();

}  // namespace tracespec::mpi

#endif  // REFERENCE_BACKENDS_MPI_CONNECT_H_
