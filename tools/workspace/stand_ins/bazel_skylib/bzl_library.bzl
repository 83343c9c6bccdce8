"""Stands in for bazel_skylib, which Bazel's own BUILD files load."""

def bzl_library(**_kwargs):
    pass
