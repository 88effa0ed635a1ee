### What only the TV shows. Captions, notices and the chronicle reach it already worded.

tagline = Vampires against Villagers
connecting = Looking for the village…
full_screen = Full screen
time_left = Time left
turn = Pass the phone to { $name }
known-vampire = A vampire
known-innocent = Not a vampire

banner-cut_off = This screen has lost the host machine. Trying again…
banner-click_for_sound = Click, or press any key, to play the sound on this screen.
banner-unplayable = This browser cannot play some sounds. The host can move the sound to the host machine in Settings.
banner-click_to_stay_awake = Tap or click once to keep this screen awake.

## Joining

join-scan = Scan to play
join-small = Join or rejoin
join-code = QR code for { $url }
join-wifi = First join the Wi-Fi
    .code = QR code for the Wi-Fi network { $name }
join-locked = The gates are locked
join-waiting = Next game
join-watching = { $count } watching
join-hint = Nobody can get in? Check these:
    .network = Phones are on the same Wi-Fi as this machine.
    .isolation = It is not a guest network, which keeps devices apart.
    .firewall = This machine's firewall lets Duskfall through.

## The lobby

lobby-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
lobby-empty = The village is empty. The first to join is the host.
lobby-no_phone_yet =
    { $count ->
        [one] One player has no phone yet, and would sit out.
       *[other] { $count } players have no phone yet, and would sit out.
    }
lobby-ready = Waiting for the host to start.
lobby-bots = Short of players? The host can add bots.
lobby-cast = The cast

and_more = and { $count } more
fame-tonight = Tonight's standings
fame-hall = Hall of fame
fame-sides = Wins by side
fame-record = { $wins } of { $games }
fame-xp = { $xp } XP

## The street

street = The village
    .stand_in = “{ $stand_in }”
mark-host = Host
mark-bot = Bot
mark-speaking = Speaking
mark-offline = Offline
mark-voted = Has voted
mark-dead = Dead
mark-ghost_vote = Still has a ghost vote
mark-rumoured = The subject of a rumour
mark-left = Left
mark-winner = Winner
mark-turn = Has the phone

## The phases in which the room waits

cards = The cards are dealt
    .text =
        { $mode ->
            [phones] Read yours in secret, then tap “Got it”.
           *[other] Read yours in secret when it reaches you.
        }
night = The village sleeps
    .text = Everyone alive picks a name. Not a word.
    .safe = Pick a name. Nobody is bitten tonight.
shot = The Hunter aims
    .text = One last shot. Nobody move.
shot-masked = The night is not over
    .text = Everyone picks one more name.
clues = The visions come
    .text = Read your clue in secret.
peek = The morning post
    .text = Everyone peeks at their secret, news or no news.
call = Close your eyes
    .text = Listen to the voice, and do not peek.
sunrise = The sun is rising
    .text = The host taps Continue to send the clues.
helper = { $name } stays awake at night, and taps the victim.
hands = A show of hands
    .text = Who gets the silver bullet? The host marks the name.
hands-marked = Is that final?
    .text = The silver bullet is for { $name }.
    .nobody = Nobody is to be shot today.
    .undo = The host can still undo it.
discussion = Who is lying?
    .text = Accuse, defend, bluff. The vote comes next.
    .unlimited = Take your time. The host calls the vote.
evidence-no_losses = Nobody is dead
    .text = So far.
vote =
    { $rules ->
        [oracle] Who gets the silver bullet?
       *[other] Who shall be banished?
    }
    .again = A tie. Vote again!
    .count = { $count } of { $total } have voted
    .ghosts =
        { $count ->
            [one] One ghost may vote too
           *[other] { $count } ghosts may vote too
        }
last_words = Everyone else, listen.

paused = Paused
    .resume = The host can tap Resume.
paused-host = The host has paused the game.
paused-restart = The host machine restarted. Nothing was lost.
paused-idle = Nobody has made a move for two rounds.
paused-sleep = The host machine fell asleep. Nothing was lost.

## The newspaper. Each rule set has its own.

paper-village = The Duskfall Chronicle
    .motto = All the news that survived the night
    .price = One garlic clove
    .awaited = Stop the presses!
    .quiet = All quiet in the night
    .quiet_text = Every bed is warm and every neck accounted for.
    .deaths =
        { $count ->
            [one] Death in the night!
           *[other] A night of horrors!
        }
paper-oracle = The Morning Oracle
    .motto = We saw it coming
    .price = One silver coin
    .awaited = The mists are clearing…
    .quiet = No grave to dig today
    .quiet_text = The omens were kind, and everyone woke.
    .deaths =
        { $count ->
            [one] The omens were true!
           *[other] The omens were dire!
        }
