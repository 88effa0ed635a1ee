### What the server shows, but does not speak.

# In place of a written one, if the host turns those off just as it is due.
plain_epitaph = Rest in peace.

## Notices

few_clues = With fewer than { $fewest } players, the clues say little.
notice-host_away = { $name }, the host, is offline. Hosting will soon pass to someone else.
notice-new_evening = A new evening has begun. Join again to play.
notice-game_set_aside = An unfinished game has been set aside. Its host can bring it back until the next deal.
notice-shared_away = The phone that goes round is offline. Another can ask to take over in its menu, or be made host on the TV.
notice-shared_moved = Another phone goes round now.
notice-new_host = { $name } is now the host.
notice-seat_moved = { $name } is now playing on another phone.
notice-rerouted = The secrets of { $name } now go to another phone.
notice-second_look = The phone is showing the secrets of { $name }. Everyone else, look away.
notice-storage = The party is not being saved: the disk is full or read-only. Play goes on.
notice-declined = The host did not allow that.
notice-host_declined = Your request was refused.
notice-profile_gone = The profile that you asked for no longer exists.
notice-bug = Duskfall hit a bug, and left something out. The terminal or duskfall.log has the details.
notice-damaged = Some saved data was damaged, and has been set aside. The terminal or duskfall.log says what.
notice-removed = The host has removed you from the party.
notice-sms_cap = This party has sent its { $most } messages. Show secrets on the device instead.

## For the host alone

warning-no_voice = No voice can be heard, so nobody with closed eyes will know when to wake.
warning-no_language = No voice on the host machine speaks the room's language, so the game runs on captions.
warning-no_tv = No TV is playing the sound. Open the TV page and click it, or choose Host machine.

## The chronicle

chronicle-night = Night { $number }
chronicle-day = Day { $number }
chronicle-left = { $names } went home.
chronicle-lock_in = The Uninvited Guest kept { $names } from hunting.
chronicle-away = The vampires came for { $names }, who was not at home.
chronicle-saved = The vampires came for { $names }, but the Healer was there first.
chronicle-quiet = Nobody was bitten.
chronicle-bitten = { $names } ({ ROLE($role) }) was bitten.
chronicle-visiting = { $names } ({ ROLE($role) }) was visiting, and died too.
chronicle-guarding = { $names } ({ ROLE($role) }) took the bite for another.
chronicle-poisoned = { $names } ({ ROLE($role) }) was poisoned.
chronicle-mauled = { $names } ({ ROLE($role) }) was mauled.
chronicle-grief = { $names } ({ ROLE($role) }) died of grief.
chronicle-shot = The Hunter shot { $names } ({ ROLE($role) }).
chronicle-no_shot = The Hunter shot nobody.
chronicle-saw_vampire = The Seer looked at { $names }: a vampire.
chronicle-saw_innocent = The Seer looked at { $names }: not a vampire.
chronicle-heir_saw_vampire = The Apprentice looked at { $names }: a vampire.
chronicle-heir_saw_innocent = The Apprentice looked at { $names }: not a vampire.
chronicle-dreamt_vampire = The Dreamer dreamt that { $names } was a vampire.
chronicle-dreamt_innocent = The Dreamer dreamt that { $names } was no vampire.
chronicle-misjudged = A look took { $names } ({ ROLE($role) }) for a vampire.
chronicle-deceived = A look took { $names } ({ ROLE($role) }) for innocent.
chronicle-watched = The Lookout saw { $names } pick { $other }.
chronicle-watched_idle = The Lookout saw { $names } pick nobody.
chronicle-served = { $names } ({ ROLE($role) }) knew the vampires.
chronicle-met = The Twins, { $names }, knew each other.
chronicle-inherited = { $names } took over from the Seer.
chronicle-bound = { $names } became sweethearts.
chronicle-bond_broken = By leaving, { $names } ended the sweethearts' bond.
chronicle-thwarted = The Mesmerist stopped the pick of { $names }.
chronicle-cured = The vampires bit { $names }, but the Witch's potion was the cure.
chronicle-immune = The vampires came for { $names }, and found the Werewolf.
chronicle-shielded = The vampires came for { $names }, but the Knight stood in the way.
chronicle-endured = The vampires bit { $names }, the Elder, who lived.
chronicle-turned = The bite made a vampire of { $names }, the Cursed.
chronicle-maul_missed = The Werewolf came for { $names }, who was not at home.
chronicle-maul_stopped = The Werewolf came for { $names }, but the Healer was there first.
chronicle-overkilled = { $names } would have died that night in any case.
chronicle-rumoured = The Gossip started a rumour about { $names }.
chronicle-pardoned = { $names } was voted out, and pardoned as the Noble.
chronicle-suspected = { $names } was the chief suspect.
chronicle-tie = The vote was tied between { $names }.
chronicle-nobody = The village spared everyone.
chronicle-banished =
    { $rules ->
        [oracle] { $names } ({ ROLE($role) }) got the silver bullet.
       *[other] { $names } ({ ROLE($role) }) was banished.
    }
