#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

#include "conformance/fuzz/generator.h"
#include "reference/base/format.h"

namespace tracespec::fuzz {
namespace {

using Made = std::optional<Term>;

// Each keeps small numbers small, and has no pole near them.
Made Unary(Generator& g, const ValueType& type, const Site& site) {
  const char* pattern = "~@0";
  if (type.kind == Kind::kFloat) {
    pattern = g.Choose({"jnp.sin(@0)",
                        "jnp.cos(@0)",
                        "jnp.tanh(@0)",
                        "jnp.exp(jnp.sin(@0))",
                        "jnp.expm1(jnp.cos(@0))",
                        "jnp.log1p(@0 * @0)",
                        "jnp.log(2 + jnp.sin(@0))",
                        "jnp.sqrt(1 + @0**2)",
                        "jax.lax.rsqrt(1 + jnp.square(@0))",
                        "jnp.abs(@0)",
                        "-@0",
                        "jnp.arctan(@0)",
                        "jax.lax.erf(@0)",
                        "jnp.tanh(@0) ** 3",
                        "(1.5 + jnp.sin(@0)) ** 0.7",
                        "jnp.tan(jnp.tanh(@0))",
                        "jnp.sinh(jnp.sin(@0))",
                        "jnp.cosh(jnp.sin(@0))",
                        "jax.nn.sigmoid(@0)",
                        "jax.nn.gelu(@0)",
                        "jnp.clip(@0, -0.413, 0.817)",
                        "0.5 * @0",
                        "1 - @0",
                        "@0 + jax.lax.stop_gradient(@0)",
                        "jnp.floor(@0 + 0.317) + @0",
                        "(@0 + 0.317) % 0.9"});
  } else if (type.kind == Kind::kComplex) {
    pattern = g.Choose({"jnp.conj(@0)", "-@0", "1j * @0", "0.5 * @0**2",
                        "jnp.exp(@0 / (1 + jnp.abs(@0 + 0.317)))",
                        "jnp.sin(@0 / (1 + jnp.abs(@0 + 0.317)))",
                        "(0.5 - 0.25j) * @0 + 1"});
  } else if (type.kind == Kind::kInt) {
    pattern = g.Choose(
        {"-@0", "jnp.abs(@0)", "jnp.sign(@0)", "@0 // 2", "@0 % 3", "@0 + 1"});
  }
  if (site.needs_true_slopes &&
      std::string_view(pattern).find("stop_gradient") != std::string_view::npos)
    return std::nullopt;
  return Term{type, pattern, {g.Value(type, site.Part())}};
}

// A type that broadcasts to `type`.
ValueType Narrowed(Generator& g, ValueType type) {
  if (type.rank() > 0 && g.OneIn(4)) type.dims[g.Below(type.rank())] = 1;
  while (type.rank() > 0 && g.OneIn(4)) type = type.WithoutAxis(0);
  return type;
}

Made Binary(Generator& g, const ValueType& type, const Site& site) {
  ValueType other = Narrowed(g, type);
  const char* pattern = g.Choose({"@0 + @1", "@1 - @0", "@0 * @1", "@1 * @0"});
  if (type.kind == Kind::kBool) {
    pattern = g.Choose({"@0 & @1", "@1 | @0"});
  } else if (type.kind == Kind::kFloat && g.OneIn(3)) {
    pattern =
        g.Choose({"@0 / (1 + @1**2)", "jnp.maximum(@0, @1)",
                  "jnp.minimum(@1, @0)", "jnp.arctan2(@0, 2 + jnp.sin(@1))",
                  "(1.5 + jnp.cos(@0)) ** jnp.sin(@1)"});
  } else if (type.is_inexact() && g.OneIn(5)) {
    other.kind = type.kind == Kind::kComplex ? Kind::kFloat : Kind::kInt;
  }
  return Term{type,
              pattern,
              {g.Value(type, site.Part(2)), g.Value(other, site.Part(2))}};
}

// JAX gives these a custom_jvp rule.
Made FromLibrary(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || !site.allows_custom_jvp) return std::nullopt;
  if (g.OneIn(2))
    return Term{type,
                g.Choose({"jax.nn.relu(@0)", "jax.nn.softplus(@0)"}),
                {g.Value(type, site.Part())}};
  return Term{
      type,
      "jnp.logaddexp(@0, @1)",
      {g.Value(type, site.Part(2)), g.Value(Narrowed(g, type), site.Part(2))}};
}

Made Where(Generator& g, const ValueType& type, const Site& site) {
  return Term{
      type,
      "jnp.where(@0, @1, @2)",
      {g.Value(Narrowed(g, type).As(Kind::kBool), site.Part(4)),
       g.Value(type, site.Part(2)), g.Value(Narrowed(g, type), site.Part(3))}};
}

Made FromOtherKind(Generator& g, const ValueType& type, const Site& site) {
  const ValueType real = type.As(Kind::kFloat);
  switch (type.kind) {
    case Kind::kFloat:
      return Term{
          type,
          g.Choose({"jnp.real(@0)", "jnp.imag(@0)", "jnp.abs(@0 + 0.317)"}),
          {g.Value(type.As(Kind::kComplex), site.Part())}};
    case Kind::kComplex:
      return Term{type,
                  "@0 + 1j * @1",
                  {g.Value(real, site.Part(2)), g.Value(real, site.Part(2))}};
    case Kind::kInt:
      return Term{type,
                  "(2 * jnp.tanh(@0) + 0.317).astype(jnp.int32)",
                  {g.Value(real, site.Part())}};
    case Kind::kBool:
      return Term{type,
                  "@0 < @1 + 0.317",
                  {g.Value(real, site.Part(2)),
                   g.Value(Narrowed(g, real), site.Part(2))}};
  }
  return std::nullopt;
}

Made Reduction(Generator& g, const ValueType& type, const Site& site) {
  if (!HasRoom(type)) return std::nullopt;
  const int axis = g.Below(type.rank() + 1);
  const char* name = g.Choose({"jnp.max", "jnp.min"});
  if (type.kind == Kind::kFloat) {
    name = g.Choose({"jnp.sum", "jnp.sum", "jnp.mean", "jnp.prod", "jnp.var",
                     "jax.nn.logsumexp", name});
  } else if (type.kind == Kind::kComplex) {
    name = g.Choose({"jnp.sum", "jnp.mean", "jnp.prod"});
  }
  const int written = g.OneIn(2) ? axis : axis - type.rank() - 1;
  return Term{type,
              Format("{}(@0, axis={})", name, written),
              {g.Value(type.WithAxis(axis, g.Extent()), site.Part())}};
}

// Kernels change their strategy at some such length.
Made ThroughLongAxis(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || !HasRoom(type) || !g.OneIn(3))
    return std::nullopt;
  constexpr std::array kLengths = {33, 130, 1030, 4100};
  const int length = kLengths[g.Below(kLengths.size())];
  return Term{type,
              g.Choose({"jnp.mean(jnp.sin(@0[..., None] + @1), axis=-1)",
                        "jnp.mean(jnp.cos(@0[..., None] * @1), axis=-1)"}),
              {g.Value(type, site.Part()),
               Literal(type.With({length}), g.Below(1000))}};
}

