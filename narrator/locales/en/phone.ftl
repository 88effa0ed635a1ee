### What only the phone's game page shows.

connecting = Finding the village…
cut_off = Cut off from the party. Reconnecting… Is this phone still on the Wi-Fi?
latecomer = You are watching. You get a seat in the next game.
audience = You are in the audience.
audience-no_seat = Every seat is taken. You are watching, and get the next that comes free.
out-dead = You are a ghost. No words, no winks.
out-ghost = You are a ghost. Talk by day, and vote once.
out-ghost_spent = Your ghost vote is spent. You may talk by day.
listen = Heads up, and listen.
look_away = Everyone else, look away.

## The heading, by phase

phase-lobby = { game }
phase-cards = The deal
phase-night = { time-night }
phase-call = { time-night }
phase-shot = The Hunter
phase-news = Dawn { $round }
phase-clues = { phase-news }
phase-sunrise = { phase-news }
phase-discussion = { time-day }
phase-vote = The vote
phase-hands = { phase-vote }
phase-result = The verdict
phase-last_words = { setting-last_words }
phase-finale = The end

## Joining

welcome = Come in, it's getting dark
    .hint = Some of your friends are vampires.
    .under_way = A game is on. Join to watch, and play the next.
join = Join
    .is_that_you = If that is you, use the button below.
claim = Who are you?
    .seat = I already have a seat
    .link = Link my seat
    .shared = Pass this phone round
asking = Knock, knock
    .hint = Ask the host to allow it.
    .by_key = Allow it on the TV.
    .number = This phone's request is number { $id }.
replaced = You are playing in another tab
    .hint = Go back to it, or carry on here.
    .play_here = Play here

request = A knock at the door
    .hint = Allow it only if you can see that it is really them.
    .answer = Answer
asks-seat = A phone asks for the seat of { $name }.
asks-link = A phone asks to link to { $name }.
namesakes = Is this you?
    .found = Is this you? { $name } has played here before.
    .hint = Someone has played here under your name. If it was you, get your level and titles back. What you earn on this phone is added to them.
    .hint_sharer = Ask { $name }: someone has played here under that name. If it was them, they get their level and titles back, and keep what they earn on this phone.
    .no = No, that is someone else

## The lobby

lobby-count =
    { $watching ->
        [0] In the village: { $count }
       *[other] In the village: { $count }. Watching: { $watching }
    }
lobby-host = Host
lobby-bot = Bot
lobby-offline = Offline
lobby-no_phone = No phone yet
lobby-shares = With { $name }
lobby-share =
    { $count ->
        [one] Share phone
       *[other] { $count } on this phone
    }
lobby-add_players = Add players
lobby-start = Start the game
lobby-guest_hint =
    { $mode ->
        [one-phone] You're linked. You play on the host's phone.
       *[other] You're in. The host starts when all are here.
    }
lesson = How to play
    .end = End lesson

looks = Your name and face
    .change = Change
    .name = Name
    .stand_in = The voice calls you { $stand_in }.
    .face = Face { $number }
    .respell = Said wrong? Spell it as it sounds.
    .hear = Hear it
    .reset = Reset

cast = The cast
    .see = The roles
    .choose = Change cast
    .edit = Edit roles
    .others = +{ $count }
    .suits = For { $min } to { $max } players
    .saved = Saved here
    .filler = Villagers fill the other seats.
    .unlocks = From { $count } players
    .needs = Needs a { $role }
    .most = At the limit
    .replaces = Needs a Vampire's place
    .fewer =
        { $count ->
            [one] One { $role } fewer
           *[other] One { $role } pair fewer
        }
    .more =
        { $count ->
            [one] One { $role } more
           *[other] One { $role } pair more
        }
balance =
    .village = Favours the Village
    .even = About even
    .vampires = Favours the Vampires
    .estimate = an estimate from bots
saved_casts = Saved casts
    .name = A name for this cast
    .save = Save
    .hint = It is kept for other evenings. Villagers fill the other seats.
    .replace = Replace it
    .delete = Delete { $name }
    .role =
        { $count ->
            [one] { $role }
           *[other] { $role } { copies }
        }
