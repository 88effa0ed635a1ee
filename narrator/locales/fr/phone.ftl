connecting = En route vers le village…
cut_off = Connexion perdue. Nouvel essai… Ce téléphone est-il toujours sur le Wi-Fi ?
latecomer = Tu regardes. Tu auras une place à la prochaine partie.
audience = Tu es dans le public.
audience-no_seat = Tout est complet. Tu regardes, et tu auras la prochaine place libre.
out-dead = Tu es un fantôme. Pas un mot, pas un signe.
out-ghost = Tu es un fantôme. Parle le jour, vote une fois.
out-ghost_spent = Ton vote fantôme a servi. Tu peux parler le jour.
listen = Lève la tête, et écoute.
look_away = Les autres, regardez ailleurs.

phase-lobby = { game }
phase-cards = La donne
phase-night = { time-night }
phase-call = { time-night }
phase-shot = Le Chasseur
phase-news = Aube { $round }
phase-clues = { phase-news }
phase-sunrise = { phase-news }
phase-discussion = { time-day }
phase-vote = Le vote
phase-hands = { phase-vote }
phase-result = Le verdict
phase-last_words = { setting-last_words }
phase-finale = La fin

welcome = Entre, la nuit tombe
    .hint = Certains de tes amis sont des vampires.
    .under_way = Partie en cours. Viens regarder, et joue la suivante.
join = Entrer
    .is_that_you = Si c’est toi, utilise le bouton ci-dessous.
claim = Qui es-tu ?
    .seat = J’ai déjà une place
    .link = Relier ma place
    .shared = Faire circuler ce téléphone
asking = Toc, toc
    .hint = Demande à l’hôte d’accepter.
    .by_key = Accepte sur la télé.
    .number = La demande de ce téléphone porte le numéro { $id }.
replaced = Tu joues dans un autre onglet
    .hint = Retournes-y, ou continue ici.
    .play_here = Jouer ici

request = On frappe à la porte
    .hint = N’accepte que si tu vois que c’est la bonne personne.
    .answer = Répondre
asks-seat = Un téléphone demande la place attribuée à { $name }.
asks-link = Un téléphone demande à être relié à { $name }.
namesakes = C’est toi ?
    .found = C’est toi ? { $name } a déjà joué ici.
    .hint = Quelqu’un a déjà joué ici sous ton nom. Si c’était toi, récupère ton niveau et tes titres. Ce que tu gagnes sur ce téléphone s’y ajoute.
    .hint_sharer = Demande à { $name } : quelqu’un a déjà joué ici sous ce nom. Si c’est la même personne, elle récupère son niveau et ses titres, et garde ce qu’elle gagne sur ce téléphone.
    .no = Non, c’est quelqu’un d’autre

lobby-count =
    { $watching ->
        [0] Au village : { $count }
       *[other] Au village : { $count }. Public : { $watching }
    }
lobby-host = Hôte
lobby-bot = Bot
lobby-offline = Hors ligne
lobby-no_phone = Sans téléphone
lobby-shares = Avec { $name }
lobby-share =
    { $count ->
        [one] Partager ce tél.
       *[other] { $count } sur ce tél.
    }
lobby-add_players = Inscrire
lobby-start = Lancer la partie
lobby-guest_hint =
    { $mode ->
        [one-phone] C’est relié. Tu joues sur le téléphone de l’hôte.
       *[other] Tu y es. L’hôte lance quand tout le monde est là.
    }
lesson = Comment jouer
    .end = Finir la leçon

looks = Ton nom et ton visage
    .change = Changer
    .name = Nom
    .stand_in = La voix t’appelle { $stand_in }.
    .face = Visage { $number }
    .respell = Mal prononcé ? Écris-le comme il se dit.
    .hear = Écouter
    .reset = Rétablir

