// The syntax tree, with its names resolved. It never changes after parsing, so
// any number of interpreters can run one Program.

#ifndef CONFORMANCE_LANGUAGE_AST_H_
#define CONFORMANCE_LANGUAGE_AST_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "conformance/language/signature.h"
#include "conformance/language/source.h"
#include "conformance/language/value.h"
#include "reference/core/location.h"

namespace tracespec::language::ast {

enum class Kind : uint8_t {
  // Expressions.
  kConstant,
  kFormatted,
  kVariable,
  kTupleDisplay,
  kListDisplay,
  kDictDisplay,
  kStarred,
  kComprehension,
  kLambda,
  kConditional,
  kLogical,
  kNot,
  kUnary,
  kBinary,
  kComparison,
  kAttribute,
  kSubscript,
  kSlice,
  kCall,
  // Statements.
  kExpressionStatement,
  kAssign,
  kAugmentedAssign,
  kAnnotatedAssign,
  kImport,
  kFunctionDef,
  kClassDef,
  kReturn,
  kIf,
  kFor,
  kWhile,
  kBreak,
  kContinue,
  kPass,
  kTry,
  kRaise,
  kAssert,
  kWith,
  kScopeDeclaration,
};

struct Node {
  explicit Node(Kind kind) : kind(kind) {}
  virtual ~Node() = default;

  // Null unless the node is a T.
  template <typename T>
  const T* As() const {
    return kind == T::kKind ? static_cast<const T*>(this) : nullptr;
  }

  const Kind kind;
  // Where it starts; for an attribute, where its name does. A decorated
  // definition starts at its first decorator.
  Position position;
  Location location;
};

struct Expression : Node {
  using Node::Node;
};

struct Statement : Node {
  using Node::Node;
  int first_line() const { return position.line; }
  int last_line = 0;
};

using ExpressionPtr = std::unique_ptr<Expression>;
using Expressions = std::vector<ExpressionPtr>;
using Block = std::vector<std::unique_ptr<Statement>>;

template <typename Base, Kind kNodeKind>
struct NodeOf : Base {
  static constexpr Kind kKind = kNodeKind;
  NodeOf() : Base(kNodeKind) {}
};

// Where the value of a variable is kept.
struct Slot {
  enum class Storage : uint8_t {
    kLocal,   // In the frame.
    kCell,    // In a cell in the frame, because an inner scope uses it.
    kFree,    // In a cell of the closure.
    kGlobal,  // In the module, or else a built-in.
  };

  Storage storage = Storage::kGlobal;
  int index = 0;
};

// The layout of the frame of a function, a class body or a comprehension.
struct Scope {
  std::string name;
  std::string qualified_name;
  int slot_count = 0;  // The parameters come first.
  std::vector<int> cells;
  // The cells of the enclosing frame that make up the closure.
  std::vector<Slot> captures;
};

// None, a bool, a number, a string or `...`. A minus sign is a Unary.
struct Constant : NodeOf<Expression, Kind::kConstant> {
  Value value;
};

// An f-string.
struct Formatted : NodeOf<Expression, Kind::kFormatted> {
  struct Part {
    std::string text;     // Comes before the value.
    ExpressionPtr value;  // May be null.
    char conversion = 0;  // 'r' or 's'.
    ExpressionPtr spec;   // May be null.
  };
  std::vector<Part> parts;
};

struct Variable : NodeOf<Expression, Kind::kVariable> {
  Name name;
  Slot slot;
  // A name that a class body binds is an attribute of the class. Until it is
  // bound, reading it reads `slot`.
  bool is_class_attribute = false;
};

struct TupleDisplay : NodeOf<Expression, Kind::kTupleDisplay> {
  Expressions items;
};

struct ListDisplay : NodeOf<Expression, Kind::kListDisplay> {
  Expressions items;
};

struct DictDisplay : NodeOf<Expression, Kind::kDictDisplay> {
  struct Item {
    ExpressionPtr key;  // Null for `**value`.
    ExpressionPtr value;
  };
  std::vector<Item> items;
};

struct Starred : NodeOf<Expression, Kind::kStarred> {
  ExpressionPtr value;
};

struct Comprehension : NodeOf<Expression, Kind::kComprehension> {
  enum class Result : uint8_t { kList, kDict, kGenerator };
  struct Clause {
    ExpressionPtr target;
    ExpressionPtr iterable;
    Expressions conditions;
  };
  Result result = Result::kList;
  ExpressionPtr key;  // Only for a dict.
  ExpressionPtr element;
  std::vector<Clause> clauses;
  Scope scope;
};

// What `def` and `lambda` share. A lambda's body is one Return.
struct Code {
  Signature signature;      // Without the values of defaults and annotations.
  Expressions defaults;     // One for each parameter; may be null.
  Expressions annotations;  // The same.
  ExpressionPtr return_annotation;
  Block body;
  Scope scope;
};

struct Lambda : NodeOf<Expression, Kind::kLambda> {
  Code code;
};

struct Conditional : NodeOf<Expression, Kind::kConditional> {
  ExpressionPtr condition;
  ExpressionPtr if_true;
  ExpressionPtr if_false;
};

struct Logical : NodeOf<Expression, Kind::kLogical> {
  bool is_and = false;
  Expressions operands;
};

struct Not : NodeOf<Expression, Kind::kNot> {
  ExpressionPtr operand;
};

struct Unary : NodeOf<Expression, Kind::kUnary> {
  UnaryOp op = UnaryOp::kNegative;
  ExpressionPtr operand;
};

struct Binary : NodeOf<Expression, Kind::kBinary> {
  BinaryOp op = BinaryOp::kAdd;
  ExpressionPtr left;
  ExpressionPtr right;
};

struct Comparison : NodeOf<Expression, Kind::kComparison> {
  enum class Test : uint8_t { kCompare, kIs, kIsNot, kIn, kNotIn };
  struct Link {
    Test test = Test::kCompare;
    CompareOp op = CompareOp::kEqual;  // For kCompare.
    ExpressionPtr right;
  };
  ExpressionPtr first;
  std::vector<Link> links;
};

struct Attribute : NodeOf<Expression, Kind::kAttribute> {
  ExpressionPtr object;
  Name name;
};

struct Subscript : NodeOf<Expression, Kind::kSubscript> {
  ExpressionPtr object;
  ExpressionPtr index;
};

struct Slice : NodeOf<Expression, Kind::kSlice> {
  ExpressionPtr start;  // Each may be null.
  ExpressionPtr stop;
  ExpressionPtr step;
};

struct Call : NodeOf<Expression, Kind::kCall> {
  struct Keyword {
    std::optional<Name> name;  // Nothing for `**value`.
    ExpressionPtr value;
  };
  ExpressionPtr callee;
  Expressions positional;  // May be Starred.
  std::vector<Keyword> keywords;
};

struct ExpressionStatement : NodeOf<Statement, Kind::kExpressionStatement> {
  ExpressionPtr value;
};

struct Assign : NodeOf<Statement, Kind::kAssign> {
  Expressions targets;
  ExpressionPtr value;
};

struct AugmentedAssign : NodeOf<Statement, Kind::kAugmentedAssign> {
  ExpressionPtr target;
  BinaryOp op = BinaryOp::kAdd;
  ExpressionPtr value;
};

struct AnnotatedAssign : NodeOf<Statement, Kind::kAnnotatedAssign> {
  ExpressionPtr target;
  ExpressionPtr annotation;  // Null in a function, which never evaluates it.
  ExpressionPtr value;       // May be null.
};

// Both `import` and `from ... import`.
struct Import : NodeOf<Statement, Kind::kImport> {
  struct Item {
    std::string module;
    std::optional<Name> attribute;  // For `from`.
    bool binds_root = false;        // `import a.b` binds a.
    std::unique_ptr<Variable> target;
  };
  std::vector<Item> items;
};

struct FunctionDef : NodeOf<Statement, Kind::kFunctionDef> {
  const std::string& name() const { return code.scope.name; }

