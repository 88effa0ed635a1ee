"""Every duration of a party, in seconds."""

CARDS = 60
NIGHT = 45
VOTE = 30
SHOT = 20
LAST_WORDS = 15
ALL_CHOSEN = 3  # left on the clock once all have chosen, so that the last to choose can read an answer
TOP_UP = 10  # the least left on the clock after a departure
DISCUSSION_WARNING = 30
NIGHT_REMINDER_SHARE = 0.6  # of the night that is left when the voice says that someone has not picked
LAST_SECONDS = 5

EARLY_PROPHECY = 20  # from nightfall, or from the start of the discussion
REACTION = 3.5  # on the TV

COVER = 1  # the least for a cover, so that a double tap cannot open the next player's turn
EACH_EXTRA_PLAYER = 15  # added to a clock, for each on the fullest phone
TURN = 4  # the least for a turn, since a quick one would give a plain Villager away

VAMPIRES_MEET = 10
VAMPIRES_HUNT = 20
VAMPIRES_SETTLE = 4
UNDO = 5

BOT_PATIENCE = 3  # for a bot with the floor to answer. That may be over a socket, so speed does not shorten it
QUICKEST_TALK = 4  # from one statement to the next
SLOWEST_TALK = 7
UNTIMED_TALK = 120  # an unlimited discussion is paced as one this long

HOST_WARNING = 60
HOST_HAND_OVER = 120
NOTICE = 12
LONG_NOTICE = 60  # for a notice posted at the start, before any screen is there to show it
PAIRING = 120  # for which the TVs show their codes
PAIRING_BARRED = 60  # after too many wrong ones
JOIN_HINT = 60
IDLE_ROUNDS = 2

LINGER = 4  # what has been told stays up this long, even if its speech is skipped
EXTRA_TIME = 30
LONGEST_DISCUSSION = 600  # of time left, beyond which no more is added
BREATH = 0.35  # between spoken lines
VOICE_PATIENCE = 5
OVERSLEPT = 10  # a gap this long between two looks at the clock means that the machine slept
STALE_PARTY = 12 * 60 * 60  # without a tap, after which the evening is over
