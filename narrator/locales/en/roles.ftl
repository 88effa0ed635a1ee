### The roles, their sides and their kinds of power, as narrator/rules/roles.py has them.

## Roles. `.introduced` is how the voice speaks of one, and `.power` is what its card says.
## `.goal` is for a role that its side's does not fit.

role-vampire = Vampire
    .introduced = a vampire
    .power =
        { $rules ->
            [oracle] Bite from the second night on. Each dawn, get two names to bluff with.
           *[other] Each night, the vampires choose one player to bite.
        }

role-seer = Seer
    .introduced = the Seer
    .power = Each night, learn whether one player is a vampire. Your first tap is final.

role-healer = Healer
    .introduced = the Healer
    .power = Each night, protect one player from the bite, even yourself.

role-hunter = Hunter
    .introduced = the Hunter
    .power = When you die, take one player with you.

role-guest = Uninvited Guest
    .introduced = the Uninvited Guest
    .power = Sleep at another's house. A vampire host cannot hunt; if your host is bitten, you die too.

role-mayor = Mayor
    .introduced = the Mayor
    .power = Your vote counts twice.

role-jester = Jester
    .introduced = the Jester
    .power = You play for yourself alone, so look guilty.

role-knight = Knight
    .introduced = the Knight
    .power = Each night, guard one player. If the bite would reach them, you die in their place.

role-elder = Elder
    .introduced = the Elder
    .power = You survive one bite, and are not told of it.

role-lookout = Lookout
    .introduced = the Lookout
    .power = Each night, watch one player. At dawn, learn which name they tapped.

role-sweetheart = Sweetheart
    .introduced = the Sweetheart
    .power = Bind yourself to one player. When either of you dies, so does the other.

role-witch = Witch
    .introduced = the Witch
    .power = One potion, from the second night. It saves the vampires' target, and kills anyone else.

role-twin = Twin
    .introduced = a Twin
    .power = There are two of you, and you know each other.

role-noble = Noble
    .introduced = the Noble
    .power = The first time you would be banished, you are shown as the Noble and stay.

role-owl = Night Owl
    .introduced = the Night Owl
    .power = You are innocent, but a seer sees you as a vampire.

role-gossip = Gossip
    .introduced = the Gossip
    .power = Each night, start a rumour. It adds one vote, if anyone votes for that player.

role-cursed = Cursed
    .introduced = the Cursed
    .power = A bite does not kill you. It makes you a vampire, and you change sides.

role-apprentice = Apprentice
    .introduced = the Apprentice
    .power = Once the Seer is gone, you look each night in their place.

role-dreamer = Dreamer
    .introduced = the Dreamer
    .power = Believes that they are the Seer, but their visions are only dreams.

role-count = Count
    .introduced = the Count
    .power = You bite with the other vampires, but a seer sees you as innocent.

role-servant = Servant
    .introduced = the Servant
    .power = You are human, and know the vampires. They do not know you.
    .goal = Help the vampires become as many as everyone else.

role-mesmerist = Mesmerist
    .introduced = the Mesmerist
    .power = You are human, and know the vampires. Each night, stop one player's pick.
    .goal = { role-servant.goal }

role-werewolf = Werewolf
    .introduced = the Werewolf
    .power = You cannot be bitten. Every second night you kill, unless the Healer protects your prey.

role-oracle = Oracle
    .introduced = an Oracle
    .power = Each dawn, see three names. At least one is a vampire.

role-villager = Villager
    .introduced = a villager
    .power =
        { $rules ->
            [oracle] Each dawn, see two names. At least one is innocent.
           *[other] No power but your wits and your vote.
        }

## Sides. `.goal` is on the card of each of a side's roles.

side-village = The Village
    .goal = Get rid of every vampire.
    .wins = The Village wins
    .won = The Village won

side-vampires = The Vampires
    .goal = Become as many as everyone else.
    .wins = The Vampires win
    .won = The Vampires won

side-jester = The Jester
    .goal = Get banished by the vote.
    .wins = The Jester wins
    .won = The Jester won

side-werewolf = The Werewolf
    .goal = Be one of the last two alive.
    .wins = The Werewolf wins
    .won = The Werewolf won

side-sweethearts = The Sweethearts
    .goal = Be the last two alive, from different sides.
    .wins = The Sweethearts win
    .won = The Sweethearts won

## Named casts, as narrator/rules/named_casts.py has them

cast-classic = Classic
    .blurb = The simple game. Start here.
