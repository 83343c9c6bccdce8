#include "python/native/functions.h"

#include <structmember.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "python/native/convert.h"
#include "python/native/entry.h"
#include "python/native/handle.h"
#include "reference/core/trace.h"
#include "reference/custom/custom_function.h"

namespace tracespec::python {
namespace {

constinit const Imported kNameOf("_api.callables", "name_of"),
    kParametersOf("_api.callables", "parameters_of"),
    kBindToPositions("_api.callables", "bind_to_positions"),
    kTracesOf("_api.callables", "traces_of");

std::vector<std::string> ToNames(nb::handle names) {
  std::vector<std::string> texts;
  for (const nb::handle name : names) texts.push_back(ToText(name));
  return texts;
}

template <typename Convert>
std::pair<nb::list, nb::dict> Converted(const Arguments& arguments,
                                        const Convert& convert) {
  std::pair<nb::list, nb::dict> converted;
  for (const Tree& argument : arguments.positional)
    converted.first.append(convert(argument));
  for (const auto& [name, argument] : arguments.keywords)
    converted.second[FromText(name)] = convert(argument);
  return converted;
}

// A FunctionHandle holds nothing else, so each call is spared a checked cast.
const Callable& CallableIn(nb::handle value) {
  const HandleObject* handle = AsHandle(value, handle_classes.function);
  if (!handle || handle->content.is_none())
    throw TypeError("this " + TypeNameOf(value) +
                    " is no transformed function");
  return static_cast<const Callable&>(*handle->content.As<Opaque>()->object());
}

class PythonFunction final : public Callable, public BackedByPython {
 public:
  using BackedByPython::BackedByPython;

  Tree Call(const Arguments& arguments) const override {
    return InPython([&] { return ToTree(CallWith(self(), arguments)); });
  }

  bool is_callable() const override { return PyCallable_Check(self().ptr()); }

  std::string Repr() const override {
    if (!is_callable()) return held()->Repr();
    return InPython([&] { return ToText(kNameOf(self())); });
  }

  std::string TypeName() const override { return held()->TypeName(); }

  std::optional<Signature> signature() const override {
    return InPython([&] { return KnownSignature(); });
  }

  std::optional<Trees> BindToPositions(const Arguments& arguments,
                                       std::string& problem) const override {
    return InPython([&]() -> std::optional<Trees> {
      const std::optional<Signature>& own = KnownSignature();
      if (own && own->keyword_only.empty() && arguments.keywords.empty() &&
          own->positional.size() == arguments.positional.size())
        return arguments.positional;
      // As leaves, the arguments come back as the very same trees.
      const auto [positional, keywords] = Converted(arguments, MakeLeaf);
      const nb::object bound = kBindToPositions(self(), positional, keywords);
      if (bound.is_none()) return Callable::BindToPositions(arguments, problem);
      if (nb::isinstance<nb::str>(bound)) {
        problem = ToText(bound);
        return std::nullopt;
      }
      return ChildrenOf(ToTree(bound));
    });
  }

  // Each transform wraps the Python function anew, so the traces are kept on
  // that function.
  Rc<const Counted>& trace_cache() const override {
    return *InPython([&] {
      if (HandleObject* own = AsHandle(self(), handle_classes.function))
        return &own->traces;
      if (!keeper_) keeper_ = MakeRc<PythonObject>(kTracesOf(self()));
      return &AsHandle(keeper_->object())->traces;
    });
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(held());
    visit(keeper_);
  }

 private:
  const std::optional<Signature>& KnownSignature() const {
    if (has_read_signature_) return signature_;
    if (AsHandle(self(), handle_classes.function)) {
      signature_ = FunctionIn(self())->signature();
    } else if (const nb::object found = kParametersOf(self());
               !found.is_none()) {
      signature_ = {ToNames(found[0]), ToNames(found[1]), IsTrue(found[2]),
                    IsTrue(found[3]), ToNames(found[4])};
    }
    has_read_signature_ = true;
    return signature_;
  }

