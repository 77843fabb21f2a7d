"""`pbem mail setup`. With a real provider's name it is always told not to connect."""

import os
import shlex
import socket
import threading
from pathlib import Path

import pytest

from pbem.errors import PbemError
from pbem.mail.servers.account import PASSWORD_VARIABLE, TOKEN_VARIABLE, Account, Server
from pbem.mail.servers.imap import open_mailbox
from pbem.mail.servers.smtp import Sender
from tests.support.club import pbem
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


def test_a_server_that_answers_an_empty_search_with_no_line():
    def serve(listener):
        with listener.accept()[0] as connection, connection.makefile("rwb", 0) as client:
            client.write(b"* OK ready\r\n")
            for line in client:
                tag, command = line.split()[:2]
                lines = {
                    b"CAPABILITY": b"* CAPABILITY IMAP4rev1\r\n",
                    b"EXAMINE": b"* 0 EXISTS\r\n",
                }
                client.write(lines.get(command, b"") + tag + b" OK done\r\n")

    with socket.create_server((HOST, 0)) as listener:
        threading.Thread(target=serve, args=[listener], daemon=True).start()
        server = Server(HOST, listener.getsockname()[1], "plain")
        account = Account(address=ADDRESS, user=ADDRESS, imap=server, smtp=server)
        with open_mailbox(account, "password") as mailbox:
            assert mailbox.after(5) == []
