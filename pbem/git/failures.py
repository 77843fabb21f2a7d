"""Telling from git's own words why it failed, and what the user can do about it."""

import re

from pbem.errors import PbemError

WRONG_HASH = "git-hash"

_NO_LOGIN = re.compile(
    "could not read (User|Pass)|Authentication failed|Permission denied|Host key"
)
# GitHub and GitLab say so for a known user who may only read; over HTTP any server says 403.
_NO_ACCESS = re.compile(
    r"Permission to \S+ denied|marked as read.only|not allowed to push|returned error: 403"
)
# The last is how git before 2.41 fails to push SHA-256 to an empty SHA-1 repository.
_OTHER_HASH = re.compile(r"mismatched algorithms|hash algorithm|unexpected capabilities\^\{\}")
_UNTRUSTED = re.compile(r"(?:dubious ownership in repository at |unsafe repository \()'(.*)'")


def untrusted_owner(stderr: str) -> PbemError | None:
    """git will not work in a repository of another user's, be it the clone or a local remote."""
    found = _UNTRUSTED.search(stderr)
    if found is None:
        return None
    return PbemError(
        "git-owner",
        f"git refuses {found[1]}, because it belongs to another user.",
        "If you trust them, run `git config --global --add safe.directory PATH` with that path.",
    )


def remote_failure(url: str, stderr: str, complaint: str) -> PbemError:
    """Why a fetch or a push did not get as far as the branch."""
    if error := untrusted_owner(stderr):
        return error
    if _OTHER_HASH.search(stderr):
        return PbemError(
            WRONG_HASH,
            f"Of {url} and this folder's repository, one uses SHA-1 and the other SHA-256.",
            "Move the folder's .git away, put in that of a fresh `git clone`, and sync again.",
        )
    if _NO_ACCESS.search(stderr):
        return PbemError(
            "git-rejected",
            f"{url} does not let you in: {complaint}.",
            "Ask its owner for write access, and sync again; nothing is lost.",
        )
    if _NO_LOGIN.search(stderr):
        return PbemError(
            "git-login",
            f"Cannot log in to {url}: {complaint}.",
            "Make `git push` work there with no question asked, then sync; nothing is lost.",
        )
    return PbemError(
        "git-unreachable",
        f"Cannot reach {url}: {complaint}.",
        "Check the network and the URL, then run `pbem sync`; nothing is lost.",
    )
