#include "conformance/runner/grading/declared_lacks.h"

#include <algorithm>

#include "conformance/runner/corpus/reader.h"
#include "conformance/runner/grading/grade.h"
#include "conformance/runner/protocol/reference.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

bool IsConjugate(ValueTree expected, const ValueTree& actual,
                 Criteria criteria) {
  ForEachArray(expected, [](ArrayLeaf& array) {
    if (array.dtype->kind != ElementKind::kComplex) return;
    for (size_t i = 1; i < array.reals.size(); i += 2) array.reals[i] *= -1;
  });
  return !FirstDifference(expected, actual,
                          {Level::kSemantics, criteria.tolerance_scale});
}

// Such a result may have gradients and plain values side by side.
bool IsConjugateInParts(const ValueTree& expected, const ValueTree& actual,
                        Criteria criteria) {
  const auto *wanted = std::get_if<Container>(&expected.node),
             *got = std::get_if<Container>(&actual.node);
  if (wanted && got) {
    return std::ranges::equal(wanted->items, got->items,
                              [&](const auto& one, const auto& other) {
                                return IsConjugateInParts(one, other, criteria);
                              });
  }
  return IsConjugate(expected, actual, criteria) ||
         !FirstDifference(expected, actual,
                          {Level::kSemantics, criteria.tolerance_scale});
}

// Those that the case names, and at the level `exact` those of its result.
std::vector<std::string> DtypesOf(const Case& test, const ValueTree* expected,
                                  Level level) {
  std::vector<std::string> dtypes = ReadUses(test).dtypes;
  if (expected && level == Level::kExact) {
    ValueTree result = *expected;
    ForEachArray(result, [&](const ArrayLeaf& array) {
      dtypes.emplace_back(array.dtype->name);
    });
  }
  return dtypes;
}

}  // namespace

std::optional<std::string> DeclaredLacks::Behind(const Case& test,
                                                 const Golden& golden,
                                                 const Outcome& outcome,
                                                 const Identity& who,
                                                 Criteria criteria) {
  constexpr int kMostOnTheReference = 1024;
  const int usual = test.config.num_cpu_devices;
  if (who.devices > 0 && who.devices != usual &&
      !ReferencePasses(test, golden,
                       std::min(who.devices, kMostOnTheReference)) &&
      ReferencePasses(test, golden, usual))
    return (who.devices < usual ? "more than " : "fewer than ") +
           CountOf(who.devices, "device");

  const auto* expected =
      golden.expected ? std::get_if<ValueTree>(&*golden.expected) : nullptr;
  const auto* actual = std::get_if<ValueTree>(&outcome);
  if (expected && actual &&
      FirstDifference(*expected, *actual,
                      {Level::kSemantics, criteria.tolerance_scale})) {
    if (who.Follows(kConjugatedGradients) && test.convention == "complex" &&
        IsConjugateInParts(*expected, *actual, criteria))
      return "gradients that are not conjugated";
    return std::nullopt;
  }

  if (who.dtypes.empty()) return std::nullopt;
  for (const std::string& dtype : DtypesOf(test, expected, criteria.level)) {
    if (std::ranges::count(who.dtypes, dtype) == 0) return "the dtype " + dtype;
  }
  return std::nullopt;
}

// The reference is the judge of how many devices a case needs.
bool DeclaredLacks::ReferencePasses(Case test, const Golden& golden,
                                    int devices) {
  const std::scoped_lock lock(mutex_);
  if (!reference_) reference_ = MakeReference();
  test.config.num_cpu_devices = devices;
  return Grade(test, golden, reference_->Run(test, {}), reference_->identity())
             .status == Status::kPassed;
}

}  // namespace tracespec::runner
