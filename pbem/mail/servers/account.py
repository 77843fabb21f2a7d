"""The user's mailbox: where its servers are, and where the password comes from."""

import ipaddress
import os
from functools import cache
from typing import Literal

from pbem.engine.model import Model
from pbem.errors import PbemError, UsageError, quoted
from pbem.storage.home import Home
from pbem.storage.machine import has_terminal, secret_from

PASSWORD_VARIABLE = "PBEM_MAIL_PASSWORD"
TOKEN_VARIABLE = "PBEM_MAIL_TOKEN"
_SETTINGS = "mail/account.json"
_TLS_PORTS = (465, 993)

Security = Literal["tls", "starttls", "plain"]


class Server(Model, frozen=True):
    host: str
    port: int
    security: Security

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    def check(self) -> None:
        if self.security == "plain" and not _is_loopback(self.host):
            raise PbemError(
                "mail-insecure",
                f"A password would travel unencrypted to {self.host}.",
                "Use tls or starttls; plain is only for a server on this machine.",
            )


class Account(Model, frozen=True, kw_only=True):
    """It holds no password, only where to get one."""

    address: str
    user: str
    imap: Server
    smtp: Server
    folder: str = "INBOX"
    oauth: bool = False
    """The secret is an XOAUTH2 token."""
    command: str | None = None
    ca_file: str | None = None

    @property
    def secret_name(self) -> str:
        return "token" if self.oauth else "password"

    @property
    def secret_variable(self) -> str:
        return TOKEN_VARIABLE if self.oauth else PASSWORD_VARIABLE


def read_server(text: str, usual_port: int, security: Security | None = None) -> Server:
    """`HOST` or `HOST:PORT`. Unless told, ports 465 and 993 are TLS and the others STARTTLS."""
    host, colon, port = text.strip().rpartition(":")
    if not colon or port.endswith("]"):
        host, port = text.strip(), str(usual_port)
    host = host.strip("[]")
    sound = host and all(char.isalnum() or char in ".-_:" for char in host)
    if not (sound and port.isdecimal() and len(port) < 6 and 0 < int(port) < 65536):
        raise UsageError(f"{quoted(text)} is not a server.", "Write HOST or HOST:PORT.")
    server = Server(host, int(port), security or ("tls" if int(port) in _TLS_PORTS else "starttls"))
    server.check()
    return server


def stored_account(home: Home) -> Account | None:
    return home.read(_SETTINGS, Account)


def store_account(home: Home, account: Account) -> None:
    home.write(_SETTINGS, account)


def needed_account(home: Home, hint: str = "Run `pbem mail setup`.") -> Account:
    account = stored_account(home)
    if account is None:
        raise PbemError("no-mailbox", "No mailbox is set up.", hint)
    return account


def secret_for(account: Account) -> str:
    """From the environment, the user's command, or else the person at the terminal."""
    what, variable = account.secret_name, account.secret_variable
    if secret := os.environ.get(variable):
        return secret.strip("\r\n")
    if account.command:
        return secret_by_command(account.command, what)
    if has_terminal():
        return _typed(f"Mail {what} for {account.user} (it is not stored): ")
    raise PbemError(
        "mail-password-needed",
        f"There is no mail {what} for {account.user}, since pbem never stores one.",
        f"Set {variable}, or run `pbem mail setup --{what}-command COMMAND`.",
    )


def secret_by_command(command: str, what: str) -> str:
    return secret_from(command, f"mail {what}").decode(errors="replace")


@cache
def _typed(prompt: str) -> str:
    from getpass import getpass

    return getpass(prompt)


def _is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
