// Lets CPython's collector see cycles that run through the reference, such as
// that of a derivative rule which calls its own function.
//
// The collector wants each reference reported once, by the object that owns it.
// So a handle reports the Python objects inside what it alone owns. A part with
// several owners, like a trace that two functions have cached, is nobody's to
// report. For the time of a collection it gets a stand-in: a Python object
// with as many references as the part has owners, which each of them reports.

#ifndef PYTHON_NATIVE_COLLECTOR_H_
#define PYTHON_NATIVE_COLLECTOR_H_

#include "python/native/objects.h"

namespace tracespec::python {

// The tp_traverse of every handle.
int TraverseHandle(PyObject* self, visitproc visit, void* argument);

// While one lives, the reference may be changing its objects on another thread,
// so the collector does not look inside them. It needs the GIL at both ends.
class HiddenFromCollector {
 public:
  HiddenFromCollector() { ++count_; }
  HiddenFromCollector(const HiddenFromCollector&) = delete;
  HiddenFromCollector& operator=(const HiddenFromCollector&) = delete;
  ~HiddenFromCollector() { --count_; }

  static bool is_active() { return count_ > 0; }

 private:
  static inline constinit int count_ = 0;
};

void JoinCollector();

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_COLLECTOR_H_
