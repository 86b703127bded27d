import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from numpy.testing import assert_allclose
from scipy import stats

import dirwidgets as dw

WIDGET = "application/vnd.jupyter.widget-view+json"
ANGLES = dw.Directions.from_compass([10, 20, 35, 200])


@pytest.fixture
def shell():
    shell = InteractiveShell()
    shell.run_line_magic("load_ext", "dirwidgets")
    return shell


@pytest.mark.parametrize(
    "make",
    [
        lambda: dw.DirectionalKDE(ANGLES, 0.3),
        lambda: dw.RotasymmetricKDE(ANGLES, 0.3, axis=[1, 0]),
        lambda: dw.Mixture([dw.Normal([0], [[1]]), dw.Normal([3], [[1]])], [0.5, 0.5]),
        lambda: stats.vonmises_fisher([0, 1], 5),
        lambda: stats.gaussian_kde([1, 2, 4, 8]),
    ],
)
def test_things_display_as_widgets_until_unloaded(shell, make):
    thing = make()
    shown, _ = shell.display_formatter.format(thing)
    assert {WIDGET, "image/png"} <= set(shown)
    assert shown["text/plain"] == repr(dw.explore(thing))
    shell.run_line_magic("unload_ext", "dirwidgets")
    assert shell.display_formatter.format(thing)[0].keys() == {"text/plain"}


def test_raw_data_stay_text(shell):
    assert shell.display_formatter.format(ANGLES)[0] == {"text/plain": repr(ANGLES)}


def test_scipys_densities_are_shown_as_they_are(rng):
    points = rng.normal(size=(50, 2))
    theirs = stats.gaussian_kde(points.T, weights=rng.random(50))
    assert_allclose(dw.explore(theirs).estimate.pdf(points), theirs(points.T), rtol=1e-8)
    theirs = stats.vonmises_fisher([0, 0.6, 0.8], 7)
    assert_allclose(dw.explore(theirs).estimate.pdf(np.eye(3)), theirs.pdf(np.eye(3)))


def test_raw_data_get_the_estimate_that_suits_them(rng):
    points = rng.normal(size=(80, 2))
    points[3] = np.nan
    cloud = dw.explore(points, nan_policy="omit", weights=np.arange(80) + 1).estimate
    assert_allclose(
        cloud.H, dw.bandwidth_matrix(points, nan_policy="omit", weights=np.arange(80) + 1)
    )
    assert dw.explore(np.asarray(ANGLES)).estimate.h == pytest.approx(dw.DirectionalKDE(ANGLES).h)


def test_a_wide_frame_opens_and_a_summary_is_refused(rng):
    assert dw.explore(rng.normal(size=(200, 9))).estimate.selector == "normal"
    with pytest.raises(TypeError, match="MeanDirection, which has no picture"):
        dw.explore(dw.mean_direction(ANGLES))


@pytest.mark.parametrize("rows", [[1, 3], np.array([1, 3]), {3, 1}, [False, True, False, True]])
def test_a_selection_is_row_numbers_or_a_mask(rows):
    widget = dw.explore(ANGLES, selection=rows)
    assert widget.selection == [1, 3]
    with pytest.raises(ValueError, match="selection must be a list of row numbers"):
        widget.selection = [0.5]
    assert widget.selection == [1, 3]
