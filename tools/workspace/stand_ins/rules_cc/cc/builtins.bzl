"""Names that defs.bzl can't read, since it defines them."""

BuiltinCcInfo = CcInfo
builtin_cc_common = cc_common
