"""The TV's frames for each reveal and each act, made up from a real one so that there can be up to 24 players."""

import copy

from narrator.party.actions import FACES
from tests.support.scenes import names_for, scenes

PAPER = [
    ("To let", "One cottage, left in a hurry by {}. Kettle still warm."),
    ("Seen about", "{} was spotted eating garlic in the square, slowly, where everyone could watch."),
    ("Letters", "I am not a vampire, and I resent the tone of yesterday's vote. Yours coldly, {}."),
]
# Holds each new animation at its start, so that nothing depends on the machine's speed.
FREEZE_AT_START = """async (frame) => {
  document.getAnimations().forEach((animation) => { animation.currentTime = 60000; animation.pause(); });
  const earlier = document.getAnimations();
  const freeze = () => {
    window.frozen = document.getAnimations().filter((animation) => !earlier.includes(animation));
    frozen.forEach((animation) => { animation.pause(); animation.currentTime = 0; });
  };
  puppet.handlers.view(frame);
  do {
    await new Promise((drawn) => setTimeout(drawn));
    freeze();
  } while (document.querySelector(".acting") && !document.querySelector(".act"));
}"""


class Telling:
    """One phase as it is told. Each method returns the frame that the TV would be sent next."""

    def __init__(self, kind, players, *, longest=False, rules="village"):
        self.names = names_for(players, longest=longest)
        self._frame = copy.deepcopy(scenes(4)["night"].tv)
        self.room = room = self._frame["room"]
        seated = room["players"][1]
        room["players"] = [
            seated | {"name": name, "face": seat % FACES, "stand_in": None} for seat, name in enumerate(self.names)
        ]
        room["phase"]["kind"], room["settings"]["rules"] = kind, rules
        room.update(clock=None, notices=[], scene="dawn" if kind == "news" else "day")
        if kind == "news":
            room["news"] = {"quiet": False, "deaths": [], "rumour": None}
            # With no `names` none is withdrawn, so the paper is as full as it can be.
            room["paper"] = [{"heading": head, "text": text.format(self.names[1]), "names": []} for head, text in PAPER]
        elif kind == "result":
            room["tally"] = {"groups": [], "verdict": None, "shot": None, "pardoned": None, "deaths": []}
        else:
            room["finale"] = {"side": None, "reason": None, "winners": [], "chronicle": []}
            room["finale"] |= {"awards": [], "prophets": [], "gains": []}

    def say(self, key):
        """With no key, the silence after a skip."""
        line = self.room["caption"] or {"id": 0}
        self.room["caption"] = key and {"id": line["id"] + 1, "key": key, "text": key, "seconds": 2}
        return copy.deepcopy(self._frame)

    def _kill(self, seat):
        self.room["players"][seat]["alive"] = False
        return self.names[seat]

    def bury(self, seats):
        for seat in seats:
            self._kill(seat)
        return self

    def death(self, seat, cause):
        self.room["news"]["deaths"].append({"name": self._kill(seat), "cause": cause})
        return self.say(f"news.{cause or 'death'}")

    def quiet(self):
        self.room["news"]["quiet"] = True
        return self.say("news.quiet")

    def rumour(self, seat):
        self.room["news"]["rumour"] = self.names[seat]
        return self.say("news.rumour")

    def unmask(self, seat, role, was=None):
        self.room["players"][seat].update(role=role, was=was)
        return self.say("unmask.turned" if was else "unmask")

    def ballot(self, voter, seat):
        """It lands in silence, under the last caption."""
        groups, target = self.room["tally"]["groups"], None if seat is None else self.names[seat]
        if target not in [group["target"] for group in groups]:
            groups.append({"target": target, "voters": [], "total": 0})
        group = next(group for group in groups if group["target"] == target)
        group["voters"].append(self.names[voter])
        group["total"] += target is not None
        return copy.deepcopy(self._frame)

    def count(self):
        """A Pass, a lone vote, and a close race between the first two seats."""
        last = len(self.names) - 1
        ballots = [(last, None), (0, 2), *((voter, (voter + 1) % 2) for voter in range(1, last))]
        return [self.ballot(*ballot) for ballot in ballots]

    def verdict(self, kind, *seats):
        names = [self._kill(seat) if kind == "banished" else self.names[seat] for seat in seats]
        self.room["tally"]["verdict"] = {"kind": kind, "names": names}
        return self.say("result.all_pass" if kind == "nobody" else f"result.{kind}")

    def shot(self, seat):
        self.room["tally"]["shot"] = self.names[seat]
        return self.collapse(seat, "shot")

    def collapse(self, seat, cause):
        self.room["tally"]["deaths"].append({"name": self._kill(seat), "cause": cause})
        return self.say(f"result.{cause or 'death'}")

    def rumour_vote(self, seat):
        group = next(group for group in self.room["tally"]["groups"] if group["target"] == self.names[seat])
        group.update(rumour=True, total=group["total"] + 1)
        return self.say("count.rumour")

    def pardon(self, seat):
        self.room["players"][seat]["role"] = "noble"
        self.room["tally"].update(verdict={"kind": "nobody", "names": []}, pardoned=self.names[seat])
        return self.say("result.pardoned")

    def victory(self, side, reason, seats):
        self.room["finale"].update(side=side, reason=reason, winners=[self.names[seat] for seat in seats])
        self.room["scene"] = {"vampires": "night", "werewolf": "night", "sweethearts": "dusk"}.get(side, "day")
        return self.say(f"finale.{reason}.{side}" if reason == "stalemate" else f"finale.{reason}")


