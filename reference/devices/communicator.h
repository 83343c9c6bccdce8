// How the devices of a mesh get at the operands of a collective.

#ifndef REFERENCE_DEVICES_COMMUNICATOR_H_
#define REFERENCE_DEVICES_COMMUNICATOR_H_

#include <cstdint>
#include <string_view>

#include "reference/core/array.h"

namespace tracespec {

// All processes must make the same calls in the same order. If one does not, or
// has failed or ended, the others throw instead of waiting.
class Communicator {
 public:
  virtual ~Communicator() = default;

  virtual int64_t process_index() const = 0;
  virtual int64_t process_count() const = 0;

  // Takes a value of one type for each of this process's devices, and returns
  // those of all processes, in order. `collective` names what they are for.
  virtual Arrays AllGather(std::string_view collective, ArraySpan values) = 0;
  // Ends one run of a program that has collectives. Throws only if that run
  // went well here, but not elsewhere.
  virtual void FinishRun(bool succeeded) = 0;
};

// By default a process is alone, and its devices share their memory. Null goes
// back to that.
void InstallCommunicator(Communicator* communicator);
Communicator& CurrentCommunicator();
// The current one if the mesh spans the processes, and otherwise the default.
Communicator& CommunicatorFor(const Mesh& mesh);

}  // namespace tracespec

#endif  // REFERENCE_DEVICES_COMMUNICATOR_H_
