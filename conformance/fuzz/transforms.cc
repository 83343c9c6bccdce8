#include <array>

#include "conformance/fuzz/generator.h"
#include "reference/base/format.h"

namespace tracespec::fuzz {
namespace {

using Made = std::optional<Term>;

// The function gets most of the budget, and each argument a little.
Site ForArgument(const Site& site) { return site.Part(5); }

Site InForwardMode(const Site& site) {
  Site inside = site.Part();
  inside.is_in_forward_mode = true;
  return inside;
}

Site InReverseMode(const Site& site) {
  Site inside = site.Part();
  inside.is_in_reverse_mode = true;
  return inside;
}

Site InVmap(Site site) {
  site.allows_custom_jvp &= !site.is_linearized;
  return site;
}

// Devices that may go different ways must not wait for each other.
Site InBranch(const Site& site, int ways) {
  Site inside = site.Part(ways);
  std::erase_if(inside.axes,
                [](const NamedAxis& axis) { return axis.is_of_devices; });
  return inside;
}

Made Wrapped(Generator& g, const ValueType& type, const Site& site) {
  const ValueType other = g.AnyType(g.InexactKind());
  return Term{
      type,
      g.Choose({"jax.jit(@0)(@1, @2)", "jax.jit(@0)(@1, @2)",
                "jax.checkpoint(@0)(@1, @2)"}),
      {g.Function({other, type}, type, site.Part()),
       g.Value(other, ForArgument(site)), g.Value(type, ForArgument(site))}};
}

Made Gradient(Generator& g, const ValueType& type, const Site& site) {
  if (!type.is_inexact()) return std::nullopt;
  return Term{type,
              g.Choose({"jax.grad(@0)(@1)", "jax.value_and_grad(@0)(@1)[1]"}),
              {g.Function({type}, {Kind::kFloat}, InReverseMode(site)),
               g.Value(type, ForArgument(site))}};
}

Made Pushforward(Generator& g, const ValueType& type, const Site& site) {
  if (!type.is_inexact()) return std::nullopt;
  const ValueType input = g.AnyType(g.InexactKind());
  Site inside = InForwardMode(site);
  const bool is_linearized = g.OneIn(3);
  inside.is_in_reverse_mode |= is_linearized;
  inside.is_linearized |= is_linearized;
  return Term{
      type,
      is_linearized ? "jax.linearize(@0, @1)[1](@2)"
                    : "jax.jvp(@0, (@1,), (@2,))[1]",
      {g.Function({input}, type, inside), g.Value(input, ForArgument(site)),
       g.Value(input, ForArgument(site))}};
}

Made Pullback(Generator& g, const ValueType& type, const Site& site) {
  if (!type.is_inexact()) return std::nullopt;
  const ValueType output = g.AnyType(g.InexactKind());
  Site inside = InReverseMode(site);
  const bool is_transposed = g.OneIn(3);
  inside.is_in_forward_mode |= is_transposed;
  inside.is_linearized |= is_transposed;
  return Term{
      type,
      is_transposed
          ? "jax.linear_transpose(jax.linearize(@0, @1)[1], @1)(@2)[0]"
          : "jax.vjp(@0, @1)[1](@2)[0]",
      {g.Function({type}, output, inside), g.Value(type, ForArgument(site)),
       g.Value(output, ForArgument(site))}};
}

Made Jacobian(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || type.size() == 0) return std::nullopt;
  const auto split = type.dims.begin() + g.Below(type.rank() + 1);
  const ValueType output = type.With({type.dims.begin(), split}),
                  input = type.With({split, type.dims.end()});
  const bool is_forward = g.OneIn(2);
  Site inside = InVmap(is_forward ? InForwardMode(site) : InReverseMode(site));
  inside.is_in_jacfwd |= is_forward;
  return Term{
      type,
      is_forward ? "jax.jacfwd(@0)(@1)" : "jax.jacrev(@0)(@1)",
      {g.Function({input}, output, inside), g.Value(input, ForArgument(site))}};
}

Made Mapped(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() == 0) return std::nullopt;
  const int out_axis = g.Below(type.rank()), size = type.dims[out_axis];
  const ValueType result = type.WithoutAxis(out_axis),
                  first = g.AnyType(type.kind);
  const int in_axis = g.Below(first.rank() + 1);
  const bool is_second_mapped = g.OneIn(2);
  const bool is_parallel = type.size() > 0 && g.OneIn(5) && g.TakeDevices();
  Site inside = InVmap(site.Part());
  const std::string name =
      size > 0 && (is_parallel || g.OneIn(3)) ? g.NewName('i') : "";
  if (!name.empty()) inside.axes.push_back({name, size, is_parallel});
  Term function = g.Function({result, first}, result, inside);
  function.axis = name;
  return Term{type,
              Format("jax.{}(@0, in_axes=({}, {}), out_axes={}{})(@1, @2)",
                     is_parallel ? "pmap" : "vmap",
                     is_second_mapped ? "0" : "None", in_axis, out_axis,
                     name.empty() ? "" : Format(R"(, axis_name="{}")", name)),
              {function,
               g.Value(is_second_mapped ? result.WithAxis(0, size) : result,
                       ForArgument(site)),
               g.Value(first.WithAxis(in_axis, size), ForArgument(site))}};
}

