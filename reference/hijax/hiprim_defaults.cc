// What a HiPrim does where its class defines no rule.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/hijax/batched_hiprim.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/hiprim.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/tree/prefix.h"

namespace tracespec {

HiPrim::HiPrim(std::string name, const Tree& in_types, const Tree& out_type)
    : name_(std::move(name)), inputs_(in_types), outputs_(out_type) {}

void HiPrim::RejectMissing(Rule rule, std::string_view methods) const {
  Reject(rule, Format("`{}` does not define {}", name_, methods));
}

Tree HiPrim::expand(const Tree&) const {
  RejectMissing(Rule::kHiprimNoExpand, "`expand`");
}

HiPrim::Dual HiPrim::jvp(const Tree&, const Tree&) const {
  RejectMissing(Rule::kHiprimNoJvp, "`jvp`");
}

HiPrim::Forward HiPrim::lin(const Tree&, const Tree&) const {
  RejectMissing(Rule::kHiprimNoLin, "`lin`");
}

Tree HiPrim::linearized(const Tree&, const Tree&, const Tree&) const {
  RejectMissing(Rule::kHiprimNoLin, "`linearized`");
}

HiPrim::Forward HiPrim::vjp_fwd(const Tree&, const Tree&) const {
  RejectMissing(Rule::kHiprimNoVjpFwd, "`vjp_fwd`");
}

Tree HiPrim::vjp_bwd(const Tree& residuals, const Tree&, const Tree& cotangent,
                     const Tree& accumulators) const {
  const Logged returned = vjp_bwd_retval_logs(residuals, cotangent);
  const std::vector<Tree> cotangents =
      ReturnedCotangents(*this, returned.cotangents);
  size_t next = 0;
  ForEachLeaf(accumulators, [&](const Tree& sink) {
    GradAccum::Of(sink).accum(cotangents[next++]);
  });
  return returned.logs;
}

HiPrim::Logged HiPrim::vjp_bwd_retval_logs(const Tree& residuals,
                                           const Tree& cotangent) const {
  return {vjp_bwd_retval(residuals, cotangent)};
}

Tree HiPrim::vjp_bwd_retval(const Tree&, const Tree&) const {
  // With a vjp_bwd of its own, only a batched form of the primitive gets here.
  if (overrides_vjp_bwd())
    Reject(
        Rule::kHiprimBatchedNeedsVjpBwdRetval,
        Format(
            "`{}` has only `vjp_bwd`, and was mapped through `batch_dim_rule`",
            name_));
  RejectMissing(Rule::kHiprimNoVjpBwd, "`vjp_bwd` or `vjp_bwd_retval`");
}

Tree HiPrim::transpose(const Tree&, const Tree&) const {
  RejectMissing(Rule::kHiprimNoTranspose, "`transpose`");
}

HiPrim::Mapped HiPrim::batch(const NamedAxis& axis, const Tree& args,
                             const Tree& dims) const {
  if (IsOn(Switch::kNoBatchDimRule))
    RejectMissing(Rule::kHiprimNoBatchRule, "`batch`");
  const BatchDims operand_dims = DimsFromTree(*this, inputs_, dims);
  BatchDims result_dims =
      DimsFromTree(*this, outputs_, batch_dim_rule(axis, dims));
  if (MayBeTransposed() && AnyBatched(Joined(operand_dims, result_dims)))
    result_dims = WithRepeatedResults(axis, outputs_.types, result_dims);
  Mask repeated;
  for (const BatchDim& dim : result_dims) repeated.push_back(dim.is_repeated());
  return {MapHiPrim(*this, axis, operand_dims, result_dims)->call(args),
          DimsToTree(outputs_, result_dims), repeated};
}

Tree HiPrim::batch_dim_rule(const NamedAxis&, const Tree&) const {
  RejectMissing(Rule::kHiprimNoBatchRule, "`batch`");
}

HiPrim::Remainder HiPrim::dce(const Tree& used_outputs) const {
  const bool is_used = Any(FlagsOf(used_outputs));
  return {Tree(Scalar(is_used)), Tree(Scalar(is_used)),
          is_used ? Rc(this) : nullptr};
}

void HiPrim::VisitChildren(ChildVisitor& visit) const {
  inputs_.structure.skeleton().VisitChildren(visit);
  outputs_.structure.skeleton().VisitChildren(visit);
}

}  // namespace tracespec
