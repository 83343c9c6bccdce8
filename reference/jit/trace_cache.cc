#include "reference/jit/trace_cache.h"

#include <algorithm>
#include <mutex>
#include <ranges>
#include <unordered_map>
#include <vector>

#include "reference/arguments/aliasing.h"
#include "reference/base/axis_scope.h"
#include "reference/base/context.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {
namespace {

// JAX's types tell an array on a mesh from one that is not, so it traces again
// when a result of pmap comes back as an argument.
std::vector<std::pair<size_t, Mesh>> MeshesOf(ArraySpan leaves) {
  std::vector<std::pair<size_t, Mesh>> meshes;
  for (size_t i = 0; i < leaves.size(); ++i) {
    const PlacedArray* placed = leaves[i].placed();
    if (placed && !placed->mesh().axes().empty())
      meshes.emplace_back(i, placed->mesh());
  }
  return meshes;
}

// A function that reads a variable shows whose traces are shared. As in JAX,
// these use jit's, and every other transform has its own.
std::string_view FamilyOf(std::string_view transform) {
  const bool uses_jit = transform == "make_jaxpr" ||
                        transform == "eval_shape" || transform == "custom_jvp";
  return uses_jit ? "jit" : transform;
}

struct CallSignature final : Counted {
  CallSignature(std::string_view transform, const FlatCall& call, Tree variant)
      : family(FamilyOf(transform)),
        arguments(call.WithLeaves([](size_t) { return Array(); })),
        types(TypesOf(call.leaves())),
        chosen(call.chosen()),
        variant(std::move(variant)),
        meshes(MeshesOf(call.leaves())) {}

  bool Describes(std::string_view transform, const FlatCall& call,
                 const Tree& call_variant) const {
    const Arguments& given = call.arguments();
    if (family != FamilyOf(transform) ||
        !std::ranges::equal(types, call.leaves(), {}, {}, &Array::type) ||
        chosen != call.chosen() || context != JitKey::Current() ||
        meshes != MeshesOf(call.leaves()) || variant != call_variant ||
        arguments.positional.size() != given.positional.size() ||
        !std::ranges::equal(std::views::keys(arguments.keywords),
                            std::views::keys(given.keywords)))
      return false;
    for (size_t i = 0; i < given.size(); ++i) {
      if (chosen.contains(i) ? !SameStructure(arguments[i], given[i])
                             : arguments[i] != given[i])
        return false;
    }
    return true;
  }

  void VisitChildren(ChildVisitor& visit) const override {
    for (size_t i = 0; i < arguments.size(); ++i)
      arguments[i].VisitChildren(visit);
    variant.VisitChildren(visit);
  }

  std::string_view family;
  Arguments arguments;  // Of the chosen ones, only the structure counts.
  Types types;
  Positions chosen;
  Tree variant;
  std::vector<std::pair<size_t, Mesh>> meshes;
  JitKey context = JitKey::Current();
};

std::optional<size_t> HashOf(const FlatCall& call) {
  size_t hash = 0;
  for (const Array& leaf : call.leaves())
    hash = HashCombine(hash, leaf.type()->Hash());
  if (call.chosen().size() == call.arguments().size()) return hash;
  for (const int64_t position :
       OtherAxes(call.arguments().size(), call.chosen())) {
    const std::optional<size_t> own = call.arguments()[position].Hash();
    if (!own) return std::nullopt;
    hash = HashCombine(hash, *own);
  }
  return hash;
}

// Comparing signatures and destroying entries may run user code, so neither
// happens under the lock.
class TraceCache final : public Counted {
 public:
  static const TraceCache& Of(const Function& function) {
    static std::mutex making;
    const std::scoped_lock lock(making);
    Rc<const Counted>& cache = function->trace_cache();
    if (!cache) cache = MakeRc<TraceCache>();
    return static_cast<const TraceCache&>(*cache);
  }

