// Control flow on C++ callables, under JAX's names. Each forwards to the
// function of the same name in CamelCase, and notes its call site for messages.

#ifndef REFERENCE_TYPED_CONTROL_H_
#define REFERENCE_TYPED_CONTROL_H_

#include <functional>
#include <utility>
#include <vector>

#include "reference/control/callback.h"
#include "reference/control/control_flow.h"
#include "reference/typed_transforms.h"

namespace tracespec {

template <typename F>
auto checkpoint(F f, std::vector<int64_t> static_argnums = {},
                Rc<const CheckpointPolicy> policy = nullptr,
                internal::Site site = internal::Site::current()) {
  return internal::Transformed<F, internal::SameResult>(
      std::move(f),
      [=](Function erased) {
        return Checkpoint(std::move(erased), static_argnums, policy);
      },
      site);
}

// `callback` takes `operand`, and returns an array of type `result`.
template <typename F, typename Operand>
Array pure_callback(F callback, const Type& result, const Operand& operand,
                    std::optional<std::string> vmap_method = {},
                    internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  return PureCallback(internal::Erase<Operand>(callback), result,
                      {{ToTree(operand)}}, std::move(vmap_method))
      .array();
}

namespace lax {

// The branches take `operand`. For several, pass a tuple.
template <typename True, typename False, typename Operand>
auto cond(const Array& predicate, True if_true, False if_false,
          const Operand& operand,
          internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  return FromTree<internal::Result<True, Operand>>(
      Cond(predicate, internal::Erase<Operand>(if_true),
           internal::Erase<Operand>(if_false), {ToTree(operand)}));
}

// JAX's `switch`, which is a keyword here.
template <typename F, typename Operand>
auto switch_(const Array& index, const std::vector<F>& branches,
             const Operand& operand,
             internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  std::vector<Function> erased;
  erased.reserve(branches.size());
  for (const F& branch : branches)
    erased.push_back(internal::Erase<Operand>(branch));
  return FromTree<internal::Result<F, Operand>>(
      Switch(index, erased, {ToTree(operand)}));
}

// `body(carry, x)` returns the pair (carry, y), and so does the scan.
template <typename F, typename Carry, typename Xs>
auto scan(F body, const Carry& init, const Xs& xs,
          const ScanOptions& options = {},
          internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  return FromTree<internal::Result<F, Carry, Xs>>(Scan(
      internal::Erase<Carry, Xs>(body), ToTree(init), ToTree(xs), options));
}

template <typename F, typename Xs>
auto map(F f, const Xs& xs, internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  return FromTree<internal::Result<F, Xs>>(
      Map(internal::Erase<Xs>(f), ToTree(xs)));
}

template <typename Condition, typename Body, typename Carry>
auto while_loop(Condition condition, Body body, const Carry& init,
                internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  return FromTree<internal::Traced<Carry>>(
      WhileLoop(internal::Erase<Carry>(condition), internal::Erase<Carry>(body),
                ToTree(init)));
}

template <typename Body, typename Carry>
auto fori_loop(const Array& lower, const Array& upper, Body body,
               const Carry& init,
               internal::Site site = internal::Site::current()) {
  const LocationScope location(site);
  return FromTree<internal::Traced<Carry>>(ForiLoop(
      lower, upper, internal::Erase<Array, Carry>(body), ToTree(init)));
}

}  // namespace lax
}  // namespace tracespec

#endif  // REFERENCE_TYPED_CONTROL_H_
