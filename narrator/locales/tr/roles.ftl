## `.i_am` is a role's claim, "I am the Seer", written out because its suffix differs from role to role.

role-vampire = Vampir
    .introduced = Vampir
    .i_am = vampirim
    .power =
        { $rules ->
            [oracle] İkinci geceden itibaren ısırırsın. Her şafakta blöf için iki isim alırsın.
           *[other] Her gece vampirler ısırmak için birini seçer.
        }

role-seer = Gözcü
    .introduced = Gözcü
    .i_am = Gözcü'yüm
    .power = Her gece birinin vampir olup olmadığını öğren. İlk dokunuşun kesindir.

role-healer = Doktor
    .introduced = Doktor
    .i_am = Doktor'um
    .power = Her gece birini ısırıktan koru. Kendini de seçebilirsin.

role-hunter = Avcı
    .introduced = Avcı
    .i_am = Avcı'yım
    .power = Ölürken bir kişiyi de yanında götür.

role-guest = Davetsiz Misafir
    .introduced = Davetsiz Misafir
    .i_am = Davetsiz Misafir'im
    .power = Birine yatıya git. Ev sahibi vampirse avlanamaz; o ısırılırsa sen de ölürsün.

role-mayor = Muhtar
    .introduced = Muhtar
    .i_am = Muhtar'ım
    .power = Verdiğin oy iki sayılır.

role-jester = Soytarı
    .introduced = Soytarı
    .i_am = Soytarı'yım
    .power = Yalnız kendin için oynarsın. Suçlu görün.

role-knight = Şövalye
    .introduced = Şövalye
    .i_am = Şövalye'yim
    .power = Her gece birine siper ol. Isırılacak olursa onun yerine sen ölürsün.

role-elder = İhtiyar
    .introduced = İhtiyar
    .i_am = İhtiyar'ım
    .power = Bir ısırığı atlatırsın, haberin bile olmaz.

role-lookout = Bekçi
    .introduced = Bekçi
    .i_am = Bekçi'yim
    .power = Her gece birini izle. Hangi isme dokunduğunu şafakta öğrenirsin.

role-sweetheart = Âşık
    .introduced = Âşık
    .i_am = Âşık'ım
    .power = Birine gönlünü bağla. Biriniz ölürse öteki de ölür.

role-witch = Cadı
    .introduced = Cadı
    .i_am = Cadı'yım
    .power = İkinci geceden itibaren tek iksirin var. Vampirlerin hedefini kurtarır, başkasını öldürür.

role-twin = İkiz
    .introduced = İkiz
    .i_am = İkiz'im
    .power = İki kişisiniz ve birbirinizi tanırsınız.

role-noble = Soylu
    .introduced = Soylu
    .i_am = Soylu'yum
    .power = İlk kez kovulacağın zaman Soylu olduğun açıklanır ve köyde kalırsın.

role-owl = Gece Kuşu
    .introduced = Gece Kuşu
    .i_am = Gece Kuşu'yum
    .power = Masumsun, ama Gözcü seni vampir görür.

role-gossip = Dedikoducu
    .introduced = Dedikoducu
    .i_am = Dedikoducu'yum
    .power = Her gece birini çekiştir. Ona oy veren olursa dedikodun da bir oy sayılır.

role-cursed = Lanetli
    .introduced = Lanetli
    .i_am = Lanetli'yim
    .power = Isırık seni öldürmez. Vampir olur, taraf değiştirirsin.

role-apprentice = Çırak
    .introduced = Çırak
    .i_am = Çırak'ım
    .power = Gözcü gidince her gece onun yerine sen bakarsın.

role-dreamer = Hayalperest
    .introduced = Hayalperest
    .i_am = Hayalperest'im
    .power = Kendini Gözcü sanır, ama gördükleri yalnızca hayaldir.

role-count = Kont
    .introduced = Kont
    .i_am = Kont'um
    .power = Öteki vampirlerle birlikte ısırırsın, ama Gözcü seni masum görür.

role-servant = Uşak
    .introduced = Uşak
    .i_am = Uşak'ım
    .power = İnsansın ve vampirleri tanırsın. Onlar seni tanımaz.
    .goal = Vampirlerin sayıca ötekilere yetişmesine yardım et.

role-mesmerist = Hipnozcu
    .introduced = Hipnozcu
    .i_am = Hipnozcu'yum
    .power = İnsansın ve vampirleri tanırsın. Her gece birinin seçimini engelle.
    .goal = { role-servant.goal }

role-werewolf = Kurt Adam
    .introduced = Kurt Adam
    .i_am = Kurt Adam'ım
    .power = Sana ısırık işlemez. İki gecede bir öldürürsün, ama Doktor kurbanını koruyabilir.

role-oracle = Kâhin
    .introduced = Kâhin
    .i_am = Kâhin'im
    .power = Her şafakta üç isim görürsün. En az biri vampirdir.

role-villager = Köylü
    .introduced = Köylü
    .i_am = köylüyüm
    .power =
        { $rules ->
            [oracle] Her şafakta iki isim görürsün. En az biri masumdur.
           *[other] Gücün yok; aklın ve oy hakkın var.
        }

side-village = Köy
    .goal = Bütün vampirlerden kurtul.
    .wins = Köy kazandı
    .won = Köy kazandı

side-vampires = Vampirler
    .goal = Sayıca ötekilere yetişin.
    .wins = Vampirler kazandı
    .won = Vampirler kazandı

side-jester = Soytarı
    .goal = Oylamada kendini kovdur.
    .wins = Soytarı kazandı
    .won = Soytarı kazandı

