// Between the evaluator's values and the reference's.

#ifndef CONFORMANCE_BINDINGS_CONVERT_H_
#define CONFORMANCE_BINDINGS_CONVERT_H_

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/bindings/bindings.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/operations.h"

namespace tracespec::bindings {

namespace py = language;
using py::Value;

// An operand of `function`: an array or a number.
Array ToArray(const Value& value, std::string_view function);
// The same where nested lists of them are taken too.
Tree ToOperands(const Value& value, std::string_view function);
Value FromArray(Array array);
Value FromArrays(ArraySpan arrays);  // A list.
Value FromScalar(const Scalar& number);
Value FromShape(Span<int64_t> shape);

// The value as one leaf, even if it is a container.
Tree ToLeaf(const Value& value);
// For the tree utilities, which must hand leaves back as the very same objects.
// `is_leaf` is a function, or None.
Tree ToTreeOfObjects(const Value& value, const Value& is_leaf = {});
std::vector<Tree> ToTrees(std::span<const Value> values);

Value FromTree(const Tree& tree);
std::vector<Value> FromTrees(Span<Tree> trees);

Opaque ToOpaque(Value value);
Value FromOpaque(const Opaque& object);

// How the instances of a class are taken apart and put together.
class NodeKind : public OpaqueObject {
 public:
  struct Parts {
    std::vector<Value> children;
    Opaque metadata;
    std::vector<Opaque> fields;
  };

  // The class of their nodes in a Tree.
  virtual Opaque tree_class() const { return Opaque(Rc(this)); }
  virtual Parts Flatten(const Value& node) const = 0;
  virtual Value Unflatten(const Opaque& metadata,
                          std::vector<Value> children) const = 0;

  std::string TypeName() const final { return "type"; }
};

// Null if `value` is a leaf or a built-in container.
Rc<const NodeKind> NodeKindOf(const Value& value);
// The way back from NodeKind::tree_class.
Rc<const NodeKind> NodeKindFor(const Opaque& tree_class);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_CONVERT_H_
