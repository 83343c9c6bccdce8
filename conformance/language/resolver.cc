#include "conformance/language/resolver.h"

#include <deque>
#include <unordered_map>
#include <utility>

#include "conformance/language/refusal.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using ast::Kind;
using Storage = ast::Slot::Storage;

struct NameHash {
  size_t operator()(Name name) const { return name.hash(); }
};

// What one scope knows about one name.
struct Symbol {
  bool is_bound = false;
  bool is_global = false;
  bool is_nonlocal = false;
  bool is_captured = false;
  int slot = -1;
  int capture = -1;  // Its place in the closure, if an outer scope owns it.

  bool is_own() const { return is_bound && !is_global && !is_nonlocal; }
};

enum class ScopeKind : uint8_t { kModule, kFunction, kClass, kComprehension };

struct OpenScope {
  ScopeKind kind;
  OpenScope* parent;
  ast::Scope* layout;  // Null for the module.
  std::optional<Name> first_parameter;
  std::unordered_map<Name, Symbol, NameHash> symbols;
};

template <typename T>
T& Cast(ast::Node& node) {
  return static_cast<T&>(node);
}

// A use can come before the binding that decides its scope. So the walk only
// takes notes, and slots are assigned after it.
class Resolver {
 public:
  explicit Resolver(ast::Program& program) : program_(program) {}

  void Run() {
    current_ = &scopes_.emplace_back(ScopeKind::kModule);
    Walk(program_.body);
    for (const auto& [scope, declaration] : nonlocals_) {
      for (const Name name : declaration->names) {
        if (FindOwner(*scope, name)) continue;
        Fail(*declaration, Format("no binding for nonlocal '{}'", name.text()));
      }
    }
    for (const auto& [scope, variable] : uses_) Resolve(*scope, *variable);
    for (const auto& [scope, variable] : uses_) {
      if (variable->slot.storage == Storage::kLocal &&
          scope->symbols[variable->name].is_captured) {
        variable->slot.storage = Storage::kCell;
      }
    }
  }

 private:
  [[noreturn]] void Fail(const ast::Node& node, std::string_view why) const {
    throw Refusal(program_.source, node.position,
                  Format("syntax error: {}", why));
  }
  [[noreturn]] void Refuse(const ast::Node& node, std::string_view what) const {
    throw Refusal(program_.source, node.position,
                  Format("{} is not supported", what));
  }

  // The enclosing scope that holds `name`, or null if the name is global. A
  // class shows its inner scopes nothing but the class itself.
  OpenScope* FindOwner(const OpenScope& scope, Name name) const {
    for (OpenScope* outer = scope.parent; outer && outer->layout;
         outer = outer->parent) {
      if (outer->kind == ScopeKind::kClass && name != class_cell_) continue;
      const auto found = outer->symbols.find(name);
      if (found == outer->symbols.end()) continue;
      if (found->second.is_global) return nullptr;
      if (found->second.is_own()) return outer;
    }
    return nullptr;
  }

  // The cell through which `scope` reaches a variable of `owner`.
  ast::Slot Capture(OpenScope& scope, OpenScope& owner, Name name) {
    Symbol& symbol = scope.symbols[name];
    if (&scope == &owner) {
      if (!std::exchange(symbol.is_captured, true)) {
        scope.layout->cells.push_back(symbol.slot);
      }
      return {Storage::kCell, symbol.slot};
    }
    if (symbol.capture < 0) {
      symbol.capture = std::ssize(scope.layout->captures);
      scope.layout->captures.push_back(Capture(*scope.parent, owner, name));
    }
    return {Storage::kFree, symbol.capture};
  }

  ast::Slot GlobalSlot(Name name) {
    Symbol& symbol = scopes_.front().symbols[name];
    if (symbol.slot < 0) {
      symbol.slot = std::ssize(program_.globals);
      program_.globals.push_back(name);
    }
    return {Storage::kGlobal, symbol.slot};
  }

  void Resolve(OpenScope& scope, ast::Variable& variable) {
    const Name name = variable.name;
    const Symbol& symbol = scope.symbols[name];
    if (scope.kind == ScopeKind::kModule || symbol.is_global) {
      variable.slot = GlobalSlot(name);
    } else if (!symbol.is_own()) {
      OpenScope* owner = FindOwner(scope, name);
      variable.slot = owner ? Capture(scope, *owner, name) : GlobalSlot(name);
    } else if (scope.kind == ScopeKind::kClass) {
      variable.is_class_attribute = true;
      variable.slot = GlobalSlot(name);
    } else {
      variable.slot = {Storage::kLocal, symbol.slot};
    }
  }

  void Enter(ScopeKind kind, ast::Scope& layout) {
    const OpenScope* outer = current_;
    while (outer->kind == ScopeKind::kComprehension) outer = outer->parent;
    if (outer->layout) {
      layout.qualified_name = outer->layout->qualified_name;
      layout.qualified_name +=
          outer->kind == ScopeKind::kClass ? "." : ".<locals>.";
    }
    layout.qualified_name += layout.name;
    current_ = &scopes_.emplace_back(kind, current_, &layout);
  }