cast = La compo
    .see = Les rôles
    .choose = Autre compo
    .edit = Modifier
    .others = +{ $count }
    .suits = De { $min } à { $max } joueurs
    .saved = Enregistrée ici
    .filler = Les autres places vont aux Villageois.
    .unlocks = Dès { $count } joueurs
    .needs = Requiert : { $role }
    .most = Au maximum
    .replaces = Remplace un Vampire
    .fewer =
        { $count ->
            [one] { $role } : une carte de moins
           *[other] { $role } : une paire de moins
        }
    .more =
        { $count ->
            [one] { $role } : une carte de plus
           *[other] { $role } : une paire de plus
        }
balance =
    .village = Avantage au Village
    .even = Équilibrée
    .vampires = Avantage aux Vampires
    .estimate = d’après des bots
saved_casts = Compos enregistrées
    .name = Un nom pour cette compo
    .save = Garder
    .hint = Elle servira pour d’autres soirées. Les autres places vont aux Villageois.
    .replace = Remplacer
    .delete = Supprimer { $name }
    .role =
        { $count ->
            [one] { $role }
           *[other] { $role } { copies }
        }
goal = But : { $goal }

players = Joueurs
    .type = Tape les noms, ou colle-les depuis une discussion, une note, un mail ou un tableur
    .add = Ajouter
    .last_roster = Comme la dernière fois
    .seating_hint = Range-les comme autour de la table. Pour en retirer un, maintiens son nom ou touche la croix.
    .hint =
        { $mode ->
            [phones] La couronne change d’hôte. Le téléphone fait jouer quelqu’un sur un autre appareil. La croix exclut.
           *[other] La couronne change d’hôte. La croix exclut un joueur.
        }
    .no_phone = Inscrire sans téléphone
    .audience = Public
    .next_game = Joue la prochaine partie
    .delivery = Choisir l’envoi des secrets
roster = Les noms de la liste
    .number = avec un numéro privé
    .other = En garder { $count } :
seat-change = { $name } : changer son visage ou sa prononciation
seat-up = Monter { $name }
seat-down = Descendre { $name }
seat-move = Faire jouer { $name } sur un autre téléphone
seat-remove = Exclure { $name }
seat-hand_over = Nommer { $name } hôte

sharers = Sur ce téléphone
    .name = Qui d’autre jouera sur ce téléphone ?
    .add = Ajouter
    .hint = Vous jouez tour à tour, à l’abri des regards, en même temps que les autres téléphones.
move_seat = Sur quel téléphone ?
    .hint = { $name } y jouera à son tour. Son ancien téléphone sera déconnecté.
absent = Il manque du monde
    .hint = Attends-les, mets-les sur un autre téléphone, ou exclus-les.
    .nobody = Tout le monde est là.
    .sits_out = Sans téléphone, ne jouera pas
    .wait = Attendre
    .deal_anyway = Lancer quand même
    .deal = Distribuer

settings = Réglages
    .unlimited = Illimité
setting-mode = Mode de jeu
setting-rules = Règles
setting-discussion = Débat
setting-tie = En cas d’égalité
choice-tie-nobody = Nul ne part
choice-tie-revote = On revote
setting-reveal = Rôles des morts
choice-reveal-true = Révélés
choice-reveal-false = Cachés
choice-first_bite-true = Non
choice-first_bite-false = Oui
choice-ghost_vote-false = Non
choice-ghost_vote-true = Oui
choice-last_words-false = Non
choice-last_words-true = Oui
setting-slow = Temps de choix et de vote
choice-slow-false = Normal
choice-slow-true = Double
setting-locked = Nouveaux venus
choice-locked-false = Acceptés
choice-locked-true = Refusés
setting-reactions = Réactions sur la télé
choice-reactions-true = Oui
choice-reactions-false = Non
setting-epitaphs = Épitaphes
choice-epitaphs-true = Libres
choice-epitaphs-false = Toutes faites
setting-language = Langue de la salle
    .explained = Pour la voix et la télé. Chaque téléphone a la sienne.
setting-narrator = Narration
    .explained = Pour la voix naturelle. Chacune se télécharge à sa première utilisation.
