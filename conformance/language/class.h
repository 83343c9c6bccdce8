// Classes, native or the program's own, and their instances.
//
//   const Class& Ref::type() const {
//     static const Class& type =
//         Class::Native("Ref")
//             .Property("shape", [](const Value& self) { ... })
//             .Method("get(self, index=None)", [](const Bound& args) { ... })
//             .Unbuilt("addupdate swap");
//     return type;
//   }

#ifndef CONFORMANCE_LANGUAGE_CLASS_H_
#define CONFORMANCE_LANGUAGE_CLASS_H_

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conformance/language/attributes.h"
#include "conformance/language/collector.h"
#include "conformance/language/native.h"
#include "conformance/language/value.h"

namespace tracespec::language {

struct Record;

class Class final : public Tracked {
 public:
  using Constructor = std::function<Value(const Class&, const Arguments&)>;

  // Only `object` has no base.
  Class(std::string name, const Class* base);
  ~Class() override;

  // A class that lasts for the process, and that programs can't change. `name`
  // may have its module in front, as in "jax.Array". No base means `object`.
  static Class& Native(std::string_view name, const Class* base = nullptr);

  Class& Set(Name name, Value value);
  Class& Method(std::string_view declaration, NativeBody body);
  Class& Property(Name name, std::function<Value(const Value& self)> getter);
  // Attributes of the real class, between spaces. Reading one is a refusal.
  Class& Unbuilt(std::string_view names);
  // What calling the class, or a subclass, does. Without it that is refused.
  Class& Construct(Constructor constructor);
  Class& Construct(std::string_view declaration, NativeBody body);
  // More values that count as instances of this class.
  Class& InstanceCheck(std::function<bool(const Value&)> check);
  // Lets programs derive from it. Unless Construct says otherwise, a call is
  // then Instance::Create. `on_subclass` sees each descendant once its body has
  // run, before its decorators.
  Class& Subclassable(std::function<void(Class&)> on_subclass = nullptr);

  const std::string& name() const { return name_; }
  const Class* base() const { return base_.get(); }  // Null for `object`.
  bool is_native() const { return is_immortal(); }
  bool IsSubclassOf(const Class& other) const;

  // What the class's own body defines and annotates, in order.
  const Attributes& attributes() const { return attributes_; }
  const Attributes& annotations() const { return annotations_; }
  // The attribute here or in a base, not yet bound. Null if there is none.
  const Value* Lookup(Name name) const;
  // The class in which Lookup finds it: a method is overridden if that is not
  // the native class which gives the default.
  const Class* Definer(Name name) const;
  // What Lookup found, as read from `instance`, or from the class if absent.
  Value Bind(Value attribute, const Value& instance) const;
  // Lookup and then Bind. Absent if the real class has no such attribute
  // either.
  Value ReadAttribute(const Value& instance, Name name) const;
  // The fields of a dataclass or a NamedTuple, perhaps inherited, or null.
  const Record* record() const;

  const Class& type() const override;
  Value Invoke(const Arguments& arguments) override;
  bool IsCallable() const override { return true; }
  std::optional<Signature> GetSignature() const override;
  Value FindAttribute(Name name) const override;
  void StoreAttribute(Name name, const Value& value) override;
  Value Subscript(const Value& index) const override;
  std::string Repr() const override;
  bool HasInstance(const Value& candidate) const override;
  bool ActsAsClass() const override { return true; }
  void VisitChildren(ChildVisitor& visit) const override;
  void DropChildren() const override;

  // For the `class` statement and the class decorators.
  static Rc<Class> Derive(std::string name, const Value& base);
  void Annotate(Name name, Value annotation);
  void FinishBody();
  void set_record(Record record);
  bool has_own_record() const { return record_ != nullptr; }
  void set_base(const Class& base);
  void set_scope(std::string module, std::string qualified_name);
  const std::string& qualified_name() const { return qualified_name_; }
  std::string FullName() const;  // With the module.
  // Refuses `name` if the real class has it. Called when Lookup finds nothing.
  void RefuseIfUnbuilt(Name name) const;

 private:
  std::string name_;
  std::string qualified_name_;
  std::string module_;
  Rc<const Class> base_;
  mutable Attributes attributes_;
  mutable Attributes annotations_;
  mutable std::unique_ptr<Record> record_;
  std::string unbuilt_;
  Constructor constructor_;
  std::function<bool(const Value&)> instance_check_;
  std::function<void(Class&)> on_subclass_;
  bool is_subclassable_ = false;
};

// An object with attributes of its own. Its class may define __init__,
// __call__, __eq__, __hash__, __repr__, __str__, __enter__ and __exit__.
class Instance : public Tracked {
 public:
  // Does not run __init__.
  explicit Instance(const Class& type) : type_(&type) {}
  // Makes one and runs __init__.
  static Value Create(const Class& type, const Arguments& arguments);
  void Initialize(const Arguments& arguments);

  // Setting one here gets past a frozen dataclass and past properties.
  Attributes& attributes() { return attributes_; }
  const Attributes& attributes() const { return attributes_; }
  // From now on, assigning an attribute raises FrozenInstanceError.
  void Freeze() { is_frozen_ = true; }

  // Whatever a native base class keeps with the instance. It may own the
  // instance in turn, if it says so in VisitChildren.
  const Rc<const Counted>& payload() const { return payload_; }
  void set_payload(Rc<const Counted> payload) { payload_ = std::move(payload); }

  const Class& type() const override { return *type_; }
  Value Invoke(const Arguments& arguments) override;
  bool IsCallable() const override;
  std::optional<Signature> GetSignature() const override;
  Value FindAttribute(Name name) const override;
  void StoreAttribute(Name name, const Value& value) override;
  Value Compare(CompareOp op, const Value& other) const override;
  std::optional<int64_t> Hash() const override;
  std::string Repr() const override;
  std::string Str() const override;
  Value Enter() override;
  bool Exit(const Value& exception) override;
  void VisitChildren(ChildVisitor& visit) const override;
  void DropChildren() const override;

 private:
  Rc<const Class> type_;
  mutable Attributes attributes_;
  mutable Rc<const Counted> payload_;
  bool is_frozen_ = false;
};

// The built-in classes. A dtype may be given as `float`, for example.
const Class& ObjectClass();
const Class& TypeClass();
const Class& NoneClass();
const Class& BoolClass();
const Class& IntClass();
const Class& FloatClass();
const Class& ComplexClass();
const Class& StrClass();
const Class& TupleClass();
const Class& ListClass();
const Class& DictClass();
const Class& RangeClass();

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_CLASS_H_