goal = Goal: { $goal }

players = Players
    .type = Type names, or paste them from a chat, a note, a mail or a spreadsheet
    .add = Add
    .last_roster = Last time's players
    .seating_hint = Put them in the order they sit. To delete one, hold the name or tap the cross.
    .hint =
        { $mode ->
            [phones] The crown hands hosting over. The phone moves a player to another's phone. The cross removes them.
           *[other] The crown hands hosting over. The cross removes a player.
        }
    .no_phone = Add people with no phone
    .audience = Watching
    .next_game = Plays the next game
    .delivery = Choose how secrets arrive
roster = The names in the list
    .number = with a private number
    .other = Use { $count }:
seat-change = Change the face or spoken name of { $name }
seat-up = Move { $name } up
seat-down = Move { $name } down
seat-move = Move { $name } to another phone
seat-remove = Remove { $name }
seat-hand_over = Make { $name } the host

sharers = On this phone
    .name = Who else will play on this phone?
    .add = Add
    .hint = You take turns behind a cover, while the other phones play.
move_seat = Whose phone?
    .hint = { $name } will take turns on it. Any phone that they had is signed out.
absent = Not everyone is here
    .hint = Wait for them, move them to another phone, or remove them.
    .nobody = Everyone is here now.
    .sits_out = No phone, so sits this game out
    .wait = Wait
    .deal_anyway = Deal anyway
    .deal = Deal

## Settings, and the values that each can have. The ways of playing and the rule sets are in common.ftl.

settings = Settings
    .unlimited = No limit
setting-mode = Play on
setting-rules = Rules
setting-discussion = Discussion
setting-tie = On a tie
choice-tie-nobody = Nobody goes
choice-tie-revote = Revote
setting-reveal = Roles of the dead
choice-reveal-true = Revealed
choice-reveal-false = Hidden
choice-first_bite-true = Off
choice-first_bite-false = On
choice-ghost_vote-false = Off
choice-ghost_vote-true = On
choice-last_words-false = Off
choice-last_words-true = On
setting-slow = Time to pick and vote
choice-slow-false = Normal
choice-slow-true = Double
setting-locked = New guests
choice-locked-false = Welcome
choice-locked-true = Locked out
setting-reactions = Reactions on the TV
choice-reactions-true = On
choice-reactions-false = Off
setting-epitaphs = Epitaphs
choice-epitaphs-true = Written or picked
choice-epitaphs-false = Picked only
setting-language = Language of the room
    .explained = For the voice and the TV. Each phone has its own.
setting-narrator = Narrator
    .explained = Of the natural voice. Each is downloaded when it is first chosen.
no_narrator = Duskfall has no natural voice for this language.
setting-voice = Voice
choice-voice-auto = Auto
choice-voice-natural = Natural
choice-voice-system = System
choice-voice-none = None
setting-output = Sound from
choice-output-host = Host machine
choice-output-tv = TV
setting-volume = Volume
setting-music = Music
setting-pace = Pace of the voice

## How secrets arrive at the table

messages = Messages
    .failed = A message failed
    .unsure = Check messages
    .number = Mobile number
    .example = +44 7700 900123
    .save = Save
    .test = Test
    .resend = Resend
    .show_here = Show on this device
    .dismiss = They have it
    .unapproved = Messages cost money. First allow them on the TV page that the duskfall command opened.
    .no_gateway = Secrets can also go by SMS. Choose Set-up in the host menu of the TV page that the host machine opened.
unsaved = A number is not saved
    .pass = { $name } will still get secrets on this device.
    .page = { $name } will still get secrets on their own page.
    .sms = { $name } will still get secrets at the old number.
    .discard = Discard
    .back = Go back
    .dropped = The number for { $name } was not saved.
delivery-pass = This device
delivery-page = Own page
delivery-sms = SMS
status-sending = Sending…
status-sent = Sent
status-failed = Failed
status-unknown = May not have arrived
status-held = Held until the party can be saved
status-missed = Has not had their secret
status-saved = Saved
status-unsaved = Not saved yet
status-tested = Test sent

