// jax.experimental.hijax: a program's subclass of HiPrim, as one of the
// reference's.

#include "conformance/bindings/functions.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/derived_rules.h"
#include "reference/transforms/masks.h"

namespace tracespec::bindings {
namespace {

const py::Class& HiPrimClass();

Value FromAxis(const NamedAxis& axis) {
  static const py::Class& type =
      py::Class::Native("AxisData").Unbuilt("explicit_mesh_axis spmd_name");
  const Rc<py::Instance> data = MakeRc<py::Instance>(type);
  data->attributes().Set(
      "name", axis.name.empty() ? Value() : py::MakeString(axis.name));
  data->attributes().Set("size", axis.size);
  return data;
}

NamedAxis ToAxis(const Value& data) {
  return {ToAxisName(py::GetAttribute(data, "name")),
          py::ToIndex(py::GetAttribute(data, "size"))};
}

Value FromForward(const HiPrim::Forward& forward) {
  std::vector<Tree> items = {forward.result, forward.residuals};
  if (forward.nonzero) items.push_back(*forward.nonzero);
  if (!forward.structured_residuals.is_none())
    items.push_back(forward.structured_residuals);
  return FromTree(Tree::Tuple(std::move(items)));
}

// Each rule calls the method of its name. One that the program has not
// overridden comes back to the reference's default, through HiPrimClass.
class ProgramHiPrim final : public HiPrim {
 public:
  ProgramHiPrim(Value self, const Tree& in_types, const Tree& out_type)
      : HiPrim(py::TypeNameOf(self), in_types, out_type),
        self_(std::move(self)) {}

  static const ProgramHiPrim& Of(const Value& self) {
    const auto* instance = self.As<py::Instance>();
    const auto* prim =
        instance ? dynamic_cast<const ProgramHiPrim*>(instance->payload().get())
                 : nullptr;
    if (!prim)
      throw AttributeError(Format(
          "`{}` is used as a HiPrim, but HiPrim.__init__ has not run on it",
          py::TypeNameOf(self)));
    return *prim;
  }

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
    const Tree pair = CheckedPair(
        *this, "batch", Method("batch", {ToLeaf(FromAxis(axis)), args, dims}));
    return {pair[0], pair[1]};
  }

  Tree batch_dim_rule(const NamedAxis& axis, const Tree& dims) const override {
    return Method("batch_dim_rule", {ToLeaf(FromAxis(axis)), dims});
  }

  Remainder dce(const Tree& used_outputs) const override {
    const Tree triple = Method("dce", {used_outputs});
    if (!triple.is_sequence() || triple.size() != 3) {
      throw TypeError(
          Format("`{}.dce` must return three items, but returned {}", name(),
                 triple.Describe()));
    }
    return {triple[0], triple[1],
            triple[2].is_none() ? nullptr
                                : Rc<const HiPrim>(&Of(FromTree(triple[2])))};
  }

  const Value& self() const { return self_; }

  bool overrides_vjp_bwd() const override {
    return !py::Is(*py::TypeOf(self_).Lookup("vjp_bwd"),
                   *HiPrimClass().Lookup("vjp_bwd"));
  }

  bool runs_rules_on_constants() const override {
    return !py::IsTrue(
        py::GetAttribute(self_, "skip_linearization_on_zero_tangents"));
  }

  std::string ParamsToString() const override {
    const Value params = py::GetAttribute(self_, "params");
    return py::IsTrue(params) ? ToOpaque(params)->Repr() : "";
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HiPrim::VisitChildren(visit);
    self_.Visit(visit);
  }

 private:
  static std::vector<Tree> Residuals(const Tree& residuals,
                                     const Tree& structured) {
    return structured.is_none() ? std::vector{residuals}
                                : std::vector{residuals, structured};
  }

  // self.name(*first, *rest)
  Tree Method(py::Name name, std::vector<Tree> first,
              const Tree& rest = {}) const {
    first.insert(first.end(), rest.children().begin(), rest.children().end());
    return ToTree(py::Call(py::GetAttribute(self_, name),
                           py::Arguments{FromTrees(first)}));
  }

