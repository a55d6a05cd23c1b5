"""What the operators share whose senses the user corrects in the Sense Explorer."""

from typing import Any

from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import WordVectors
from workbench.linguistics.models.senses.deciding import decided, grouping_of
from workbench.linguistics.models.senses.decisions import Decisions
from workbench.linguistics.models.senses.evidence import Evidence
from workbench.linguistics.models.senses.sense_model import SenseModel
from workbench.process import TEXT, Output, Seeded, Sidecar
from workbench.wording import Message, counted, joined


class DecidesSenses(Seeded):
    icon = "senses"

    model = Output(SenseModel, help="The senses. Wire it to a result to explore and correct them, and for the entry.")
    lines = Output(ExampleSet, gives=(TEXT,), help="Each line with its sense, the confidence in it, and its status.")
    senses = Output(ExampleSet, help="Each sense with its share, patterns, collocates and examples.")
    decisions = Sidecar(
        suffixes=(".senses.jsonl",), help="Where your corrections are kept. By default, beside the process."
    )

    def results(
        self, rows: ExampleSet, collocates: WordVectors, evidence: Evidence, decisions: Decisions, *remarks: str
    ) -> tuple[Any, ...]:
        own = ExampleSet(rows.table, vectors=collocates)
        model = decided(
            own, {"operator": self.key, "seed": self.seed}, evidence, decisions, grouping_of(evidence, decisions)
        )
        facts = [Message("{senses} in {lines}", senses=model.counted_topics(), lines=counted(len(rows), "line"))]
        if checked := int(model.is_checked.sum()):
            facts.append(Message("{count:,} checked", count=checked))
        if elsewhere := len(decisions.elsewhere()):
            facts.append(Message("{lines} checked that are not among these", lines=counted(elsewhere, "line")))
        if odd := int(model.is_odd.sum()):
            facts.append(counted(odd, "odd line"))
        if model.tally[0]:
            facts.append(
                Message("random check: {wrong:,} of {drawn:,} wrong", drawn=model.tally[0], wrong=model.tally[1])
            )
        self.context.say(joined("; ", [*facts, *remarks]))
        return model, model.labelled(rows), model.overview()
