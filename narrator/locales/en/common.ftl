### Words that the TV, the phone and the profile page may all show.
### Where a rule set or a way of playing has its own wording, select on $rules or $mode.

game = Duskfall
list-comma = ,{ " " }
list-or = { " " }or{ " " }
# For screen readers, before a name that could be taken for a choice.
guest-label = the guest
level = Level { $level }
copies = ×{ $count }
time-night = Night { $round }
time-day = Day { $round }
choose_again =
    { $phase ->
        [shot] If you aimed at { $anyOf }, aim again.
       *[other] If you chose { $anyOf }, choose again: they have left.
    }
texts_missed = The game is safe, but not every text message has arrived. The host can see which under Messages.
no_vision = No vision came.
game_over = The game is over
no_winner = Nobody wins
tap-unconfirmed = The host machine never answered, so that tap may not have counted. Check, and tap again.
request-allow = Allow
request-refuse = Refuse
request-merging = Their own profile ({ $career }) would be merged with it for good.
asks-shared = A phone showing the number { $id } asks to be the one that goes round.
asks-profile = { $who } asks for the profile of { $name }.
    .unseated = A phone showing the number { $id } asks for the profile of { $name }.
career =
    { $games ->
        [one] Level { $level }, { $games } game
       *[other] Level { $level }, { $games } games
    }
    .until = { $career }, last played { $when }

## Whether it is still the same evening

evening = Is this still the same evening?
    .set_aside = The last evening has been put away
    .left =
        { $in_game ->
            [true] A game of { $players } was not finished.
           *[false]
                { $players ->
                    [one] One player had a seat.
                   *[other] { $players } players had seats.
                }
        }
    .carry_on = Carry on
    .new_evening = New evening

## The discussion, and the evidence for it

add_bot = Add a bot
add_time = +30 seconds
ready_to_vote = { $count } of { $total } ready to vote
    .all = All ready. Host, start the vote!
ballots =
    { $revote ->
        [true] Revote of day { $round }
       *[false] Ballots of day { $round }
    }
evidence-no_votes =
    { $mode ->
        [table] Hands leave no ballots
       *[other] No ballots yet
    }
evidence-losses = The departed
    .unknown = Role unknown
loss =
    { $cause ->
        [bitten] Bitten on night { $round }
        [visiting] Died visiting on night { $round }
        [guarding] Died on guard on night { $round }
        [poisoned] Poisoned on night { $round }
        [mauled] Mauled on night { $round }
        [grief] Died of grief in round { $round }
        [collapsed] Fell dead on day { $round }
        [shot] Shot in round { $round }
        [banished]
            { $rules ->
                [oracle] Shot on day { $round }
               *[other] Banished on day { $round }
            }
        [left] Gone since round { $round }
       *[untold] Found dead at dawn { $round }
    }
formerly = { $role }, once { $was }
rumour_vote = +1 rumour
pardoned = Pardoned
in_play =
    { $unknown ->
        [0] Still in play
       *[other] Perhaps in play
    }
    .unknown =
        { $unknown ->
            [one] One of these is out. But which?
           *[other] { $unknown } of these are out. But which?
        }

## The paper's last word on a rare ending

extra = Late edition
extra-last_predator = Village gone to the dogs
    .text = The last witness describes the culprit as tall, hairy and right behind me.
extra-last_couple = Wedding of the year
    .text = The couple thank both families for staying away, and for being so quiet about it.
extra-only_allies = Under new management
    .text = The council has voted to abolish garlic, mirrors and mornings. There were no objections.
extra-stalemate = Nothing happens, fatally
    .text = The village agreed to sleep on it for the third day running. It was not woken.

## The best prophet, in the finale

prophets = Best Prophet
    .points = { $points } points
    .right =
        { $right ->
            [one] One true prophecy
           *[other] { $right } true prophecies
        }

## The ways of playing and the rule sets, as the settings offer them

choice-mode-phones = Everyone's phone
    .explained = Each player uses their own phone.
choice-mode-one-phone = One phone
    .explained = The host's phone is passed round.
choice-mode-table = At the table
    .explained = Eyes closed and a show of hands, by the Oracle rules. Secrets can go by SMS.
choice-rules-village = Village
    .explained = Many roles, each with its own power.
    .full = Village rules
choice-rules-oracle = Oracle
    .explained = Everyone gets a private clue at dawn.
    .full = Oracle rules

## The house rules that are switches

setting-first_bite = A safe first night
    .explained = Nobody is bitten on night 1, so everyone sees a day.
setting-ghost_vote = Ghost votes
    .explained = The dead may talk and get one more vote, but see no roles.
setting-last_words = Last words
    .explained = Whoever is banished gets 15 seconds to speak.
