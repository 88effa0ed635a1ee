"""What the guests of a chaos game tap. Each sees only their page's view; buttons.py checks that it offers the tap."""

from narrator.bots.player import next_host_tap, next_tap

SECOND_THOUGHT_RATE = 0.2  # of changing a choice, undoing a show of hands, or looking again


def _present(room):
    return {player["name"]: player for player in room["players"] if not player["left"]}


class Guests:
    def __init__(self, chance):
        self._chance = chance
        self.leavers = []
        self.movers = []  # whose seats the host will move, although their phones work
        self.stranded = []  # on a phone that has died
        self.spare = None  # the phone that is to take its place. With none, the host moves its seats
        self._occasions = set()

    def next_action(self, page, view):
        room, you = view["room"], view["you"]
        if room["phase"]["kind"] in ("lobby", "finale"):
            return None
        if page.auth["page"] == "phone" and you["evening"] and "carry_on" in you["evening"]["answers"]:
            return {"type": "carry_on"}
        if you["host"] and you["host"]["requests"]:
            return {"type": "answer", "request": you["host"]["requests"][0]["id"], "allow": True}
        if page.auth["page"] == "tv":
            return None
        if you["status"] == "stranger":
            return self._claim(room) if page is self.spare else None
        return (
            self._depart(room, you)
            or self._move(room, you)
            or self._second_thought(page, room, you)
            or self._play(room, you)
        )

    def _claim(self, room):
        present = _present(room)
        if owners := [name for name in self.stranded if name in present and present[name]["linked"]]:
            return {"type": "claim", "name": owners[0]}
        return {"type": "claim_shared"} if room["settings"]["mode"] != "phones" else None

    def _depart(self, room, you):
        if not self.leavers:
            return None
        name, seats = self.leavers[0], [seat["name"] for seat in you["seats"]]
        if you["status"] == "seated" and you["name"] == name:
            action = {"type": "leave"}
        elif len(seats) > 1 and name in seats:
            action = {"type": "leave", "name": name}
        elif you["host"] and (you["name"] != name or room["settings"]["mode"] != "phones"):
            action = {"type": "remove", "name": name}
        else:
            return None
        del self.leavers[0]
        return action

    def _move(self, room, you):
        if not you["host"] or room["settings"]["mode"] != "phones":
            return None
        present = {name: player for name, player in _present(room).items() if name not in you["host"]["leaving"]}
        offline = [name for name in self.stranded if name in present and not (self.spare or present[name]["online"])]
        name = offline[0] if offline else self.movers.pop() if self.movers else None
        if name not in present:
            return None
        owners = [other for other, player in present.items() if player["linked"] and player["online"]]
        owners += [watcher["name"] for watcher in room["audience"]]
        owners = [owner for owner in owners if owner != (present[name]["shares"] or name)]
        return {"type": "move_seat", "name": name, "to": self._chance.choice(owners)} if owners else None

    def _happens(self, *occasion):
        """Decided once for each, however often it is asked."""
        is_new = occasion not in self._occasions
        self._occasions.add(occasion)
        return is_new and self._chance.random() < SECOND_THOUGHT_RATE

    def _second_thought(self, page, room, you):
        if room["paused"]:
            return None
        phase, task, last = room["phase"]["id"], you["task"], page.taps[-1] if page.taps else None
        has_chosen = last and last.is_choice and last.phase == room["phase"]
        if has_chosen and task and task["tiles"] and self._happens("change", phase, last.who):
            return last.action | {"target": self._chance.choice(task["tiles"])}
        if you["host"] and room["table"] and room["table"]["marked"] and not you["turn"]:
            return {"type": "undo"} if self._happens("undo", phase) else None
        if you["may_look_again"] and self._happens("look", phase, page.label):
            return {"type": "look_again", "name": self._chance.choice(you["may_look_again"])}
        question = you["status"] == "audience" and you["prophecy"] and you["prophecy"]["question"]
        if question and not question["answer"]:
            return {"type": "prophesy", "target": self._chance.choice(question["tiles"])}
        return None

    def _play(self, room, you):
        action = next_tap(room, you, self._chance)
        if action == {"type": "ready"} and you["turn"]:  # where the page has Done in its place
            return {"type": "end_turn", "name": you["turn"]["name"]}
        return action or (you["host"] and next_host_tap(room, self._chance))
