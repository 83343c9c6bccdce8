#include "conformance/bindings/specs.h"

#include "conformance/bindings/options.h"
#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/hijax/hitype.h"

namespace tracespec::bindings {
namespace {

class PartitionSpecObject final : public py::Object {
 public:
  explicit PartitionSpecObject(PartitionSpec spec) : spec(std::move(spec)) {}

  const py::Class& type() const override { return PartitionSpecClass(); }
  int64_t Length() const override { return std::ssize(spec); }
  Value Subscript(const Value& index) const override {
    return py::GetItem(Entries(), index);
  }
  Rc<py::Iterator> MakeIterator() const override {
    return Entries().object()->MakeIterator();
  }
  bool AsBool() const override { return !spec.empty(); }
  bool Equals(const Value& other) const override {
    return FindPartitionSpec(other) && *FindPartitionSpec(other) == spec;
  }
  std::optional<int64_t> Hash() const override { return Length(); }
  std::string Repr() const override { return ToString(spec); }

  const PartitionSpec spec;

 private:
  Value Entries() const {
    std::vector<Value> entries;
    for (const AxisNames& names : spec) {
      if (names.size() == 1) {
        entries.push_back(py::MakeString(names[0]));
      } else {
        entries.push_back(names.empty() ? Value() : FromAxisNames(names));
      }
    }
    return py::MakeTuple(std::move(entries));
  }
};

// Each method calls the program's.
class ProgramHiPspec final : public HiPspec {
 public:
  explicit ProgramHiPspec(Value self) : self(std::move(self)) {}

  std::vector<PartitionSpec> to_lo() const override {
    std::vector<PartitionSpec> specs;
    for (const Value& spec : py::ItemsOf(py::CallMethod(self, "to_lo", {})))
      specs.push_back(ToPartitionSpec(spec));
    return specs;
  }
  Opaque to_tangent_spec() const override {
    return ToSpec(py::CallMethod(self, "to_tangent_spec", {}));
  }
  Opaque to_ct_spec() const override {
    return ToSpec(py::CallMethod(self, "to_ct_spec", {}));
  }

  std::string Repr() const override { return ToOpaque(self)->Repr(); }
  std::string TypeName() const override { return py::TypeNameOf(self); }
  void VisitChildren(ChildVisitor& visit) const override { self.Visit(visit); }

  const Value self;
};

}  // namespace

const py::Class& PartitionSpecClass() {
  static const py::Class& type =
      py::Class::Native("jax.P")
          .Construct("P(*partitions)",
                     [](const py::Bound& args) {
                       PartitionSpec spec;
                       for (const Value& entry : args.rest())
                         spec.push_back(ToAxisNames(entry));
                       return FromPartitionSpec(std::move(spec));
                     })
          .Unbuilt(
              "UNCONSTRAINED count index partitions reduced unreduced update")
          .Method("to_lo(self)",
                  [](const py::Bound& args) { return py::MakeList({args[0]}); })
          .Method("to_tangent_spec(self)",
                  [](const py::Bound& args) { return args[0]; })
          .Method("to_ct_spec(self)",
                  [](const py::Bound& args) { return args[0]; });
  return type;
}

// A method that the program has not overridden comes back to the reference's
// default, which throws.
const py::Class& HiPspecClass() {
  static const py::Class& type =
      py::Class::Native("HiPspec")
          .Subclassable()
          .Method("to_lo(self)",
                  [](const py::Bound& args) {
                    ProgramHiPspec(args[0]).HiPspec::to_lo();
                    return Value();
                  })
          .Method("to_tangent_spec(self)",
                  [](const py::Bound& args) {
                    return FromSpec(
                        ProgramHiPspec(args[0]).HiPspec::to_tangent_spec());
                  })
          .Method("to_ct_spec(self)", [](const py::Bound& args) {
            return FromSpec(ProgramHiPspec(args[0]).HiPspec::to_ct_spec());
          });
  return type;
}

Value FromPartitionSpec(PartitionSpec spec) {
  return MakeRc<PartitionSpecObject>(std::move(spec));
}

const PartitionSpec* FindPartitionSpec(const Value& value) {
  const auto* object = value.As<PartitionSpecObject>();
  return object ? &object->spec : nullptr;
}

const PartitionSpec& ToPartitionSpec(const Value& value) {
  if (const PartitionSpec* spec = FindPartitionSpec(value)) return *spec;
  throw TypeError(Format("a PartitionSpec is needed, but this is a {}",
                         py::TypeNameOf(value)));
}

Opaque ToSpec(const Value& value) {
  if (const PartitionSpec* spec = FindPartitionSpec(value))
    return BoxSpec(*spec);
  if (HiPspecClass().HasInstance(value))
    return Opaque(MakeRc<ProgramHiPspec>(value));
  return ToOpaque(value);
}

Value FromSpec(const Opaque& spec) {
  if (const PartitionSpec* plain = UnboxSpec(spec))
    return FromPartitionSpec(*plain);
  const auto* own = spec.As<ProgramHiPspec>();
  return own ? own->self : FromOpaque(spec);
}

AxisNames ToAxisNames(const Value& value) {
  if (value.is_none()) return {};
  if (!py::SequenceItems(value)) return {ToAxisName(value)};
  AxisNames names;
  for (const Value& name : py::ItemsOf(value))
    names.push_back(ToAxisName(name));
  return names;
}

Value FromAxisNames(const AxisNames& names) {
  std::vector<Value> items;
  for (const AxisName& name : names) items.push_back(py::MakeString(name));
  return py::MakeTuple(std::move(items));
}

}  // namespace tracespec::bindings
