notice-quit = Duskfall wurde auf dem Spielrechner beendet. Nach dem nächsten Start geht es hier von selbst weiter.
notice-restored = Eine Sicherung wurde zurückgeholt. Ist dein Platz weg, tritt neu bei.
setup-test_text = Duskfall kann diesem Handy SMS schicken.

refusal-cannot_write = Duskfall konnte nicht auf den Datenträger schreiben; er ist vielleicht voll oder schreibgeschützt. Nichts wurde geändert.
refusal-cannot_read = Duskfall konnte seinen Datenordner nicht lesen. Nichts wurde geändert.
refusal-setup_newer = Die gespeicherte Einrichtung stammt von einem neueren Duskfall und bleibt, wie sie ist. Aktualisiere, um sie zu ändern.
refusal-wifi_name = Gib den Namen des WLANs ein. Er hat höchstens { $most } Zeichen, mit Umlauten weniger.
refusal-wifi_password = Ein WLAN-Passwort hat 8 bis 63 Zeichen.
refusal-address_invalid = Gib eine Adresse wie 192.168.1.20 oder einen Namen wie party.local ein, ohne Port.
refusal-port_invalid = Ein Port ist eine ganze Zahl von 1024 bis 65535.
refusal-port_barred = Browser öffnen Port { $port } nicht. Nimm einen anderen.
refusal-port_busy = Port { $port } ist auf diesem Rechner belegt. Nimm einen anderen.
refusal-no_such_device = Dieses Audiogerät ist nicht mehr da.
refusal-nothing_to_hear = Gerade lässt sich nichts abspielen. Prüfe, ob ein Gerät da ist und Lautstärke sowie Erzählstimme oder Geräusche an sind.
refusal-sms_not_installed = Dieses Duskfall wurde ohne SMS installiert. Installiere es neu mit dem Extra „sms“.
refusal-gateway_incomplete = Füll alle Felder aus.
refusal-gateway_rejected = Die Angaben haben nicht die Form, die dieser Dienst vergibt. Kopiere jede noch einmal.
refusal-gateway_lacks_number = Die URL braucht {"{number}"} an der Stelle der Zielnummer.
refusal-gateway_unknown = Das ist keine Apprise-URL mit {"{number}"} als einziger Zielnummer.
refusal-test_text_failed = Der Dienst hat die Nachricht abgelehnt oder nicht geantwortet. Prüfe die Schlüssel, beide Nummern, das Guthaben und das Internet dieses Rechners.
refusal-backup_in_game =
    { $game ->
        [set_aside] Eine Sicherung enthielte alle Rollen des offenen Spiels vom letzten Abend. Wähle erst „Neuer Abend“, oder „Fortsetzen“ und spiel es zu Ende.
       *[current] Eine Sicherung enthielte alle Rollen des offenen Spiels. Spiel es erst zu Ende oder brich es ab.
    }
refusal-not_a_backup = Diese Datei ist keine Duskfall-Sicherung. Nichts wurde geändert.
refusal-backup_damaged = Diese Sicherung ist beschädigt. Nichts wurde geändert.
refusal-backup_cut_short = Diese Sicherung ist unvollständig: Das Ende fehlt. Kopiere sie noch einmal. Nichts wurde geändert.
refusal-backup_too_large = Die Datei enthält über { $most } MB und ist zu groß für eine Sicherung. Nichts wurde geändert.
refusal-backup_newer = Diese Sicherung stammt von einem neueren Duskfall. Aktualisiere zuerst dieses. Nichts wurde geändert.
refusal-backup_ambiguous = Die Datei enthält mehrere Datenbanken. Entpacke sie und wähle eine duskfall.db. Nichts wurde geändert.

setup-subject =
    .address = Adresse
    .port = Port
    .folder = Datenordner
    .voice = Erzählstimme
    .device = Ton
    .sms = SMS
