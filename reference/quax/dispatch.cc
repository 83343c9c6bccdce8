#include "reference/quax/dispatch.h"

#include <algorithm>
#include <functional>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"

namespace tracespec::quax {
namespace {

struct HostNumbers final : Buffer {
  using Buffer::Buffer;
};

bool IsHostNumbers(const Tree& operand) {
  const Array* array = operand.As<Array>();
  return array && (array->node()->literal() ||
                   dynamic_cast<const HostNumbers*>(array->buffer()));
}

std::string ClassesOf(const Trees& operands) {
  return Join(operands, [](const Tree& operand) {
    return ClassOf(operand) ? ClassOf(operand)->Repr() : "an array";
  });
}

// Whether `b` admits all that `a` does, among calls with `count` operands. If
// they admit the same, one that takes further operands is the wider.
bool IsAsSpecific(const DispatchRule& a, const DispatchRule& b, size_t count) {
  bool is_narrower = false;
  for (size_t i = 0; i < count; ++i) {
    if (!a.PatternAt(i)->IsWithin(*b.PatternAt(i))) return false;
    is_narrower |= !b.PatternAt(i)->IsWithin(*a.PatternAt(i));
  }
  return is_narrower || !a.rest || b.rest;
}

bool HaveSamePatterns(const DispatchRule& a, const DispatchRule& b) {
  const size_t count = a.parameters.size() + a.rest.has_value();
  return a.parameters.size() == b.parameters.size() &&
         a.rest.has_value() == b.rest.has_value() &&
         IsAsSpecific(a, b, count) && IsAsSpecific(b, a, count);
}

// Null if no operand overrides it.
Rc<const RuleBody> DefaultRule(const Primitive& primitive,
                               const Trees& operands) {
  Rc<const RuleBody> found;
  for (const Tree& operand : operands) {
    const ValueClass* kind = ClassOf(operand);
    const Rc<const RuleBody> own = kind ? kind->default_rule() : nullptr;
    if (own && found && !found->Equals(*own)) {
      Reject(Rule::kQuaxTwoDefaults,
             Format("`{}` has no rule for ({}), whose default rules differ",
                    primitive.name(), ClassesOf(operands)));
    }
    if (own) found = own;
  }
  return found;
}

Trees CheckedResults(const Primitive& primitive, const RuleBody& rule,
                     const Tree& returned) {
  const bool is_many = !HasOneResult(primitive) && returned.is_sequence();
  Trees results = is_many ? ChildrenOf(returned) : Trees{returned};
  for (Tree& result : results) {
    if (ClassOf(result)) continue;
    const Array array = result.ToArrayOrNull();
    if (array.is_null()) {
      Reject(Rule::kQuaxRuleBadResult,
             Format("the rule `{}` for `{}` returned {}", rule.Repr(),
                    primitive.name(), result.Describe()));
    }
    result = array;
  }
  return results;
}

}  // namespace

Array AsHostNumbers(const Array& x) {
  return x.buffer() ? Array(MakeRc<HostNumbers>(x.type(), *x.buffer())) : x;
}

bool Pattern::Admits(const Tree& operand) const {
  const ValueClass* kind = ClassOf(operand);
  if (kind) return Pattern{.classes = {Rc(kind)}}.IsWithin(*this);
  return arrays && (numbers || !IsHostNumbers(operand));
}

bool Pattern::IsWithin(const Pattern& other) const {
  return (!arrays || (other.arrays && (!numbers || other.numbers))) &&
         std::ranges::all_of(classes, [&](const auto& own) {
           return std::ranges::any_of(other.classes, [&](const auto& wide) {
             return wide->Includes(*own);
           });
         });
}

std::string Pattern::ToString() const {
  std::vector<std::string> names;
  if (arrays) names.emplace_back(numbers ? "ArrayLike" : "Array");
  for (const auto& kind : classes) names.push_back(kind->Repr());
  return Join(names, std::identity(), " | ");
}

const Pattern* DispatchRule::PatternAt(size_t position) const {
  if (position < parameters.size()) return &parameters[position];
  return rest ? &*rest : nullptr;
}

// A rule that mentions a Value may count on getting one. In Quax it does from
// jax.numpy, whose functions are not dispatched when all operands are plain.
bool DispatchRule::Admits(const Trees& operands) const {
  const auto has_classes = [](const Pattern& pattern) {
    return !pattern.classes.empty();
  };
  if (std::ranges::none_of(operands, ClassOf) &&
      (std::ranges::any_of(parameters, has_classes) ||
       (rest && has_classes(*rest))))
    return false;
  for (size_t i = 0; i < operands.size(); ++i) {
    if (!PatternAt(i) || !PatternAt(i)->Admits(operands[i])) return false;
  }
  return operands.size() >= parameters.size();
}

std::string DispatchRule::ToString() const {
  std::vector<std::string> patterns;
  patterns.reserve(parameters.size() + 1);
  for (const Pattern& pattern : parameters)
    patterns.push_back(pattern.ToString());
  if (rest) patterns.push_back("*" + rest->ToString());
  return Format("{}({}), with precedence {}", body->Repr(),
                Join(patterns, std::identity()), precedence);
}

RuleTable& RuleTable::Global() {
  static RuleTable& table = []() -> RuleTable& {
    auto* made = new RuleTable;
    made->MakeImmortal();
    return *made;
  }();
  return table;
}

void RuleTable::Register(std::string_view primitive, DispatchRule rule) {
  const std::scoped_lock lock(mutex_);
  std::vector<DispatchRule>& rules = rules_[std::string(primitive)];
  std::erase_if(rules, [&](const DispatchRule& old) {
    return HaveSamePatterns(old, rule);
  });
  rules.push_back(std::move(rule));
  ++version_;
}

int64_t RuleTable::version() const {
  const std::scoped_lock lock(mutex_);
  return version_;
}

Rc<const RuleBody> RuleTable::Find(std::string_view primitive,
                                   const Trees& operands) const {
  const std::scoped_lock lock(mutex_);
  const auto registered = rules_.find(primitive);
  if (registered == rules_.end()) return nullptr;
  // Those that admit the operands, and than which none is more specific.
  std::vector<const DispatchRule*> best;
  for (const DispatchRule& rule : registered->second) {
    if (!rule.Admits(operands)) continue;
    const auto beats = [&](const DispatchRule& a, const DispatchRule& b) {
      return IsAsSpecific(a, b, operands.size()) &&
             !IsAsSpecific(b, a, operands.size());
    };
    std::erase_if(best, [&](const auto* other) { return beats(rule, *other); });
    if (std::ranges::none_of(
            best, [&](const auto* other) { return beats(*other, rule); }))
      best.push_back(&rule);
  }
  if (best.empty()) return nullptr;
  const int64_t highest =
      std::ranges::max(best, {}, &DispatchRule::precedence)->precedence;
  std::erase_if(best,
                [&](const auto* rule) { return rule->precedence < highest; });
  if (best.size() == 1) return best[0]->body;
  Reject(
      Rule::kQuaxAmbiguousRules,
      Format("`{}` is applied to ({}), which suits each of\n{}", primitive,
             ClassesOf(operands),
             Join(
                 best, [](const auto* rule) { return "  " + rule->ToString(); },
                 "\n")));
}

Trees RuleTable::Dispatch(const Primitive& primitive,
                          const Trees& operands) const {
  Rc<const RuleBody> rule = Find(primitive.name(), operands);
  if (!rule) rule = DefaultRule(primitive, operands);
  if (rule)
    return CheckedResults(primitive, *rule, rule->Apply(primitive, operands));
  const Tree results = MaterialiseAndBind(primitive, operands);
  return HasOneResult(primitive) ? Trees{results} : ChildrenOf(results);
}

bool HasOneResult(const Primitive& primitive) {
  return primitive.operation() &&
         primitive.operation()->info().num_results == 1;
}

Tree MaterialiseAndBind(const Primitive& primitive, const Trees& operands) {
  Arrays arrays;
  for (const Tree& operand : operands) arrays.push_back(Materialise(operand));
  const Arrays results = Bind(primitive, arrays);
  return HasOneResult(primitive) ? results[0]
                                 : Tree::List({results.begin(), results.end()});
}

}  // namespace tracespec::quax
