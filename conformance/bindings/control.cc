// Control flow, checkpoint and callbacks.

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/functions.h"
#include "conformance/bindings/modules.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/interpreter.h"
#include "reference/control/callback.h"
#include "reference/control/control_flow.h"
#include "reference/core/device.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::bindings {
namespace {

// A callback may come from a device's thread, which must first enter the
// interpreter.
class HostFunction final : public TransformedFunction {
 public:
  explicit HostFunction(Value callback)
      : TransformedFunction("pure_callback", ToFunction(std::move(callback))),
        name_(function().name()) {}

  Tree Call(const Arguments& arguments) const override {
    const py::InterpreterScope scope(interpreter_);
    try {
      // Only arrays may leave the scope.
      return MapLeaves(Tree::Tuple(Leaves(function()(arguments))),
                       [](const Tree& leaf) { return leaf.array(); });
    } catch (const py::PythonError& error) {
      throw JaxRuntimeError(Format("the callback `{}` raised {}: {}", name_,
                                   error.type().name(), error.Message()));
    }
  }

  std::string Repr() const override { return name_; }

 private:
  py::Interpreter& interpreter_ = py::Interpreter::Current();
  std::string name_;
};

// A NumPy array declares its own dtype, not the one that it would have as an
// operand.
Tree DeclaredTypes(const Value& declaration) {
  return MapLeaves(ToTreeOfObjects(declaration), [](const Tree& leaf) {
    const Value value = FromTree(leaf);
    return value.As<ArrayObject>() ? value.As<ArrayObject>()->array().type()
                                   : ToLeaf(value);
  });
}

void AddControlFlow(py::Module& lax) {
  lax.Def("cond(pred, true_fun, false_fun, *operands, operand=?)",
          [](const py::Bound& args) {
            const std::vector<Tree> operands =
                args["operand"].is_absent()
                    ? ToTrees(args.rest())
                    : std::vector{ToTree(args["operand"])};
            return FromTree(Cond(ToTree(args[0]), ToFunction(args[1]),
                                 ToFunction(args[2]), operands));
          });
  lax.Def("switch(index, branches, *operands)", [](const py::Bound& args) {
    std::vector<Function> branches;
    for (const Value& branch : py::ItemsOf(args[1]))
      branches.push_back(ToFunction(branch));
    return FromTree(Switch(ToTree(args[0]), branches, ToTrees(args.rest())));
  });
  // Unrolling changes no result.
  lax.Def("scan(f, init, xs=None, length=None, reverse=False, unroll=1)",
          [](const py::Bound& args) {
            return FromTree(Scan(ToFunction(args[0]), ToTree(args[1]),
                                 ToTree(args[2]),
                                 {ToTree(args[3]), py::IsTrue(args[4])}));
          });
  lax.Def("map(f, xs, *, batch_size=None)", [](const py::Bound& args) {
    return FromTree(Map(ToFunction(args[0]), ToTree(args[1]),
                        ToOptionalInteger(args[2], "batch_size")));
  });
  lax.Def("while_loop(cond_fun, body_fun, init_val)",
          [](const py::Bound& args) {
            return FromTree(WhileLoop(ToFunction(args[0]), ToFunction(args[1]),
                                      ToTree(args[2])));
          });
  lax.Def("fori_loop(lower, upper, body_fun, init_val, *, unroll=None)",
          [](const py::Bound& args) {
            return FromTree(ForiLoop(ToTree(args[0]), ToTree(args[1]),
                                     ToFunction(args[2]), ToTree(args[3])));
          });
}

void AddCalls(py::Module& jax) {
  for (const char* name : {"checkpoint", "remat"}) {
    jax.Def(
        Format("{}(fun, *, prevent_cse=True, policy=None, static_argnums=())",
               name),
        [](const py::Bound& args) {
          RefuseIfGiven(args["policy"], "policy");
          return FromFunction(Checkpoint(ToFunction(args[0]),
                                         ToIntegers(args[3], "static_argnums")),
                              args[0]);
        });
  }
  jax.Def(
      "pure_callback(callback, result_shape_dtypes, *args, sharding=None, "
      "vmap_method=None, **kwargs)",
      [](const py::Bound& args) {
        RefuseIfGiven(args["sharding"], "sharding");
        const Value& method = args["vmap_method"];
        return FromTree(PureCallback(
            Function(MakeRc<HostFunction>(args[0])), DeclaredTypes(args[1]),
            ToArguments({args.rest(), args.keywords()}),
            IsGiven(method) ? std::optional(py::StrOf(method)) : std::nullopt));
      });
}

}  // namespace

void InstallControl(py::ModuleRegistry& modules) {
  modules.Add("jax.lax", AddControlFlow);
  modules.Add("jax", AddCalls);
  SetLaunchWrapper([](const std::function<void()>& launch) {
    const py::UnlockedScope callbacks_may_run;
    launch();
  });
}

}  // namespace tracespec::bindings
