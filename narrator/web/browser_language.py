"""The language of a phone that has not connected yet, so that the first words that it fetches are the right ones."""

from werkzeug import Request

from narrator.locales.catalogue import Catalogue
from narrator.locales.languages import best_for
from narrator.party.room import Room

_COOKIE = "duskfall-language"  # set by shared/language.js, when a guest chooses


def words_for_browser(room: Room, request: Request) -> Catalogue:
    accepted = (tag for tag, quality in request.accept_languages if quality)
    return room.words_in(best_for([request.cookies.get(_COOKIE, ""), *accepted]))
