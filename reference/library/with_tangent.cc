#include "reference/library/with_tangent.h"

#include <utility>

#include "reference/core/trace.h"
#include "reference/custom/custom_jvp.h"

namespace tracespec {
namespace {

class LibraryRule final : public JvpRule {
 public:
  explicit LibraryRule(Tangent tangent) : tangent_(tangent) {}

  Tree Apply(const Function& self, const Arguments& arguments) const override {
    const Span<Tree> primals = arguments[0].children();
    const Tree result = self({{primals.begin(), primals.end()}});
    return Tree::Tuple(
        {result, tangent_(arguments[0], result.array(), arguments[1])});
  }
  std::string Repr() const override { return "built-in"; }

 private:
  Tangent tangent_;
};

}  // namespace

const Callable* WithTangent(std::string name, Body body, Tangent tangent) {
  // It is shared by all callers, so it must not depend on the first.
  const TraceScope untraced(EvalTrace());
  const ConfigScope default_flags({});
  const auto function =
      MakeRc<CustomJvpFunction>(Function(std::move(name), body));
  function->defjvp(MakeRc<LibraryRule>(tangent));
  function->MakeImmortal();
  return function.get();
}

}  // namespace tracespec
