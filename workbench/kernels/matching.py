"""Finding patterns among the tokens of a shard. `types` has each token's type, and a mask a value for each type.

Positions are unsigned where they serve as indices, which spares the test for negative ones.
"""

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Whole
from workbench.kernels.compiling import kernel

Numbers = NDArray[np.uint32]
Ids = NDArray[np.int32]
Bytes = NDArray[np.uint8]
TOKEN, LOOKS_AHEAD, OPENS, CLOSES = range(4)
KIND, TEST, LABELS, IS_FINAL, FIRST_EDGE, SET_ONCE = range(6)
"""The columns of an automaton's nodes. `LABELS` has a bit for each label that the node sets, as has `SET_ONCE`."""
FIRST_END, LAST_END, EVERY_END = range(3)
TOO_MANY_WAYS = -1
_LARGEST = 2**31 - 1
_MOST_THREADS, _STEPS_AT_ONCE, _BLOCK = 20_000, 10_000_000, 1024


@kernel
def frequency(mask: Bytes, posting_starts: Ids) -> int:
    total = np.int32(0)
    for kind in range(len(mask)):
        total = np.int32(total + np.int32(mask[kind]) * np.int32(posting_starts[kind + 1] - posting_starts[kind]))
    return int(total)


@kernel
def listed(kinds: Whole, postings: Numbers, posting_starts: Ids, found: Numbers) -> None:
    """The positions of these types, by type."""
    count = 0
    for kind in kinds:
        for entry in range(posting_starts[kind], posting_starts[kind + 1]):
            found[np.uint64(count)] = postings[np.uint64(entry)]
            count += 1


@kernel
def scanned(mask: Bytes, types: Numbers, found: Numbers) -> None:
    """The positions that pass, in order. `found` has room for one more."""
    count = np.uint64(0)
    for position in range(len(types)):
        found[count] = position
        count += mask[types[position]]


@kernel
def shifted(positions: Numbers, by: int, size: int) -> int:
    """Move them back, and keep those that are then below `size`. Like the next two, it gives their number."""
    count = np.uint64(0)
    for number in range(len(positions)):
        position = np.int64(positions[number]) - by
        positions[count] = position
        count += np.uint64((position >= 0) & (position < size))
    return int(count)


@kernel
def followed(starts: Numbers, offset: int, types: Numbers, mask: Bytes) -> int:
    """Keep the starts whose token at this offset passes."""
    count, shift = np.uint64(0), np.uint64(offset)
    for number in range(len(starts)):
        start = starts[number]
        starts[count] = start
        count += mask[types[start + shift]]
    return int(count)


@kernel
def marked(starts: Numbers, offset: int, marks: Bytes) -> int:
    count = np.uint64(0)
    for number in range(len(starts)):
        starts[count] = start = starts[number]
        count += np.uint64(marks[(start + offset) >> 3] >> ((start + offset) & 7) & 1)
    return int(count)


@kernel
def mark(positions: Ids, marks: Bytes) -> None:
    for position in positions:
        marks[position >> 3] |= 1 << (position & 7)


@kernel
def before(positions: Numbers, low: int, high: int, found: Numbers) -> int:
    """All positions that lie from `low` to `high` before one of these, which are in order."""
    count = upcoming = 0
    for position in positions:
        for start in range(max(position - high, upcoming), position - low + 1):
            found[count] = start
            count += 1
        upcoming = max(upcoming, position - low + 1)
    return count


@kernel
def confine(starts: Numbers, limits: Ids, firsts: Ids, stops: Ids) -> None:
    """Lower each start's limit to the stop of the range that it lies in, or to 0. All are in order."""
    region = 0
    for number in range(len(starts)):
        step = 1
        while region < len(stops) and stops[region] <= starts[number]:
            while region + step < len(stops) and stops[region + step] <= starts[number]:
                region += step
                step *= 2
            region, step = region + 1, 1
        is_inside = region < len(stops) and firsts[region] <= starts[number]
        limits[number] = min(limits[number], stops[region]) if is_inside else 0


@kernel
def passed_nodes(masks: Bytes, nodes: Whole, passed: NDArray[np.unsignedinteger]) -> None:
    """For each type, a bit for each node that it passes. The start is left out."""
    passed[:] = 0
    for node in range(1, len(nodes) - 1):
        mask, shift = masks[nodes[node, TEST]], np.uint64(node - 1)
        for kind in range(len(passed)):
            passed[kind] |= np.uint64(mask[kind]) << shift


