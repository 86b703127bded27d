"""Tables of places and directions on Earth and in the sky."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from .packages import find


def cities(package: Path) -> pd.DataFrame:
    places = pd.DataFrame(json.loads(find(package, "cities15000.json").read_bytes()).values())
    places = places.sort_values(["population", "geonameid"], ascending=[False, True])
    places = places.rename(
        columns={"countrycode": "country", "longitude": "lon", "latitude": "lat"}
    )
    return places[["name", "country", "lon", "lat", "population"]].round(4)


def coastlines(package: Path) -> pd.DataFrame:
    topology = json.loads(find(package, "land-110m.json").read_bytes())
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    gap = (np.nan, np.nan)
    points = [gap]
    for steps in topology["arcs"]:
        for (lon0, lat0), (lon1, lat1) in pairwise((np.cumsum(steps, 0) * scale + shift).round(3)):
            if abs(lon0) == abs(lon1) == 180:
                continue  # Not a coast: it closes a polygon that the antimeridian cuts.
            # A point on the antimeridian takes the side of its neighbour.
            start = (np.copysign(180, lon1) if abs(lon0) == 180 else lon0, lat0)
            end = (np.copysign(180, lon0) if abs(lon1) == 180 else lon1, lat1)
            if points[-1] != start:
                points += [gap, start]
            points.append(end)
    return pd.DataFrame(points[2:], columns=["lon", "lat"])


def palaeomagnetism(package: Path) -> pd.DataFrame:
    sites = pd.read_csv(find(package, "strip_magic/sites.txt"), sep="\t", skiprows=1)
    sites = sites.rename(columns={"dir_dec": "dec", "dir_inc": "inc", "core_depth": "depth"})
    return sites[["dec", "inc", "age", "depth"]]


def comets(package: Path) -> pd.DataFrame:
    catalogue = json.loads(find(package, "comets.dat").read_bytes())
    orbits = pd.DataFrame(catalogue["data"], columns=catalogue["fields"])
    orbits["name"] = orbits["full_name"].str.strip()
    # Fragments ("73P/…-B", "D/1993 F2-K (…)") repeat their parent's orbit: one row stands for all.
    parent = orbits["name"].str.extract(r"^(\d+[PDI]|[A-Z]/-?\d+ [A-Z]+\d*)", expand=False)
    orbits = orbits[~parent.fillna(orbits["name"]).duplicated()]
    perihelion, eccentricity = orbits["q"].astype(float), orbits["e"].astype(float)
    period = ((perihelion / (1 - eccentricity)) ** 1.5).where(eccentricity < 1, np.inf)
    columns = {
        "name": orbits["name"],
        "kind": np.select([period < 200, period < np.inf], ["short", "long"], "open"),
        "period": period.round(2),
        "perihelion": perihelion.round(4),
        "inclination": orbits["i"].astype(float).round(4),
        "node": orbits["om"].astype(float).round(4),
    }
    return pd.DataFrame(columns)


def wind(package: Path) -> pd.DataFrame:
    hours = pd.read_csv(find(package, "703165TY.csv"), skiprows=1)
    hours = hours[hours["Wspd (m/s)"] > 0]
    columns = {
        "direction": hours["Wdir (degrees)"] % 360.0,
        "speed": hours["Wspd (m/s)"],
        "temperature": hours["Dry-bulb (C)"],
        "month": hours["Date (MM/DD/YYYY)"].str[:2].astype(int),
        "day": hours["Date (MM/DD/YYYY)"].str[3:5].astype(int),
        "hour": hours["Time (HH:MM)"].str[:2].astype(int),
    }
    return pd.DataFrame(columns)
