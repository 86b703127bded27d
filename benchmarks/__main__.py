"""``python -m benchmarks [topic …] [-k text] [--headlines]``: print timings, worst first."""

import argparse
import importlib
import pkgutil
import sys

from benchmarks import speed
from benchmarks.harness import Result, run

HEADER = (
    "| Job | Time | Peak memory | Peer | Its time | Ratio | Target |\n|---|--:|--:|---|--:|--:|--:|"
)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def duration(seconds: float) -> str:
    return f"{figure(seconds)} s" if seconds >= 1 else f"{figure(seconds * 1000)} ms"


def row(result: Result) -> str:
    limit = f", {figure(result.most_megabytes)} MB" if result.most_megabytes else ""
    cells = [
        result.name,
        duration(result.seconds),
        f"{figure(result.megabytes)} MB",
        result.peer_name,
        duration(result.peer_seconds),
        f"{figure(result.ratio)}×",
        f"{figure(result.target)}×{limit}{'' if result.met else ', **missed**'}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    topics = [module.name for module in pkgutil.iter_modules(speed.__path__)]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="topic", help=", ".join(topics))
    parser.add_argument("-k", default="", metavar="text", help="only jobs whose name has this text")
    parser.add_argument("--headlines", action="store_true", help="leave out the sweep")
    options = parser.parse_args()

    for topic in options.topics or topics:
        results = []
        for job in importlib.import_module(f"benchmarks.speed.{topic}").jobs():
            if options.k in job.name and (job.headline or not options.headlines):
                results.append(run(job))
                print(row(results[-1]), file=sys.stderr, flush=True)
        results.sort(key=lambda result: result.ratio / result.target)
        title = topic.replace("_", " ").capitalize()
        met = f"{sum(result.met for result in results)} of {len(results)} jobs meet their target."
        print(f"\n### {title}\n\n{met}\n", HEADER, *map(row, results), sep="\n", flush=True)


if __name__ == "__main__":
    main()
