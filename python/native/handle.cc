#include "python/native/handle.h"

#include <tsl/robin_map.h>

#include <memory>
#include <vector>

#include "python/native/collector.h"
#include "python/native/entry.h"
#include "python/native/functions.h"
#include "reference/base/format.h"

namespace tracespec::python {
namespace {

// The low bits of an address are all zero, and the table uses the low bits.
struct AddressHash {
  size_t operator()(const ArrayNode* node) const {
    return reinterpret_cast<uintptr_t>(node) * 0x9e3779b97f4a7c15 >> 24;
  }
};

// It is never destroyed, since handles may outlive static objects.
auto& identities =
    *new tsl::robin_map<const ArrayNode*, PyObject*, AddressHash>;

HandleObject& Self(PyObject* self) {
  return *reinterpret_cast<HandleObject*>(self);
}

// Handle(other) holds what `other` holds, so a subclass can give it its class.
PyObject* NewHandle(PyTypeObject* type, PyObject* arguments, PyObject*) {
  return FromSlot([&] {
    if (PyTuple_GET_SIZE(arguments) != 1)
      throw TypeError(Format("a {} can't be made directly", type->tp_name));
    const nb::handle other = PyTuple_GET_ITEM(arguments, 0);
    const Tree& content = ContentOf(other);
    if ((PyType_IsSubtype(type, handle_classes.array) &&
         !content.As<Array>()) ||
        (PyType_IsSubtype(type, handle_classes.function) &&
         !content.AsObject<Callable>()))
      throw TypeError(
          Format("a {} can't hold {}", type->tp_name, content.Describe()));
    return MakeHandle(reinterpret_cast<PyObject*>(type), content);
  });
}

void ForgetIdentity(HandleObject& handle) {
  if (std::exchange(handle.is_remembered, false))
    identities.erase(handle.content.As<Array>()->node().get());
}

int ClearHandle(PyObject* self) {
  HandleObject& handle = Self(self);
  ForgetIdentity(handle);
  // Destructors may run Python code, which must find the handle empty.
  const Tree content = std::exchange(handle.content, Tree());
  const Rc<const Counted> traces = std::move(handle.traces);
  return 0;
}

void DeleteHandle(PyObject* self) {
  PyTypeObject* type = Py_TYPE(self);
  PyObject_GC_UnTrack(self);
  ClearHandle(self);
  type->tp_free(self);
  Py_DECREF(type);
}

// Of classes that have one layout. Under a sanitizer they are really freed.
#ifdef __SANITIZE_ADDRESS__
constexpr size_t kMostSpare = 0;
#else
constexpr size_t kMostSpare = 64;
#endif
auto& spare_instances = *new std::vector<PyObject*>;

PyObject* TakeSpare(PyTypeObject* type, Py_ssize_t count) {
  if (spare_instances.empty()) return PyType_GenericAlloc(type, count);
  PyObject* self = PyObject_Init(spare_instances.back(), type);
  spare_instances.pop_back();
  PyObject_GC_Track(self);
  return self;
}

void KeepAsSpare(PyObject* self) {
  PyTypeObject* type = Py_TYPE(self);
  PyObject_GC_UnTrack(self);
  PyObject_ClearWeakRefs(self);
  ForgetIdentity(Self(self));
  std::destroy_at(&Self(self).content);
  std::destroy_at(&Self(self).traces);
  if (type->tp_alloc == TakeSpare && spare_instances.size() != kMostSpare) {
    spare_instances.push_back(self);
  } else {
    type->tp_free(self);
  }
  Py_DECREF(type);
}

template <typename Content>
nb::object Allocate(nb::handle type, Content&& content) {
  auto* python_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  nb::object made = Checked(python_type->tp_alloc(python_type, 0));
  HandleObject& handle = Self(made.ptr());
  std::construct_at(&handle.content, std::forward<Content>(content));
  std::construct_at(&handle.traces);
  handle.call = CallFunctionHandle;
  return made;
}

}  // namespace

void RecycleInstances(nb::handle type) {
  spare_instances.reserve(kMostSpare);
  auto* python_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  python_type->tp_alloc = TakeSpare;
  python_type->tp_dealloc = KeepAsSpare;
}

const Array* AsRecycledArray(nb::handle value) {
  if (Py_TYPE(value.ptr())->tp_alloc != TakeSpare) return nullptr;
  return Self(value.ptr()).content.As<Array>();
}

PyTypeObject* AddSubclass(nb::module_& module, const char* name,
                          PyTypeObject* base,
                          std::span<const PyType_Slot> slots,
                          unsigned long flags) {
  std::vector<PyType_Slot> all = {
      {Py_tp_new, reinterpret_cast<void*>(NewHandle)},
      {Py_tp_dealloc, reinterpret_cast<void*>(DeleteHandle)},
      {Py_tp_clear, reinterpret_cast<void*>(ClearHandle)},
      {Py_tp_traverse, reinterpret_cast<void*>(TraverseHandle)}};
  all.insert(all.end(), slots.begin(), slots.end());
  all.push_back({0, nullptr});
  const std::string path = Format("tracespec._api._reference.{}", name);
  PyType_Spec spec = {
      .name = path.c_str(),
      .basicsize = sizeof(HandleObject),
      .flags = static_cast<unsigned>(Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE |
                                     Py_TPFLAGS_HAVE_GC | flags),
      .slots = all.data()};
  nb::object type = Checked(
      PyType_FromSpecWithBases(&spec, reinterpret_cast<PyObject*>(base)));
  module.attr(name) = type;
  return reinterpret_cast<PyTypeObject*>(type.release().ptr());
}

void AddHandleClasses(nb::module_& module) {
  handle_classes.handle = AddSubclass(module, "Handle", nullptr, {});
  handle_classes.leaf = AddSubclass(module, "Leaf", handle_classes.handle, {});
}

const Tree& ContentOf(nb::handle value) {
  if (const HandleObject* handle = AsHandle(value)) return handle->content;
  throw TypeError(
      Format("an object of the reference is needed, but this is a {}",
             TypeNameOf(value)));
}

nb::object MakeHandle(nb::handle type, Tree content) {
  return Allocate(type, std::move(content));
}

nb::object MakeArrayHandle(nb::handle type, Array array) {
  return Allocate(type, std::move(array));
}

nb::object MakeHandle(Tree content) {
  return MakeHandle(reinterpret_cast<PyObject*>(handle_classes.handle),
                    std::move(content));
}

nb::object MakeLeaf(Tree content) {
  return MakeHandle(reinterpret_cast<PyObject*>(handle_classes.leaf),
                    std::move(content));
}

void RememberIdentity(HandleObject& array) {
  if (array.is_remembered) return;
  array.is_remembered =
      identities
          .try_emplace(array.content.As<Array>()->node().get(), &array.base)
          .second;
}

nb::handle RememberedObject(const Array& array) {
  if (array.node()->is_unique()) return {};  // No handle holds it.
  const auto found = identities.find(array.node().get());
  // A weak reference's callback can get here while the object is dying.
  if (found == identities.end() || Py_REFCNT(found->second) == 0) return {};
  return found->second;
}

}  // namespace tracespec::python
