#include "reference/operations/params.h"

#include "reference/base/format.h"

namespace tracespec {
namespace {

std::string Show(std::monostate) { return ""; }

std::string Show(const AxesParams& p) { return "axes=" + FormatTuple(p.axes); }

std::string Show(const ShapeParams& p) {
  return "shape=" + FormatTuple(p.shape) +
         (p.axes.empty() ? "" : " axes=" + FormatTuple(p.axes));
}

std::string Show(const ConvertParams& p) {
  return Format("{}{}", p.weak ? "weak " : "", NameOf(p.dtype));
}

std::string Show(const PowerParams& p) { return std::to_string(p.exponent); }

std::string Show(const WindowParams& p) {
  return Format("shape={} starts={} strides={}", FormatTuple(p.shape),
                FormatTuple(p.starts), FormatTuple(p.strides));
}

std::string Show(const GatherParams& p) { return p.clamp ? "clamp" : ""; }

std::string Show(const CumulativeParams& p) {
  return Format("axes=({},){}", p.axis, p.reverse ? " reverse" : "");
}

std::string Show(const SortParams& p) {
  return Format("axis={} num_keys={}", p.axis, p.num_keys);
}

std::string Show(const TopKParams& p) {
  return Format("k={} axis={}", p.k, p.axis);
}

std::string Show(const DotDimensions& p) {
  return Format("contract={}x{} batch={}x{}", FormatTuple(p.lhs_contracting),
                FormatTuple(p.rhs_contracting), FormatTuple(p.lhs_batch),
                FormatTuple(p.rhs_batch));
}

std::string Show(const ScatterMulParams& p) {
  return p.unique_indices ? "unique" : "";
}
std::string Show(const TriangleParams& p) {
  return Format("{}{}", p.lower ? "lower" : "upper",
                p.unit_diagonal ? " unit" : "");
}
std::string Show(const FactorParams& p) {
  return p.full_matrices ? "full" : "";
}

}  // namespace

std::string ToString(const OperationParams& params) {
  return std::visit([](const auto& p) { return Show(p); }, params);
}

}  // namespace tracespec
