"""The results of a loop, one at a time."""

from workbench.data.collection import Collection
from workbench.gui.background import Background
from workbench.gui.language import tr
from workbench.gui.views.view import Host, View, prepared_view
from workbench.gui.widgets import Chooser, column, empty, label, row


class CollectionView(View):
    manual = "asking.md#tables"

    def __init__(self, value: Collection, host: Host) -> None:
        super().__init__(value, host)
        self._items = value.items
        self._body = column()
        self.shown = View(None, host)
        self.round = Chooser(tr("Round"), value.titles, self._show)
        self._message = label("", "faint")
        self._background = Background(self, self._message.setText)
        self.setLayout(
            column(row(label(tr("Round")), self.round, self._message, None, margin=6), self._body, grow=self._body)
        )
        self._show()

    def _show(self) -> None:
        item = self._items[self.round.currentIndex()]

        def show(view: type[View]) -> None:
            empty(self._body)
            self.shown = view.opened(item, self.host)
            self._body.addWidget(self.shown)

        self._background.do(lambda: prepared_view(item), show)
