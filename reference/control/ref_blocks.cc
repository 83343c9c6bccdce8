#include "reference/control/ref_blocks.h"

#include <algorithm>
#include <utility>

#include "reference/base/format.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/refs.h"
#include "reference/core/trace.h"
#include "reference/devices/backend.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

// The operands start with the ref and the indices. Whatever has no rule of its
// own here is done as array code.
class OnBlocks : public Primitive {
 public:
  OnBlocks(Axes order, bool clips) : order_(std::move(order)), clips_(clips) {}

  Arrays operator()(ArraySpan operands) const {
    const auto is_sharded = [](const Array& x) {
      return x.type().is_sharded();
    };
    return ContentsOf(operands[0].type()).is_sharded() ||
                   std::ranges::any_of(operands, is_sharded)
               ? AsArrayCode(Clipped(operands))
               : Bind(*this, operands);
  }

  std::string ParamsToString() const override {
    return Format("order={}{}", FormatTuple(order_), clips_ ? " clip" : "");
  }

  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask& unknown) const override {
    if (unknown[0]) return std::nullopt;
    return AsArrayCode(Clipped(operands));
  }

  // As in JAX, an index that differs along the batch is not moved into range.
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return BatchFunction(axis, operands, [&](ArraySpan element) {
      return AsArrayCode(operands.dims[1] == kUnbatched ? Clipped(element)
                                                        : Arrays(element));
    });
  }

 protected:
  virtual Arrays AsArrayCode(ArraySpan operands) const = 0;

  const Axes& order() const { return order_; }
  bool clips() const { return clips_; }

  // The operands, with the indices moved into range if it does that.
  Arrays Clipped(ArraySpan operands) const {
    Arrays clipped(operands);
    if (!clips_) return clipped;
    const Array& indices = operands[1];
    const Type contents = ContentsOf(operands[0].type());
    std::vector<Scalar> last;
    last.reserve(indices.shape().back());
    for (int64_t i = 0; i < indices.shape().back(); ++i)
      last.emplace_back(contents.shape()[order_[i]] - 1);
    const Array limits =
        Array::FromElements(Type(indices.dtype(), {std::ssize(last)}), last);
    clipped[1] = lax::min(lax::max(indices, ScalarLike(indices, 0)),
                          BroadcastTo(limits, indices.shape()));
    return clipped;
  }
  Array Ordered(const Array& ref) const {
    return lax::transpose(ReadRef(ref), order_);
  }

  const Array& KnownIndices(Span<TransposeOperand> operands) const {
    if (operands[1].is_linear()) RejectLinearIndex(name());
    return operands[1].value;
  }

 private:
  Axes order_;
  bool clips_;
};

class BlockRead final : public OnBlocks {
 public:
  BlockRead(Axes order, bool clips, bool clamp)
      : OnBlocks(std::move(order), clips), clamp_(clamp) {}

  std::string_view name() const override { return "ref_gather"; }

  Types InferTypes(const OperandTypes& operands) const override {
    const Type& contents = ContentsOf(operands[0]);
    const Span<int64_t> indices = operands[1].shape();
    const Axes whole(Span<int64_t>(order()).subspan(indices.back()));
    return {contents.WithShape(Concat(indices.first(indices.size() - 1),
                                      Pick(contents.shape(), whole)))};
  }
  Arrays Evaluate(ArraySpan operands) const override {
    return *Lower(operands);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return AsArrayCode(Clipped(operands));
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), (*this)({tangents[0], primals[1]})};
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const Array& indices = KnownIndices(operands);
    WriteBlocks(Opcode::kScatterAdd, operands[0].accumulator->CotangentRef(),
                order(), indices, clips(), cotangents[0]);
  }

 private:
  Arrays AsArrayCode(ArraySpan operands) const override {
    return {lax::gather(Ordered(operands[0]), operands[1], clamp_)};
  }

  bool clamp_;
};

// The third operand holds the blocks to write or to add.
class BlockWrite final : public OnBlocks {
 public:
  BlockWrite(Axes order, bool clips, Opcode scatter)
      : OnBlocks(std::move(order), clips), scatter_{scatter} {}

  std::string_view name() const override {
    return overwrites() ? "ref_scatter" : "ref_scatter_add";
  }
  bool HasEffects() const override { return true; }
  Types InferTypes(const OperandTypes&) const override { return {}; }

  std::optional<Arrays> Lower(ArraySpan operands) const override {
    if (!clips()) return std::nullopt;
    return Bind(*MakeRc<BlockWrite>(order(), /*clips=*/false, scatter_.opcode),
                Clipped(operands));
  }

  Arrays Evaluate(ArraySpan operands) const override {
    if (clips()) return *Lower(operands);
    // A value that is committed to a device commits the contents too.
    if (std::ranges::none_of(operands, &Array::placed) &&
        CurrentBackend().TryScatterInPlace(HeldBy(operands[0]), order(),
                                           scatter_, operands[1], operands[2]))
      return {};
    return AsArrayCode(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    RequireTangentRef(primals[0], tangents[0]);
    Bind(*this, primals);
    (*this)(
        {tangents[0], primals[1], Instantiate(tangents[2], primals[2].type())});
    return {};
  }

  // The blocks get that part of the ref's cotangent. What they overwrote gets
  // none.
  void Transpose(ArraySpan, Span<TransposeOperand> operands) const override {
    const Array& indices = KnownIndices(operands);
    const Array place = operands[0].accumulator->CotangentRef(),
                cotangent = ReadBlocks(place, order(), indices, clips(),
                                       /*clamp=*/false);
    if (operands[2].is_linear()) operands[2].accumulator->Add(cotangent);
    if (overwrites()) (*this)({place, indices, Zeros(cotangent.type())});
  }

 private:
  bool overwrites() const { return scatter_.opcode == Opcode::kScatter; }

  Arrays AsArrayCode(ArraySpan operands) const override {
    const auto scatter = overwrites() ? lax::scatter : lax::scatter_add;
    WriteRef(operands[0], lax::transpose(scatter(Ordered(operands[0]),
                                                 operands[1], operands[2]),
                                         InversePermutation(order())));
    return {};
  }

  Operation scatter_;
};

}  // namespace

Array ReadBlocks(const Array& ref, const Axes& order, const Array& indices,
                 bool clips, bool clamp) {
  return (*MakeRc<BlockRead>(order, clips, clamp))({ref, indices})[0];
}

void WriteBlocks(Opcode scatter, const Array& ref, const Axes& order,
                 const Array& indices, bool clips, const Array& blocks) {
  (*MakeRc<BlockWrite>(order, clips, scatter))({ref, indices, blocks});
}

}  // namespace tracespec
