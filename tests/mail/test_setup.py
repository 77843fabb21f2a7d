"""`pbem mail setup`. With a real provider's name it is always told not to connect."""

import os
import shlex
import socket
from pathlib import Path

import pytest

from pbem.errors import PbemError
from pbem.mail.servers.account import PASSWORD_VARIABLE, TOKEN_VARIABLE, Account
from pbem.mail.servers.imap import open_mailbox
from pbem.mail.servers.providers import provider_of
from pbem.mail.servers.smtp import Sender
from tests.support.club import pbem
from tests.support.scripted import scripted_imap, scripted_smtp
from tests.support.servers import HOST, PASSWORD

ADDRESS = "ada@example.org"


@pytest.fixture
def setup(servers, monkeypatch, own_home):
    monkeypatch.setenv(PASSWORD_VARIABLE, PASSWORD)

    def run(*more, security="tls", host=HOST, trust=True):
        flags = ["--ca-file", servers.ca_file] * trust
        for name, ports in (("imap", servers.imap), ("smtp", servers.smtp)):
            flags += [f"--{name}", f"{host}:{ports[security]}", f"--{name}-security", security]
        return pbem("mail", "setup", ADDRESS, "--json", *flags, *more).json

    return run


def stored():
    return b"".join(path.read_bytes() for path in Path(os.environ["PBEM_HOME"]).rglob("*.json"))


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_both_logins_are_tried_and_the_password_is_not_stored(setup, security):
    assert setup(security=security)["checked"]
    assert ADDRESS.encode() in stored() and b"horse" not in stored()


@pytest.mark.parametrize("flag", ["--password-command", "--token-command"])
def test_a_command_can_supply_the_password_or_a_token(setup, monkeypatch, tmp_path, flag):
    monkeypatch.delenv(PASSWORD_VARIABLE)
    assert setup()["error"]["code"] == "mail-password-needed"
    (tmp_path / "secret").write_text(f"{PASSWORD}\nsecond line\n", "utf-8")
    assert setup(flag, shlex.join(["cat", str(tmp_path / "secret")]))["checked"]


def test_a_refused_login_is_explained_and_nothing_is_stored(setup, monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, "hunter2")
    monkeypatch.setenv(TOKEN_VARIABLE, "hunter2")
    error = setup()["error"]
    assert error["code"] == "mail-login" and "app password" in error["hint"]
    assert "expired" in setup("--oauth")["error"]["hint"]
    assert "hunter2" not in str(error) and not stored()


def test_gmails_refusal_names_the_app_password(servers):
    sender = Sender(servers.account("ada@gmail.com"), lambda: "hunter2")
    with pytest.raises(PbemError, match=r"535 5\.7\.8.*Gmail needs an app password"):
        sender.connected()


def test_a_certificate_must_be_trusted_and_for_that_name(setup, servers):
    assert setup(trust=False)["error"]["code"] == "mail-certificate"
    assert setup(host="localhost", security="starttls")["error"]["code"] == "mail-certificate"
    for security in ("tls", "starttls"):
        sender = Sender(servers.account(ADDRESS, security, ca_file=None), lambda: PASSWORD)
        with pytest.raises(PbemError, match="not trusted"):
            sender.connected()


def test_a_wrong_port_or_folder_is_named(setup, servers):
    assert setup("--imap", f"{HOST}:{servers.imap['starttls']}")["error"]["code"] == "mail-tls"
    assert setup("--folder", "Games")["error"]["code"] == "mail-folder"
    with socket.socket() as unused:
        unused.bind((HOST, 0))
        error = setup("--smtp", f"{HOST}:{unused.getsockname()[1]}")["error"]
    assert error["code"] == "mail-unreachable"


def test_plain_text_is_for_loopback_alone():
    def setup(host):
        flags = "--imap", host, "--smtp", host, "--smtp-security", "plain", "--no-check", "--json"
        return pbem("mail", "setup", ADDRESS, *flags).json

    assert setup("mail.example.org")["error"]["code"] == "mail-insecure"
    assert setup("[::1]:2525")["account"]["smtp"] == {
        "host": "::1",
        "port": 2525,
        "security": "plain",
    }


def test_a_providers_servers_are_known_from_the_address():
    gmail = pbem("mail", "setup", "ada@gmail.com", "--no-check", "--json").json["account"]
    outlook = pbem("mail", "setup", "ada@hotmail.com", "--no-check", "--json").json["account"]
    assert gmail["smtp"] == {"host": "smtp.gmail.com", "port": 465, "security": "tls"}
    assert (outlook["smtp"]["security"], outlook["oauth"]) == ("starttls", True)
    assert pbem("mail", "setup", ADDRESS, "--no-check").status == 2


@pytest.mark.parametrize(
    ("address", "imap"),
    [
        ("ada@hotmail.co.uk", "outlook.office365.com:993"),
        ("ada@live.fr", "outlook.office365.com:993"),
        ("ada@yahoo.com.br", "imap.mail.yahoo.com:993"),
        ("ada@gmx.at", "imap.gmx.net:993"),
        ("ada@gmx.co.uk", "imap.gmx.com:993"),
        ("ada@yahoo.co.jp", None),
        ("ada@live.example", None),
    ],
)
def test_a_providers_other_domains_are_known_and_none_is_guessed(address, imap):
    provider = provider_of(address)
    assert (provider and provider.imap) == imap


def test_the_advice_about_a_certificate_fits_the_settings(setup):
    assert "--ca-file" in setup(trust=False)["error"]["hint"]
    hint = setup(host="localhost")["error"]["hint"]
    assert "--ca-file" not in hint and "certificate.pem" in hint


def at(server):
    return Account(address=ADDRESS, user=ADDRESS, imap=server, smtp=server)


def test_a_server_that_answers_an_empty_search_with_no_line():
    with scripted_imap([]) as script, open_mailbox(at(script.server), "password") as mailbox:
        assert mailbox.after(5) == []


def test_a_server_that_cannot_check_a_login_just_now_does_not_blame_the_password():
    with scripted_smtp("454 4.7.0 Temporary failure") as server, pytest.raises(PbemError) as smtp:
        Sender(at(server), lambda: "secret").connected()
    with scripted_imap([]) as script, pytest.raises(PbemError) as imap:
        script.login = b"NO [UNAVAILABLE] Try later"
        open_mailbox(at(script.server), "secret").__enter__()
    for error in (smtp.value, imap.value):
        assert error.code == "mail-unreachable" and "password" not in str(error)


def test_a_relay_that_refuses_a_loopback_name_lets_pbem_in():
    with scripted_smtp("235 2.7.0 Accepted") as server:
        sender = Sender(at(server), lambda: "secret")
        assert sender.connected().has_extn("auth")
        sender.close()
