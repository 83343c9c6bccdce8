"""Raising, catching, re-raising, and the hierarchy of classes."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


classes = [Exception, TypeError, ValueError, AttributeError, NameError, KeyError, IndexError, RuntimeError, NotImplementedError,
           RecursionError, AssertionError, OverflowError, ZeroDivisionError, LookupError, ArithmeticError]
for raised in classes:
    print(raised.__name__, [base.__name__ for base in classes if isinstance(raised(), base)])
for e in [ValueError(), ValueError("a"), ValueError("a", 2), KeyError("k"), KeyError(1, 2), Exception(None)]:
    print(repr(e), str(e), e.args)


class Custom(ValueError):
    def __init__(self, code):
        super().__init__(f"code {code}")
        self.code = code


class Quiet(Exception):
    def __init__(self, a, b):
        self.a = a


def throw(e):
    raise e


for error in [KeyError, IndexError("i"), Custom(3), Quiet(1, 2), None]:
    try:
        if error:
            throw(error)
    except (KeyError, IndexError) as e:
        print("lookup", repr(e))
    except ValueError as e:
        print("value", e, e.code, e is error)
    except:
        print("other", error)
    else:
        print("nothing")


def reraise():
    try:
        try:
            throw(TypeError("first"))
        except TypeError:
            try:
                throw(KeyError("second"))
            except KeyError:
                pass
            raise
    except ValueError:
        print("not reached")


def chained():
    try:
        try:
            {}["k"]
        except KeyError as e:
            raise RuntimeError("outer") from e
    except RuntimeError as e:
        return e.__cause__


def in_else():
    try:
        pass
    except ValueError:
        print("not reached")
    else:
        raise ValueError("from else") from None


def bare():
    raise


def check(condition):
    assert condition, ("failed", print("message evaluated"))[0]
    assert not condition


def catch_wrong():
    try:
        1 / 0
    except int:
        pass


def jumps():
    seen = []
    for i in range(5):
        try:
            seen.append(1 // (i - 1))
            if i == 3:
                break
        except ZeroDivisionError:
            continue
    return seen


show(reraise, chained, in_else, bare, lambda: check(0), lambda: check(1), catch_wrong, lambda: throw(3), lambda: throw(Quiet),
     lambda: ValueError(x=1), jumps)