  Value self_;
};

Value Initialize(const py::Bound& args) {
  auto* self = args[0].As<py::Instance>();
  if (!self) throw TypeError("HiPrim.__init__ needs an instance");
  const auto field = [&](const char* name) {
    const Value value = py::GetAttributeOrAbsent(args[0], name);
    if (value.is_absent()) RejectMissingField(py::TypeNameOf(args[0]), name);
    return value;
  };
  const Value in_types = field("in_avals"), out_type = field("out_aval"),
              params = field("params");
  if (!params.As<py::Dict>())
    throw TypeError("the params of a HiPrim must be a dict");
  self->set_payload(
      MakeRc<ProgramHiPrim>(args[0], ToTree(in_types), ToTree(out_type)));
  for (const auto& [name, value] : py::KeywordsOf(*params.As<py::Dict>()))
    self->attributes().Set(name, value);
  py::Call(py::GetAttribute(args[0], "check"),
           py::Arguments{py::ItemsOf(in_types)});
  return {};
}

// A method whose arguments after `self` are pytrees. *args comes as one tuple.
using TreeMethod = Value (*)(const HiPrim& prim, const std::vector<Tree>& args);

py::NativeBody OnTrees(TreeMethod method) {
  return [=](const py::Bound& args) {
    return method(ProgramHiPrim::Of(args[0]),
                  ToTrees(args.values().subspan(1)));
  };
}

void AddDefaultRules(py::Class& type) {
  const auto add = [&](std::string_view declaration, TreeMethod method) {
    type.Method(declaration, OnTrees(method));
  };
  add("__call__(self, *args)",
      [](auto& prim, auto& in) { return FromTree(prim.call(in[0])); });
  add("expand(self, *args)", [](auto& prim, auto& in) {
    return FromTree(prim.HiPrim::expand(in[0]));
  });
  add("jvp(self, primals, tangents)", [](auto& prim, auto& in) {
    return FromTree(prim.HiPrim::jvp(in[0], in[1]).primal);
  });
  add("lin(self, nzs_in, *primals)", [](auto& prim, auto& in) {
    return FromForward(prim.HiPrim::lin(in[0], in[1]));
  });
  add("linearized(self, residuals, *tangents)", [](auto& prim, auto& in) {
    return FromTree(prim.HiPrim::linearized(in[0], {}, in[1]));
  });
  add("vjp_fwd(self, nzs_in, *args)", [](auto& prim, auto& in) {
    return FromForward(prim.HiPrim::vjp_fwd(in[0], in[1]));
  });
  add("vjp_bwd(self, res, outgrad, *accums)", [](auto& prim, auto& in) {
    return FromTree(prim.HiPrim::vjp_bwd(in[0], {}, in[1], in[2]));
  });
  add("vjp_bwd_retval(self, res, outgrad)", [](auto& prim, auto& in) {
    return FromTree(prim.HiPrim::vjp_bwd_retval(in[0], in[1]));
  });
  add("vjp_bwd_retval_logs(self, res, outgrad)", [](auto& prim, auto& in) {
    const auto [cotangents, logs] =
        prim.HiPrim::vjp_bwd_retval_logs(in[0], in[1]);
    return FromTree(Tree::Tuple({cotangents, logs}));
  });
  add("dce(self, used_outs)", [](auto& prim, auto& in) {
    const auto [inputs, outputs, kept] = prim.HiPrim::dce(in[0]);
    return py::MakeTuple(
        {FromTree(inputs), FromTree(outputs),
         kept ? static_cast<const ProgramHiPrim&>(prim).self() : Value()});
  });
  add("transpose(self, out_ct, *accums)", [](auto& prim, auto& in) {
    return FromTree(prim.HiPrim::transpose(in[0], in[1]));
  });
  add("batch_dim_rule(self, axis_data, dims)", [](auto& prim, auto& in) {
    return FromTree(
        prim.HiPrim::batch_dim_rule(ToAxis(FromTree(in[0])), in[1]));
  });
  add("batch(self, axis_data, args, dims)", [](auto& prim, auto& in) {
    const auto [result, dims] =
        prim.HiPrim::batch(ToAxis(FromTree(in[0])), in[1], in[2]);
    return FromTree(Tree::Tuple({result, dims}));
  });
}

const py::Class& HiPrimClass() {
  static const py::Class& type = []() -> const py::Class& {
    const auto params = [](const Value& self) {
      return py::GetAttribute(self, "params");
    };
    py::Class& made =
        py::Class::Native("HiPrim").Subclassable([](py::Class& subclass) {
          for (const char* rule : {"remat", "staging"}) {
            if (subclass.attributes().Find(rule))
              throw Unsupported(Format("the HiPrim rule `{}`", rule));
          }
        });
    AddDefaultRules(made);
    return made.Method("__init__(self, /)", Initialize)
        .Method("check(self, *types)", [](const py::Bound&) { return Value(); })
        .Set("skip_linearization_on_zero_tangents", false)
        .Method(
            "__repr__(self)",
            [=](const py::Bound& args) {
              return py::MakeString(Format("{}[{}]", py::TypeNameOf(args[0]),
                                           py::ReprOf(params(args[0]))));
            })
        .Method("__eq__(self, other)",
                [=](const py::Bound& args) {
                  return &py::TypeOf(args[0]) == &py::TypeOf(args[1]) &&
                         py::AreEqual(params(args[0]), params(args[1]));
                })
        .Method("__hash__(self)",
                [=](const py::Bound& args) {
                  return py::HashOf(py::MakeTuple(py::ItemsOf(
                      py::CallMethod(params(args[0]), "items", {}))));
                })
        .Unbuilt("effects in_avals_flat in_tree out_avals_flat out_tree remat");
  }();
  return type;
}

// Two derived rules, to be unpacked in a class body.
class RulePair final : public py::Object {
 public:
  RulePair(const char* name, const char* methods, Value first, Value second)
      : name_(name),
        methods_(methods),
        rules_(py::MakeTuple({first, second})) {}

