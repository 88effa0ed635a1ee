plain_epitaph = Repose en paix.

few_clues = À moins de { $fewest } joueurs, les indices en disent peu.
notice-host_away = { $name }, l’hôte, est hors ligne. Quelqu’un d’autre va bientôt prendre le relais.
notice-new_evening = Une nouvelle soirée a commencé. Réinscris-toi pour jouer.
notice-game_set_aside = Une partie inachevée a été mise de côté. Son hôte peut la reprendre jusqu’à la prochaine donne.
notice-shared_away = Le téléphone qui circule est hors ligne. Un autre peut demander le relais dans son menu, ou devenir hôte depuis la télé.
notice-shared_moved = C’est un autre téléphone qui circule.
notice-new_host = { $name } est désormais l’hôte.
notice-seat_moved = { $name } joue désormais sur un autre téléphone.
notice-rerouted = { $name } reçoit désormais ses secrets sur un autre téléphone.
notice-second_look = { $name } revoit ses secrets sur le téléphone. Les autres, regardez ailleurs.
notice-storage = La soirée n’est plus sauvegardée : le disque est plein ou en lecture seule. Le jeu continue.
notice-declined = L’hôte n’a pas accepté.
notice-host_declined = Ta demande a été refusée.
notice-profile_gone = Le profil que tu as demandé n’existe plus.
notice-bug = Duskfall a rencontré un bug, et a sauté quelque chose. Les détails sont dans le terminal ou duskfall.log.
notice-damaged = Des données sauvegardées étaient abîmées, et ont été mises de côté. Le terminal ou duskfall.log dit lesquelles.
notice-removed = L’hôte t’a retiré ta place dans la soirée.
notice-sms_cap = Cette soirée a envoyé ses { $most } messages. Montre plutôt les secrets sur l’appareil.

warning-no_voice = Aucune voix n’est audible : les yeux fermés, personne ne saura quand se réveiller.
warning-no_language = Aucune voix de l’ordinateur ne parle la langue de la salle : le jeu passe par les sous-titres.
warning-no_tv = Aucune télé ne diffuse le son. Ouvre la page télé et clique dessus, ou choisis Ordinateur.

chronicle-night = Nuit { $number }
chronicle-day = Jour { $number }
chronicle-left =
    { $names_count ->
        [one] { $names } a quitté la partie.
       *[other] { $names } ont quitté la partie.
    }
chronicle-lock_in = Le Pique-assiette a empêché { $names } de chasser.
chronicle-away = Les vampires venaient pour { $names }, qui dormait ailleurs.
chronicle-saved = Les vampires venaient pour { $names }, mais le Guérisseur était déjà là.
chronicle-quiet = Personne n’a été mordu.
chronicle-bitten = Les vampires ont mordu { $names } ({ ROLE($role) }).
chronicle-visiting = { $names } ({ ROLE($role) }), en visite, a péri aussi.
chronicle-guarding = { $names } ({ ROLE($role) }) s’est fait mordre à la place d’autrui.
chronicle-poisoned = La potion a tué { $names } ({ ROLE($role) }).
chronicle-mauled = Le Loup-garou a dévoré { $names } ({ ROLE($role) }).
chronicle-grief = Le chagrin a emporté { $names } ({ ROLE($role) }).
chronicle-shot = Le Chasseur a abattu { $names } ({ ROLE($role) }).
chronicle-no_shot = Le Chasseur n’a pas tiré.
chronicle-saw_vampire = La Voyante a sondé { $names } : vampire.
chronicle-saw_innocent = La Voyante a sondé { $names } : pas vampire.
chronicle-heir_saw_vampire = L’Apprenti a sondé { $names } : vampire.
chronicle-heir_saw_innocent = L’Apprenti a sondé { $names } : pas vampire.
chronicle-dreamt_vampire = Le Rêveur a vu { $names } en rêve : vampire.
chronicle-dreamt_innocent = Le Rêveur a vu { $names } en rêve : pas vampire.
chronicle-misjudged = Une vision a pris { $names } ({ ROLE($role) }) pour un vampire.
chronicle-deceived = Une vision a innocenté { $names } ({ ROLE($role) }), à tort.
chronicle-watched = Le Guetteur a vu { $names } choisir { $other }.
chronicle-watched_idle = Le Guetteur a vu { $names } ne choisir personne.
chronicle-served = { $names } ({ ROLE($role) }) connaissait les vampires.
chronicle-met = Les Jumeaux, { $names }, se connaissaient.
chronicle-inherited = { $names } a succédé à la Voyante.
chronicle-bound = L’amour a uni { $names }.
chronicle-bond_broken = En partant, { $names } a rompu le lien des âmes sœurs.
chronicle-thwarted = L’Hypnotiseur a privé { $names } de son choix.
chronicle-cured = Les vampires ont mordu { $names }, mais la potion de la Sorcière lui a sauvé la vie.
chronicle-immune = Les vampires venaient pour { $names }, et ont trouvé le Loup-garou.
chronicle-shielded = Les vampires venaient pour { $names }, mais le Chevalier s’est interposé.
chronicle-endured = Les vampires ont mordu { $names }, l’Ancien, qui a survécu.
chronicle-turned = La morsure a changé { $names }, le Maudit, en vampire.
chronicle-maul_missed = Le Loup-garou venait pour { $names }, qui dormait ailleurs.
chronicle-maul_stopped = Le Loup-garou venait pour { $names }, mais le Guérisseur était déjà là.
chronicle-overkilled = { $names } aurait péri cette nuit-là de toute façon.
chronicle-rumoured = La Commère a lancé une rumeur sur { $names }.
chronicle-pardoned = Le vote désignait { $names }, mais le Noble a obtenu sa grâce.
chronicle-suspected = Les soupçons pesaient surtout sur { $names }.
chronicle-tie = Égalité des voix entre { $names }.
chronicle-nobody = Le village a épargné tout le monde.
chronicle-banished =
    { $rules ->
        [oracle] { $names } ({ ROLE($role) }) a reçu la balle d’argent.
       *[other] Le village a banni { $names } ({ ROLE($role) }).
    }
