"""`/titles`: a plain list of every title, which the page's script turns into the guest's own profile."""

from functools import cache

from flask import Flask, render_template_string, request

from narrator.assets import asset_folder
from narrator.locales.catalogue import Catalogue
from narrator.party.room import Room
from narrator.profiles.titles import TITLES
from narrator.web.browser_language import words_for_browser


def add_titles_route(app: Flask, room: Room) -> None:
    @app.get("/titles")
    def titles() -> str:
        return page_in(words_for_browser(room, request))

    @cache
    def page_in(words: Catalogue) -> str:
        template = (asset_folder("phone") / "profile" / "titles.html").read_text(encoding="utf-8")
        groups = dict.fromkeys(title.group for title in TITLES.values())
        return render_template_string(
            template, groups=groups, titles=TITLES.values(), text=words.text, language=words.language
        )