## Host controls on a TV

pairing = Controls on a TV
    .how = Open { $address } in the TV's browser, and type the code that it shows.
    .ask = Show a code on the TV
    .code = The code on the TV in this room
    .pair = Pair
    .done = The TV has the controls. Press the down arrow on its remote, or point and click.
    .undo = Take the controls back
    .rights =
        { $key ->
            [true] The TV can then do all that this screen can, on later evenings too.
           *[false] The TV can then do what you can, for as long as you are the host.
        }

## The menu, and the buttons that move play on

language = Language
    .of_phone = For this phone.
    .of_seat = For the turns of { $name } on this phone.
    .of_texts = Language of the messages
    .as_room = In the room's language

menu = Menu
    .skip_line = Skip this line
    .skip_speech = Skip the speech
    .pause = Pause
    .end_game = End the game
    .profile = Profile and titles
    .watch = Just watch
    .play = Play the next game
    .leave = Leave
step-ready = Got it
step-continue = Continue
step-end_turn = Done
step-start_vote = Start the vote
step-end_last_words = End the speech
step-resume = Resume

confirm-leave = Leave the party?
    .consequence = You can join again later.
    .yes = Leave
confirm-leave_game = Leave the game?
    .consequence = You will be out for good, and cannot win.
    .yes = Leave
confirm-leave_sharer = Take them out?
    .consequence = { $name } leaves the party, and any game that is on.
    .yes = Take out
confirm-end_game = End the game?
    .consequence = It ends for everyone, with no winner.
    .yes = End it
confirm-new_evening = Start a new evening?
    .consequence = Everyone joins again, and tonight's standings start afresh. An unfinished game ends. Profiles are kept.
    .yes = Start afresh
confirm-drop_game = Give up that game?
    .consequence = It ends unfinished, and a new evening begins. Profiles are kept.
    .yes = Give it up
confirm-delete_cast = Delete this cast?
    .consequence = { $name } will no longer be offered.
    .yes = Delete
confirm-remove = Remove a player?
    .consequence = { $name } loses their seat at once.
    .yes = Remove
confirm-hand_over = Hand hosting over?
    .consequence = { $name } becomes the host instead. If one phone goes round, it will be theirs.
    .yes = Hand over
confirm-no_voice = Start with no voice?
    .consequence = The night is called aloud, and no voice can be heard. Check Voice, Sound from and Volume in Settings, or have someone who is not playing read the captions out.
    .yes = Start anyway
confirm-mark = Is it decided?
    .consequence = { $name } gets the silver bullet.
    .yes = Confirm
confirm-mark_nobody = Is it decided?
    .consequence = Nobody dies today.
    .yes = Confirm

evening-hint = Carry on with the same seats and standings, or start afresh.

paused = Paused
    .for_host = Tap Resume when everyone is back.
    .for_guest = Wait for the host to resume.
paused-host = The host has stopped the clock.
paused-restart = The host machine restarted. Nothing was lost.
paused-idle = Nobody has tapped for two rounds.
paused-sleep = The host machine dozed off. Nothing was lost.

## Something to do: a heading, and how

prompt-card = Your role is dealt
    .hint = Hide your screen, then hold the card.
prompt-card_done = Keep a straight face
    .hint = Night falls when everyone is ready.
prompt-clue = A vision came at dawn
    .hint = Hide your screen, then hold the card.
prompt-clue_done = Remember it well
    .hint = The day begins when everyone is ready.
prompt-own_clue = A vision came at dawn
    .hint = Hide your screen, then hold to peek.
prompt-peek = The morning post
    .hint = Hide your screen, then hold the card.
prompt-own_peek = The morning post
    .hint = Everyone peeks now. Hide your screen first.
prompt-second_look = Your secret, once more
    .hint = Hide your screen, then hold the card.
prompt-pick = Tap a name
    .hint = Peek below to see whom you may pick.
