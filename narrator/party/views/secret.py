"""`you.secret`: what one player knows that the room does not. It reads only the events that they may know."""

from narrator.locales.catalogue import Catalogue
from narrator.party.narration.heard import Heard
from narrator.party.state import Party
from narrator.party.views.ending import chapter_view
from narrator.party.views.shapes.phone import (
    Answer,
    Ballot,
    Change,
    Failure,
    GivenClue,
    OpenShot,
    RoleOf,
    Secret,
    Sighting,
    TeamPick,
)
from narrator.party.views.shapes.room import ChapterView
from narrator.rules import play
from narrator.rules.events import (
    Bound,
    Clue,
    Event,
    Failed,
    Fell,
    Inherited,
    Introduced,
    Looked,
    Recognised,
    Turned,
    Watched,
    Welcomed,
    only,
)
from narrator.rules.game import Game
from narrator.rules.knowledge import believed_role, can_learn_at_dawn, has_poured, secrets_of
from narrator.rules.night.picks import power_of
from narrator.story.chronicle import night_of


def secret_view(
    game: Game, name: str, heard: Heard | None = None, *, is_choosing: bool, sees_everyone: bool = False
) -> Secret:
    """`is_choosing` says whether the screens have opened the game's stage yet, since the game runs ahead of them."""
    heard = heard or Heard.all_of(game)
    secret = Secret(name, heard.roles.get(name) or believed_role(game, name, heard.mornings))
    for number, event in secrets_of(game, name, heard.mornings):
        if number <= heard.nights or not isinstance(event, Inherited):
            _learn(secret, number, event)
    is_pardoned = name in heard.roles and secret.role.traits.is_pardoned_once and game.states[name].is_spent
    secret.spent = is_pardoned or has_poured(game, name, heard.mornings)
    if heard.mornings and can_learn_at_dawn(game.cast):
        secret.peek = heard.mornings
    if sees_everyone:
        _add_everyone(secret, game, heard)
    if is_choosing and name in play.choosers(game):
        _add_choices(secret, game)
    return secret


def roles_view(game: Game, name: str, heard: Heard) -> Secret:
    """Every role, without the looks and clues that are one player's own."""
    secret = Secret(name, game.roles[name])
    _add_everyone(secret, game, heard)
    return secret


def last_night_view(words: Catalogue, party: Party) -> ChapterView | None:
    """For the dead who see every role: all that happened on the latest night whose news has been told to its end."""
    number = Heard.by(party).mornings
    return chapter_view(words, night_of(party.dealt, number), party.dealt.rules.name) if number else None


def _learn(secret: Secret, number: int, event: Event) -> None:
    match event:
        case Recognised(_, names):
            secret.team += names
        case Introduced(_, whom):
            secret.twin = whom
        case Inherited():
            secret.inherited = number
        case Looked(_, whom, vampire):
            secret.answers.append(Answer(number, whom, vampire))
        case Clue(_, names):
            secret.clues.append(GivenClue(number, names))
        case Watched(_, whom, tapped):
            secret.watched.append(Sighting(number, whom, tapped))
        case Failed(_, whom, power):
            secret.failed.append(Failure(number, whom, power))
        case Bound(_, whom):
            secret.sweetheart = Change(number, whom)
        case Turned(who, names):
            secret.team += names
            secret.turned.append(Change(number, who))
        case Welcomed(_, whom):
            secret.team.append(whom)
            secret.turned.append(Change(number, whom))


def _add_everyone(secret: Secret, game: Game, heard: Heard) -> None:
    """Even the dead learn of a turning only when its news has ended, or has shown it."""
    secret.turned = [
        Change(number, turning.who)
        for number, played in enumerate(game.rounds, 1)
        for turning in only(Turned, played.night)
        if number <= heard.mornings or turning.who in heard.roles
    ]
    roles = dict(game.players) | {turning.name: game.roles[turning.name] for turning in secret.turned}
    secret.role, secret.everyone = roles[secret.name], [RoleOf(*player) for player in roles.items()]


def _add_choices(secret: Secret, game: Game) -> None:
    name, poll = secret.name, game.poll
    if game.stage.is_vote:
        secret.vote = Ballot(poll.choice_of(name)) if poll.has(name) else None
    elif game.stage.is_shot:
        secret.pick = poll.choice_of(name)
        for fall in only(Fell, game.recent):
            if fall.who == name:
                secret.shot = OpenShot([other for other in fall.others if other not in game.gone])
    else:
        secret.pick, secret.power = poll.choice_of(name), power_of(game, name)
        seen = filter(poll.has, play.choices_seen_by(game, name))
        secret.team_picks = [TeamPick(other, poll.choice_of(other)) for other in seen]
