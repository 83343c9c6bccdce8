"""Closures, late binding, global, nonlocal, and the scopes of classes and comprehensions."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


def counter():
    count = 0

    def middle():
        def step():
            nonlocal count
            count += 1
            return count
        return step

    return middle(), lambda: count


step, read = counter()
print(step(), step(), read(), counter()[1]())
print([f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])
total = 0


def add(n):
    global total, fresh
    total += n
    fresh = n


add(2); add(3)
print(total, fresh)


def unbound():
    print(total)
    total = 1


def unbound_free():
    def inner():
        return later
    inner()
    later = 1


def handler_unbinds():
    try:
        1 / 0
    except ZeroDivisionError as e:
        pass
    return e


def only_annotated():
    total: undefined_name
    return total


show(unbound, unbound_free, handler_unbinds, only_annotated, lambda: missing)
x = "global"
print([x for x in range(2)], x)


def make():
    x, y = "enclosing", "y"

    class C:
        before = x
        x = "class"
        seen = y
        items = [x for _ in range(1)]
        first = [c for c in x]

        def method(self):
            return x

    return C


C = make()
print(C.before, C.x, C.seen, C.items, C.first, C().method(), C, C.method.__qualname__)


def outer():
    x = "outer"

    def hides():
        global x
        return (lambda: x)()

    return hides()


print(outer())


def shadow(len):
    return len + 1


print(shadow(1), len("ab"))
sum = lambda v: "mine"
print(sum([]))
scale = 2
lazy = (scale * v for v in range(scale))
scale = 10
print(list(lazy), list(lazy))
print([(i, j) for i in range(4) if i if i != 2 for j in range(i)], {k: v for k, v in zip("ab", range(9))})
print([[i * j for j in range(3)] for i in range(2)], any(print(v) or v for v in [0, 1, 2]))
selfish = (list(selfish) for _ in [1])
show(lambda: list(selfish), lambda: (v for v in 3), lambda: list(1 // v for v in [1, 0]))
