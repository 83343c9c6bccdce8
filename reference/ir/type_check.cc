#include <stdexcept>
#include <vector>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/ir/program.h"

namespace tracespec {
namespace {

class TypeChecker {
 public:
  explicit TypeChecker(const Program& program)
      : program_(program), defined_(program.types.size()) {}

  void Check() {
    for (const Var input : program_.inputs) Define(input);
    for (const Constant& constant : program_.constants)
      Define(constant.var, constant.value.type());
    for (const Equation& equation : program_.equations) Check(equation);
    place_ = "the outputs";
    for (const Var output : program_.outputs) Use(output);
  }

 private:
  void Check(const Equation& equation) {
    place_ = Format("`{}` from {}", equation.primitive->name(),
                    equation.location.ToString());
    for (const Var operand : program_.OperandsOf(equation)) Use(operand);
    Types results;
    try {
      results = equation.primitive->InferTypes(
          program_.TypesOf(program_.OperandsOf(equation)));
    } catch (const Error& error) {
      Fail(error.what());
    }
    if (results.size() != equation.num_results)
      Fail("the number of results is wrong");
    for (size_t i = 0; i < results.size(); ++i)
      Define(equation.first_result + i, results[i]);
    for (const Program* inner : equation.primitive->programs())
      CheckTypes(*inner);
  }

  void Define(Var var, const Type& inferred = {}) {
    if (var >= defined_.size() || defined_[var])
      Fail(Format("variable {} is undeclared or defined twice", var));
    defined_[var] = true;
    if (inferred && !inferred.Matches(program_.types[var])) {
      Fail(Format("{} is declared as {}", inferred.ToString(),
                  program_.types[var].ToString()));
    }
  }

  void Use(Var var) const {
    if (var >= defined_.size() || !defined_[var])
      Fail(Format("variable {} is used before it is defined", var));
  }

  [[noreturn]] void Fail(std::string_view problem) const {
    throw std::logic_error(
        Format("ill-typed program, in {}: {}", place_, problem));
  }

  const Program& program_;
  std::vector<bool> defined_;
  std::string place_ = "the inputs and constants";
};

}  // namespace

void CheckTypes(const Program& program) { TypeChecker(program).Check(); }

}  // namespace tracespec
