#include "reference/devices/communicator.h"

#include <atomic>

namespace tracespec {
namespace {

class SharedMemory final : public Communicator {
 public:
  int64_t process_index() const override { return 0; }
  int64_t process_count() const override { return 1; }
  Arrays AllGather(std::string_view, ArraySpan values) override {
    return Arrays(values);
  }
  void FinishRun(bool) override {}
};

constinit SharedMemory shared_memory;
constinit std::atomic<Communicator*> installed_communicator = &shared_memory;

}  // namespace

void InstallCommunicator(Communicator* communicator) {
  installed_communicator = communicator ? communicator : &shared_memory;
}

Communicator& CurrentCommunicator() { return *installed_communicator; }

Communicator& CommunicatorFor(const Mesh& mesh) {
  return mesh.process_count() > 1 ? CurrentCommunicator() : shared_memory;
}

}  // namespace tracespec
