"""The addresses that ``--room`` answers at, on made-up computers."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from eduboard import EduboardError
from eduboard.cli import adapters, serving
from eduboard.i18n.words import Words
from eduboard.live.network import Address, Network


@pytest.fixture
def computer(monkeypatch):
    def fit(hosts, down=()):
        hosts = {"lo": "127.0.0.1", **hosts}
        found = {
            name: [SimpleNamespace(family=socket.AF_INET6, address="fe80::1")]
            + [SimpleNamespace(family=socket.AF_INET, address=host) for host in listed.split()]
            for name, listed in hosts.items()
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n not in down) for n in hosts})

    return fit


@pytest.mark.parametrize(
    "hosts",
    [
        {"vboxnet0": "192.168.56.1", "eth0": "10.1.2.3"},
        {"Ethernet 2": "192.168.56.1", "Ethernet": "10.1.2.3"},
        {"docker0": "172.17.0.1", "enp3s0": "163.20.1.9"},
        {"vEthernet (WSL)": "172.20.16.5", "乙太網路": "163.20.1.9"},
        {"utun4": "10.8.0.6", "bridge100": "192.168.64.1", "en0": "172.16.4.20"},
        {"Ethernet": "192.168.1.20", "Wi-Fi": "10.1.2.3"},
        {"eth0": "163.20.1.9", "eth1": "10.1.2.3"},
    ],
)
def test_the_rooms_adapter_comes_first_and_the_others_can_be_chosen(computer, hosts):
    computer(hosts)
    *others, rooms = (Address(host, adapter) for adapter, host in hosts.items())
    first, *rest = adapters.room_addresses(None)
    assert (first, set(rest)) == (rooms, set(others))


def test_an_address_that_no_tablet_could_reach_is_served_only_when_asked_for(computer):
    computer({"eth0": "169.254.3.4", "wlan0": "10.1.2.3"}, down=["wlan0"])
    with pytest.raises(EduboardError, match="on no network"):
        adapters.room_addresses(None)
    assert adapters.room_addresses("169.254.3.4") == (Address("169.254.3.4", "eth0"),)
    with pytest.raises(EduboardError, match="is unknown"):
        adapters.room_addresses("0.0.0.0")


def test_the_choice_lasts_and_follows_its_adapter_but_opens_no_network_by_itself(computer, tmp_path):
    def chosen(room=True, address=None):
        return serving.network_for(room, address, tmp_path / "new").chosen().host

    computer({"wlan0": "10.1.2.3", "eth0": "10.9.0.7 10.9.0.8"})
    serving.network_for(True, None, tmp_path / "new").choose(Address("10.9.0.8", "eth0"))
    assert (chosen(), chosen(address="10.1.2.3"), chosen(room=False)) == ("10.9.0.8", "10.1.2.3", "127.0.0.1")
    computer({"wlan0": "10.1.2.3", "eth0": "10.9.0.44"})
    assert chosen() == "10.9.0.44"
    for damaged in (b"", b"\xff{", b"[]", b'{"host": [], "adapter": null}'):
        (tmp_path / "new" / "address.json").write_bytes(damaged)
        assert chosen() == "10.1.2.3"


def test_the_terminal_names_the_other_addresses_and_tells_of_a_public_one_in_use(computer, tmp_path, capsys):
    computer({"wlan0": "10.1.2.3", "eth0": "163.20.1.9"})
    serving.print_addresses(serving.network_for(True, None, tmp_path), Words("en"))
    assert capsys.readouterr().out.endswith("to: 163.20.1.9 (eth0)\n")
    serving.print_addresses(serving.network_for(True, "163.20.1.9", tmp_path), Words("en"))
    assert capsys.readouterr().out.startswith("The internet may be able to reach 163.20.1.9.")


def test_a_public_address_answers_others_only_once_it_is_chosen(tmp_path):
    private, public, tablet = Address("10.1.2.3"), Address("163.20.1.9"), "163.20.1.77"
    network = Network((private, public), tmp_path / "address.json", tmp_path / "arrivals")
    assert not network.answers(public.host, tablet) and network.answers(public.host, public.host)
    network.choose(public)
    assert network.answers(public.host, tablet) and network.answers(private.host, tablet)
    network.note_arrival(public.host, tablet)
    network.choose(private)
    assert network.answers(public.host, tablet)
