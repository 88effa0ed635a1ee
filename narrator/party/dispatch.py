"""The only way into a room: pages connect, tap and disconnect, and the voice reports."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from narrator.audio.messages import Report, Status, VoiceChoice
from narrator.locales.languages import FALLBACK, installed
from narrator.party import actions, faults, timers
from narrator.party.afterlife import prophesying, reactions
from narrator.party.evening import answers, lifecycle
from narrator.party.lobby import casting, configuring, start
from narrator.party.narration import queue
from narrator.party.phases.scheduler import settle
from narrator.party.playing import controls, moves, second_looks, talking
from narrator.party.room import Room
from narrator.party.screens import pairing, tv_controls
from narrator.party.screens.presence import Screen
from narrator.party.seats import (
    audience,
    bots,
    claims,
    deleting,
    granting,
    identity,
    joining,
    leaving,
    roster,
    sharing,
    texting,
)
from narrator.party.seats.host import unlock_if_deserted
from narrator.party.state import Party
from narrator.profiles.store import ProfileStore
from narrator.records.history import History
from narrator.refusal import Refused
from narrator.story.beat import Beat

_HELLO = Beat("lobby.hello")
_RECEIPTS_EACH = 16
_STRANGERS_REMEMBERED = 20

# A handler raises `Refused` before it changes anything.
HANDLERS: dict[type[actions.Action], Callable[[Room, Screen, Any], None]] = {
    actions.Join: joining.join,
    actions.AddSeat: joining.add_seat,
    actions.MoveSeat: sharing.move_seat,
    actions.Watch: audience.watch,
    actions.Leave: leaving.leave,
    actions.AddBot: bots.add_bot,
    actions.Remove: leaving.remove,
    actions.Roster: roster.add_roster,
    actions.Order: joining.reorder,
    actions.Face: identity.change_face,
    actions.Respell: identity.respell,
    actions.Hear: identity.hear,
    actions.Language: identity.change_language,
    actions.Epitaph: identity.change_epitaph,
    actions.React: reactions.react,
    actions.Wear: identity.wear,
    actions.Rename: identity.rename,
    actions.NotMe: identity.not_me,
    actions.Forget: deleting.forget,
    actions.RestoreProfile: deleting.restore,
    actions.EraseProfile: deleting.erase,
    actions.Claim: claims.claim,
    actions.ClaimProfile: claims.claim_profile,
    actions.ClaimShared: claims.claim_shared,
    actions.Withdraw: claims.withdraw,
    actions.Answer: granting.answer,
    actions.Settings: configuring.change_settings,
    actions.Cast: casting.set_roles,
    actions.ChooseCast: casting.choose,
    actions.SaveCast: casting.save,
    actions.DeleteCast: casting.delete,
    actions.Lesson: start.teach,
    actions.Start: start.start,
    actions.Lobby: start.back_to_lobby,
    actions.TakeSound: tv_controls.take_sound,
    actions.ShowTvCodes: pairing.show_codes,
    actions.PairTv: pairing.pair,
    actions.UnpairTvs: pairing.unpair,
    actions.Address: tv_controls.choose_address,
    actions.Ready: moves.ready,
    actions.Pick: moves.pick,
    actions.Vote: moves.vote,
    actions.Prophesy: prophesying.prophesy,
    actions.NameVampires: prophesying.name_vampires,
    actions.OpenTurn: moves.open_turn,
    actions.EndTurn: moves.end_turn,
    actions.LookAgain: second_looks.look_again,
    actions.StartVote: moves.start_vote,
    actions.ReadyToVote: moves.ready_to_vote,
    actions.EndLastWords: moves.end_last_words,
    actions.Talk: talking.talk,
    actions.AddTime: moves.add_time,
    actions.Skip: controls.skip,
    actions.Pause: controls.pause,
    actions.Resume: controls.resume,
    actions.EndGame: controls.end_game,
    actions.CarryOn: answers.carry_on,
    actions.NewEvening: answers.new_evening,
    actions.HandOver: controls.hand_over,
    actions.Continue: moves.continue_at_table,
    actions.ShowOnDevice: second_looks.show_on_device,
    actions.Mark: moves.mark,
    actions.Undo: moves.undo,
    actions.AllowSms: texting.allow,
    actions.Deliver: texting.choose_delivery,
    actions.SmsTest: texting.send_test,
    actions.SmsResend: texting.resend,
}


def act(room: Room, screen: Screen, tap_id: str, phase_id: int, action: actions.Action) -> None:
    """Raises `Refused`, having changed nothing. A tap that has already counted does nothing again."""
    party = room.party
    if tap_id in party.receipts.get(screen.device, ()):
        return
    if room.presence.is_replaced(screen):
        raise Refused("replaced")
    if action.is_for_host and not room.is_host(screen):
        raise Refused("not_host")
    if action.can_go_stale and phase_id != party.phase_id:
        raise Refused("stale")
    with faults.all_or_nothing(room):
        HANDLERS[type(action)](room, screen, action)
    party, room.idle = room.party, 0.0  # it may be another evening's by now
    _keep_receipt(party, screen.device, tap_id)
    room.private_notices.pop(screen.device, None)
    if not action.is_aside and (room.is_host(screen) or party.seat_of(screen.device) in party.seats):
        party.last_input_round = party.round
    settle(room)


def _keep_receipt(party: Party, device: str, tap_id: str) -> None:
    """By device, so that no amount of tapping by others can push a player's receipts out."""
    party.receipts[device] = [*party.receipts.pop(device, [])[1 - _RECEIPTS_EACH :], tap_id]
    known = {party.host, *(seat.device for seat in party.present)}
    for stranger in [other for other in party.receipts if other not in known][:-_STRANGERS_REMEMBERED]:
        del party.receipts[stranger]