no_narrator = Duskfall n’a pas de voix naturelle pour cette langue.
setting-voice = Voix
choice-voice-auto = Auto
choice-voice-natural = Naturelle
choice-voice-system = Système
choice-voice-none = Aucune
setting-output = Sortie du son
choice-output-host = Ordinateur
choice-output-tv = Télé
setting-volume = Volume
setting-music = Musique
setting-pace = Débit de la voix

messages = Messages
    .failed = Un envoi a échoué
    .unsure = Vérifier les SMS
    .number = Numéro de portable
    .example = +33 6 39 98 12 34
    .save = Valider
    .test = Tester
    .resend = Renvoyer
    .show_here = Montrer sur cet appareil
    .dismiss = Bien reçu
    .unapproved = Les SMS sont payants. Autorise-les d’abord sur la page télé ouverte par la commande duskfall.
    .no_gateway = Les secrets peuvent aussi partir par SMS. Choisis Configuration dans le menu hôte de la page télé ouverte par l’ordinateur.
unsaved = Numéro non enregistré
    .pass = { $name } recevra toujours ses secrets sur cet appareil.
    .page = { $name } recevra toujours ses secrets sur sa propre page.
    .sms = { $name } recevra toujours ses secrets à l’ancien numéro.
    .discard = Ignorer
    .back = Revenir
    .dropped = Le numéro saisi pour { $name } n’a pas été enregistré.
delivery-pass = Cet appareil
delivery-page = Sa page
delivery-sms = SMS
status-sending = Envoi…
status-sent = Envoyé
status-failed = Échec
status-unknown = Peut-être pas arrivé
status-held = Attend la sauvegarde de la soirée
status-missed = N’a pas eu son secret
status-saved = Enregistré
status-unsaved = Non enregistré
status-tested = Test envoyé

pairing = Commandes sur la télé
    .how = Ouvre { $address } dans le navigateur de la télé, et tape le code affiché.
    .ask = Afficher un code sur la télé
    .code = Le code sur la télé de la salle
    .pair = Associer
    .done = La télé a les commandes. Appuie sur la flèche du bas de sa télécommande, ou pointe et clique.
    .undo = Reprendre les commandes
    .rights =
        { $key ->
            [true] La télé pourra faire tout ce que fait cet écran, même les autres soirs.
           *[false] La télé aura les mêmes droits que toi, tant que tu seras l’hôte.
        }

language = Langue
    .of_phone = Pour ce téléphone.
    .of_seat = Quand { $name } joue sur ce téléphone.
    .of_texts = Langue des messages
    .as_room = Dans la langue de la salle

menu = Menu
    .skip_line = Passer la phrase
    .skip_speech = Passer le récit
    .pause = Pause
    .end_game = Arrêter la partie
    .profile = Profil et titres
    .watch = Juste regarder
    .play = Jouer la prochaine
    .leave = Partir
step-ready = Compris
step-continue = Continuer
step-end_turn = Fini
step-start_vote = Passer au vote
step-end_last_words = Finir le discours
step-resume = Reprendre

confirm-leave = Quitter la soirée ?
    .consequence = Tu pourras revenir plus tard.
    .yes = Quitter
confirm-leave_game = Quitter la partie ?
    .consequence = Tu en sors pour de bon, et tu ne peux plus gagner.
    .yes = Quitter
confirm-leave_sharer = Retirer ce nom ?
    .consequence = { $name } quitte la soirée, et toute partie en cours.
    .yes = Retirer
confirm-end_game = Arrêter la partie ?
    .consequence = Elle s’arrête pour tout le monde, sans vainqueur.
    .yes = Arrêter
confirm-new_evening = Nouvelle soirée ?
    .consequence = Tout le monde se réinscrit, et le classement du soir repart de zéro. Toute partie en cours s’arrête. Les profils sont gardés.
    .yes = Recommencer
