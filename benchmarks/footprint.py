"""The time to start, a phone's first load and its waking, memory with every language in use, and an idle lobby."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.crowd import Crowd
from benchmarks.rig import cpu_seconds, free_port, get, megabytes, running, wait_for_reply
from narrator.locales.languages import installed
from narrator.web.generated import CATALOGUE_FILES
from tests.support import browser
from tests.support.flaky_wifi import FlakyWifi
from tests.support.pace import be_patient

STARTS = 15
GAMES = 3
IDLE_SECONDS = 15
WAKE_UNTIL = """async (phase) => {
  const start = performance.now();
  document.dispatchEvent(new Event("visibilitychange"));
  while (!document.querySelector(`[data-phase="${phase}"]`)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def _start() -> float:
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--bind", "127.0.0.1", "--port", str(port), "--data-dir", folder, "--no-browser"]
        began = time.perf_counter()
        environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen(
            [sys.executable, "-m", "narrator", *flags], stdout=subprocess.DEVNULL, env=environment
        ) as server:
            wait_for_reply(port)
            took = time.perf_counter() - began
            server.terminate()
    return took


def _imports_alone() -> float:
    began = time.perf_counter()
    code = "import flask_socketio, eventlet.wsgi, os; os._exit(0)"
    subprocess.run([sys.executable, "-W", "ignore", "-c", code], check=True)
    return time.perf_counter() - began


def _first_load(chromium: Browser, language: str) -> None:
    with running() as server:
        crowd = Crowd(server.port, 15).seat()
        page = chromium.new_page(viewport=browser.PHONE, locale=language)
        be_patient(page)
        files: list[int] = []
        frames: list[str] = []
        hosts: set[str] = set()
        network: Any = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.requestWillBeSent", lambda event: hosts.add(event["request"]["url"].split("/")[2]))
        network.on("Network.loadingFinished", lambda event: files.append(event["encodedDataLength"]))
        network.on("Network.webSocketFrameReceived", lambda event: frames.append(event["response"]["payloadData"]))
        page.goto(f"http://{browser.HOST}:{server.port}/")
        page.locator("#name").fill("Łucja")
        crowd.drain(0)
        page.keyboard.press("Enter")
        page.get_by_text("Łucja").first.wait_for()
        page.wait_for_timeout(1000)
        page.context.close()
    size = (sum(files) + len("".join(frames).encode())) / 1000
    print(f"A phone's first load, to a full lobby, in {language}: {size:.0f} KB, {len(files)} files, {len(hosts)} host")


def _first_loads() -> None:
    with sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        for language in installed():
            _first_load(chromium, language)


def _memory() -> None:
    chance = Random(1)
    with running(speed=1000) as server:
        crowd = Crowd(server.port, 24, languages=[*installed()]).seat()
        for language, page in product(installed(), CATALOGUE_FILES):
            get(server.port, f"/generated/{language}/{page}-words.js")
        for _ in range(GAMES):
            crowd.play(chance)
        print(f"Server after {GAMES} games of 24 in {', '.join(installed())}: {megabytes(server.pid):.1f} MB")


def _waking() -> None:
    times = []
    with running() as server, FlakyWifi(server) as relay, sync_playwright() as playwright:
        crowd = Crowd(server.port, 15).seat()
        page = browser.launch(playwright).new_page(viewport=browser.PHONE)
        page.goto(relay.url)
        page.get_by_label("Your name", exact=True).wait_for()
        for action, phase in [("start", "cards"), ("end_game", "finale")] * 5:
            relay.freeze()
            crowd.drain()
            crowd.act(crowd.host, type=action)
            times.append(page.evaluate(WAKE_UNTIL, phase))
    print(f"Waking on a frozen connection, until current: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def _idle() -> None:
    with running(voice="system", no_sounds=False) as server:
        crowd = Crowd(server.port).seat()
        crowd.until(lambda: crowd.host.you["host"]["voices"] != ["none"])
        crowd.drain(3)
        crowd.skip_speech()
        before, until = cpu_seconds(server.pid), time.monotonic() + IDLE_SECONDS
        crowd.until(lambda: time.monotonic() > until)
        print(f"Idle lobby of 17 pages: {(cpu_seconds(server.pid) - before) / IDLE_SECONDS:.2%} of a core")


def main() -> None:
    ours, theirs = map(median, zip(*((_start(), _imports_alone()) for _ in range(STARTS)), strict=True))
    print(
        f"Start to first reply: {1000 * ours:.0f} ms, imports alone {1000 * theirs:.0f} ms, ratio {ours / theirs:.2f}"
    )
    _first_loads()
    _memory()
    _waking()
    _idle()
