"""The sampling keys of many hits at once: BLAKE2b (RFC 7693) of their ids, eight at a time."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from workbench.kernels.aliases import Whole
from workbench.kernels.compiling import inlined, kernel

LONGEST_PREFIX = 90
"""In bytes. With three numbers after it, an id fills at most one block."""
_LANES, _BLOCK = 8, 128
_WORDS = ir.VectorType(ir.IntType(64), _LANES)
_START = """6a09e667f3bcc908 bb67ae8584caa73b 3c6ef372fe94f82b a54ff53a5f1d36f1
    510e527fade682d1 9b05688c2b3e6c1f 1f83d9abfb41bd6b 5be0cd19137e2179""".split()
_OF_EIGHT_BYTES = 0x01010008
_ORDERS = """0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 905724afe1bc683d 2c6a0b834d75fe19
    c51fed4a0763928b db7ec13950f4862a 6fe9b308c2d714a5 a2847615fb9e3cd0 0123456789abcdef ea489fd61c02b753""".split()
_MIXED = "048c 159d 26ae 37bf 05af 16bc 278d 349e".split()


def _compress(builder: Any, message: list[Any], length: Any) -> Any:
    """The first word of the hash of a message of one block."""

    def constant(value: int) -> Any:
        return ir.Constant(_WORDS, [value] * _LANES)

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
        data = builder.bitcast(context.make_array(rows)(context, builder, arguments[0]).data, _WORDS.as_pointer())
        places = [builder.gep(data, [ir.IntType(32)(row)]) for row in range(17)]
        *message, length = (builder.load(place, align=8) for place in places)
        builder.store(_compress(builder, message, length), places[16], align=8)

    return types.void(rows), emit


@inlined
def _put(block: NDArray[np.uint8], place: int, mark: int, number: int) -> int:
    """Write the mark and the number's digits, and give their end."""
    block[place], rest, end, power = mark, np.uint64(number), place + 2, np.uint64(10)
    while rest >= power:
        end, power = end + 1, power * np.uint64(10)
    for digit in range(end - 1, place, -1):
        block[np.uint64(digit)], rest = np.uint64(48) + rest % np.uint64(10), rest // np.uint64(10)
    return end


@kernel
def sampling_keys(
    letters: NDArray[np.uint8], bounds: Whole, rows: Whole, starts: Whole, ends: Whole, later: Whole
) -> NDArray[np.uint64]:
    """Of `PREFIX:START-END`, with `+LATER` unless that is 0, as little-endian numbers. Each row has its prefix."""
    found, lanes = np.empty(len(rows) + _LANES, np.uint64), np.zeros((17, _LANES), np.uint64)
    blocks, of_lane, lengths = np.zeros((_LANES, _BLOCK), np.uint8), np.full(_LANES, -1), np.zeros(_LANES, np.int64)
    words = blocks.view(np.uint64)
    for first in range(0, len(rows), _LANES):
        for lane in range(min(_LANES, len(rows) - first)):
            hit, block = first + lane, blocks[lane]
            start, size = bounds[rows[hit]], bounds[rows[hit] + 1] - bounds[rows[hit]]
            if of_lane[lane] != rows[hit]:
                of_lane[lane] = rows[hit]
                for place in range(size):
                    block[place] = letters[start + place]
            end = _put(block, _put(block, size, ord(":"), starts[hit]), ord("-"), ends[hit])
            if later[hit]:
                end = _put(block, end, ord("+"), later[hit])
            for place in range(end, lengths[lane]):
                block[place] = 0
            lengths[lane] = end
        for lane in range(_LANES):
            for word in range(16):
                lanes[word, lane] = words[lane, word]
            lanes[16, lane] = lengths[lane]
        _hash(lanes)
        for lane in range(_LANES):
            found[first + lane] = lanes[16, lane]
    return found[: len(rows)]
