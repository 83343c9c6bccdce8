"""Writes libFuzzer's first inputs into a folder, and a dictionary beside it, from the corpus."""

import hashlib
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

CONFORMANCE = Path(__file__).resolve().parent.parent
LONGEST_SEED = 3000
DICTIONARY_SIZE = 1500


def protocol_lines() -> Iterator[str]:
    hello = {"type": "hello", "protocol": 1, "name": "a", "version": "1", "features": ["x64"]}
    yield json.dumps(hello | {"api": ["jax.jit"], "weak_types": False})
    reply = {"type": "result", "id": "a/b/c"}
    yield json.dumps(reply | {"error": {"classes": ["TypeError"], "message": "", "line": 1}})
    for path in CONFORMANCE.glob("cases/*/*.golden.json"):
        file = json.loads(path.read_text())
        for name, golden in list(file["cases"].items())[:3]:
            yield json.dumps(file | {"cases": {name: golden}})
            yield json.dumps(reply | golden)


def main() -> None:
    folder = Path(sys.argv[1])
    words: Counter[str] = Counter()
    for seed in protocol_lines():
        if len(seed) <= LONGEST_SEED:
            (folder / hashlib.sha1(seed.encode()).hexdigest()).write_text(seed)
            words.update(set(re.findall(r"[A-Za-z_][\w.]{2,30}", seed, re.ASCII)))
    extremes = ["-1", "1e308", "2147483648", "9223372036854775807", "null", "{}", "[]"]
    common = [word for word, _ in words.most_common(DICTIONARY_SIZE)]
    folder.with_suffix(".dict").write_text("".join(f'"{word}"\n' for word in extremes + common))


if __name__ == "__main__":
    main()
