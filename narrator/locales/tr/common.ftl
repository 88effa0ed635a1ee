### Turkish. One player is "sen", and the room is "siz".
###
### No suffix, and no mi or de, follows a name, number or role that is filled in, since its vowels are unknown. Make the name
### the subject, put it after a colon, or use için, ile or hakkında. Failing those, "adlı oyuncu" or "komşumuz" takes the suffix.
###
### Sides: Köy, Vampirler, Soytarı, Kurt Adam, Âşıklar. The roles are in roles.ftl; Seer is Gözcü, Oracle is Kâhin and Lookout
### is Bekçi. Doktor is only the Healer, so the village's doctor is "hekim".
###
### bite ısırmak · banish kovmak · shoot vurmak · maul parçalamak · look bakmak · pardon af · rumour dedikodu
### pick seçim · vote oy · pass pas · tie eşitlik · round tur · clue ipucu · vision rüya · private box gizli kutu
### host kurucu · host machine ana makine · cast kadro · seat yer · audience seyirci · Castle Şato
### prophecy fal · prophet falcı · epitaph mezar yazısı · title unvan · level seviye
###
### "Dokunmak" is for a name or a button. With a person it means to touch or harm them, so use seçmek or işaretlemek.

game = Duskfall
list-comma = ,{ " " }
list-or = { " " }veya{ " " }
guest-label = oyuncu
level = Seviye { $level }
copies = ×{ $count }
time-night = { $round }. gece
time-day = { $round }. gün
choose_again =
    { $phase ->
        [shot] Hedefin { $anyOf } ise yeniden nişan al.
       *[other] Seçimin { $anyOf } ise yeniden seç: artık oyunda yok.
    }
texts_missed = Oyunda sorun yok, ama bazı SMS'ler ulaşmadı. Kurucu, hangileri olduğunu Mesajlar'da görebilir.
no_vision = Rüya gelmedi.
game_over = Oyun bitti
no_winner = Kazanan yok
tap-unconfirmed = Ana makine yanıt vermedi; dokunuşun sayılmamış olabilir. Kontrol et, yeniden dokun.
request-allow = İzin ver
request-refuse = Reddet
request-merging = Kendi profili ({ $career }) bununla kalıcı olarak birleşecek.
asks-shared = { $id } numarasını gösteren telefon, elden ele dolaşan telefon olmak istiyor.
asks-profile = { $who } şu profili istiyor: { $name }.
    .unseated = { $id } numarasını gösteren telefon şu profili istiyor: { $name }.
career = Seviye { $level }, { $games } oyun
    .until = { $career }, son oyun { $when }

evening = Hâlâ aynı akşam mı?
    .set_aside = Eski akşam rafa kaldırıldı
    .left =
        { $in_game ->
            [true] { $players } kişilik bir oyun yarım kaldı.
           *[false] { $players } oyuncunun yeri vardı.
        }
    .carry_on = Devam et
    .new_evening = Yeni akşam

add_bot = Bot ekle
add_time = +30 saniye
ready_to_vote = { $count }/{ $total } oylamaya hazır
    .all = Herkes hazır. Kurucu, oylamayı aç!
ballots =
    { $revote ->
        [true] { $round }. gün, ikinci oylama
       *[false] { $round }. günün oyları
    }
evidence-no_votes =
    { $mode ->
        [table] El oylaması iz bırakmaz
       *[other] Henüz oy yok
    }
evidence-losses = Gidenler
    .unknown = Rolü bilinmiyor
loss =
    { $cause ->
        [bitten] { $round }. gece ısırıldı
        [visiting] { $round }. gece misafirlikte öldü
        [guarding] { $round }. gece nöbette öldü
        [poisoned] { $round }. gece zehirlendi
        [mauled] { $round }. gece parçalandı
        [grief] { $round }. turda kahrından öldü
        [collapsed] { $round }. gün düşüp öldü
        [shot] { $round }. turda vuruldu
        [banished]
            { $rules ->
                [oracle] { $round }. gün vuruldu
               *[other] { $round }. gün kovuldu
            }
        [left] { $round }. turda ayrıldı
       *[untold] { $round }. sabah ölü bulundu
    }
formerly = { $role }, eski { $was }
rumour_vote = +1 dedikodu
pardoned = Affedildi
in_play =
    { $unknown ->
        [0] Hâlâ oyunda
       *[other] Belki oyunda
    }
    .unknown =
        { $unknown ->
            [one] Biri elendi. Ama hangisi?
           *[other] { $unknown } tanesi elendi. Ama hangileri?
        }

extra = Son baskı
extra-last_predator = Köy kurda emanet
    .text = Son tanık faili şöyle tarif etti: uzun boylu, kıllı ve tam arkamda.
extra-last_couple = Yılın düğünü
    .text = Genç çift, iki aileye de gelmedikleri ve hiç ses çıkarmadıkları için teşekkür eder.
extra-only_allies = Yönetim değişti
    .text = İhtiyar heyeti sarımsağı, aynaları ve sabahları kaldırdı. İtiraz eden olmadı.
extra-stalemate = Hiçbir şey olmadı, kurtulan yok
    .text = Köy, üçüncü gün de “Sabah ola, hayrola” dedi. Sabah olmadı.

prophets = En İyi Falcı
    .points = { $points } puan
    .right = { $right } doğru fal

choice-mode-phones = Herkese telefon
    .explained = Herkes kendi telefonuyla oynar.
choice-mode-one-phone = Tek telefon
    .explained = Kurucunun telefonu elden ele dolaşır.
choice-mode-table = Masa başında
    .explained = Kâhin kurallarıyla: gözler kapanır, eller kalkar. Sırlar SMS ile gidebilir.
choice-rules-village = Köy
    .explained = Her birinin gücü ayrı, pek çok rol.
    .full = Köy kuralları
choice-rules-oracle = Kâhin
    .explained = Şafakta herkese gizli bir ipucu gelir.
    .full = Kâhin kuralları

setting-first_bite = Güvenli ilk gece
    .explained = İlk gece kimse ısırılmaz, herkes gün yüzü görür.
setting-ghost_vote = Hayalet oyu
    .explained = Ölüler konuşabilir ve bir oy daha verebilir, ama rolleri görmez.
setting-last_words = Son sözler
    .explained = Kovulan kişi 15 saniye konuşabilir.
