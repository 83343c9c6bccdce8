#include "reference/control/refs.h"

#include <array>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/ref_primitives.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"
#include "reference/transforms/linear_map.h"
#include "reference/transforms/pullback_reports.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

struct Mark final : OpaqueObject {
  explicit Mark(std::string_view name) : name(name) {}

  std::string Repr() const override { return TypeName() + "()"; }
  std::string TypeName() const override { return std::string(name); }

  std::string_view name;
};

bool Is(const Tree& leaf, GradientMark mark) {
  return leaf.As<Opaque>() && *leaf.As<Opaque>() == MarkOf(mark);
}

// It has no leaves, so a transformed function can return it.
Tree EmptyNode(GradientMark mark) { return Tree::Custom(MarkOf(mark), {}, {}); }

// Null unless the leaf is a ref.
Array AsRef(const Tree& leaf) {
  return leaf.As<Array>() && leaf.As<Array>()->type()->is_mutable()
             ? *leaf.As<Array>()
             : Array();
}

Destination DestinationOf(const Tree& sink) {
  if (Is(sink, GradientMark::kDontWant)) return Destination::kNowhere;
  return AsRef(sink).is_null() ? Destination::kValue : Destination::kRef;
}

class PullbackWithRefs final : public TransformedFunction,
                               public BackwardFunction {
 public:
  PullbackWithRefs(const Function& pullback, const Tree& sinks)
      : TransformedFunction("with_refs", pullback), sinks_(sinks) {
    CheckSinks(*LinearMap::Definition::OfPullback(pullback));
  }

  Tree Call(const Arguments& arguments) const override {
    const LogScope unwanted;
    return CallLogged(arguments);
  }

  Tree CallLogged(const Arguments& arguments) const override {
    const auto& map = static_cast<const LinearMap&>(*function().callable());
    const LinearMap::Definition& definition =
        *map.definition().As<LinearMap::Definition>();
    const std::vector<Tree> sinks = Leaves(sinks_);
    Arrays places;
    Destinations destinations;
    for (size_t i = 0; i < sinks.size(); ++i) {
      places.push_back(definition.input_types[i]->is_mutable()
                           ? PlaceFor(sinks[i], definition.input_types[i])
                           : AsRef(sinks[i]));
      destinations.push_back(DestinationOf(sinks[i]));
    }

    const Arrays gradients = map.PullBack(arguments, places, destinations);
    return definition.inputs.Build([&](size_t i) -> Tree {
      if (Is(sinks[i], GradientMark::kDontWant))
        return EmptyNode(GradientMark::kDidntWant);
      if (AsRef(sinks[i]).is_null())
        return Instantiate(gradients[i], definition.input_types[i]);

      return EmptyNode(GradientMark::kGradRef);
    });
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    sinks_.VisitChildren(visit);
  }

 private:
  static Array PlaceFor(const Tree& sink, const Type& type) {
    return AsRef(sink).is_null() ? type->MakeZero() : AsRef(sink);
  }

  void CheckSinks(const LinearMap::Definition& map) const {
    RequireStructure(map.inputs, sinks_, Rule::kRefWithRefsTree, [&] {
      return Format("the arguments of with_refs must be like those of `{}`",
                    Repr());
    });
    const std::vector<Tree> sinks = Leaves(sinks_);
    for (size_t i = 0; i < sinks.size(); ++i) {
      const Type& type = map.input_types[i];
      const Array ref = AsRef(sinks[i]);
      if (ref.is_null() && type->is_mutable() &&
          !Is(sinks[i], GradientMark::kDontWant)) {
        Reject(
            Rule::kRefGradientAsValue,
            Format("{} is a {}, but with_refs was given {} for it",
                   map.DescribeInput(i), type.ToString(), sinks[i].Describe()));
      }
      const Type& wanted = type->is_mutable() ? ContentsOf(type) : type;
      if (!ref.is_null() && !wanted.Matches(ContentsOf(ref.type()))) {
        Reject(Rule::kRefGradientRefType,
               Format("the ref must hold the gradient of {}",
                      map.DescribeInput(i)) +
                   ExpectedAndGot(wanted.ToString(),
                                  ContentsOf(ref.type()).ToString()));
      }
    }
  }

  Tree sinks_;
};

}  // namespace

Array new_ref(const Array& initial) { return NewRef(initial); }

Array freeze(const Array& ref) { return ReadRef(ref); }

Opaque MarkOf(GradientMark mark) {
  static const std::array kMarks = {
      &MakeImmortal<Mark>("GradValue"), &MakeImmortal<Mark>("DontWant"),
      &MakeImmortal<Mark>("GradRef"), &MakeImmortal<Mark>("DidntWant")};
  return Opaque(Rc(kMarks.at(static_cast<size_t>(mark))));
}

Function WithRefs(const Function& pullback, std::vector<Tree> sinks) {
  if (const Function plain = WithoutLogs(pullback);
      plain.callable() != pullback.callable())
    return WithLogs(WithRefs(plain, std::move(sinks)));
  if (!LinearMap::Definition::OfPullback(pullback))
    FailNoPullback(pullback, "with_refs");
  return Function(
      MakeRc<PullbackWithRefs>(pullback, Tree::Tuple(std::move(sinks))));
}

}  // namespace tracespec
