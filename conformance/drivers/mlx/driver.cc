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
using Arrays = std::vector<A>;
using Complex = std::complex<double>;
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
Data Elements(const A& a, mx::Dtype dtype) {
  A flat = mx::contiguous(mx::astype(a, dtype));
  flat.eval();
  return std::vector(flat.data<Element>(), flat.data<Element>() + flat.size());
}

Data Read(const A& a) {
  if (a.dtype() == mx::complex64)
    return Elements<std::complex<float>>(a, mx::complex64);
  if (a.dtype() == mx::uint64) return Elements<uint64_t>(a, mx::uint64);
  return a.dtype() == mx::int64 ? Elements<int64_t>(a, mx::int64)
                                : Elements<double>(a, mx::float64);
}

Ints Range(size_t size) {
  Ints all(size);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Ints Or(const Axes& axes, const A& a) { return axes ? *axes : Range(a.ndim()); }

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

// MLX takes whatever follows the first result as auxiliary, differentiates any
// dtype unasked, and sorts argnums.
mx::ValueAndGradFn ValueAndGrad(const Function& f, const Ints& argnums,
                                bool /*has_aux*/, bool /*holomorphic*/,
                                bool /*allow_int*/) {
  if (!std::ranges::is_sorted(argnums))
    throw Unsupported{"argnums that are not in order"};
  return mx::value_and_grad(f, argnums);
}

Table Transforms() {
  return {
      {"value_and_grad", ValueAndGrad},
      {"grad",
       [](const Function& f, const Ints& argnums, bool has_aux,
          bool holomorphic, bool allow_int) {
         return [=, both = ValueAndGrad(f, argnums, has_aux, holomorphic,
                                        allow_int)](
                    const Arrays& xs) -> std::variant<Arrays, Pair> {
           const auto [values, gradients] = both(xs);
           if (!has_aux) return gradients;
           return Pair(gradients, {values.begin() + 1, values.end()});
         };
       }},
      {"jvp", [](const Function& f, const Arrays& xs,
                 const Arrays& ts) { return mx::jvp(f, xs, ts); }},
      // MLX wants the cotangents at once, so it is called when the pullback is.
      {"vjp",
       [](const Function& f, const Arrays& xs) {
         return std::pair(f(xs), [=](const Arrays& cotangents) {
           return mx::vjp(f, xs, cotangents).second;
         });
       }},
      {"vmap", Vmap},
      {"jit", [](const Function& f) { return mx::compile(f); }},
      {"checkpoint", [](const Function& f) { return mx::checkpoint(f); }},
      {"custom_jvp", CustomJvp},
      {"custom_vjp", CustomVjp},
      // MLX is lazy, so a call finds the shapes and computes nothing.
      {"eval_shape", [](const Function& f, const Arrays& xs) { return f(xs); }},
      {"ShapeDtypeStruct",
       [](const Shape& shape, const Name& t) {
         return mx::zeros(shape, Dtype(t));
       }},
      {"lax.stop_gradient", [](const A& x) { return mx::stop_gradient(x); }},
  };
}

Table Elementwise() {
  using Unary = A (*)(const A&, mx::StreamOrDevice);
  using Binary = A (*)(const A&, const A&, mx::StreamOrDevice);
  const std::map<std::string, Unary> unary = {{"abs", mx::abs},
                                              {"arctan", mx::arctan},
                                              {"ceil", mx::ceil},
                                              {"conj", mx::conjugate},
                                              {"cos", mx::cos},
                                              {"cosh", mx::cosh},
                                              {"exp", mx::exp},
                                              {"expm1", mx::expm1},
                                              {"floor", mx::floor},
                                              {"imag", mx::imag},
                                              {"isfinite", mx::isfinite},
                                              {"isinf", mx::isinf},
                                              {"isnan", mx::isnan},
                                              {"log", mx::log},
                                              {"log1p", mx::log1p},
                                              {"logical_not", mx::logical_not},
                                              {"negative", mx::negative},
                                              {"real", mx::real},
                                              {"sign", mx::sign},
                                              {"sin", mx::sin},
                                              {"sinh", mx::sinh},
                                              {"sqrt", mx::sqrt},
                                              {"square", mx::square},
                                              {"tan", mx::tan},
                                              {"tanh", mx::tanh},
                                              {"invert", mx::bitwise_invert},
                                              {"ravel", mx::flatten},
                                              {"lax.cos", mx::cos},
                                              {"lax.erf", mx::erf},
                                              {"lax.exp", mx::exp},
                                              {"lax.log", mx::log},
                                              {"lax.neg", mx::negative},
                                              {"lax.rsqrt", mx::rsqrt},
                                              {"lax.sin", mx::sin},
                                              {"lax.sqrt", mx::sqrt},
                                              {"lax.tanh", mx::tanh},
                                              {"nn.sigmoid", mx::sigmoid},
                                              {"linalg.inv", mx::linalg::inv}};
  const std::map<std::string, Binary> binary = {
      {"add", mx::add},
      {"arctan2", mx::arctan2},
      {"divide", mx::divide},
      {"equal", mx::equal},
      {"floor_divide", mx::floor_divide},
      {"greater", mx::greater},
      {"greater_equal", mx::greater_equal},
      {"less", mx::less},
      {"less_equal", mx::less_equal},
      {"logaddexp", mx::logaddexp},
      {"logical_and", mx::logical_and},
      {"logical_or", mx::logical_or},
      {"maximum", mx::maximum},
      {"minimum", mx::minimum},
      {"multiply", mx::multiply},
      {"not_equal", mx::not_equal},
      {"power", mx::power},
      {"remainder", mx::remainder},
      {"subtract", mx::subtract},
      {"bitwise_and", mx::bitwise_and},
      {"bitwise_or", mx::bitwise_or},
      {"bitwise_xor", mx::bitwise_xor},
      {"array_equal", mx::array_equal},
      {"lax.add", mx::add},
      {"lax.sub", mx::subtract},
      {"lax.mul", mx::multiply},
      {"lax.max", mx::maximum},
      {"lax.min", mx::minimum},
      {"lax.pow", mx::power},
      {"matmul", mx::matmul},
      {"outer", mx::outer},
      {"linalg.solve", mx::linalg::solve}};
  Table table = {
      {"where",
       [](const A& c, const A& x, const A& y) { return mx::where(c, x, y); }},
      {"clip",
       [](const A& a, const std::optional<A>& low,
          const std::optional<A>& high) { return mx::clip(a, low, high); }},
      {"round",
       [](const A& a, int decimals) { return mx::round(a, decimals); }},
      {"nan_to_num",
       [](const A& x, float nan, std::optional<float> high,
          std::optional<float> low) {
         return mx::nan_to_num(x, nan, high, low);
       }},
      {"lax.select",
       [](const A& c, const A& x, const A& y) { return mx::where(c, x, y); }},
      {"lax.integer_pow",
       [](const A& x, int y) { return mx::power(x, A(y)); }}};
  for (const char* name : {"astype", "lax.convert_element_type"})
    table.emplace_back(name, [](const A& x, const Name& dtype) {
      return mx::astype(x, Dtype(dtype));
    });
  for (const auto& [name, f] : unary)
    table.emplace_back(name, [f](const A& x) { return f(x, {}); });
  for (const auto& [name, f] : binary)
    table.emplace_back(name,
                       [f](const A& x, const A& y) { return f(x, y, {}); });
  return table;
}

Table Reductions() {
  using Reduction = A (*)(const A&, const Ints&, bool, mx::StreamOrDevice);
  const std::map<std::string, Reduction> reductions = {
      {"sum", mx::sum},   {"mean", mx::mean},
      {"prod", mx::prod}, {"max", mx::max},
      {"min", mx::min},   {"any", mx::any},
      {"all", mx::all},   {"nn.logsumexp", mx::logsumexp}};
  Table table = {
      {"var", [](const A& a, const Axes& axes, bool keep,
                 int ddof) { return mx::var(a, Or(axes, a), keep, ddof); }},
      {"std", [](const A& a, const Axes& axes, bool keep,
                 int ddof) { return mx::std(a, Or(axes, a), keep, ddof); }},
      {"argmax",
       [](const A& a, Axis axis, bool keep) {
         return axis ? mx::argmax(a, *axis, keep) : mx::argmax(a, keep);
       }},
      {"argmin",
       [](const A& a, Axis axis, bool keep) {
         return axis ? mx::argmin(a, *axis, keep) : mx::argmin(a, keep);
       }},
      {"cumsum",
       [](const A& a, Axis axis) {
         return axis ? mx::cumsum(a, *axis) : mx::cumsum(a);
       }},
      {"nn.softmax",
       [](const A& x, const Axes& axes) {
         return mx::softmax(x, Or(axes, x));
       }},
      {"allclose", [](const A& a, const A& b, double rtol,
                      double atol) { return mx::allclose(a, b, rtol, atol); }},
      {"dot",
       [](const A& a, const A& b) {
         if (a.ndim() == 0 || b.ndim() == 0) return mx::multiply(a, b);
         return mx::tensordot(a, b, Ints{int(a.ndim()) - 1},
                              Ints{std::max(int(b.ndim()) - 2, 0)});
       }},
      {"vdot",
       [](const A& a, const A& b) {
         return mx::inner(mx::conjugate(mx::flatten(a)), mx::flatten(b));
       }},
      {"einsum", [](const std::string& subscripts,
                    const Arrays& xs) { return mx::einsum(subscripts, xs); }},
      {"trace",
       [](const A& a, int k, int i, int j) { return mx::trace(a, k, i, j); }},
      {"linalg.norm",
       [](const A& x,
          const std::optional<std::variant<double, std::string>>& ord,
          const Axes& axes, bool keep) {
         if (!ord) return mx::linalg::norm(x, axes, keep);
         return std::visit(
             [&](auto order) { return mx::linalg::norm(x, order, axes, keep); },
             *ord);
       }}};
  for (const auto& [name, f] : reductions)
    table.emplace_back(name, [f](const A& a, const Axes& axes, bool keep) {
      return f(a, Or(axes, a), keep, {});
    });
  return table;
}

Table Shapes() {
  return {
      {"zeros", [](const Shape& shape,
                   const Name& t) { return mx::zeros(shape, Dtype(t)); }},
      {"ones", [](const Shape& shape,
                  const Name& t) { return mx::ones(shape, Dtype(t)); }},
      {"full",
       [](const Shape& shape, const A& x, const Name& t) {
         return mx::full(shape, x, Dtype(t, x.dtype()));
       }},
      {"eye",
       [](int n, Axis m, int k, const Name& t) {
         return mx::eye(n, m.value_or(n), k, Dtype(t));
       }},
      {"reshape",
       [](const A& a, const Shape& shape) { return mx::reshape(a, shape); }},
      {"broadcast_to",
       [](const A& a, const Shape& shape) {
         return mx::broadcast_to(a, shape);
       }},
      {"transpose",
       [](const A& a, const Axes& axes) {
         return axes ? mx::transpose(a, *axes) : mx::transpose(a);
       }},
      {"swapaxes",
       [](const A& a, int i, int j) { return mx::swapaxes(a, i, j); }},
      {"moveaxis",
       [](const A& a, std::tuple<int> from, std::tuple<int> to) {
         return mx::moveaxis(a, get<0>(from), get<0>(to));
       }},
      {"expand_dims",
       [](const A& a, const Ints& axes) { return mx::expand_dims(a, axes); }},
      {"squeeze",
       [](const A& a, const Axes& axes) {
         return axes ? mx::squeeze(a, *axes) : mx::squeeze(a);
       }},
      {"concatenate",
       [](const Arrays& xs, int axis) { return mx::concatenate(xs, axis); }},
      {"stack", [](const Arrays& xs, int axis) { return mx::stack(xs, axis); }},
      {"split",
       [](const A& a, const std::variant<int, Shape>& cuts, int axis) {
         return std::visit([&](auto at) { return mx::split(a, at, axis); },
                           cuts);
       }},
      {"roll",
       [](const A& a, const Shape& shift, const Axes& axes) {
         return axes ? mx::roll(a, shift, *axes) : mx::roll(a, shift);
       }},
      {"flip",
       [](const A& a, const Axes& axes) {  // MLX spells it as a slice.
         Shape from(a.ndim(), 0), to = a.shape(), by(a.ndim(), 1);
         for (int axis : Or(axes, a)) {
           axis = mx::normalize_axis_index(axis, a.ndim());
           std::tie(from[axis], to[axis], by[axis]) =
               std::tuple(-1, -a.shape(axis) - 1, -1);
         }
         return mx::slice(a, from, to, by);
       }},
      {"tile", [](const A& a, const Ints& reps) { return mx::tile(a, reps); }},
      {"pad",
       [](const A& a, const std::vector<std::pair<int, int>>& widths,
          const std::string& mode, const A& value) {
         if (mode != "constant" && mode != "edge")
           throw Unsupported{"the mode " + mode + " of pad"};
         return mx::pad(a, widths, value, mode);
       }},
      {"diag", [](const A& a, int k) { return mx::diag(a, k); }},
      {"tril", [](const A& a, int k) { return mx::tril(a, k); }},
      {"triu", [](const A& a, int k) { return mx::triu(a, k); }},
  };
}

// MLX keeps each indexed axis, with the size 1, after the axes of the indices.
Shape WithUnitAxes(Shape shape, const A& a, size_t indexed) {
  shape.insert(shape.end() - (a.ndim() - indexed), indexed, 1);
  return shape;
}

A Gather(const A& a, const Arrays& indices) {
  Shape window = a.shape();
  std::fill_n(window.begin(), indices.size(), 1);
  const A gathered = mx::gather(a, indices, Range(indices.size()), window);
  Ints units = Range(indices.size());
  for (int& axis : units) axis -= a.ndim();
  return mx::squeeze(gathered, units);
}

Table Indexing() {
  using Scatter =
      A (*)(const A&, const Arrays&, const A&, const Ints&, mx::StreamOrDevice);
  const auto scatter = [](Scatter f) {
    return [f](const A& a, const Arrays& at, const A& x) {
      return f(a, at, mx::reshape(x, WithUnitAxes(x.shape(), a, at.size())),
               Range(at.size()), {});
    };
  };
  return {
      {"slice", [](const A& a, const Shape& from, const Shape& to,
                   const Shape& by) { return mx::slice(a, from, to, by); }},
      {"slice_update",
       [](const A& a, const A& x, const Shape& from, const Shape& to,
          const Shape& by) { return mx::slice_update(a, x, from, to, by); }},
      {"gather", Gather},
      {"scatter", scatter(mx::scatter)},
      {"scatter_add", scatter(mx::scatter_add)},
      {"take",
       [](const A& a, const A& at, Axis axis) {
         return axis ? mx::take(a, at, *axis) : mx::take(a, at);
       }},
      {"take_along_axis",
       [](const A& a, const A& at, int axis) {
         return mx::take_along_axis(a, at, axis);
       }},
      {"lax.dynamic_slice",
       [](const A& a, const Arrays& at, const Shape& sizes) {
         return mx::slice(a, mx::stack(at), Range(at.size()), sizes);
       }},
      {"lax.dynamic_update_slice",
       [](const A& a, const A& x, const Arrays& at) {
         return mx::slice_update(a, x, mx::stack(at), Range(at.size()));
       }},
  };
}

}  // namespace

