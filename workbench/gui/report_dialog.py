"""Asking which results go into a report."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from workbench.gui.language import tr
from workbench.gui.widgets import column, label

Output = tuple[str, str]
"""An operator's name, and its port."""


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, offered: Mapping[Output, bool], titles: Mapping[Output, str]) -> None:
        """`offered` says of each output whether it starts with a tick. `titles` are those of the open ones."""
        super().__init__(parent)
        self.setWindowTitle(tr("Write a report"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Results that go into the report"))
        self.items: dict[Output, QListWidgetItem] = {}
        for (name, port), is_ticked in offered.items():
            item = self.items[name, port] = QListWidgetItem(titles.get((name, port), f"{name}: {port}"), self.list)
            item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        write = buttons.addButton(tr("Write…"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.list.itemChanged.connect(lambda: write.setEnabled(bool(self.chosen())))
        text = label(tr("The report holds the ticked results, and the steps that lead to them."), wrap=True)
        self.setLayout(column(text, self.list, buttons, margin=12, grow=self.list))
        self.resize(480, 300)

    def chosen(self) -> list[Output]:
        return [output for output, item in self.items.items() if item.checkState() == Qt.CheckState.Checked]
