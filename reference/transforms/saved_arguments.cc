#include "reference/transforms/saved_arguments.h"

#include <algorithm>
#include <string>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/transforms/linear_map.h"

namespace tracespec {

namespace {

void AppendFlags(const Tree& flags, const Tree& values, const std::string& path,
                 Mask& all) {
  if (const auto* flag = flags.As<Scalar>();
      flag && flag->kind() == Scalar::Kind::kBool) {
    all.resize(all.size() + values.num_leaves(), flag->ToBool());
    return;
  }
  if (flags.is_leaf() || values.is_leaf() || flags.size() != values.size() ||
      (flags.kind() != Tree::Kind::kTuple && flags.kind() != values.kind()))
    Reject(Rule::kVjpSaveableArgsNotPrefix,
           Format("saveable_args{} is {}, where the arguments have {}", path,
                  flags.Describe(), values.Describe()));
  for (size_t i = 0; i < flags.size(); ++i)
    AppendFlags(flags[i], values[i], Format("{}[{}]", path, i), all);
}

}  // namespace

PullbackParts TakeApart(const Function& pullback, ArraySpan primals) {
  const LinearMap& map = dynamic_cast<const LinearMap&>(*pullback.callable())
                             .WithConstantsAsResiduals();
  PullbackParts parts = {map.definition()};
  for (const Array& residual : map.residuals()) {
    const auto found =
        std::ranges::find(primals, residual.node(), &Array::node);
    parts.sources.push_back(found == primals.end()
                                ? std::nullopt
                                : std::optional(found - primals.begin()));
    if (found == primals.end()) parts.others.push_back(residual);
  }
  return parts;
}

Function PutTogether(const PullbackParts& parts, const Trees& primals) {
  Arrays residuals;
  auto other = parts.others.begin();
  for (const std::optional<int64_t> source : parts.sources) {
    residuals.push_back(source ? primals.at(*source).ToArrayOrNull()
                               : *other++);
    if (source && residuals.back().is_null())
      Reject(Rule::kVjpResidualNotRestored,
             Format("in the place of {} there is {}",
                    parts.definition.As<LinearMap::Definition>()->DescribeInput(
                        *source),
                    primals[*source].Describe()));
  }
  return LinearMap::FromParts(parts.definition, std::move(residuals));
}

Mask SaveableLeaves(const Tree& saveable_args, const Tree& primals) {
  Mask flags;
  AppendFlags(saveable_args, primals, "", flags);
  return flags;
}

}  // namespace tracespec
