// What grad and the Jacobians share: choosing arguments, and checking dtypes.

#ifndef REFERENCE_TRANSFORMS_DERIVATIVE_H_
#define REFERENCE_TRANSFORMS_DERIVATIVE_H_

#include "reference/arguments/flat_call.h"
#include "reference/transforms/grad.h"

namespace tracespec {

class Derivative : public TransformedFunction {
 public:
  bool IsStatic(size_t position, size_t num_positional) const override;
  bool IsStatic(std::string_view) const override { return true; }

 protected:
  Derivative(std::string_view transform, Function f, GradOptions options)
      : TransformedFunction(transform, std::move(f)),
        transform_(transform),
        options_(std::move(options)) {}

  std::string_view transform() const { return transform_; }
  const GradOptions& options() const { return options_; }

  // Flattens the differentiated arguments. A position past the last breaks
  // `too_few`.
  FlatCall Flatten(const Arguments& arguments, Rule too_few) const;
  // Breaks `rule` at the first leaf whose dtype is not `accepted`.
  static bool IsNoFloat0(DType dtype) { return dtype != DType::kFloat0; }
  static bool IsNoKey(DType dtype) { return dtype != DType::kKey; }
  void RequireInputs(const FlatCall& call, bool (*accepted)(DType),
                     Rule rule) const;
  void RequireResults(const Tree& result, bool (*accepted)(DType),
                      Rule rule) const;
  // From a tuple with a derivative for each chosen argument.
  Tree ShapedLikeArgnums(const Tree& derivatives) const {
    return options_.argnums.is_list ? derivatives : derivatives[0];
  }
  Tree WithAux(const Tree& tree, const Tree& aux) const {
    return options_.has_aux ? Tree::Tuple({tree, aux}) : tree;
  }

 private:
  std::string_view transform_;
  GradOptions options_;
};

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_DERIVATIVE_H_