def acts(players, *, longest=False):
    """By name, the frame before each moment and then the frames of the moment itself."""

    def telling(kind, **options):
        return Telling(kind, players, longest=longest, **options)

    def counted(**options):
        result = telling("result", **options)
        result.count()
        return result

    def told(story, lead_in, fact, *arguments):
        return [story.say(lead_in), fact(story, *arguments)]

    def ending(side, reason, winners):
        return told(telling("finale").bury(range(players - 2)), "finale.open", Telling.victory, side, reason, winners)

    castle_morning, castle_day, pardoning = telling("news"), counted(), counted()
    castle_day.verdict("banished", 0)
    pardoning.rumour_vote(0)
    morning, day, result = telling("news"), counted(), telling("result")
    vampires = range(players - max(1, players // 4), players)
    return {
        "lead-in": told(telling("news"), "news.open", Telling.say, "news.lead"),
        "bite": told(morning, "news.lead", Telling.death, 0, "bitten"),
        "role": told(morning, "unmask.lead", Telling.unmask, 0, "hunter"),
        "visit": told(morning, "news.more", Telling.death, 2, "visiting"),
        "night shot": told(morning, "news.more", Telling.death, 3, "shot"),
        "untold death": told(telling("news"), "news.lead", Telling.death, 1, None),
        "quiet night": told(telling("news"), "news.lead", Telling.quiet),
        "count": [result.say("result.open"), *result.count()[:-1]],
        "banishment": told(day, "count.last_open", Telling.verdict, "banished", 0),
        "day shot": told(day, "result.aim", Telling.shot, 1),
        "silver bullet": told(counted(rules="oracle"), "count.last", Telling.verdict, "banished", 0),
        "tie": told(counted(), "count.last_open", Telling.verdict, "tie", 0, 1),
        "no verdict": told(telling("result"), "result.hands", Telling.verdict, "nobody"),
        "village wins": told(
            telling("finale").bury(vampires),
            "finale.open",
            Telling.victory,
            "village",
            "no_vampires",
            range(vampires[0]),
        ),
        "vampires win": told(
            telling("finale").bury(range(players // 2)), "finale.open", Telling.victory, "vampires", "parity", vampires
        ),
        "jester wins": told(
            telling("finale").bury([1]), "finale.open", Telling.victory, "jester", "jester_banished", [1]
        ),
        "guard": told(castle_morning, "news.lead", Telling.death, 0, "guarding"),
        "rumour": told(castle_morning, "news.gossip", Telling.rumour, 3),
        "poison": told(telling("news"), "news.lead", Telling.death, 1, "poisoned"),
        "mauling": told(telling("news"), "news.lead", Telling.death, 2, "mauled"),
        "night grief": told(telling("news"), "news.lead", Telling.death, 3, "grief"),
        "turned": told(castle_day, "unmask.lead", Telling.unmask, 0, "vampire", "cursed"),
        "day grief": told(castle_day, "result.more", Telling.collapse, 1, "grief"),
        "pardon": told(pardoning, "count.last", Telling.pardon, 0),
        "werewolf": ending("werewolf", "last_predator", [players - 1]),
        "sweethearts": ending("sweethearts", "last_couple", [players - 2, players - 1]),
        "only allies": ending("vampires", "only_allies", range(vampires[0] - 2, players)),
        "stalemate": ending("vampires", "stalemate", vampires),
    }