cast-bedtime = Bedtime Story
    .blurb = Gentle, for children: second chances, and no tricks.
cast-mirrors = Smoke and Mirrors
    .blurb = Full of false leads. Even the Seer may be dreaming.
cast-moon = Full Moon
    .blurb = Three sides: a Werewolf hunts the village and the vampires alike.
cast-court = The Count's Court
    .blurb = The vampires have a master, and friends among the living.
cast-hearts = Broken Hearts
    .blurb = Love, poison and revenge. One death leads to another.
cast-watch = Night Watch
    .blurb = No Seer. Work it out from who went where.
cast-surprise = Surprise me
    .blurb = A fair cast that you have not just played.

## What the private box says of a pick, by its kind of power. `.final` marks one that cannot be changed, `.kept` is for
## a pick of oneself, and `.resting` for a night when the power's holder names a suspect instead.

pick-suspect = Choose whom you suspect: anyone but yourself. It is shown at the end.
    .made = You suspect { $name }.
pick-bite = Choose whom to bite: anyone but a vampire.
    .made = You want to bite { $name }.
    .safe = This is only practice: nobody is bitten tonight.
pick-look = Choose whom to see: anyone but yourself.
    .made = You look into { $name }.
    .final = Your first tap is final.
    .resting = The sight is not yours yet.
pick-protect = Choose whom to protect: anyone, even yourself.
    .made = You protect { $name }.
pick-visit = Choose whose house to sleep at: any but your own.
    .made = You are staying with { $name }.
pick-guard = Choose whom to guard: anyone but yourself.
    .made = You guard { $name }.
pick-watch = Choose whom to watch: anyone but yourself.
    .made = You watch { $name }.
pick-bind = Choose your sweetheart for the whole game: anyone but yourself.
    .made = You give your heart to { $name }.
pick-pour = Tap yourself to keep your potion. Anyone else drinks it: the vampires' target is saved, and any other dies.
    .made = You pour the potion for { $name }. It kills them, unless they are the vampires' target.
    .kept = You keep the potion for another night.
    .resting = Your potion will be ready tomorrow night.
pick-whisper = Choose whom to start a rumour about: anyone but yourself.
    .made = You whisper about { $name }.
pick-mesmerise = Choose whose pick to stop: anyone but yourself.
    .made = You mesmerise { $name }.
pick-maul = Choose whom to maul: anyone but yourself.
    .made = You hunt { $name }.
    .resting = You do not hunt tonight, but you will tomorrow.
pick-shot = Choose whom to take with you: anyone still alive.
    .made = You aim at { $name }.
pick-decoy = Your shot is not real. Tap anyone but yourself.
    .made = You only pretend to aim at { $name }.

## What a power tells its holder

clue-vampire = At least one of them is a vampire.
clue-innocent = At least one of them is innocent.
clue-bluff = These names are yours to bluff with.

look-answer =
    { $vampire ->
        [true] { $name } is a vampire!
       *[false] { $name } is not a vampire.
    }
look-history = What you have seen
    .row =
        { $vampire ->
            [true] Vampire: { $names }
           *[false] Not a vampire: { $names }
        }

dawn =
    .nothing = No news for you this morning.
    .watched = { $who } tapped { $name }.
    .watched_nothing = { $who } tapped nobody.
    .bound = You and { $name } have become sweethearts.
    .turned = { $name } was bitten, and is now a vampire.
    .turned_self = You were bitten, and the curse has made you a vampire.
failed-watch = You were mesmerised, and saw nothing of { $name }.
failed-bind = You were mesmerised, so no bond was made with { $name }.
failed-pour = You were mesmerised, so { $name } did not drink, and you kept the potion.

doubt-dreamer = A Dreamer was dealt this card too, and sees only dreams. It may be you.
inherited = The Seer is gone, and the sight is yours.
spent-witch = Your potion is gone.
spent-noble = Your one pardon has been used.
# In the list of roles that the dead are shown.
turned = Vampire, was Cursed

fallen-alone = You have fallen, and your shot is real.
fallen-with = You have fallen, and your shot is real. Also dead: { $names }.

twin = Your twin
sweetheart = Your sweetheart
    .terms = You die together, or win together as the last two alive.
    .parted = Leaving alive ends the bond, and no new one is made.

team = The other vampires
    .served = The vampires
    .picks = { $who } picks { $name }.
    .undecided = { $who } has not picked.
    .dead = { $who } is dead.
    .left = { $who } has left.