chronicle-suspicion = { $name } suspected { $names }.
chronicle-clue = { $name } was shown { $names }.
chronicle-player = { $name } ({ ROLE($role) })
ending-no_vampires = The Village wins: { $names }.
ending-parity = The Vampires win: { $names }.
ending-jester_banished = The Jester wins: { $names }.
ending-last_couple = The Sweethearts win: { $names }.
ending-last_predator = The Werewolf wins: { $names }.
ending-only_allies = The Vampires win: { $names }.
ending-stalemate = After three rounds without a death, the night wins: { $names }.
ending-too_few = Nobody wins: too few players were left.
ending-abandoned = Nobody wins: the game was ended early.
ending-unfinished = Nobody has won yet.

## Awards

award-guardian = Guardian Angel
    .text = Lives saved: { $count }
award-brewer = Deadliest Brew
    .text = Foes poisoned: { $count }
award-predator = Biggest Appetite
    .text = Neighbours mauled: { $count }
award-puppeteer = Puppet Master
    .text = Picks stopped: { $count }
award-whisperer = Sharpest Tongue
    .text = Rumours that ended at the gate: { $count }
award-sleuth = Sharpest Eye
    .text = Right suspicions: { $count }
award-liar = Straightest Face
    .text = Ballots survived without a single vote: { $count }
award-slayer = Steadiest Hand
    .text = Votes against vampires: { $count }
award-scapegoat = Most Misunderstood
    .text = Times wrongly accused: { $count }

## Text messages. The openings are longer than a lock screen's preview. Keep to plain ASCII, or every message costs double.

sms-deal = Duskfall: your role has arrived. Nobody else may see it. Turn your screen away from your neighbours, keep a straight face, and only then open this message and read on.
sms-dawn = Duskfall: dawn { $number } has brought a clue. Nobody else may see it. Turn your screen away from your neighbours, keep a straight face, and only then open this message and read on.
sms-test = Duskfall: this is a test. Your secrets will come from this number.
sms-vampire = You are the only Vampire.
sms-team = You are a Vampire, with { $list }.
sms-oracle = You are an Oracle, on the side of the Village.
sms-villager = You are a Villager.
sms-clue-oracle = At least one is a vampire: { $list }.
sms-clue-villager = At least one is innocent: { $list }.
sms-clue-vampire = Names to bluff with: { $list }.
sms-clue-none = No vision came.

## What the host is told about a pasted list, before seating it. $quoted is a piece of the list, or several.

roster-piece = “{ $quoted }”
roster-more = { $count } more
roster-left_out = Not taken as players: { $quoted }. To keep a name, put it in quotation marks.
roster-columns = This is a table. Its other columns are not players.
roster-chat = This is a chat. These are the people who wrote in it.
roster-address = Named after a mail address: { $quoted }.
roster-spaces = { $quoted } is taken as one player. If it is three, put commas between them.
roster-pairs = { $quoted } is taken as two players. If it is one, take the comma out.
roster-sentence = Names were picked out of { $quoted }.
roster-plus_one = Coming with someone who is not named: { $quoted }.
roster-declined = Left out as not coming: { $names }.
roster-unsure = May not be coming: { $names }.
roster-seated = Seated already: { $names }.
roster-number = Not a whole number with its country code, so mend it before texting: { $names }.
