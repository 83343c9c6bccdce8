// Reading and writing the part of a ref that an index names.

#include <algorithm>
#include <variant>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/ref_blocks.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/refs.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/selection.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

namespace {

bool IsRef(const IndexItem& item) {
  const auto* array = std::get_if<Array>(&item);
  return array && array->type()->is_mutable();
}

bool IsPosition(const IndexItem& item) {
  return std::holds_alternative<int64_t>(item) ||
         std::holds_alternative<Array>(item);
}

// A ref of integers may stand for the positions that it holds.
Index WithRefsRead(const Array& ref, Index index) {
  for (IndexItem& item : index) {
    if (!IsRef(item)) continue;
    if (std::ranges::count_if(index, IsPosition) > 1)
      Reject(Rule::kRefIndexedByRefs,
             Format("{} is indexed by a {}, and by other positions too",
                    ref.type().ToString(),
                    std::get<Array>(item).type().ToString()));
    item = ReadRef(std::get<Array>(item));
  }
  return index;
}

// An array has other classes of error for these mistakes.
void RequireWellFormed(const Array& ref, const Index& index) {
  int64_t taken = 0, ellipses = 0;
  for (const IndexItem& item : index) {
    taken += IsPosition(item) || std::holds_alternative<Slice>(item);
    ellipses += std::holds_alternative<Ellipsis>(item);
  }
  if (ellipses > 1)
    Reject(Rule::kRefIndexMalformed, Format("the index into {} has {} ellipses",
                                            ref.type().ToString(), ellipses));
  if (taken > ContentsOf(ref.type()).ndim())
    Reject(Rule::kRefIndexMalformed,
           Format("the index into {} takes {}", ref.type().ToString(),
                  CountOf(taken, "axis", "axes")));
  std::vector<Shape> shapes;
  for (const IndexItem& item : index) {
    const auto* array = std::get_if<Array>(&item);
    if (array && IsInteger(array->dtype())) shapes.push_back(array->shape());
  }
  broadcast_shapes(shapes, Rule::kRefIndexMalformed);
}

// Each device must be left with an equal block.
void RequireSplitKept(const Array& ref, const Index& index) {
  const Type& contents = ContentsOf(ref.type());
  if (contents.split().empty()) return;
  if (std::ranges::any_of(index, IsPosition))
    Reject(Rule::kRefSplitIndexedByInteger,
           Format("the ref is a {}", ref.type().ToString()));
  const PartitionSpec split = Padded(contents.split(), contents.ndim());
  const int64_t num_slices =
      std::ranges::count_if(index, [](const IndexItem& item) {
        return std::holds_alternative<Slice>(item);
      });
  int64_t axis = 0;
  for (const IndexItem& item : index) {
    if (std::holds_alternative<Ellipsis>(item))
      axis += contents.ndim() - num_slices;
    const auto* slice = std::get_if<Slice>(&item);
    if (!slice) continue;
    const int64_t size = contents.shape()[axis];
    const bool is_whole = slice->start.value_or(0) == 0 &&
                          slice->stop.value_or(size) >= size &&
                          slice->step.value_or(1) == 1;
    if (!is_whole && !split[axis].empty())
      Reject(Rule::kRefSlicedAlongSplitAxis,
             Format("axis {} of {} is sliced", axis, ref.type().ToString()));
    ++axis;
  }
}

Selection SelectionOf(const Array& ref, const Index& index) {
  RequireWellFormed(ref, index);
  RequireSplitKept(ref, index);
  Selection selection(ContentsOf(ref.type()), index);
  if (!selection.SuitsRef())
    Reject(Rule::kRefIndexOutOfBounds,
           Format("a position lies outside {}, or a slice of it runs backwards",
                  ref.type().ToString()));
  return selection;
}

Array FittedToWrite(const Array& ref, const Selection& selection,
                    const Array& value) {
  if (value.type()->is_mutable())
    Reject(Rule::kRefStoredInRef,
           Format("a {} is written to a {}", value.type().ToString(),
                  ref.type().ToString()));
  const Type target = ContentsOf(ref.type()).WithShape(selection.shape());
  // A Python number takes the ref's width, but not another kind of number.
  const bool adapts = value.weak_type() &&
                      IsInexact(value.dtype()) == IsInexact(target.dtype()) &&
                      IsComplex(value.dtype()) == IsComplex(target.dtype()) &&
                      IsInteger(value.dtype()) == IsInteger(target.dtype());
  Array fitted = adapts ? ConvertTo(value, {target.dtype()}) : value;
  if (target.dtype() != fitted.dtype() || target.shape() != fitted.shape()) {
    Reject(Rule::kRefWriteType,
           Format("the value must be like the part of the {} that it replaces",
                  ref.type().ToString()) +
               ExpectedAndGot(target.ToString(), value.type().ToString()));
  }
  if (!VariesOver(target, fitted.type().varying()) && !fitted.type().diverges())
    Reject(Rule::kRefVaryingIntoShared,
           Format("a {} is written to a {}", value.type().ToString(),
                  ref.type().ToString()));
  return fitted;
}

// A hijax value has no axes, so it is read and written whole.
bool HoldsHijaxValue(const Array& ref, const Index& index) {
  if (!ContentsOf(ref.type()).composite()) return false;
  if (index.empty() ||
      (index.size() == 1 && std::holds_alternative<Ellipsis>(index[0])))
    return true;
  throw AttributeError(Format("a {} has no shape, so its only index is `...`",
                              ref.type().ToString()));
}

void WriteHijaxValue(const Array& ref, const Array& value) {
  const Type& contents = ContentsOf(ref.type());
  if (!contents.Matches(value.type()))
    Reject(Rule::kRefWriteType,
           "the value must be like the one that it replaces" +
               ExpectedAndGot(contents.ToString(), value.type().ToString()));
  WriteRef(ref, value);
}

// Then no block is named twice, and no axis is split.
bool SuitsBlocks(const Array& ref, const Selection& selection) {
  return selection.IsAtOnePoint() && !ContentsOf(ref.type()).is_sharded();
}

}  // namespace