prompt-picked = Did it count?
    .hint = Peek below to check that it did.
prompt-again = Someone has left
    .hint = If you chose them, choose again.
prompt-aim_again = One target fewer
    .hint = If you aimed at them, aim again.
prompt-shot = Take aim
    .hint = Hold below to see if your shot is real.
prompt-vote =
    { $rules ->
        [oracle] Who gets the silver bullet?
       *[other] Who is banished?
    }
    .hint = Tap a name to vote.
prompt-revote = A tie! Vote again
    .hint = Only the tied can be chosen.
prompt-vote_done = Your vote is in
    .hint = Hold below to check it. Tap to change it.
prompt-ghost_vote = Spend your ghost vote?
    .hint = You have one for the whole game.
prompt-ghost_vote_done = The grave has spoken
    .hint = Hold below to check it. Tap to change it.
prompt-victim = Who is the victim?
    .hint = { $name }, tap whom the vampires point at.
prompt-victim_done = The victim is entered
    .hint = It is { $name }. Tap another to change it.
prompt-hands = Show of hands
    .hint = Count the hands, then tap who is shot.
prompt-discussion = Who is lying?
    .hint = Phones down. Talk it out.
prompt-ghost = You are a ghost
    .hint = Talk by day. You still have your one vote.
prompt-ghost_spent = You are a ghost
    .hint = Your vote is spent, but you may still talk by day.
prompt-dead = You are dead
    .hint = The dead keep silent. No words, no winks.

tile-pass = Pass
tile-keep = Keep it
tile-nobody = Nobody

## Nothing to do, by phase. `.continue` is for the host at the table.

waiting-cards = The roles are dealt
    .hint = Night falls when everyone is ready.
    .continue = Continue once everyone knows their role.
waiting-night = The village sleeps
    .hint = Keep quiet until dawn.
waiting-shot = The Hunter takes aim
    .hint = Hold your breath.
waiting-clues = Visions come at dawn
    .hint = Wait while they are read.
waiting-peek = The morning post
    .hint = Wait while it is read.
waiting-vote = The village votes
    .hint = Wait for the count.
waiting-call = Close your eyes
    .hint = Do as the voice says.
waiting-sunrise = The sun is rising
    .hint = Your clue is on its way.
    .continue = Continue to send everyone their clue.
waiting-hands = Show of hands
    .hint = Raise yours for who should be shot.
helper = { $name } stays awake, and taps the victim on the host's phone.

## Passing the phone round

turn-pass = Pass to { $name }
turn-open = I am { $name }
turn-skip_ghost = Skip, and keep the ghost vote
turn-taken = { $name } has the phone
turn-least_stay = Done lights up after a few seconds.
look_again = Look again
    .hint = Tap your own name. The whole room is told.
    .today = Have looked again: { $names }
    .latest = The last to look again was { $name }.

## The private box. What it says of a role or a power is in roles.ftl.

box = Your secret
    .hold = Hold to peek
    .hold_for_roles = Hold for every role
    .toggle = Show or hide your secret
    .slide = Slide your thumb up for more.
    .every_role = Who is who
    .earlier_clues = Earlier clues
    .earlier_news = Earlier mornings
    .dawn = Dawn { $round }:{ " " }
changeable-turn = You can change it until you tap Done.
changeable-pick = You can change it until the night ends.
changeable-shot = You can change it, but be quick.
ballot-none = You have not voted yet.
ballot-for = You vote for { $name }.
ballot-kept = You keep your ghost vote for another day.
ballot-pass = You pass.

## The dead and the audience

prophecy = Prophecy
prophet = You have the sight
    .hint = The best prophet wins a crown.
prophet-right = You foresaw it! +{ $points }
    .early = Early +{ $early }.
    .unpopular = Bold +{ $unpopular }.
prophet-wrong = The spirits misled you
    .hint = They do that. Ask them again.
prophet-rank = Rank { $rank }
    .none = points