  // The GIL guards these.
  mutable Rc<const PythonObject> keeper_;
  mutable std::optional<Signature> signature_;
  mutable bool has_read_signature_ = false;
};

// A custom function must see the tracers in what it does not differentiate.
Tree ToStatic(nb::handle value, const Callable& callee) {
  if (&CurrentTrace() != &EvalTrace() &&
      dynamic_cast<const CustomFunction*>(&callee)) {
    Tree opened = ToTree(value);
    if (std::ranges::any_of(Leaves(opened), [](const Tree& leaf) {
          return leaf.As<Array>() && leaf.As<Array>()->tracer();
        }))
      return opened;
  }
  return ToUntouched(value);
}

void AddPositional(Arguments& arguments, std::span<PyObject* const> values,
                   const Callable* callee) {
  arguments.positional.reserve(values.size());
  for (size_t i = 0; i < values.size(); ++i) {
    const bool is_static = callee && callee->IsStatic(i, values.size());
    arguments.positional.push_back(is_static ? ToStatic(values[i], *callee)
                                             : ToTree(values[i]));
  }
}

void AddKeyword(Arguments& arguments, nb::handle name, nb::handle value,
                const Callable* callee) {
  const std::string text = ToText(name);
  const bool is_static = callee && callee->IsStatic(text);
  arguments.keywords.emplace_back(
      text, is_static ? ToStatic(value, *callee) : ToTree(value));
}

// std::nullopt unless all are arrays and the function knows a short way for
// them.
std::optional<Tree> TryShortWay(const Callable& callee,
                                std::span<PyObject* const> values) {
  SmallVector<Array, 4> arrays;
  for (PyObject* value : values) {
    const HandleObject* array = AsHandle(value, handle_classes.array);
    if (!array) return std::nullopt;
    arrays.push_back(array->content.array());
  }
  return callee.TryCall(arrays);
}

}  // namespace

Function ToFunction(nb::handle value) {
  return Function(MakeRc<PythonFunction>(value));
}

nb::object FromFunction(const Function& function) {
  return MakeHandle(reinterpret_cast<PyObject*>(handle_classes.function),
                    function.opaque());
}

Function FunctionIn(nb::handle handle) {
  return Function(Rc(&CallableIn(handle)));
}

Arguments ToArguments(nb::handle positional, nb::handle keywords,
                      const Callable* callee) {
  const nb::tuple values(positional);
  Arguments arguments;
  AddPositional(arguments, {PySequence_Fast_ITEMS(values.ptr()), values.size()},
                callee);
  for (const auto [name, value] : nb::cast<nb::dict>(keywords))
    AddKeyword(arguments, name, value, callee);
  return arguments;
}

nb::object CallWith(nb::handle callable, const Arguments& arguments) {
  const nb::tuple positional = FromTrees(arguments.positional);
  if (arguments.keywords.empty())
    return Checked(PyObject_Call(callable.ptr(), positional.ptr(), nullptr));
  const nb::dict keywords;
  for (const auto& [name, argument] : arguments.keywords)
    keywords[FromText(name)] = FromTree(argument);
  return Checked(
      PyObject_Call(callable.ptr(), positional.ptr(), keywords.ptr()));
}

PyObject* CallFunctionHandle(PyObject* self, PyObject* const* arguments,
                             size_t count_and_flag, PyObject* keywords) {
  return FromSlot([&] {
    const DepthGuard depth;
    const Callable& callee = CallableIn(self);
    const std::span positional(arguments, PyVectorcall_NARGS(count_and_flag));
    if (!keywords) {
      if (const std::optional<Tree> result = TryShortWay(callee, positional))
        return FromTree(*result);
    }
    Arguments converted;
    AddPositional(converted, positional, &callee);
    for (Py_ssize_t i = 0; keywords && i < PyTuple_GET_SIZE(keywords); ++i)
      AddKeyword(converted, PyTuple_GET_ITEM(keywords, i),
                 arguments[positional.size() + i], &callee);
    return FromTree(callee.Call(converted));
  });
}

void AddFunctionClass(nb::module_& module) {
  static std::array<PyMemberDef, 2> members = {
      {{"__vectorcalloffset__", T_PYSSIZET, sizeof(PyObject), READONLY}, {}}};
  const std::array<PyType_Slot, 2> slots = {
      {{Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
       {Py_tp_members, members.data()}}};
  handle_classes.function =
      AddSubclass(module, "FunctionHandle", handle_classes.handle, slots,
                  Py_TPFLAGS_HAVE_VECTORCALL);
}

}  // namespace tracespec::python