Shape ShapeOfView(const Type& contents, Shape sizes) {
  const std::string details = Format("a Ref{{{}}} is to be seen as {}",
                                     contents.ToString(), FormatTuple(sizes));
  int64_t known = 1;
  for (const int64_t size : sizes) known *= size == -1 ? 1 : size;
  auto* const open = std::ranges::find(sizes, -1);
  if (open != sizes.end() && known > 0)
    known *= * open = contents.size() / known;
  if (known != contents.size() ||
      std::ranges::any_of(sizes, [](int64_t size) { return size < 0; }))
    Reject(Rule::kRefViewShape, details);
  return sizes;
}

Array ref_get(const Array& ref, const Index& index) {
  if (HoldsHijaxValue(ref, index)) return ReadRef(ref);
  const Index plain = WithRefsRead(ref, index);
  const Selection selection = SelectionOf(ref, plain);
  if (!SuitsBlocks(ref, selection)) return at(ReadRef(ref), plain).get();
  return selection.FromBlocks(ReadBlocks(ref, selection.BlockOrder(),
                                         selection.BlockIndices(/*clip=*/false),
                                         selection.IsWindow(), /*clamp=*/true));
}

void ref_set(const Array& ref, const Index& index, const Array& value) {
  if (HoldsHijaxValue(ref, index)) return WriteHijaxValue(ref, value);
  const Index plain = WithRefsRead(ref, index);
  const Selection selection = SelectionOf(ref, plain);
  const Array fitted = FittedToWrite(ref, selection, value);
  // As in JAX, and unlike for an array, a window is moved into range to be
  // written too.
  const bool clips = selection.IsWindow();
  if (!SuitsBlocks(ref, selection)) {
    return WriteRef(
        ref, at(ReadRef(ref), plain)
                 .set(fitted, clips ? IndexMode::kClip : IndexMode::kDefault));
  }
  WriteBlocks(Opcode::kScatter, ref, selection.BlockOrder(),
              selection.BlockIndices(/*clip=*/false), clips,
              selection.ToBlocks(fitted));
}

void ref_add(const Array& ref, const Index& index, const Array& value) {
  const Index plain = WithRefsRead(ref, index);
  const Array fitted = FittedToWrite(ref, SelectionOf(ref, plain), value);
  AddToRef(ref, at(Zeros(ContentsOf(ref.type())), plain).add(fitted));
}

}  // namespace tracespec
