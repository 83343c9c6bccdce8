"""Answers the questions of `conformance/runner/corpus/reader.h`, each a line of JSON."""

import ast
import functools
import json
import sys

from tracespec._adapter.channel import REPLIES_FD, REQUESTS_FD, Json
from tracespec._reader.literals import MistakeError
from tracespec._reader.outline import outline
from tracespec._reader.program import program
from tracespec._reader.slicer import Slicer
from tracespec._reader.smaller import smaller_cases


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source.removeprefix("\ufeff"))
    except SyntaxError as error:
        raise MistakeError(error.lineno or 1, f"syntax error: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise MistakeError(1, f"Python can't read it: {error}") from None


# Several workers may each be in another file, and a twin may lie in a third.
@functools.lru_cache(maxsize=16)
def slicer_for(source: str) -> Slicer:
    return Slicer(parse(source))


def answer(question: Json) -> Json:
    try:
        if question["type"] == "outline":
            return outline(parse(question["source"]))
        if question["type"] == "several":
            source = {"source": question["source"]}
            return {"answers": [answer(each | source) for each in question["questions"]]}
        slicer = slicer_for(question["source"])
        selection = slicer.select(question["case"], question["call"], question["labels"])
        match question["type"]:
            case "uses":
                return selection.uses()
            case "program":
                return {"program": program(selection, question), "needs": selection.needs()}
            case "smaller":
                return {"sources": smaller_cases(selection, question["source"], question["case"])}
        return selection.for_request()
    except MistakeError as mistake:
        return {"mistake": mistake.message, "line": mistake.line}


def main() -> None:
    sys.setrecursionlimit(20_000)  # For a long sum, whose tree is as deep as it is long.
    with open(REQUESTS_FD, "rb") as questions, open(REPLIES_FD, "wb") as answers:
        for line in questions:
            text = json.dumps(answer(json.loads(line)), ensure_ascii=False, separators=(",", ":"))
            answers.write(f"{text}\n".encode(errors="replace"))
            answers.flush()


if __name__ == "__main__":
    main()
