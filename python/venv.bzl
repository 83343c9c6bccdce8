"""A virtual environment among Bazel's outputs: the pinned Python, with our package installed."""

load("@tracespec_python//:pinned.bzl", "PREFIX", "VERSION")

def _virtual_environment_impl(ctx):
    if ctx.file.interpreter:
        python = ctx.actions.declare_file("bin/python")
        ctx.actions.symlink(output = python, target_file = ctx.file.interpreter)
    else:
        python = ctx.actions.declare_symlink("bin/python")
        ctx.actions.symlink(output = python, target_path = "%s/bin/python%s" % (PREFIX, VERSION))
    settings = ctx.actions.declare_file("pyvenv.cfg")
    ctx.actions.write(settings, "home = %s/bin\ninclude-system-site-packages = true\n" % PREFIX)

    places = {file: file.owner.name for file in ctx.files.srcs}
    places[ctx.file.module] = "tracespec/_api/" + ctx.file.module.basename
    files = [python, settings]
    for file, place in places.items():
        link = ctx.actions.declare_file("lib/python%s/site-packages/%s" % (VERSION, place))
        ctx.actions.symlink(output = link, target_file = file)
        files.append(link)
    return [DefaultInfo(files = depset(files), runfiles = ctx.runfiles(files + list(places)))]

virtual_environment = rule(
    implementation = _virtual_environment_impl,
    attrs = {
        "interpreter": attr.label(allow_single_file = True, doc = "One to use in place of the pinned."),
        "module": attr.label(allow_single_file = True, doc = "The compiled part of the package."),
        "srcs": attr.label_list(allow_files = True),
    },
)
