"""The sampling keys of many hits at once. Those by id are BLAKE2b (RFC 7693) of their ids, eight at a time."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from workbench.kernels.aliases import Whole
from workbench.kernels.compiling import inlined, kernel

LONGEST_PREFIX = 90
"""In bytes. With three numbers after it, an id fills at most one block."""
_LANES, _BLOCK = 8, 128
_START = """6a09e667f3bcc908 bb67ae8584caa73b 3c6ef372fe94f82b a54ff53a5f1d36f1
    510e527fade682d1 9b05688c2b3e6c1f 1f83d9abfb41bd6b 5be0cd19137e2179""".split()
_OF_EIGHT_BYTES = 0x01010008
_ORDERS = """0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 905724afe1bc683d 2c6a0b834d75fe19
    c51fed4a0763928b db7ec13950f4862a 6fe9b308c2d714a5 a2847615fb9e3cd0 0123456789abcdef ea489fd61c02b753""".split()
_MIXED = "048c 159d 26ae 37bf 05af 16bc 278d 349e".split()


def _compress(builder: Any, message: list[Any], length: Any) -> Any:
    """The first word of the hash of a message of one block."""

    def constant(value: int) -> Any:
        return ir.Constant(length.type, [value] * length.type.count)

    start = [int(word, 16) for word in _START]
    first = start[0] ^ _OF_EIGHT_BYTES
    state = [constant(word) for word in (first, *start[1:], *start)]
    state[12], state[14] = builder.xor(state[12], length), builder.not_(state[14])
    for order in _ORDERS:
        words = (message[int(digit, 16)] for digit in order)
        for a, b, c, d in ([int(digit, 16) for digit in places] for places in _MIXED):
            for summed, added, turned, bits in ((a, b, d, 32), (c, d, b, 24), (a, b, d, 16), (c, d, b, 63)):
                state[summed] = builder.add(state[summed], state[added])
                if summed == a:
                    state[a] = builder.add(state[a], next(words))
                mixed = builder.xor(state[turned], state[summed])
                state[turned] = builder.or_(
                    builder.lshr(mixed, constant(bits)), builder.shl(mixed, constant(64 - bits))
                )
    return builder.xor(constant(first), builder.xor(state[0], state[8]))


@intrinsic
def _hash(typing: Any, rows: Any) -> Any:
    """Sixteen rows have the messages' words, and the next their lengths. The hashes take the place of those."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        width = _LANES if "+avx512f" in context.codegen().magic_tuple()[2] else 4  # More would not fit the registers.
        words, parts = ir.VectorType(ir.IntType(64), width), _LANES // width
        data = builder.bitcast(context.make_array(rows)(context, builder, arguments[0]).data, words.as_pointer())
        with cgutils.for_range(builder, ir.IntType(32)(parts)) as part:
            places = [builder.gep(data, [builder.add(part.index, part.index.type(row * parts))]) for row in range(17)]
            *message, length = (builder.load(place, align=8) for place in places)
            builder.store(_compress(builder, message, length), places[16], align=8)

    return types.void(rows), emit


@inlined
def _put(lanes: NDArray[np.uint64], lane: int, place: int, letters: np.uint64, size: int) -> int:
    """Add at most eight bytes to a lane's message, and give its end."""
    word, shift = np.uint64(place >> 3), np.uint64(8 * (place & 7))
    lanes[word, lane] |= letters << shift
    lanes[word + np.uint64(1), lane] = letters >> np.uint64(1) >> np.uint64(63) - shift
    return place + size


@inlined
def _eight_digits(number: np.uint64) -> np.uint64:
    """The first in the lowest byte. The number is halved three times, with all parts in one word."""
    high = number // np.uint64(10_000)
    parts = high | number - high * np.uint64(10_000) << np.uint64(32)
    high = parts * np.uint64(10_486) >> np.uint64(20) & np.uint64(0x0000007F_0000007F)  # A hundredth of each
    parts = high | parts - high * np.uint64(100) << np.uint64(16)
    high = parts * np.uint64(103) >> np.uint64(10) & np.uint64(0x000F000F_000F000F)  # A tenth
    return high | parts - high * np.uint64(10) << np.uint64(8) | np.uint64(0x30303030_30303030)


@inlined
def _put_number(lanes: NDArray[np.uint64], lane: int, place: int, mark: int, number: int) -> int:
    """The mark and the number's digits, of which there are at most 15."""
    is_long = number >= 10**7
    first, size = number // 10**8 if is_long else number, int(number < 10**7 or number >= 10**8)
    for power in (10, 100, 10**3, 10**4, 10**5, 10**6):
        size += first >= power
    digits = _eight_digits(np.uint64(first)) >> np.uint64(8) >> np.uint64(56 - 8 * size) << np.uint64(8)
    place = _put(lanes, lane, place, digits | np.uint64(mark), size + 1)
    return _put(lanes, lane, place, _eight_digits(np.uint64(number % 10**8)), 8) if is_long else place


@kernel
def sampling_keys(
    letters: NDArray[np.uint8], bounds: Whole, rows: Whole, starts: Whole, ends: Whole, later: Whole
) -> NDArray[np.uint64]:
    """Of `PREFIX:START-END`, with `+LATER` unless that is 0, as little-endian numbers. Each row has its prefix."""
    found, lanes = np.empty(len(rows) + _LANES, np.uint64), np.zeros((17, _LANES), np.uint64)
    prefix, of_lane, row = np.zeros(_BLOCK, np.uint8), np.full(_LANES, -1), -1
    words, size = prefix.view(np.uint64), 0
    for first in range(0, len(rows), _LANES):
        for lane in range(min(_LANES, len(rows) - first)):
            hit = first + lane
            if rows[hit] != row:
                row = rows[hit]
                size = bounds[row + 1] - bounds[row]
                for place in range(_BLOCK):
                    prefix[place] = letters[bounds[row] + place] if place < size else 0
            if of_lane[lane] != row:
                of_lane[lane] = row
                for word in range(16):
                    lanes[word, lane] = words[word]
            last = size >> 3
            lanes[last, lane] = words[last]
            for word in range(last + 1, min(last + 6, 16)):  # As far as the last numbers may have reached.
                lanes[word, lane] = 0
            end = _put_number(lanes, lane, _put_number(lanes, lane, size, ord(":"), starts[hit]), ord("-"), ends[hit])
            lanes[16, lane] = _put_number(lanes, lane, end, ord("+"), later[hit]) if later[hit] else end
        _hash(lanes)
        for lane in range(_LANES):
            found[first + lane] = lanes[16, lane]
    return found[: len(rows)]


@kernel
def keys_by_place(
    positions: Whole, starts: NDArray[np.int32], sizes: Whole, streams: NDArray[np.uint64]
) -> NDArray[np.uint64]:
    """SplitMix64 without its last step, of each token's start plus its row's stream. Each row has so many tokens."""
    found, first = np.empty(len(positions), np.uint64), 0
    for row in range(len(sizes)):
        for hit in range(np.uint64(first), np.uint64(first + sizes[row])):
            key = (streams[row] + np.uint64(starts[np.uint64(positions[hit])])) * np.uint64(0x9E3779B97F4A7C15)
            key = (key ^ key >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
            found[hit] = (key ^ key >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        first += sizes[row]
    return found
