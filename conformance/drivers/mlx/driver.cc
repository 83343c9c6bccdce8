// MLX through its C++ API. `run` builds and starts it.

#include "tracespec/driver.h"

#include <algorithm>
#include <numeric>
#include <sstream>

#include "mlx/mlx.h"
#include "mlx/transforms_impl.h"

namespace {

namespace mx = mlx::core;
using A = mx::array;
using In = const A&;
using Arrays = std::vector<A>;
using Function = std::function<Arrays(const Arrays&)>;
using Ints = std::vector<int>;
using Axes = std::optional<Ints>;
using Axis = std::optional<int>;
using Name = std::optional<std::string>;
using Pair = std::pair<Arrays, Arrays>;
using Table = std::vector<tracespec::Driver<A>::Entry>;
using mx::Shape;
using tracespec::Unsupported;

const std::map<std::string, mx::Dtype> kDtypes = {
    {"bool", mx::bool_},        {"int8", mx::int8},
    {"int16", mx::int16},       {"int32", mx::int32},
    {"int64", mx::int64},       {"uint8", mx::uint8},
    {"uint16", mx::uint16},     {"uint32", mx::uint32},
    {"uint64", mx::uint64},     {"float16", mx::float16},
    {"bfloat16", mx::bfloat16}, {"float32", mx::float32},
    {"float64", mx::float64},   {"complex64", mx::complex64}};

mx::Dtype default_float = mx::float32;

mx::Dtype Dtype(const Name& name, mx::Dtype otherwise = default_float) {
  if (name && !kDtypes.contains(*name)) throw Unsupported{"the dtype " + *name};
  return name ? kDtypes.at(*name) : otherwise;
}

// A double would lose the last bits of a wide integer.
using Data =
    std::variant<std::vector<int64_t>, std::vector<uint64_t>,
                 std::vector<double>, std::vector<std::complex<float>>>;

A Make(const std::string& name, const Shape& shape, const Data& data) {
  const auto* complex = std::get_if<std::vector<std::complex<float>>>(&data);
  if (complex)
    return A(
        std::vector<mx::complex64_t>(complex->begin(), complex->end()).begin(),
        shape, Dtype(name));
  if (const auto* reals = std::get_if<std::vector<double>>(&data))
    return A(reals->begin(), shape, Dtype(name));
  if (const auto* wide = std::get_if<std::vector<uint64_t>>(&data))
    return A(wide->begin(), shape, Dtype(name));
  return A(std::get<0>(data).begin(), shape, Dtype(name));
}

template <class Element>
Data Elements(In a, mx::Dtype dtype) {
  A flat = mx::contiguous(mx::astype(a, dtype));
  flat.eval();
  return std::vector(flat.data<Element>(), flat.data<Element>() + flat.size());
}

Data Read(In a) {
  if (a.dtype() == mx::complex64)
    return Elements<std::complex<float>>(a, mx::complex64);
  if (a.dtype() == mx::uint64) return Elements<uint64_t>(a, mx::uint64);
  return a.dtype() == mx::int64 ? Elements<int64_t>(a, mx::int64)
                                : Elements<double>(a, mx::float64);
}

std::string NameOfDtype(In a) {
  const auto fits = [&](const auto& each) { return each.second == a.dtype(); };
  return std::ranges::find_if(kDtypes, fits)->first;
}

std::complex<double> Item(A a) {
  if (a.dtype() == mx::complex64) return a.item<std::complex<float>>();
  return mx::astype(a, mx::float64).item<double>();
}

Ints Range(size_t size) {
  Ints all(size);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Ints Or(const Axes& axes, In a) { return axes ? *axes : Range(a.ndim()); }

// MLX's -1 means "not mapped", so a negative axis is counted from the front.
Ints MappedAxes(const std::vector<Axis>& axes, const Arrays& arrays,
                int added) {
  Ints mapped;
  for (size_t i = 0; i < arrays.size(); ++i) {
    const Axis axis = axes.at(axes.size() == 1 ? 0 : i);
    const int rank = arrays[i].ndim() + added;
    if (axis && *axis < -rank)
      throw Unsupported{"a negative axis that is out of range"};
    mapped.push_back(!axis ? -1 : *axis < 0 ? *axis + rank : *axis);
  }
  return mapped;
}

// The two halves of mx::vmap, which wants the number of results in advance.
Function Vmap(const Function& f, const std::vector<Axis>& in_axes,
              const std::vector<Axis>& out_axes) {
  return [=](const Arrays& xs) {
    const Ints in = MappedAxes(in_axes, xs, 0);
    const auto [inputs, outputs] = mx::detail::vmap_trace(f, xs, in);
    return mx::detail::vmap_replace(xs, inputs, outputs, in,
                                    MappedAxes(out_axes, outputs, 1));
  };
}

// MLX's rules return only the derivative. They get no tangents that are zero,
// and may return none.
using Tangents = std::vector<std::optional<A>>;
Function CustomJvp(
    const Function& f,
    const std::function<std::pair<Arrays, Tangents>(Arrays, Tangents)>& rule,
    const Ints& /*nondiff_argnums*/, bool symbolic_zeros) {
  const auto with_zeros = [](const Arrays& xs, const Tangents& tangents) {
    Arrays filled;
    for (size_t i = 0; i < xs.size(); ++i)
      filled.push_back(tangents[i].value_or(mx::zeros_like(xs[i])));
    return filled;
  };
  return mx::custom_function(
      f, std::nullopt,
      [=](const Arrays& xs, const Arrays& given, const Ints& places) {
        Tangents tangents(xs.size());
        for (size_t i = 0; i < places.size(); ++i)
          tangents[places[i]] = given[i];
        if (!symbolic_zeros)
          std::ranges::copy(with_zeros(xs, tangents), tangents.begin());
        return std::apply(with_zeros, rule(xs, tangents));
      });
}

Function CustomVjp(const Function& f, const std::function<Pair(Arrays)>& fwd,
                   const std::function<Arrays(Arrays, Arrays)>& bwd) {
  return mx::custom_vjp(
      f, [=](const Arrays& xs, const Arrays& cotangents, const Arrays&) {
        return bwd(fwd(xs).second, cotangents);
      });
}

// MLX takes whatever follows the first result as auxiliary, and differentiates
// any dtype unasked.
mx::ValueAndGradFn ValueAndGrad(const Function& f, const Ints& argnums,
                                bool /*has_aux*/, bool /*holomorphic*/,
                                bool /*allow_int*/) {
  return mx::value_and_grad(f, argnums);
}

auto Grad(const Function& f, const Ints& argnums, bool has_aux,
          bool holomorphic, bool allow_int) {
  const auto both = ValueAndGrad(f, argnums, has_aux, holomorphic, allow_int);
  return [=](const Arrays& xs) -> std::variant<Arrays, Pair> {
    const auto [values, gradients] = both(xs);
    if (!has_aux) return gradients;
    return Pair(gradients, {values.begin() + 1, values.end()});
  };
}

// MLX wants the cotangents at once, so it is called when the pullback is.
auto Vjp(const Function& f, const Arrays& xs) {
  return std::pair(
      f(xs), [=](const Arrays& seeds) { return mx::vjp(f, xs, seeds).second; });
}

A Dot(In a, In b) {
  if (a.ndim() == 0 || b.ndim() == 0) return mx::multiply(a, b);
  return mx::tensordot(a, b, Ints{-1}, Ints{b.ndim() == 1 ? -1 : -2});
}

A Norm(In a, const std::optional<std::variant<double, std::string>>& ord,
       const Axes& axes, bool keep) {
  if (!ord) return mx::linalg::norm(a, axes, keep);
  return std::visit([&](auto p) { return mx::linalg::norm(a, p, axes, keep); },
                    *ord);
}

A Flip(In a, const Axes& axes) {
  Shape from(a.ndim(), 0), to = a.shape(), by(a.ndim(), 1);
  for (const int given : Or(axes, a)) {
    const int axis = mx::normalize_axis_index(given, a.ndim());
    from[axis] = by[axis] = -1;
    to[axis] = -a.shape(axis) - 1;
  }
  return mx::slice(a, from, to, by);
}

A Pad(In a, const std::vector<std::pair<int, int>>& widths,
      const std::string& mode, In value) {
  if (mode != "constant" && mode != "edge") throw Unsupported{"pad's " + mode};
  return mx::pad(a, widths, value, mode);
}

// MLX keeps each indexed axis, with the size 1, after the axes of the indices.
Shape WithUnitAxes(Shape shape, In a, size_t indexed) {
  shape.insert(shape.end() - (a.ndim() - indexed), indexed, 1);
  return shape;
}

A Gather(In a, const Arrays& indices) {
  Shape window = a.shape();
  std::fill_n(window.begin(), indices.size(), 1);
  const A gathered = mx::gather(a, indices, Range(indices.size()), window);
  Ints units = Range(indices.size());
  for (int& axis : units) axis -= a.ndim();
  return mx::squeeze(gathered, units);
}

// Adds functions whose parameters are the name's, and then a stream.
template <class... P>
void Add(
    Table& table,
    const std::map<std::string, A (*)(P..., mx::StreamOrDevice)>& functions) {
  for (const auto& [name, f] : functions)
    table.emplace_back(name, [f](P... values) { return f(values..., {}); });
}

// clang-format off
void AddAsTheyAre(Table& table) {
  using namespace mx;  // NOLINT(google-build-using-namespace): the table is all MLX's.
  Add<In>(table, {
      {"abs", abs}, {"arctan", arctan}, {"ceil", ceil}, {"conj", conjugate}, {"cos", cos},
      {"cosh", cosh}, {"exp", exp}, {"expm1", expm1}, {"floor", floor}, {"imag", imag},
      {"invert", bitwise_invert}, {"isfinite", isfinite}, {"isinf", isinf}, {"isnan", isnan},
      {"log", log}, {"log1p", log1p}, {"logical_not", logical_not}, {"negative", negative},
      {"ravel", flatten}, {"real", real}, {"sign", sign}, {"sin", sin}, {"sinh", sinh},
      {"sqrt", sqrt}, {"square", square}, {"tan", tan}, {"tanh", tanh}, {"lax.cos", cos},
      {"lax.erf", erf}, {"lax.exp", exp}, {"lax.log", log}, {"lax.neg", negative},
      {"lax.rsqrt", rsqrt}, {"lax.sin", sin}, {"lax.sqrt", sqrt}, {"lax.tanh", tanh},
      {"lax.stop_gradient", stop_gradient}, {"linalg.inv", linalg::inv}, {"nn.sigmoid", sigmoid}});
  Add<In, In>(table, {
      {"add", add}, {"arctan2", arctan2}, {"array_equal", array_equal}, {"divide", divide},
      {"bitwise_and", bitwise_and}, {"bitwise_or", bitwise_or}, {"bitwise_xor", bitwise_xor},
      {"equal", equal}, {"floor_divide", floor_divide}, {"greater", greater}, {"less", less},
      {"greater_equal", greater_equal}, {"less_equal", less_equal}, {"logaddexp", logaddexp},
      {"logical_and", logical_and}, {"logical_or", logical_or}, {"matmul", matmul},
      {"maximum", maximum}, {"minimum", minimum}, {"multiply", multiply}, {"outer", outer},
      {"not_equal", not_equal}, {"power", power}, {"remainder", remainder}, {"subtract", subtract},
      {"lax.add", add}, {"lax.sub", subtract}, {"lax.mul", multiply}, {"lax.max", maximum},
      {"lax.min", minimum}, {"lax.pow", power}, {"linalg.solve", linalg::solve}});
  Add<In, In, In>(table, {{"where", where}, {"lax.select", where}});
  Add<In, const std::optional<A>&, const std::optional<A>&>(table, {{"clip", clip}});
  Add<In, float, std::optional<float>, std::optional<float>>(table, {{"nan_to_num", nan_to_num}});
  Add<In, int>(table, {{"round", round}, {"diag", diag}});
  Add<A, int>(table, {{"tril", tril}, {"triu", triu}});
  Add<In, int, int>(table, {{"swapaxes", swapaxes}});
  Add<In, int, int, int>(table, {{"trace", trace}});
  Add<In, Shape>(table, {{"reshape", reshape}});
  Add<In, const Shape&>(table, {{"broadcast_to", broadcast_to}});
  Add<In, Ints>(table, {{"tile", tile}});
  Add<In, const Ints&>(table, {{"expand_dims", expand_dims}});
  Add<Arrays, int>(table, {{"concatenate", concatenate}});
  Add<const Arrays&, int>(table, {{"stack", stack}});
  Add<const std::string&, const Arrays&>(table, {{"einsum", einsum}});
  Add<In, Shape, Shape, Shape>(table, {{"slice", slice}});
  Add<In, In, Shape, Shape, Shape>(table, {{"slice_update", slice_update}});
  Add<In, In, int>(table, {{"take_along_axis", take_along_axis}});
}

Table Renames() {
  using Reduction = A (*)(In, const Ints&, bool, mx::StreamOrDevice);
  using Spread = A (*)(In, const Ints&, bool, int, mx::StreamOrDevice);
  using Scatter = A (*)(In, const Arrays&, In, const Ints&, mx::StreamOrDevice);
  const auto reduction = [](Reduction f) {
    return [f](In a, const Axes& axes, bool keep) { return f(a, Or(axes, a), keep, {}); };
  };
  const auto spread = [](Spread f) {
    return [f](In a, const Axes& axes, bool keep, int n) { return f(a, Or(axes, a), keep, n, {}); };
  };
  const auto scatter = [](Scatter f) {
    return [f](In a, const Arrays& at, In x) {
      return f(a, at, mx::reshape(x, WithUnitAxes(x.shape(), a, at.size())), Range(at.size()), {});
    };
  };
  const auto astype = [](In a, const Name& dtype) { return mx::astype(a, Dtype(dtype)); };
  const auto zeros = [](const Shape& shape, const Name& t) { return mx::zeros(shape, Dtype(t)); };
  return {
      {"array", Make}, {"read", Read}, {"dtype", NameOfDtype}, {"item", Item},
      {"shape", [](In a) { return a.shape(); }},
      {"text", [](In a) { return (std::ostringstream() << a).str(); }},

      {"grad", Grad}, {"value_and_grad", ValueAndGrad}, {"vjp", Vjp}, {"vmap", Vmap},
      {"custom_jvp", CustomJvp}, {"custom_vjp", CustomVjp},
      {"jvp", [](const Function& f, const Arrays& x, const Arrays& t) { return mx::jvp(f, x, t); }},
      {"jit", [](const Function& f) { return mx::compile(f); }},
      {"checkpoint", [](const Function& f) { return mx::checkpoint(f); }},
      // MLX is lazy, so a call finds the shapes and computes nothing.
      {"eval_shape", [](const Function& f, const Arrays& xs) { return f(xs); }},
      {"ShapeDtypeStruct", zeros},

      {"sum", reduction(mx::sum)}, {"mean", reduction(mx::mean)}, {"prod", reduction(mx::prod)},
      {"max", reduction(mx::max)}, {"min", reduction(mx::min)}, {"any", reduction(mx::any)},
      {"all", reduction(mx::all)}, {"nn.logsumexp", reduction(mx::logsumexp)},
      {"var", spread(mx::var)}, {"std", spread(mx::std)}, {"dot", Dot}, {"linalg.norm", Norm},
      {"argmax", [](In a, Axis i, bool k) { return i ? argmax(a, *i, k) : argmax(a, k); }},
      {"argmin", [](In a, Axis i, bool k) { return i ? argmin(a, *i, k) : argmin(a, k); }},
      {"cumsum", [](In a, Axis axis) { return axis ? cumsum(a, *axis) : cumsum(a); }},
      {"nn.softmax", [](In a, const Axes& axes) { return softmax(a, Or(axes, a)); }},
      {"allclose", [](In a, In b, double rtol, double atol) { return allclose(a, b, rtol, atol); }},
      {"vdot", [](In a, In b) { return inner(conjugate(flatten(a)), flatten(b)); }},
      {"lax.integer_pow", [](In a, int n) { return power(a, A(n)); }},
      {"astype", astype}, {"lax.convert_element_type", astype},

      {"zeros", zeros}, {"flip", Flip}, {"pad", Pad},
      {"ones", [](const Shape& shape, const Name& t) { return mx::ones(shape, Dtype(t)); }},
      {"full", [](const Shape& s, In x, const Name& t) { return full(s, x, Dtype(t, x.dtype())); }},
      {"eye", [](int n, Axis m, int k, const Name& t) { return eye(n, m.value_or(n), k, Dtype(t)); }},
      {"transpose", [](In a, const Axes& axes) { return axes ? transpose(a, *axes) : transpose(a); }},
      {"squeeze", [](In a, const Axes& axes) { return axes ? squeeze(a, *axes) : squeeze(a); }},
      {"roll", [](In a, const Shape& n, const Axes& i) { return i ? roll(a, n, *i) : roll(a, n); }},
      {"moveaxis", [](In a, std::tuple<int> from, std::tuple<int> to) {
        return moveaxis(a, get<0>(from), get<0>(to));
      }},
      {"split", [](In a, const std::variant<int, Shape>& cuts, int axis) {
        return std::visit([&](const auto& at) { return split(a, at, axis); }, cuts);
      }},

      {"gather", Gather}, {"scatter", scatter(mx::scatter)},
      {"scatter_add", scatter(mx::scatter_add)},
      {"take", [](In a, In at, Axis axis) { return axis ? take(a, at, *axis) : take(a, at); }},
      {"lax.dynamic_slice", [](In a, const Arrays& at, const Shape& sizes) {
        return slice(a, stack(at), Range(at.size()), sizes);
      }},
      {"lax.dynamic_update_slice", [](In a, In x, const Arrays& at) {
        return slice_update(a, x, stack(at), Range(at.size()));
      }}};
}
// clang-format on

}  // namespace

int main() {
  Table table = Renames();
  AddAsTheyAre(table);
  mx::set_default_device(mx::Device::cpu);
  tracespec::Driver<A> driver("mlx", mx::version());
  driver.asks = {"flatten", "conveniences"};
  driver.features = {"custom_jvp3", "custom_jvp_classic", "x64"};
  driver.begin = [](const auto& config) {
    default_float =
        config.value("jax_enable_x64", false) ? mx::float64 : mx::float32;
  };
  driver.conventions = {"conjugated_gradients"};
  driver.fork = true;  // MLX checks no index, so a case can corrupt its memory.
  driver.Serve(table);
}
