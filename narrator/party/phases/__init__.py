"""A file for each phase, named after its kind.

base, choosing and telling hold their base classes. flow, scheduler, clock, turns and floor are what runs them.
"""
