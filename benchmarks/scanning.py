"""24 phones scan the code at once, on a shared link. One is Chromium, and the others repeat what Chromium fetched."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.crowd import Crowd
from benchmarks.rig import running
from benchmarks.waterfall import FIELD, Replay, Step, open_until_field, record
from narrator.locales.languages import installed
from tests.support import browser

PHONES = 24
RUNS = 3


async def _replay_all(phones: list[Replay]) -> None:
    await asyncio.gather(*(phone.run() for phone in phones))
    for phone in phones:
        phone.close()


def _scan(chromium: Browser, waterfalls: dict[str, list[Step]]) -> tuple[float, float, float]:
    """Seconds until Chromium can type, until all can, and until the others have every file. The server is new."""
    with running() as server, running("link", server_port=server.port) as link, ThreadPoolExecutor() as thread:
        lobby = Crowd(link.port, 1)
        page = chromium.new_page(viewport=browser.PHONE, locale=[*waterfalls][-1])
        lobby.drain(1)
        phones = [Replay(link.port, *waterfall) for waterfall in islice(cycle(waterfalls.items()), PHONES - 1)]
        began, others = time.time(), thread.submit(asyncio.run, _replay_all(phones))
        real = open_until_field(page, f"http://{browser.HOST}:{link.port}/")
        others.result()
        page.context.close()
    typing = max(real, *(phone.ended[FIELD] for phone in phones))
    return real - began, typing - began, max(real, *(max(phone.ended.values()) for phone in phones)) - began


def main() -> None:
    with sync_playwright() as playwright:
        chromium, waterfalls = browser.launch(playwright), {}
        with running() as server, running("link", server_port=server.port) as link:
            for language in installed():
                page = chromium.new_page(viewport=browser.PHONE, locale=language)
                waterfalls[language] = record(page, f"http://{browser.HOST}:{link.port}/")
                page.context.close()
        longest = max(waterfalls, key=lambda language: len(waterfalls[language]))  # the one with the most fonts
        for languages in dict.fromkeys([(longest,), tuple(waterfalls)]):
            runs = [_scan(chromium, {code: waterfalls[code] for code in languages}) for _ in range(RUNS)]
            real, typing, loaded = zip(*runs, strict=True)
            print(
                f"{PHONES} phones in {', '.join(languages)}: all can type after {median(typing):.2f} s, "
                f"at worst {max(typing):.2f} (Chromium {median(real):.2f}); fonts and all {median(loaded):.2f} s",
                flush=True,
            )
