## `.introduced` traz o artigo. Nas frases, não o ponha depois de "de", "em", "a" ou "por", que pediriam contração.

role-vampire = Vampiro
    .introduced = um vampiro
    .power =
        { $rules ->
            [oracle] Morda a partir da segunda noite. Toda manhã, ganhe dois nomes para blefar.
           *[other] Toda noite, os vampiros escolhem alguém para morder.
        }

role-seer = Vidente
    .introduced = a Vidente
    .power = Toda noite, descubra se alguém é vampiro. Vale o primeiro toque.

role-healer = Curandeiro
    .introduced = o Curandeiro
    .power = Toda noite, proteja alguém da mordida. Pode ser você.

role-hunter = Caçador
    .introduced = o Caçador
    .power = Ao morrer, leve alguém com você.

role-guest = Penetra
    .introduced = o Penetra
    .power = Durma em outra casa. Vampiro com visita não caça; se morderem quem mora lá, você morre junto.

role-mayor = Prefeito
    .introduced = o Prefeito
    .power = Seu voto vale por dois.

role-jester = Bobo
    .introduced = o Bobo
    .power = Você joga só por você, então atraia suspeitas.

role-knight = Cavaleiro
    .introduced = o Cavaleiro
    .power = Toda noite, defenda uma pessoa. Se a mordida for atingi-la, você morre por ela.

role-elder = Ancião
    .introduced = o Ancião
    .power = Você sobrevive a uma mordida, e nem fica sabendo.

role-lookout = Vigia
    .introduced = o Vigia
    .power = Toda noite, vigie uma pessoa. De manhã, saiba em que nome ela tocou.

role-sweetheart = Xodó
    .introduced = o Xodó
    .power = Forme um casal com alguém. Se um coração parar, o outro para também.

role-witch = Bruxa
    .introduced = a Bruxa
    .power = Uma poção, a partir da segunda noite. Salva o alvo dos vampiros ou mata qualquer outro.

role-twin = Gêmeo
    .introduced = um dos Gêmeos
    .power = Vocês são uma dupla, e se conhecem.

role-noble = Nobre
    .introduced = o Nobre
    .power = Na primeira vez que a vila expulsar você, sua carta é revelada e você fica.

role-owl = Coruja
    .introduced = a Coruja
    .power = Você é inocente, mas aparece nas visões como vampiro.

role-gossip = Fofoqueira
    .introduced = a Fofoqueira
    .power = Toda noite, espalhe um boato. Ele soma um voto, se alguém votar nessa pessoa.

role-cursed = Amaldiçoado
    .introduced = o Amaldiçoado
    .power = A mordida não mata: você vira vampiro e muda de lado.

role-apprentice = Aprendiz
    .introduced = o Aprendiz
    .power = Quando a Vidente se for, as visões de cada noite serão suas.

role-dreamer = Sonhador
    .introduced = o Sonhador
    .power = Pensa que é a Vidente, mas suas visões são só sonhos.

role-count = Conde
    .introduced = o Conde
    .power = Você morde com os outros vampiros, mas aparece nas visões como inocente.

role-servant = Servo
    .introduced = o Servo
    .power = Você é um ser humano e conhece os vampiros. Eles não conhecem você.
    .goal = Ajudar os vampiros a ser metade dos vivos.

role-mesmerist = Hipnotista
    .introduced = o Hipnotista
    .power = Você é um ser humano e conhece os vampiros. Toda noite, anule a escolha de alguém.
    .goal = { role-servant.goal }

role-werewolf = Lobisomem
    .introduced = o Lobisomem
    .power = Você é imune à mordida. Mata nas noites pares, menos quem o Curandeiro proteger.

role-oracle = Oráculo
    .introduced = um Oráculo
    .power = Toda manhã, veja três nomes. Ao menos um é vampiro.

role-villager = Aldeão
    .introduced = um aldeão
    .power =
        { $rules ->
            [oracle] Toda manhã, veja dois nomes. Ao menos um é inocente.
           *[other] Nenhum poder além da sua lábia e do seu voto.
        }

side-village = A Vila
    .goal = Acabar com todos os vampiros.
    .wins = A Vila vence
    .won = A Vila venceu

side-vampires = Os Vampiros
    .goal = Ser ao menos metade dos vivos.
    .wins = Os Vampiros vencem
    .won = Os Vampiros venceram

side-jester = O Bobo
    .goal = Fazer a vila expulsar você.
    .wins = O Bobo vence
    .won = O Bobo venceu

side-werewolf = O Lobisomem
    .goal = Ficar entre os dois últimos vivos.
    .wins = O Lobisomem vence
    .won = O Lobisomem venceu

side-sweethearts = O Casal
    .goal = Sobrar só o casal, de lados diferentes.
    .wins = O Casal vence
    .won = O Casal venceu

