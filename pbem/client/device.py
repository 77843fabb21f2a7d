"""One seat's game on a device that stores only bytes, such as a browser."""

from collections.abc import Callable, Iterable
from datetime import datetime, tzinfo
from typing import Self

from msgspec.structs import replace

from pbem.client.drafts import Draft
from pbem.client.history import Released, check_one_history, clock_warnings, former_keys
from pbem.client.link import Link
from pbem.client.memory import Memory, read_memory
from pbem.client.outbox import Outbox, Sent, as_sent
from pbem.client.report import first_to_tell, report_from
from pbem.client.seat import SeatClient
from pbem.crypto.keys import PrivateKey
from pbem.documents.block import blocks_in, has_block, to_bundle_block
from pbem.documents.bundle import is_bundle, unpack
from pbem.documents.move import Join, Move
from pbem.documents.notice import Notice
from pbem.documents.signed import Signed, read_signed
from pbem.documents.text import decode
from pbem.documents.tree import canonical, to_tree
from pbem.documents.turn import Holder, Turn
from pbem.engine.model import Seat
from pbem.engine.ruleset import Library
from pbem.errors import PbemError
from pbem.protocol.chain import check_belongs, is_notice_of
from pbem.protocol.forks import DigestRun
from pbem.protocol.game import Game, needs_format_2, open_game
from pbem.protocol.secrets import invitation_key
from pbem.protocol.soundness import check_sound
from pbem.render.report import PlayerReport
from pbem.rulesets import find_ruleset

_MAX_NOTICES = 10


