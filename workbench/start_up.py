"""Settings that let a process of our own start sooner. A program that imports the API keeps its own."""

import gc
import sys

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def before_libraries() -> None:
    """Loading makes many objects and little garbage."""
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)


def after_libraries() -> None:
    """What has been loaded stays, so collections pass over it. Large values in cycles must be freed soon again."""
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS // 10)


class _WithoutPandas:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def keep_arrow_from_loading_pandas() -> None:
    """Arrow's first conversion imports pandas, only to recognise its values. Arrow's `to_pandas` still loads it."""
    import pyarrow

    sys.meta_path.insert(0, finder := _WithoutPandas())
    try:
        pyarrow.array([0], from_pandas=True)
    finally:
        sys.meta_path.remove(finder)