confirm-drop_game = Abandonner cette partie ?
    .consequence = Elle reste inachevée, et une nouvelle soirée commence. Les profils sont gardés.
    .yes = Abandonner
confirm-delete_cast = Supprimer cette compo ?
    .consequence = La compo { $name } ne sera plus proposée.
    .yes = Supprimer
confirm-remove = Exclure quelqu’un ?
    .consequence = { $name } perd aussitôt sa place.
    .yes = Exclure
confirm-hand_over = Changer d’hôte ?
    .consequence = { $name } devient l’hôte. Si un seul téléphone circule, ce sera le sien.
    .yes = Changer
confirm-no_voice = Lancer sans voix ?
    .consequence = La nuit s’annonce à voix haute, et aucune voix n’est audible. Vérifie Voix, Sortie du son et Volume dans Réglages, ou fais lire les sous-titres par quelqu’un qui ne joue pas.
    .yes = Lancer quand même
confirm-mark = C’est décidé ?
    .consequence = { $name } reçoit la balle d’argent.
    .yes = Confirmer
confirm-mark_nobody = C’est décidé ?
    .consequence = Personne ne meurt aujourd’hui.
    .yes = Confirmer

evening-hint = Continue avec les mêmes places et le même classement, ou repars de zéro.

paused = En pause
    .for_host = Touche Reprendre quand tout le monde est là.
    .for_guest = Attends que l’hôte reprenne.
paused-host = L’hôte a arrêté l’horloge.
paused-restart = L’ordinateur a redémarré. Rien n’est perdu.
paused-idle = Personne n’a joué depuis deux tours.
paused-sleep = L’ordinateur s’est assoupi. Rien n’est perdu.

prompt-card = Voici ton rôle
    .hint = Cache ton écran, puis maintiens la carte.
prompt-card_done = Reste de marbre
    .hint = La nuit tombe quand tout le monde est prêt.
prompt-clue = Une vision à l’aube
    .hint = Cache ton écran, puis maintiens la carte.
prompt-clue_done = Retiens-la bien
    .hint = Le jour commence quand tout le monde est prêt.
prompt-own_clue = Une vision à l’aube
    .hint = Cache ton écran, puis maintiens pour voir.
prompt-peek = Le courrier du matin
    .hint = Cache ton écran, puis maintiens la carte.
prompt-own_peek = Le courrier du matin
    .hint = Chacun lit le sien. Cache d’abord ton écran.
prompt-second_look = Revoici ton secret
    .hint = Cache ton écran, puis maintiens la carte.
prompt-pick = Touche un nom
    .hint = Maintiens en bas pour lire la consigne.
prompt-picked = Ça a compté ?
    .hint = Maintiens en bas pour le vérifier.
prompt-again = Quelqu’un est parti
    .hint = Si c’était ton choix, change-le.
prompt-aim_again = Une cible de moins
    .hint = Si c’était la tienne, vise ailleurs.
prompt-shot = En joue
    .hint = Maintiens en bas : ton tir est-il réel ?
prompt-vote =
    { $rules ->
        [oracle] Pour qui, la balle d’argent ?
       *[other] Qui bannir ?
    }
    .hint = Touche un nom pour voter.
prompt-revote = Égalité ! On revote
    .hint = Choisis parmi les ex æquo.
prompt-vote_done = A voté !
    .hint = Maintiens en bas pour voir. Touche pour changer.
prompt-ghost_vote = Voter en fantôme ?
    .hint = Tu n’as qu’un vote pour toute la partie.
prompt-ghost_vote_done = La tombe a parlé
    .hint = Maintiens en bas pour voir. Touche pour changer.
prompt-victim = Qui est la victime ?
    .hint = { $name }, touche qui les vampires désignent.
prompt-victim_done = Victime notée
    .hint = C’est { $name }. Touche un autre nom pour changer.
prompt-hands = À main levée
    .hint = Compte les mains, puis touche la cible.
prompt-discussion = Qui ment ?
    .hint = Posez les téléphones, et débattez.
