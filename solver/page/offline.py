"""Keeping Streamlit from calling out."""

from streamlit import net_util


def forbid_address_lookups() -> None:
    """Before refusing a page of another origin, it would ask the internet for our address."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
