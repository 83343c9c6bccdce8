"""Literals, f-strings and format specs."""


def show(*thunks):
    for thunk in thunks:
        try:
            print(repr(thunk()))
        except Exception as e:
            print(type(e).__name__, e)


print("a" 'b' """c
d""", r"\n\"", "\x41\101\u00e9\U0001F600\q", "one \
two", u"u", '''it's''')
print([repr(s) for s in ["it's", 'say "x"', "both ' \"", "\\\t\n\r\0\x7f\xa0", "é→日本", "\u200b", ""]])
word = "héllo"
print(len(word), word[1], word[-1], word[1:4], word[::-1], list(reversed(word)), "él" in word, word * 2, 0 * word, word + "!")
print("a" < "b" <= "b", "é" > "z", "-".join(c for c in "abc"), word.startswith("hé"), word.startswith(("x", "y")), str(), str(None))
x, width, table = 3.14159, 9, {"k": [1]}
print(f"{x} {word!r} {word!s:>7} {{}} {x:{width}.{2}f} {table["k"][0]} {f'{x:.1f}'} {1, 2} {x != 1} {(lambda: 1)()}" "{plain}")
print(f"{x=} {word = } {x=:.1f}", rf"\{width}\n", f"""{
    width + 1  # a comment
}""", f"", f"{None} {True} {True:d} {[1.0]} {'':}")
infinity = float("inf")
for spec in ["", "f", ".0f", "#.0f", "10.3f", "<10.2e", "^+12.1E", "g", ".3g", "#.3g", ".10G", ".3", ".1", "10", "010.2f", " .1%",
             ",.2f", "015,.1f", "_", "*=+10.1f", "z.1f", "F"]:
    print(spec, [f"{v:{spec}}" for v in [0.0, -0.01, 1.0, 123.0, -1234567.891, 1e-7, 1e22, 0.5, -infinity, infinity - infinity]])
for spec in ["d", "5", "<5", "^6", "+", "05", ",", "09,", "_", "x", "#X", "#010b", "_b", "#o", ".2f", "e", "%", "é>4", "<05"]:
    print(spec, [f"{v:{spec}}" for v in [0, 42, -1234567]])
print([f"{word:{spec}}" for spec in ["8", ">8", "*^8", ".2", "6.3s", "08"]], f"{1.5 - 2j:12.2f}|{1j}")
show(lambda: f"{1.5:d}", lambda: f"{1:.2d}", lambda: f"{word:f}", lambda: f"{word:+}", lambda: f"{1:abc}", lambda: f"{None:5}",
     lambda: f"{1.0:.f}", lambda: word[9], lambda: 1 in word, lambda: ",".join([1]), lambda: word.nope, lambda: word < 1)