finding-unreachable = Handys erreichen { $about } nicht. Verbinde diesen Rechner mit dem WLAN der Party.
finding-reachable = Handys treten hier bei: { $about }
finding-other_addresses = Kommen Handys nicht durch, versuch unter „Adresse und Port“ eine von diesen: { $about }
finding-listening = Duskfall läuft auf Port { $about }. Kommen Handys nicht durch, erlaube Duskfall in der Firewall (TCP, eingehend).
finding-port_waits = Port { $about } wird beim nächsten Start versucht.
finding-folder = Alles liegt in { $about }
finding-disk_full = Der Datenträger von { $about } ist fast voll. Schaff etwas Platz.
finding-database_damaged = { $about } ist beschädigt. Der nächste Start behält, was lesbar ist; für den Rest hol eine Sicherung zurück.
finding-newer = { $about } stammt von einem neueren Duskfall. Aktualisiere dieses.
finding-unreadable = { $about } ist nicht lesbar. Schließ andere Programme, die darauf zugreifen.
finding-unwritable = In { $about } lässt sich nichts speichern. Erlaube das Schreiben und starte Duskfall neu.
finding-setup_damaged = { $about } ist nicht lesbar. Gib deine Einrichtung neu ein.
finding-voice_works =
    { $about ->
        [natural] Die natürliche Stimme funktioniert.
       *[system] Die Systemstimme funktioniert.
    }
finding-not_downloaded = Die natürliche Stimme wird noch geladen.
finding-no_voice =
    { $system ->
        [linux] Keine Erzählstimme funktioniert; das Spiel läuft mit Untertiteln. Installiere das Paket espeak-ng oder nimm die natürliche Stimme.
       *[other] Keine Erzählstimme funktioniert; das Spiel läuft mit Untertiteln. Prüfe die Sprachausgabe des Systems.
    }
finding-no_language = Keine Systemstimme spricht die Sprache im Raum. Füge in der Sprachausgabe des Systems eine hinzu oder nimm die natürliche Stimme.
finding-no_model = Für die Sprache im Raum gibt es keine natürliche Stimme.
finding-no_natural = Dieses Duskfall wurde ohne die natürliche Stimme installiert. Installiere es neu mit dem Extra „natural“.
finding-natural_broken = Die natürliche Stimme ist installiert, funktioniert aber nicht.
finding-download_failed = Die natürliche Stimme konnte nicht geladen werden. Verbinde diesen Rechner mit dem Internet und versuch es noch einmal.
finding-too_slow = Dieser Rechner ist zu langsam für die natürliche Stimme. Schließ andere Programme oder bleib bei der Systemstimme.
finding-no_device = Kein Audiogerät gefunden. Schließ eins an und wähle „Geräte suchen“, oder leg den Ton unter Optionen auf TV.
finding-device_missing = { $about } ist nicht nutzbar. Bis dahin spielt das übliche Gerät.
finding-device_found = Ein Audiogerät ist bereit.
finding-sound_off = Erzählstimme, Musik und Geräusche sind aus, deshalb ist kein Gerät geöffnet.
finding-voice_starting = Der Ton startet noch.
finding-voice_stopped = Der Ton ist ausgefallen und wird neu gestartet.
finding-sms_on = Eingerichtet. Ob die Schlüssel stimmen, zeigt nur eine Testnachricht.
finding-sms_off = Nicht eingerichtet. Nur Spiele am Tisch nutzen SMS.
finding-sms_variable = { $about } wurde beim Start angegeben und ist unbrauchbar, deshalb sind SMS aus. Starte Duskfall ohne diese Angabe.

setup-error = Der Fehler war: { $error }
setup-remedy =
    .no_runtime = Installiere Microsofts Visual-C++-Laufzeit.
    .old_runtime = Installiere Microsofts neueste Visual-C++-Laufzeit.
    .long_path = Verschieb Duskfall in einen Ordner mit kürzerem Pfad.
    .disk_full = Schaff Platz auf dem Datenträger.
    .no_memory = Vielleicht ist der Arbeitsspeicher voll. Schließ andere Programme.
    .certificate = Prüfe Datum und Uhrzeit dieses Rechners oder versuch ein anderes Netz.
    .no_module = Installiere Duskfall neu.
