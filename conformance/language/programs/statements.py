"""Assignment in all its forms, branches and loops."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


a = b = 1; c: int = 2; d: float
(a, [b, *rest]), *middle, last = (1, [2, 3, 4]), 5, 6, 7
print(a, b, c, rest, middle, last, __name__, __doc__)
a, b = b, a
*init, = "xy"
print(a, b, init)
xs = [0, 1, 2]
i = 0
i, xs[i] = 2, 9
xs[1] += 5
alias = xs
xs += (7, 8)
xs *= 2
print(alias)
t = u = (1,)
t += (2,)
print(t, u)
n = 7
n -= 1; n *= 3; n //= 4; n **= 3; n %= 7; n |= 8; n &= 13; n ^= 3; n /= 4
print(n)


def noisy(value):
    print("evaluated", value)
    return value


table = {"k": 1}
noisy(table)[noisy("k")] += noisy(2)
noisy(table)[noisy("j")] = noisy(3)
print(table)


def unpack(value):
    x, y = value
    return x, y


def unpack_star(value):
    x, *y, z = value
    return x, y, z


show(lambda: unpack([1]), lambda: unpack((1, 2, 3)), lambda: unpack(3), lambda: unpack(range(10**15)),
     lambda: unpack({"p": 1, "q": 2}), lambda: unpack_star([1]), lambda: unpack_star("ab"))

for k in range(6):
    if k == 0:
        continue
    elif k == 1:
        pass
    elif k == 4:
        break
    else:
        print("k", k)
else:
    print("not reached")
while k > 0:
    k -= 3
else:
    print("ended at", k)
for x, (y, z) in [(1, (2, 3))]: print(x, y, z)
for item in 1, *[2, 3]: print(item, end=";")
print()
growing = [1]
for v in growing:
    if v < 4:
        growing.append(v + 1)
print(growing)


def find(rows):
    for row in rows:
        while True:
            if row:
                return row
            break


print(find([0, 5]), find([]))
match = type_ = 3
print(match, type_, sep="|")


class Manager:
    def __init__(self, name, swallows=False):
        self.name, self.swallows = name, swallows

    def __enter__(self):
        print("enter", self.name)
        return self.name, 0

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind, error)
        return self.swallows


with Manager("a") as (name, _), Manager("b"):
    print("inside", name)
with (Manager("c", True) as pair, Manager("d"),):
    raise ValueError(pair)


def leave():
    for _ in range(2):
        with Manager("loop"):
            continue
    with Manager("return"):
        return 1


def fail():
    with Manager("fail"):
        1 // 0


def not_a_manager():
    with 3:
        pass


show(leave, fail, not_a_manager)
