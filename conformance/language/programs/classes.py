"""Inheritance, descriptors, special methods, dataclasses and NamedTuples."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


from dataclasses import FrozenInstanceError, dataclass
from typing import Any, NamedTuple


class Shape:
    """A base."""
    sides = 0
    made = []

    def __init__(self, name):
        super().__init__()
        self.name, self.__secret = name, 1
        Shape.made.append(name)

    def describe(self):
        return f"{self.name} with {self.sides}"

    @property
    def loud(self):
        return self.name + "!"

    @staticmethod
    def helper(v):
        return v + 1

    @classmethod
    def make(cls):
        return cls("made " + cls.__name__)

    def __call__(self, v, by=1):
        return v * self.sides * by


class Square(Shape):
    sides = 4

    def __init__(self, name):
        super().__init__(name=name)

    def describe(self):
        return [super().describe() for _ in "a"][0] + " " + super(Square, self).loud

    @classmethod
    def make(cls):
        return super().make()


s = Square.make()
print(s.describe(), Shape.describe(s), s.helper(1), Square.helper(2), s(2, by=3), Shape.made, s._Shape__secret)
s.sides += 1
print(s.sides, Square.sides, type(s) is Square, s.__class__, isinstance(s, (int, Shape)), isinstance(Shape("x"), Square))
print(s.describe == s.describe, s.describe.__name__, getattr(s, "nope", 0), hasattr(s, "loud"), type(Square), isinstance(s, object))


class Empty:
    @property
    def broken(self):
        return self.absent


def assign(target, value):
    target.loud = value


show(lambda: s.nope, lambda: Square.nope, lambda: assign(s, 1), lambda: assign(3, 1), lambda: Empty(1), lambda: Square(),
     lambda: Empty()(), lambda: hasattr(Empty(), "broken"), lambda: s + 1, lambda: s < s, lambda: len(s), lambda: s[0],
     lambda: list(s), lambda: -s, lambda: bool(s), lambda: Empty() == Empty(), lambda: f"{s:3}")


class Key:
    def __init__(self, v):
        self.v = v

    def __eq__(self, other):
        return self.v == other.v if isinstance(other, Key) else NotImplemented

    def __repr__(self):
        return f"Key({self.v})"


class Hashable(Key):
    def __hash__(self):
        return self.v

    def __str__(self):
        return "text"


class Agreeable(Key):
    def __eq__(self, other):
        return "sure"


show(lambda: Key(1) == Key(1), lambda: Key(1) != Key(1), lambda: Key(1) == 1, lambda: hash(Key(1)), lambda: Key(1) == Agreeable(2),
     lambda: {Hashable(1): "a", Hashable(1): "b"}, lambda: Key(2) in [Key(2)], lambda: f"{Hashable(1)} {Hashable(1)!r}",
     lambda: 1 != Agreeable(0))


@dataclass
class Point:
    x: float
    y: float = 0.0
    unit = "m"


@dataclass()
class Labelled(Point):
    label: str = "p"
    x: int = 1

    def __post_init__(self):
        self.size = self.x + self.y


@dataclass(frozen=True)
class Frozen:
    loud: Any
    more: tuple = ()


p = Point(1)
p.y = p
print(p, Labelled(y=2), Labelled(2, 3).size, Point(1, 2) == Point(1, 2), Point(1) == Labelled(1), Point.y)


def bad_order():
    @dataclass
    class Bad:
        a: int = 1
        b: int


def bad_default():
    @dataclass
    class Bad:
        a: list = []


def bad_base():
    @dataclass
    class Bad(Frozen):
        pass


show(lambda: hash(p), lambda: hash(Frozen(1)) == hash((1, ())), lambda: hash(Frozen([])), lambda: assign(Frozen(1), 2),
     lambda: Point(), lambda: Point(1, z=2), bad_order, bad_default, bad_base, lambda: FrozenInstanceError)


class Pair(NamedTuple):
    """Two things."""
    loud: int
    right: Any = None

    def swapped(self):
        return Pair(self.right, self.loud)

    @property
    def total(self):
        return sum(self)


q = Pair(1, right=2)
left, right = q
print(q, q.swapped(), q.total, q[-1], q[:1], q + (3,), q == (1, 2), hash(q) == hash((1, 2)), left, right, len(q))
print(isinstance(q, tuple), type(q), tuple(q), Pair._fields, q._replace(right=5), q._asdict(), Pair(0), q < Pair(1, 3))
show(lambda: assign(q, 1), lambda: Pair(), lambda: q._replace(no=1), lambda: q.nope)
