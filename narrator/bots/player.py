"""A bot's next tap, given the frame that its page would show."""

from random import Random

import msgspec

from narrator.bots import View
from narrator.bots.mind import Mind, choose_aim, choose_vote
from narrator.bots.night import choose_pick
from narrator.bots.speech import choose_last_words, choose_statement


def next_tap(room: View, you: View, chance: Random) -> View | None:
    """The action to send, or None if there is nothing to do."""
    turn = you["turn"]
    if room["paused"]:
        return None
    if turn and not turn["open"]:
        return {"type": "open_turn", "name": turn["name"]}
    if room["phase"]["kind"] == "discussion" and you["secret"] and not turn:
        return talk_tap(room, you["secret"], chance) or _ready_tap(room, you["secret"]["name"])
    if room["phase"]["kind"] == "last_words" and you["secret"]:
        return talk_tap(room, you["secret"], chance)
    tap = _do_task(room, you, chance) if you["task"] else None
    return tap or (turn and {"type": "end_turn", "name": turn["name"]})


def talk_tap(room: View, secret: View, chance: Random) -> View | None:
    """What this player says, if they have the floor."""
    if room["paused"] or not room["talk"] or room["talk"]["speaker"] != secret["name"]:
        return None
    choose = choose_last_words if room["phase"]["kind"] == "last_words" else choose_statement
    statement = choose(Mind.of(room, secret), chance)
    fields = msgspec.to_builtins(statement) if statement else {"name": secret["name"]}
    return {"type": "talk"} | {key: value for key, value in fields.items() if key != "round"}


def _ready_tap(room: View, me: str) -> View | None:
    is_waiting = any(player["name"] == me and player["bot"] and player["alive"] for player in room["players"])
    is_due = is_waiting and room["talk"]["done"] and me not in room["ready_to_vote"]
    return {"type": "ready_to_vote"} if is_due else None


def _do_task(room: View, you: View, chance: Random) -> View | None:
    task, secret = you["task"], you["secret"]
    target = None
    match task["kind"]:
        case _ if task["done"]:
            pass
        case "card":
            return {"type": "ready"}
        case "vote" if task["tiles"] or task["can_pass"]:
            target = choose_vote(Mind.of(room, secret), task["tiles"], chance, can_pass=task["can_pass"])
            return {"type": "vote", "target": target}
        case "pick" if all(answer["round"] != room["phase"]["round"] for answer in secret["answers"]):
            leaders = None if you["turn"] else _leaders(room, secret["name"])
            target = choose_pick(Mind.of(room, secret), secret, task["tiles"], chance, leaders)
        case "shot":
            target = choose_aim(Mind.of(room, secret), secret, task["tiles"], chance)
        case "victim":  # nobody points for a bot, so it tries names until one is allowed
            target = chance.choice(task["tiles"])
    return {"type": "pick", "target": target} if target else None


def _leaders(room: View, me: str) -> list[str]:
    """People first, then the bots seated earlier, so that no two bots copy each other."""
    seats = [player["name"] for player in sorted(room["players"], key=lambda player: player["bot"])]
    return seats[: seats.index(me)]


def next_host_tap(room: View, chance: Random) -> View | None:
    """What a host must do for a game of bots to go on, once the voice has had its say."""
    if room["paused"]:
        return {"type": "resume"}
    if room["caption"] or room["turn"]:
        return None
    match room["phase"]["kind"]:
        case "discussion" if not room["settings"]["discussion"] and (not room["talk"] or room["talk"]["done"]):
            return {"type": "start_vote"}
        case "cards" | "sunrise" if room["table"]:
            return {"type": "continue"}
        case "hands" if not room["table"]["marked"]:
            return {
                "type": "mark",
                "name": chance.choice([player["name"] for player in room["players"] if player["alive"]]),
            }
    return None