cast-classic = Clássico
    .blurb = O jogo simples. Comece por aqui.
cast-bedtime = Conto de Ninar
    .blurb = Leve, para crianças: segundas chances, sem truques.
cast-mirrors = Jogo de Espelhos
    .blurb = Cheio de pistas falsas. Até a Vidente pode estar sonhando.
cast-moon = Lua Cheia
    .blurb = Três lados: um Lobisomem caça a vila e os vampiros.
cast-court = A Corte do Conde
    .blurb = Os vampiros têm um mestre, e amigos entre os vivos.
cast-hearts = Corações Partidos
    .blurb = Amor, veneno e vingança. Uma morte puxa a outra.
cast-watch = Ronda Noturna
    .blurb = Sem Vidente. Deduza por quem foi aonde.
cast-surprise = Surpresa
    .blurb = Um elenco justo, diferente do último.

pick-suspect = Escolha de quem suspeitar: qualquer um, menos você. Aparece no fim.
    .made = Você suspeita de { $name }.
pick-bite = Escolha quem morder: qualquer um, menos um vampiro.
    .made = Você quer morder { $name }.
    .safe = É só um treino: esta noite não há mordida.
pick-look = Escolha quem investigar: qualquer um, menos você.
    .made = Você investiga { $name }.
    .final = Vale o primeiro toque.
    .resting = O dom ainda não é seu.
pick-protect = Escolha quem proteger: qualquer um, até você.
    .made = Você protege { $name }.
pick-visit = Escolha onde dormir: qualquer casa, menos a sua.
    .made = Você dorme na casa de { $name }.
pick-guard = Escolha quem defender: qualquer um, menos você.
    .made = Você defende { $name }.
pick-watch = Escolha quem vigiar: qualquer um, menos você.
    .made = Você vigia { $name }.
pick-bind = Escolha seu par até o fim do jogo: qualquer um, menos você.
    .made = Seu coração é de { $name }.
pick-pour = Toque no seu nome e guarde a poção, ou escolha quem bebe: se for o alvo dos vampiros, vive; se não, morre.
    .made = Você serve a poção para { $name }, que morre se não for o alvo dos vampiros.
    .kept = Você guarda a poção para outra noite.
    .resting = Sua poção fica pronta amanhã à noite.
pick-whisper = Escolha o alvo do seu boato: qualquer um, menos você.
    .made = Você fofoca sobre { $name }.
pick-mesmerise = Escolha quem hipnotizar: qualquer um, menos você.
    .made = Você hipnotiza { $name }.
pick-maul = Escolha quem atacar: qualquer um, menos você.
    .made = Você caça { $name }.
    .resting = Hoje você não caça, mas amanhã, sim.
pick-shot = Escolha quem levar junto: qualquer pessoa viva.
    .made = Você mira em { $name }.
pick-decoy = Seu tiro é de mentira. Toque em outra pessoa.
    .made = Você só finge mirar em { $name }.

clue-vampire = Aqui há pelo menos um vampiro.
clue-innocent = Aqui há pelo menos um inocente.
clue-bluff = Estes nomes são para você blefar.

look-answer =
    { $vampire ->
        [true] { $name } é um vampiro!
       *[false] { $name } não é um vampiro.
    }
look-history = O que você já viu
    .row =
        { $vampire ->
            [true] Vampiro: { $names }
           *[false] Não é vampiro: { $names }
        }

dawn =
    .nothing = Nada de novo para você esta manhã.
    .watched = { $who } escolheu { $name }.
    .watched_nothing = { $who } não escolheu ninguém.
    .bound = Você e { $name } agora são um casal.
    .turned = { $name } levou uma mordida e virou vampiro.
    .turned_self = Morderam você. Pela maldição, você virou vampiro.
failed-watch = Sob hipnose, você não conseguiu vigiar { $name }.
failed-bind = Sob hipnose, você não formou casal com { $name }.
failed-pour = Hipnotizaram você: { $name } não bebeu, e a poção ainda é sua.

doubt-dreamer = Um Sonhador também recebeu esta carta, e só vê sonhos. Pode ser você.
inherited = A Vidente se foi, e o dom agora é seu.
spent-witch = Sua poção acabou.
spent-noble = Seu único perdão já foi usado.
turned = Vampiro, ex-Amaldiçoado

fallen-alone = Você caiu, e seu tiro é para valer.
fallen-with = Você caiu, e seu tiro é para valer. Quem mais morreu: { $names }.

twin = Sua dupla
sweetheart = Seu par
    .terms = Se um morre, o outro também. Se só vocês sobrarem, vencem.
    .parted = Sair com vida desfaz o casal, e não se forma outro.

team = Os outros vampiros
    .served = Os vampiros
    .picks = { $who } escolhe { $name }.
    .undecided = { $who } não escolheu.
    .dead = { $who } morreu.
    .left = { $who } saiu.