chronicle-suspicion = { $name } a soupçonné { $names }.
chronicle-clue = { $name } a vu { $names }.
chronicle-player = { $name } ({ ROLE($role) })
ending-no_vampires = Le Village gagne : { $names }.
ending-parity = Les Vampires gagnent : { $names }.
ending-jester_banished = Le Bouffon gagne : { $names }.
ending-last_couple = Les Âmes sœurs gagnent : { $names }.
ending-last_predator = Le Loup-garou gagne : { $names }.
ending-only_allies = Les Vampires gagnent : { $names }.
ending-stalemate = Après trois tours sans un mort, la nuit gagne : { $names }.
ending-too_few = Personne ne gagne : il restait trop peu de joueurs.
ending-abandoned = Personne ne gagne : la partie a été écourtée.
ending-unfinished = Personne n’a encore gagné.

award-guardian = Ange gardien
    .text = Vies sauvées : { $count }
award-brewer = Chaudron d’or
    .text = Ennemis empoisonnés : { $count }
award-predator = Faim de loup
    .text = Voisins dévorés : { $count }
award-puppeteer = Marionnettiste
    .text = Choix annulés : { $count }
award-whisperer = Langue de vipère
    .text = Rumeurs suivies d’un exil : { $count }
award-sleuth = Œil de lynx
    .text = Soupçons fondés : { $count }
award-liar = Visage de marbre
    .text = Scrutins passés sans une seule voix : { $count }
award-slayer = Main sûre
    .text = Votes contre un vampire : { $count }
award-scapegoat = Bouc émissaire
    .text = Accusations injustes subies : { $count }

## Les SMS s’en tiennent à leur alphabet : é, è, à et ù, l’apostrophe droite et l’espace ordinaire. Tout autre signe double le prix.

sms-deal = Duskfall : ta carte est arrivée. Personne d'autre ne doit la voir. Cache ton écran à tes voisins, garde un visage de marbre, et alors seulement, ouvre ce message et lis la suite.
sms-dawn = Duskfall : l'aube { $number } apporte un indice. Personne d'autre ne doit le voir. Cache ton écran à tes voisins, garde un visage de marbre, et alors seulement, ouvre ce message et lis la suite.
sms-test = Duskfall : ceci est un test. Tes secrets viendront de ce numéro.
sms-vampire = Tu es l'unique Vampire.
sms-team = Tu es Vampire, avec { $list }.
sms-oracle = Tu es Oracle, dans le camp du Village.
sms-villager = Tu as la carte Villageois.
sms-clue-oracle = Au moins un vampire parmi : { $list }.
sms-clue-villager = Au moins un innocent parmi : { $list }.
sms-clue-vampire = Des noms pour bluffer : { $list }.
sms-clue-none = Aucune vision.

roster-piece = « { $quoted } »
roster-more = { $count } de plus
roster-left_out = Laissé de côté : { $quoted }. Pour garder un nom, mets-le entre guillemets.
roster-columns = C’est un tableau. Ses autres colonnes ne sont pas des joueurs.
roster-chat = C’est une discussion. Voici les personnes qui y ont écrit.
roster-address = Nom tiré d’une adresse mail : { $quoted }.
roster-spaces = { $quoted } compte pour une personne. S’il y en a trois, sépare-les par des virgules.
roster-pairs = { $quoted } compte pour deux personnes. S’il n’y en a qu’une, retire la virgule.
roster-sentence = Des noms ont été repérés dans { $quoted }.
roster-plus_one = Vient avec quelqu’un dont le nom manque : { $quoted }.
roster-declined =
    { $names_count ->
        [one] Ne vient pas, donc hors liste : { $names }.
       *[other] Ne viennent pas, donc hors liste : { $names }.
    }
roster-unsure = Présence incertaine : { $names }.
roster-seated = Déjà au village : { $names }.
roster-number = Numéro incomplet ou sans indicatif du pays, à corriger avant tout SMS : { $names }.
