"""`room`: what everyone may know."""

from narrator.locales.catalogue import Catalogue
from narrator.party import timers
from narrator.party.afterlife.burial import allowed
from narrator.party.narration.voicing import caption_text, stand_in
from narrator.party.phases.base import Scene
from narrator.party.phases.call import co_game_master
from narrator.party.phases.choosing import Choosing
from narrator.party.phases.discussion import Discussion
from narrator.party.phases.finale import Finale
from narrator.party.phases.hands import Hands
from narrator.party.phases.last_words import LastWords
from narrator.party.phases.news import News
from narrator.party.phases.vote import Vote
from narrator.party.room import Room
from narrator.party.seats.delivery import has_missed_secret
from narrator.party.seats.devices import delivery_of, next_players
from narrator.party.seats.host import is_host_away, is_shared_phone_missed
from narrator.party.state import Party, Seat
from narrator.party.views.cast import cast_view
from narrator.party.views.ending import finale_view
from narrator.party.views.evidence import evidence_view
from narrator.party.views.shapes.room import (
    Absent,
    Caption,
    EpitaphView,
    Marked,
    NoticeView,
    PaperItem,
    PhaseView,
    PlayerView,
    RoomView,
    TableView,
    Watcher,
)
from narrator.party.views.talk import talk_view
from narrator.rules.roles import Side
from narrator.story.epitaph import inscription
from narrator.story.paper import Item

_VICTORY_SCENES: dict[Side | None, Scene] = {Side.VILLAGE: "day", Side.VAMPIRES: "night", Side.WEREWOLF: "night"}


def public_view(room: Room, words: Catalogue) -> RoomView:
    party, phase, line = room.party, room.party.phase, room.party.speech.caption
    turns = party.turns.get(party.shared_phone or "")
    upcoming = next_players(party) if party.waiting or not party.is_playing else []
    return RoomView(
        phase=PhaseView(party.phase_id, phase.kind, party.round),
        scene=_VICTORY_SCENES.get(party.told.outcome.side, phase.scene) if party.told.outcome else phase.scene,
        clock=party.timer.clock,
        paused=party.paused,
        caption=Caption(line.id, line.beat.key, caption_text(room, words, line), line.seconds) if line else None,
        players=[_player(room, words, seat) for seat in party.seats],
        waiting=[seat.name for seat in upcoming if seat in party.waiting],
        audience=[Watcher(seat.name, seat.face) for seat in party.waiting],
        absent=Absent() if party.is_playing else _absent(room, upcoming),
        settings=party.settings,
        cast=cast_view(room, words),
        lesson=line is not None and line.beat.key.startswith("lesson."),
        news=party.told.news,
        paper=[_paper_item(words, item) for item in phase.items] if isinstance(phase, News) else [],
        epitaphs=_epitaphs(words, party),
        evidence=evidence_view(party.public_record) if phase.shows_evidence else None,
        ready_to_vote=[name for name in party.living if name in phase.ready] if isinstance(phase, Discussion) else [],
        talk=talk_view(words, party),
        tally=party.told.tally,
        tied=phase.tied(party) if isinstance(phase, Vote) else (),
        ghost_voters=party.ghost_voters,
        last_words=phase.speaker if isinstance(phase, LastWords) else None,
        choose_again=phase.choose_again if isinstance(phase, Choosing) else [],
        turn=turns.names[0] if turns else None,
        looked_again=party.looked_again,
        table=_table(room) if party.way.is_at_table else None,
        finale=finale_view(words, party, phase) if isinstance(phase, Finale) else None,
        last_game=room.history.last_id,
        notices=_notices(room, words),
    )


def _player(room: Room, words: Catalogue, seat: Seat) -> PlayerView:
    party, profile = room.party, room.profiles.get(seat.profile)
    owner = None if party.shared_phone else party.seat_of(seat.shares)
    has_left = seat.left and seat.name not in party.untold_departures
    return PlayerView(
        name=seat.name,
        face=seat.face,
        alive=not has_left and seat.name not in party.told.dead,
        left=has_left,
        online=_is_online(room, seat),
        bot=seat.bot,
        host=seat.device is not None and seat.device == party.host,
        linked=seat.device is not None,
        shares=owner.name if owner else None,
        role=party.told.roles.get(seat.name),
        was=party.told.former_roles.get(seat.name),
        vampire=party.told.vampires.get(seat.name),
        stand_in=stand_in(room, seat),
        level=profile.career.level if profile else None,
        title=words.title(profile.title) if profile else None,
    )


def _is_online(room: Room, seat: Seat) -> bool:
    """When everyone plays on one phone, a player who needs none of their own is never shown as offline."""
    party = room.party
    needs_no_phone = party.shared_phone is not None and delivery_of(party, seat) != "page"
    return needs_no_phone or room.presence.is_online(seat.device or seat.shares)


def _absent(room: Room, upcoming: list[Seat]) -> Absent:
    return Absent(
        offline=[seat.name for seat in upcoming if not _is_online(room, seat)],
        no_phone=[seat.name for seat in room.party.next_seats if seat not in upcoming],
    )


def _paper_item(words: Catalogue, item: Item) -> PaperItem:
    key = f"paper.{item.key}"
    text = words.text(key, "text", name=item.name, other=item.other)
    mentions_other = text != words.text(key, "text", name=item.name, other="")
    return PaperItem(words.text(key), text, [item.name, item.other] if mentions_other else [item.name])


def _epitaphs(words: Catalogue, party: Party) -> list[EpitaphView]:
    read = party.told.epitaphs.items()
    return [EpitaphView(name, inscription(words, allowed(party, epitaph))) for name, epitaph in read]


def _table(room: Room) -> TableView:
    party = room.party
    missed = sum(has_missed_secret(room, seat) for seat in party.seats)
    marked = Marked(party.phase.marked) if isinstance(party.phase, Hands) and party.timer.clock else None
    return TableView(co_game_master(party) if party.is_playing else None, marked, missed)


def _notices(room: Room, words: Catalogue) -> list[NoticeView]:
    notices = [(notice.code, notice.details) for notice in room.notices.values() if notice.until > room.uptime]
    if not room.is_saving:
        notices.append(("storage", {}))
    if is_shared_phone_missed(room):
        notices.append(("shared_away", {}))
    if is_host_away(room, timers.HOST_WARNING) and (host := room.party.seat_of(room.party.host)):
        notices.append(("host_away", {"name": host.name}))
    return [NoticeView(code, words.text(f"notice.{code}", **details)) for code, details in notices]
