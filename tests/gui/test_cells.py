import pyarrow as pa

from workbench.data.attributes import Attribute, Kind
from workbench.gui.views.cells import writer_for


def written(*numbers):
    return list(map(writer_for(Attribute("score", Kind.REAL), pa.chunked_array([numbers])), numbers))


def test_a_tiny_number_keeps_its_digits_only_among_positive_ones():
    assert written(0.5, 0.25, 2.3e-7) == ["0.500", "0.250", "2.3e-07"]
    assert written(5.5, -2.25, -2.3e-7) == ["5.50", "-2.25", "0.00"]
