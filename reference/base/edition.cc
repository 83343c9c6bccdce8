#include "reference/base/edition.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

constexpr auto kSwitchTable = std::to_array<SwitchInfo>({
    {Switch::kNoBatchDimRule, "no_batch_dim_rule", "0.12",
     "A HiPrim has no `batch_dim_rule`, so `vmap` needs its `batch`."},
    {Switch::kBatchHelpers, "batch_helpers", "0.12",
     "hijax has `vmap_rule`, `bdims_at_front` and `unmap_avals`, for writing "
     "`batch`."},
    {Switch::kDceTakesLiveInputs, "dce_takes_live_inputs", "0.12",
     "A HiPrim's `dce` gets a second argument, `live_ins`."},
    {Switch::kDceBeforeExpand, "dce_before_expand", "0.12",
     "`jit` asks a HiPrim's `dce` before its `expand`, and never expands an "
     "unused one."},
    {Switch::kHiPrimsCompareTypes, "hiprims_compare_types", "0.12",
     "Two HiPrims are equal only if their types are too."},
    {Switch::kContainersMatchByLength, "containers_match_by_length", "0.12",
     "Any container stands for another of its length, and a leaf for a whole "
     "subtree, in the axes of `vmap` and in what a HiPrim's rules return."},
    {Switch::kModeChosenAtCall, "mode_chosen_at_call", "0.12",
     "`jax_custom_jvp3`, `jax_custom_vjp3` and `jax_remat3` are read when a "
     "function is "
     "called, and not when it is made."},
    {Switch::kCustomJvpTakesTracers, "custom_jvp_takes_tracers", "0.12",
     "Under `jax_custom_jvp3` a body may capture a tracer, and a nondiff "
     "argument may be one."},
    {Switch::kCustomJvpValueFromRule, "custom_jvp_value_from_rule", "0.12",
     "Under `jax_custom_jvp3` reverse mode runs the rule in the forward pass, "
     "and takes the value from it."},
    {Switch::kCustomJvpSkipsConstants, "custom_jvp_skips_constants", "0.12",
     "Under `jax_custom_jvp3`, `linearize` no longer runs the rule of a call "
     "that no tangent reaches."},
    {Switch::kCallbacksInCustomBodies, "callbacks_in_custom_bodies", "0.12",
     "The body of a function with a custom derivative may call `io_callback`."},
    {Switch::kMoreCustomVjpRules, "more_custom_vjp_rules", "0.12",
     "`custom_vjp` has `defvjp_with_accums`, `defremat`, `defremat_with_logs` "
     "and the option `generic_batching`."},
    {Switch::kSharedCotangentsRefused, "shared_cotangents_refused", "0.12",
     "Under `vmap`, a backward rule is refused where the cotangent of an "
     "unbatched result would count once for each element."},
    {Switch::kLoopsShareWrittenRefs, "loops_share_written_refs", "0.12",
     "The condition and the body of a `while_loop` may write the same ref."},
    {Switch::kLogisticLogaddexpSlope, "logistic_logaddexp_slope", "0.12",
     "The slope of `logaddexp` is the logistic of the difference, so it is 0 "
     "beside infinity."},
    {Switch::kScaledAtan2Slope, "scaled_atan2_slope", "0.12",
     "The slope of `arctan2` squares nothing, so it does not overflow, and is "
     "0 at infinity."},
    {Switch::kRealsStayReal, "reals_stay_real", "0.12",
     "A real number is added to, subtracted from, multiplied into or divided "
     "into the parts of a complex one, and is not made complex first."},
    {Switch::kComplexAbsKeepsWeakType, "complex_abs_keeps_weak_type", "0.12",
     "The tangent of a complex `abs` keeps a weak type."},
    {Switch::kCollectivesKeepWeakType, "collectives_keep_weak_type", "0.12",
     "`psum`, `pmax` and `pmin` keep a weak type."},
    {Switch::kPaddingKeepsWeakType, "padding_keeps_weak_type", "0.12",
     "The cotangent of a slice or of padding keeps a weak type."},
    {Switch::kStrongTopKIndices, "strong_top_k_indices", "0.12",
     "The indices from `top_k` are never weakly typed."},
    {Switch::kUnsignedIndicesStayLarge, "unsigned_indices_stay_large", "0.12",
     "In an array of unsigned indices, one with its top bit set lies past the "
     "end, and not before the start."},
});

constexpr auto kEditionTable = [] {
  auto editions =
      std::to_array<Edition>({{"0.11", "0.11.2"}, {"0.12", "0.12.2"}});
  Switches so_far;
  for (Edition& edition : editions) {
    for (const SwitchInfo& each : kSwitchTable) {
      if (each.since == edition.name) so_far = so_far.With(each.id);
    }
    edition.switches = so_far;
  }
  return editions;
}();

// What is no number counts as 0.
std::pair<int, int> MajorAndMinor(std::string_view version) {
  std::pair<int, int> numbers;
  const char* end = std::to_address(version.end());
  const char* dot =
      std::from_chars(std::to_address(version.begin()), end, numbers.first).ptr;
  if (dot != end) std::from_chars(dot + 1, end, numbers.second);
  return numbers;
}

}  // namespace

std::span<const SwitchInfo> AllSwitches() { return kSwitchTable; }
std::span<const Edition> AllEditions() { return kEditionTable; }

const Edition& EditionNamed(std::string_view name) {
  const auto* found = std::ranges::find(kEditionTable, name, &Edition::name);
  if (found != kEditionTable.end()) return *found;
  throw ValueError(Format(
      "there is no edition '{}'; there are {}", name,
      Join(kEditionTable, [](const Edition& each) { return each.name; })));
}

const Edition& EditionOfRelease(std::string_view version) {
  const Edition* last = &DefaultEdition();
  for (const Edition& edition : kEditionTable) {
    if (MajorAndMinor(edition.name) <= MajorAndMinor(version)) last = &edition;
  }
  return *last;
}

}  // namespace tracespec
