"""Tuples, lists, dicts, ranges, slices, and the built-ins over them."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


import time

xs = [0, 1, 2, 3, 4]
print((), (1,), (1, *xs[:2], 2), [*"ab", *()], {}, {1: 2, **{3: 4, 1: 5}}, ..., [1,], xs[True])
bounds = [None, -9, -2, 0, 3, 9]
for step in [None, 2, -1, -3]:
    print(["".join(map(str, xs[a:b:step])) for a in bounds for b in bounds])
ys = list(xs)
ys[1:3] = "abc"
ys[::2] = [7, 8, 9]
ys[9:] = ys
ys[4:1] = [None]
ys.extend(ys[:1])
print(ys.pop(), ys.pop(0), ys.append(1), ys, xs + [5], 2 * (1, 2), [[]] * 2, [1] * -1)
print([1, 2] < [1, 3], (1, 2) < (1,), [1] == (1,), [1, [2]] == [1, [2]], (1,) != (1,), () is (), xs is xs[:], [] >= [])
loop = [1]
loop.append((loop,))
table = {"b": 1, "a": 2, 1: "int", (1, 2): None}
table[1.0] = "float"
table[True] = "bool"
table["self"] = table
print(loop, table, loop == loop, "a" in table, table.get("z"), table.get("z", 0), table[1, 2], len(table))
small = dict([("x", 1)], y=2)
print(small.keys(), small.values(), small.items(), list(reversed(small)), ("x", 1) in small.items(), 2 in small.values())
print(small == {"y": 2, "x": 1}, small != {}, small | {"x": 0}, dict(small), dict(), small.keys() == {"y": 0, "x": 0}.keys())
big = {i * 1024: i for i in range(1000)}
print(len(big), sum(big[k] for k in big), 5 in big)
r = range(10, 0, -3)
print(r, list(r), len(r), r[-1], r[1:], r[::-1], 4 in r, 5 in r, 4.0 in r, range(3), range(0) == range(5, 2), list(reversed(r)))
print(list(zip(xs, "ab")), list(zip()), list(enumerate("ab", start=1)), list(map(max, xs, [2, 2, 2, 2])), tuple(reversed((1, 2))))
pairs = [(1, "b"), (0, "z"), (1, "a"), (0, "y")]
print(sorted(pairs), sorted(pairs, key=lambda p: p[0]), sorted(pairs, key=lambda p: p[0], reverse=True), sorted("bca"))
print(sorted((v * 37) % 101 for v in range(101)) == list(range(101)))
print(min(3, 1, 2), max(pairs, key=lambda p: p[0]), min([], default=0), max(1, 1.0), any([]), all([]), all([1, 0]), any([0, "a"]))
once = zip(xs, xs)
print(len(list(once)), list(once), [type(v).__name__ for v in [None, 1, True, 1.0, 1j, "", (), [], {}, r, once, show, len, ...]])
print(isinstance(True, int), isinstance(1, bool), isinstance(1.0, (int, (float,))), type(1) is int, type(None), int, tuple("ab"))
print(time.perf_counter() <= time.perf_counter())


def grow():
    for key in small:
        small[key + "!"] = 0


def store(container, index, value):
    container[index] = value


def bad_slice():
    xs[::2] = [1]


show(lambda: xs[5], lambda: (1,)[-2], lambda: xs[1.0], lambda: xs[0, 1], lambda: xs[::0], lambda: small["q"], lambda: {[]: 1},
     lambda: hash((1, {})), lambda: [].pop(), lambda: xs.pop(9), lambda: store((1,), 0, 1), lambda: store(xs, 9, 1), bad_slice, grow,
     lambda: range(1.0), lambda: range(0, 1, 0), lambda: list(zip("a", "bc", strict=True)), lambda: list(zip("ab", "ab", "c", strict=True)),
     lambda: min([]), lambda: len(1), lambda: None[0], lambda: dict([(1, 2, 3)]), lambda: sum(["a"]), lambda: isinstance(1, 1),
     lambda: [1] < ["a"], lambda: xs.nope)
