#include "conformance/language/annotations.h"

#include <algorithm>
#include <utility>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

std::string ReprAnnotation(const Value& annotation) {
  if (Is(annotation, Ellipsis())) return "...";
  const Class* type = annotation.As<Class>();
  return type ? type->FullName() : ReprOf(annotation);
}

bool Includes(const std::vector<Value>& items, const Value& wanted) {
  return std::ranges::any_of(
      items, [&](const Value& item) { return AreEqual(item, wanted); });
}

class Union final : public Object {
 public:
  explicit Union(std::vector<Value> alternatives)
      : alternatives(std::move(alternatives)) {}

  const Class& type() const override {
    static const Class& type = Class::Native("types.UnionType");
    return type;
  }
  bool ActsAsClass() const override { return true; }
  bool HasInstance(const Value& candidate) const override {
    return std::ranges::any_of(alternatives, [&](const Value& alternative) {
      return IsInstance(candidate, alternative);
    });
  }
  bool Equals(const Value& other) const override {
    const Union* both = other.As<Union>();
    return both && both->alternatives.size() == alternatives.size() &&
           std::ranges::all_of(alternatives, [&](const Value& alternative) {
             return Includes(both->alternatives, alternative);
           });
  }
  std::optional<int64_t> Hash() const override {
    int64_t hash = 0;
    for (const Value& alternative : alternatives) hash ^= HashOf(alternative);
    return hash;
  }
  std::string Repr() const override {
    const auto show = [](const Value& alternative) {
      return Is(alternative, NoneClass()) ? "None"
                                          : ReprAnnotation(alternative);
    };
    return Join(alternatives, show, " | ");
  }
  void VisitChildren(ChildVisitor& visit) const override {
    for (const Value& alternative : alternatives) alternative.Visit(visit);
  }

  const std::vector<Value> alternatives;
};

class GenericAlias final : public Object {
 public:
  GenericAlias(const Class& origin, Value parameters)
      : origin_(&origin), parameters_(std::move(parameters)) {}

  const Class& type() const override {
    static const Class& type = Class::Native("types.GenericAlias");
    return type;
  }
  Value Invoke(const Arguments& arguments) override {
    return Call(origin_, arguments);
  }
  bool ActsAsClass() const override { return true; }
  bool HasInstance(const Value& /*candidate*/) const override {
    throw TypeError(
        "isinstance() argument 2 cannot be a parameterized generic");
  }
  bool Equals(const Value& other) const override {
    const GenericAlias* alias = other.As<GenericAlias>();
    return alias && origin_ == alias->origin_ &&
           AreEqual(parameters_, alias->parameters_);
  }
  std::optional<int64_t> Hash() const override {
    return HashOf(origin_) ^ HashOf(parameters_);
  }
  std::string Repr() const override {
    return Format("{}[{}]", origin_->FullName(),
                  Join(ItemsOf(parameters_), ReprAnnotation));
  }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(origin_);
    parameters_.Visit(visit);
  }

 private:
  Rc<const Class> origin_;
  Value parameters_;  // A tuple.
};

}  // namespace

Value MakeUnion(const Value& a, const Value& b) {
  if (a.is_none() && b.is_none()) return Value::Absent();
  std::vector<Value> alternatives;
  for (const Value& side : {a, b}) {
    if (!side.is_none() && !(side.object() && side.object()->ActsAsClass())) {
      return Value::Absent();
    }
    for (const Value& item :
         AlternativesOf(side.is_none() ? NoneClass() : side)) {
      if (!Includes(alternatives, item)) alternatives.push_back(item);
    }
  }
  if (alternatives.size() == 1) return alternatives[0];
  return MakeRc<Union>(std::move(alternatives));
}

std::vector<Value> AlternativesOf(const Value& annotation) {
  const Union* both = annotation.As<Union>();
  return both ? both->alternatives : std::vector{annotation};
}

Value MakeGenericAlias(const Class& origin, const Value& parameters) {
  return MakeRc<GenericAlias>(
      origin, parameters.As<Tuple>() ? parameters : MakeTuple({parameters}));
}

const Class& AnyClass() {
  static const Class& type =
      Class::Native("typing.Any").InstanceCheck([](const Value&) -> bool {
        throw TypeError("typing.Any cannot be used with isinstance()");
      });
  return type;
}

}  // namespace tracespec::language
