"""Whom a clause is about, where it says "I", "she" or "they", or names nobody."""

from referee.core.words import quote
from referee.engine.player import Player
from referee.notation.speech.errors import Unclear
from referee.notation.speech.grammar import Clause, Form
from referee.notation.speech.patterns import Utterance
from referee.notation.speech.people import Names, Party, Who, is_third_person
from referee.notation.speech.scene import Scene


class Subjects:
    """Remembers whom a line has spoken of, since its later clauses lean on that."""

    def __init__(self, said: Utterance, scene: Scene) -> None:
        self.said = said
        self.scene = scene
        self.last: Names = ()  # the subject of the clause before, if it had one
        self.last_was_speaker = False  # "I check and call" is one player twice
        self.mentioned: list[str] = []  # whom a pronoun could mean

    def remember(self, clause: Clause, movers: Names, *, by_speaker: bool) -> None:
        self.mentioned += movers
        self.last = movers if by_speaker else clause.names
        self.last_was_speaker = by_speaker

    def of(self, clause: Clause) -> Who | None:
        """Return the subject as names or a group, or None for whoever has the turn."""
        who = clause.who
        if who is None:
            return Who(Party.NAMED, self.last) if self._has_the_last_subject(clause) else None
        match who.party:
            case Party.SPEAKER:
                return self._speaker(clause)
            case Party.PRONOUN:
                return Who(Party.NAMED, (self._antecedent(clause),))
            case Party.THEY if len(self.last) > 1:
                return Who(Party.NAMED, self.last)
            case Party.THEY:
                return Who(Party.THE_REST if self.mentioned else Party.EVERYONE)
            case Party.DEALER | Party.SMALL_BLIND | Party.BIG_BLIND if player := self.scene.in_position(who.party):
                return Who(Party.NAMED, (player.name,))
            case Party.SO_MANY if not self.scene.engine.play and len(self.scene.present()) == who.how_many:
                return Who(Party.EVERYONE)
            case Party.SO_MANY if len(names := self.scene.yet_to_act()) == who.how_many:
                return Who(Party.NAMED, names)
            case Party.NEXT_FEW if len(names := self.scene.yet_to_act()) >= who.how_many:
                return Who(Party.NAMED, names[: who.how_many])
            case Party.NAMED | Party.EVERYONE | Party.THE_REST:
                return who
        raise self._say_who(clause)

    def _has_the_last_subject(self, clause: Clause) -> bool:
        """Whether a clause goes on about the same players.

        The verb has to agree: "Ann turns a jack, pays", but "Ann and Bob check and call".
        """
        verb = self.said.key(clause.start)
        if not (self.last and verb.isalpha()) or clause.has(Form.STATEMENT):
            return False
        if len(self.last) == 1 and not self.last_was_speaker:
            return is_third_person(verb)
        return self.said.key(clause.start - 1) == "and" and not is_third_person(verb)

    def _speaker(self, clause: Clause) -> Who | None:
        """Return who "I" is.

        At the dealer's keys "I" has no name, so it will do only where one player alone is asked.
        """
        if self.scene.speaker:
            return Who(Party.NAMED, (self.scene.night.seat(self.scene.speaker).name,))
        if not self._asked_alone(clause):
            raise self._say_who(clause)
        return None

    def _antecedent(self, clause: Clause) -> str:
        asked, names = self._asked_alone(clause), set(self.mentioned)
        if asked and (asked.name in names or not (names or self.scene.speaker)):
            return asked.name
        if len(names) != 1:
            raise self._say_who(clause)
        return names.pop()

    def _asked_alone(self, clause: Clause) -> Player | None:
        turn = self.scene.engine.turn
        return turn.player if turn and len(turn.at_once) < 2 and clause.is_move else None

    def _say_who(self, clause: Clause) -> Unclear:
        return Unclear(
            f"{quote(self.said.text(clause.start, clause.end))} does not say who.", "Name the player.", rule="name"
        )
