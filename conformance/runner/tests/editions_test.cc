#include <gtest/gtest.h>

#include <filesystem>

#include "conformance/runner/tests/support.h"

namespace tracespec::runner {
namespace {

class Editions : public testing::Test {
 protected:
  Editions() {
    first_.outcomes = {
        {"same", Reals({1})}, {"changed", Reals({2})}, {"old", Reals({3})}};
    second_.who.version = later_.release;
    second_.outcomes = {
        {"same", Reals({1})}, {"changed", Reals({20})}, {"young", Reals({4})}};
  }
  void RecordBoth() {
    corpus_.edition = &DefaultEdition();
    corpus_.Record(first_);
    corpus_.edition = &later_;
    corpus_.Record(second_);
  }
  std::string NamesIn(std::string_view suffix) const {
    std::string names;
    for (const auto& [name, golden] :
         ParseGoldens(ReadFile(corpus_.PathOf(suffix)), ""))
      names += name + " ";
    return names;
  }

  const Edition& later_ = EditionNamed("0.12");
  const std::string overlay_ = OverlaySuffix(later_.name);
  ScratchCorpus corpus_{R"(@accepts
def same(): pass
@accepts
def changed(): pass
@accepts(until="0.11")
def old(): pass
@accepts(since="0.12")
def young(): pass
)"};
  ScriptedImplementation first_ = ScriptedImplementation::PinnedJax();
  ScriptedImplementation second_ = ScriptedImplementation::PinnedJax();
};

TEST_F(Editions, AnOverlayHasOnlyWhatDiffers) {
  RecordBoth();
  EXPECT_EQ(NamesIn(kGoldenSuffix), "changed old same ");
  EXPECT_EQ(NamesIn(overlay_), "changed young ");
  second_.outcomes["changed"] = Reals({2});
  corpus_.Record(second_);
  EXPECT_EQ(NamesIn(overlay_), "young ");
}

TEST_F(Editions, EachHasItsOwnCasesAndGoldens) {
  RecordBoth();
  auto other = ScriptedImplementation::Other();
  other.outcomes = second_.outcomes;
  const auto verdicts = corpus_.Check(other);
  EXPECT_EQ(verdicts.size(), 3);
  for (const auto& [name, verdict] : verdicts) EXPECT_TRUE(Passed(verdict));
  corpus_.edition = &DefaultEdition();
  EXPECT_TRUE(Failed(corpus_.Check(other, {"changed", "young"}).at("changed"),
                     "wrong value"));
  EXPECT_TRUE(Contains(InputErrorOf([&] { corpus_.Check(other, {"young"}); }),
                       "give --edition 0.12"));
}

TEST_F(Editions, GoldensFromOnlyALaterReleaseAreTheBase) {
  corpus_.edition = &later_;
  corpus_.Record(second_, {"same", "changed"});
  second_.outcomes["changed"] = Reals({21});
  corpus_.Record(second_, {"changed"});
  EXPECT_FALSE(std::filesystem::exists(corpus_.PathOf(overlay_)));
  EXPECT_TRUE(Passed(corpus_.Check(second_, {"changed"}).at("changed")));
}

TEST_F(Editions, AnOverlayWithoutACaseFails) {
  RecordBoth();
  corpus_.Edit(kCaseSuffix, "young", "renamed");
  EXPECT_TRUE(Failed(corpus_.Check(second_).at("young"), "without a case"));
}

TEST_F(Editions, AnUnknownOneFailsItsCase) {
  corpus_.Edit(kCaseSuffix, "0.11", "0.9");
  EXPECT_TRUE(Failed(corpus_.Check(first_).at("old"), "no edition '0.9'"));
}

TEST(EditionOfRelease, IsTheLastThatIsNoNewer) {
  for (const char* version : {"0.11.2", "0.4.38", "0.9", "", "nightly"})
    EXPECT_EQ(EditionOfRelease(version).name, "0.11") << version;
  for (const char* version : {"0.12.0.dev1", "0.12", "1.0.0"})
    EXPECT_EQ(EditionOfRelease(version).name, "0.12") << version;
}

}  // namespace
}  // namespace tracespec::runner