def connect(room: Room, screen: Screen) -> None:
    room.presence.add(screen)
    settle(room)


def disconnect(room: Room, screen: Screen) -> None:
    is_known = screen.device == room.party.host or room.party.seat_of(screen.device) is not None
    room.presence.remove(screen, room.uptime, is_known=is_known)
    if room.open_turns.get(screen.device) is screen:
        del room.open_turns[screen.device]
    if room.sound_screen is screen:
        room.sound_screen = None
    settle(room)


def hear_voice(room: Room, report: Report | None) -> None:
    """None means that the voice process has gone."""
    if report is None or isinstance(report, Status):
        room.voice, room.is_voice_hung = report, False
    else:
        queue.hear_voice(room, report)
    settle(room)


def greet(room: Room) -> None:
    """Say hello, which is also the sound check."""
    if room.party.is_in_lobby:
        room.party.speech.queue.insert(0, _HELLO)
        settle(room)


def check_sound(room: Room) -> None:
    """A chime, and in the lobby the hello as well. Raises `Refused` if neither would be heard."""
    party = room.party
    can_chime = room.has_sounds and bool(room.sound_screen or (room.voice and room.voice.device))
    can_greet = room.can_speak and party.is_in_lobby
    if not (party.settings.volume and (can_chime or can_greet)):
        raise Refused("nothing_to_hear")
    queue.play_effect(party, "join")
    if _HELLO not in party.speech.queue:
        greet(room)


def restore(room: Room, party: Party, now: float, age: float, profiles: ProfileStore, history: History) -> None:
    """Load a backup as a restart would. The pairings stay this machine's, so that no file can hand out the key."""
    old, casts = room.party, party.saved_casts
    lifecycle.change_party(room, party)
    party.saved_casts, party.requests, room.outbox.waiting = casts, [], []
    room.now, room.idle, room.profiles, room.history = now, age, profiles, history
    reopen(room, old.voice_flag, old.language_flag)
    room.post_notice("restored", seconds=timers.LONG_NOTICE)
    settle(room)


def reopen(room: Room, voice_flag: VoiceChoice, language_flag: str = FALLBACK) -> None:
    """Make a party that was loaded from disk fit to go on."""
    party = room.party
    if party.is_playing:
        party.paused = "restart"
    if party.speech.caption:
        party.speech.caption.clip = None
    for seat in party.seats:
        if seat.sms.status == "sending":
            seat.sms.status = "unknown"
    if voice_flag != party.voice_flag:  # otherwise the host's choice in the lobby stands
        party.voice_flag = voice_flag
        party.settings = replace(party.settings, voice=voice_flag)
    if language_flag != party.language_flag or party.settings.language not in installed():
        party.language_flag = language_flag
        party.settings = replace(party.settings, language=language_flag)
    unlock_if_deserted(party)
    lifecycle.reopen(room)
