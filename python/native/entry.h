// What happens when Python calls the reference, and when that call throws.

#ifndef PYTHON_NATIVE_ENTRY_H_
#define PYTHON_NATIVE_ENTRY_H_

#include <cstdint>

#include "python/native/objects.h"
#include "reference/base/context.h"

namespace tracespec::python {

// The innermost line on Python's stack that is the user's, and no library's.
Location FindUserLine();

// JAX's flags belong to the process, and the reference's to a thread. This
// counts their changes, so that each thread can tell when it is behind.
inline constinit uint64_t flags_version = 1;
inline constinit thread_local uint64_t flags_version_here = 0;
void CatchUpWithFlags();

// Lives for one call from Python.
class Entry {
 public:
  Entry() {
    if (flags_version_here != flags_version) CatchUpWithFlags();
  }

 private:
  DeferredLocationScope location_{FindUserLine};
};

// Raises in Python the C++ exception that is being handled.
void RaiseInPython() noexcept;

// Runs the body of a slot of a type, which nanobind does not dispatch.
template <typename Body>
PyObject* FromSlot(const Body& body) noexcept {
  try {
    const Entry entry;
    return body().release().ptr();
  } catch (...) {
    RaiseInPython();
    return nullptr;
  }
}

// Lets other Python threads run, and call back, while a plan does.
void ReleaseGilAroundPlans();

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_ENTRY_H_
