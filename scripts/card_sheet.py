"""A sheet of every role's card, with a grey thumbnail of each, into docs/pictures. Prints each card's light.

Run from the checkout with `python -m scripts.card_sheet`.
"""

import io
from pathlib import Path

from PIL import Image, ImageStat
from playwright.sync_api import sync_playwright

from narrator.rules.roles import Role
from tests.support import browser, puppet

SHEET = Path(__file__).resolve().parents[1] / "docs" / "pictures" / "cards.webp"


_PAGE = """<!doctype html>
<link rel="stylesheet" href="/shared/base.css">
<style>
  body { display: grid; grid-template-columns: repeat(5, 240px); gap: 16px; width: max-content; padding: 16px; }
  figure { margin: 0; }
  figcaption { display: flex; align-items: center; gap: 12px; margin-top: 6px; font: 28px var(--gothic); }
  svg { display: block; }
  figcaption svg { width: 44px; filter: grayscale(1); }
</style>
<script src="/vendor/preact.js"></script><script src="/vendor/hooks.js"></script><script src="/vendor/htm.js"></script>
<body>"""

_DRAW = """async (roles) => {
  const [{ html, render }, { RoleArt }] = await Promise.all([import("/shared/ui.js"), import("/shared/art.js")]);
  render(roles.map((role) => html`
    <figure><${RoleArt} role=${role} /><figcaption><${RoleArt} role=${role} />${role}</figcaption></figure>`
  ), document.body);
  await document.fonts.load("28px Gothic");
  return [...document.querySelectorAll("figure > svg")].map((card) => {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    return [left, top, right, bottom];
  });
}"""


def _light(card: Image.Image) -> float:
    """Its mean luminance, as a percentage of white's."""
    red, green, blue = ImageStat.Stat(card.point(lambda level: round(255 * (level / 255) ** 2.2))).mean
    return (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 2.55


def main() -> None:
    with puppet.serving_files() as url, sync_playwright() as playwright:
        page = browser.launch(playwright).new_page()
        page.goto(f"{url}/shared/base.css")  # any file will do: the sheet needs only the server's origin
        page.set_content(_PAGE)
        boxes = page.evaluate(_DRAW, list(Role))
        sheet = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    sheet.save(SHEET, quality=88)
    for role, box in zip(Role, boxes, strict=True):
        print(f"{role:12}{_light(sheet.crop(box)):.1f}%")


if __name__ == "__main__":
    main()
