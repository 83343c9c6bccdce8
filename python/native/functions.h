// Between Python's callables and the reference's Functions.

#ifndef PYTHON_NATIVE_FUNCTIONS_H_
#define PYTHON_NATIVE_FUNCTIONS_H_

#include "python/native/objects.h"
#include "reference/tree/function.h"

namespace tracespec::python {

// `value` need not be callable: the transform that gets it says so.
Function ToFunction(nb::handle value);
// A FunctionHandle, and the way back.
nb::object FromFunction(const Function& function);
Function FunctionIn(nb::handle handle);

// Opens each argument as a pytree, unless `callee` passes it on untouched.
Arguments ToArguments(nb::handle positional, nb::handle keywords,
                      const Callable* callee = nullptr);
nb::object CallWith(nb::handle callable, const Arguments& arguments);

// The vectorcall function of every FunctionHandle.
PyObject* CallFunctionHandle(PyObject* self, PyObject* const* arguments,
                             size_t count_and_flag, PyObject* keywords);
void AddFunctionClass(nb::module_& module);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_FUNCTIONS_H_
