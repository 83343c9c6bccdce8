"""The external repositories that tracespec needs. None of them is downloaded by Bazel."""

load(":libraries.bzl", "conda_libraries", "conda_mpi", "conda_peers", "conda_python", "cuda_toolkit")
load(":native_rules.bzl", "declare_native_rule_repositories")

def tracespec_deps():
    """Declares tracespec's dependencies. Call it from WORKSPACE."""
    declare_native_rule_repositories()
    if not native.existing_rule("tracespec_libraries"):
        conda_libraries(name = "tracespec_libraries")
    if not native.existing_rule("tracespec_python"):
        conda_python(name = "tracespec_python")
    if not native.existing_rule("tracespec_mpi"):
        conda_mpi(name = "tracespec_mpi")
    if not native.existing_rule("tracespec_peers"):
        conda_peers(name = "tracespec_peers")
    if not native.existing_rule("tracespec_cuda"):
        cuda_toolkit(name = "tracespec_cuda")
