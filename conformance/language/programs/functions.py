"""Argument binding, defaults, decorators, annotations and functools."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


import functools
from functools import partial, reduce as fold


def full(a, b=2, /, c=3, *args, d, e=5, **kwargs):
    """Says what it got."""
    return a, b, c, args, d, e, kwargs


def plain(x, y, z=0):
    return x, y, z


def only(x, /, *, k, m):
    return x


show(lambda: full(1, d=4), lambda: full(1, 2, 3, 4, 5, d=6, a=7, args=8), lambda: full(*[1, 2], *"c", **{"d": 0}, q=1),
     lambda: full(d=1, *[1]), lambda: full(1), lambda: full(d=1), lambda: full(1, 2, 3, c=4, d=5),
     lambda: plain(), lambda: plain(1), lambda: plain(1, 2, 3, 4), lambda: plain(1, 2, w=3), lambda: plain(y=1, x=2),
     lambda: only(x=1, k=2, m=3), lambda: only(1), lambda: (lambda: 0)(1), lambda: (lambda a, b, c: 0)(),
     lambda: plain(**{1: 2}), lambda: 3(), lambda: None())
for bad in [lambda: plain(x=1, **{"x": 2}), lambda: plain(*3), lambda: plain(**[1])]:
    try:
        bad()
    except TypeError:
        print("TypeError")
print(full.__name__, full.__doc__, plain.__doc__, (lambda: 0).__name__, len.__name__)


def shared(item, bag=[]):
    bag.append(item)
    return bag


print(shared(1), shared(2))


def tag(label):
    print("make", label)

    def decorate(f):
        print("apply", label)

        def wrapper(*args, **kwargs):
            return label, f(*args, **kwargs)

        wrapper.__name__ = f.__name__
        wrapper.calls = 0
        return wrapper
    return decorate


@tag("outer")
@tag("inner")
def double(v: int | float | None = print("default"), *rest: print("annotation")) -> tuple[int, ...]:
    return 2 * v


double.calls += 1
print(double(v=4), double.__name__, double.calls)
print(int | None | int, list[int], dict[str, tuple[int, ...]], isinstance(None, int | None), (int | str) == (str | int))


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def depth(n):
    return 0 if n == 0 else 1 + depth(n - 1)


def runaway():
    return runaway()


print(fib(15), depth(500))
try:
    runaway()
except RecursionError as e:
    print(type(e).__name__, isinstance(e, RuntimeError), depth(500))
first = partial(plain, 1, z=9)
print(first(2), first(2, z=0), partial(first, y=5)(), isinstance(first, functools.partial), hasattr(first, "__name__"))
print(partial(len, [1], k=2), fold(lambda a, b: a * 10 + b, [1, 2, 3]), fold(max, [], 7))
show(lambda: fold(max, []), lambda: partial(3))