  void Leave() { current_ = current_->parent; }

  void AddSlot(Name name) {
    Symbol& symbol = current_->symbols[name];
    symbol.is_bound = true;
    if (symbol.slot < 0) symbol.slot = current_->layout->slot_count++;
  }

  void Use(ast::Variable& variable) {
    current_->symbols.try_emplace(variable.name);
    uses_.emplace_back(current_, &variable);
  }

  void Bind(ast::Variable& variable) {
    if (variable.name == super_) Refuse(variable, "a variable named 'super'");
    Use(variable);
    current_->symbols[variable.name].is_bound = true;
    if (current_->layout && current_->kind != ScopeKind::kClass) {
      AddSlot(variable.name);
    }
  }

  void BindTarget(ast::Expression& target) {
    switch (target.kind) {
      case Kind::kVariable:
        return Bind(Cast<ast::Variable>(target));
      case Kind::kStarred:
        return BindTarget(*Cast<ast::Starred>(target).value);
      case Kind::kTupleDisplay:
        return BindTargets(Cast<ast::TupleDisplay>(target).items);
      case Kind::kListDisplay:
        return BindTargets(Cast<ast::ListDisplay>(target).items);
      default:
        return WalkExpression(target);
    }
  }

  void BindTargets(const ast::Expressions& targets) {
    for (const auto& target : targets) BindTarget(*target);
  }

  void Walk(const ast::ExpressionPtr& expression) {
    if (expression) WalkExpression(*expression);
  }
  void Walk(const ast::Expressions& expressions) {
    for (const auto& expression : expressions) Walk(expression);
  }
  void Walk(const ast::Block& block) {
    for (const auto& statement : block) WalkStatement(*statement);
  }
  template <typename... Parts>
  void WalkAll(const Parts&... parts) {
    (Walk(parts), ...);
  }

  void WalkCode(ast::Code& code) {
    WalkAll(code.defaults, code.annotations, code.return_annotation);
    Enter(ScopeKind::kFunction, code.scope);
    const std::vector<Parameter>& parameters = code.signature.parameters;
    for (const Parameter& parameter : parameters) AddSlot(parameter.name);
    if (!parameters.empty() && parameters[0].is_positional()) {
      current_->first_parameter = parameters[0].name;
    }
    Walk(code.body);
    Leave();
  }

  void WalkComprehension(ast::Comprehension& comprehension) {
    Walk(comprehension.clauses[0].iterable);
    comprehension.scope.name = "<genexpr>";
    Enter(ScopeKind::kComprehension, comprehension.scope);
    for (const auto& clause : comprehension.clauses) {
      if (&clause != comprehension.clauses.data()) Walk(clause.iterable);
      BindTarget(*clause.target);
      Walk(clause.conditions);
    }
    WalkAll(comprehension.key, comprehension.element);
    Leave();
  }

  // In a method, super() means super(__class__, first_parameter).
  void CompleteSuperCall(ast::Call& call) {
    const auto* callee = call.callee->As<ast::Variable>();
    if (!callee || callee->name != super_ || !call.positional.empty()) return;
    const OpenScope* method = current_;
    while (method->kind == ScopeKind::kComprehension) method = method->parent;
    if (!method->first_parameter || !FindOwner(*method, class_cell_)) return;
    for (const Name name : {class_cell_, *method->first_parameter}) {
      auto argument = std::make_unique<ast::Variable>(*callee);
      argument->name = name;
      call.positional.push_back(std::move(argument));
    }
  }

  void WalkExpression(ast::Expression& node) {
    switch (node.kind) {
      case Kind::kVariable:
        return Use(Cast<ast::Variable>(node));
      case Kind::kFormatted:
        for (const auto& part : Cast<ast::Formatted>(node).parts) {
          WalkAll(part.value, part.spec);
        }
        return;
      case Kind::kTupleDisplay:
        return Walk(Cast<ast::TupleDisplay>(node).items);
      case Kind::kListDisplay:
        return Walk(Cast<ast::ListDisplay>(node).items);
      case Kind::kDictDisplay:
        for (const auto& item : Cast<ast::DictDisplay>(node).items) {
          WalkAll(item.key, item.value);
        }
        return;
      case Kind::kStarred:
        return Walk(Cast<ast::Starred>(node).value);
      case Kind::kComprehension:
        return WalkComprehension(Cast<ast::Comprehension>(node));
      case Kind::kLambda:
        return WalkCode(Cast<ast::Lambda>(node).code);
      case Kind::kConditional: {
        const auto& choice = Cast<ast::Conditional>(node);
        return WalkAll(choice.condition, choice.if_true, choice.if_false);
      }
      case Kind::kLogical:
        return Walk(Cast<ast::Logical>(node).operands);
      case Kind::kNot:
        return Walk(Cast<ast::Not>(node).operand);
      case Kind::kUnary:
        return Walk(Cast<ast::Unary>(node).operand);
      case Kind::kBinary: {
        const auto& binary = Cast<ast::Binary>(node);
        return WalkAll(binary.left, binary.right);
      }
      case Kind::kComparison: {
        const auto& comparison = Cast<ast::Comparison>(node);
        for (const auto& link : comparison.links) Walk(link.right);
        return Walk(comparison.first);
      }
      case Kind::kAttribute:
        return Walk(Cast<ast::Attribute>(node).object);
      case Kind::kSubscript: {
        const auto& subscript = Cast<ast::Subscript>(node);
        return WalkAll(subscript.object, subscript.index);
      }
      case Kind::kSlice: {
        const auto& slice = Cast<ast::Slice>(node);
        return WalkAll(slice.start, slice.stop, slice.step);
      }
      case Kind::kCall: {
        auto& call = Cast<ast::Call>(node);
        CompleteSuperCall(call);
        for (const auto& keyword : call.keywords) Walk(keyword.value);
        return WalkAll(call.callee, call.positional);
      }
      default:
        return;
    }
  }

