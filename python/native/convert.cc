#include "python/native/convert.h"

#include <utility>
#include <vector>

#include "python/native/functions.h"
#include "python/native/handle.h"
#include "python/native/hitypes.h"
#include "reference/base/depth.h"
#include "reference/base/format.h"
#include "reference/core/partition_spec.h"
#include "reference/custom/custom_vjp.h"
#include "reference/hijax/hitype.h"
#include "reference/numpy/conversion.h"
#include "reference/quax/dispatch.h"
#include "reference/quax/value.h"

namespace tracespec::python {
namespace {

constinit const Imported kArrayImpl("_api.arrays", "ArrayImpl"),
    kArrayTracer("_api.arrays", "ArrayTracer"),
    kHiTracer("_api.hitypes", "HiTracer"), kRef("_api.refs", "Ref"),
    kTypedNumber("_api.numbers", "TypedNumber"),
    kTyped("_api.numbers", "typed"), kShapedArray("_api.avals", "ShapedArray"),
    kZero("_api.avals", "Zero"), kValAccum("_api.hiprims", "ValAccum"),
    kRefAccum("_api.hiprims", "RefAccum"),
    kNullAccum("_api.hiprims", "NullAccum"),
    kVjpPrimal("_api.custom", "CustomVJPPrimal"),
    kPartitionSpec("_api.meshes", "PartitionSpec"),
    kFromNative("_api.leaves", "from_native"),
    kFlattenNode("_api.nodes", "flatten"),
    kUnflattenNode("_api.nodes", "unflatten");

Opaque Hold(nb::handle value) { return Opaque(MakeRc<PythonObject>(value)); }

// Python code runs while the items are converted, and may change a list.
nb::tuple Snapshot(nb::handle items) {
  return nb::steal<nb::tuple>(Checked(PySequence_Tuple(items.ptr())).release());
}

// `leaf` converts what is not opened.
template <typename IsLeaf, typename Leaf>
Tree Open(nb::handle value, const IsLeaf& is_leaf, const Leaf& leaf) {
  if (is_leaf(value)) return leaf(value);
  if (value.is_none()) return {};
  PyObject* object = value.ptr();
  if (AsHandle(value, handle_classes.leaf) || PyFloat_CheckExact(object) ||
      PyLong_CheckExact(object) || PyBool_Check(object))
    return leaf(value);

  const DepthGuard depth;  // A list may contain itself.
  Tree::Size size;
  const auto open = [&](nb::handle item) {
    Tree child = Open(item, is_leaf, leaf);
    size.Add(child);
    return child;
  };
  const auto open_all = [&](nb::handle sequence) {
    const nb::tuple items = Snapshot(sequence);
    Trees children;
    children.reserve(items.size());
    for (const nb::handle item : items) children.push_back(open(item));
    return children;
  };
  if (PyTuple_CheckExact(object)) return Tree::Tuple(open_all(value));
  if (PyList_CheckExact(object)) return Tree::List(open_all(value));
  if (PyDict_CheckExact(object)) {
    std::vector<std::pair<Opaque, Tree>> entries;
    for (const nb::handle entry : nb::borrow<nb::dict>(value).items())
      entries.emplace_back(Hold(entry[0]), open(entry[1]));
    return Tree::Dict(std::move(entries));
  }

  // (node class, children, metadata, names of the children). See nodes.py.
  const nb::object parts = kFlattenNode(value);
  if (parts.is_none()) return leaf(value);
  const nb::object metadata = parts[2];
  std::vector<Opaque> fields;
  for (const nb::handle field : parts[3]) fields.push_back(Hold(field));
  return Tree::Custom(
      ToOpaque(parts[0]),
      metadata.is(nb::ellipsis()) ? Opaque() : ToOpaque(metadata),
      open_all(parts[1]), std::move(fields));
}

nb::object FromLeaf(const Tree& leaf) {
  if (const auto* array = leaf.As<Array>()) return FromArray(*array);
  if (const auto* number = leaf.As<Scalar>()) return FromScalar(*number);
  if (const auto* type = leaf.As<Type>()) return FromType(*type);
  if (leaf.As<Zero>()) return MakeHandle(kZero.get(), leaf);
  return FromOpaque(*leaf.As<Opaque>());
}

const Imported& ClassOfAccumulator(const GradAccum& accumulator) {
  switch (accumulator.destination()) {
    case Destination::kValue:
      return kValAccum;
    case Destination::kRef:
      return kRefAccum;
    case Destination::kNowhere:
      break;
  }
  return kNullAccum;
}

}  // namespace

Tree ToLeaf(nb::handle value) {
  if (HandleObject* leaf = AsHandle(value, handle_classes.leaf)) {
    if (leaf->content.As<Array>()) RememberIdentity(*leaf);
    return leaf->content;
  }
  if (const std::optional<Scalar> number = ToScalar(value))
    return Tree(*number);
  if (Type type = ToHiTypeOrNull(value)) return type;
  return Hold(value);
}

Tree ToTree(nb::handle value) {
  return Open(value, [](nb::handle) { return false; }, ToLeaf);
}

Tree ToTreeOfObjects(nb::handle value, nb::handle is_leaf) {
  return Open(
      value,
      [&](nb::handle node) {
        return !is_leaf.is_none() && IsTrue(is_leaf(node));
      },
      [](nb::handle leaf) { return Tree(Hold(leaf)); });
}

// Only a plain tuple is opened: it can be rebuilt without any harm.
Tree ToUntouched(nb::handle value) {
  if (!PyTuple_CheckExact(value.ptr())) {
    Tree leaf = ToLeaf(value);
    return leaf.As<Type>() ? Hold(value) : leaf;
  }
  const DepthGuard depth;
  Trees items;
  for (const nb::handle item : nb::borrow<nb::tuple>(value))
    items.push_back(ToUntouched(item));
  return Tree::Tuple(std::move(items));
}

nb::tuple FromTrees(Span<Tree> trees) {
  auto items =
      nb::steal<nb::tuple>(Checked(PyTuple_New(trees.size())).release());
  for (size_t i = 0; i < trees.size(); ++i)
    PyTuple_SET_ITEM(items.ptr(), i, FromTree(trees[i]).release().ptr());
  return items;
}

nb::object FromTree(const Tree& tree) {
  const TreeNode* node = tree.node();
  if (!node) return tree.is_none() ? nb::none() : FromLeaf(tree);
  nb::tuple children = FromTrees(node->children);
  if (node->kind == Tree::Kind::kTuple) return children;
  if (node->kind == Tree::Kind::kList) return nb::list(children);
  if (node->kind == Tree::Kind::kCustom) {
    return kUnflattenNode(
        FromOpaque(node->node_class),
        node->metadata ? FromOpaque(node->metadata) : nb::ellipsis(), children);
  }
  nb::dict dict;
  for (size_t i = 0; i < children.size(); ++i)
    dict[FromOpaque(node->keys[i])] = children[i];
  return dict;
}

Opaque ToOpaque(nb::handle value) {
  const HandleObject* leaf = AsHandle(value, handle_classes.leaf);
  const Opaque* object = leaf ? leaf->content.As<Opaque>() : nullptr;
  return object ? *object : Hold(value);
}

nb::object FromOpaque(const Opaque& object) {
  if (const auto* held = object.As<PythonObject>())
    return nb::borrow(held->object());
  if (const auto* backed = object.As<BackedByPython>())
    return nb::borrow(backed->self());
  if (const auto* accumulator = object.As<GradAccum>())
    return MakeHandle(ClassOfAccumulator(*accumulator).get(), object);
  if (const auto* callable = object.As<Callable>())
    return FromFunction(Function(Rc(callable)));
  if (object.As<CustomVjpPrimal>()) return MakeHandle(kVjpPrimal.get(), object);
  if (UnboxSpec(object)) return MakeHandle(kPartitionSpec.get(), object);
  if (object->text()) return FromText(*object->text());
  return kFromNative(MakeLeaf(object), FromText(object->TypeName()));
}

Array ToArray(nb::handle value, std::string_view function) {
  if (const Array* array = AsRecycledArray(value)) return *array;
  if (const HandleObject* array = AsHandle(value, handle_classes.array))
    return array->content.array();
  return AsOperand(function, ToOperands(value, function));
}

Array ToOperandOfLax(nb::handle value, std::string_view function) {
  Array array = ToArray(value, function);
  if (AsHandle(value, handle_classes.array)) return array;
  const Tree tree = ToTree(value);
  return tree.As<Scalar>() ? Literal(*tree.As<Scalar>())
                           : quax::AsHostNumbers(array);
}

Tree ToOperands(nb::handle value, std::string_view function) {
  Tree tree = ToTree(value);
  if (quax::ContainsValue(tree)) quax::RejectArrayFunction(function, tree);
  return tree;
}

nb::object FromArray(Array array) {
  if (array.is_null()) return nb::none();
  if (const Scalar* number = array.node()->literal())
    return kTyped(FromScalar(*number));
  const bool is_composite = !array.type()->is_array() &&
                            !array.type()->is_mutable() &&
                            array.type().composite();
  if (is_composite && !array.tracer()) return FromOpaque(HiObjectOf(array));
  if (const nb::handle known = RememberedObject(array))
    return nb::borrow(known);
  const Imported& type = is_composite                ? kHiTracer
                         : !array.type()->is_array() ? kRef
                         : array.tracer()            ? kArrayTracer
                                                     : kArrayImpl;
  return MakeArrayHandle(type.get(), std::move(array));
}

// NumPy's float64 is a subclass of float, but is not weakly typed.
std::optional<Scalar> ToScalar(nb::handle value) {
  PyObject* object = value.ptr();
  if (PyFloat_CheckExact(object)) return PyFloat_AS_DOUBLE(object);
  if (PyBool_Check(object)) return Scalar(object == Py_True);
  const bool is_typed = (PyFloat_Check(object) || PyLong_Check(object) ||
                         PyComplex_Check(object)) &&
                        !PyLong_CheckExact(object) &&
                        kTypedNumber.HasInstance(value);
  if (is_typed && PyFloat_Check(object)) return PyFloat_AS_DOUBLE(object);
  if (is_typed ? PyComplex_Check(object) : PyComplex_CheckExact(object))
    return Scalar::Complex(PyComplex_RealAsDouble(object),
                           PyComplex_ImagAsDouble(object));
  if (!is_typed && !PyLong_CheckExact(object)) return std::nullopt;
  int overflow = 0;
  const int64_t integer = PyLong_AsLongLongAndOverflow(object, &overflow);
  return overflow ? std::nullopt : std::optional<Scalar>(integer);
}

nb::object FromScalar(const Scalar& number) {
  switch (number.kind()) {
    case Scalar::Kind::kBool:
      return nb::bool_(number.ToBool());
    case Scalar::Kind::kInt:
      return nb::int_(number.ToInt());
    case Scalar::Kind::kFloat:
      return nb::float_(number.real());
    case Scalar::Kind::kComplex:
      break;
  }
  return Checked(PyComplex_FromDoubles(number.real(), number.imag()));
}

Type ToType(nb::handle value) {
  const Tree leaf = ToLeaf(value);
  if (leaf.As<Type>()) return *leaf.As<Type>();
  throw TypeError(
      Format("a type is needed, but this is a {}", TypeNameOf(value)));
}

nb::object FromType(const Type& type) {
  if (const auto* backed = type.As<BackedByPython>())
    return nb::borrow(backed->self());
  return MakeHandle(kShapedArray.get(), type);
}

}  // namespace tracespec::python
