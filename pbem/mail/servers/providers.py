"""The servers of the common providers, and what each wants for a password."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Provider:
    domains: tuple[str, ...]
    imap: str
    smtp: str
    advice: str
    oauth: bool = False


def _app_password(name: str, where: str = "in the account's security settings") -> str:
    return f"{name} needs an app password, not your usual one: make it {where}."


_ALLOW_IMAP = "Allow IMAP in the mailbox's settings on the web first."

PROVIDERS = {
    "gmail": Provider(
        ("gmail.com", "googlemail.com"),
        "imap.gmail.com:993",
        "smtp.gmail.com:465",
        _app_password("Gmail", "at myaccount.google.com/apppasswords, with 2-Step Verification on"),
    ),
    "outlook": Provider(
        ("outlook.com", "hotmail.com", "live.com", "msn.com"),
        "outlook.office365.com:993",
        "smtp-mail.outlook.com:587",
        "Outlook takes no password, only a fresh XOAUTH2 token: use --token-command COMMAND.",
        oauth=True,
    ),
    "icloud": Provider(
        ("icloud.com", "me.com", "mac.com"),
        "imap.mail.me.com:993",
        "smtp.mail.me.com:587",
        _app_password("iCloud"),
    ),
    "yahoo": Provider(
        ("yahoo.com", "ymail.com"),
        "imap.mail.yahoo.com:993",
        "smtp.mail.yahoo.com:465",
        _app_password("Yahoo"),
    ),
    "fastmail": Provider(
        ("fastmail.com", "fastmail.fm"),
        "imap.fastmail.com:993",
        "smtp.fastmail.com:465",
        _app_password("Fastmail"),
    ),
    "gmx": Provider(("gmx.net", "gmx.de"), "imap.gmx.net:993", "mail.gmx.net:587", _ALLOW_IMAP),
    "web.de": Provider(("web.de",), "imap.web.de:993", "smtp.web.de:587", _ALLOW_IMAP),
}


def provider_of(address: str, host: str = "") -> Provider | None:
    """By one of its servers, or else by the address."""
    domain = address.rpartition("@")[2].lower()
    for provider in PROVIDERS.values():
        hosts = (server.partition(":")[0] for server in (provider.imap, provider.smtp))
        if host in hosts or domain in provider.domains:
            return provider
    return None