  const py::Class& type() const override {
    static const py::Class& type = py::Class::Native("RulePair");
    return type;
  }
  Rc<py::Iterator> MakeIterator() const override { return py::Iterate(rules_); }
  Value Subscript(const Value& index) const override {
    return py::GetItem(rules_, index);
  }
  Value Invoke(const py::Arguments&) override {
    RejectRulePair(name_, methods_);
  }
  bool IsCallable() const override { return true; }

 private:
  const char* name_;
  const char* methods_;
  Value rules_;
};

void AddDerivedRules(py::Module& hijax) {
  const auto method = [](std::string_view declaration, TreeMethod body) {
    return py::MakeMethod(declaration, OnTrees(body));
  };
  const auto pair = [&](const char* name, const char* methods, Value first,
                        Value second) {
    hijax.Set(name, MakeRc<RulePair>(name, methods, first, second));
  };
  pair("linearize_from_jvp", "lin, linearized",
       method("lin(self, nzs_in, *primals)",
              [](auto& prim, auto& in) {
                return FromForward(LinFromJvp(prim, in[0], in[1]));
              }),
       method("linearized(self, residuals, *tangents)",
              [](auto& prim, auto& in) {
                return FromTree(LinearizedFromJvp(prim, in[0], in[1]));
              }));
  pair("vjp_from_jvp", "vjp_fwd, vjp_bwd_retval",
       method("vjp_fwd(self, nzs_in, *args)",
              [](auto& prim, auto& in) {
                return FromForward(VjpFwdFromJvp(prim, in[0], in[1]));
              }),
       method("vjp_bwd_retval(self, res, outgrad)", [](auto& prim, auto& in) {
         return FromTree(VjpBwdRetvalFromJvp(prim, in[0], in[1]));
       }));
  pair("vjp_from_lin", "vjp_fwd, vjp_bwd_retval",
       method("vjp_fwd(self, nzs_in, *args)",
              [](auto& prim, auto& in) {
                return FromForward(VjpFwdFromLin(prim, in[0], in[1]));
              }),
       method("vjp_bwd_retval(self, res, outgrad)", [](auto& prim, auto& in) {
         return FromTree(VjpBwdRetvalFromLin(prim, in[0], in[1]));
       }));
  hijax.Set("jvp_from_lin",
            method("jvp(self, primals, tangents)", [](auto& prim, auto& in) {
              const auto [primal, tangent] = JvpFromLin(prim, in[0], in[1]);
              return FromTree(Tree::Tuple({primal, tangent}));
            }));
}

}  // namespace

void InstallHijax(py::ModuleRegistry& modules) {
  modules.Add("jax.experimental.hijax", [](py::Module& hijax) {
    hijax.Set("HiPrim", HiPrimClass())
        .Set("ShapedArray", ShapedArrayClass())
        .Set("Zero", ZeroObject::Class());
    hijax.Set("GradAccum", AccumulatorObject::BaseClass())
        .Set("ValAccum", AccumulatorObject::ValueClass())
        .Set("RefAccum", AccumulatorObject::RefClass())
        .Set("NullAccum", AccumulatorObject::NullClass());
    hijax.Def("instantiate_zeros(tangent)", [](const py::Bound& args) {
      return args[0].As<ZeroObject>() ? FromArray(ToLeaf(args[0]).array())
                                      : args[0];
    });
    AddDerivedRules(hijax);
  });
}

}  // namespace tracespec::bindings
