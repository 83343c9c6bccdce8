// Control flow, checkpoint and callbacks.

#include "python/native/define.h"
#include "python/native/programs.h"
#include "reference/base/format.h"
#include "reference/control/associative_scan.h"
#include "reference/control/callback.h"
#include "reference/control/control_flow.h"
#include "reference/control/effects.h"
#include "reference/core/concrete.h"

namespace tracespec::python {
namespace {

// A callback may be called on a device's thread.
class HostFunction final : public TransformedFunction {
 public:
  explicit HostFunction(Function callback)
      : TransformedFunction("a callback", std::move(callback)),
        name_(function().name()) {}

  Tree Call(const Arguments& arguments) const override {
    return InPython([&] {
      // A device has the flags of the thread that launched it.
      if (flags_version_here == 0) flags_version_here = flags_version;
      try {
        // Only arrays may leave, since NumPy's are converted under the GIL.
        return MapLeaves(Tree::Tuple(Leaves(function()(arguments))),
                         [](const Tree& leaf) { return leaf.array(); });
      } catch (const nb::python_error& error) {
        if (!error.matches(PyExc_Exception)) throw;
        throw JaxRuntimeError(Format("the callback `{}` raised {}: {}", name_,
                                     TypeNameOf(error.value()),
                                     ToText(nb::str(error.value()))));
      }
    });
  }

  std::string Repr() const override { return name_; }

 private:
  std::string name_;
};

constinit const Imported kIsSaved("_api.policy_answers", "is_saved");

class PythonPolicy final : public CheckpointPolicy, public BackedByPython {
 public:
  using BackedByPython::BackedByPython;

  bool IsSaveable(const Primitive& primitive,
                  const Types& operands) const override {
    return InPython([&] {
      const nb::object pair = EquationPrimitiveAndParams(primitive);
      return IsTrue(kIsSaved(self()(pair[0], *Write(operands), **pair[1])));
    });
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(held()); }
};

}  // namespace

void DefControl(nb::module_& module) {
  Def(module, "cond", Cond);
  Def(module, "switch", Switch);
  Def(module, "scan",
      [](Function body, Tree init, Tree xs, Tree length, bool reverse) {
        return Scan(body, init, xs, {length, reverse});
      });
  Def(module, "map", Map);
  Def(module, "while_loop", WhileLoop);
  Def(module, "fori_loop", ForiLoop);
  Def(module, "checkpoint",
      [](Function f, std::vector<int64_t> statics, nb::handle policy) {
        return Checkpoint(
            f, statics,
            policy.is_none() ? nullptr : MakeRc<PythonPolicy>(policy));
      });
  Def(module, "is_concrete",
      [](Array x) { return !ConcreteOrNull(x).is_null(); });
  Def(module, "checkpoint_name", checkpoint_name);
  Def(module, "associative_scan", AssociativeScan);
  Def(module, "cummax", lax::cummax);
  Def(module, "cummin", lax::cummin);
  Def(module, "io_callback",
      [](Function callback, Tree result_types, nb::handle positional,
         nb::handle keywords, bool ordered) {
        return IoCallback(Function(MakeRc<HostFunction>(callback)),
                          result_types, ToArguments(positional, keywords),
                          ordered);
      });
  Def(module, "debug_callback",
      [](Function callback, nb::handle positional, nb::handle keywords,
         bool ordered) {
        DebugCallback(Function(MakeRc<HostFunction>(callback)),
                      ToArguments(positional, keywords), ordered);
      });
  Def(module, "pure_callback",
      [](Function callback, Tree result_types, nb::handle positional,
         nb::handle keywords, std::optional<std::string> vmap_method) {
        return PureCallback(Function(MakeRc<HostFunction>(callback)),
                            result_types, ToArguments(positional, keywords),
                            vmap_method);
      });
}

}  // namespace tracespec::python
