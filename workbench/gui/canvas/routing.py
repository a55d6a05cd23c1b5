"""The way of a wire that runs backwards or would pass behind a node, where it would seem to end at other ports."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

_CLEARANCE = 12
"""From a node's edge, which keeps a wire off its ports."""
_APART, _CORNER = 6, 9
_ABOVE = 60
"""What a lane above both ends costs, in length. Notes usually stand there."""


def _is_near(one: QLineF, other: QLineF) -> bool:
    """Whether two upright or two level stretches would look like one."""
    a, b = (QRectF(line.p1(), line.p2()).normalized() for line in (one, other))
    if a.width() == b.width() == 0:
        between = max(a.top() - b.bottom(), b.top() - a.bottom())
        return abs(a.x() - b.x()) < _APART - 1 and between < 2 * _CORNER
    is_level = a.height() == b.height() == 0
    return is_level and abs(a.y() - b.y()) < _APART - 1 and a.left() < b.right() and b.left() < a.right()


class Router:
    """Leads wires out to the right, along a free lane, and in from the left. Each keeps off those before it."""

    def __init__(self, nodes: Sequence[QRectF]) -> None:
        self._nodes = nodes
        self._taken: list[tuple[QPointF, QLineF]] = []
        """Each stretch with the start of its wire. Wires from one port may run together."""

    def route(self, start: QPointF, end: QPointF) -> list[QPointF]:
        """The corners, with both ends. If nodes leave no way, one that passes behind as few as can be."""
        best: tuple[int, list[QPointF]] | None = None
        for lane in self._lanes(start, end):
            left, right = self._turn(start, lane, 1), self._turn(end, lane, -1)
            corners = [start, QPointF(left, start.y()), QPointF(left, lane), QPointF(right, lane)]
            corners += [QPointF(right, end.y()), end]
            hidden = sum(len(self._crossed(a, b)) for a, b in pairwise(corners))
            if best is None or hidden < best[0]:
                best = hidden, corners
            if not hidden:
                break
        assert best is not None
        corners = self._apart(best[1])
        self._taken += [(start, QLineF(a, b)) for a, b in pairwise(corners[1:-1])]
        return corners

    def _lanes(self, start: QPointF, end: QPointF) -> list[float]:
        """Along the nodes' upper and lower edges, the nearest first."""
        top, bottom = sorted((start.y(), end.y()))
        lanes = {edge for node in self._nodes for edge in (node.top() - _CLEARANCE, node.bottom() + _CLEARANCE)}
        if start.x() < end.x():
            lanes |= {top, bottom}
        return sorted(lanes, key=lambda y: (top - y + _ABOVE if y < top else max(y - bottom, 0), y))

    def _crossed(self, a: QPointF, b: QPointF) -> list[QRectF]:
        stretch = QRectF(a, b).normalized()
        stretch.adjust(*((1, -4, -1, 4) if stretch.height() == 0 else (-4, 0, 4, 0)))
        return [node for node in self._nodes if node.intersects(stretch)]

    def _turn(self, port: QPointF, lane: float, outwards: int) -> float:
        """Where the wire turns from its port's height towards the lane: beyond any node that is in the way."""
        x = port.x() + outwards * _CLEARANCE
        while in_the_way := self._crossed(QPointF(x, port.y()), QPointF(x, lane + 0.01)):
            edges = [node.right() if outwards > 0 else node.left() for node in in_the_way]
            x = (max if outwards > 0 else min)(edges) + outwards * _CLEARANCE
        return x

    def _apart(self, corners: list[QPointF]) -> list[QPointF]:
        """With the lane and both turns shifted off other wires, where there is room."""
        for place, step in ((2, QPointF(0, _APART)), (1, QPointF(_APART, 0)), (3, QPointF(-_APART, 0))):
            for shifted in self._shifts(corners, place, step):
                own = QLineF(shifted[place], shifted[place + 1])
                if not any(_is_near(own, other) for start, other in self._taken if start != corners[0]):
                    corners = shifted
                    break
        return corners

    def _shifts(self, corners: list[QPointF], place: int, step: QPointF) -> Iterator[list[QPointF]]:
        """The way as it is, and with one stretch further and further aside, as far as it stays clear of nodes."""
        yield corners
        for steps in (1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6) if step.y() else (1, 2, 3):
            shifted = [point + step * steps if n in (place, place + 1) else point for n, point in enumerate(corners)]
            if not any(self._crossed(a, b) for a, b in pairwise(shifted[place - 1 : place + 3])):
                yield shifted


def rounded(corners: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath(corners[0])
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        back, on = QLineF(corner, before), QLineF(corner, after)
        if radius := min(_CORNER, back.length() / 2, on.length() / 2):
            path.lineTo(back.pointAt(radius / back.length()))
            path.quadTo(corner, on.pointAt(radius / on.length()))
        else:
            path.lineTo(corner)
    path.lineTo(corners[-1])
    return path