Made AlongAxis(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() == 0 || type.size() == 0) return std::nullopt;
  const char* call = g.Choose({"jnp.flip(@0", "jnp.roll(@0, 1"});
  if (type.is_inexact() && g.OneIn(3)) call = "jnp.cumsum(@0";
  // XLA crashes on some of its derivatives on several devices.
  if (type.is_inexact() && g.OneIn(6) && g.TakeDevices())
    call = "jnp.cumprod(@0";
  if (type.kind == Kind::kFloat && g.OneIn(3))
    call =
        g.Choose({"jax.nn.softmax(@0", "jax.nn.log_softmax(@0", "jnp.sort(@0"});
  return Term{type,
              Format("{}, axis={})", call, g.Below(type.rank())),
              {g.Value(type, site.Part())}};
}

Made Rearranged(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() == 0) return std::nullopt;
  const int axis = g.Below(type.rank());
  const ValueType moved = type.WithoutAxis(axis).WithAxis(0, type.dims[axis]);
  const std::string dims = TupleText(type.dims);
  switch (g.Below(4)) {
    case 0:
      return Term{type,
                  Format("jnp.moveaxis(@0, 0, {})", axis),
                  {g.Value(moved, site.Part())}};
    case 1:
      return Term{
          type, Format("@0.reshape({})", dims), {g.Value(moved, site.Part())}};
    case 2:
      return Term{type,
                  Format("jnp.broadcast_to(@0, {})", dims),
                  {g.Value(Narrowed(g, type), site.Part())}};
    default:
      return Term{type,
                  type.rank() == 2 ? "jnp.tril(@0)" : "@0.T.T",
                  {g.Value(type, site.Part())}};
  }
}

