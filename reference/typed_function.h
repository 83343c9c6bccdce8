// The thin layer between C++ callables and Function. It only converts.

#ifndef REFERENCE_TYPED_FUNCTION_H_
#define REFERENCE_TYPED_FUNCTION_H_

#include <functional>
#include <optional>
#include <source_location>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <utility>

#include "reference/base/context.h"
#include "reference/tree/convert.h"
#include "reference/tree/function.h"

namespace tracespec::internal {

// What a C++ value is once it has been through a transform: numbers are arrays.
template <typename T>
struct TracedType {
  using type = std::conditional_t<std::is_arithmetic_v<T>, Array, T>;
};
template <typename T>
using Traced = typename TracedType<std::decay_t<T>>::type;
template <typename... Items>
struct TracedType<std::tuple<Items...>> {
  using type = std::tuple<Traced<Items>...>;
};
template <typename First, typename Second>
struct TracedType<std::pair<First, Second>> {
  using type = std::pair<Traced<First>, Traced<Second>>;
};

template <typename Result, typename... Parameters>
std::tuple<std::decay_t<Parameters>...> DeclaredParameters(
    std::function<Result(Parameters...)>);

// A tuple of the types that F is called with: its own, or if it is generic,
// Args.
template <typename F, typename... Args>
auto ParametersFor() {
  if constexpr (requires(F f) { std::function(f); }) {
    return std::type_identity<decltype(DeclaredParameters(
        std::function(std::declval<F>())))>();
  } else {
    return std::type_identity<std::tuple<Traced<Args>...>>();
  }
}
template <typename F, typename... Args>
using Parameters = typename decltype(ParametersFor<F, Args...>())::type;
template <typename F, typename... Args>
using Result = Traced<decltype(std::apply(
    std::declval<const F&>(), std::declval<Parameters<F, Args...>>()))>;

template <typename F>
std::string NameOf(const F& f) {
  if constexpr (requires { f.name(); }) {
    return f.name();
  } else {
    return "<lambda>";
  }
}

// `f` as a Function, for calls with Args.
template <typename... Args, typename F>
Function Erase(F f, std::string name) {
  return Function(
      std::move(name), [f = std::move(f)](const Arguments& arguments) {
        return ToTree(std::apply(f, FromTree<Parameters<F, Args...>>(
                                        Tree::Tuple(arguments.positional))));
      });
}
template <typename... Args, typename F>
Function Erase(const F& f) {
  return Erase<Args...>(f, NameOf(f));
}

// The Functions that one transformed callable has become, by argument types.
// Keeping them is what lets jit find its cache again. Copies share them.
class Instances {
 public:
  Instances();
  Function Find(std::type_index types,
                const std::function<Function()>& make) const;

 private:
  Rc<const Counted> table_;
};

// A transform of `f`. `ResultOf<R, Args...>` is what it returns where f returns
// R.
template <typename F, template <typename...> typename ResultOf>
class Transformed {
 public:
  Transformed(F f, std::function<Function(Function)> transform, Location site)
      : f_(std::move(f)), transform_(std::move(transform)), site_(site) {}

  std::string name() const { return NameOf(f_); }

  template <typename... Args>
  auto operator()(const Args&... args) const {
    const LocationScope location(site_);
    const Function function =
        instances_.Find(typeid(Parameters<F, Args...>),
                        [&] { return transform_(Erase<Args...>(f_)); });
    return FromTree<
        typename ResultOf<Result<F, Args...>, Traced<Args>...>::type>(
        function({{ToTree(args)...}}));
  }

 private:
  F f_;
  std::function<Function(Function)> transform_;
  Location site_;
  Instances instances_;
};

// A Function with a known result type.
template <typename R>
struct Typed {
  template <typename... Args>
  R operator()(const Args&... args) const {
    const LocationScope location(site);
    if constexpr ((std::is_same_v<Args, Array> && ...)) {
      if (const std::optional<Tree> result = function->TryCall({args...}))
        return FromTree<R>(*result);
    }
    return FromTree<R>(function({{ToTree(args)...}}));
  }
  std::string name() const { return function.name(); }

  Function function;
  Location site;
};

}  // namespace tracespec::internal

#endif  // REFERENCE_TYPED_FUNCTION_H_
