#include "conformance/fuzz/generator.h"

#include "reference/base/format.h"

namespace tracespec::fuzz {

namespace {

std::mt19937_64 Seeded(uint64_t seed, uint64_t number) {
  std::seed_seq seeds = {seed, seed >> 32, number};
  return std::mt19937_64(seeds);
}

}  // namespace

Generator::Generator(uint64_t seed, uint64_t number, Vocabulary& vocabulary)
    : random_(Seeded(seed, number)), vocabulary_(vocabulary) {}

Kind Generator::InexactKind() {
  return OneIn(6) && CanUse(Literal({Kind::kComplex}, 1)) ? Kind::kComplex
                                                          : Kind::kFloat;
}

bool Generator::CanUse(const Term& term) { return vocabulary_.Has(term); }

ValueType Generator::AnyType(Kind kind) {
  ValueType type{kind, Dims(Below(3))};
  for (int& extent : type.dims) extent = Extent();
  return type;
}

Term Generator::Value(const ValueType& type, const Site& site) {
  if (site.budget <= 0) return Leaf(type, site);
  return site.budget > 2 && OneIn(4) ? Transformed(type, site)
                                     : Produce(Operations(), type, site);
}

Term Generator::Transformed(const ValueType& type, const Site& site) {
  return Produce(OneIn(6) ? Extensions() : Transforms(), type, site);
}

Term Generator::Function(const std::vector<ValueType>& parameters,
                         const ValueType& result, Site site) {
  Term function{result};
  for (const ValueType& type : parameters) {
    function.parameters.push_back(NewName('x'));
    site.variables.push_back({function.parameters.back(), type});
  }
  function.parts.push_back(site.budget > 3 && !OneIn(3)
                               ? Transformed(result, site)
                               : Value(result, site));
  // Otherwise nearly half of all nested derivatives would be zero.
  if (result.is_inexact() && !OneIn(3)) {
    const auto& [name, type] = site.variables.back();
    function.parts[0] = {
        result,
        result.kind == Kind::kFloat ? "(1 + @0) * jnp.cos(@1)"
                                    : "(1 + @0) * @1 / 2",
        {function.parts[0], Converted({type, name, {}, name}, result)}};
  }
  return function;
}

// A rehearsal with no budget, since making whole parts only to drop them would
// take time that grows exponentially with their depth.
bool Generator::IsWorthTrying(Production production, const ValueType& type,
                              Site site) {
  if (vocabulary_.has_all()) return true;
  site.budget = 0;
  const bool had_devices = has_devices_;
  const std::optional<Term> small = production(*this, type, site);
  has_devices_ = had_devices;
  return small && CanUse(*small);
}

Term Generator::Produce(std::span<const Production> productions,
                        const ValueType& type, const Site& site) {
  // A small library may have none that gives this type.
  constexpr int kAttempts = 30;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const Production production = productions[Below(productions.size())];
    if (!IsWorthTrying(production, type, site)) continue;
    std::optional<Term> term = production(*this, type, site);
    if (term && CanUse(*term)) return *std::move(term);
  }
  return Leaf(type, site);
}

// Mostly a variable of an inner function, so that derivatives are seldom zero.
Term Generator::Leaf(const ValueType& type, const Site& site) {
  if (site.variables.empty() || OneIn(8)) {
    const bool is_weak = type == ValueType{Kind::kFloat} && OneIn(4);
    Term weak = {type, Format("jnp.asarray(0.{})", 11 + Below(88))};
    if (is_weak && CanUse(weak)) return weak;
    return OneIn(8) && !site.needs_true_slopes ? HardLiteral(type, random_())
                                               : Literal(type, random_());
  }
  size_t chosen = site.variables.size() - 1;
  while (chosen > 0 && OneIn(site.variables[chosen].type == type ? 3 : 2))
    --chosen;
  const auto& [name, own] = site.variables[chosen];
  return Converted({own, name, {}, name}, type);
}

Term Generator::Converted(Term value, const ValueType& type) {
  const auto wrap = [&](ValueType to, std::string pattern) {
    value = Term{std::move(to), std::move(pattern), {value}};
  };
  if (value.type.kind == Kind::kComplex && type.kind != Kind::kComplex) {
    wrap(value.type.As(Kind::kFloat), Choose({"jnp.real(@0)", "jnp.imag(@0)"}));
  }
  if (value.type.kind != type.kind) {
    // An odd threshold, which no value meets exactly.
    const bool is_rounded =
        value.type.kind == Kind::kFloat && !type.is_inexact();
    if (is_rounded || type.kind == Kind::kBool)
      wrap(value.type.As(Kind::kBool), "@0 > 0.317");
    if (value.type.kind == Kind::kFloat)
      wrap(value.type.As(type.kind), "@0 + 0j");
    else if (type.kind != Kind::kBool)
      wrap(value.type.As(type.kind),
           Format("@0.astype({})", DTypeText(type.kind)));
  }
  if (value.type == type) return value;
  if (value.type.size() == 0) return Literal(type, random_());
  if (value.type.size() == type.size()) {
    wrap(type, Format("@0.reshape({})", TupleText(type.dims)));
  } else if (value.type.size() > type.size() && OneIn(2)) {
    wrap(type, Format("@0.ravel()[:{}].reshape({})", type.size(),
                      TupleText(type.dims)));
  } else {
    if (value.type.rank() > 0) {
      wrap(type.With({}), type.is_inexact()         ? "@0.mean()"
                          : type.kind == Kind::kInt ? "@0.max()"
                                                    : "@0.any()");
    }
    if (type.rank() > 0)
      value = {type,
               type.kind == Kind::kBool ? "@0 ^ @1" : "@0 * @1",
               {value, Literal(type, random_())}};
  }
  return value;
}

}  // namespace tracespec::fuzz
