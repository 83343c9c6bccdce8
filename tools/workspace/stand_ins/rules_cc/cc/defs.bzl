"""Stands in for rules_cc, with the rules that Bazel 7 has built in."""

load(":builtins.bzl", "BuiltinCcInfo", "builtin_cc_common")

CcInfo = BuiltinCcInfo
cc_common = builtin_cc_common

cc_binary = native.cc_binary
cc_import = native.cc_import
cc_library = native.cc_library
cc_test = native.cc_test
cc_toolchain = native.cc_toolchain
cc_toolchain_suite = native.cc_toolchain_suite
