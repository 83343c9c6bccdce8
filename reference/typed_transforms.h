// The transforms on C++ callables, under JAX's names. Each forwards to the
// function of the same name in CamelCase, and notes its call site for messages.

#ifndef REFERENCE_TYPED_TRANSFORMS_H_
#define REFERENCE_TYPED_TRANSFORMS_H_

#include <source_location>
#include <tuple>
#include <utility>

#include "reference/custom/custom_jvp.h"
#include "reference/custom/custom_vjp.h"
#include "reference/jit/jit.h"
#include "reference/parallel/pmap.h"
#include "reference/parallel/shard_map.h"
#include "reference/transforms/grad.h"
#include "reference/transforms/jvp.h"
#include "reference/transforms/linear_map.h"
#include "reference/transforms/linear_transpose.h"
#include "reference/transforms/linearize.h"
#include "reference/transforms/pullback_reports.h"
#include "reference/transforms/vmap.h"
#include "reference/typed_function.h"

namespace tracespec {
namespace internal {

using Site = std::source_location;

template <typename R, typename...>
using SameResult = std::type_identity<R>;

// The result types of derivatives with respect to the arguments kPositions.
template <int... kPositions>
struct By {
  static Argnums argnums() {
    if constexpr (sizeof...(kPositions) > 1) {
      return {kPositions...};
    } else {
      return Argnums((kPositions + ... + 0));
    }
  }

  template <typename... Args>
  using Chosen = std::conditional_t<
      (sizeof...(kPositions) > 1),
      std::tuple<std::tuple_element_t<kPositions, std::tuple<Args...>>...>,
      std::tuple_element_t<sizeof...(kPositions) == 1 ? (kPositions + ... + 0)
                                                      : 0,
                           std::tuple<Args...>>>;
  template <typename R, typename... Args>
  using Gradient = std::type_identity<Chosen<Args...>>;
  template <typename R, typename... Args>
  using WithValue = std::type_identity<std::pair<R, Chosen<Args...>>>;
  template <typename R, typename... Args>
  using Jacobian = std::conditional<std::is_same_v<R, Array> &&
                                        std::is_same_v<Chosen<Args...>, Array>,
                                    Array, Tree>;
};

template <template <typename...> typename ResultOf, typename F,
          typename Options>
auto Transform(Function (*transform)(Function, Options), F f, Options options,
               Site site) {
  return Transformed<F, ResultOf>(
      std::move(f),
      [=](Function erased) { return transform(std::move(erased), options); },
      site);
}

}  // namespace internal

template <typename F>
auto jit(F f, JitOptions options = {},
         internal::Site site = internal::Site::current()) {
  return internal::Transform<internal::SameResult>(Jit, std::move(f),
                                                   std::move(options), site);
}

template <typename F>
auto vmap(F f, VmapOptions options = {},
          internal::Site site = internal::Site::current()) {
  return internal::Transform<internal::SameResult>(Vmap, std::move(f),
                                                   std::move(options), site);
}

template <typename F>
auto pmap(F f, PmapOptions options = {},
          internal::Site site = internal::Site::current()) {
  return internal::Transform<internal::SameResult>(Pmap, std::move(f),
                                                   std::move(options), site);
}

template <typename F>
auto shard_map(F f, ShardMapOptions options,
               internal::Site site = internal::Site::current()) {
  return internal::Transform<internal::SameResult>(ShardMap, std::move(f),
                                                   std::move(options), site);
}

// grad(f) is with respect to argument 0, grad<1>(f) to argument 1, and
// grad<0, 1>(f) returns a tuple. For the other options, use Grad.
template <int... kArgnums, typename F>
auto grad(F f, internal::Site site = internal::Site::current()) {
  using By = internal::By<kArgnums...>;
  return internal::Transform<By::template Gradient>(
      Grad, std::move(f), GradOptions{By::argnums()}, site);
}

template <int... kArgnums, typename F>
auto value_and_grad(F f, internal::Site site = internal::Site::current()) {
  using By = internal::By<kArgnums...>;
  return internal::Transform<By::template WithValue>(
      ValueAndGrad, std::move(f), GradOptions{By::argnums()}, site);
}

// From one array to one array a Jacobian is an Array. Otherwise it is a Tree.
template <int... kArgnums, typename F>
auto jacfwd(F f, internal::Site site = internal::Site::current()) {
  using By = internal::By<kArgnums...>;
  return internal::Transform<By::template Jacobian>(
      Jacfwd, std::move(f), GradOptions{By::argnums()}, site);
}

template <int... kArgnums, typename F>
auto jacrev(F f, internal::Site site = internal::Site::current()) {
  using By = internal::By<kArgnums...>;
  return internal::Transform<By::template Jacobian>(
      Jacrev, std::move(f), GradOptions{By::argnums()}, site);
}

template <int... kArgnums, typename F>
auto hessian(F f, internal::Site site = internal::Site::current()) {
  using By = internal::By<kArgnums...>;
  return internal::Transform<By::template Jacobian>(
      Hessian, std::move(f), GradOptions{By::argnums()}, site);
}

template <typename F>
auto make_jaxpr(F f, internal::Site site = internal::Site::current()) {
  return [f = std::move(f),
          location = Location(site)]<typename... Args>(const Args&... args) {
    const LocationScope scope(location);
    return MakeJaxpr(internal::Erase<Args...>(f), {{ToTree(args)...}});
  };
}

// Returns (value, tangent).
template <typename F, typename... Primals, typename... Tangents>
auto jvp(F f, const std::tuple<Primals...>& primals,
         const std::tuple<Tangents...>& tangents,
         internal::Site site = internal::Site::current()) {
  using R = internal::Result<F, Primals...>;
  const LocationScope location(site);
  const JvpResult result =
      Jvp(internal::Erase<Primals...>(f), ToTree(primals), ToTree(tangents));
  return std::pair(FromTree<R>(result.value), FromTree<R>(result.tangent));
}

// These three are classes only because a function can't have a default
// argument, the call site, after a variable number of others. Use them as
// functions:
//
//   auto [y, push] = linearize(f, x);
//   auto [y, pull] = vjp(f, x);
//   auto [x_bar] = linear_transpose(f, x)(y_bar);

template <typename F, typename... Primals>
struct linearize {
  using R = internal::Result<F, Primals...>;