int main() {
  Table table = {
      {"array", Make},
      {"read", Read},
      {"shape", [](const A& a) { return a.shape(); }},
      {"dtype",
       [](const A& a) {
         return std::ranges::find_if(
                    kDtypes,
                    [&](const auto& each) { return each.second == a.dtype(); })
             ->first;
       }},
      {"item",
       [](const A& a) -> Complex {
         if (a.dtype() == mx::complex64)
           return A(a).item<std::complex<float>>();
         return mx::astype(a, mx::float64).item<double>();
       }},
      {"text", [](const A& a) { return (std::ostringstream() << a).str(); }}};
  for (const Table& part :
       {Transforms(), Elementwise(), Reductions(), Shapes(), Indexing()})
    table.insert(table.end(), part.begin(), part.end());

  mx::set_default_device(mx::Device::cpu);
  tracespec::Driver<A> driver("mlx", mx::version());
  driver.asks = {"flatten", "conveniences"};
  driver.features = {"custom_jvp3", "custom_jvp_classic", "x64"};
  driver.begin = [](const auto& config) {
    default_float =
        config["jax_enable_x64"] == true ? mx::float64 : mx::float32;
  };
  driver.conventions = {"conjugated_gradients"};
  driver.fork = true;  // MLX checks no index, so a case can corrupt its memory.
  driver.Serve(table);
}
