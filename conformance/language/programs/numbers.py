"""Arithmetic, comparison, rounding and conversion."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


import math

print(0x1F, 0o17, 0b101, 1_000, 00, 1., .5, 1e3, 1_0.0e-1_0, 2j, 1.5e2J, 0XE, 9223372036854775807, 1if True else 2)
print(-2**2, 2**-1, 2**3**2, (-8) ** 3, 7 - 2 - 1, 1 + 2 * 3 % 4, ~5, +True, 6 & 3 | 8 ^ 1, True & False, True + True, 0**0)
for a in [7, -7, 0, 7.5, -7.5, -0.0, 1e300]:
    for b in [2, -2, 0.1, -3.0]:
        print(a // b, a % b, a / b, end=" ")
    print()
inf = math.inf
nan = inf - inf
print(0.1 + 0.2, 1e16, 1e15, 1e-4, 1e-5, 1.5e300, 5e-324, 123456789012345678.0, -0.0, inf, -inf, nan, 1e999, 100.0)
print(2**62, (-2) ** 63, 9007199254740993 / 3, 9007199254740993 == 9007199254740992.0, 9007199254740993 > 2.0**53)
print(1 < 2 < 3, 1 < 2 > 3, 1 == 1.0 == True, nan == nan, nan != nan, nan < 1, None is None, 1 is not True, 3 not in [3])
print(0 or "" or 5, 1 and [] and 2, not 0.0, None or None, 1 if [] else 2, 5 % inf, -5 % inf, 1**nan)
print([round(v) for v in [0.5, 1.5, 2.5, -0.5, -1.5, True]], round(2.675, 2), round(0.125, 2), round(1.5, 0), round(1e300, 400))
print(round(1250, -2), round(1350, -2), round(-1251, -2), round(5, -30), round(1250.0, -2), round(51.0, -2), round(-4.0, -3), round(50.0, -2))
print(int(-3.9), int(" -1_2 "), int(True), int(), float("1e3"), float(" -Inf"), float(2), float(), abs(-3), abs(-0.0), bool(nan))
print((1 + 2j) * (3 - 1j), 1 / (1 + 2j), 2 - 1j, -1j, (1 + 1j) ** 2, 2j ** -2, abs(3 + 4j), 1 + 0j == 1, complex(1, -0.0), complex())
print(f"{(-8) ** (1 / 3):.6f} {(1 + 1j) ** (0.5 + 1j):.6f}", (1 + 2j).real, (1 + 2j).imag, complex(1j, 1j), (2.5).real, (3).imag)
print(hash(1), hash(-1), hash(2**62), hash(1.0), hash(0.5), hash(-1e300), hash(inf), hash(1 + 2j), hash((1, (2.5, True))), hash(()))
print(sum([0.1] * 10), sum([1, 2.5, 1e100, 1, -1e100]), sum([[1], [2]], []), sum([0.5, 1j]), sum([], start=3), sum([True, True]))
print(math.sqrt(16), math.exp(0), math.log(math.e), math.log(8, 2), math.sin(0), math.cos(math.pi), math.prod([2, 3.0]), math.prod(()))
show(lambda: 1 / 0, lambda: 1 // 0, lambda: 1 % 0, lambda: 1.0 / 0, lambda: 1.0 // 0, lambda: 1.0 % 0, lambda: 0**-1, lambda: 1j / 0,
     lambda: 10.0**400, lambda: int(nan), lambda: round(inf), lambda: int("1.5"), lambda: int("1__0"), lambda: float("0x1"),
     lambda: float(""), lambda: 1 @ 2, lambda: 1.0 & 1, lambda: ~1.0, lambda: 1j < 2j, lambda: 1j // 1, lambda: None + 1,
     lambda: abs("a"), lambda: round("a"), lambda: round(1.0, 1.0), lambda: int(None), lambda: math.sqrt(-1), lambda: math.log(0),
     lambda: math.exp(1000), lambda: math.sin("a"), lambda: math.cos(inf))
