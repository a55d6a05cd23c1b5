"""Starting the program."""

import gc
import importlib
import signal
import sys
import threading
import traceback
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from workbench.files import shipped
from workbench.gui.language import set_language, tr, wanted_language
from workbench.gui.widgets import complain
from workbench.gui.window import Window, window_settings


def prepare(application: QApplication) -> None:
    application.setApplicationName("Latent Workbench")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(shipped("icons") / "workbench.svg")))
    # Looking through the desktop's icon theme would hold up Qt's first file dialog for over half a second.
    QIcon.setThemeName("none")
    QIcon.setFallbackThemeName("none")
    # The collector runs on whichever thread happens to allocate, and Qt objects must die on this one.
    gc.disable()
    collector = QTimer(application, interval=500)
    collector.timeout.connect(lambda: gc.collect(2 if gc.get_count()[2] > 120 else 1))
    collector.start()
    # With the usual 5 ms, each call from Qt into Python would wait that long for a background thread.
    sys.setswitchinterval(0.0002)


def _preload() -> None:
    """What the first result will need."""
    import pyarrow

    pyarrow.array([0])  # Its first conversion imports pandas.
    for module in ("workbench.charts.drawing", "scipy.special", "workbench.gui.views.explorer"):
        importlib.import_module(module)
    gc.freeze()  # Later collections need not go through the libraries.


def open_window(file: Path | None) -> Window:
    window = Window()
    window.show()
    if file:
        window.open(file)
        if window.start_page.can_recover:
            window.say(tr("Unsaved work from an earlier time waits on the Start page."))
    elif not window.settings.contains("toured") and not window.recent():
        window.tour.begin()
    QTimer.singleShot(50, window, window.runner.warm_up)
    QTimer.singleShot(300, window, lambda: threading.Thread(target=_preload).start())
    return window


def report_fault(window: Window, error: BaseException) -> None:
    window.commands.error_report.note_exception(error)
    details = "".join(traceback.format_exception(error))
    print(details, file=sys.stderr)
    if QApplication.activeModalWidget() is None:
        unharmed = tr("Something went wrong in the program. Your process is unharmed: save it now.")
        advice = tr("Help has a report of the error that you can pass on, with no text of your corpus.")
        complain(window, f"{unharmed} {advice}", details)


def launch(file: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    prepare(application)
    set_language(wanted_language(window_settings()))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(file)
    sys.excepthook = lambda kind, error, trace: report_fault(window, error)
    return application.exec()