  void WalkClass(ast::ClassDef& definition) {
    WalkAll(definition.decorators, definition.base);
    Bind(*definition.target);
    Enter(ScopeKind::kClass, definition.scope);
    AddSlot(class_cell_);
    Walk(definition.body);
    Leave();
  }

  void WalkTry(const ast::Try& statement) {
    WalkAll(statement.body, statement.otherwise);
    for (const auto& handler : statement.handlers) {
      if (handler.target && current_->kind == ScopeKind::kClass) {
        Refuse(*handler.target, "'except ... as' directly in a class body");
      }
      if (handler.target) Bind(*handler.target);
      WalkAll(handler.classes, handler.body);
    }
  }

  void Declare(const ast::ScopeDeclaration& declaration) {
    for (const Name name : declaration.names) {
      const auto [entry, is_new] = current_->symbols.try_emplace(name);
      Symbol& symbol = entry->second;
      bool& is_declared =
          declaration.is_global ? symbol.is_global : symbol.is_nonlocal;
      if (!is_new && !is_declared) {
        Fail(declaration,
             Format("'{}' is used before this declaration", name.text()));
      }
      is_declared = true;
    }
    if (!declaration.is_global) nonlocals_.emplace_back(current_, &declaration);
  }

  void WalkStatement(ast::Statement& node) {
    switch (node.kind) {
      case Kind::kExpressionStatement:
        return Walk(Cast<ast::ExpressionStatement>(node).value);
      case Kind::kAssign:
        BindTargets(Cast<ast::Assign>(node).targets);
        return Walk(Cast<ast::Assign>(node).value);
      case Kind::kAugmentedAssign:
        BindTarget(*Cast<ast::AugmentedAssign>(node).target);
        return Walk(Cast<ast::AugmentedAssign>(node).value);
      case Kind::kAnnotatedAssign: {
        const auto& assignment = Cast<ast::AnnotatedAssign>(node);
        BindTarget(*assignment.target);
        return WalkAll(assignment.annotation, assignment.value);
      }
      case Kind::kImport:
        for (const auto& item : Cast<ast::Import>(node).items) {
          Bind(*item.target);
        }
        return;
      case Kind::kFunctionDef: {
        auto& definition = Cast<ast::FunctionDef>(node);
        Walk(definition.decorators);
        Bind(*definition.target);
        return WalkCode(definition.code);
      }
      case Kind::kClassDef:
        return WalkClass(Cast<ast::ClassDef>(node));
      case Kind::kReturn:
        return Walk(Cast<ast::Return>(node).value);
      case Kind::kIf:
        for (const auto& branch : Cast<ast::If>(node).branches) {
          WalkAll(branch.condition, branch.body);
        }
        return Walk(Cast<ast::If>(node).otherwise);
      case Kind::kFor: {
        const auto& loop = Cast<ast::For>(node);
        BindTarget(*loop.target);
        return WalkAll(loop.iterable, loop.body, loop.otherwise);
      }
      case Kind::kWhile: {
        const auto& loop = Cast<ast::While>(node);
        return WalkAll(loop.condition, loop.body, loop.otherwise);
      }
      case Kind::kTry:
        return WalkTry(Cast<ast::Try>(node));
      case Kind::kRaise: {
        const auto& statement = Cast<ast::Raise>(node);
        return WalkAll(statement.exception, statement.cause);
      }
      case Kind::kAssert: {
        const auto& statement = Cast<ast::Assert>(node);
        return WalkAll(statement.condition, statement.message);
      }
      case Kind::kWith:
        for (const auto& item : Cast<ast::With>(node).items) {
          Walk(item.manager);
          if (item.target) BindTarget(*item.target);
        }
        return Walk(Cast<ast::With>(node).body);
      case Kind::kScopeDeclaration:
        return Declare(Cast<ast::ScopeDeclaration>(node));
      default:
        return;
    }
  }

  const Name class_cell_ = "__class__";
  const Name super_ = "super";
  ast::Program& program_;
  std::deque<OpenScope> scopes_;
  OpenScope* current_ = nullptr;
  std::vector<std::pair<OpenScope*, ast::Variable*>> uses_;
  std::vector<std::pair<OpenScope*, const ast::ScopeDeclaration*>> nonlocals_;
};

}  // namespace

void ResolveNames(ast::Program& program) { Resolver(program).Run(); }

}  // namespace tracespec::language
