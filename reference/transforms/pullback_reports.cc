#include "reference/transforms/pullback_reports.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/structured_residuals.h"
#include "reference/transforms/linear_map.h"

namespace tracespec {
namespace {

class PullbackWithLogs final : public TransformedFunction {
 public:
  explicit PullbackWithLogs(const Function& pullback)
      : TransformedFunction("with_logs", pullback) {}

  using TransformedFunction::function;

  Tree Call(const Arguments& arguments) const override {
    const LogScope scope;
    const Tree cotangents =
        dynamic_cast<const BackwardFunction&>(*function().callable())
            .CallLogged(arguments);
    return Tree::Tuple({cotangents, scope.logs()});
  }
};

}  // namespace

Function WithoutLogs(const Function& f) {
  const auto* logged =
      dynamic_cast<const PullbackWithLogs*>(f.callable().get());
  return logged ? logged->function() : f;
}

Function WithLogs(const Function& given) {
  const Function pullback = WithoutLogs(given);
  const bool is_map = dynamic_cast<const LinearMap*>(pullback.callable().get());
  if (is_map
          ? !LinearMap::Definition::OfPullback(pullback)
          : !dynamic_cast<const BackwardFunction*>(pullback.callable().get()))
    FailNoPullback(pullback, "with_logs");
  return Function(MakeRc<PullbackWithLogs>(pullback));
}

Tree StructuredResiduals(const Function& given) {
  const Function pullback = WithoutLogs(given);
  const LinearMap::Definition* map =
      LinearMap::Definition::OfPullback(pullback);
  if (!map) FailNoPullback(pullback, "structured_residuals");
  return StructuredResidualsOf(
      *map->program,
      static_cast<const LinearMap&>(*pullback.callable()).residuals());
}

void FailNoPullback(const Function& f, std::string_view attribute) {
  throw AttributeError(
      Format("only a pullback from vjp has {}, and `{}` is none", attribute,
             f.name()));
}

}  // namespace tracespec
