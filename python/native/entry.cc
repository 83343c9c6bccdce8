#include "python/native/entry.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "python/native/collector.h"
#include "reference/devices/device.h"

// Python 3.12 renamed the first three, and 3.13 the last.
#if PY_VERSION_HEX < 0x030C0000
#define PyUnstable_Eval_RequestCodeExtraIndex _PyEval_RequestCodeExtraIndex
#define PyUnstable_Code_GetExtra _PyCode_GetExtra
#define PyUnstable_Code_SetExtra _PyCode_SetExtra
#endif
#if PY_VERSION_HEX < 0x030D0000
#define Py_IsFinalizing _Py_IsFinalizing
#endif

namespace tracespec::python {
namespace {

constinit const Imported kIsLibraryFile("_frames", "is_library_file"),
    kApplyFlags("_api.flags", "apply"),
    kMakeError("_api.errors", "from_reference"),
    kRefusal("_refusals", "Unsupported"),
    kUnreported("_refusals", "UNREPORTED"),
    kInternalError("_api.errors", "InternalError");

// Kept on a code object, since every traced operation asks for its line.
struct CodeLines {
  bool is_library;
  std::string file;
  std::vector<Location> by_offset;
};

CodeLines& LinesOf(nb::handle code) {
  static const Py_ssize_t kSlot = PyUnstable_Eval_RequestCodeExtraIndex(
      [](void* lines) { delete static_cast<CodeLines*>(lines); });
  void* lines = nullptr;
  PyUnstable_Code_GetExtra(code.ptr(), kSlot, &lines);
  if (!lines) {
    const nb::object file = code.attr("co_filename");
    lines = new CodeLines{IsTrue(kIsLibraryFile(file)), ToText(file)};
    PyUnstable_Code_SetExtra(code.ptr(), kSlot, lines);
  }
  return *static_cast<CodeLines*>(lines);
}

// The exception that stands for the one that is being handled.
nb::object ExceptionForPython() {
  try {
    throw;
  } catch (const Error& error) {
    return kMakeError(FromText(error.class_name()), FromText(error.what()),
                      error.rule() == Rule::kNone
                          ? nb::none()
                          : FromText(InfoOf(error.rule()).id));
  } catch (const PythonRefusal& refusal) {
    kUnreported.get()[refusal.exception()] = nb::none();
    return nb::borrow(refusal.exception());
  } catch (const Unsupported& refusal) {
    return kRefusal(FromText(refusal.what()));
  } catch (const nb::python_error&) {
    throw;
  } catch (const std::bad_alloc&) {
    return nb::handle(PyExc_MemoryError)("out of memory");
  } catch (const std::exception& error) {
    // A fault of ours must not pass for a rejection of the program.
    return kInternalError(FromText(error.what()));
  }
}

void RunWithoutGil(const std::function<void()>& plan) {
  if (!PyGILState_Check()) return plan();
  CurrentLocation();  // It can be found only with the GIL.
  const HiddenFromCollector hidden;
  PyThreadState* thread = PyEval_SaveThread();
  std::exception_ptr thrown;
  try {
    plan();
  } catch (...) {
    thrown = std::current_exception();
  }
  // Python would end a daemon thread here by unwinding it, which aborts.
  while (Py_IsFinalizing() && syscall(SYS_gettid) != getpid()) pause();
  PyEval_RestoreThread(thread);
  if (thrown) std::rethrow_exception(thrown);
}

}  // namespace

Location FindUserLine() {
  nb::object frame = nb::borrow(reinterpret_cast<PyObject*>(PyEval_GetFrame()));
  const CallbackScope* callback = CallbackScope::innermost();
  while (frame.is_valid()) {
    auto* raw = reinterpret_cast<PyFrameObject*>(frame.ptr());
    if (callback && raw == callback->caller) break;
    CodeLines& lines =
        LinesOf(nb::steal(reinterpret_cast<PyObject*>(PyFrame_GetCode(raw))));
    if (!lines.is_library) {
      const size_t offset = std::max(PyFrame_GetLasti(raw), 0);
      if (offset >= lines.by_offset.size()) lines.by_offset.resize(offset + 1);
      Location& known = lines.by_offset[offset];
      if (!known.is_known())
        known = Location(lines.file, PyFrame_GetLineNumber(raw));
      return known;
    }
    frame = nb::steal(reinterpret_cast<PyObject*>(PyFrame_GetBack(raw)));
  }
  return callback ? callback->location : Location();
}

void CatchUpWithFlags() {
  flags_version_here = flags_version;
  kApplyFlags();
}

void RaiseInPython() noexcept {
  try {
    const nb::object exception = ExceptionForPython();
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  }
}

void ReleaseGilAroundPlans() { SetLaunchWrapper(RunWithoutGil); }

}  // namespace tracespec::python
