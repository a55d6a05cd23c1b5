"""The usual jobs by clicking, on the whole German corpus: their steps, their time, and the window's longest stall.

Run it on a display, or under xvfb-run.
"""

import os
import sys
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path

from common import machine, print_table, shared

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))


def measure(folder):
    import jobs
    import numpy as np
    from driver import Driver
    from PySide6.QtCore import QPoint, Qt, QTimer
    from PySide6.QtWidgets import QApplication
    from pytestqt.qt_compat import qt_api
    from pytestqt.qtbot import QtBot

    from workbench.gui.application import open_window, prepare

    qt_api.set_qt_api("pyside6")
    application = QApplication([])
    application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    prepare(application)
    user = Driver(window := open_window(None), QtBot(None))
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 740)
    user.qtbot.wait(5000)  # As a user reads the Start page.
    ticks = []
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()

    def timed(title, job):
        ticks[:] = [time.perf_counter()]
        steps = len(list(job(user)))
        return title, steps, f"{ticks[-1] - ticks[0]:.1f} s", f"{np.diff(ticks).max() * 1000:.0f} ms"

    def from_corpus(title, job):
        window.tabs.setCurrentIndex(2)
        user.click(QPoint(5, 5), jobs.page(user).head.bar.query)
        return timed(title, job)

    yield timed("Opening the corpus for the first time", lambda user: [jobs.open_corpus(user, folder / "texts")])
    yield from_corpus("A word's frequency by decade", jobs.frequency_by_decade)
    yield from_corpus("Two words per million over time", jobs.two_words_over_time)
    yield from_corpus("Collocates of two periods", jobs.collocates_of_two_periods)
    yield from_corpus("Key words of a genre", jobs.key_words_of_a_genre)
    yield from_corpus("A grey figure with a title, as PDF", partial(jobs.grey_figure_as_pdf, path=folder / "a.pdf"))
    yield from_corpus(
        "The lines of the commonest word", lambda user: [jobs.search(user, "und #has[subfolder, eltec*]")]
    )
    yield timed("The source of a hit, in a novel", jobs.source_of_a_hit)
    window.document.history.setClean()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as spare:
        for path in shared("corpora/german-diachronic").glob("*.tar.xz"):
            with tarfile.open(path) as archive:
                archive.extractall(Path(spare, "texts"), filter="data")
        os.environ.update(WORKBENCH_DATA=spare)
        print(machine())
        print_table(("Job", "Steps", "Time", "Longest stall"), measure(Path(spare)))
