from typing import Any

import numpy as np

from operators.shared import references
from operators.shared.input_checks import Inputs
from operators.tensors.build_tensor import ALIGNED
from operators.tensors.parameters import AT_ONCE, tolerance_parameter
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.models.dedicom_groups import Groups
from workbench.linguistics.models.relation_trial import is_like_noise
from workbench.linguistics.models.tensor import Tensor
from workbench.linguistics.models.traces import trace_chart
from workbench.process import Boolean, Choice, Input, Integer, Output, Seeded
from workbench.wording import Message, joined, listed

ASALSAN = "ASALSAN"
_MOST_THREE_WAY = 50


class Dedicom(Seeded):
    """Find groups in a relation that has a direction, and how much goes from each group to each other.

    Each slice X_k is approximated by A D_k R D_k A'. A holds the members, R the relations, which need not be symmetric,
    and D_k each group's strength in the slice (Harshman 1978; Bader, Harshman and Kolda 2007). The two-way model adds
    the slices up. The fit has many local optima, so it starts several times and keeps the best.
    """

    key = "corpus:dedicom"
    title = "DEDICOM"
    cites = (references.DEDICOM,)
    icon = "relations"
    keywords = "directional components asymmetric network communities asalsan tensor decomposition"

    tensor = Input(Tensor, help="A relation among one set of names, from Build Tensor.")
    model = Output(Groups, help="The groups, their relations and their strength in each slice.")
    members = Output(ExampleSet, help="A: each name's part in each group. A group has the length 1.")
    relations = Output(ExampleSet, help="R: from the group of a row to that of a column.")
    strengths = Output(ExampleSet, help="D: each group's strength in each slice, with the mean square 1.")
    number_of_groups = Integer(4, at_least=1, at_most=200, help="How many groups to look for.")
    ways = Choice("three-way", ("three-way", "two-way"), help="Three-way follows the groups through the slices.")
    non_negative = Boolean(True, help="Allow no negative value, which is easier to read and fits a little worse.")
    method = Choice(ASALSAN, (ASALSAN, *AT_ONCE), help="ASALSAN fits the parts in turn, and the others all at once.")
    starts = Integer(4, at_least=1, at_most=100, help="The first is from eigenvectors, and the others at random.")
    iterations = Integer(1000, at_least=1, help="The most iterations from one start.")
    tolerance = tolerance_parameter(1e-7)

    def check_inputs(self, inputs: Inputs) -> None:
        if inputs["tensor"].settings.get("build_from") == ALIGNED:
            raise UserError("Aligned texts are no relation. In Build Tensor, choose something else under 'build from'.")

    def run(self, tensor: Tensor) -> tuple[Groups, ExampleSet, ExampleSet, ExampleSet]:
        from workbench.kernels.dedicom import Point, Problem

        number = self.number_of_groups
        three_way = self.ways == "three-way" and len(tensor.slices) > 1
        if tensor.rows != tensor.columns:
            raise UserError(
                "The relation is not square: its rows are {rows}, and its columns {columns}. "
                "DEDICOM needs the same names on both sides.",
                rows=listed(tensor.rows, 2),
                columns=listed(tensor.columns, 2),
            )
        if number > len(tensor.rows):
            raise UserError(
                "{number:,} groups cannot be found among {count:,} names.", number=number, count=len(tensor.rows)
            )
        if three_way and number > _MOST_THREE_WAY and self.method == ASALSAN and not self.non_negative:
            raise UserError(
                "Plain three-way ASALSAN finds at most {most_three_way} groups. Choose L-BFGS.",
                most_three_way=_MOST_THREE_WAY,
            )
        slices: list[Any] = tensor.matrices() if three_way else [sum(tensor.matrices())]
        problem = Problem(slices, three_way, self.non_negative)
        total = sum((one.data**2).sum() for one in slices)
        done = np.zeros(self.starts)

        def fit(start: int) -> tuple[list[float], Point]:
            point = problem.start(number, self.seed + start if start else None)
            losses = [problem.loss(point)]

            def report(loss: float) -> None:
                losses.append(loss)
                done[start] = len(losses) / (self.iterations + 1)
                self.context.progress(float(done.mean()))

            if self.method == ASALSAN:
                return losses, problem.asalsan(point, self.iterations, self.tolerance, report)
            return losses, problem.all_at_once(point, AT_ONCE[self.method], self.iterations, self.tolerance, report)

        losses, point = min(self.context.map(fit, range(self.starts)), key=lambda pair: pair[0][-1])
        errors = np.sqrt(np.maximum(1 + 2 * np.array(losses) / total, 0))
        trace = trace_chart(list(enumerate(errors))[:: len(errors) // 100 + 1], Message("Relative error"))
        members, relations, strengths = _standard(
            point.members, point.relations, point.strengths, rotates=not three_way and not self.non_negative
        )
        slice_names = tensor.slices if three_way else ()
        model = Groups(
            tensor.rows, slice_names, members, relations, strengths[: len(slice_names)], float(errors[-1]), trace
        )
        facts = [model.describe()]
        if number > 1 and is_like_noise(tensor.counts(), self.seed):
            facts.insert(
                0, Message("the groups may be chance: none stands out beyond how much each sends and receives")
            )
        if len(losses) > self.iterations:
            facts.append(Message("it was still improving"))
        self.context.say(joined("; ", facts))
        return model, model.member_table(), model.relation_table(), model.strength_table()


def _standard(members: Reals, relations: Reals, strengths: Reals, rotates: bool) -> tuple[Reals, Reals, Reals]:
    """The same model with fixed scales, signs and order. A plain two-way one is made orthonormal, then varimax."""
    from workbench.kernels.factoring import signs, varimax

    if rotates:
        orthonormal = np.linalg.qr(members)[0]
        turned = orthonormal @ varimax(orthonormal)
        members, relations = turned, (turned.T @ members) @ relations @ (members.T @ turned)
    lengths = np.maximum(np.linalg.norm(members, axis=0), 1e-300) * signs(members)
    sizes = np.maximum(np.sqrt((strengths**2).mean(axis=0)), 1e-300) * signs(strengths)
    relations = relations * np.outer(lengths * sizes, lengths * sizes)
    order = np.argsort(-(relations**2).sum(axis=0) - (relations**2).sum(axis=1), kind="stable")
    return (members / lengths)[:, order], relations[np.ix_(order, order)], (strengths / sizes)[:, order]