  linearize(F f, const Primals&... primals,
            internal::Site site = internal::Site::current())
      : map{{}, site} {
    const LocationScope location(map.site);
    const ValueAndMap result =
        Linearize(internal::Erase<Primals...>(f), {ToTree(primals)...});
    value = FromTree<R>(result.value);
    map.function = result.map;
  }

  R value;
  internal::Typed<R> map;
};
template <typename F, typename... Primals>
linearize(F, const Primals&...) -> linearize<F, Primals...>;

template <typename F, typename... Primals>
struct vjp {
  using R = internal::Result<F, Primals...>;

  vjp(F f, const Primals&... primals,
      internal::Site site = internal::Site::current())
      : pullback{{}, site} {
    const LocationScope location(pullback.site);
    const ValueAndMap result =
        Vjp(internal::Erase<Primals...>(f), {ToTree(primals)...});
    value = FromTree<R>(result.value);
    pullback.function = result.map;
  }

  R value;
  internal::Typed<std::tuple<internal::Traced<Primals>...>> pullback;
};
template <typename F, typename... Primals>
vjp(F, const Primals&...) -> vjp<F, Primals...>;

template <typename F, typename... Primals>
struct linear_transpose
    : internal::Typed<std::tuple<internal::Traced<Primals>...>> {
  linear_transpose(F f, const Primals&... primals,
                   internal::Site site = internal::Site::current()) {
    this->site = site;
    const LocationScope location(this->site);
    this->function =
        LinearTranspose(internal::Erase<Primals...>(f), {ToTree(primals)...});
  }
};
template <typename F, typename... Primals>
linear_transpose(F, const Primals&...) -> linear_transpose<F, Primals...>;

// A function with a forward-mode rule of its own. `F` must not be generic.
// Copies share the rule.
template <typename F>
class CustomJvp {
  using Parameters = internal::Parameters<F>;
  using Self = internal::Typed<internal::Result<F>>;

 public:
  CustomJvp(std::string name, F f,
            internal::Site site = internal::Site::current())
      : function_(MakeRc<CustomJvpFunction>(
            internal::Erase<>(std::move(f), std::move(name)))),
        site_(site) {}

  // `rule(self, primals..., tangents...)` returns the pair (primal, tangent).
  template <typename Rule>
  void defjvp(Rule rule) {
    function_->defjvp(MakeRc<TypedRule<Rule>>(std::move(rule)));
  }

  template <typename... Args>
  auto operator()(const Args&... args) const {
    return Self{Function(function_), site_}(args...);
  }
  std::string name() const { return function_->Repr(); }

 private:
  template <typename Rule>
  struct TypedRule final : JvpRule {
    explicit TypedRule(Rule rule) : rule(std::move(rule)) {}

    Tree Apply(const Function& self, const Arguments& in) const override {
      return ToTree(std::apply(
          rule,
          std::tuple_cat(std::tuple(Self{self}), FromTree<Parameters>(in[0]),
                         FromTree<Parameters>(in[1]))));
    }
    std::string Repr() const override { return "<lambda>"; }

    Rule rule;
  };

  Rc<CustomJvpFunction> function_;
  Location site_;
};

// A function with a reverse-mode rule of its own. No callable may be generic.
// Copies share the rules.
template <typename F>
class CustomVjp {
 public:
  CustomVjp(std::string name, F f,
            internal::Site site = internal::Site::current())
      : function_(MakeRc<CustomVjpFunction>(
            internal::Erase<>(std::move(f), std::move(name)))),
        site_(site) {}

  // `forward(primals...)` returns (result, residuals), and `backward(residuals,
  // cotangent)` a tuple of the primals' cotangents.
  template <typename Forward, typename Backward>
  void defvjp(Forward forward, Backward backward) {
    function_->defvjp(
        {internal::Erase<>(forward), internal::Erase<>(backward)});
  }
  // With options, as rules on trees.
  void defvjp(CustomVjpFunction::Rules rules) {
    function_->defvjp(std::move(rules));
  }
  void defremat(CustomVjpFunction::Rules rules) {
    function_->defremat(std::move(rules));
  }

  template <typename... Args>
  auto operator()(const Args&... args) const {
    return internal::Typed<internal::Result<F>>{Function(function_),
                                                site_}(args...);
  }
  std::string name() const { return function_->Repr(); }

 private:
  Rc<CustomVjpFunction> function_;
  Location site_;
};

}  // namespace tracespec

#endif  // REFERENCE_TYPED_TRANSFORMS_H_
