// A whole driver, with a library of scalars that is just enough to have a
// `grad`.

#include <cmath>
#include <memory>

#include "tracespec/driver.h"

namespace scalars {

// An expression. A derivative is another, so that it can be differentiated too.
struct Node;
using Scalar = std::shared_ptr<const Node>;
struct Node {
  double value;
  // Each operand, and how to get the slope with respect to it.
  std::vector<std::pair<Scalar, std::function<Scalar()>>> operands;
};

Scalar Make(double value, decltype(Node::operands) operands = {}) {
  return std::make_shared<Node>(Node{value, std::move(operands)});
}
Scalar One() { return Make(1); }
Scalar Add(const Scalar& x, const Scalar& y) {
  return Make(x->value + y->value, {{x, One}, {y, One}});
}
Scalar Multiply(const Scalar& x, const Scalar& y) {
  return Make(x->value * y->value,
              {{x, [=] { return y; }}, {y, [=] { return x; }}});
}
Scalar Exp(const Scalar& x) {
  return Make(std::exp(x->value), {{x, [=] { return Exp(x); }}});
}

Scalar Slope(const Scalar& y, const Scalar& x) {
  Scalar total = Make(y == x ? 1 : 0);
  if (y == x) return total;
  for (const auto& [operand, partial] : y->operands)
    total = Add(total, Multiply(partial(), Slope(operand, x)));
  return total;
}

std::function<Scalar(Scalar)> Grad(const std::function<Scalar(Scalar)>& f) {
  return [=](const Scalar& at) {
    const Scalar x = Make(at->value, {{at, One}});  // A variable of its own.
    return Slope(f(x), x);
  };
}

}  // namespace scalars

int main() {
  using scalars::Scalar;
  tracespec::Driver<Scalar> driver("scalars", "1.0");
  driver.asks = {"flatten", "conveniences"};
  driver.dtypes = {"float64"};
  driver.Serve({
      {"array",
       [](const std::string& /*dtype*/, const std::vector<int>& shape,
          const std::vector<double>& data) {
         if (!shape.empty()) throw tracespec::Unsupported{"an array with axes"};
         return scalars::Make(data[0]);
       }},
      {"read", [](const Scalar& x) { return std::vector{x->value}; }},
      {"shape", [](const Scalar&) { return std::vector<int>(); }},
      {"dtype", [](const Scalar&) { return "float64"; }},
      {"add", scalars::Add},
      {"multiply", scalars::Multiply},
      {"exp", scalars::Exp},
      {"grad", scalars::Grad},
  });
}
