"""Giving a TV the controls with no key typed: each TV shows a code, and the host types the one that is in the room.

A TV gets no more than whoever paired it has. Paired by a host's phone, it counts as that phone, while that one hosts.
"""

import secrets
import unicodedata

from narrator.party import actions, timers
from narrator.party.room import Room
from narrator.party.screens.pairing_codes import DIGITS
from narrator.party.screens.presence import Screen
from narrator.refusal import Refused

MOST_GUESSES = 5


def _check_not_barred(room: Room) -> None:
    if room.uptime < room.tv_codes.barred_until:
        raise Refused("too_many_guesses")


def show_codes(room: Room, _: Screen, __: actions.ShowTvCodes) -> None:
    _check_not_barred(room)
    codes = room.tv_codes
    if not codes.are_shown(room.uptime):
        codes.secret = secrets.token_bytes(16)
    codes.shown_until = room.uptime + timers.PAIRING


def pair(room: Room, screen: Screen, action: actions.PairTv) -> None:
    party, codes = room.party, room.tv_codes
    _check_not_barred(room)
    typed = "".join(str(unicodedata.decimal(sign)) for sign in action.code if sign.isdecimal())
    if len(typed) != DIGITS:
        raise Refused("code_length", digits=DIGITS)
    if not codes.are_shown(room.uptime):
        raise Refused("no_codes")
    tvs = {tv.device for tv in room.presence.tvs if room.code_on(tv) == typed}
    if len(tvs) != 1:
        _count_guess(room)
        raise Refused("wrong_code")
    sponsor = None if room.has_key(screen) else room.acts_as(screen)
    # One of each kind, so that a host cannot push out the TV that the key paired.
    kept = {tv: other for tv, other in party.paired_tvs.items() if (other is None) != (sponsor is None)}
    party.paired_tvs = kept | {tvs.pop(): sponsor}
    codes.shown_until, codes.guesses = 0.0, 0


def _count_guess(room: Room) -> None:
    codes = room.tv_codes
    codes.guesses += 1
    if codes.guesses >= MOST_GUESSES:
        codes.shown_until, codes.guesses, codes.barred_until = 0.0, 0, room.uptime + timers.PAIRING_BARRED
        raise Refused("too_many_guesses")


def unpair(room: Room, screen: Screen, _: actions.UnpairTvs) -> None:
    undone = room.tvs_paired_under(screen)
    room.party.paired_tvs = {tv: sponsor for tv, sponsor in room.party.paired_tvs.items() if tv not in undone}
