// jax.nn and jax.numpy.linalg.

#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/library/linalg.h"
#include "reference/library/nn.h"

namespace tracespec::bindings {
namespace {

void AddNn(py::Module& nn) {
  DefUnary(nn, "relu", relu);
  DefUnary(nn, "sigmoid", sigmoid);
  DefUnary(nn, "softplus", softplus);
  DefArray(nn, "gelu(x, approximate=True)", [](const py::Bound& args) {
    return gelu(ToArray(args[0], "gelu"), py::IsTrue(args[1]));
  });
  for (const auto& [name, f] :
       {std::make_pair("softmax", softmax), {"log_softmax", log_softmax}}) {
    DefArray(nn, Format("{}(x, axis=-1, where=None)", name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name), ToAxisChoice(args[1]),
                        ToOptionalArray(args[2], name));
             });
  }
  DefArray(nn, "logsumexp(a, axis=None, *, keepdims=False, where=None)",
           [](const py::Bound& args) {
             return logsumexp(ToArray(args[0], "logsumexp"),
                              ToAxisChoice(args[1]), py::IsTrue(args[2]),
                              ToOptionalArray(args[3], "logsumexp"));
           });
  DefArray(nn, "one_hot(x, num_classes, *, dtype=None, axis=-1)",
           [](const py::Bound& args) {
             return one_hot(ArrayOfTree(ToOperands(args[0], "array")),
                            ToInteger(args[1], "num_classes"),
                            ToOptionalDType(args[2]),
                            ToInteger(args[3], "an axis"));
           });
}

std::optional<double> ToNormOrder(const Value& order) {
  if (!order.As<py::String>())
    return IsGiven(order) ? std::optional(py::ToDouble(order)) : std::nullopt;
  if (py::ToText(order) != "fro")
    throw Unsupported(Format("the norm of order {}", py::ReprOf(order)));
  return std::nullopt;
}

}  // namespace

void InstallLibrary(py::ModuleRegistry& modules) {
  modules.Add("jax.nn", AddNn);
  modules.Add("jax.numpy",
              [](py::Module& jnp) { DefBinary(jnp, "logaddexp", logaddexp); });
  modules.Add("jax.numpy.linalg", [](py::Module& module) {
    DefUnary(module, "inv", linalg::inv);
    DefBinary(module, "solve", linalg::solve);
    DefArray(module, "norm(x, ord=None, axis=None, keepdims=False)",
             [](const py::Bound& args) {
               return linalg::norm(ToArray(args[0], "norm"),
                                   ToNormOrder(args[1]), ToAxisChoice(args[2]),
                                   py::IsTrue(args[3]));
             });
  });
}

}  // namespace tracespec::bindings
