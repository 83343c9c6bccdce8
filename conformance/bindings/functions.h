// Between the evaluator's callables and the reference's Functions.

#ifndef CONFORMANCE_BINDINGS_FUNCTIONS_H_
#define CONFORMANCE_BINDINGS_FUNCTIONS_H_

#include "conformance/bindings/convert.h"
#include "reference/tree/function.h"

namespace tracespec::bindings {

// `value` need not be callable: the transform that gets it says so.
Function ToFunction(Value value);

// Opens each argument as a pytree, unless `callee` passes it on untouched.
Arguments ToArguments(const py::Arguments& arguments,
                      const Callable* callee = nullptr);

// A Function as a program sees it.
class FunctionObject : public py::Object {
 public:
  // `wrapped` is the program's function that it was made from, or None.
  FunctionObject(Function function, Value wrapped)
      : function_(std::move(function)), wrapped_(std::move(wrapped)) {}

  const Function& function() const { return function_; }

  const py::Class& type() const override;
  Value Invoke(const py::Arguments& arguments) override;
  bool IsCallable() const override { return true; }
  std::optional<py::Signature> GetSignature() const override {
    return py::SignatureOf(wrapped_);
  }
  Rc<const Counted>* attachment() const override { return &attachment_; }
  Value FindAttribute(py::Name name) const override;
  Value BindTo(const Value& instance, const py::Class& owner) const override;
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  Function function_;
  Value wrapped_;
  // Not the Function's own cache: a traced call of a custom function owns that
  // Function, and no collector would see such a cycle.
  mutable Rc<const Counted> attachment_;
};

inline Value FromFunction(Function function, Value wrapped = {}) {
  return MakeRc<FunctionObject>(std::move(function), std::move(wrapped));
}

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_FUNCTIONS_H_