  Expressions decorators;
  std::unique_ptr<Variable> target;  // Its position is on the `def` line.
  Code code;
};

struct ClassDef : NodeOf<Statement, Kind::kClassDef> {
  Expressions decorators;
  std::unique_ptr<Variable> target;
  ExpressionPtr base;  // May be null.
  Block body;
  Scope scope;  // Slot 0 holds the class, for super().
};

struct Return : NodeOf<Statement, Kind::kReturn> {
  ExpressionPtr value;  // May be null.
};

struct If : NodeOf<Statement, Kind::kIf> {
  struct Branch {
    ExpressionPtr condition;
    Block body;
  };
  std::vector<Branch> branches;
  Block otherwise;
};

struct For : NodeOf<Statement, Kind::kFor> {
  ExpressionPtr target;
  ExpressionPtr iterable;
  Block body;
  Block otherwise;
};

struct While : NodeOf<Statement, Kind::kWhile> {
  ExpressionPtr condition;
  Block body;
  Block otherwise;
};

struct Break : NodeOf<Statement, Kind::kBreak> {};
struct Continue : NodeOf<Statement, Kind::kContinue> {};
struct Pass : NodeOf<Statement, Kind::kPass> {};

struct Try : NodeOf<Statement, Kind::kTry> {
  struct Handler {
    ExpressionPtr classes;             // Null for a bare `except`.
    std::unique_ptr<Variable> target;  // May be null.
    Block body;
  };
  Block body;
  std::vector<Handler> handlers;
  Block otherwise;
};

struct Raise : NodeOf<Statement, Kind::kRaise> {
  ExpressionPtr exception;  // Each may be null.
  ExpressionPtr cause;
};

struct Assert : NodeOf<Statement, Kind::kAssert> {
  ExpressionPtr condition;
  ExpressionPtr message;  // May be null.
};

struct With : NodeOf<Statement, Kind::kWith> {
  struct Item {
    ExpressionPtr manager;
    ExpressionPtr target;  // May be null.
  };
  std::vector<Item> items;
  Block body;
};

// `global` or `nonlocal`.
struct ScopeDeclaration : NodeOf<Statement, Kind::kScopeDeclaration> {
  bool is_global = false;
  std::vector<Name> names;
};

struct Program : Counted {
  explicit Program(Source source) : source(std::move(source)) {}

  Source source;
  Block body;
  std::vector<Name> globals;  // By Slot::index.
};

// The docstring of a module, a class or a function, or None.
Value DocstringOf(const Block& body);

}  // namespace tracespec::language::ast

#endif  // CONFORMANCE_LANGUAGE_AST_H_
