"""Graft-versus-host disease against a control (Brinkman et al. 2007), beside the R package ks.

The data are read from the R package mclust, which is under the GPL, and are not stored here.

python -m benchmarks.gvhd
"""

import time

import numpy as np

import dirwidgets as dw
from benchmarks.r_peer import r_value
from dirwidgets.engine.cells import close_pairs, components

#: Above this channel a cell is called positive: it parts the control's two peaks in CD3.
POSITIVE = 280
PLANES = [["CD3", "CD4"], ["CD3", "CD8b"], ["CD4", "CD8b"]]

KS_TIMED = "seconds <- system.time(value <- {})[['elapsed']]; c(value, seconds = seconds)"
KS_MODAL = "list(nodes = which(kfs(x)$estimate > 0, arr.ind = TRUE))"
KS_LOCAL = """{
    test <- kde.local.test(x, y)
    list(x = which(test$fhat.diff.pos$estimate > 0, arr.ind = TRUE),
         y = which(test$fhat.diff.neg$estimate > 0, arr.ind = TRUE), p = kde.test(x, y)$pvalue)
}"""


def load():
    tables = r_value("data(GvHD); list(GvHD.pos, GvHD.control)", packages=("mclust",))
    return [
        {name: np.array(values, dtype=float) for name, values in table.items()} for table in tables
    ]


def matrix(table, columns):
    return np.column_stack([table[name] for name in columns])


def timed(function, *samples, **options):
    function(*samples, **options)  # so that compiling is not counted
    start = time.perf_counter()
    return function(*samples, **options), time.perf_counter() - start


def patches(nodes):
    """The number of connected sets among grid nodes."""
    nodes = np.array(nodes, dtype=float).reshape(-1, 2)
    return len(set(components(len(nodes), close_pairs(nodes, 1.5))))


def place(values):
    return ", ".join(f"{value:.0f}" for value in values)


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_head(*cells):
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def beside_ks(patient, control):
    print_head("Markers", "Job", "dirwidgets", "ks", "Seconds", "ks, seconds")
    for columns in PLANES:
        x, y, name = matrix(patient, columns), matrix(control, columns), ", ".join(columns)
        found, seconds = timed(dw.modal_regions, x)
        ks = r_value(KS_TIMED.format(KS_MODAL), x=x)
        ours = f"modes: {len(found.modes)}; regions: {len(found.regions)}"
        theirs = f"regions: {patches(ks['nodes'])}"
        print_row(name, "patient", ours, theirs, f"{seconds:.2f}", f"{ks['seconds']:.1f}")

        test, seconds = timed(dw.compare_samples, x, y, rng=0)
        ks = r_value(KS_TIMED.format(KS_LOCAL), x=x, y=y)
        ours = "p = {:.3g}; regions: {} and {}".format(test.pvalue, *test.local.region_counts)
        theirs = f"p = {ks['p']:.1g}; regions: {patches(ks['x'])} and {patches(ks['y'])}"
        print_row(name, "against control", ours, theirs, f"{seconds:.2f}", f"{ks['seconds']:.1f}")


def triple_positives(patient, control, columns):
    """Lists the findings, and marks those that are positive for CD3, CD4 and CD8β."""
    x, y = matrix(patient, columns), matrix(control, columns)
    print_head("Finding", ", ".join(columns), "Patient", "Control", "CD3+CD4+CD8β+")

    def row(name, centre, *shares):
        written = ("" if share is None else f"{share:.1%}" for share in shares)
        print_row(name, place(centre), *written, "yes" if min(centre[:3]) > POSITIVE else "")

    for name, sample in (("patient", x), ("control", y)):
        found = dw.modal_regions(sample)
        for mode, share in zip(found.modes, found.shares, strict=True):
            row(f"mode of the {name}", mode, *((share, None) if sample is x else (None, share)))
    test = dw.compare_samples(x, y, rng=0)
    for region in test.regions:
        name = "patient denser" if region.denser == "x" else "control denser"
        row(name, region.centre, region.x_share, region.y_share)
    gates = [(each[:, :3] > POSITIVE).all(axis=1) for each in (x, y)]
    print_row(f"all three above {POSITIVE}", "", *(f"{gate.mean():.1%}" for gate in gates), "")
    flagged = np.mean(test.sign(x[gates[0]]) > 0)
    print(f"\nOf the patient's cells in that gate, {flagged:.0%} lie where the patient is denser.")


def main():
    patient, control = load()
    triple_positives(patient, control, ["CD3", "CD4", "CD8b"])
    triple_positives(patient, control, ["CD3", "CD4", "CD8b", "CD8"])
    beside_ks(patient, control)


if __name__ == "__main__":
    main()
