// tracespec._api._reference: the reference as a module of Python. It converts
// values and calls the reference, which decides what a program means.

#include <exception>

#include "python/native/collector.h"
#include "python/native/define.h"
#include "reference/base/format.h"

namespace tracespec::python {

std::string StubOf(const char* name, size_t num_parameters,
                   std::string_view result) {
  std::string parameters;
  for (size_t i = 0; i < num_parameters; ++i)
    parameters += Format("arg{}: object, ", i);
  return Format("def {}({}{}) -> {}", name, parameters,
                parameters.empty() ? "" : "/", result);
}

}  // namespace tracespec::python

NB_MODULE(_reference, module) {
  namespace python = tracespec::python;

  // Its functions are held until the process ends, which is no leak.
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator(
      [](const std::exception_ptr&, void*) { python::RaiseInPython(); });
  python::JoinCollector();
  python::ReleaseGilAroundPlans();
  python::AddHandleClasses(module);
  python::AddFunctionClass(module);
  for (const auto define :
       {python::AddShortcutClass, python::DefArrays, python::DefControl,
        python::DefCustom, python::DefHiPrims, python::DefHiTypes,
        python::DefLax, python::DefNumpy, python::DefParallel, python::DefQuax,
        python::DefRuntime, python::DefTransforms, python::DefTrees,
        python::DefTypes, python::DefExtend, python::DefLinalg,
        python::DefPrograms, python::DefRandom}) {
    define(module);
  }
}
