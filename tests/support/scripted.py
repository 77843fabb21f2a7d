"""IMAP and SMTP servers on loopback that misbehave as some providers' do."""

import threading
from contextlib import contextmanager
from socketserver import StreamRequestHandler, TCPServer

from pbem.mail.servers.account import Server
from tests.support.servers import HOST


@contextmanager
def _serving(greeting, answer):
    class Handler(StreamRequestHandler):
        def handle(self):
            self.wfile.write(greeting)
            for line in self.rfile:
                self.wfile.write(answer(line.strip()))

    with TCPServer((HOST, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield Server(HOST, server.server_address[1], "plain")
        finally:
            server.shutdown()


def scripted_smtp(to_login):
    """Like Google's relay, it turns away a client that calls itself by a loopback name."""

    def answer(line):
        if b"127.0.0.1" in line or b"localhost" in line:
            return b"421 4.7.0 Try again later, closing connection. (EHLO)\r\n"
        if line.lower().startswith(b"ehlo"):
            return b"250-Hello\r\n250 AUTH PLAIN\r\n"
        return f"{to_login}\r\n".encode()

    return _serving(b"220 Ready\r\n", answer)


class ImapScript:
    """A message's UID is its place in `mails`, from 1. One that is None has been deleted."""

    def __init__(self, mails):
        self.mails, self.login, self.server = mails, b"OK done", None
        self.faults = {}
        """By UID, how it is withheld: `nil`, `nothing` or `unavailable`."""

    def answer(self, line):
        if b" " not in line:
            return self.logging_in + b" OK done\r\n"
        tag, command, *rest = line.split()
        if command == b"AUTHENTICATE":
            self.logging_in = tag
            return b"+ \r\n"
        if command == b"UID":
            command, *rest = rest
        untagged, status = b"", self.login if command == b"LOGIN" else b"OK done"
        if command == b"CAPABILITY":
            untagged = b"* CAPABILITY IMAP4rev1\r\n"
        elif command == b"EXAMINE":
            untagged = b"* %d EXISTS\r\n" % len(self.mails)
        elif command == b"SEARCH" and (found := self.uids(rest[1] if rest[0] == b"UID" else b"*")):
            untagged = b"* SEARCH %b\r\n" % b" ".join(b"%d" % uid for uid in found)
        elif command == b"FETCH":
            uids = self.uids(rest[0])
            untagged = b"".join(self.fetched(uid, b"SIZE" in rest[1]) for uid in uids)
            if "unavailable" in map(self.faults.get, uids):
                status = b"NO [UNAVAILABLE] UID FETCH Server error - Please try again later"
        return untagged + tag + b" " + status + b"\r\n"

    def uids(self, wanted):
        there = [uid for uid, mail in enumerate(self.mails, 1) if mail]
        return [uid for uid in there if b"*" in wanted or b"%d" % uid in wanted.split(b",")]

    def fetched(self, uid, size_only):
        mail, fault = self.mails[uid - 1], self.faults.get(uid)
        if fault in ("nothing", "unavailable"):
            return b""
        body = b"NIL" if fault else b"{%d}\r\n%b" % (len(mail), mail)
        item = b"RFC822.SIZE %d" % len(mail) if size_only else b"BODY[] " + body
        return b"* %d FETCH (UID %d %b)\r\n" % (uid, uid, item)


@contextmanager
def scripted_imap(mails):
    script = ImapScript(mails)
    with _serving(b"* OK ready\r\n", script.answer) as script.server:
        yield script