prompt-ghost = Tu es un fantôme
    .hint = Parle le jour. Il te reste ton unique vote.
prompt-ghost_spent = Tu es un fantôme
    .hint = Ton vote a servi, mais tu peux parler le jour.
prompt-dead = Repose en paix
    .hint = Les morts se taisent. Pas un mot, pas un signe.

tile-pass = Vote blanc
tile-keep = Plus tard
tile-nobody = Personne

waiting-cards = À chacun son rôle
    .hint = La nuit tombe quand tout le monde est prêt.
    .continue = Continue quand chacun connaît son rôle.
waiting-night = Le village dort
    .hint = Silence jusqu’à l’aube.
waiting-shot = Le Chasseur vise
    .hint = Retiens ton souffle.
waiting-clues = Les visions de l’aube
    .hint = Patiente pendant leur lecture.
waiting-peek = Le courrier du matin
    .hint = Patiente pendant sa lecture.
waiting-vote = Le village vote
    .hint = Attends le dépouillement.
waiting-call = Ferme les yeux
    .hint = Obéis à la voix.
waiting-sunrise = Le soleil se lève
    .hint = Ton indice arrive.
    .continue = Continue pour envoyer les indices.
waiting-hands = À main levée
    .hint = Lève la main contre ton suspect.
helper = { $name } veille, et indique la victime sur le téléphone de l’hôte.

turn-pass = Passe à { $name }
turn-open = Je suis { $name }
turn-skip_ghost = Passer, et garder mon vote
turn-taken = { $name } a le téléphone
turn-least_stay = « Fini » s’allume après quelques secondes.
look_again = Revoir
    .hint = Touche ton propre nom. Toute la salle le saura.
    .today = Secret revu par : { $names }
    .latest = Dernier coup d’œil : { $name }.

box = Ton secret
    .hold = Maintiens pour voir
    .hold_for_roles = Maintiens : les rôles
    .toggle = Montrer ou cacher ton secret
    .slide = Glisse vers le haut pour la suite.
    .every_role = Qui est qui
    .earlier_clues = Indices précédents
    .earlier_news = Matins précédents
    .dawn = Aube { $round } :{ " " }
changeable-turn = Tu peux changer avant de toucher Fini.
changeable-pick = Tu peux changer tant que dure la nuit.
changeable-shot = Tu peux changer, mais fais vite.
ballot-none = Tu n’as pas encore voté.
ballot-for = Tu votes contre { $name }.
ballot-kept = Tu gardes ton vote fantôme pour plus tard.
ballot-pass = Tu votes blanc.

prophecy = Prophétie
prophet = Tu as le don
    .hint = Qui prédit le mieux gagne une couronne.
prophet-right = Tu l’avais prédit ! +{ $points }
    .early = Vitesse +{ $early }.
    .unpopular = Audace +{ $unpopular }.
prophet-wrong = Les esprits t’ont menti
    .hint = Ça leur arrive. Redemande-leur.
prophet-rank = Rang { $rank }
    .none = points
foretell =
    .early = Fais vite : { $points } points de plus.
    .late = Une réponse rare rapporte davantage.
    .made = C’est écrit. Tu peux encore changer.
    .sealed = Scellé. Touche la boule de cristal pour voir.
    .glimpse = Montrer ma prophétie un instant
foretell-bite = Qui va se faire mordre ?
    .tab = Morsure
foretell-banishment =
    { $rules ->
        [oracle] Qui recevra la balle ?
       *[other] Qui va-t-on bannir ?
    }
    .tab = Vote
name_vampires =
    { $most ->
        [one] Qui est le vampire ?
       *[other] Qui sont les vampires ?
    }
    .tab = Vampires
    .hint = Noms : { $count } sur { $most }. Points à la fin.

window = La vérité sur la nuit { $round }
    .hold = Maintiens : la nuit
    .toggle = Montrer ou cacher la nuit passée
    .suspected =
        { $names_count ->
            [one] { $names } a soupçonné { $name }.
           *[other] { $names } ont soupçonné { $name }.
        }
