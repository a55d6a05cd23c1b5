"""Writes the operator reference from the declarations."""

from pathlib import Path

from workbench.process.reference import reference_page

Path(__file__).with_name("operators.md").write_text(reference_page(), encoding="utf-8", newline="\n")