dateline-issue = Morning { $round }
dateline-alive =
    { $count ->
        [one] { $count } soul remains
       *[other] { $count } souls remain
    }
obituary-bitten = Bitten in bed.
obituary-visiting = Slept at the wrong house.
obituary-guarding = Took the bite for another.
obituary-poisoned = Poisoned by a potion.
obituary-mauled = Mauled by the Werewolf.
obituary-grief = Died of a broken heart.
obituary-shot = Shot by the Hunter.
obituary-untold = Did not live to see the dawn.
rumour = Rumour has it
    .text = Tongues wag about { $name }. It adds a vote, if anyone votes that way.

## The count

tally = The ballots
    .opening = The hands have spoken
    .left =
        { $count ->
            [one] One ballot left
           *[other] { $count } ballots left
        }
    .no_target =
        { $rules ->
            [oracle] No vote
           *[other] Pass
        }
    .total = Votes: { $count }
    .spared = Nobody goes today.
fate-shot = Shot by the Hunter
fate-grief = Died of grief
fate-untold = Fell dead
verdict-banished =
    { $rules ->
        [oracle] The silver bullet
       *[other] Banished
    }
verdict-tie = A tie
verdict-revote = A tie. Vote again!
verdict-nobody = No verdict
standing-ahead = Ahead
standing-level = Tied
standing-chosen = Out
standing-pardoned = { pardoned }

## A card is turned

unmasking = Who were they, really?
    .asked = Are you a vampire?

## The finale

reason-no_vampires = Not one vampire is left.
reason-parity = The vampires are as many as the rest.
reason-jester_banished = Banished, exactly as planned.
reason-last_predator = Nobody is left who could stop it.
reason-last_couple = From different sides, and the last two alive.
reason-only_allies = Everyone alive is on their side.
reason-stalemate = Three rounds passed without a death.
reason-too_few = Too few are left to go on.
reason-abandoned = The host ended the game.

finale-roles = Who was who
finale-chronicle = What really happened
finale-suspicions = Who suspected whom
finale-clues = The clues, and the truth
    .key = A bat marks each real vampire.
finale-churchyard = In the churchyard
finale-awards = Honours and disgraces
finale-gains = Levels and titles
    .xp = +{ $xp } XP
    .levelled = Level { $level }!
    .more = +{ $count }
finale-standings = The village remembers
finale-page = Page { $number } of { $count }

## The nights acted out. A stamp goes on a house, so it has room for a word or two.

stamp-left = Went home
stamp-lock_in = Locked in
stamp-bitten = Bitten!
stamp-visiting = Bitten too!
stamp-saved = Saved!
stamp-away = Not home
stamp-saw_vampire = Vampire!
stamp-saw_innocent = No fangs
stamp-shot = Shot!
stamp-banished =
    { $rules ->
        [oracle] Shot!
       *[other] Banished!
    }
stamp-tie = Tied
stamp-guarding = Fallen!
stamp-poisoned = Poisoned!
stamp-mauled = Mauled!
stamp-grief = Grief!
stamp-cured = Cured!
stamp-immune = Too furry
stamp-shielded = Guarded!
stamp-endured = Too tough
stamp-turned = Turned!
stamp-maul_missed = Not home
stamp-maul_stopped = Saved!
stamp-thwarted = Dazed
stamp-bound = In love
stamp-inherited = New Seer
stamp-rumoured = Rumour
stamp-pardoned = Pardoned!
stamp-heir_saw_vampire = Vampire!
stamp-heir_saw_innocent = No fangs
stamp-misjudged = Wronged
stamp-deceived = Missed!

## Host controls

controls = Host controls
control-start = Start
control-rematch = Rematch
control-lesson = How to play
control-skip = Skip
control-skip_rest = Skip all
control-start_vote = Start the vote
control-end_last_words = End the speech
control-continue = Continue
control-pause = Pause
control-resume = Resume
control-lobby = Back to lobby
control-absent =
    { $more ->
        [0] Offline, or with no phone: { $names }.
       *[other] Offline, or with no phone: { $names } and { $more } more.
    }
    .yes = Deal anyway
    .no = Wait
control-end = End game
    .question = End this game with no winner?
    .yes = Yes, end it
    .no = Keep playing
control-address = Address
control-allow_sms = Allow SMS
control-cast = Cast
control-desk = Host menu
control-play = Play on this computer

asks-seat = Someone asks for the seat of { $name }.
asks-link = A phone asks to be linked to { $name }.
evening-host_chooses = The host can carry on, or start a new evening.
evening-join = Join to start a new one. Its host can still carry on.
evening-drop_game = Give up that game?
    .yes = Give it up
    .no = Keep it
pairing_code = To give this screen the controls, the host types
request-more = { $count } more waiting
