### What the server says for the Set-up sheet. The sheet's own words are in setup.ftl.

notice-quit = Duskfall has been quit on the host machine. When it is started again, this page carries on.
notice-restored = A backup has been restored. If you have lost your seat, join again.
setup-test_text = Duskfall can text this phone.

## Refusals

refusal-cannot_write = Duskfall could not write to its disk, which may be full or read-only. Nothing has changed.
refusal-cannot_read = Duskfall could not read its data folder. Nothing has changed.
refusal-setup_newer = The saved set-up is from a newer Duskfall, and is left as it is. Upgrade to change it.
refusal-wifi_name = Type the name of the Wi-Fi. It has at most { $most } letters, or fewer with accents.
refusal-wifi_password = A Wi-Fi password has 8 to 63 characters.
refusal-address_invalid = Type an address such as 192.168.1.20, or a name such as party.local, with no port.
refusal-port_invalid = A port is a whole number from 1024 to 65535.
refusal-port_barred = Browsers refuse to open port { $port }. Choose another.
refusal-port_busy = Port { $port } is taken on this machine. Choose another.
refusal-no_such_device = That sound device is no longer there.
refusal-nothing_to_hear = Nothing can be played just now. Check that there is a sound device, that the volume is up, and that the voice or the effects are on.
refusal-sms_not_installed = This copy of Duskfall was installed without SMS. Install it again with its “sms” extra.
refusal-gateway_incomplete = Fill in every field.
refusal-gateway_rejected = Those do not look like this service's keys. Copy each one again.
refusal-gateway_lacks_number = The URL needs {"{number}"} where the recipient goes.
refusal-gateway_unknown = That is not an apprise URL with {"{number}"} as its one recipient.
refusal-test_text_failed = The service refused the message, or did not answer. Check the keys, both numbers, the account's credit and this machine's internet.
refusal-backup_in_game =
    { $game ->
        [set_aside] A backup would hold every role of the last evening's unfinished game. First choose “New evening”, or “Carry on” and finish it.
       *[current] A backup would hold every role of the unfinished game. Finish or end that game first.
    }
refusal-not_a_backup = That file is not a Duskfall backup. Nothing has changed.
refusal-backup_damaged = That backup is damaged. Nothing has changed.
refusal-backup_cut_short = That backup is incomplete: its end is missing. Copy it again. Nothing has changed.
refusal-backup_too_large = That file holds over { $most } MB, which is too large to be a backup. Nothing has changed.
refusal-backup_newer = That backup is from a newer Duskfall. Upgrade this one first. Nothing has changed.
refusal-backup_ambiguous = That file holds several databases. Unpack it, and choose one duskfall.db. Nothing has changed.

## The checks. $about is an address, a port, a path or a device's name.

setup-subject =
    .address = Address
    .port = Port
    .folder = Data folder
    .voice = Voice
    .device = Sound
    .sms = SMS
finding-unreachable = Phones cannot reach { $about }. Connect this machine to the party's Wi-Fi.
finding-reachable = Phones join at { $about }
finding-other_addresses = If phones cannot connect, try one of these under “Address and port”: { $about }
finding-listening = Duskfall is on port { $about }. If phones cannot connect, allow Duskfall in the firewall (incoming TCP).
finding-port_waits = Port { $about } is tried at the next start.
finding-folder = Everything is kept in { $about }
finding-disk_full = The disk of { $about } is nearly full. Free some space.
finding-database_damaged = { $about } is damaged. The next start keeps what can be read; restore a backup for the rest.
finding-newer = { $about } is from a newer Duskfall. Upgrade this one.
finding-unreadable = { $about } cannot be read. Close other programs that use it.
finding-unwritable = Nothing can be saved in { $about }. Make it writable, and start Duskfall again.
finding-setup_damaged = { $about } cannot be read. Enter your set-up again.
finding-voice_works =
    { $about ->
        [natural] The natural voice works.
       *[system] The system voice works.
    }
finding-not_downloaded = The natural voice is still downloading.
finding-no_voice =
    { $system ->
        [linux] No voice works, so the game runs on captions. Install the package espeak-ng, or use the natural voice.
       *[other] No voice works, so the game runs on captions. Check the system's speech settings.
    }
finding-no_language = No system voice speaks the room's language. Add one in the system's speech settings, or use the natural voice.
finding-no_model = The room's language has no natural voice.
finding-no_natural = This copy of Duskfall was installed without the natural voice. Install it again with its “natural” extra.
finding-natural_broken = The natural voice is installed, but does not work.
finding-download_failed = The natural voice could not be downloaded. Connect this machine to the internet, and try again.
finding-too_slow = This machine is too slow for the natural voice. Close other programs, or keep the system voice.
finding-no_device = No sound device was found. Plug one in and choose “Look for devices”, or move the sound to the TV under Settings.
finding-device_missing = { $about } cannot be used, so the usual device plays until it is back.
finding-device_found = A sound device is ready.
finding-sound_off = The voice, the music and the effects are all off, so no device is open.
finding-voice_starting = The sound is still starting.
finding-voice_stopped = The sound has stopped, and is being started again.
finding-sms_on = Set up. Only a test message shows whether its keys are right.
finding-sms_off = Not set up. Only games at the table can use it.
finding-sms_variable = { $about } was given at the start and cannot be used, so SMS is off. Start Duskfall without it.

setup-error = The error was: { $error }
setup-remedy =
    .no_runtime = Install Microsoft's Visual C++ runtime.
    .old_runtime = Install the latest of Microsoft's Visual C++ runtimes.
    .long_path = Move Duskfall to a folder with a shorter path.
    .disk_full = Free some disk space.
    .no_memory = Memory may have run out. Close other programs.
    .certificate = Check this machine's date and time, or try another network.
    .no_module = Install Duskfall again.
