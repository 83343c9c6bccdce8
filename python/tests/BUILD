# Each runs under the Python that is built, with the package as a user imports it.
[
    sh_test(
        name = name,
        size = "medium",
        srcs = ["run_test.sh"],
        args = ["$(rootpath %s.py)" % name],
        data = [
            name + ".py",
            "//python",
        ],
        tags = tags,
    )
    for name, tags in [
        ("arrays_test", []),
        # A sanitizer keeps freed memory aside.
        (
            "growth_test",
            ["no_sanitizers"],
        ),
        ("lifetimes_test", []),
        ("reader_test", []),
        ("recovery_test", []),
        ("refusals_test", []),
        ("stubs_test", []),
        ("threads_test", []),
    ]
]
