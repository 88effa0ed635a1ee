notice-quit = O Duskfall foi encerrado no computador do jogo. Quando ele voltar, esta página continua.
notice-restored = Um backup foi restaurado. Se você perdeu o lugar, entre de novo.
setup-test_text = O Duskfall consegue enviar SMS para este celular.

refusal-cannot_write = O Duskfall não conseguiu gravar no disco, que pode estar cheio ou ser somente leitura. Nada mudou.
refusal-cannot_read = O Duskfall não conseguiu ler a pasta de dados. Nada mudou.
refusal-setup_newer = A configuração salva é de um Duskfall mais novo e fica como está. Atualize para alterá-la.
refusal-wifi_name = Digite o nome do Wi-Fi. Ele tem no máximo { $most } letras, ou menos com acentos.
refusal-wifi_password = Uma senha de Wi-Fi tem de 8 a 63 caracteres.
refusal-address_invalid = Digite um endereço como 192.168.1.20, ou um nome como party.local, sem a porta.
refusal-port_invalid = Uma porta é um número inteiro de 1024 a 65535.
refusal-port_barred = Os navegadores não abrem a porta { $port }. Escolha outra.
refusal-port_busy = A porta { $port } está ocupada neste computador. Escolha outra.
refusal-no_such_device = Esse dispositivo de som não está mais aí.
refusal-nothing_to_hear = Nada pode tocar agora. Veja se há um dispositivo, volume, e a voz ou os efeitos ligados.
refusal-sms_not_installed = Este Duskfall foi instalado sem SMS. Instale de novo com o extra “sms”.
refusal-gateway_incomplete = Preencha todos os campos.
refusal-gateway_rejected = Esses dados não têm a forma que este serviço usa. Copie cada um de novo.
refusal-gateway_lacks_number = A URL precisa de {"{number}"} no lugar do destinatário.
refusal-gateway_unknown = Não é uma URL do apprise com {"{number}"} como único destinatário.
refusal-test_text_failed = O serviço recusou a mensagem ou não respondeu. Confira as chaves, os dois números, o saldo da conta e a internet do computador.
refusal-backup_in_game =
    { $game ->
        [set_aside] Um backup teria todos os papéis da partida inacabada da última festa. Antes, escolha “Nova festa”, ou “Continuar” para terminá-la.
       *[current] Um backup teria todos os papéis da partida inacabada. Termine ou encerre a partida antes.
    }
refusal-not_a_backup = Esse arquivo não é um backup do Duskfall. Nada mudou.
refusal-backup_damaged = Esse backup está danificado. Nada mudou.
refusal-backup_cut_short = Esse backup está incompleto: falta o final. Copie de novo. Nada mudou.
refusal-backup_too_large = Esse arquivo contém mais de { $most } MB, demais para um backup. Nada mudou.
refusal-backup_newer = Esse backup é de um Duskfall mais novo. Atualize este primeiro. Nada mudou.
refusal-backup_ambiguous = Esse arquivo contém vários bancos de dados. Descompacte e escolha um duskfall.db. Nada mudou.

setup-subject =
    .address = Endereço
    .port = Porta
    .folder = Pasta de dados
    .voice = Voz
    .device = Som
    .sms = SMS
finding-unreachable = Os celulares não alcançam { $about }. Conecte este computador ao Wi-Fi da festa.
finding-reachable = Os celulares entram em { $about }
finding-other_addresses = Se os celulares não chegarem, tente um destes em “Endereço e porta”: { $about }
finding-listening = O Duskfall está na porta { $about }. Se os celulares não conectarem, permita o Duskfall no firewall (TCP de entrada).
finding-port_waits = A porta { $about } será tentada no próximo início.
finding-folder = Tudo fica guardado em { $about }
finding-disk_full = O disco de { $about } está quase cheio. Libere espaço.
finding-database_damaged = { $about } está danificado. O próximo início mantém o que for legível; para o resto, restaure um backup.
finding-newer = { $about } é de um Duskfall mais novo. Atualize este.
finding-unreadable = Não dá para ler { $about }. Feche outros programas que o usem.
finding-unwritable = Nada pode ser salvo em { $about }. Libere a gravação e reinicie o Duskfall.
finding-setup_damaged = Não dá para ler { $about }. Refaça a configuração.
finding-voice_works =
    { $about ->
        [natural] A voz natural funciona.
       *[system] A voz do sistema funciona.
    }
finding-not_downloaded = A voz natural ainda está sendo baixada.
finding-no_voice =
    { $system ->
        [linux] Nenhuma voz funciona, então o jogo segue com legendas. Instale o pacote espeak-ng ou use a voz natural.
       *[other] Nenhuma voz funciona, então o jogo segue com legendas. Confira os ajustes de fala do sistema.
    }
finding-no_language = Nenhuma voz do sistema fala o idioma da sala. Adicione uma nos ajustes de fala do sistema ou use a voz natural.
finding-no_model = O idioma da sala não tem voz natural.
finding-no_natural = Este Duskfall foi instalado sem a voz natural. Instale de novo com o extra “natural”.
finding-natural_broken = A voz natural está instalada, mas não funciona.
finding-download_failed = Não deu para baixar a voz natural. Conecte este computador à internet e tente de novo.
finding-too_slow = Este computador é lento demais para a voz natural. Feche outros programas ou fique com a voz do sistema.
finding-no_device = Nenhum dispositivo de som foi encontrado. Ligue um e escolha “Procurar dispositivos”, ou passe o som para a TV em Ajustes.
finding-device_missing = Não dá para usar { $about }, então o dispositivo padrão toca até ele voltar.
finding-device_found = Há um dispositivo de som pronto.
finding-sound_off = A voz, a música e os efeitos estão desligados, então não há dispositivo aberto.
finding-voice_starting = O som ainda está iniciando.
finding-voice_stopped = O som parou e está sendo reiniciado.
finding-sms_on = Configurado. Só uma mensagem de teste mostra se as chaves estão certas.
finding-sms_off = Não configurado. Só as partidas na mesa usam.
finding-sms_variable = { $about } foi dada no início e não serve, então o SMS está desligado. Inicie o Duskfall sem ela.

setup-error = O erro foi: { $error }
setup-remedy =
    .no_runtime = Instale o runtime do Visual C++ da Microsoft.
    .old_runtime = Instale o runtime mais recente do Visual C++ da Microsoft.
    .long_path = Mova o Duskfall para uma pasta de caminho mais curto.
    .disk_full = Libere espaço no disco.
    .no_memory = A memória pode ter acabado. Feche outros programas.
    .certificate = Confira a data e a hora do computador ou tente outra rede.
    .no_module = Instale o Duskfall de novo.