@kernel
def first_ends(
    types: Numbers,
    passed: NDArray[np.unsignedinteger],
    following: NDArray[np.uint64],
    first_nodes: np.uint64,
    final_nodes: np.uint64,
    starts: Numbers,
    limits: Ids,
    drops_inner: bool,
    found: Whole,
    done: int,
) -> int:
    """As `simulated`, for at most 64 nodes that are all tokens without labels. A set of nodes is a number.

    `following` has, for each of its bytes and each value of that, the nodes that may come next. The matches' first and
    last positions are added to the two rows of `found`, of which so many are `done`. Gives how many it then has. With
    `drops_inner`, one that ends with the match before it is left out.

    The starts of a block take each step together, since the processor cannot foresee at which step one of them ends.
    """
    one, count, firsts, lasts = np.uint64(1), np.uint64(done), found[0], found[1]
    last = lasts[done - 1] if done else -1
    waiting, ends, nodes = np.empty(_BLOCK, np.uint32), np.empty(_BLOCK, np.int32), np.empty(_BLOCK, np.uint64)
    for block in range(0, len(starts), _BLOCK):
        own_starts, own_limits = starts[block : block + _BLOCK], limits[block : block + _BLOCK]
        size, step = np.uint64(len(own_starts)), np.uint64(0)
        for place in range(size):
            waiting[place], nodes[place] = place, first_nodes
        while size:
            for place in range(size):
                number = waiting[place]
                position = own_starts[number] + step
                active = nodes[place] & passed[types[position]]
                # These two have all bits or none.
                is_open = np.uint64(active & final_nodes != 0) - one
                has_room = np.uint64(np.int64(position) + 1 - own_limits[number] >> 63)
                ends[number], nodes[place] = position | is_open, active & is_open & has_room
            kept = np.uint64(0)
            for place in range(size):
                waiting[kept], nodes[kept] = waiting[place], nodes[place]
                kept += np.uint64(nodes[place] != 0)
            size, step = kept, step + one
            for place in range(size):
                active, upcoming = nodes[place], following[0, nodes[place] & np.uint64(255)]
                for byte in range(1, len(following)):
                    upcoming |= following[byte, active >> np.uint64(8 * byte) & np.uint64(255)]
                nodes[place] = upcoming
        for place in range(np.uint64(len(own_starts))):
            end = np.int64(ends[place])
            firsts[count], lasts[count] = own_starts[place], end
            count += np.uint64((end >= 0) & ((end != last) | (not drops_inner)))
            last += (end - last) & ~(end >> 63)  # The end, if there is one.
    return int(count)


@kernel
def simulated(
    types: Numbers,
    masks: Bytes,
    marks: Bytes,
    nodes: Whole,
    edges: Whole,
    starts: Numbers,
    limits: Ids,
    ends: int,
    found: Ids,
) -> tuple[int, int]:
    """Run an automaton from each start, for a while. Gives how many starts are done, and how many rows of `found`.

    A row has a match's first position, its last, and the position of each label. An edge has its node, and a row of
    marks that bars it, or -1. A thread is a node that waits for a position, with the labels that were set on its way.
    Unless `EVERY_END` is asked for, a second thread at a node is enough to show that the ways differ in a label. Where
    they still do at the match's end, its position is the largest number.
    """
    labels, size = found.shape[1] - 2, 2 * len(nodes) if ends != EVERY_END else _MOST_THREADS
    threads, seen = np.empty((2, size + 1, 1 + labels), np.int32), np.full((2, len(nodes)), -1)
    only_thread = np.empty((2, len(nodes)), np.int64)
    count = steps = clock = 0
    for number in range(len(starts)):
        start, limit, kept = np.int64(starts[number]).item(), limits[number], count
        if steps > _STEPS_AT_ONCE or count == len(found):
            return number, count
        threads[0, 0, 0], position, now, waiting, last = 0, start, 0, 1, -1
        for label in range(labels):
            threads[0, 0, 1 + label] = -1
        clock += 2
        while waiting and (last < 0 or ends != FIRST_END):
            done = upcoming = 0
            while done < waiting:
                thread, node = done, threads[now, done, 0]
                done += 1
                kind, test = nodes[node, KIND], nodes[node, TEST]
                if kind <= LOOKS_AHEAD:
                    if position >= min(limit + kind, len(types)) or not masks[test, types[position]]:
                        continue
                elif node and (
                    position >= limit + kind - OPENS or not marks[test, position >> 3] >> (position & 7) & 1
                ):
                    continue
                for label in range(labels):
                    is_set = nodes[node, SET_ONCE] >> label & 1 and threads[now, thread, 1 + label] >= 0
                    if nodes[node, LABELS] >> label & 1 and not is_set:
                        threads[now, thread, 1 + label] = position
                moves = int(kind == TOKEN)
                if nodes[node, IS_FINAL] and position + moves > start:
                    end = position + moves - 1
                    if ends == EVERY_END and count == len(found):
                        return (number, kept) if kept else (TOO_MANY_WAYS, 0)
                    if ends == EVERY_END or last < 0 or (end < last if ends == FIRST_END else end > last):
                        row, last = count if ends == EVERY_END else kept, end
                        found[row, 0], found[row, 1], count = start, end, row + 1
                        for label in range(labels):
                            found[row, 2 + label] = threads[now, thread, 1 + label]
                    elif end == last:
                        for label in range(labels):
                            if found[kept, 2 + label] != threads[now, thread, 1 + label]:
                                found[kept, 2 + label] = _LARGEST
                side, place = now ^ moves, position + moves
                for edge in range(nodes[node, FIRST_EDGE], nodes[node + 1, FIRST_EDGE]):
                    target, bar, filled = edges[edge, 0], edges[edge, 1], upcoming if moves else waiting
                    steps += 1
                    if bar >= 0 and marks[bar, place >> 3] >> (place & 7) & 1:
                        continue
                    is_new = seen[side, target] != clock + moves
                    if is_new:
                        only_thread[side, target] = filled
                    elif ends == EVERY_END:
                        is_new, steps = True, steps + filled
                        for other in range(filled):
                            is_same = threads[side, other, 0] == target
                            for label in range(1, labels + 1):
                                is_same &= threads[side, other, label] == threads[now, thread, label]
                            is_new &= not is_same
                    elif labels and only_thread[side, target] >= 0:
                        earlier = only_thread[side, target]
                        for label in range(1, labels + 1):
                            is_new |= threads[side, earlier, label] != threads[now, thread, label]
                        if is_new:
                            only_thread[side, target] = -1
                    if is_new:
                        if filled == size:
                            return TOO_MANY_WAYS, 0
                        seen[side, target], threads[side, filled, 0] = clock + moves, target
                        for label in range(1, labels + 1):
                            threads[side, filled, label] = threads[now, thread, label]
                        upcoming, waiting = upcoming + moves, waiting + 1 - moves
            position, now, waiting, clock = position + 1, now ^ 1, upcoming, clock + 1
    return len(starts), count