Made Joined(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() == 0) return std::nullopt;
  const int axis = g.Below(type.rank()), extent = type.dims[axis];
  if (extent < 2) return std::nullopt;
  const ValueType row = type.WithoutAxis(axis);
  if (extent == 2 && g.OneIn(2)) {
    return Term{type,
                Format("jnp.stack([@0, @1], axis={})", axis),
                {g.Value(row, site.Part(2)), g.Value(row, site.Part(2))}};
  }
  const ValueType most = row.WithAxis(axis, extent - 1);
  if (g.OneIn(3)) {
    std::vector<std::string> widths(type.rank(), "(0, 0)");
    widths[axis] = g.Choose({"(1, 0)", "(0, 1)"});
    return Term{type,
                Format("jnp.pad(@0, [{}])", Join(widths, std::identity())),
                {g.Value(most, site.Part())}};
  }
  return Term{type,
              Format("jnp.concatenate([@0, @1], axis={})", axis),
              {g.Value(most, site.Part(2)),
               g.Value(row.WithAxis(axis, 1), site.Part(2))}};
}

std::string WholeAxes(int count) {
  std::string text;
  while (count-- > 0) text += ":, ";
  return text;
}

Made Indexed(Generator& g, const ValueType& type, const Site& site) {
  const int axis = g.Below(type.rank() + 1), extent = g.Extent();
  const std::string before = WholeAxes(axis);
  if (axis == type.rank() || g.OneIn(2)) {
    if (!HasRoom(type)) return std::nullopt;
    Term whole = g.Value(type.WithAxis(axis, extent), site.Part());
    if (g.OneIn(2))
      return Term{type,
                  Format("@0[{}{}]", before, g.Below(2 * extent) - extent),
                  {whole}};
    return Term{type,
                Format("@0[{}@1 % {}]", before, extent),
                {whole, g.Value({Kind::kInt}, site.Part(4))}};
  }
  const int wanted = type.dims[axis];
  if (wanted > 3) return std::nullopt;
  Term longer =
      g.Value(type.WithoutAxis(axis).WithAxis(axis, wanted + 1), site.Part());
  if (g.OneIn(2))
    return Term{type,
                Format("@0[{}{}]", before, g.Choose({"1:", ":-1", ":0:-1"})),
                {longer}};
  return Term{type,
              Format("jnp.take(@0, @1 % {}, axis={})", wanted + 1, axis),
              {longer, g.Value({Kind::kInt, {wanted}}, site.Part(4))}};
}

Made Updated(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() == 0 || type.size() == 0 || type.kind == Kind::kBool)
    return std::nullopt;
  const int axis = g.Below(type.rank());
  // Indices may repeat only in a sum, where their order does not matter.
  const bool has_many = g.OneIn(3);
  const ValueType row = type.WithoutAxis(axis);
  return Term{type,
              Format("@0.at[{}@1 % {}].{}(@2)", WholeAxes(axis),
                     type.dims[axis], has_many || g.OneIn(2) ? "add" : "set"),
              {g.Value(type, site.Part(2)),
               g.Value({Kind::kInt, has_many ? Dims{2} : Dims{}}, site.Part(4)),
               g.Value(has_many ? row.WithAxis(axis, 2) : row, site.Part(2))}};
}

