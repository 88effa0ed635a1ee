"""A name for a bot in each of the 24 seats."""

NAMES = (
    "Agatha", "Barnaby", "Cordelia", "Dorian", "Edith", "Felix", "Greta", "Hugo",
    "Imogen", "Jasper", "Lenore", "Mortimer", "Nora", "Oscar", "Prudence", "Silas",
    "Tabitha", "Ulric", "Violet", "Winston", "Yvette", "Ambrose", "Beatrix", "Caspar",
)  # fmt: skip