Made Branched(Generator& g, const ValueType& type, const Site& site) {
  const bool is_switch = g.OneIn(3);
  return Term{
      type,
      is_switch ? "jax.lax.switch(@0, [@1, @2, @1], @3)"
                : "jax.lax.cond(@0, @1, @2, @3)",
      {g.Value({is_switch ? Kind::kInt : Kind::kBool}, ForArgument(site)),
       g.Function({type}, type, InBranch(site, 2)),
       g.Function({type}, type, InBranch(site, 2)),
       g.Value(type, ForArgument(site))}};
}

Made Scanned(Generator& g, const ValueType& type, const Site& site) {
  const ValueType row = g.AnyType(g.InexactKind());
  const char* reverse = g.OneIn(3) ? ", reverse=True" : "";
  if (type.rank() == 0 || g.OneIn(2)) {
    return Term{
        type,
        Format("jax.lax.scan(lambda c, x: (@0(x, c), None), @1, @2{})[0]",
               reverse),
        {g.Function({row, type}, type, site.Part()),
         g.Value(type, ForArgument(site)),
         g.Value(row.WithAxis(0, g.Extent()), ForArgument(site))}};
  }
  const ValueType carry = g.AnyType(Kind::kFloat);
  return Term{
      type,
      Format("jax.lax.scan(lambda c, x: (@0(x, c), @1(x, c)), @2, @3{})[1]",
             reverse),
      {g.Function({row, carry}, carry, site.Part(2)),
       g.Function({row, carry}, type.WithoutAxis(0), site.Part(2)),
       g.Value(carry, ForArgument(site)),
       g.Value(row.WithAxis(0, type.dims[0]), ForArgument(site))}};
}

Made Looped(Generator& g, const ValueType& type, const Site& site) {
  Term body = g.Function({{Kind::kInt}, type}, type, InBranch(site, 1));
  Term start = g.Value(type, ForArgument(site));
  if (site.is_in_reverse_mode || g.OneIn(3)) {
    return Term{
        type,
        Format("jax.lax.fori_loop(0, {}, lambda i, c: @0(jnp.int32(i), c), @1)",
               g.Below(4)),
        {body, start}};
  }
  return Term{type,
              "jax.lax.while_loop(lambda s: s[0] < 2, lambda s: (s[0] + 1, "
              "@0(*s)), (@2 % 3, @1))[1]",
              {body, start, g.Value({Kind::kInt}, ForArgument(site))}};
}

// The rule is not the true derivative, so losing it shows.
Made WithCustomRule(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || !site.allows_custom_jvp ||
      site.needs_true_slopes)
    return std::nullopt;
  // Neither function may capture anything, and the rule is differentiated in
  // turn.
  Site closed = site.Part(3);
  closed.variables.clear();
  closed.axes.clear();
  return Term{type,
              site.is_in_forward_mode || g.OneIn(2) ? "with_jvp(@0, @1)(@2)"
                                                    : "with_vjp(@0, @1)(@2)",
              {g.Function({type}, type, closed),
               g.Function({type}, type, closed), g.Value(type, site.Part(2))}};
}

}  // namespace

std::span<const Generator::Production> Transforms() {
  static constexpr std::array kProductions = {
      Wrapped,  Wrapped,  Gradient, Gradient, Pushforward,    Pushforward,
      Pullback, Pullback, Jacobian, Mapped,   Mapped,         Mapped,
      Mapped,   Branched, Scanned,  Looped,   WithCustomRule, WithCustomRule};
  return kProductions;
}

}  // namespace tracespec::fuzz
