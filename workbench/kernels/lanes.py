"""Sixteen float32 values as one numba value.

LLVM lowers `<16 x float>` to AVX-512, AVX2, SSE or NEON. Each lane is computed on its own by IEEE rules, and sums
across lanes have a fixed order, so every processor gives the same bits. Arrays must be flat and contiguous.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, models, register_model

LANES = 16
HALF = LANES // 2
"""What one register of AVX2 holds."""
_INT = ir.IntType(32)
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_HALF_FLOATS = ir.VectorType(ir.FloatType(), HALF)
_INTS = ir.VectorType(_INT, LANES)


class _LanesType(types.Type):
    pass


_lanes = _LanesType("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _FLOATS)


def _indices(values: Any) -> Any:
    return ir.Constant(_INTS, list(values))


def _spread(builder: Any, scalar: Any) -> Any:
    vector = builder.insert_element(ir.Constant(ir.VectorType(scalar.type, LANES), None), scalar, _INT(0))
    return builder.shuffle_vector(vector, vector, _indices([0] * LANES))


def _address(context: Any, builder: Any, signature: Any, arguments: Any, pointee: Any = _FLOATS) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), pointee.as_pointer())


def _lanewise(instruction: str) -> Any:
    def declare(typing: Any, left: Any, right: Any) -> Any:
        return _lanes(_lanes, _lanes), lambda context, builder, signature, pair: getattr(builder, instruction)(*pair)

    declare.__name__ = instruction
    return intrinsic(declare)


Operation = Callable[..., Any]
add: Operation = _lanewise("fadd")
subtract: Operation = _lanewise("fsub")
multiply: Operation = _lanewise("fmul")
divide: Operation = _lanewise("fdiv")


@intrinsic
def least(typing: Any, left: Any, right: Any) -> Any:
    """The smaller value of each lane."""
    return _lanes(_lanes, _lanes), lambda context, builder, signature, pair: builder.select(
        builder.fcmp_ordered("<", *pair), *pair
    )


@intrinsic
def root(typing: Any, value: Any) -> Any:
    """The square root of each lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(_FLOATS, [_FLOATS])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.sqrt.v{LANES}f32"), arguments)

    return _lanes(_lanes), emit


@intrinsic
def spread(typing: Any, value: Any) -> Any:
    """`value` in every lane."""
    return _lanes(types.float32), lambda context, builder, signature, arguments: _spread(builder, arguments[0])


@intrinsic
def load(typing: Any, array: Any, start: Any) -> Any:
    """`array[start : start + 16]`. Whole numbers, which must be below 2^31, are converted."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.VectorType(context.get_value_type(array.dtype), LANES)
        values = builder.load(_address(context, builder, signature, arguments, kind), align=array.dtype.bitwidth // 8)
        return values if kind == _FLOATS else builder.sitofp(builder.zext(values, _INTS), _FLOATS)

    return _lanes(array, types.intp), emit


@intrinsic
def store(typing: Any, array: Any, start: Any, value: Any) -> Any:
    """`array[start : start + 16] = value`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.void(array, types.intp, _lanes), emit


def _widened(builder: Any, half: Any) -> Any:
    return builder.shuffle_vector(half, ir.Constant(half.type, None), _indices(range(LANES)))


def _narrowed(builder: Any, value: Any) -> Any:
    return builder.shuffle_vector(value, value, ir.Constant(ir.VectorType(_INT, HALF), list(range(HALF))))


@intrinsic
def lower_half(typing: Any, value: Any) -> Any:
    """With zeros in the upper lanes, so that LLVM drops all that would compute these."""
    return _lanes(_lanes), lambda context, builder, signature, given: _widened(builder, _narrowed(builder, given[0]))


@intrinsic
def load_half(typing: Any, array: Any, start: Any) -> Any:
    """`array[start : start + 8]` of floats, and zeros."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _widened(builder, builder.load(_address(context, builder, signature, arguments, _HALF_FLOATS), align=4))

    return _lanes(array, types.intp), emit


@intrinsic
def store_half(typing: Any, array: Any, start: Any, value: Any) -> Any:
    """`array[start : start + 8] = value[:8]`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments, _HALF_FLOATS)
        builder.store(_narrowed(builder, arguments[2]), address, align=4)

    return types.void(array, types.intp, _lanes), emit


@intrinsic
def prefetch(typing: Any, array: Any, start: Any) -> Any:
    """Ask the processor to fetch `array[start]` before it is written. A place beyond the array does no harm."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments, ir.IntType(8))
        kind = ir.FunctionType(ir.VoidType(), [address.type, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, _INT(1), _INT(3), _INT(1)])

    return types.void(array, types.intp), emit


@intrinsic
def running_sum(typing: Any, value: Any, zeros: Any) -> Any:
    """Each lane plus all lanes below it, in four doubling steps.

    `zeros` are shifted in. It is quicker if LLVM cannot tell that they are zeros, as it then picks a plain shift.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums, below = arguments
        for distance in (1, 2, 4, 8):
            sources = _indices(range(LANES - distance, 2 * LANES - distance))
            sums = builder.fadd(sums, builder.shuffle_vector(below, sums, sources))
        return sums

    return _lanes(_lanes, _lanes), emit


@intrinsic
def last(typing: Any, value: Any) -> Any:
    """The value of the highest lane."""
    return types.float32(_lanes), lambda context, builder, signature, arguments: builder.extract_element(
        arguments[0], _INT(LANES - 1)
    )


@intrinsic
def first_equal(typing: Any, array: Any, start: Any, value: Any) -> Any:
    """Where a whole number first occurs in `array[start : start + 16]`, counted from the start, or else 16."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.VectorType(arguments[2].type, LANES)
        values = builder.load(_address(context, builder, signature, arguments, kind), align=array.dtype.bitwidth // 8)
        found = builder.bitcast(builder.icmp_unsigned("==", values, _spread(builder, arguments[2])), ir.IntType(LANES))
        return builder.zext(builder.cttz(found, ir.IntType(1)(0)), ir.IntType(64))

    return types.int64(array, types.intp, array.dtype), emit


def _compared(builder: Any, arguments: Any) -> Any:
    return builder.zext(builder.bitcast(builder.fcmp_ordered("<=", *arguments), ir.IntType(LANES)), ir.IntType(64))


@intrinsic
def is_at_most(typing: Any, value: Any, bound: Any) -> Any:
    """Bit n tells whether lane n of `value` is at most the same lane of `bound`."""
    return types.int64(_lanes, _lanes), lambda context, builder, signature, arguments: _compared(builder, arguments)


@intrinsic
def count_at_most(typing: Any, value: Any, bound: Any) -> Any:
    """How many lanes of `value` are at most the same lane of `bound`."""
    return types.int64(_lanes, _lanes), lambda context, builder, signature, pair: builder.ctpop(
        _compared(builder, pair)
    )