foretell =
    .early = Be quick, for { $points } points more.
    .late = An answer that few give scores more.
    .made = It is written. You can still change it.
    .sealed = Sealed. Tap the crystal ball to see it.
    .glimpse = Show my prophecy for a moment
foretell-bite = Who will be bitten?
    .tab = The bite
foretell-banishment =
    { $rules ->
        [oracle] Who will be shot?
       *[other] Who will be banished?
    }
    .tab = The vote
name_vampires =
    { $most ->
        [one] Who is the vampire?
       *[other] Who are the vampires?
    }
    .tab = The vampires
    .hint = { $count } of { $most } named. Scored at the end.

window = Night { $round }, as it really was
    .hold = Hold for last night
    .toggle = Show or hide last night
    .suspected = { $names } suspected { $name }.
# Between the faces of two players. A kind of errand with no words of its own is a visit.
errand-bite = hunted
errand-protect = protected
errand-look = looked at
errand-visit = called on
errand-guard = guarded
errand-watch = watched
errand-bind = fell for
errand-pour = dosed
errand-whisper = talked of
errand-mesmerise = entranced
errand-maul = stalked

own_epitaph = Your epitaph
    .open = Epitaph
    .blank = If you die, the voice reads this out.
    .write = Write your own
    .length = { $count } of { $most } characters
    .carve = Carve it
    .carved = Carved
    .off = The host has turned written epitaphs off.
    .pick = Ready-made
    .none = No epitaph

reactions = Send to the TV
reaction-bat = Send a bat
reaction-garlic = Send garlic
reaction-applause = Send applause
reaction-heart = Send a heart
reaction-ghost = Send a ghost

## The day

paper =
    { $rules ->
        [oracle] The Morning Oracle
       *[other] The Duskfall Chronicle
    }
    .awaited = Hot off the press…
    .quiet = A quiet night. Nobody died.
death-bitten = { $name } was bitten.
death-visiting = { $name } visited the wrong house.
death-guarding = { $name } died on guard.
death-poisoned = { $name } was poisoned.
death-mauled = { $name } was mauled.
death-grief = { $name } died of grief.
death-collapsed = { $name } fell down dead.
death-shot = { $name } was shot.
death-untold = { $name } was found dead.
rumour = A rumour about { $name }.
    .text = It adds a vote, if anyone votes that way.
pardon = { $name } is pardoned. Nobody goes.

evidence = The evidence
    .open = Ballots, roles and who is left
    .short = Evidence
    .living = Still alive
discussion-ready = Ready to vote
evidence-talk = What was said
tell = Tell the bots
    .who = Who is speaking?
    .what = Everyone will see it. It need not be true.
    .accuse = I accuse…
    .defend = I trust…
    .claim = I'm { $role }
    .only_role = No more
    .whom =
        { $kind ->
            [accuse] Whom do you accuse?
            [defend] Whom do you trust?
           *[claim]
                { $vampire ->
                    [undefined] Whom did you look at?
                   *[other] Who is in your clue? { $count } to go.
                }
        }

hands-nobody = Nobody dies today.
hands-undo = Undo
tally = The village has decided
    .ballots = Every ballot
    .voters = From { $names }
    .passed = Passed
    .leading = Most votes
    .left =
        { $count ->
            [one] One ballot left
           *[other] { $count } ballots left
        }
banished =
    { $rules ->
        [oracle] { $name } gets the silver bullet.
       *[other] { $name } is banished.
    }
last_words = { $name } has the floor
    .own = Your last words
    .speak = Accuse, confess or plead, out loud.
verdict-tie = A tie. Nobody goes
verdict-revote = A tie. Vote again!
verdict-nobody = Nobody goes today

## The finale

finale-you_won = You won!
finale-lobby = Back to lobby
finale-rematch = Rematch
finale-guest_hint = Stay here for the rematch.
tab-roles = Roles
tab-story = Story
tab-awards = Awards
gain =
    { $levelled ->
        [true] +{ $xp } XP, and up to level { $level }!
       *[false] +{ $xp } XP, level { $level }
    }
    .title = New title: { $title }
    .with_bots = A game with bots earns no XP.
