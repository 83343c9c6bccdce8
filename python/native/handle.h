// The reference's objects, as Python holds them. The classes that users see
// derive from these four in Python:
//
//   Handle             holds a Tree, which may be any one value of the
//   reference
//     Leaf             stands for that value wherever it is passed back
//       ArrayHandle    also has the operators of an array
//     FunctionHandle   can be called

#ifndef PYTHON_NATIVE_HANDLE_H_
#define PYTHON_NATIVE_HANDLE_H_

#include <span>

#include "python/native/objects.h"
#include "reference/tree/tree.h"

namespace tracespec::python {

struct HandleObject {
  PyObject base;
  vectorcallfunc call;  // Only for a FunctionHandle.
  Tree content;
  // What jit has traced of this object, if it is a function.
  Rc<const Counted> traces;
  bool is_remembered;  // See RememberIdentity.
};

struct HandleClasses {
  PyTypeObject* handle;
  PyTypeObject* leaf;
  PyTypeObject* array;
  PyTypeObject* function;
};
inline HandleClasses handle_classes;

// Adds Handle and Leaf.
void AddHandleClasses(nb::module_& module);
PyTypeObject* AddSubclass(nb::module_& module, const char* name,
                          PyTypeObject* base,
                          std::span<const PyType_Slot> slots,
                          unsigned long flags = 0);

// Null unless `value` is an instance of `type`, which is one of the four.
inline HandleObject* AsHandle(nb::handle value,
                              PyTypeObject* type = handle_classes.handle) {
  return PyObject_TypeCheck(value.ptr(), type)
             ? reinterpret_cast<HandleObject*>(value.ptr())
             : nullptr;
}

// Throws TypeError unless `value` is a Handle.
const Tree& ContentOf(nb::handle value);
// `type` is a subclass of Handle.
nb::object MakeHandle(nb::handle type, Tree content);
nb::object MakeArrayHandle(nb::handle type, Array array);
nb::object MakeHandle(Tree content);
nb::object MakeLeaf(Tree content);

// Makes a subclass with no attributes of its own reuse its freed instances,
// since every operation makes one array and frees another.
void RecycleInstances(nb::handle type);
// The array in an instance of such a class, or null. Nearly every operand is
// one, and this is quicker than a search of its bases.
const Array* AsRecycledArray(nb::handle value);

// An array that the reference hands back unchanged must be the same object in
// Python. So one that goes into a pytree is remembered for as long as it lives.
void RememberIdentity(HandleObject& array);
// Null if it is not remembered.
nb::handle RememberedObject(const Array& array);

// Lets a Handle hold an object of the reference that is no OpaqueObject.
template <typename T>
struct Carried final : OpaqueObject {
  explicit Carried(Rc<const T> object) : object(std::move(object)) {}

  std::string Repr() const override { return TypeName(); }
  std::string TypeName() const override { return NameOfClass(typeid(T)); }
  void VisitChildren(ChildVisitor& visit) const override { visit(object); }

  Rc<const T> object;
};

template <typename T>
nb::object Carry(Rc<const T> object) {
  return MakeHandle(Opaque(MakeRc<Carried<T>>(std::move(object))));
}

// Throws TypeError unless `value` is a Handle that holds a T.
template <typename T>
const T& ObjectIn(nb::handle value) {
  const T* object = ContentOf(value).AsObject<T>();
  if (!object)
    throw TypeError("this " + TypeNameOf(value) + " holds no " +
                    NameOfClass(typeid(T)));
  return *object;
}

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_HANDLE_H_
