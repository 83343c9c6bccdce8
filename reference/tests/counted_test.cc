#include "reference/base/counted.h"

#include <gtest/gtest.h>

namespace tracespec {
namespace {

struct Link : Counted {
  Link(Rc<Link> next, int* destroyed)
      : next(std::move(next)), destroyed(destroyed) {}
  ~Link() override { ++*destroyed; }

  Rc<Link> next;
  int* destroyed;
};

TEST(CountedTest, TheLastOwnerDestroys) {
  int destroyed = 0;
  Rc<Link> first = MakeRc<Link>(nullptr, &destroyed);
  Rc<const Counted> second = first;
  first = nullptr;
  EXPECT_EQ(destroyed, 0);
  second = nullptr;
  EXPECT_EQ(destroyed, 1);
}

TEST(CountedTest, ALongChainIsDestroyedWithoutRecursion) {
  constexpr int kLength = 2'000'000;
  int destroyed = 0;
  Rc<Link> chain;
  for (int i = 0; i < kLength; ++i) chain = MakeRc<Link>(chain, &destroyed);
  chain = nullptr;
  EXPECT_EQ(destroyed, kLength);
}

}  // namespace
}  // namespace tracespec
