"""The layers of the runner."""

# A package may depend only on those before it.
_LAYERS = ["support", "corpus", "protocol", "grading"]

def runner_visibility(layer):
    """Returns the packages that may depend on `layer`."""
    later = _LAYERS[_LAYERS.index(layer) + 1:]
    return ["//conformance/runner/%s:__pkg__" % name for name in later] + [
        "//conformance/explain:__pkg__",
        "//conformance/runner:__pkg__",
    ]
