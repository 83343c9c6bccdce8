// A program's subclass of HiPrim, as one of the reference's.

#include "python/native/define.h"
#include "reference/base/format.h"
#include "reference/hijax/batch_helpers.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/derived_rules.h"
#include "reference/hijax/hiprim.h"
#include "reference/interpreters/masks.h"

namespace tracespec::python {
namespace {

constinit const Imported kHandleOfHiPrim("_api.hiprims", "handle_of"),
    kAxisData("_api.hiprims", "AxisData"),
    kOverrides("_api.hiprims", "overrides");

const HiPrim& HiPrimOf(nb::handle self) {
  // `self` keeps the handle alive.
  return *ObjectIn<Carried<HiPrim>>(kHandleOfHiPrim(self)).object;
}

// Each rule calls the method of its name. One that the program has not
// overridden comes back to the reference's default, through DefDefaultRules.
class PythonHiPrim final : public HiPrim, public BackedByPython {
 public:
  PythonHiPrim(nb::handle self, const Tree& in_types, const Tree& out_type,
               std::string effect)
      : HiPrim(TypeNameOf(self), in_types, out_type),
        BackedByPython(self),
        effect_(std::move(effect)) {}

  std::string_view declared_effect() const override { return effect_; }

  Tree expand(const Tree& args) const override {
    return Method("expand", {}, args);
  }

  Dual jvp(const Tree& args, const Tree& tangents) const override {
    const Tree pair =
        CheckedPair(*this, "jvp", Method("jvp", {args, tangents}));
    return {pair[0], pair[1]};
  }

  Forward lin(const Tree& nonzero, const Tree& args) const override {
    return ForwardFromTuple(*this, "lin", Method("lin", {nonzero}, args));
  }

  Tree linearized(const Tree& residuals, const Tree& structured,
                  const Tree& tangents) const override {
    return Method("linearized", Residuals(residuals, structured), tangents);
  }

  Forward vjp_fwd(const Tree& nonzero, const Tree& args) const override {
    return ForwardFromTuple(*this, "vjp_fwd",
                            Method("vjp_fwd", {nonzero}, args));
  }

  Tree vjp_bwd(const Tree& residuals, const Tree& structured,
               const Tree& cotangent, const Tree& accumulators) const override {
    return Method("vjp_bwd",
                  Joined(Residuals(residuals, structured), {cotangent}),
                  accumulators);
  }

  Tree vjp_bwd_retval(const Tree& residuals,
                      const Tree& cotangent) const override {
    return Method("vjp_bwd_retval", {residuals, cotangent});
  }

  Logged vjp_bwd_retval_logs(const Tree& residuals,
                             const Tree& cotangent) const override {
    const Tree pair =
        CheckedPair(*this, "vjp_bwd_retval_logs",
                    Method("vjp_bwd_retval_logs", {residuals, cotangent}));
    return {pair[0], pair[1]};
  }

  Tree transpose(const Tree& cotangent, const Tree& args) const override {
    return Method("transpose", {cotangent}, args);
  }

  Mapped batch(const NamedAxis& axis, const Tree& args,
               const Tree& dims) const override {
    if (!Overrides("batch")) return HiPrim::batch(axis, args, dims);
    const Tree pair = CheckedPair(
        *this, "batch", Method("batch", {AxisData(axis), args, dims}));
    return {pair[0], pair[1]};
  }

  Tree batch_dim_rule(const NamedAxis& axis, const Tree& dims) const override {
    return Method("batch_dim_rule", {AxisData(axis), dims});
  }

  Remainder dce(const Tree& used_outputs) const override {
    return RemainderIn(Method("dce", {used_outputs}));
  }

  Remainder dce_with_live_inputs(const Tree& used_outputs,
                                 const Tree& live_inputs) const override {
    return RemainderIn(Method("dce", {used_outputs, live_inputs}));
  }

