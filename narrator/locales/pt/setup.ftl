setup = Configuração
    .about = Vale para este computador e fica salva para todas as festas. Uma partida simples não precisa de nada disso.
    .waiting = Um momento…
    .no_answer = O Duskfall não respondeu. Veja se deu certo antes de tentar de novo.
    .given = O Duskfall foi iniciado com { $flag }, que prevalece por ora. O que você salvar aqui vale quando ele for iniciado sem isso.
    .save = Salvar
    .remove = Remover
    .check_again = Verificar de novo
    .quit = Encerrar o Duskfall
confirm-quit = Encerrar o Duskfall?
    .consequence = Ele para em todas as telas. A festa volta no próximo início, com a partida pausada, se houver.
    .yes = Encerrar

section-wifi = QR code do Wi-Fi
section-sound = Som
section-voice = Voz natural
section-sms = SMS
section-network = Endereço e porta
section-backup = Backup
section-checks = Verificar o computador

wifi =
    .none = Mostre na sala um QR code que os convidados leem para entrar no seu Wi-Fi.
    .saved =
        { $has_password ->
            [true] Salvo: { $network }, com a senha.
           *[false] Salvo: { $network }, sem senha.
        }
    .name = Nome do Wi-Fi
    .password = Senha, se houver
    .unchanged = Sem alteração
    .public = Quem vir a TV, ou abrir a página dela, pode ler a senha no código.

sound =
    .check = Testar o som
    .look_again = Procurar dispositivos
    .on_tv = Agora o som sai da página da TV. Mude isso em Ajustes.
    .device = Tocar em
    .system = O dispositivo padrão do computador
    .extras = Música e efeitos
    .on = Ligados
    .off = Desligados

natural =
    .about = Soa bem mais humana que a voz do sistema. É baixada uma vez por narrador, e depois dispensa a internet.
    .use = Usar
    .retry = Tentar de novo
natural-off = Não está em uso: há outra voz em Ajustes.
natural-starting = Iniciando a voz…
natural-downloading = Baixando: { $percent }%
natural-ready = Já foi baixada e está narrando.

gateway =
    .about = Na mesa, os segredos podem ir por SMS. É preciso ter conta em um serviço que os envie.
    .provider = Serviço
    .saved = Salvo: { $provider }. As chaves nunca mais são mostradas.
    .change = Alterar
    .number = Seu número, com o código do país
    .test = Enviar mensagem de teste
    .sent = O serviço aceitou a mensagem. Veja se ela chega.
provider-httpsms = Celular Android
    .how = Um celular sobrando envia, pela tarifa dele. Instale o app httpSMS de httpsms.com, entre na conta e copie a API key dos ajustes. Esse celular vê todos os segredos.
    .key = API key
    .sender = Número desse celular, com o código do país
provider-twilio = Twilio
    .how = Pago por mensagem. Obtenha um número em twilio.com. Os três dados estão na primeira página do console.
    .account = Account SID
    .secret = Auth Token
    .sender = Seu número Twilio, com o código do país
provider-vonage = Vonage
    .how = Pago por mensagem, e só para texto sem acentos. A chave e o segredo estão no seu painel em vonage.com.
    .key = API key
    .secret = API secret
    .sender = Seu número Vonage, com o código do país
provider-other = Outro serviço
    .how = Qualquer serviço de SMS que a biblioteca apprise conheça. A documentação dela dá uma URL para cada um. Escreva {"{number}"} no lugar do destinatário.
    .url = URL do apprise

network =
    .now = Os celulares entram em { $url }
    .saved_port = Porta salva: { $port }
    .address = Endereço no QR code
    .automatic = Automático
    .found = Só mude se os celulares não conectarem. Este computador tem: { $addresses }
    .port = Porta, a partir do próximo início
    .moving = Depois de mudar qualquer um, os celulares precisam pedir de novo o lugar e o perfil.

backup =
    .about = Um arquivo com a festa, os perfis e o histórico. Inclui os números de SMS, mas nenhuma senha ou chave.
    .save = Salvar um backup
    .saved = Procure { $file } nos downloads deste navegador.
    .restore = Restaurar de um arquivo
    .too_large = Esse arquivo passa de { $most } MB, grande demais para um backup. Nada mudou.
    .consequence = Isso substitui a festa, a partida em andamento, os perfis e o histórico. O que há agora fica guardado, e dá para voltar a ele.
    .yes = Restaurar
    .restored = Backup restaurado.
    .kept = Desfazer uma restauração

verdict-ok = { $subject }: tudo certo
verdict-note = { $subject }: observação
verdict-fail = { $subject }: problema
