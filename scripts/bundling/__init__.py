"""What scripts/bundle.py runs, once it has an environment."""

NAME = "Duskfall"
LICENCES = "LICENCES.txt"
