"""The classes that we take from NodeGraphQt."""

import os
import sys
import types

from packaging.version import Version

os.environ["QT_PREFERRED_BINDING"] = "PySide6"
if "distutils.version" not in sys.modules:  # NodeGraphQt imports a class from this module, which Python 3.12 removed.
    sys.modules["distutils.version"] = types.ModuleType("distutils.version")
    vars(sys.modules["distutils.version"])["LooseVersion"] = Version

from NodeGraphQt.constants import PortTypeEnum
from NodeGraphQt.qgraphics.node_abstract import AbstractNodeItem
from NodeGraphQt.qgraphics.pipe import PipeItem
from NodeGraphQt.qgraphics.port import PortItem
from NodeGraphQt.widgets.viewer import NodeViewer

IN, OUT = PortTypeEnum.IN.value, PortTypeEnum.OUT.value

__all__ = ["IN", "OUT", "AbstractNodeItem", "NodeViewer", "PipeItem", "PortItem"]
