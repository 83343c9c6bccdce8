// Checks and traces the bodies of scan, while_loop and fori_loop.

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/control_flow.h"
#include "reference/control/effects.h"
#include "reference/control/refs.h"
#include "reference/control/scan_over_refs.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/control/untraced_loops.h"
#include "reference/control/while_primitive.h"
#include "reference/core/concrete.h"
#include "reference/interpreters/masks.h"
#include "reference/jit/trace_cache.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"
#include "reference/transforms/vmap.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

struct LoopRules {
  std::string_view transform;
  Rule carry_tree;
  Rule carry_type;
  bool body_returns_pair;
  // The carry of a fori_loop starts with counters, which messages leave out.
  bool has_counters = false;
};
constexpr LoopRules kScan = {"scan", Rule::kScanCarryTree, Rule::kScanCarryType,
                             true};
constexpr LoopRules kWhile = {"while_loop", Rule::kWhileLoopCarryTree,
                              Rule::kWhileLoopCarryType, false};

// A loop's body, traced on a carry whose types it keeps.
class LoopBody {
 public:
  // `slices` is empty, or holds the types of one step's xs.
  LoopBody(const LoopRules& rules, const Function& body, const Tree& init,
           std::vector<Tree> slices)
      : rules_(rules), body_(body), structure_(init) {
    AppendArrays(
        init, Rule::kJitArgNotArray,
        [&](std::string_view path) {
          return Format("the initial carry{} of {}", path, rules.transform);
        },
        carry);
    Trace(slices);
    if (PromoteWeakCarry()) Trace(slices);
    while (WidenDivergingCarry()) Trace(slices);
    RequireSameTypes();
  }

  Tree carry_tree() const { return structure_.Unflatten(carry); }

  Closure closure() const {
    return WithDivergingResults(staged->closure(), TypesOf(carry));
  }

  // A carry that the body only hands on is the initial one, however often
  // the loop runs. `results` start with the last carry.
  Arrays WithForwardedCarry(Arrays results) const {
    const Program& body = staged->program();
    for (size_t i = 0; i < carry.size(); ++i) {
      if (body.outputs[i] == body.inputs[staged->captured.size() + i] &&
          carry[i].type() == results[i].type())
        results[i] = carry[i];
    }
    return results;
  }

  Arrays carry;
  Rc<const StagedFunction> staged;

 private:
  Tree UsersPart(const Tree& tree) const {
    return rules_.has_counters ? tree[tree.size() - 1] : tree;
  }

  void Trace(const std::vector<Tree>& slices) {
    const Arguments arguments =
        WithStandIns({Joined(std::vector{carry_tree()}, slices)});
    staged = Stage(rules_.transform,
                   FlatCall(body_, arguments, Rule::kJitArgNotArray));
    const Tree result = staged->result_types();
    if (rules_.body_returns_pair &&
        (!result.is_sequence() || result.size() != 2)) {
      Reject(Rule::kScanBodyNotPair,
             Format("{} is {}", body_.DescribeResult(), result.Describe()));
    }
    RequireStructure(
        TreeDef(UsersPart(structure_.skeleton())),
        UsersPart(rules_.body_returns_pair ? result[0] : result),
        rules_.carry_tree, [&] {
          return Format(
              "`{}` must return a carry like the one that it is given",
              body_.name());
        });
  }

  // So that a sum may start from the Python number 0.
  bool PromoteWeakCarry() {
    const Types next = staged->program().output_types();
    bool changed = false;
    for (size_t i = 0; i < carry.size(); ++i) {
      if (!carry[i].type()->is_array() || !next[i]->is_array() ||
          !carry[i].weak_type() ||
          CanBeWidenedToMatch(carry[i].type(), next[i]))
        continue;
      carry[i] =
          astype(carry[i], promote_types({carry[i].dtype(), true},
                                         {next[i].dtype(), next[i].weak_type()})
                               .dtype);
      changed = true;
    }
    return changed;
  }

  bool WidenDivergingCarry() {
    const Types next = staged->program().output_types();
    bool changed = false;
    for (size_t i = 0; i < carry.size(); ++i) {
      if (!next[i].diverges() ||
          VariesOver(carry[i].type(), next[i].varying()) ||
          !CanBeWidenedToMatch(carry[i].type(), next[i]))
        continue;
      carry[i] = DivergingWith(next[i], carry[i]);
      changed = true;
    }
    return changed;
  }

