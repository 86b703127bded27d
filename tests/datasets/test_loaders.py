"""The bundled tables agree with their documentation and with well-known facts."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from dirwidgets import datasets

FOLDER = Path(datasets.__file__).parent
MANUAL = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", sorted(set(datasets.__all__) - {"Table"}))
def test_table_is_complete_documented_and_credited(name):
    table = getattr(datasets, name)()
    rows, columns = re.search(rf"\| `{name}\(\)` \| (\S+) \|.*\|(.*)\|", MANUAL).groups()
    documented = re.findall("`(.+?)`", columns)
    assert f"{table.n_rows:,}" == rows
    assert list(table)[: len(documented)] == documented
    assert name == "coastlines" or not pd.DataFrame(table).isna().any(axis=None)
    assert f"\n{name}\n===" in (FOLDER / "NOTICES.txt").read_text(encoding="utf-8")
    assert repr(table).endswith(table.credit)
    assert max(map(len, repr(table).splitlines())) <= 100


def test_tables_fit_in_five_megabytes():
    assert sum(path.stat().st_size for path in (FOLDER / "tables").iterdir()) < 5e6


def test_changing_a_table_does_not_change_the_next():
    datasets.wind()["speed"][:] = 0
    assert datasets.wind()["speed"].min() > 0


def test_cities_are_where_they_belong():
    cities = datasets.cities()
    assert_allclose(
        cities[cities["name"] == "São Paulo"][["lon", "lat"]], [[-46.6, -23.5]], atol=0.1
    )
    assert "NA" in cities["country"]  # Namibia, not a missing value.


def test_coastlines_have_no_false_segments():
    lon, lat = datasets.coastlines().values()
    assert np.array_equal(np.isnan(lon), np.isnan(lat))
    assert np.nanmax(np.abs(np.diff(lon))) < 10
    on_antimeridian = np.abs(lon) == 180
    assert not np.any(on_antimeridian[1:] & on_antimeridian[:-1])
    assert np.nanmin(lat) > -86
    lengths = np.diff(np.flatnonzero(np.isnan([np.nan, *lon, np.nan]))) - 1
    assert lengths.min() >= 2


def test_palaeomagnetic_polarities_are_opposite():
    core = datasets.palaeomagnetism()
    southward = np.abs(core["dec"] - 180) < 90
    # An axial dipole gives an inclination of ±46° at the site's latitude.
    assert np.median(core["inc"][southward]) == pytest.approx(46, abs=8)
    assert np.median(core["inc"][~southward]) == pytest.approx(-46, abs=8)


def test_comet_normals_follow_the_orbital_elements():
    comets = datasets.comets()
    normals, node = np.asarray(comets[["x", "y", "z"]]), np.radians(comets["node"])
    assert_allclose(np.linalg.norm(normals, axis=1), 1)
    # The ascending node lies along the cross product of the ecliptic pole and the normal.
    nodes = np.cross([0, 0, 1], normals)
    assert_allclose(np.exp(1j * np.arctan2(nodes[:, 1], nodes[:, 0])), np.exp(1j * node))
    halley = comets[comets["name"] == "1P/Halley"]
    assert halley["period"] == pytest.approx(75.3, abs=0.1)
    assert halley["z"] < 0  # Its orbit is retrograde.
    assert sum("Schwassmann-Wachmann 3" in name for name in comets["name"]) == 1


def test_wind_is_recorded_to_ten_degrees():
    assert set(datasets.wind()["direction"]) == set(range(0, 360, 10))


def test_consecutive_residue_numbers_mean_a_bond():
    atoms = datasets.proteins()
    bonded = (atoms["chain"][1:] == atoms["chain"][:-1]) & (np.diff(atoms["residue"]) == 1)
    lengths = np.linalg.norm(np.diff(atoms[["x", "y", "z"]], axis=0), axis=1)[bonded]
    assert np.median(lengths) == pytest.approx(3.80, abs=0.01)
    assert 2.6 < lengths.min() < lengths.max() < 4.3
    assert np.sum(bonded[2:] & bonded[1:-1] & bonded[:-2]) >= 18_000


def test_sequence_numbers_match_sequences_and_nest_in_proteins():
    summary = {"amino_acid": "".join, "sequence": "first", "protein": "first"}
    chains = pd.DataFrame(datasets.proteins()).groupby("chain").agg(summary)
    assert chains.nunique().to_list() == [246, 246, 112]
    assert len(chains.drop_duplicates()) == 246


def test_passages_are_distinct_and_each_speech_has_one_year():
    passages = pd.DataFrame(datasets.speeches())
    assert passages["text"].is_unique
    assert min(len(text.split()) for text in passages["text"]) >= 130
    assert passages.groupby("speech")["year"].nunique().to_list() == [1] * 233


def test_wells_are_bright_only_in_their_reporters_channel():
    events = pd.DataFrame(datasets.cytometry())
    bright = (events[["Y2-A", "B1-A"]] > 1000).groupby(events["well"]).mean()
    expected = [[0.43, 0], [0.53, 0], [0, 0.66], [0, 0]]
    assert_allclose(bright.loc[["A3", "B3", "A7", "A4"]], expected, atol=0.01)


def test_impaired_people_have_more_tau_and_less_amyloid():
    people = pd.DataFrame(datasets.alzheimers())
    assert people.shape == (333, 131)
    assert people["diagnosis"].value_counts().to_dict() == {"control": 242, "impaired": 91}
    means = people.groupby("diagnosis")[["tau", "Ab_42"]].mean()
    assert np.sign(means.loc["impaired"] - means.loc["control"]).to_list() == [1, -1]
