// Functions that the program defines, with `def` or `lambda`.

#include <utility>

#include "conformance/language/attributes.h"
#include "conformance/language/callables.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/frame.h"
#include "conformance/language/stack.h"
#include "conformance/language/value_buffer.h"
#include "reference/core/depth.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

class Function final : public Tracked {
 public:
  // `signature` is given only if it has values that the code's own lacks.
  Function(const ast::Code& code, Globals& globals, Closure closure,
           std::optional<Signature> signature)
      : code_(code),
        globals_(&globals),
        closure_(std::move(closure)),
        signature_(std::move(signature)) {}

  const Class& type() const override {
    static const Class& type = Class::Native("function");
    return type;
  }

  Value Invoke(const Arguments& arguments) override {
    const DepthGuard depth;
    CheckStackRoom();
    CollectCyclesIfDue();
    const ValueBuffer slots(code_.scope.slot_count);
    if (const auto failure =
            signature().BindInPlace(arguments, slots.values())) {
      throw TypeError(
          Format("{}() {}", code_.scope.qualified_name, failure->message));
    }
    const LocationScope restores_callers_location{Location()};
    Frame frame = {*globals_, slots.values(), closure_};
    frame.MakeCells(code_.scope);
    try {
      Execute(code_.body, frame);
    } catch (...) {
      frame.Unwind(code_.scope.name);
    }
    return std::move(frame.result);
  }

  bool IsCallable() const override { return true; }
  Rc<const Counted>* attachment() const override { return &attachment_; }
  std::optional<Signature> GetSignature() const override { return signature(); }

  Value FindAttribute(Name name) const override {
    if (const Value* own = attributes_.Find(name)) return *own;
    const std::string& text = name.text();
    if (text == "__name__") return MakeString(code_.scope.name);
    if (text == "__qualname__") return MakeString(code_.scope.qualified_name);
    if (text == "__module__") return MakeString(globals_->module_name);
    if (text == "__doc__") return ast::DocstringOf(code_.body);
    return Object::FindAttribute(name);
  }

  void StoreAttribute(Name name, const Value& value) override {
    if (name.is_special() && name != "__name__" && name != "__doc__") {
      throw Unsupported(Format("assigning a function's {}", name.text()));
    }
    attributes_.Set(name, value);
  }

  Value BindTo(const Value& instance, const Class& /*owner*/) const override {
    return BindMethod(*this, instance);
  }

  std::string Repr() const override {
    return Format("<function {} at {}>", code_.scope.qualified_name,
                  identity());
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(globals_);
    visit(attachment_);
    for (const Rc<Cell>& cell : closure_) visit(cell);
    if (signature_) signature_->VisitChildren(visit);
    attributes_.VisitChildren(visit);
  }

  void DropChildren() const override {
    signature_.reset();
    attachment_ = nullptr;
    attributes_.Clear();
  }

 private:
  const Signature& signature() const {
    return signature_ ? *signature_ : code_.signature;
  }

  const ast::Code& code_;
  Rc<Globals> globals_;
  Closure closure_;
  mutable std::optional<Signature> signature_;
  mutable Attributes attributes_;
  mutable Rc<const Counted> attachment_;
};

}  // namespace

Value EvaluateFunction(const ast::Code& code, Frame& frame) {
  std::optional<Signature> signature;
  const auto fill = [&](const ast::Expressions& from, Value Parameter::* part) {
    for (size_t i = 0; i < from.size(); ++i) {
      if (!from[i]) continue;
      if (!signature) signature = code.signature;
      signature->parameters[i].*part = Evaluate(*from[i], frame);
    }
  };
  fill(code.defaults, &Parameter::default_value);
  fill(code.annotations, &Parameter::annotation);
  if (code.return_annotation) Evaluate(*code.return_annotation, frame);
  return MakeRc<Function>(code, frame.globals, frame.CaptureFor(code.scope),
                          std::move(signature));
}

}  // namespace tracespec::language