  Rc<const StagedFunction> Find(size_t hash, std::string_view transform,
                                const FlatCall& call,
                                const Tree& variant) const {
    SmallVector<Entry, 2> candidates;
    {
      const std::scoped_lock lock(mutex_);
      for (auto [entry, end] = entries_.equal_range(hash); entry != end;
           ++entry)
        candidates.push_back(entry->second);
    }
    for (const Entry& entry : candidates) {
      if (entry.signature->Describes(transform, call, variant))
        return entry.staged;
    }
    return nullptr;
  }

  void Insert(size_t hash, Rc<const CallSignature> signature,
              Rc<const StagedFunction> staged) const {
    decltype(entries_) evicted;
    const std::scoped_lock lock(mutex_);
    if (entries_.size() == kMaxEntries) evicted.swap(entries_);
    entries_.emplace(hash, Entry{std::move(signature), std::move(staged)});
  }

  void Clear() const {
    decltype(entries_) evicted;
    const std::scoped_lock lock(mutex_);
    evicted.swap(entries_);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    for (const auto& [hash, entry] : entries_) {
      visit(entry.signature);
      visit(entry.staged);
    }
  }

 private:
  // Bounds the memory of a function whose signature is new on every call.
  static constexpr size_t kMaxEntries = 2048;

  struct Entry {
    Rc<const CallSignature> signature;
    Rc<const StagedFunction> staged;
  };

  mutable std::mutex mutex_;
  mutable std::unordered_multimap<size_t, Entry> entries_;
};

Rc<const StagedFunction> TraceAfresh(std::string_view transform,
                                     const FlatCall& call,
                                     FunctionRef<FlatResult(ArraySpan)> body) {
  const auto staged = MakeRc<StagedFunction>();
  Closure closure = TraceToProgram(
      {transform, call.function().opaque()}, TypesOf(call.leaves()),
      [&](ArraySpan leaves) {
        FlatResult result = body(leaves);
        RequireNoRefReturned(transform, call.function(), result);
        staged->result = result.structure;
        return result.leaves;
      },
      [&](size_t i) { return call.DescribeLeaf(i); });
  staged->primitive =
      MakeRc<JitPrimitive>(call.function().name(), closure.program);
  staged->captured = std::move(closure.captured);
  return staged;
}

}  // namespace

void ForgetTraces(const Function& function) {
  TraceCache::Of(function).Clear();
}

Tree StagedFunction::Call(ArraySpan leaves) const {
  return result.Unflatten(captured.empty()
                              ? Bind(*primitive, leaves)
                              : Bind(*primitive, Joined(captured, leaves)));
}

Tree StagedFunction::result_types() const {
  const Types types = program().output_types();
  return result.Build([&](size_t i) { return types[i]; });
}

void StagedFunction::VisitChildren(ChildVisitor& visit) const {
  visit(primitive);
  result.skeleton().VisitChildren(visit);
}

Rc<const StagedFunction> Stage(std::string_view transform,
                               const FlatCall& call) {
  return Stage(transform, call, {}, [&](ArraySpan leaves) {
    return FlatResult(call.function(), call(leaves));
  });
}

Rc<const StagedFunction> Stage(std::string_view transform, const FlatCall& call,
                               const Tree& variant,
                               FunctionRef<FlatResult(ArraySpan)> body) {
  RequireDistinctRefs(call.leaves(),
                      [&](size_t i) { return call.DescribeLeaf(i); });
  const TraceCache& cache = TraceCache::Of(call.function());
  const std::optional<size_t> hash =
      LeakCheckScope::is_active() ? std::nullopt : HashOf(call);
  Rc<const StagedFunction> staged =
      hash ? cache.Find(*hash, transform, call, variant) : nullptr;
  if (!staged) {
    if (Context().no_tracing)
      Reject(Rule::kJitTracingForbidden,
             Format("{} has no trace of `{}` for ({})", transform,
                    call.function().name(),
                    OperandTypes(call.leaves()).ToString()));
    const auto signature = MakeRc<CallSignature>(transform, call, variant);
    staged = LeakCheckScope::Around(
        [&] { return TraceAfresh(transform, call, body); });
    // A captured tracer will not be there next time.
    if (hash && !staged->closure().captured_tracer())
      cache.Insert(*hash, signature, staged);
  }
  RequireNotCaptured(call, staged->captured);
  return staged;
}

}  // namespace tracespec
