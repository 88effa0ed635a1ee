"""Use a bundle as a host would: from an awkward folder, with no Python on the path and no voice downloaded."""

AWKWARD_NAME = "Zoë Łucja 夜"  # one letter that Windows-1252 has, and two that it lacks
