#include "reference/backends/mpi/process_group.h"

#include <cstdlib>
#include <string_view>

#include "reference/backends/mpi/connect.h"

namespace tracespec {
namespace {

// Starting MPI takes time, so a process that is alone does without.
bool HasPeers() {
  const char* size = std::getenv("PMI_SIZE");
  return size ? std::string_view(size) != "1"
              : std::getenv("PMIX_RANK") != nullptr;
}

}  // namespace

ProcessGroup::ProcessGroup() {
  if (HasPeers()) communicator_ = mpi::Connect();
  InstallCommunicator(communicator_.get());
}

ProcessGroup::~ProcessGroup() { InstallCommunicator(nullptr); }

}  // namespace tracespec
