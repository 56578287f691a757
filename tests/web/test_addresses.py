"""Which address a server advertises. Adapters and routing tables are simulated."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from bullcow.web.http import addresses, default_route
from bullcow.web.http.addresses import Addresses

ADAPTERS = [
    ("lo", "127.0.0.1", "::1"),
    ("docker0", "172.17.0.1", "fe80::1"),
    ("office", "10.8.0.2", "fd00:8::2"),  # a VPN
    ("tun0", "10.9.0.2", "fd00:9::2"),
    ("en0", "192.168.1.20", "fd00:1::20"),
]
LINUX = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
office 00000000 0100080A 0003 0 0 0 00000080 0 0 0
office 00000000 0100080A 0003 0 0 1000 00000000 0 0 0
tun0 00000000 0100090A 0003 0 0 50 00000000 0 0 0
en0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
"""
ZERO = "0" * 32
LINUX_6 = f"""fd000008{ZERO[8:]} 40 {ZERO} 00 {ZERO} 00000100 00000001 00000000 00000001 office
{ZERO} 00 {ZERO} 00 fe80{ZERO[5:]}1 00000258 00000001 00000000 00000003 en0
{ZERO} 00 {ZERO} 00 {ZERO} ffffffff 00000001 00000000 00200200 lo
"""
MACOS = b"""Internet:
Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg              office
default            192.168.1.1        UGScg                 en0
Internet6:
default            fe80::%tun0        UGcIg                tun0
default            fe80::1%en0        UGcg                  en0
"""
WINDOWS = b"""Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      1\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2    100\r
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r
St\x84ndige Routen:\r
          0.0.0.0          0.0.0.0      192.168.1.1  Standard\r
 If Metrik Netzwerkziel             Gateway\r
  3    281 fd00:8::/64              Auf Verbindung\r
  5    291 ::/0                     fe80::1\r
"""


@pytest.fixture
def adapters(monkeypatch, tmp_path):
    found = [
        SimpleNamespace(
            name=name,
            nice_name=name,
            index=index,
            ips=[SimpleNamespace(ip=four), SimpleNamespace(ip=(six, 0, 0))],
        )
        for index, (name, four, six) in enumerate(ADAPTERS, 1)
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(default_route, "LINUX_TABLES", tmp_path)
    monkeypatch.setattr(sys, "platform", "linux")
    return found


@pytest.mark.parametrize(("platform", "netstat"), [("linux", None), ("darwin", MACOS), ("win32", WINDOWS)])
def test_the_default_route_is_advertised_and_the_others_listed(
    adapters, monkeypatch, tmp_path, platform, netstat
):
    (tmp_path / "route").write_text(LINUX)
    (tmp_path / "ipv6_route").write_text(LINUX_6)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=netstat))
    found = Addresses.of("0.0.0.0", 8000)
    assert found.shared == "http://192.168.1.20:8000"
    assert sorted(found.others) == [f"http://{ip}:8000" for ip in ("10.8.0.2", "10.9.0.2", "172.17.0.1")]
    assert Addresses.of("::", 8000).shared == "http://[fd00:1::20]:8000"


def test_a_bridge_that_holds_the_default_route_is_advertised(adapters, tmp_path):
    adapters[-1].name = "br-lan"
    (tmp_path / "route").write_text("br-lan 00000000 0101A8C0 0003 0 0 0 00000000 0 0 0\n")
    assert Addresses.of("0.0.0.0", 8000).shared == "http://192.168.1.20:8000"


def test_without_a_default_route_a_real_adapter_is_advertised(adapters):
    adapters[2].name = "wg0"
    assert Addresses.of("0.0.0.0", 8000).shared == "http://192.168.1.20:8000"
    assert Addresses.of("127.0.0.1", 8000).shared is None
    del adapters[1:]
    assert Addresses.of("0.0.0.0", 8000).shared is None