// Its start may be out of bounds, and is then clamped.
Made Window(Generator& g, const ValueType& type, const Site& site) {
  if (type.rank() != 1 || type.dims[0] < 1 || type.dims[0] > 3)
    return std::nullopt;
  Term start = g.Value({Kind::kInt}, site.Part(4));
  if (g.OneIn(2)) {
    return Term{
        type,
        Format("jax.lax.dynamic_slice(@0, (@1,), {})", TupleText(type.dims)),
        {g.Value(type.With({type.dims[0] + 2}), site.Part()), start}};
  }
  return Term{type,
              "jax.lax.dynamic_update_slice(@0, @1, (@2,))",
              {g.Value(type, site.Part(2)),
               g.Value(type.With({1}), site.Part(2)), start}};
}

Made Product(Generator& g, const ValueType& type, const Site& site) {
  if (!type.is_inexact() || type.rank() > 3) return std::nullopt;
  // Each axis of the result comes from one factor or from both, in any order.
  std::array<std::string, 2> letters = {"k", "k"};
  const int summed = g.Extent();
  std::array<ValueType, 2> factors = {type.With({summed}), type.With({summed})};
  const std::string result = std::string("abc").substr(0, type.rank());
  for (int axis = 0; axis < type.rank(); ++axis) {
    const int only = g.Below(3);
    for (int side = 0; side < 2; ++side) {
      if (only == 1 - side) continue;
      const int place = g.Below(letters[side].size() + 1);
      letters[side].insert(place, 1, result[axis]);
      factors[side] = factors[side].WithAxis(place, type.dims[axis]);
    }
  }
  if (std::max(factors[0].rank(), factors[1].rank()) > 3) return std::nullopt;
  return Term{
      type,
      Format(R"(jnp.einsum("{},{}->{}", @0, @1))", letters[0], letters[1],
             result),
      {g.Value(factors[0], site.Part(2)), g.Value(factors[1], site.Part(2))}};
}

// The diagonal outweighs the rest, so the matrix is far from singular.
Made Solved(Generator& g, const ValueType& type, const Site& site) {
  if (type.kind != Kind::kFloat || type.rank() < 1 || type.rank() > 2 ||
      type.size() == 0 || type.dims[0] > 3)
    return std::nullopt;
  const int n = type.dims[0];
  return Term{
      type,
      Format("jnp.linalg.solve(jnp.tanh(@0) + 5 * jnp.eye({}), @1)", n),
      {g.Value(type.With({n, n}), site.Part(2)), g.Value(type, site.Part(2))}};
}

Made Collective(Generator& g, const ValueType& type, const Site& site) {
  if (site.axes.empty() || !type.is_inexact()) return std::nullopt;
  const auto& [name, size, is_of_devices] =
      site.axes[g.Below(site.axes.size())];
  const auto call = [&, &name = name](std::string pattern,
                                      const ValueType& operand) {
    return Term{
        type, std::move(pattern), {g.Value(operand, site.Part())}, name};
  };
  if (type.rank() > 0 && type.dims[0] == size && g.OneIn(2)) {
    return call(Format(R"(jax.lax.all_gather(@0, "{}"))", name),
                type.WithoutAxis(0));
  }
  switch (g.Below(4)) {
    case 0:
      return call(Format(R"(@0 * jax.lax.axis_index("{}"))", name), type);
    case 1:
      return call(
          Format(
              R"(jax.lax.ppermute(@0, "{0}", [(i, (i + 1) % {1}) for i in range({1})]))",
              name, size),
          type);
    default:
      return call(
          Format(R"(jax.lax.{}(@0, "{}"))", g.Choose({"psum", "pmean"}), name),
          type);
  }
}

}  // namespace

std::span<const Generator::Production> Operations() {
  // Some stand more than once, to be chosen more often.
  static constexpr std::array kProductions = {
      Unary,         Unary,     Unary,      Unary,       Binary,
      Binary,        Binary,    Binary,     FromLibrary, Where,
      FromOtherKind, Reduction, Reduction,  AlongAxis,   Rearranged,
      Joined,        Indexed,   Updated,    Window,      ThroughLongAxis,
      Product,       Solved,    Collective, Collective,  Collective};
  return kProductions;
}

}  // namespace tracespec::fuzz
