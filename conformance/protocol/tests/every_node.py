"""A case with the kinds of node that the corpus has few of, or none."""

import contextlib

from tracespec import accepts

calls: int = 0


class Base:
    def name(self):
        return "base"


class Child(Base):
    __size = 2

    def name(self):
        return f"{super().name()!r:>{self.__size * 4}} {1e999}"


def counter(start, /, *steps, scale=1, **options):
    total: int = start

    def add():
        global calls
        nonlocal total
        calls += 1
        total += scale * sum(steps)
        return total

    return add


@accepts
def the_case():
    add, seen = counter(1, *[2, 3], **{"scale": 2}), []
    while True:
        if (add(), add())[-1] > 40:
            break
        continue
    for _ in seen:
        pass
    else:
        with contextlib.suppress(KeyError) as nothing:
            try:
                assert not seen, "unreachable"
                raise ValueError from None
            except ValueError as error:
                first, *seen = {key: key for key in "abc" if key != "b"}
                seen.append(repr(error))
    return str([Child().name(), calls, first, seen[::-1], nothing, ..., -2j, ~1 ^ 2, 1 < 2 <= 2])
