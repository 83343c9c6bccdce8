"""The external repositories that tracespec needs. Bazel fetches each only when a target uses it."""

load(":libraries.bzl", "conda_libraries", "conda_mpi", "conda_peers", "conda_python", "cuda_toolkit")

_REPOSITORIES = {
    "tracespec_cuda": cuda_toolkit,
    "tracespec_libraries": conda_libraries,
    "tracespec_mpi": conda_mpi,
    "tracespec_peers": conda_peers,
    "tracespec_python": conda_python,
}

# buildifier: disable=unnamed-macro
def tracespec_deps():
    """Declares them in a WORKSPACE, except those that it has declared itself."""
    for name, declare in _REPOSITORIES.items():
        if not native.existing_rule(name):
            declare(name = name)

def _libraries_impl(ctx):
    for name, declare in _REPOSITORIES.items():
        declare(name = name)

    # So the user's lock file needs no entry for it.
    return ctx.extension_metadata(reproducible = True)

libraries = module_extension(implementation = _libraries_impl, doc = "Declares them for MODULE.bazel.")
