// Python's objects, as the reference holds and calls them.

#ifndef PYTHON_NATIVE_OBJECTS_H_
#define PYTHON_NATIVE_OBJECTS_H_

#include <nanobind/nanobind.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "reference/base/error.h"
#include "reference/core/opaque.h"

namespace tracespec::python {

namespace nb = nanobind;

// A name in a module of the Python package, which is looked up on first use.
class Imported {
 public:
  constexpr Imported(const char* module, const char* name)
      : module_(module), name_(name) {}

  nb::handle get() const { return found_ ? found_ : Import(); }
  template <typename... Args>
  nb::object operator()(Args&&... args) const {
    return get()(std::forward<Args>(args)...);
  }
  bool HasInstance(nb::handle value) const {
    return PyObject_TypeCheck(value.ptr(),
                              reinterpret_cast<PyTypeObject*>(get().ptr()));
  }

 private:
  PyObject* Import() const;

  const char* module_;
  const char* name_;
  mutable PyObject* found_ = nullptr;
};

// A refusal that Python code raised. The reference must see it as one of its
// own, and Python gets the same exception back.
class PythonRefusal final : public Unsupported {
 public:
  explicit PythonRefusal(nb::python_error raised)
      : Unsupported("a part of JAX"), raised_(std::move(raised)) {}

  nb::handle exception() const { return raised_.value(); }

 private:
  nb::python_error raised_;
};

// Throws `error` again, as a PythonRefusal if it is a refusal.
[[noreturn]] void PassOn(nb::python_error& error);

// Notes where the reference called Python. If only our own code runs before it
// calls back, the user's line is still the one that the reference had.
class CallbackScope {
 public:
  CallbackScope() = default;
  CallbackScope(const CallbackScope&) = delete;
  CallbackScope& operator=(const CallbackScope&) = delete;
  ~CallbackScope() { innermost_ = previous_; }

  static const CallbackScope* innermost() { return innermost_; }

  const Location location = CurrentLocation();
  const PyFrameObject* const caller = PyEval_GetFrame();

 private:
  static inline constinit thread_local const CallbackScope* innermost_ =
      nullptr;
  const CallbackScope* previous_ = std::exchange(innermost_, this);
};

// Every call from the reference into Python goes through this. It may come from
// a device's thread, or from a plan that runs without the GIL.
template <typename Work>
auto InPython(const Work& work) {
  const nb::gil_scoped_acquire gil;
  const CallbackScope callback;
  try {
    return work();
  } catch (nb::python_error& error) {
    PassOn(error);
  }
}

// The only class that owns a reference to a Python object. So it alone needs
// the GIL to be destroyed, and is what the collector looks for.
class PythonObject final : public OpaqueObject {
 public:
  explicit PythonObject(nb::handle object) : object_(object.inc_ref()) {}
  ~PythonObject() override;

  nb::handle object() const { return object_; }

  std::optional<size_t> Hash() const override;
  bool Equals(const OpaqueObject& other) const override;
  std::optional<bool> IsLess(const OpaqueObject& other) const override;
  std::string Repr() const override;
  std::string TypeName() const override;
  std::optional<std::string_view> text() const override;
  bool is_mapping_spec() const override;
  Array ToArray() const override;

 private:
  nb::handle object_;
};

// The base of a class of the reference that a Python object implements.
class BackedByPython {
 public:
  explicit BackedByPython(nb::handle self)
      : held_(MakeRc<PythonObject>(self)) {}
  virtual ~BackedByPython() = default;

  nb::handle self() const { return held_->object(); }
  const Rc<const PythonObject>& held() const { return held_; }

 private:
  Rc<const PythonObject> held_;
};

// Throws TypeError unless `value` is a string.
std::string ToText(nb::handle value);
nb::object FromText(std::string_view text);
bool IsTrue(nb::handle value);
std::string TypeNameOf(nb::handle value);
// Takes the result of a function of Python's C API, which is null if it raised.
nb::object Checked(PyObject* result);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_OBJECTS_H_