  Remainder RemainderIn(const Tree& triple) const {
    if (!triple.is_sequence() || triple.size() != 3) {
      throw TypeError(
          Format("`{}.dce` must return three items, but returned {}", name(),
                 triple.Describe()));
    }
    if (triple[2].is_none()) return {triple[0], triple[1], nullptr};
    return {triple[0], triple[1],
            InPython([&] { return Rc(&HiPrimOf(FromTree(triple[2]))); })};
  }

  bool Overrides(const char* method) const {
    return InPython([&] { return IsTrue(kOverrides(self(), method)); });
  }
  bool overrides_vjp_bwd() const override { return Overrides("vjp_bwd"); }

  bool runs_rules_on_constants() const override {
    return InPython([&] {
      return !IsTrue(self().attr("skip_linearization_on_zero_tangents"));
    });
  }

  std::string ParamsToString() const override {
    return InPython([&] {
      const nb::object params = self().attr("params");
      return IsTrue(params) ? ToOpaque(params)->Repr() : "";
    });
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HiPrim::VisitChildren(visit);
    visit(held());
  }

 private:
  static Trees Residuals(const Tree& residuals, const Tree& structured) {
    return structured.is_none() ? Trees{residuals}
                                : Trees{residuals, structured};
  }

  static Tree AxisData(const NamedAxis& axis) {
    return InPython([&] {
      return ToLeaf(kAxisData(
          axis.name.empty() ? nb::none() : FromText(axis.name), axis.size));
    });
  }

  // self.name(*first, *rest)
  Tree Method(const char* name, Trees first, const Tree& rest = {}) const {
    first.insert(first.end(), rest.children().begin(), rest.children().end());
    return InPython([&] {
      return ToTree(CallWith(self().attr(name), {std::move(first)}));
    });
  }

