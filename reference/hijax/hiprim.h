// HiPrim: a primitive that the user defines, with a rule for each transform.
//
// The law: a call has the value of `expand`, and each transform uses its own
// rule and no other. Nothing is derived unless the class asks: see
// derived_rules.h.
//
//   jit         one equation, and `expand` when the program is compiled
//   jvp         jvp
//   linearize   lin now, and linearized on the unknown tangents
//   vjp, grad   vjp_fwd now, and vjp_bwd in the backward pass
//   vmap        batch
//
// Take the cube of x. vjp_fwd returns x^3, and saves x^2 as its residual. The
// linear program gets one equation, which stands for the whole derivative and
// can only be transposed. Transposing it calls vjp_bwd, which adds 3 * x^2 * ct
// to the accumulator of x.

#ifndef REFERENCE_HIJAX_HIPRIM_H_
#define REFERENCE_HIJAX_HIPRIM_H_

#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "reference/core/primitive.h"
#include "reference/hijax/grad_accums.h"
#include "reference/hijax/layout.h"
#include "reference/tree/flatten.h"

namespace tracespec {

// Subclass it, override expand and the rules of the transforms that it must
// work under, and make it with MakeHiPrim. A rule that is missing throws.
//
// `args` is always a tuple. Tangents and cotangents have a Zero for a leaf that
// is known to be zero, which Tree::array() makes real. `nonzero` has a boolean
// for each leaf of the arguments: whether it is being differentiated.
class HiPrim : public Counted {
 public:
  struct Dual {
    Tree primal;
    Tree tangent;
  };

  // What lin and vjp_fwd return.
  struct Forward {
    Tree result;
    Tree residuals;
    // A prefix of the result, of booleans: which leaves have a tangent.
    std::optional<Tree> nonzero;
    // Further residuals, which the second rule of the pair gets apart.
    Tree structured_residuals;
  };

  struct Mapped {
    Tree result;
    Tree dims;
    Mask repeated;  // Empty, or which leaves are the same along their batch.
  };

  // What vjp_bwd_retval_logs returns.
  struct Logged {
    Tree cotangents;
    Tree logs;  // None or a dict.
  };

  // What dce returns. The flags are prefixes of the arguments and the result.
  struct Remainder {
    Tree used_inputs;
    Tree produced_outputs;
    Rc<const HiPrim> prim;  // From NewHiPrim, or null if nothing is left.
  };

  // Binds it.
  Tree call(const Tree& args) const;

  // Computes the result with other primitives.
  virtual Tree expand(const Tree& args) const;

  // For jvp.
  virtual Dual jvp(const Tree& args, const Tree& tangents) const;

  // For linearize.
  virtual Forward lin(const Tree& nonzero, const Tree& args) const;
  virtual Tree linearized(const Tree& residuals,
                          const Tree& structured_residuals,
                          const Tree& tangents) const;

  // For vjp and grad. Override vjp_bwd, whose `accumulators` has a GradAccum
  // for each leaf of the arguments, or the simpler vjp_bwd_retval, which
  // returns the cotangents. vjp_bwd returns None, or a dict for WithLogs.
  virtual Forward vjp_fwd(const Tree& nonzero, const Tree& args) const;
  virtual Tree vjp_bwd(const Tree& residuals, const Tree& structured_residuals,
                       const Tree& cotangent, const Tree& accumulators) const;
  virtual Tree vjp_bwd_retval(const Tree& residuals,
                              const Tree& cotangent) const;
  virtual Logged vjp_bwd_retval_logs(const Tree& residuals,
                                     const Tree& cotangent) const;

  // For a primitive that is applied to tangents. `args` has a GradAccum for
  // each leaf in which it is linear, and the value of each other leaf. It
  // returns None or a dict.
  virtual Tree transpose(const Tree& cotangent, const Tree& args) const;

  // For vmap. `dims` has, for each leaf, the axis that holds the batch, or
  // None. Override batch, perhaps with batch_helpers.h. Without
  // Switch::kNoBatchDimRule, batch_dim_rule is enough. It only says where the
  // result's batch goes, and the other rules are then mapped.
  virtual Mapped batch(const NamedAxis& axis, const Tree& args,
                       const Tree& dims) const;
  virtual Tree batch_dim_rule(const NamedAxis& axis, const Tree& dims) const;

  // For dead-code elimination. `used_outputs` has a boolean for each leaf of
  // the result. By default it is kept whole if any is used.
  virtual Remainder dce(const Tree& used_outputs) const;
  // What is asked in its place with Switch::kDceTakesLiveInputs. `live_inputs`
  // has a boolean for each leaf of the arguments.
  virtual Remainder dce_with_live_inputs(const Tree& used_outputs,
                                         const Tree& /*live_inputs*/) const {
    return dce(used_outputs);
  }

  const std::string& name() const { return name_; }
  const Layout& inputs() const { return inputs_; }
  const Layout& outputs() const { return outputs_; }
  // For printing programs.
  virtual std::string ParamsToString() const { return ""; }

  // Whether the class has its own vjp_bwd. MakeHiPrim finds that out.
  virtual bool overrides_vjp_bwd() const { return overrides_vjp_bwd_; }
  // As in JAX, a user's rules run even for arguments that a transform leaves
  // alone.
  virtual bool runs_rules_on_constants() const { return true; }
  virtual bool DependsOnAxis(const AxisName& /*axis*/) const { return true; }
  // With one it is never dropped, and control flow refuses it.
  virtual std::string_view declared_effect() const { return {}; }
  virtual bool HasEffects() const { return !declared_effect().empty(); }

  void VisitChildren(ChildVisitor& visit) const override;

 protected:
  // `in_types` is a tuple. The leaves of both trees are types.
  HiPrim(std::string name, const Tree& in_types, const Tree& out_type);

 private:
  template <typename T, typename... Args>
  friend Rc<const HiPrim> NewHiPrim(Args&&... args);

  [[noreturn]] void RejectMissing(Rule rule, std::string_view methods) const;

  std::string name_;
  Layout inputs_;
  Layout outputs_;
  bool overrides_vjp_bwd_ = false;
};

// The same rules as a Primitive has them, on flat lists.
Rc<const Primitive> PrimitiveOf(const HiPrim& prim);

template <typename T, typename... Args>
Rc<const HiPrim> NewHiPrim(Args&&... args) {
  Rc<HiPrim> primitive = MakeRc<T>(std::forward<Args>(args)...);
  primitive->overrides_vjp_bwd_ =
      !std::is_same_v<decltype(&T::vjp_bwd), decltype(&HiPrim::vjp_bwd)>;
  return primitive;
}

// Makes a T, and returns a function that binds it.
template <typename T, typename... Args>
auto MakeHiPrim(Args&&... args) {
  const Rc<const HiPrim> primitive = NewHiPrim<T>(std::forward<Args>(args)...);
  return [primitive](const auto&... operands) {
    return primitive->call(Tree::Tuple({Tree(operands)...}));
  };
}

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_HIPRIM_H_
