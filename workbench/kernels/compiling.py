"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.types.misc import unliteral

from workbench.kernels.code_cache import CodeCache

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use and keep the code on disk. No `fastmath`: it reorders sums, which ends exact replay."""
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    dispatcher._cache = CodeCache(function)
    return cast(Function, dispatcher)


def specialised(function: Function) -> Function:
    """As `inlined`, but compiled anew for each constant that it is given, so that loops up to that unroll."""
    return cast(
        Function, numba.njit(forceinline=True, error_model="numpy", no_cpython_wrapper=True, _nrt=False)(function)
    )


def inlined(function: Function) -> Function:
    """A part of kernels, which LLVM copies into each caller. It allocates nothing, so it counts no references."""
    dispatcher: Any = specialised(function)
    template_for = dispatcher.get_call_template
    dispatcher.get_call_template = lambda given, named: template_for(tuple(map(unliteral, given)), named)
    return cast(Function, dispatcher)