  std::string effect_;
};

Tree AsTuple(const HiPrim::Forward& forward) {
  Trees items = {forward.result, forward.residuals};
  if (forward.nonzero) items.push_back(*forward.nonzero);
  if (!forward.structured_residuals.is_none())
    items.push_back(forward.structured_residuals);
  return Tree::Tuple(std::move(items));
}

Tree AsTuple(const HiPrim::Dual& dual) {
  return Tree::Tuple({dual.primal, dual.tangent});
}
Tree AsTuple(Tree tree) { return tree; }

NamedAxis ToNamedAxis(nb::handle data) {
  const nb::object name = data.attr("name");
  return {name.is_none() ? "" : ToText(name),
          ToInteger(data.attr("size"), "size")};
}

void DefDefaultRules(nb::module_& module) {
  Def(module, "default_expand", [](nb::handle self, Tree args) {
    return HiPrimOf(self).HiPrim::expand(args);
  });
  Def(module, "default_jvp", [](nb::handle self, Tree args, Tree tangents) {
    return AsTuple(HiPrimOf(self).HiPrim::jvp(args, tangents));
  });
  Def(module, "default_lin", [](nb::handle self, Tree nonzero, Tree args) {
    return AsTuple(HiPrimOf(self).HiPrim::lin(nonzero, args));
  });
  Def(module, "default_linearized",
      [](nb::handle self, Tree residuals, Tree tangents) {
        return HiPrimOf(self).HiPrim::linearized(residuals, {}, tangents);
      });
  Def(module, "default_vjp_fwd", [](nb::handle self, Tree nonzero, Tree args) {
    return AsTuple(HiPrimOf(self).HiPrim::vjp_fwd(nonzero, args));
  });
  Def(module, "default_vjp_bwd",
      [](nb::handle self, Tree residuals, Tree cotangent, Tree accumulators) {
        return HiPrimOf(self).HiPrim::vjp_bwd(residuals, {}, cotangent,
                                              accumulators);
      });
  Def(module, "default_vjp_bwd_retval",
      [](nb::handle self, Tree residuals, Tree cotangent) {
        return HiPrimOf(self).HiPrim::vjp_bwd_retval(residuals, cotangent);
      });
  Def(module, "default_vjp_bwd_retval_logs",
      [](nb::handle self, Tree residuals, Tree cotangent) {
        const auto [cotangents, logs] =
            HiPrimOf(self).HiPrim::vjp_bwd_retval_logs(residuals, cotangent);
        return Tree::Tuple({cotangents, logs});
      });
  Def(module, "default_dce", [](nb::handle self, Tree used) -> nb::object {
    const auto [inputs, outputs, kept] = HiPrimOf(self).HiPrim::dce(used);
    return nb::make_tuple(FromTree(inputs), FromTree(outputs),
                          kept ? self : nb::handle(Py_None));
  });
  Def(module, "default_transpose",
      [](nb::handle self, Tree cotangent, Tree args) {
        return HiPrimOf(self).HiPrim::transpose(cotangent, args);
      });
  Def(module, "default_batch_dim_rule",
      [](nb::handle self, nb::handle axis, Tree dims) {
        return HiPrimOf(self).HiPrim::batch_dim_rule(ToNamedAxis(axis), dims);
      });
  Def(module, "default_batch",
      [](nb::handle self, nb::handle axis, Tree args, Tree dims) {
        const HiPrim::Mapped mapped =
            HiPrimOf(self).HiPrim::batch(ToNamedAxis(axis), args, dims);
        return Tree::Tuple({mapped.result, mapped.dims});
      });
}

template <auto kRule>
Tree Derived(nb::handle self, Tree first, Tree second) {
  return AsTuple(kRule(HiPrimOf(self), first, second));
}

void DefDerivedRules(nb::module_& module) {
  Def(module, "lin_from_jvp", Derived<LinFromJvp>);
  Def(module, "linearized_from_jvp", Derived<LinearizedFromJvp>);
  Def(module, "vjp_fwd_from_jvp", Derived<VjpFwdFromJvp>);
  Def(module, "vjp_bwd_retval_from_jvp", Derived<VjpBwdRetvalFromJvp>);
  Def(module, "vjp_fwd_from_lin", Derived<VjpFwdFromLin>);
  Def(module, "vjp_bwd_retval_from_lin", Derived<VjpBwdRetvalFromLin>);
  Def(module, "jvp_from_lin", Derived<JvpFromLin>);
  Def(module, "reject_rule_pair", [](std::string pair, std::string methods) {
    RejectRulePair(pair, methods);
  });
}

void DefBatchHelpers(nb::module_& module) {
  Def(module, "unmap_avals", [](nb::handle axis, Tree types, Tree dims) {
    return UnmapTypes(ToNamedAxis(axis), types, dims);
  });
  Def(module, "bdims_at_front", [](nb::handle axis, Tree values, Tree dims) {
    return BatchDimsAtFront(ToNamedAxis(axis), values, dims);
  });
  Def(module, "vmap_rule",
      [](nb::handle axis, Function f, Trees args, Tree in_dims, Tree out_dims,
         bool sums) {
        return VmapRule(ToNamedAxis(axis), f, args, in_dims, out_dims, sums);
      });
}

}  // namespace

void DefHiPrims(nb::module_& module) {
  DefBatchHelpers(module);
  DefDefaultRules(module);
  DefDerivedRules(module);
  Def(module, "make_hiprim",
      [](nb::handle self, Tree in_types, Tree out_type, std::string effect) {
        return Carry<HiPrim>(
            MakeRc<PythonHiPrim>(self, in_types, out_type, effect));
      });
  Def(module, "call_hiprim",
      [](nb::handle self, Tree args) { return HiPrimOf(self).call(args); });
  Def(module, "reject_missing_field",
      [](std::string class_name, std::string field) {
        RejectMissingField(class_name, field);
      });

  Def(module, "accumulator_type",
      [](Tree self) { return GradAccum::Of(self).type(); });
  Def(module, "accumulate",
      [](Tree self, Tree cotangent) { GradAccum::Of(self).accum(cotangent); });
  Def(module, "accumulator_ref",
      [](Tree self) { return FromArray(GradAccum::Of(self).ref()); });
}

}  // namespace tracespec::python
