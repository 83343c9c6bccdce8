// What holds for a whole run: flags, the backend, and the other processes.

#include <malloc.h>

#include <algorithm>
#include <list>
#include <memory>

#include "python/native/define.h"
#include "reference/backends/by_name.h"
#include "reference/backends/mpi/process_group.h"
#include "reference/base/context.h"
#include "reference/core/leak_check.h"
#include "reference/parallel/topology.h"

namespace tracespec::python {
namespace {

thread_local std::list<LeakCheckScope> leak_checks;
std::unique_ptr<ProcessGroup> process_group;

void DefFlags(nb::module_& module) {
  Def(module, "set_flags", [](nb::handle flags, int64_t num_devices) {
    const auto is_on = [&](const char* name) { return IsTrue(flags[name]); };
    SetConfig(
        {.enable_x64 = is_on("jax_enable_x64"),
         .custom_jvp3 = is_on("jax_custom_jvp3"),
         .num_cpu_devices = CheckedDeviceCount(num_devices),
         .mesh = CurrentConfig().mesh,
         .custom_vjp3 = is_on("jax_custom_vjp3"),
         .disable_jit = is_on("jax_disable_jit"),
         .debug_nans = is_on("jax_debug_nans"),
         .debug_infs = is_on("jax_debug_infs"),
         .strict_promotion =
             ToText(flags["jax_numpy_dtype_promotion"]) == "strict",
         .compile_time_eval = is_on("eager_constant_folding"),
         .edition = EditionNamed(ToText(flags["tracespec_edition"])).switches,
         .default_device = CurrentConfig().default_device,
         .entered_mesh = CurrentConfig().entered_mesh});
  });
  Def(module, "is_on", [](std::string name) {
    const auto found =
        std::ranges::find(AllSwitches(), name, &SwitchInfo::name);
    if (found == AllSwitches().end()) throw nb::key_error(name.c_str());
    return IsOn(found->id);
  });
  Def(module, "flags_have_changed", [] { ++flags_version; });
  Def(module, "checked_device_count",
      [](int64_t count) -> int64_t { return CheckedDeviceCount(count); });
  Def(module, "exchange_no_tracing", [](bool forbidden) {
    return std::exchange(Context().no_tracing, forbidden);
  });
  // For a mistake that only a Python program can make.
  Def(module, "reject", [](std::string id, std::string details) {
    const RuleInfo* info = FindRule(id);
    if (!info) throw std::logic_error("there is no rule " + id);
    Reject(info->rule, details);
  });
  Def(module, "start_checking_leaks", [] {
    leak_checks.emplace_back(
        [] { InPython([] { nb::module_::import_("gc").attr("collect")(); }); });
  });
  Def(module, "stop_checking_leaks", [] {
    if (!leak_checks.empty()) leak_checks.pop_back();
  });
}

}  // namespace

void DefRuntime(nb::module_& module) {
  DefFlags(module);
  // These come before a program imports anything, so they read no flags.
  module.def("choose_backend", [](nb::str name) {
    try {
      InstallBackend(BackendNamed(name.c_str()));
    } catch (const std::runtime_error& error) {
      throw nb::value_error(error.what());
    }
  });
  module.def("releases_by_edition", [] {
    nb::dict releases;
    for (const Edition& edition : AllEditions())
      releases[FromText(std::string(edition.name))] =
          FromText(std::string(edition.release));
    return nb::object(releases);
  });
  module.def("join_processes", [] {
    process_group = std::make_unique<ProcessGroup>();
    return process_count() > 1;
  });
  module.def("leave_processes", [] { process_group.reset(); });
  // By default glibc hands large blocks back at once, and a loop that makes the
  // same results again then pays a fault for each of their pages.
  module.def("keep_freed_memory", [] {
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
  });
}

}  // namespace tracespec::python
