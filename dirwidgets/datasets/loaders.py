"""One function for each bundled table."""

import gzip
import json
from importlib.resources import files

import numpy as np

from dirwidgets.datasets.table import Table


def _load(name: str, credit: str) -> Table:
    stored = files("dirwidgets.datasets") / "tables" / f"{name}.json.gz"
    return Table(json.loads(gzip.decompress(stored.read_bytes())), credit=credit)


def cities() -> Table:
    """Load 34,006 cities and towns, nearly all of more than 15,000 people.

    Columns: ``name``, ``country`` (ISO 3166 code), ``lon`` and ``lat`` (degrees, rounded to
    0.0001) and ``population``. The largest come first.

    Data from GeoNames (geonames.org), under CC BY 4.0.
    """
    return _load("cities", "Source: GeoNames (geonames.org), CC BY 4.0.")


def coastlines() -> Table:
    """Load the world's coastlines at 1:110 million, as polylines with a row of NaN between them.

    Columns: ``lon`` and ``lat`` (degrees). Lines are cut at longitude ±180, and none runs along
    that meridian, so they can be drawn as they are on a globe or on a map centred on Greenwich.

    Data from Natural Earth (public domain), as packaged in world-atlas by Michael Bostock (ISC).
    """
    return _load("coastlines", "Source: Natural Earth, public domain.")


def palaeomagnetism() -> Table:
    """Load 2,325 directions of magnetisation down a South Atlantic sediment core.

    The Earth's field reversed many times as the sediment settled, so the directions form two
    opposite clusters. Columns: ``dec`` and ``inc`` (degrees), ``age`` (millions of years) and
    ``depth`` (metres down the core).

    Data from Deep Sea Drilling Project Site 522, as packaged in PmagPy (BSD 3-clause).
    """
    return _load("palaeomagnetism", "Source: DSDP Site 522, from PmagPy, BSD 3-clause.")


def comets() -> Table:
    """Load the orbits of comets, with one row for each however many fragments it has.

    Columns: ``name``; ``kind``, which is ``"short"`` for a period under 200 years, ``"long"`` for
    other ellipses and ``"open"`` for parabolas and hyperbolas (mostly sungrazers on one shared
    orbit); ``x``, ``y`` and ``z``, the orbit's unit normal, with z towards the north pole of the
    ecliptic; ``period`` (years, infinite if open); ``perihelion`` (au); ``inclination`` and
    ``node``, the longitude of the ascending node (degrees).

    Data from the NASA/JPL Small-Body Database (public domain), as packaged in KStars.
    """
    orbits = _load("comets", "Source: NASA/JPL Small-Body Database, public domain.")
    tilt, node = np.radians(orbits["inclination"]), np.radians(orbits["node"])
    normal = {
        "x": np.sin(tilt) * np.sin(node),
        "y": -np.sin(tilt) * np.cos(node),
        "z": np.cos(tilt),
    }
    return Table({**orbits[["name", "kind"]], **normal, **orbits}, credit=orbits.credit)


def wind() -> Table:
    """Load a typical year of hourly wind at Sand Point, Alaska, without its 669 calm hours.

    Columns: ``direction`` (the bearing that the wind comes from, recorded to 10°), ``speed``
    (m/s), ``temperature`` (°C), ``month``, ``day`` and ``hour`` (1 to 24, local standard time).

    Data from NREL's TMY3 archive, station 703165, as packaged in pvlib (BSD 3-clause).
    """
    return _load("wind", "Source: NREL TMY3, Sand Point, Alaska, from pvlib, BSD 3-clause.")


def proteins() -> Table:
    """Load the Cα atoms of one chain from each of 267 Protein Data Bank entries.

    Columns: ``chain`` (entry and chain, as ``"1A5Z_A"``); ``residue``, renumbered along the chain
    so that consecutive numbers mean a peptide bond and a jump means a break; ``x``, ``y`` and
    ``z`` (Å); ``amino_acid``; ``family`` (``"dehydrogenase"`` or ``"trypsin"``); ``sequence``, a
    number shared by chains with identical sequences; and ``protein``, a number shared also by
    their point mutants and trimmed copies. Copies are not independent: resample them as a group.

    Data from the Worldwide Protein Data Bank (public domain), as packaged in THESEUS.
    """
    return _load("proteins", "Source: Worldwide Protein Data Bank, public domain.")


def speeches() -> Table:
    """Load 8,000 passages of the State of the Union addresses from 1790 to 2021.

    Columns: ``speech`` (a number shared by the passages of one address), ``year``, ``president``
    and ``text`` (whole sentences, at least 130 words).

    Works of the US government (public domain), as packaged by the Stdlib Authors (PDDL, CC0).
    """
    return _load("speeches", "Source: US government, public domain, from stdlib.")


def clathrin() -> Table:
    """Load 23,517 positions of fluorescent labels on clathrin, from super-resolution microscopy.

    Columns: ``x``, ``y`` and ``z`` (nm, as measured in the expanded specimen).

    Data from Biotechnologie und Biophysik, Universität Würzburg, in locan (BSD 3-clause).
    """
    return _load("clathrin", "Source: Universität Würzburg, from locan, BSD 3-clause.")


def cytometry() -> Table:
    """Load four wells of bacteria with fluorescent reporters, 10,000 flow cytometry events each.

    Columns: ``well``; ``reporter``; forward and side scatter, ``FSC-A`` and ``SSC-A``; and the
    fluorescence channels ``V2-A`` (cyan), ``B1-A`` (green and yellow) and ``Y2-A`` (red). Values
    are linear and can be negative, so view them on an arcsinh scale.

    Wells A3 and B3 (reporter ``"RFP"``) have a dark and a bright population in ``Y2-A``, and A7
    (``"YFP"``) in ``B1-A``. A4 (``"CFP"``) is dark in both, and serves as a negative control.

    Data from Eugene Yurtsev and Jonathan Friedman, in FlowCytometryTools (MIT).
    """
    return _load("cytometry", "Source: Yurtsev and Friedman, FlowCytometryTools, MIT.")


def alzheimers() -> Table:
    """Load biomarkers in the spinal fluid of 333 people, 91 of them cognitively impaired.

    Columns: ``diagnosis`` (``"impaired"`` or ``"control"``), ``genotype`` (apolipoprotein E),
    ``male`` (0 or 1), ``age``, the established markers ``tau``, ``p_tau`` and ``Ab_42``, then 124
    exploratory ones. Age and the markers come on transformed scales, not in physical units.

    Data from Craig-Schapiro et al. (2011), PLoS ONE 6(4): e18850, as packaged in modeldata (MIT).
    """
    return _load("alzheimers", "Source: Craig-Schapiro et al. (2011), from modeldata, MIT.")
