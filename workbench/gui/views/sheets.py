"""A result's tables and charts, each on a tab."""

from PySide6.QtWidgets import QTabWidget

from workbench.charts.chart import Chart
from workbench.data.result_types import Result
from workbench.gui.language import tr
from workbench.gui.views.figure import ChartView
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import caption, column, framed, label


class SheetsView(View):
    manual = "asking.md#tables"

    def __init__(self, value: Result, host: Host) -> None:
        super().__init__(value, host)
        self.tabs = QTabWidget(documentMode=True)
        self.sheets = {}
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName(tr("Parts of the result"))
        for title, sheet in value.sheets().items():
            shown = (
                ChartView(sheet, host)
                if isinstance(sheet, Chart)
                else TablePanel(sheet.rows(), host, title, typed=False)
            )
            self.sheets[title] = shown
            self.tabs.addTab(framed(column(shown, margin=4)), caption(title))
        self.setLayout(column(label(value.describe(), "heading", wrap=True), self.tabs, margin=6, grow=self.tabs))
        self.setFocusProxy(next(iter(self.sheets.values())))

    def take_charge(self) -> None:
        for title, sheet in self.sheets.items():
            if isinstance(sheet, ChartView):
                sheet.offer_figure(title)
