#include "python/native/collector.h"

#include <array>
#include <memory>
#include <typeinfo>
#include <unordered_map>
#include <vector>

#include "python/native/handle.h"

namespace tracespec::python {
namespace {

struct StandIn {
  // A finalizer may change the owners while the collector runs. Reporting
  // nothing then makes all that the part holds look alive.
  bool is_current() const { return part->use_count() == num_owners; }

  PyObject base;
  Rc<const Counted> part;
  uint32_t num_owners;  // With the stand-in itself.
};

nb::handle gc_module;
PyTypeObject* stand_in_class;
auto& stand_ins = *new std::unordered_map<const Counted*, StandIn*>;

// Goes through objects without recursion, and into each that `enter` accepts.
template <typename Enter>
class Walk final : public ChildVisitor {
 public:
  explicit Walk(Enter enter) : enter_(std::move(enter)) {}

  void Visit(const Counted& child) override {
    if (!child.is_immortal() && enter_(child)) pending_.push_back(&child);
  }

  void From(const HandleObject& handle) {
    handle.content.VisitChildren(*this);
    (*this)(handle.traces);
    Finish();
  }

  void From(const Counted& part) {
    part.VisitChildren(*this);
    Finish();
  }

 private:
  void Finish() {
    while (!pending_.empty()) {
      const Counted* next = pending_.back();
      pending_.pop_back();
      next->VisitChildren(*this);
    }
  }

  Enter enter_;
  SmallVector<const Counted*, 64> pending_;
};

// Null unless `part` is a PythonObject.
PyObject* PythonObjectIn(const Counted& part) {
  return typeid(part) == typeid(PythonObject)
             ? static_cast<const PythonObject&>(part).object().ptr()
             : nullptr;
}

template <typename Owner>
int Report(const Owner& owner, visitproc visit, void* argument) {
  int status = 0;
  const auto report = [&](PyObject* object) {
    if (object && status == 0) status = visit(object, argument);
  };
  try {
    Walk([&](const Counted& part) {
      if (part.use_count() == 1) {
        report(PythonObjectIn(part));
        return true;
      }
      const auto found = stand_ins.find(&part);
      if (found != stand_ins.end() && found->second->is_current())
        report(&found->second->base);
      return false;
    }).From(owner);
  } catch (const std::bad_alloc&) {
    return status;
  }
  return status;
}

int TraverseStandIn(PyObject* self, visitproc visit, void* arg) {
  const auto& stand_in = *reinterpret_cast<StandIn*>(self);
  if (HiddenFromCollector::is_active() || !stand_in.is_current()) return 0;
  Py_VISIT(self);
  Py_VISIT(PythonObjectIn(*stand_in.part));
  return Report(*stand_in.part, visit, arg);
}

// The part is garbage, but may be in a cycle that has no Python object.
int ClearStandIn(PyObject* self) {
  reinterpret_cast<StandIn*>(self)->part->DropCache();
  return 0;
}

void DeleteStandIn(PyObject* self) {
  PyObject_GC_UnTrack(self);
  std::destroy_at(&reinterpret_cast<StandIn*>(self)->part);
  PyObject_GC_Del(self);
  Py_DECREF(stand_in_class);
}

void AddStandIn(const Counted& part) {
  auto* stand_in = PyObject_GC_New(StandIn, stand_in_class);
  if (!stand_in) throw nb::python_error();
  std::construct_at(&stand_in->part, &part);
  stand_in->num_owners = part.use_count();
  Py_SET_REFCNT(&stand_in->base, stand_in->num_owners);
  stand_ins.emplace(&part, stand_in);
  PyObject_GC_Track(stand_in);
}

// Only a part whose owners are all being collected can be garbage. A young
// handle may lead to a large, old program, so most collections stop early.
void AddStandIns(int oldest_generation) {
  constexpr int kOldestGeneration = 2;
  int64_t budget = oldest_generation == kOldestGeneration ? INT64_MAX : 20'000;
  std::unordered_map<const Counted*, uint32_t> owners_seen;
  Walk walk([&](const Counted& part) {
    if (--budget < 0) return false;
    return part.use_count() == 1 || ++owners_seen[&part] == 1;
  });
  nb::list generations;
  for (int generation = 0; generation <= oldest_generation; ++generation)
    generations.append(gc_module.attr("get_objects")(generation));
  if (HiddenFromCollector::is_active()) return;
  for (const nb::handle generation : generations) {
    for (const nb::handle object : nb::borrow<nb::list>(generation)) {
      if (const HandleObject* handle = AsHandle(object)) walk.From(*handle);
    }
  }
  // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order)
  for (const auto& [part, count] : owners_seen) {
    if (count == part->use_count()) AddStandIn(*part);
  }
}

void RemoveStandIns() {
  for (const auto& [part, stand_in] : std::exchange(stand_ins, {})) {
    Py_SET_REFCNT(&stand_in->base,
                  Py_REFCNT(&stand_in->base) - stand_in->num_owners + 1);
    Py_DECREF(stand_in);
  }
}

}  // namespace

int TraverseHandle(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  if (HiddenFromCollector::is_active()) return 0;
  return Report(*reinterpret_cast<HandleObject*>(self), visit, arg);
}

void JoinCollector() {
  std::array<PyType_Slot, 4> slots = {
      {{Py_tp_traverse, reinterpret_cast<void*>(TraverseStandIn)},
       {Py_tp_clear, reinterpret_cast<void*>(ClearStandIn)},
       {Py_tp_dealloc, reinterpret_cast<void*>(DeleteStandIn)},
       {0, nullptr}}};
  PyType_Spec spec = {.name = "tracespec._api._reference.StandIn",
                      .basicsize = sizeof(StandIn),
                      .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC |
                               Py_TPFLAGS_DISALLOW_INSTANTIATION,
                      .slots = slots.data()};
  stand_in_class = reinterpret_cast<PyTypeObject*>(
      Checked(PyType_FromSpec(&spec)).release().ptr());
  gc_module = nb::module_::import_("gc").release();
  gc_module.attr("callbacks")
      .attr("append")(nb::cpp_function([](nb::handle phase, nb::handle facts) {
        RemoveStandIns();
        if (ToText(phase) == "start")
          AddStandIns(nb::cast<int>(facts["generation"]));
      }));
}

}  // namespace tracespec::python
