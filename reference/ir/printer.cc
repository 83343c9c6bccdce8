// Prints a program like this:
//
//   program(v0: float32[3]) {
//     v1: float32[3] = mul(v0, 2.0)
//     v2: float32[] = reduce_sum[axes=(0,)](v1)
//     return v2
//   }

#include <string>
#include <vector>

#include "reference/base/format.h"
#include "reference/ir/program.h"

namespace tracespec {
namespace {

class Printer {
 public:
  Printer(const Program& program, std::string indent, int& next_name)
      : program_(program),
        indent_(std::move(indent)),
        next_name_(next_name),
        names_(program.types.size()) {}

  std::string Print() {
    text_ = Format("program({}) {{\n",
                   Join(program_.inputs, [&](Var var) { return Define(var); }));
    for (const Constant& constant : program_.constants) PrintConstant(constant);
    for (const Equation& equation : program_.equations) PrintEquation(equation);
    return Format("{}{}  return {}\n{}}}", text_, indent_,
                  Use(program_.outputs), indent_);
  }

 private:
  std::string Define(Var var) {
    names_[var] = Format("v{}", next_name_++);
    return Format("{}: {}", names_[var], program_.types[var].ToString());
  }

  std::string Use(Span<Var> vars) const {
    return Join(vars, [&](Var var) { return names_[var]; });
  }

  void PrintConstant(const Constant& constant) {
    if (constant.value.buffer() && constant.value.ndim() == 0) {
      names_[constant.var] = constant.value.buffer()->at(0).ToString();
    } else {
      text_ += Format("{}  {} = constant\n", indent_, Define(constant.var));
    }
  }

  void PrintEquation(const Equation& equation) {
    const Primitive& primitive = *equation.primitive;
    text_ += indent_ + "  ";
    for (uint32_t i = 0; i < equation.num_results; ++i) {
      text_ += Define(equation.first_result + i) +
               (i + 1 < equation.num_results ? ", " : " = ");
    }
    const std::string params = primitive.ParamsToString();
    text_ += Format("{}{}({})", primitive.name(),
                    params.empty() ? "" : Format("[{}]", params),
                    Use(program_.OperandsOf(equation)));
    for (const Program* inner : primitive.programs()) {
      text_ += " " + Printer(*inner, indent_ + "  ", next_name_).Print();
    }
    text_ += "\n";
  }

  const Program& program_;
  std::string indent_;
  int& next_name_;
  std::vector<std::string> names_;
  std::string text_;
};

}  // namespace

std::string ToString(const Program& program) {
  int next_name = 0;
  return Printer(program, "", next_name).Print();
}

}  // namespace tracespec
