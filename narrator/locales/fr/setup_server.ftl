notice-quit = Duskfall a été quitté sur l’ordinateur. Dès qu’il est relancé, cette page reprend.
notice-restored = Une sauvegarde a été restaurée. Si tu as perdu ta place, rejoins à nouveau.
setup-test_text = Duskfall peut écrire à ce téléphone.

refusal-cannot_write = Duskfall n’a pas pu écrire sur son disque, peut-être plein ou en lecture seule. Rien n’a changé.
refusal-cannot_read = Duskfall n’a pas pu lire son dossier de données. Rien n’a changé.
refusal-setup_newer = La configuration enregistrée vient d’un Duskfall plus récent, et reste telle quelle. Mets à jour pour la modifier.
refusal-wifi_name = Tape le nom du Wi-Fi. Il a au plus { $most } lettres, moins avec des accents.
refusal-wifi_password = Un mot de passe Wi-Fi a de 8 à 63 caractères.
refusal-address_invalid = Tape une adresse comme 192.168.1.20, ou un nom comme party.local, sans port.
refusal-port_invalid = Un port est un nombre entier de 1024 à 65535.
refusal-port_barred = Les navigateurs refusent le port { $port }. Choisis-en un autre.
refusal-port_busy = Le port { $port } est pris sur cet ordinateur. Choisis-en un autre.
refusal-no_such_device = Cet appareil audio n’est plus là.
refusal-nothing_to_hear = Rien ne peut être joué pour l’instant. Vérifie qu’il y a un appareil, du volume, et la voix ou les bruitages.
refusal-sms_not_installed = Ce Duskfall a été installé sans les SMS. Réinstalle-le avec son extra « sms ».
refusal-gateway_incomplete = Remplis tous les champs.
refusal-gateway_rejected = Ces valeurs n’ont pas la forme que leur donne ce service. Recopie chacune.
refusal-gateway_lacks_number = L’URL doit avoir {"{number}"} à la place du destinataire.
refusal-gateway_unknown = Ce n’est pas une URL apprise avec {"{number}"} pour seul destinataire.
refusal-test_text_failed = Le service a refusé le message, ou n’a pas répondu. Vérifie les clés, les deux numéros, le crédit du compte et la connexion de l’ordinateur.
refusal-backup_in_game =
    { $game ->
        [set_aside] Une sauvegarde contiendrait tous les rôles de la partie inachevée de la dernière soirée. Choisis d’abord « Autre soirée », ou « Continuer » pour la finir.
       *[current] Une sauvegarde contiendrait tous les rôles de la partie inachevée. Finis-la ou arrête-la d’abord.
    }
refusal-not_a_backup = Ce fichier n’est pas une sauvegarde de Duskfall. Rien n’a changé.
refusal-backup_damaged = Cette sauvegarde est abîmée. Rien n’a changé.
refusal-backup_cut_short = Cette sauvegarde est incomplète : il en manque la fin. Recopie-la. Rien n’a changé.
refusal-backup_too_large = Ce fichier contient plus de { $most } Mo : trop pour une sauvegarde. Rien n’a changé.
refusal-backup_newer = Cette sauvegarde vient d’un Duskfall plus récent. Mets d’abord celui-ci à jour. Rien n’a changé.
refusal-backup_ambiguous = Ce fichier contient plusieurs bases de données. Décompresse-le, et choisis un duskfall.db. Rien n’a changé.

setup-subject =
    .address = Adresse
    .port = Port
    .folder = Dossier de données
    .voice = Voix
    .device = Son
    .sms = SMS
finding-unreachable = Les téléphones ne peuvent pas joindre { $about }. Connecte cet ordinateur au Wi-Fi de la soirée.
finding-reachable = Les téléphones se connectent à { $about }
finding-other_addresses = Si les téléphones ne se connectent pas, essaie l’une de celles-ci dans « Adresse et port » : { $about }
finding-listening = Duskfall est sur le port { $about }. Si les téléphones ne se connectent pas, autorise Duskfall dans le pare-feu (TCP entrant).
finding-port_waits = Le port { $about } sera essayé au prochain lancement.
finding-folder = Tout est gardé dans { $about }
finding-disk_full = Le disque de { $about } est presque plein. Libère de la place.
finding-database_damaged = { $about } est abîmé. Le prochain lancement garde ce qui est lisible ; pour le reste, restaure une sauvegarde.
finding-newer = { $about } vient d’un Duskfall plus récent. Mets celui-ci à jour.
finding-unreadable = { $about } est illisible. Ferme les autres programmes qui s’en servent.
finding-unwritable = Rien ne peut être enregistré dans { $about }. Autorise l’écriture, et relance Duskfall.
finding-setup_damaged = { $about } est illisible. Saisis à nouveau ta configuration.
finding-voice_works =
    { $about ->
        [natural] La voix naturelle fonctionne.
       *[system] La voix du système fonctionne.
    }
finding-not_downloaded = La voix naturelle se télécharge encore.
finding-no_voice =
    { $system ->
        [linux] Aucune voix ne fonctionne : le jeu passe par les sous-titres. Installe le paquet espeak-ng, ou prends la voix naturelle.
       *[other] Aucune voix ne fonctionne : le jeu passe par les sous-titres. Vérifie la synthèse vocale du système.
    }
finding-no_language = Aucune voix du système ne parle la langue de la salle. Ajoutes-en une dans sa synthèse vocale, ou prends la voix naturelle.
finding-no_model = La langue de la salle n’a pas de voix naturelle.
finding-no_natural = Ce Duskfall a été installé sans la voix naturelle. Réinstalle-le avec son extra « natural ».
finding-natural_broken = La voix naturelle est installée, mais ne fonctionne pas.
finding-download_failed = La voix naturelle n’a pas pu être téléchargée. Connecte cet ordinateur à internet, et réessaie.
finding-too_slow = Cet ordinateur est trop lent pour la voix naturelle. Ferme d’autres programmes, ou garde la voix du système.
finding-no_device = Aucun appareil audio trouvé. Branches-en un et choisis « Chercher les appareils », ou passe le son sur la télé dans Réglages.
finding-device_missing = { $about } est indisponible : l’appareil habituel joue en attendant.
finding-device_found = Un appareil audio est prêt.
finding-sound_off = La voix, la musique et les bruitages sont coupés : aucun appareil n’est ouvert.
finding-voice_starting = Le son démarre encore.
finding-voice_stopped = Le son s’est arrêté, et redémarre.
finding-sms_on = Configuré. Seul un message d’essai montre si les clés sont bonnes.
finding-sms_off = Non configuré. Seules les parties à table s’en servent.
finding-sms_variable = { $about } a été donnée au lancement et est inutilisable : pas de SMS. Lance Duskfall sans elle.

setup-error = L’erreur était : { $error }
setup-remedy =
    .no_runtime = Installe le runtime Visual C++ de Microsoft.
    .old_runtime = Installe le dernier runtime Visual C++ de Microsoft.
    .long_path = Déplace Duskfall dans un dossier au chemin plus court.
    .disk_full = Libère de la place sur le disque.
    .no_memory = La mémoire a peut-être manqué. Ferme d’autres programmes.
    .certificate = Vérifie la date et l’heure de l’ordinateur, ou essaie un autre réseau.
    .no_module = Réinstalle Duskfall.
