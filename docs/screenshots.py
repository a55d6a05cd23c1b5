"""Takes the screenshots in docs/images. Run it on a display, or under xvfb-run."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from workbench.engine.permissions import DOWNLOAD
from workbench.files import models_folder, shipped
from workbench.gui.application import prepare
from workbench.gui.asking.questions import OfQuery
from workbench.gui.background import Background
from workbench.gui.window import DARK, LIGHT, Window
from workbench.process.questions import Outlet

IMAGES = Path(__file__).with_name("images")
NAMES = {"constitution": "legal authority", "treaty": "foreign state", "military": "strength of a nation"}
NAMES |= {"treasury": "public finance", "free": "political power", "peace": "great powers"}
SENSES = {"Congress": "legal authority", "foreign": "a foreign state", "nuclear": "energy", "military": "might"}
SENSES |= {"political": "political control", "purchase": "purchasing power"}


def settle(window):
    while True:
        loop = QEventLoop()
        QTimer.singleShot(400, loop.quit)
        loop.exec()
        if not any(one.busy for one in (window.runner, *window.findChildren(Background))):
            return


def shoot(window, name):
    settle(window)
    window.say("")
    window.grab().save(str(IMAGES / f"{name}.png"))


def run_example(window, name):
    window.document.history.setClean()
    window.open(shipped("processes") / f"{name}.rmp")
    window.runner.grants.append(DOWNLOAD)
    window.running.run()
    settle(window)
    return window.tabs.currentWidget().view


def ask_the_sample_corpus(window):
    window.corpora.open(None)
    shoot(window, "overview")
    window.corpora.open(None, "power")
    settle(window)
    page = window.tabs.currentWidget()
    page.view.lines.order.setCurrentText("1st word left")
    settle(window)
    page.view.lines.grid.go_to(1000)
    page.view.lines.grid.open_current()
    shoot(window, "concordance")
    page.ask(OfQuery(page.outlet, Outlet("Sample Corpus", "example set"), "war").over_time("peace"))
    settle(window)
    figure = window.tabs.currentWidget().view
    figure.form.changed.emit({"heading": "War and peace in the State of the Union", "greyscale": True})
    settle(window)
    shoot(window, "figure")


def main():
    application = QApplication([])
    prepare(application)
    window = Window()
    window.set_look(LIGHT)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 740)
    window.show()

    ask_the_sample_corpus(window)
    senses = run_example(window, "find_senses")
    for sense, number in enumerate(senses.model.numbers):
        top = senses.model.headline(sense, 10).split(", ")
        senses.corrections.describe(number, next((SENSES[word] for word in top if word in SENSES), ""), "")
    senses.narrow(topic=senses.model.topic_names.index("energy"))
    shoot(window, "senses")
    run_example(window, "meaning_change")
    shoot(window, "meaning-change")

    explorer = run_example(window, "word_senses")
    for topic in range(explorer.model.topic_count):
        top = explorer.model.headline(topic, 10).split(", ")
        explorer.topics.topics.renamed.emit(topic, next((name for word, name in NAMES.items() if word in top), ""))
    explorer.topics.choose(explorer.model.topic_names.index("foreign state"))
    explorer.spread.setCurrentWidget(explorer.spread.stack)
    explorer.narrow(word="treaty")
    window.set_look(DARK)
    shoot(window, "explorer-dark")
    window.set_look(LIGHT)
    window.tabs.setCurrentWidget(window.workspace)
    window.workspace.canvas.select(["Process Documents"])
    shoot(window, "canvas")
    run_example(window, "annotate_lines")
    shoot(window, "annotate")
    run_example(window, "variety_linguistics")
    shoot(window, "variety")
    window.document.history.setClean()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(WORKBENCH_MODELS=str(models_folder()), WORKBENCH_DATA=folder)
        IMAGES.mkdir(exist_ok=True)
        main()
