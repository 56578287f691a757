"""What anyone with a seat on a server can type, beyond the commands of every game."""

import time

from bullcow.core.errors import IllegalMove, NotAllowed, Refusal
from bullcow.core.message import ContextMessage, Message
from bullcow.records.from_match import from_view
from bullcow.service.history.reviews import clues_to_review
from bullcow.terminal.io.lines import as_command
from bullcow.terminal.io.output import bold, print_info, print_result
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.dispatch import Command
from bullcow.terminal.play.session import Session
from bullcow.terminal.remote.host_commands import require_seat
from bullcow.terminal.remote.server.links import Link
from bullcow.terminal.remote.situation import has_offered_rematch, roles
from bullcow.terminal.remote.transport import RemoteTransport
from bullcow.terminal.render.events import ranking, running_score


class SeatCommands:
    def __init__(self, session: Session[RemoteTransport]) -> None:
        self._session, self._transport = session, session.transport

    def commands(self) -> dict[str, Command]:
        commands = {
            "review": Command(
                Message("once the number is known, look back over your board, or WHO’s"),
                self._review,
                ContextMessage("what follows a command", "[WHO]"),
            ),
            "players": Command(Message("show who is here, and how they stand"), self._print_players),
            "secret": Command(Message("show the number that you set"), self._print_own_secret),
            "invite": Command(Message("show the invitation"), self.invite),
            "move": Command(
                Message("get a private link that moves your seat to another device"), self._offer_seat
            ),
            "link": Command(
                Message('make other devices you; "{revoke}" ends it', revoke="revoke"), self._link_devices
            ),
            "revoke": Command("", self._revoke_link, "[all]", is_listed=lambda: False),
            "hint": Command("", _refuse_help, is_listed=lambda: False),
            "check notes": Command("", _refuse_help, is_listed=lambda: False),
        }
        if self._session.view.room:
            return commands
        return commands | {
            "rematch": Command(Message("offer or accept another round"), self._rematch),
            "call off": Command(
                Message("end a duel that nobody joined, or idle for a day"),
                lambda: self._session.update(self._transport.call_off()),
            ),
        }

    def invite(self) -> Link:
        link, room = self._transport.invitation(), self._session.view.room
        if room and room.code:
            print_result(Message("Room code: {code}", code=bold(room.code)))
        link.show(Message("Invitation: {url}", url=link.url))
        return link

    def _rematch(self) -> None:
        session = self._session
        if not session.you.can_rematch:
            session.update(self._transport.view())  # The duel may have ended while the connection was lost.
        if has_offered_rematch(session.view):
            # The server treats a second offer as a retry, and would not say so.
            raise IllegalMove("offered", Message("You have offered one already."))
        secret = None  # No secret is asked for if the server is going to refuse anyway.
        if session.you.can_rematch and (secret := ask_secret(session.view.rules)) is None:
            return
        session.update(self._transport.rematch(session.view.round, secret))

    def _review(self, who: str) -> None:
        view, you = self._session.view, self._session.you
        rows = you.clues
        if who and (seat := require_seat(view, who)) != you.seat:
            rows = next((each.clues or () for each in view.seats if each.seat == seat), ())
            if not (rows and view.room and view.room.secret):
                raise Refusal("not_finished", Message("Another player’s board can be reviewed after a race."))
        elif not you.can_review:
            if ended_game := from_view(view, int(time.time() * 1000)):
                clues_to_review(ended_game)  # This raises the refusal that says why.
            raise Refusal("not_finished", Message("The review comes after the game."))
        # This import is late, to keep NumPy out of play.
        from bullcow.terminal.render.reports import print_review

        print_review(view.rules, [row.clue for row in rows], print_info)

    def _offer_seat(self) -> None:
        link = self._transport.link_to_move_seat()
        link.show(Message("Your seat: {url}", url=link.url))
        print_info(
            Message("Keep this link private: it gives your seat to whoever opens it, once, within an hour.")
        )

    def _link_devices(self) -> None:
        link = self._transport.new_device_link()
        link.show(Message("Your private link: {url}", url=link.url))
        print_info(
            Message("It makes whoever opens it you, and replaces any earlier link. Keep it somewhere safe.")
        )

    def _revoke_link(self, extent: str) -> None:
        sign_out = as_command(extent) == "all"
        self._transport.revoke_device_link(sign_out=sign_out)
        if sign_out:
            print_info(Message("The link is revoked, and the other devices that used one are signed out."))
        else:
            print_info(
                Message(
                    'The link is revoked. "{revoke_all}" also signs out the devices that used it.',
                    revoke_all="revoke all",
                )
            )

    def _print_players(self) -> None:
        view = self._session.view
        print_info(roles(view) if view.room else running_score(view), *ranking(view))

    def _print_own_secret(self) -> None:
        if secret := self._session.you.own_secret:
            print_info(Message("You set {secret}.", secret=bold(secret)))
        else:
            print_info(Message("You have set no number in this round."))


def _refuse_help() -> None:
    raise NotAllowed("hints_off", Message("The terminal gives no hints in a game on a server."))
