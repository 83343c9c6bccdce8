"""What a case is about, so that the runner's own code is never graded as the library's."""

import ast
import dataclasses
import functools
import re
from collections.abc import Collection

from tracespec._adapter.channel import Json
from tracespec._reader.outline import outline
from tracespec.adapter import lack


@functools.lru_cache(maxsize=16)
def _cases_in(source: str) -> dict[str, Json]:
    cases = outline(ast.parse(source.removeprefix("\ufeff")))["cases"]
    return {case["function"]["name"]: case for case in cases}


def _words(text: str) -> str:
    return "_" + "_".join(re.findall("[a-z0-9]+", text.lower())) + "_"


@dataclasses.dataclass(frozen=True)
class Subject:
    words: str  # Those of its id and of its rule's. The first is "area", to tell one by.
    conventions: frozenset[str]

    @staticmethod
    def of(request: Json) -> "Subject":
        case = _cases_in(request["source"])[request["case"]]
        labels, marks = ["", *request["labels"].values()], case.get("convention", {})
        return Subject(
            _words(f"area {request['id']} {case.get('rule', {}).get('id', '')}"),
            frozenset(marks[label] for label in labels if label in marks),
        )

    def refuse_if_about(
        self, what: str, words: Collection[str], conventions: Collection[str] = ()
    ) -> None:
        """The runner is about to do `what`, which a case with any of these words would test."""
        if self.conventions.intersection(conventions) or any(
            _words(word) in self.words for word in words
        ):
            lack(what)
