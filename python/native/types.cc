// Types and dtypes, and the type of whatever has one.

#include "python/native/define.h"
#include "python/native/hitypes.h"
#include "reference/control/refs.h"
#include "reference/numpy/promotion.h"
#include "reference/parallel/specs.h"
#include "reference/primitives/helpers.h"

namespace tracespec::python {
namespace {

// The type of an array, a number or a Zero, or a type itself.
Type TypeOf(nb::handle value) {
  const HandleObject* handle = AsHandle(value, handle_classes.leaf);
  const Tree tree = handle ? handle->content : ToTree(value);
  if (const auto* type = tree.As<Type>()) return *type;
  if (const auto* zero = tree.As<Zero>()) return zero->type;
  return tree.array().type();
}

// For a ref, the type of its contents.
Type ArrayTypeOf(nb::handle value) {
  const Type type = TypeOf(value);
  return type->is_mutable() ? ContentsOf(type) : type;
}

BatchDim ToAxisOf(const Type& type, nb::handle spec) {
  return spec.is_none()
             ? kUnbatched
             : NormalizeAxis(ToInteger(spec, "an axis"), type.ndim());
}

void DefProperties(nb::module_& module) {
  Def(module, "type_of", TypeOf);
  Def(module, "array_type_of", ArrayTypeOf);
  Def(module, "shape_of", [](nb::handle x) { return ArrayTypeOf(x).shape(); });
  Def(module, "dtype_of", [](nb::handle x) { return ArrayTypeOf(x).dtype(); });
  Def(module, "size_of", [](nb::handle x) { return ArrayTypeOf(x).size(); });
  Def(module, "is_weak",
      [](nb::handle x) { return ArrayTypeOf(x).weak_type(); });
  Def(module, "type_text", [](nb::handle x) { return TypeOf(x).ToString(); });
  Def(module, "is_array_type", [](Type type) { return type->is_array(); });
  Def(module, "mesh_of", [](nb::handle x) { return ArrayTypeOf(x).mesh(); });
  Def(module, "split_of", [](nb::handle x) {
    const Type type = ArrayTypeOf(x);
    return FromOpaque(BoxSpec(Padded(type.split(), type.ndim())));
  });
  Def(module, "types_match", [](Type a, Type b) { return a.Matches(b); });
}

// What a HiType has, so that one can be made of others and of arrays.
void DefHiTypeMethods(nb::module_& module) {
  Def(module, "tangent_type",
      [](nb::handle x) { return ArrayTypeOf(x)->Tangent(); });
  Def(module, "add_tangents", AddTangents, "vspace_add");
  Def(module, "without_batch", [](Type whole, nb::handle spec) {
    return whole.WithoutBatch(ToAxisOf(whole, spec), std::nullopt);
  });
  Def(module, "with_batch", [](Type element, int64_t size, nb::handle spec) {
    return element.WithBatch(ToAxisOf(element->WithAxis(0, 1), spec), size);
  });
  Def(module, "block_type",
      [](Type whole, Mesh mesh, bool check_vma, nb::handle spec) {
        return BlockType({mesh, check_vma}, ToSpec(spec), whole);
      });
  Def(module, "whole_type",
      [](Type block, Mesh mesh, bool check_vma, nb::handle spec) {
        return WholeType({mesh, check_vma}, ToSpec(spec), block);
      });
  Def(module, "spec_keeping_all", [](Type block, Mesh mesh, bool check_vma) {
    return FromOpaque(
        BoxSpec(Trimmed({DifferingAxes({mesh, check_vma}, block)})));
  });
}

}  // namespace

void DefTypes(nb::module_& module) {
  DefProperties(module);
  DefHiTypeMethods(module);
  Def(module, "make_type", [](Sizes shape, DType dtype, bool weak) {
    return Type(dtype, shape, weak);
  });
  Def(module, "updated_type",
      [](Type type, Sizes shape, DType dtype, bool weak) {
        return type.WithShape(shape).WithDType(dtype, weak);
      });
  Def(module, "make_zero",
      [](nb::handle x) -> Tree { return Zero{ArrayTypeOf(x)}; });
  Def(module, "instantiate", [](Tree zero) { return zero.array(); });
  Def(module, "canonical", Canonical);
  Def(module, "promote_types",
      [](DType a, bool a_is_weak, DType b, bool b_is_weak) {
        const ElementType joined =
            promote_types({a, a_is_weak}, {b, b_is_weak});
        return Type(joined.dtype, {}, joined.weak);
      });
  Def(module, "static_integer", [](nb::handle value, std::string parameter) {
    return ToInteger(value, parameter);
  });
  Def(module, "static_integers", [](nb::handle value, std::string parameter) {
    return ToIntegers(value, parameter);
  });
  Def(module, "dtype_names", [] {
    std::vector<std::string> names(kNumDTypes);
    for (int i = 0; i < kNumDTypes; ++i)
      names[i] = NameOf(static_cast<DType>(i));
    return names;
  });
}

}  // namespace tracespec::python
