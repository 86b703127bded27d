"""Tables of molecules, cells and patients."""

import gzip
import lzma
import math
from collections.abc import Iterator
from pathlib import Path

import asdf
import flowio
import numpy as np
import pandas as pd
import rdata
from scipy.sparse.csgraph import connected_components

from .packages import find

LONGEST_PEPTIDE_BOND = 2.0  # Å from C to the next N; a real bond measures 1.33.
WELLS = {"A4": "CFP", "A3": "RFP", "B3": "RFP", "A7": "YFP"}
CHANNELS = ["FSC-A", "SSC-A", "V2-A", "B1-A", "Y2-A"]

Atoms = dict[str, list[float]]


def proteins(package: Path) -> pd.DataFrame:
    rows = []
    for family, folder in [("dehydrogenase", "ldh"), ("trypsin", "trypsins")]:
        paths = sorted(find(package, folder).glob("*.pdb.gz"), reverse=True)
        first_chains = {path.name[:4].upper(): path for path in paths}
        for entry, path in sorted(first_chains.items()):
            chain = entry + path.name[4:].removesuffix(".pdb.gz")
            rows += [(chain, family, *atom) for atom in _alpha_carbons(path)]
    table = pd.DataFrame(rows, columns=["chain", "family", "residue", "amino_acid", "x", "y", "z"])
    sequences = table.groupby("chain", sort=False)["amino_acid"].agg(tuple)
    sequence_ids, distinct = pd.factorize(sequences)
    table["sequence"] = table["chain"].map(dict(zip(sequences.index, sequence_ids, strict=True)))
    table["protein"] = _near_copies(list(distinct))[table["sequence"]]
    order = ["chain", "residue", "x", "y", "z", "amino_acid", "family", "sequence", "protein"]
    return table[order]


def _alpha_carbons(path: Path) -> Iterator[tuple[int, str, float, float, float]]:
    """Yield residues, numbered so that consecutive numbers mean a peptide bond.

    The archive's own numbers follow a reference protein, with insertions and jumps.
    """
    number, carbon = -1, [math.inf] * 3
    for amino_acid, atoms in _residues(path):
        if {"N", "CA"} <= atoms.keys():
            number += 1 if math.dist(carbon, atoms["N"]) < LONGEST_PEPTIDE_BOND else 2
            carbon = atoms.get("C", [math.inf] * 3)
            x, y, z = atoms["CA"]
            yield number, amino_acid, x, y, z


def _residues(path: Path) -> list[tuple[str, Atoms]]:
    """Read the first model of a PDB file, and the first of any alternative positions."""
    residues: dict[str, tuple[str, Atoms]] = {}
    for line in gzip.decompress(path.read_bytes()).decode("ascii").splitlines():
        if line.startswith("ENDMDL"):
            break
        if line.startswith("ATOM"):
            _, atoms = residues.setdefault(line[21:27], (line[17:20], {}))
            atoms.setdefault(line[12:16].strip(), [float(line[i : i + 8]) for i in (30, 38, 46)])
    return list(residues.values())


def _near_copies(sequences: list[tuple[str, ...]]) -> np.ndarray:
    """Label sequences alike when linked by pairs that share 80% of their five-residue words."""
    words = [{sequence[i : i + 5] for i in range(len(sequence) - 4)} for sequence in sequences]
    alike = [[len(a & b) >= 0.8 * min(len(a), len(b)) for b in words] for a in words]
    return connected_components(np.array(alike), directed=False)[1]


def clathrin(package: Path) -> pd.DataFrame:
    with asdf.open(find(package, "clathrin_3d.asdf")) as stored:
        positions = pd.DataFrame(np.array(stored["data"]), columns=stored["columns"])
    return pd.DataFrame({axis: positions[f"position_{axis}"] for axis in "xyz"}).round(1)


def cytometry(package: Path) -> pd.DataFrame:
    wells = []
    for well, reporter in WELLS.items():
        stored = flowio.FlowData(find(package, f"Plate01/{reporter}_Well_{well}.fcs"))
        events = pd.DataFrame(stored.as_array(preprocess=False), columns=stored.pnn_labels)
        wells.append(events[CHANNELS].round(1).assign(well=well, reporter=reporter))
    return pd.concat(wells)[["well", "reporter", *CHANNELS]]


def alzheimers(package: Path) -> pd.DataFrame:
    # An installed R package keeps its data in one file, with an index of offsets and lengths.
    index = rdata.parser.parse_file(find(package, "Rdata.rdx"), extension=".rds")
    start, length = rdata.conversion.convert(index)["variables"]["ad_data"]
    # A record is four bytes of size and a "Z", then a raw LZMA2 stream.
    record = find(package, "Rdata.rdb").read_bytes()[start + 5 : start + length]
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6}]
    serialised = lzma.decompress(record, lzma.FORMAT_RAW, filters=filters)
    patients = rdata.conversion.convert(rdata.parser.parse_data(serialised, extension=".rds"))
    patients = patients.rename(columns={"Class": "diagnosis", "Genotype": "genotype"})
    patients["diagnosis"] = patients["diagnosis"].str.lower()
    first = ["diagnosis", "genotype", "male", "age", "tau", "p_tau", "Ab_42"]
    return patients[[*first, *patients.columns.drop(first)]].round(6)
