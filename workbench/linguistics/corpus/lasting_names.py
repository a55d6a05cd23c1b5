"""Names for the documents and rows of a corpus that stay when other files are added or taken away.

An id does not: it begins with the file's name, or with its path while another file has the same name.
"""

import posixpath
from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.example_set import ExampleSet
from workbench.linguistics.formats.listing import plain_name


def _path(document: str, subfolder: str) -> str:
    """Such as ./plays/a.xml, and with #2 for one of several documents in a file."""
    before, folder, after = document.partition(f"{subfolder}/")
    file, sign, within = (after if subfolder and folder and "#" not in before else document).partition("#")
    return posixpath.join(".", subfolder, posixpath.basename(plain_name(file))) + sign + within


def lasting_names(
    documents: pa.ChunkedArray, ids: pa.ChunkedArray, metadata: ExampleSet
) -> tuple[pa.ChunkedArray, pa.ChunkedArray]:
    """Of each row's document, and of the row. Missing where the paths do not tell two apart."""
    text = pa.large_string()
    distinct = documents.drop_null().unique()
    subfolders = metadata.table["subfolder"].cast(text) if "subfolder" in metadata else pa.nulls(len(ids), text)
    folders = subfolders.take(pc.index_in(distinct, documents)).fill_null("")
    paths = list(map(_path, distinct.to_pylist(), folders.to_pylist()))
    uses = Counter(paths)
    of_distinct = pa.chunked_array([[path if uses[path] == 1 else None for path in paths]], text)
    of_documents = of_distinct.take(pc.index_in(documents, distinct))
    nothing = pa.scalar("", text)
    offsets = pc.struct_field(pc.extract_regex(ids, r"(?P<offset>:\d+)$"), "offset")
    has_offset = pc.equal(ids, pc.binary_join_element_wise(documents, offsets, nothing))
    offsets = pc.if_else(pc.equal(ids, documents), pa.scalar(":0", text), pc.if_else(has_offset, offsets, None))
    return of_documents, pc.binary_join_element_wise(of_documents, offsets, nothing)
