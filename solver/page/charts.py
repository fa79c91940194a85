"""Vega-Lite charts of a few binned numbers, which the browser draws.

The browser builds a chart anew when its spec changes, which would hold up the next stroke. So the
rows that follow the map travel apart from the spec, and axes end at round values that seldom move.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, log2
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solver.explore.portrait import Bin
from solver.page.session import Session
from solver.render.palette import DARK, LIGHT

Spec = dict[str, Any]

LIVE = {"name": "live"}  # a layer's data, where that is its chart's `live_rows`

_HEIGHT = 270
_LOG_FLOOR = 0.6  # a bar on a log axis starts a little under 1, so that a count of 1 shows


class Chart(NamedTuple):
    layers: list[Spec]
    live_rows: list[Spec]


@dataclass(frozen=True)
class Inks:
    text: str
    data: str
    current: str  # marks the map on the board

    @classmethod
    def of(cls, session: Session) -> "Inks":
        if session.dark:
            return cls(DARK.ink, "#8b93fa", "#ffab5e")
        return cls(LIGHT.ink, "#4f46e5", "#b4480b")


def tiles(key: str, min_width: int) -> DeltaGenerator:
    """A container that sets its children in as many equal columns as fit."""
    columns = f"repeat(auto-fit, minmax(min({min_width}px, 100%), 1fr))"
    st.html(
        f"""<style>
        .st-key-{key} {{ display: grid; grid-template-columns: {columns}; align-items: stretch }}
        /* Streamlit's table would hold the live rows alone, under our field names. */
        .st-key-{key} button[aria-label^="Show data"] {{ display: none }}
        </style>"""
    )
    return st.container(key=key, gap="small")


def show(session: Session, name: str, chart: Chart | None, caption: str) -> None:
    """A chart in a frame, titled by `explore.<name>.title`. With no chart, only its words."""
    title = session.say(f"explore.{name}.title")
    with st.container(border=True, gap="xsmall", key=f"chart-{name}"):
        if chart:
            spec = {"title": title, "layer": chart.layers, **_look(Inks.of(session))}
            if chart.live_rows:
                spec["datasets"] = {LIVE["name"]: chart.live_rows}
            st.vega_lite_chart(spec=spec, width="stretch", height=_HEIGHT, alt=title)
        else:
            st.markdown(f"**{title}**")
        st.caption(caption)


def _look(inks: Inks) -> Spec:
    """Streamlit's theme, with darker words and less padding."""
    title = {"color": inks.text, "fontSize": 15, "anchor": "start", "offset": 14}
    axis = {"labelColor": inks.text, "titleColor": inks.text, "labelPadding": 6, "titlePadding": 8}
    return {
        "background": "transparent",
        "padding": {"top": 2, "right": 6, "bottom": 2, "left": 2},
        "config": {"title": title, "axis": axis},
    }


def layer(data: Spec, mark: Spec, **encoding: object) -> Spec:
    return {"data": data, "mark": mark, "encoding": encoding}


def number(field: str, title: str | None = None, **more: object) -> Spec:
    """A channel for a numeric field. A layer that gives no title shares the axis of another."""
    return {"field": field, "type": "quantitative", **({"title": title} if title else {}), **more}


def log_axis(low: float, high: float) -> Spec:
    """A channel's scale and axis, with a few round ticks."""
    high = 2 ** ceil(log2(high))
    leads = (1,) if high > 64 else (1, 2, 5)
    ticks = [lead * 10**power for power in range(9) for lead in leads]
    return {
        "scale": {"type": "log", "domain": [low, high], "nice": False},
        "axis": {"values": [tick for tick in ticks if low <= tick <= high], "format": ",d"},
    }


def histogram(session: Session, name: str, bins: Sequence[Bin], *, log: bool) -> Chart | None:
    """Bars from each bin's low end to the next bin's, with both axes logarithmic or neither."""
    if not bins:
        return None
    x, y = session.say(f"explore.{name}.x"), session.say(f"explore.{name}.y")
    rows = [
        {"start": low, "end": high + 1, "amount": amount, "range": _range(low, high)}
        for low, high, amount in bins
    ]
    tooltip = [{"field": "range", "title": x}, number("amount", y, format=",d")]
    if log:
        x, y = (session.say("explore.log_axis", title=title) for title in (x, y))
        across = log_axis(1, max(8, bins[-1].high + 1))
        up = log_axis(_LOG_FLOOR, max(4, 1.2 * max(each.amount for each in bins)))
    else:
        across = up = {"axis": {"format": ",d", "tickMinStep": 1, "tickCount": 5}}
    bars = layer(
        LIVE,
        {"type": "rect", "color": Inks.of(session).data, "x2Offset": -1},
        x=number("start", x, **across),
        x2={"field": "end"},
        y=number("amount", y, **up),
        y2={"datum": _LOG_FLOOR if log else 0},
        tooltip=tooltip,
    )
    return Chart([bars], rows)


def _range(low: int, high: int) -> str:
    return f"{low:,}" if low == high else f"{low:,} – {high:,}"


def shares(
    session: Session, name: str, amounts: Mapping[str, int], hollow: Mapping[str, int]
) -> Chart:
    """A labelled bar for each category's share of the whole, with its `hollow` part on top."""
    inks = Inks.of(session)
    whole = sum(amounts.values()) + sum(hollow.values())
    totals = {label: amount + hollow.get(label, 0) for label, amount in amounts.items()}
    rows = [
        {
            "label": label,
            "solid": amounts[label] / whole,
            "share": total / whole,
            "text": percent(total / whole),
            "cells": total,
        }
        for label, total in totals.items()
    ]
    x = {
        "field": "label",
        "type": "nominal",
        "title": session.say(f"explore.{name}.x"),
        "sort": None,
        "axis": {"labelAngle": 0},
    }
    scale = {"domain": [0, ceil(10.8 * max(totals.values()) / whole) / 10]}
    y = number("share", session.say("explore.share_of_cells"), scale=scale)
    y["axis"] = {"format": ".0%", "tickCount": 4}
    tooltip = [
        {"field": "label", "title": x["title"]},
        number("cells", session.say("explore.cells"), format=",d"),
    ]
    outline = {"type": "bar", "fill": "transparent", "stroke": inks.data}
    label = {"type": "text", "dy": -8, "fontSize": 11, "color": inks.text}
    layers = [
        layer(LIVE, {"type": "bar", "color": inks.data}, x=x, y=y | {"field": "solid"}),
        layer(LIVE, outline, x=x, y=y, tooltip=tooltip),
        layer(LIVE, label, x=x, y=y, text={"field": "text"}),
    ]
    return Chart(layers, rows)


def percent(share: float) -> str:
    """A whole percentage that is 0% or 100% only when it truly is.

    >>> [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    ['0%', '<1%', '50%', '>99%', '100%']
    """
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"