errand-bite = attaque
errand-protect = protège
errand-look = sonde
errand-visit = va chez
errand-guard = veille sur
errand-watch = épie
errand-bind = se lie à
errand-pour = fait boire
errand-whisper = jase sur
errand-mesmerise = hypnotise
errand-maul = traque

own_epitaph = Ton épitaphe
    .open = Épitaphe
    .blank = Si tu meurs, la voix la lira.
    .write = Écris la tienne
    .length = { $count } sur { $most } caractères
    .carve = Graver
    .carved = Gravée
    .off = L’hôte a désactivé les épitaphes libres.
    .pick = Toutes faites
    .none = Pas d’épitaphe

reactions = Envoyer sur la télé
reaction-bat = Envoyer une chauve-souris
reaction-garlic = Envoyer de l’ail
reaction-applause = Applaudir
reaction-heart = Envoyer un cœur
reaction-ghost = Envoyer un fantôme

paper =
    { $rules ->
        [oracle] L’Oracle du matin
       *[other] L’Écho de Duskfall
    }
    .awaited = L’encre sèche…
    .quiet = Nuit calme. Personne n’est mort.
death-bitten = { $name } s’est fait mordre.
death-visiting = { $name } a dormi au mauvais endroit.
death-guarding = { $name } a péri en montant la garde.
death-poisoned = { $name } a bu du poison.
death-mauled = { $name } a croisé le Loup-garou.
death-grief = { $name } a péri de chagrin.
death-collapsed = { $name } a soudain rendu l’âme.
death-shot = { $name } a reçu une flèche.
death-untold = { $name } n’a pas passé la nuit.
rumour = Une rumeur sur { $name }.
    .text = Une voix de plus si un bulletin l’accuse.
pardon = { $name } obtient sa grâce. Personne ne part.

evidence = Les preuves
    .open = Votes, rôles et survivants
    .short = Preuves
    .living = Encore en vie
discussion-ready = Je veux voter
evidence-talk = Ce qui s’est dit
tell = Dire aux bots
    .who = Qui parle ?
    .what = Tout le monde le verra. Tu peux mentir.
    .accuse = J’accuse…
    .defend = Je défends…
    .claim = Je suis { $role }
    .only_role = C’est tout
    .whom =
        { $kind ->
            [accuse] Qui accuses-tu ?
            [defend] Qui défends-tu ?
           *[claim]
                { $vampire ->
                    [undefined] Qui as-tu sondé ?
                   *[other] Qui est dans ton indice ? Encore { $count }.
                }
        }

hands-nobody = Personne ne meurt aujourd’hui.
hands-undo = Annuler
tally = Le village a tranché
    .ballots = Tous les bulletins
    .voters = Par { $names }
    .passed = Votes blancs
    .leading = En tête
    .left =
        { $count ->
            [0] L’urne est vide
            [one] Encore { $count } bulletin
           *[other] Encore { $count } bulletins
        }
banished =
    { $rules ->
        [oracle] { $name } reçoit la balle d’argent.
       *[other] Le village bannit { $name }.
    }
last_words = { $name } a la parole
    .own = Tes derniers mots
    .speak = Accuse, avoue ou supplie, à voix haute.
verdict-tie = Égalité. Personne ne part
verdict-revote = Égalité. On revote !
verdict-nobody = Personne ne part

finale-you_won = Tu as gagné !
finale-lobby = Au salon
finale-rematch = Revanche
finale-guest_hint = Reste ici pour la revanche.
tab-roles = Rôles
tab-story = Récit
tab-awards = Prix
gain =
    { $levelled ->
        [true] +{ $xp } XP, niveau { $level } atteint !
       *[false] +{ $xp } XP, niveau { $level }
    }
    .title = Nouveau titre : { $title }
    .with_bots = Avec des bots, pas d’XP.