class Device:
    """`save` after every call that learns or signs, even one that raises, and before sending.

    A `key` is the player's own, if they have one. The device never stores it, and signs with it
    or with a link's guest key, whichever holds the seat.
    """

    def __init__(self, memory: Memory, game: Game) -> None:
        self.memory, self.game = memory, game

    @classmethod
    def open(cls, state: bytes | None, link: Link | None = None) -> Self:
        """From what `save` gave, or else afresh from a link. With both, call `learn_link`."""
        if state is not None:
            memory = read_memory(state)
            first = memory.turn(0)
            assert first is not None
            return cls(memory, open_game(first, find_ruleset))
        if link is None:
            raise PbemError("no-game", "This device knows no such game.", "Open a link to it.")
        device = cls.new(link.game, link.position)
        device.learn_link(link)
        return device

    @classmethod
    def new(cls, game: Game, position: int) -> Self:
        """For the seat at that position, from 0, with nothing remembered but turn 0."""
        needs_format_2(game, "the page")
        memory = Memory(position=position)
        memory.add(game.first)
        return cls(memory, game)

    def save(self) -> bytes:
        return self.memory.to_bytes()

    @property
    def newest(self) -> Turn:
        return self.memory.newest

    @property
    def holder(self) -> Holder:
        return self.newest.seats[self.memory.position]

    @property
    def seat(self) -> Seat:
        return self.holder.name

    @property
    def history_checked(self) -> bool:
        """Whether the newest turn was shown to follow from what the device remembered."""
        return not self.memory.unchecked

    @property
    def proof(self) -> list[bytes]:
        """Files that show two histories: signed turns, and from a link the digests between them."""
        return self.memory.proof

    def turns(self) -> list[Turn]:
        return [turn for n in sorted(self.memory.turns) if (turn := self.memory.turn(n))]

    def learn_link(self, link: Link) -> bool:
        """False for an old link, which is older than what the device knows."""
        if link.game.id != self.game.id:
            raise PbemError("wrong-game", "The link is for another game.", "Open it by itself.")
        if link.position != self.memory.position:
            message = f"The link is for {link.seat}, and this device plays {self.seat}."
            raise PbemError("wrong-seat", message, "Open a link from your own mail.")
        is_current = link.newest.number >= self.newest.number
        try:
            self.memory.learn(link.turns, link.hashes)
        except PbemError:
            # Only the digests tie a turn from long after the fork to the other history.
            start = min(link.hashes)
            run = DigestRun(start, link.hashes[start], link.digests)
            self.memory.keep_proof([canonical(to_tree(run)) + b"\n"])
            raise
        self._learn_notices(link.notices)
        if link.guest_key and link.guest_key.public.line == self.holder.key:
            self.memory.guest_key = link.guest_key.seed
        if link.code and is_current:
            self.memory.code = link.code
        return is_current

    def learn_file(self, data: bytes) -> None:
        """A bundle, a turn's or a notice's file, or a text with blocks."""
        documents = documents_in(data)
        turns = sorted((d for d in documents if isinstance(d, Turn)), key=lambda turn: turn.number)
        for turn in turns:
            check_belongs(self.game, turn)
            check_sound(self.game, turn)
        self.memory.learn(turns, {})
        notices = (each for each in documents if isinstance(each, Notice))
        self._learn_notices(each for each in notices if is_notice_of(self.game, each))

    def _learn_notices(self, notices: Iterable[Notice]) -> None:
        mine = {each.move: each.file_bytes() for each in notices if each.seat == self.seat}
        self.memory.notices = dict([*(self.memory.notices | mine).items()][-_MAX_NOTICES:])

    @property
    def outbox(self) -> Outbox:
        files = self.memory.notices
        notices = {move: read_signed(file, "a notice", Notice) for move, file in files.items()}
        return Outbox(self.newest, self.memory, self.memory.sent, lambda seat: notices)

    def seat_key(self, key: PrivateKey | None) -> PrivateKey | None:
        """The key to sign with: whichever holds the seat, or the player's own for an invitation."""
        if self._invitation():
            return key
        guest = PrivateKey(self.memory.guest_key) if self.memory.guest_key else None
        return next((k for k in (key, guest) if k and k.public.line == self.holder.key), None)

    def report(
        self, key: PrivateKey | None, round: int | None = None, now: datetime | None = None
    ) -> PlayerReport:
        """Without a key that holds the seat, only what is public."""
        game, newest, outbox, signer = self.game, self.newest, self.outbox, self.seat_key(key)
        since = first_to_tell(self.memory, newest, self.seat)
        opener = None if self._invitation() else signer
        report = report_from(game, self.memory, newest, since, self.seat, opener, round, outbox)
        own_moves = outbox.own_moves(self.seat, lambda: signer) if signer else outbox.stranded()
        warnings = [*report.warnings, *(clock_warnings(game, newest, now) if now else ())]
        if signer is None and (lost := self._lost_seat(key)):
            warnings.insert(0, lost)
        return replace(report, own_moves=tuple(own_moves), warnings=tuple(warnings))

    def client(
        self,
        key: PrivateKey | None,
        library: Library,
        now: datetime,
        entropy: Callable[[int], bytes],
        zone: tzinfo | None = None,
    ) -> SeatClient:
        signer = self._signer(key)
        return SeatClient(
            game=self.game,
            turn=self.newest,
            holder=self.holder,
            unlock=lambda: signer,
            library=library,
            now=now,
            entropy=entropy,
            zone=zone,
            find=self.memory.turn,
            outbox=self.outbox,
        )

    def sign(self, draft: Draft, key: PrivateKey | None = None, *, replace: bool = True) -> Move:
        """Add a move to those pending. Without `replace`, one that it would overrule stands."""
        outbox, signer = self.outbox, self._signer(key)
        if not replace and (earlier := outbox.replaced_by(draft)):
            message = f"You have already made the move `{earlier.words}` here."
            raise PbemError("pending-move", message, "Send that one, or replace it.")
        if draft.move.seen.hash != self.newest.hash:
            raise PbemError("stale", "The game has moved on since.", "Look again, and move.")
        for first in draft.before:
            self.sign(first, key)
        if draft.tells_secret and draft.round:
            check_one_history(self.memory, self.newest, self.memory.released.get(draft.round))
            self.memory.released[draft.round] = Released(self.newest.number, self.newest.hash)
        counter = outbox.next_counter(self.seat, draft.move.request)
        invitation = self._invitation() if isinstance(draft.move.action, Join) else None
        move = draft.signed(signer, counter, invitation)
        for settled in outbox.forgettable():
            del self.memory.sent[settled]
        self.memory.sent[move.hash] = as_sent(move, signer.public.line, draft.words)
        return move

    def sign_again(self, key: PrivateKey | None) -> list[Sent]:
        """Once the seat has moved to the player's own key: the moves to be sent again."""
        signer, again = self.seat_key(key), {}
        for draft in self.outbox.to_sign_again(signer.public.line) if signer else ():
            assert signer is not None
            move = draft.signed(signer)
            again[move.hash] = as_sent(move, signer.public.line, draft.words, automatic=True)
        self.memory.sent.update(again)
        return list(again.values())

    def pending(self) -> list[Sent]:
        return self.outbox.pending()

    def block(self) -> str | None:
        """Every pending move, for one Send. Sending a move twice does no harm."""
        moves = [sent.move() for sent in self.pending()]
        return to_bundle_block(moves) if moves else None

    def taken_in(self) -> list[Sent]:
        """The moves of the last visits that the newest turn proves to be in the chain."""
        first = first_to_tell(self.memory, self.newest, self.seat)
        turns = {name: self.memory.turn_of_move(name) or -1 for name in self.memory.sent}
        return [sent for name, sent in self.memory.sent.items() if turns[name] >= max(first, 0)]

    def _invitation(self) -> PrivateKey | None:
        """The key of the link's code, while that still opens the seat."""
        key = invitation_key(self.memory.code) if self.memory.code else None
        return key if key and key.public.line == self.holder.key else None

    def _signer(self, key: PrivateKey | None) -> PrivateKey:
        if signer := self.seat_key(key):
            return signer
        message = self._lost_seat(key) or f"This device has no key for {self.seat}'s seat."
        hint = "Bring your key back, or ask the referee to give you the seat anew."
        raise PbemError("no-seat", message, hint)

    def _lost_seat(self, key: PrivateKey | None) -> str | None:
        guest = PrivateKey(self.memory.guest_key) if self.memory.guest_key else None
        own = {each.public.line for each in (key, guest) if each}
        lost = (each for each in former_keys(self.memory, self.newest) if each.key in own)
        return next((each.sentence for each in lost), None)


def documents_in(data: bytes) -> list[Signed]:
    """What a file that the user picked holds. No signature is checked."""
    if is_bundle(data):
        return list(unpack(data, "The file"))
    text = decode(data, "The file")
    if not has_block(text):
        return [read_signed(data, "The file", Turn, Notice)]
    documents: list[Signed] = []
    for block in blocks_in(text):
        if block.file is None:
            cut = PbemError("damaged", "The text is cut short.", "Copy it from BEGIN to END.")
            raise block.error or cut
        documents.append(read_signed(block.file, "The text", Turn, Notice, Move))
    return documents
