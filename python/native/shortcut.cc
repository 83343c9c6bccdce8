// Shortcut(compiled, arity, written) calls `compiled` if it is given just
// `arity` positional arguments, and otherwise `written`, which is the same
// function with JAX's keywords. On small arrays, a Python frame would cost as
// much as the operation.

#include <structmember.h>

#include <array>
#include <cstddef>

#include "python/native/define.h"

namespace tracespec::python {
namespace {

struct Shortcut {
  PyObject base;
  vectorcallfunc call;
  PyObject* compiled;
  Py_ssize_t arity;
  PyObject* written;
};

PyObject* CallShortcut(PyObject* self, PyObject* const* arguments,
                       size_t count_and_flag, PyObject* keywords) {
  const auto& shortcut = *reinterpret_cast<Shortcut*>(self);
  const bool is_plain =
      !keywords && PyVectorcall_NARGS(count_and_flag) == shortcut.arity;
  return PyObject_Vectorcall(is_plain ? shortcut.compiled : shortcut.written,
                             arguments, count_and_flag, keywords);
}

// Each is made once, for a module, and keeps its functions for good.
PyObject* NewShortcut(PyTypeObject* type, PyObject* arguments, PyObject*) {
  Shortcut read = {};
  if (!PyArg_ParseTuple(arguments, "OnO", &read.compiled, &read.arity,
                        &read.written))
    return nullptr;
  auto* made = reinterpret_cast<Shortcut*>(type->tp_alloc(type, 0));
  if (!made) return nullptr;
  *made = {made->base, CallShortcut, Py_NewRef(read.compiled), read.arity,
           Py_NewRef(read.written)};
  return &made->base;
}

}  // namespace

void AddShortcutClass(nb::module_& module) {
  static std::array<PyMemberDef, 2> members = {
      {{"__vectorcalloffset__", T_PYSSIZET, offsetof(Shortcut, call), READONLY},
       {}}};
  std::array<PyType_Slot, 4> slots = {
      {{Py_tp_new, reinterpret_cast<void*>(NewShortcut)},
       {Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
       {Py_tp_members, members.data()},
       {0, nullptr}}};
  PyType_Spec spec = {.name = "tracespec._api._reference.Shortcut",
                      .basicsize = sizeof(Shortcut),
                      .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE |
                               Py_TPFLAGS_HAVE_VECTORCALL,
                      .slots = slots.data()};
  module.attr("Shortcut") = Checked(PyType_FromSpec(&spec));
}

}  // namespace tracespec::python
