// jax.numpy: making, rearranging and indexing arrays.

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/quax_values.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/concrete.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/conversion.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/pad_widths.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"

namespace tracespec::bindings {
namespace {

// The type of an object that has a shape and a dtype, but no numbers. Otherwise
// empty.
Type DeclaredType(const Value& value) {
  if (const auto* type = value.As<TypeObject>()) return type->value;
  return QuaxArrayValueClass().HasInstance(value) ? quax::AvalOf(ToTree(value))
                                                  : Type();
}

// The model of a function such as zeros_like, which may be a type.
Array Model(const py::Bound& args, std::string_view function) {
  const Type type = DeclaredType(args[0]);
  if (!type && !IsGiven(args["shape"])) return ToArray(args[0], function);
  const Type model = type ? type : ToArray(args[0], function).type();
  return Array::Filled(
      model.WithShape(IsGiven(args["shape"]) ? ToShape(args["shape"])
                                             : model.shape()),
      0);
}

void AddCreation(py::Module& jnp) {
  for (const char* name : {"array", "asarray"}) {
    DefArray(jnp, Format("{}(object, dtype=None, copy=None)", name),
             [](const py::Bound& args) {
               const bool is_range = &py::TypeOf(args[0]) == &py::RangeClass();
               return asarray(
                   ToOperands(
                       is_range ? py::MakeList(py::ItemsOf(args[0])) : args[0],
                       "array"),
                   ToOptionalDType(args[1]));
             });
  }
  for (const auto& [name, f] :
       {std::make_pair("zeros", zeros), {"ones", ones}}) {
    DefArray(jnp, Format("{}(shape, dtype=None)", name),
             [=](const py::Bound& args) {
               return f(ToShape(args[0]), ToOptionalDType(args[1]));
             });
  }
  for (const auto& [name, f] :
       {std::make_pair("zeros_like", zeros_like), {"ones_like", ones_like}}) {
    DefArray(jnp, Format("{}(a, dtype=None, shape=None)", name),
             [=](const py::Bound& args) {
               return f(Model(args, name), ToOptionalDType(args[1]));
             });
  }
  DefArray(
      jnp, "full(shape, fill_value, dtype=None)", [](const py::Bound& args) {
        return full(ToShape(args[0]), ArrayOfTree(ToOperands(args[1], "array"),
                                                  ToOptionalDType(args[2])));
      });
  DefArray(jnp, "full_like(a, fill_value, dtype=None, shape=None)",
           [](const py::Bound& args) {
             return full_like(Model(args, "full_like"),
                              ToArray(args[1], "full_like"),
                              ToOptionalDType(args[2]));
           });
  DefArray(jnp, "eye(N, M=None, k=0, dtype=None)", [](const py::Bound& args) {
    return eye(ToInteger(args[0], "the size of eye"),
               ToOptionalInteger(args[1], "the size of eye"),
               ToInteger(args[2], "k"), ToOptionalDType(args[3]));
  });
  DefArray(jnp, "arange(start, stop=None, step=None, dtype=None)",
           [](const py::Bound& args) {
             const auto bound = [&](int i) {
               return AsStaticNumber(ToTree(args[i]), "a bound of arange");
             };
             const bool has_stop = IsGiven(args[1]);
             return arange(has_stop ? bound(0) : 0, bound(has_stop),
                           IsGiven(args[2]) ? bound(2) : 1,
                           ToOptionalDType(args[3]));
           });
  DefArray(jnp, "linspace(start, stop, num=50, endpoint=True, *, dtype=None)",
           [](const py::Bound& args) {
             return linspace(ToArray(args[0], "linspace"),
                             ToArray(args[1], "linspace"),
                             ToInteger(args[2], "num"), py::IsTrue(args[3]),
                             ToOptionalDType(args[4]));
           });
}

PadWidths ToPadWidths(const Value& value) {
  return PadWidthsOf(ArrayOfTree(ToOperands(value, "array")));
}

// Adds a function whose first argument is its one array.
void DefOnArray(py::Module& jnp, std::string_view declaration,
                Array (*f)(const Array&, const py::Bound&)) {
  DefArray(
      jnp, declaration,
      [f, name = std::string(declaration.substr(0, declaration.find('(')))](
          const py::Bound& args) { return f(ToArray(args[0], name), args); });
}

void AddShaping(py::Module& jnp) {
  DefOnArray(jnp, "reshape(a, shape)",
             [](auto& x, auto& args) { return reshape(x, ToShape(args[1])); });
  DefOnArray(jnp, "ravel(a)", [](auto& x, auto&) { return ravel(x); });
  DefOnArray(jnp, "transpose(a, axes=None)", [](auto& x, auto& args) {
    return IsGiven(args[1]) ? transpose(x, ToAxes(args[1])) : transpose(x);
  });
  DefOnArray(jnp, "swapaxes(a, axis1, axis2)", [](auto& x, auto& args) {
    return swapaxes(x, ToInteger(args[1], "an axis"),
                    ToInteger(args[2], "an axis"));
  });
  DefOnArray(jnp, "moveaxis(a, source, destination)", [](auto& x, auto& args) {
    return moveaxis(x, ToAxes(args[1]), ToAxes(args[2]));
  });
  DefOnArray(jnp, "expand_dims(a, axis)", [](auto& x, auto& args) {
    return expand_dims(x, ToAxes(args[1]));
  });
  DefOnArray(jnp, "squeeze(a, axis=None)", [](auto& x, auto& args) {
    return squeeze(x, ToAxisChoice(args[1]));
  });
  DefOnArray(jnp, "broadcast_to(array, shape)", [](auto& x, auto& args) {
    return broadcast_to(x, ToShape(args[1]));
  });
  DefOnArray(jnp, "flip(m, axis=None)", [](auto& x, auto& args) {
    return flip(x, ToAxisChoice(args[1]));
  });
  DefOnArray(jnp, "tile(A, reps)",
             [](auto& x, auto& args) { return tile(x, ToShape(args[1])); });
  DefOnArray(jnp, "diag(v, k=0)", [](auto& x, auto& args) {
    return diag(x, ToInteger(args[1], "k"));
  });
  DefOnArray(jnp, "tril(m, k=0)", [](auto& x, auto& args) {
    return tril(x, ToInteger(args[1], "k"));
  });
  DefOnArray(jnp, "triu(m, k=0)", [](auto& x, auto& args) {
    return triu(x, ToInteger(args[1], "k"));
  });
  DefOnArray(jnp, "trace(a, offset=0, axis1=0, axis2=1)",
             [](auto& x, auto& args) {
               return trace(x, ToInteger(args[1], "offset"),
                            ToInteger(args[2], "an axis"),
                            ToInteger(args[3], "an axis"));
             });
  DefOnArray(jnp, "roll(a, shift, axis=None)", [](auto& x, auto& args) {
    return roll(x, ArrayOfTree(ToOperands(args[1], "array")),
                ToAxisChoice(args[2]));
  });
  DefOnArray(jnp,
             "pad(array, pad_width, mode='constant', *, constant_values=None)",
             [](auto& x, auto& args) {
               const std::string& mode = py::ToText(args[2]);
               if (py::SequenceItems(args[3]))
                 throw Unsupported("pad with several constant_values");
               return mode == "constant" ? pad(x, ToPadWidths(args[1]),
                                               ToOptionalArray(args[3], "pad"))
                                         : pad(x, ToPadWidths(args[1]), mode);
             });
  DefOnArray(jnp,
             "take(a, indices, axis=None, *, mode=None, unique_indices=False, "
             "indices_are_sorted=False, fill_value=None)",
             [](auto& x, auto& args) {
               return take(x, ToArray(args[1], "take"),
                           ToOptionalInteger(args[2], "an axis"),
                           {ToIndexMode(args["mode"], IndexMode::kFill),
                            ToOptionalArray(args["fill_value"], "take")});
             });
  DefOnArray(
      jnp, "take_along_axis(arr, indices, axis=-1, mode=None, fill_value=None)",
      [](auto& x, auto& args) {
        return take_along_axis(x, ToArray(args[1], "take_along_axis"),
                               ToOptionalInteger(args[2], "an axis"),
                               {ToIndexMode(args[3], IndexMode::kFill),
                                ToOptionalArray(args[4], "take_along_axis")});
      });

  DefArray(jnp, "stack(arrays, axis=0)", [](const py::Bound& args) {
    return stack(ToArrays(args[0], "stack"), ToInteger(args[1], "an axis"));
  });
  DefArray(jnp, "concatenate(arrays, axis=0)", [](const py::Bound& args) {
    return concatenate(ToArrays(args[0], "concatenate"),
                       ToOptionalInteger(args[1], "an axis"));
  });
  jnp.Def("split(ary, indices_or_sections, axis=0)", [](const py::Bound& args) {
    const Array x = ToArray(args[0], "split");
    const int64_t axis = ToInteger(args[2], "an axis");
    const bool has_boundaries =
        ArrayOfTree(ToOperands(args[1], "array")).ndim() > 0;
    return FromArrays(
        has_boundaries
            ? split(x, ToShape(args[1]), axis)
            : split(x, ToInteger(args[1], "the number of sections"), axis));
  });
  const auto type_of = [](const Value& value) {
    const Type type = DeclaredType(value);
    return type ? type : ArrayOfTree(ToOperands(value, "array")).type();
  };
  jnp.Def("shape(a)", [=](const py::Bound& args) {
    return FromShape(type_of(args[0]).shape());
  });
  jnp.Def("ndim(a)",
          [=](const py::Bound& args) { return type_of(args[0]).ndim(); });
  jnp.Def("size(a)",
          [=](const py::Bound& args) { return type_of(args[0]).size(); });
}

}  // namespace

void InstallNumpyArrays(py::ModuleRegistry& modules) {
  modules.Add("jax.numpy", [](py::Module& jnp) {
    jnp.Set("ndarray", JaxArrayClass()).Set("newaxis", Value());
    AddCreation(jnp);
    AddShaping(jnp);
  });
}

}  // namespace tracespec::bindings
