"""Stand-ins for the repositories that Bazel would fetch for its own toolchain files."""

def _forwarding(*rules):
    return "".join([
        "def {0}(**kwargs):\n    native.{0}(**kwargs)\n".format(rule)
        for rule in rules
    ])

_REPOSITORIES = {
    "bazel_skylib": {
        "BUILD": "",
        "bzl_library.bzl": "def bzl_library(**_kwargs):\n    pass\n",
    },
    "rules_cc": {
        "cc/BUILD": "",
        "cc/defs.bzl": _forwarding(
            "cc_binary",
            "cc_import",
            "cc_library",
            "cc_test",
            "cc_toolchain",
            "cc_toolchain_suite",
        ),
    },
    "rules_python": {
        "python/BUILD": "",
        "python/defs.bzl": _forwarding("py_binary", "py_library", "py_test"),
    },
}

def _generated_repository_impl(ctx):
    for path, content in ctx.attr.files.items():
        ctx.file(path, content, executable = False)

_generated_repository = repository_rule(
    implementation = _generated_repository_impl,
    attrs = {"files": attr.string_dict()},
)

# buildifier: disable=unnamed-macro
def declare_native_rule_repositories():
    """Declares each stand-in, unless the workspace already has the real one."""
    for name, files in _REPOSITORIES.items():
        if not native.existing_rule(name):
            _generated_repository(name = name, files = files)
