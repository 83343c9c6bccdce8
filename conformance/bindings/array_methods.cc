// The attributes and methods of arrays, and `x.at[...]`.

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/backend.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/shaping.h"

namespace tracespec::bindings {
namespace {

const ArrayObject& Self(const Value& self) {
  if (const auto* array = self.As<ArrayObject>()) return *array;
  throw TypeError(
      Format("an array method is called on a {}", py::TypeNameOf(self)));
}

// `x.at`, and with an index, `x.at[index]`.
class AtObject final : public py::Object {
 public:
  AtObject(Array array, std::optional<Index> index)
      : array_(std::move(array)), index_(std::move(index)) {}

  const py::Class& type() const override {
    static const py::Class& indexer = py::Class::Native("IndexUpdateHelper");
    static const py::Class& indexed =
        py::Class::Native("IndexUpdateRef")
            .Method(
                "get(self, *, indices_are_sorted=False, unique_indices=False, "
                "mode=None, fill_value=None)",
                [](const py::Bound& args) {
                  return FromArray(Of(args[0]).get(
                      {ToIndexMode(args["mode"], IndexMode::kDefault),
                       ToOptionalArray(args["fill_value"], "get")}));
                })
            .Method(
                "set(self, values, *, indices_are_sorted=False, "
                "unique_indices=False, mode=None)",
                Update(&at::set))
            .Method(
                "add(self, values, *, indices_are_sorted=False, "
                "unique_indices=False, mode=None)",
                Update(&at::add))
            .Unbuilt("apply divide max min mul multiply power subtract");
    return index_ ? indexed : indexer;
  }

  Value Subscript(const Value& index) const override {
    return index_ ? py::Object::Subscript(index)
                  : Value(MakeRc<AtObject>(array_, ToArrayIndex(index)));
  }

 private:
  static at Of(const Value& self) {
    const auto* object = self.As<AtObject>();
    if (!object || !object->index_)
      throw TypeError("this method belongs to x.at[index]");
    return {object->array_, *object->index_};
  }

  static py::NativeBody Update(decltype(&at::set) update) {
    return [=](const py::Bound& args) {
      return FromArray((Of(args[0]).*update)(
          ArrayOfTree(ToOperands(args[1], "array")),
          ToIndexMode(args["mode"], IndexMode::kDefault)));
    };
  }

  Array array_;
  std::optional<Index> index_;
};

Value NestedLists(Span<int64_t> shape, const Scalar*& next) {
  if (shape.empty()) return FromScalar(*next++);
  std::vector<Value> items;
  items.reserve(shape[0]);
  for (int64_t i = 0; i < shape[0]; ++i)
    items.push_back(NestedLists(shape.subspan(1), next));
  return py::MakeList(std::move(items));
}

// `x.f(1, 2)` and `x.f((1, 2))` mean the same.
Value Gathered(std::span<const Value> items) {
  return items.size() == 1 ? items[0]
                           : py::MakeTuple({items.begin(), items.end()});
}

py::Class& AddCommonMembers(py::Class& type) {
  const auto derived = [&](const char* name, Array (*f)(const Array&)) {
    type.Property(name, [=](const Value& self) {
      return Self(self).Derive([&] { return f(Self(self).array()); });
    });
  };
  derived("T", transpose);
  derived("real", real);
  derived("imag", imag);

  for (const char* name :
       {"all",     "any", "argmax", "argmin",   "clip", "conj",  "cumsum",
        "dot",     "max", "mean",   "min",      "prod", "ravel", "round",
        "squeeze", "std", "sum",    "swapaxes", "take", "trace", "var"}) {
    type.Set(name,
             py::MakeRawMethod(name, [name](const py::Arguments& arguments) {
               if (arguments.positional.empty())
                 throw TypeError(Format("{}() needs an array", name));
               return Self(arguments.positional[0]).Derive([&] {
                 return ToArray(py::Call(NumpyFunction(name), arguments), name);
               });
             }));
  }

  const auto method = [&](std::string_view declaration,
                          Array (*f)(const Array&, const py::Bound&)) {
    type.Method(declaration, [=](const py::Bound& args) {
      return Self(args[0]).Derive(
          [&] { return f(Self(args[0]).array(), args); });
    });
  };
  method("astype(self, dtype)", [](const Array& x, const py::Bound& args) {
    return astype(x, ToDType(args[1]));
  });
  method("copy(self)", [](const Array& x, const py::Bound&) { return x; });
  method("flatten(self)",
         [](const Array& x, const py::Bound&) { return ravel(x); });
  method("reshape(self, *shape)", [](const Array& x, const py::Bound& args) {
    return reshape(x, ToShape(Gathered(args.rest())));
  });
  method("transpose(self, *axes)", [](const Array& x, const py::Bound& args) {
    return args.rest().empty() ? transpose(x)
                               : transpose(x, ToAxes(Gathered(args.rest())));
  });

  return type
      .Property("shape",
                [](const Value& self) {
                  return FromShape(Self(self).array().shape());
                })
      .Property("dtype",
                [](const Value& self) {
                  return MakeDType(Self(self).array().dtype());
                })
      .Property("ndim",
                [](const Value& self) { return Self(self).array().ndim(); })
      .Property("size",
                [](const Value& self) { return Self(self).array().size(); })
      .Method("item(self)",
              [](const py::Bound& args) {
                return FromScalar(Self(args[0]).array().item());
              })
      .Method("tolist(self)",
              [](const py::Bound& args) {
                const Array& array = Self(args[0]).array();
                const std::vector<Scalar> elements = array.elements();
                const Scalar* next = elements.data();
                return NestedLists(array.shape(), next);
              })
      .Unbuilt(
          "addressable_shards argpartition argsort aval choose compress "
          "conjugate cumprod delete device devices diagonal fill flat "
          "is_deleted itemsize mT nbytes nonzero ptp repeat searchsorted "
          "sharding sort tobytes view");
}

}  // namespace

const py::Class& JaxArrayClass() {
  static const py::Class& type =
      AddCommonMembers(py::Class::Native("jax.Array"))
          .Property("at",
                    [](const Value& self) {
                      return MakeRc<AtObject>(Self(self).array(), std::nullopt);
                    })
          .Property(
              "weak_type",
              [](const Value& self) { return Self(self).array().weak_type(); })
          .Method("block_until_ready(self)", [](const py::Bound& args) {
            CurrentBackend().Wait();
            return args[0];
          });
  return type;
}

const py::Class& HostArrayClass() {
  static const py::Class& type =
      AddCommonMembers(py::Class::Native("numpy.ndarray"));
  return type;
}

}  // namespace tracespec::bindings