  void RequireSameTypes() const {
    const Types next = staged->program().output_types();
    const Tree own = UsersPart(structure_.skeleton());
    for (size_t i = 0; i < carry.size(); ++i) {
      const Type& first = carry[i].type();
      // Only under a mesh does JAX take a whole array's split to be known.
      const bool changes_split = rules_.body_returns_pair &&
                                 CurrentConfig().mesh &&
                                 first.split() != next[i].split();
      if (CanBeWidenedToMatch(first, next[i]) &&
          VariesOver(first, next[i].varying()) && !changes_split)
        continue;
      const bool starts_to_vary =
          first->is_array() && !VariesOver(first, next[i].varying()) &&
          first.WithSharding(next[i].sharding()).Matches(next[i]);
      Reject(
          starts_to_vary ? Rule::kShardMapScanCarryBecomesVarying
                         : rules_.carry_type,
          Format("`{}` changes the type of the carry{}", body_.name(),
                 PathToLeaf(own, i - (carry.size() - own.num_leaves()))) +
              ExpectedAndGot(carry[i].type().ToString(), next[i].ToString()));
    }
  }

  const LoopRules& rules_;
  const Function& body_;
  TreeDef structure_;
};

int64_t ScanLength(const Tree& xs, ArraySpan leaves, const Tree& given) {
  std::optional<int64_t> length;
  std::string source;
  if (!given.is_none()) {
    length =
        ToIndex(given.array(), Rule::kScanTracedLength, "the length of a scan");
    source = Format("length is {}", *length);
    if (*length < 0)
      throw ValueError(Format("the length of a scan is {}", *length));
  }
  for (size_t i = 0; i < leaves.size(); ++i) {
    const auto describe = [&] {
      return Format("xs{} is {}", PathToLeaf(xs, i),
                    leaves[i].type().ToString());
    };
    if (leaves[i].type().composite()) continue;
    const Type& type = leaves[i].type()->is_mutable()
                           ? ContentsOf(leaves[i].type())
                           : leaves[i].type();
    if (type.ndim() == 0) Reject(Rule::kScanScalarXs, describe());
    if (!Padded(type.split(), 1)[0].empty())
      Reject(Rule::kShardingScanOverSplitAxis, describe());
    const int64_t size = type.shape()[0];
    if (length == size) continue;
    const std::string own =
        Format("{}, with {}", describe(), CountOf(size, "row"));
    if (length)
      Reject(Rule::kScanLengthsDiffer, Format("{}\nbut {}", source, own));
    length = size;
    source = own;
  }
  if (!length)
    Reject(leaves.empty() ? Rule::kScanNoLength : Rule::kHitypeScanNeedsLength,
           Format("xs is {}, and length is None", xs.ToString()));
  return *length;
}

Tree RunScan(const LoopRules& rules, const Function& body, const Tree& init,
             const Tree& xs, const ScanOptions& options) {
  Arrays leaves;
  AppendArrays(
      xs, Rule::kScanScalarXs,
      [](std::string_view path) { return Format("xs{}", path); }, leaves);
  const Loop loop = {ScanLength(xs, leaves, options.length), options.reverse};
  if (CurrentConfig().disable_jit)
    return ScanUntraced(body, init, xs, loop.length, loop.reverse);
  const LoopBody traced(rules, body, init, {TreeDef(xs).Build([&](size_t i) {
                          return SliceType(leaves[i].type(), loop.length);
                        })});
  RequireNoEffect(*traced.staged->primitive, Effect::kDeclared,
                  Rule::kControlFlowEffectNotAllowed, "this scan");
  const Tree pair = traced.staged->result.Unflatten(traced.WithForwardedCarry(
      AnyIsRef(leaves)
          ? BindScanOverRefs(loop, traced.closure(), traced.carry, leaves)
          : BindScan(loop, traced.closure(), traced.carry, leaves)));
  return Tree::Tuple({pair[0], pair[1]});
}

void RequireOneWriterOfEachRef(const Closure& condition, const Closure& body) {
  if (IsOn(Switch::kLoopsShareWrittenRefs)) return;
  const auto written = [](const Closure& closure) {
    return Keep(
        Part(WrittenInputs(*closure.program), 0, closure.captured.size()),
        closure.captured);
  };
  for (const Array& ref : written(condition)) {
    if (std::ranges::count(written(body), ref.node(), &Array::node) > 0)
      Reject(Rule::kRefWrittenInConditionAndBody,
             Format("the ref is a {}", ref.type().ToString()));
  }
}

Tree RunWhile(const LoopRules& rules, const Function& condition,
              const Function& body, const Tree& init) {
  if (CurrentConfig().disable_jit) {
    if (std::optional<Tree> last = WhileUntraced(condition, body, init))
      return *std::move(last);
  }
  const LoopBody traced(rules, body, init, {});
  const Arguments arguments = {{traced.carry_tree()}};
  const Rc<const StagedFunction> test = Stage(
      "while_loop", FlatCall(condition, arguments, Rule::kJitArgNotArray));
  const Tree verdict = test->result_types();
  const Type* type = verdict.As<Type>();
  if (!type || !(*type)->is_array() || type->dtype() != DType::kBool ||
      type->ndim() != 0) {
    Reject(Rule::kWhileLoopConditionNotBoolScalar,
           Format("{} is {}", condition.DescribeResult(), verdict.ToString()));
  }
  RequireOneWriterOfEachRef(test->closure(), traced.closure());
  return traced.staged->result.Unflatten(traced.WithForwardedCarry(
      BindWhile(test->closure(), traced.closure(), traced.carry)));
}

