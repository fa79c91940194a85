from unittest.mock import Mock

from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from solver.hosts.server.streamlit_insides import forbid_address_lookups


def test_another_origin_is_refused_without_a_lookup(monkeypatch):
    lookup = Mock(return_value=None)
    monkeypatch.setattr(net_util, "get_external_ip", lookup)
    monkeypatch.setattr(net_util, "get_internal_ip", lookup)
    is_url_from_allowed_origins("http://classroom.test")
    assert lookup.call_count == 2  # what Streamlit does when left alone
    forbid_address_lookups()
    assert not is_url_from_allowed_origins("http://classroom.test")
    assert lookup.call_count == 2