side-werewolf = Kurt Adam
    .goal = Sağ kalan son iki kişiden biri ol.
    .wins = Kurt Adam kazandı
    .won = Kurt Adam kazandı

side-sweethearts = Âşıklar
    .goal = Ayrı taraflardan, sağ kalan son iki kişi olun.
    .wins = Âşıklar kazandı
    .won = Âşıklar kazandı

cast-classic = Klasik
    .blurb = Sade oyun. Buradan başla.
cast-bedtime = Uyku Masalı
    .blurb = Çocuklara göre: ikinci şans var, hile yok.
cast-mirrors = Göz Boyama
    .blurb = Sahte izlerle dolu. Gözcü bile hayal görüyor olabilir.
cast-moon = Dolunay
    .blurb = Üç taraf: Kurt Adam hem köyü hem vampirleri avlar.
cast-court = Kont'un Sarayı
    .blurb = Vampirlerin bir efendisi, insanlardan da dostları var.
cast-hearts = Kırık Kalpler
    .blurb = Aşk, zehir, intikam. Bir ölüm ötekini getirir.
cast-watch = Gece Nöbeti
    .blurb = Gözcü yok. Kim nereye gitti, oradan çözün.
cast-surprise = Şaşırt beni
    .blurb = Az önce oynamadığınız dengeli bir kadro.

pick-suspect = Kimden şüpheleniyorsun? Kendini seçemezsin. Oyun sonunda açıklanır.
    .made = Şüphelendiğin: { $name }.
pick-bite = Kimi ısıracaksın? Vampirleri seçemezsin.
    .made = Isırmak istediğin: { $name }.
    .safe = Bu yalnızca prova: bu gece kimse ısırılmaz.
pick-look = Kime bakacaksın? Kendini seçemezsin.
    .made = Baktığın kişi: { $name }.
    .final = İlk dokunuşun kesindir.
    .resting = Görme gücü henüz sende değil.
pick-protect = Kimi koruyacaksın? Kendini de seçebilirsin.
    .made = Koruduğun kişi: { $name }.
pick-visit = Kime yatıya gideceksin? Kendini seçemezsin.
    .made = Evinde kaldığın: { $name }.
pick-guard = Kime siper olacaksın? Kendini seçemezsin.
    .made = Siper olduğun: { $name }.
pick-watch = Kimi izleyeceksin? Kendini seçemezsin.
    .made = İzlediğin kişi: { $name }.
pick-bind = Oyun boyu sevgilin kim olsun? Kendini seçemezsin.
    .made = Gönül verdiğin: { $name }.
pick-pour = İksiri saklamak için kendini seç. Başkasını seçersen içer: vampirlerin hedefiyse kurtulur, değilse ölür.
    .made = İksiri { $name } içecek. Vampirlerin hedefi değilse ölür.
    .kept = İksiri başka geceye saklıyorsun.
    .resting = İksirin yarın gece hazır olacak.
pick-whisper = Kimin dedikodusunu yapacaksın? Kendini seçemezsin.
    .made = Çekiştirdiğin: { $name }.
pick-mesmerise = Kimin seçimini engelleyeceksin? Kendini seçemezsin.
    .made = Hipnotize ettiğin: { $name }.
pick-maul = Kimi parçalayacaksın? Kendini seçemezsin.
    .made = Peşine düştüğün: { $name }.
    .resting = Bu gece av yok, yarın gece var.
pick-shot = Yanında kimi götüreceksin? Sağ olan birini seç.
    .made = Nişan aldığın kişi: { $name }.
pick-decoy = Atışın gerçek değil. Kendinden başka birini seç.
    .made = Göstermelik hedefin: { $name }.

clue-vampire = Bunlardan en az biri vampir.
clue-innocent = Bunlardan en az biri masum.
clue-bluff = Bu isimlerle blöf yapabilirsin.

look-answer =
    { $vampire ->
        [true] { $name } bir vampir!
       *[false] { $name } vampir değil.
    }
look-history = Gördüklerin
    .row =
        { $vampire ->
            [true] Vampir: { $names }
           *[false] Vampir değil: { $names }
        }

dawn =
    .nothing = Bu sabah sana haber yok.
    .watched = { $who } şu isme dokundu: { $name }.
    .watched_nothing = { $who } kimseyi seçmedi.
    .bound = { $name } ile artık sevgilisiniz.
    .turned = { $name } ısırıldı ve artık vampir.
    .turned_self = Isırıldın ve lanet seni vampire çevirdi.
failed-watch = Hipnotize edildin; { $name } ne yaptı, göremedin.
failed-bind = Hipnotize edildin; { $name } ile bağ kurulamadı.
failed-pour = Hipnotize edildin; { $name } içmedi, iksir sende kaldı.

doubt-dreamer = Bu kart Hayalperest'te de var; o yalnızca hayal görür. Belki de sensin.
inherited = Gözcü gitti; görme gücü artık sende.
spent-witch = İksirin bitti.
spent-noble = Tek af hakkını kullandın.
turned = Vampir, eski Lanetli

fallen-alone = Öldün ve atışın gerçek.
fallen-with = Öldün ve atışın gerçek. Diğer ölenler: { $names }.

twin = İkizin
sweetheart = Sevgilin
    .terms = Birlikte ölür ya da son iki kişi kalıp birlikte kazanırsınız.
    .parted = Biriniz sağken ayrılırsa bağ kopar, yenisi kurulmaz.

team = Diğer vampirler
    .served = Vampirler
    .picks = { $who } seçti: { $name }.
    .undecided = { $who } henüz seçmedi.
    .dead = { $who } öldü.
    .left = { $who } ayrıldı.
