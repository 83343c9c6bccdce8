#include <algorithm>
#include <array>

#include "conformance/fuzz/generator.h"

namespace tracespec::fuzz {

namespace {

using Made = std::optional<Term>;

bool IsDifferentiated(const Site& site) {
  return site.is_in_forward_mode || site.is_in_reverse_mode;
}

Site Closed(Site site) {
  site.variables.clear();
  site.axes.clear();
  return site;
}

Made InTrees(Generator& g, const ValueType& type, const Site& site) {
  const ValueType other = g.AnyType(g.InexactKind());
  const bool is_gradient = type.is_inexact() && g.OneIn(2);
  Site inside = site.Part();
  inside.is_in_reverse_mode |= is_gradient;
  return Term{
      type,
      is_gradient
          ? R"(jax.grad(lambda t: @0(t["b"][0], t["a"]))({"a": @2, "b": [@1, None]})["a"])"
          : R"(jax.jit(lambda b, a: {"y": (None, @0(b[0], a))})([@1], a=@2)["y"][1])",
      {g.Function({other, type}, is_gradient ? ValueType{Kind::kFloat} : type,
                  inside),
       g.Value(other, site.Part(5)), g.Value(type, site.Part(5))}};
}

// JAX can't transpose a linearized function that has a ref. And under vmap a
// new ref is batched, which jacfwd's value must not be.
Made ThroughRef(Generator& g, const ValueType& type, const Site& site) {
  if (!type.is_inexact() || site.is_linearized || site.is_in_jacfwd)
    return std::nullopt;
  return Term{
      type,
      "through_ref(@0, @1)",
      {g.Function({type}, type, site.Part()), g.Value(type, site.Part(5))}};
}

Made OnShards(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() == 0 || type.dims[0] != 2 || type.size() == 0 ||
      !g.TakeDevices())
    return std::nullopt;
  const ValueType block = type.WithoutAxis(0).WithAxis(0, 1);
  return Term{
      type,
      "on_shards(@0)(@1)",
      {g.Function({block}, block, site.Part()), g.Value(type, site.Part(5))}};
}

// As with a custom rule, the slope is not the true one.
Made AsHiPrim(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || site.needs_true_slopes) return std::nullopt;
  return Term{type, "bent(@0)", {g.Value(type, site.Part())}};
}

Made UnderQuax(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat) return std::nullopt;
  Site inside = Closed(site);
  inside.budget = std::min(site.budget, 2);
  return Term{type,
              "doubled_by_quax(@0, @1)",
              {g.Function({type}, type, inside), g.Value(type, site.Part(2))}};
}

// What the rule captures may be traced, but must not be differentiated.
Made WithCapturingRule(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || IsDifferentiated(site) ||
      !site.allows_custom_jvp)
    return std::nullopt;
  Site inside = site.Part(3);
  inside.axes.clear();
  inside.is_in_reverse_mode = true;
  return Term{type,
              g.Choose({"jax.grad(lambda x: with_jvp(@0, @1)(x).sum())(@2)",
                        "jax.grad(lambda x: with_vjp(@0, @1)(x).sum())(@2)"}),
              {g.Function({type}, type, Closed(inside)),
               g.Function({type}, type, inside), g.Value(type, site.Part(3))}};
}

}  // namespace

std::span<const Generator::Production> Extensions() {
  static constexpr std::array kProductions = {
      InTrees, ThroughRef, OnShards, AsHiPrim, UnderQuax, WithCapturingRule};
  return kProductions;
}

}  // namespace tracespec::fuzz
