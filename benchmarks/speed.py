"""Runs the two speed benchmarks, and writes their tables into docs/performance.md. It takes about twenty minutes."""

import io
from contextlib import redirect_stdout
from pathlib import Path

import lda_speed
import operator_speed
from common import machine

PAGE = Path(__file__).parents[1] / "docs/performance.md"

if __name__ == "__main__":
    for name, task in {
        "machine": lambda: print(f"{machine()}."),
        "operators": operator_speed.main,
        "lda": lda_speed.main,
    }.items():
        with redirect_stdout(io.StringIO()) as printed:
            task()
        before, mark, rest = PAGE.read_text("utf-8").partition(f"<!-- {name} -->\n")
        PAGE.write_text(before + mark + printed.getvalue() + rest[rest.index("<!-- end -->") :], "utf-8")