Tree MapInBatches(const Function& f, const Tree& xs, int64_t batch_size) {
  if (batch_size < 0)
    throw ValueError(Format("the batch size of map is {}", batch_size));
  const int64_t length =
      ScanLength(xs, FlatResult(f, xs, Rule::kScanScalarXs).leaves, {});
  const int64_t num_batches = batch_size == 0 ? 0 : length / batch_size,
                covered = num_batches * batch_size;
  const Tree batches = MapLeaves(xs, [&](const Tree& x) {
    return lax::reshape(
        lax::slice_in_dim(x.array(), 0, covered, 0),
        Concat({num_batches, batch_size}, Part(x.array().shape(), 1)));
  });
  const Tree rest = MapLeaves(xs, [&](const Tree& x) {
    return lax::slice_in_dim(x.array(), covered, length, 0);
  });
  return TreeMap(
      [&](Span<Tree> ys) {
        const Array last = ys[1].array();
        return lax::concatenate(
            {lax::reshape(ys[0].array(),
                          Concat({covered}, Part(last.shape(), 1))),
             last},
            0);
      },
      Map(Vmap(f), batches), {Vmap(f)({{rest}})});
}

// A Python integer takes the dtype of the other bound.
Arrays CommonBounds(const Tree& lower, const Tree& upper) {
  const Arrays bounds = {lower.array(), upper.array()};
  const bool adapts = IsInteger(bounds[0].dtype()) &&
                      IsInteger(bounds[1].dtype()) &&
                      (bounds[0].weak_type() || bounds[1].weak_type());
  if (bounds[0].dtype() != bounds[1].dtype() && !adapts) {
    Reject(Rule::kForiLoopBoundDtypes,
           Format("the lower bound is {}, but the upper is {}",
                  bounds[0].type().ToString(), bounds[1].type().ToString()));
  }
  if (bounds[0].ndim() != 0 || bounds[1].ndim() != 0)
    throw TypeError("the bounds of fori_loop must be scalars");
  return bounds[0].dtype() == bounds[1].dtype() ? bounds
                                                : Promote("fori_loop", bounds);
}

}  // namespace

Tree Scan(const Function& body, const Tree& init, const Tree& xs,
          const ScanOptions& options) {
  RequireCallable("scan", body, Rule::kLoopBodyNotCallable);
  return RunScan(kScan, body, init, xs, options);
}

Tree Map(const Function& f, const Tree& xs, std::optional<int64_t> batch_size) {
  RequireCallable("map", f);
  if (batch_size) return MapInBatches(f, xs, *batch_size);
  return Scan(Function(f.name(),
                       [&](const Arguments& in) {
                         return Tree::Tuple({Tree(), f({{in[1]}})});
                       }),
              Tree(), xs)[1];
}

Tree WhileLoop(const Function& condition, const Function& body,
               const Tree& init) {
  RequireCallable("while_loop", condition, Rule::kLoopBodyNotCallable);
  RequireCallable("while_loop", body, Rule::kLoopBodyNotCallable);
  return RunWhile(kWhile, condition, body, init);
}

Tree ForiLoop(const Tree& lower, const Tree& upper, const Function& body,
              const Tree& init) {
  RequireCallable("fori_loop", body, Rule::kLoopBodyNotCallable);
  const Arrays bounds = CommonBounds(lower, upper);
  const auto step = [&](const Tree& carry) {
    return Tree::Tuple({carry[0].array() + 1, body({{carry[0], carry[1]}})});
  };

  const Array first = ConcreteOrNull(lower.array()),
              limit = ConcreteOrNull(upper.array());
  LoopRules rules = !first.is_null() && !limit.is_null() ? kScan : kWhile;
  rules.transform = "fori_loop";
  rules.has_counters = true;
  if (rules.body_returns_pair) {
    if (CurrentConfig().disable_jit && ToInt(limit) <= ToInt(first))
      return init;
    const Tree start = Tree::Tuple(
        {IsInteger(first.dtype()) ? Array(ToInt(first)) : first, init});
    const Tree length(
        Scalar(std::max<int64_t>(ToInt(limit) - ToInt(first), 0)));
    return RunScan(rules,
                   Function(body.name(),
                            [&](const Arguments& in) {
                              return Tree::Tuple({step(in[0]), Tree()});
                            }),
                   start, Tree(), {length})[0][1];
  }
  const Function is_unfinished("fori_loop", [&](const Arguments& in) {
    return in[0][0].array() < bounds[1];
  });
  return RunWhile(
      rules, is_unfinished,
      Function(body.name(), [&](const Arguments& in) { return step(in[0]); }),
      Tree::Tuple({bounds[0], init}))[1];
}

}  // namespace tracespec
