"""The lobby of a chaos game, for each way of playing."""

from narrator.party.seats.bot_names import NAMES
from tests.server.unlucky_page import UnluckyPage

WAYS = ("phones", "mixed", "one-phone", "table")
WATCHERS = ("Watcher", "Onlooker", "Bystander")
HOUSE_RULES = ("reveal", "first_bite", "ghost_vote", "last_words")


def seat_party(server, way, rules, players, cast, chance):
    """Returns the phones, the host's first."""
    first, *others = NAMES[:players]
    with_phones = {"phones": len(others), "mixed": len(others) * 3 // 5}.get(way, chance.randrange(3))
    phones = [_joined(server, name) for name in (first, *others[:with_phones])]
    host, phoneless = phones[0], others[with_phones:]
    if way == "mixed":
        for name in phoneless:
            _share(host, chance.choice(phones), name, chance)
        phones += [_joined(server, name, watch=True) for name in WATCHERS[: chance.randint(1, len(WATCHERS))]]
    elif phoneless:
        host.insist("roster", text="\n".join(phoneless))
        host.holds.update(others)
    if way == "one-phone":  # where a linked phone is sent no secrets
        for linked in phones[1:]:
            linked.holds.clear()
    house_rules = {name: chance.random() < 0.5 for name in HOUSE_RULES} | {"tie": chance.choice(["nobody", "revote"])}
    host.insist("settings", mode=way.replace("mixed", "phones"), rules=rules, slow=True, discussion=0, **house_rules)
    host.insist("choose_cast", id=cast)
    return phones


def _joined(server, name, *, watch=False):
    phone = UnluckyPage(server, name)
    phone.insist("join", name=name, watch=watch)
    phone.holds.update([] if watch else [name])
    return phone


def _share(host, owner, name, chance):
    owner.holds.add(name)
    if chance.random() < 0.5:
        owner.insist("add_seat", name=name)
    else:
        host.insist("roster", text=name)
        host.insist("move_seat", name=name, to=owner.label)
