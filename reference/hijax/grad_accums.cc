#include "reference/hijax/grad_accums.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/refs.h"
#include "reference/core/composite_type.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/hiprim.h"
#include "reference/primitives/helpers.h"

namespace tracespec {

class ArgumentAccum final : public GradAccum {
 public:
  ArgumentAccum(const HiPrim& prim, size_t leaf, Accumulator* target)
      : prim_(&prim), leaf_(leaf), target_(target) {}

  void accum(const Tree& cotangent) const override {
    RequireOpen();
    if (target_) target_->Add(CheckedCotangent(*prim_, leaf_, cotangent));
  }
  Type type() const override {
    return CotangentOfPrimal(prim_->inputs().types[leaf_]);
  }
  bool is_wanted() const override {
    return destination_ != Destination::kNowhere;
  }
  Destination destination() const override { return destination_; }

  Array ref() const override {
    RequireOpen();
    if (target_ && target_->type()->is_mutable())
      return target_->CotangentRef();
    if (target_ && !target_->gradient_ref().is_null())
      return target_->gradient_ref();
    if (ref_.is_null()) ref_ = new_ref(ShardedZeros(type()));
    return ref_;
  }

  std::string Repr() const override {
    return Format("{}({})", TypeName(), type().ToString());
  }
  std::string TypeName() const override {
    if (!is_wanted()) return "NullAccum";
    return destination_ == Destination::kRef ? "RefAccum" : "ValAccum";
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(prim_); }

  void Settle() const {
    if (!ref_.is_null() && target_) target_->Add(freeze(ref_));
  }
  void Close() {
    is_closed_ = true;
    ref_ = {};
  }

 private:
  void RequireOpen() const {
    if (is_closed_)
      throw RuntimeError(
          Format("an accumulator of `{}` is used after its rule has returned",
                 prim_->name()));
  }

  Rc<const HiPrim> prim_;
  size_t leaf_;
  Accumulator* target_;
  Destination destination_ = !target_ ? Destination::kNowhere
                             : target_->type()->is_mutable()
                                 ? Destination::kRef
                                 : target_->destination();
  mutable Array ref_;
  bool is_closed_ = false;
};

GradAccums::GradAccums(const HiPrim& prim) : prim_(prim) {}

GradAccums::~GradAccums() {
  for (const Rc<ArgumentAccum>& accumulator : made_) accumulator->Close();
}

Tree GradAccums::For(size_t leaf, Accumulator* target) {
  return Opaque(made_.emplace_back(MakeRc<ArgumentAccum>(prim_, leaf, target)));
}

void GradAccums::Run(std::string_view method, Rule bad_return,
                     FunctionRef<Tree()> rule) const {
  const Tree logs = RunBackwardRule(rule);
  CheckLogs(prim_, method, logs, bad_return);
  LogScope::Add(logs);
  for (const Rc<ArgumentAccum>& accumulator : made_) accumulator->Settle();
}

const GradAccum& GradAccum::Of(const Tree& leaf) {
  if (const auto* accumulator = leaf.AsObject<GradAccum>()) return *accumulator;
  throw TypeError(
      Format("an accumulator is needed, but this is {}", leaf.Describe()));
}

Array GradAccum::ref() const {
  throw TypeError(Format("{} has no ref", Repr()));
}

}  // namespace tracespec
