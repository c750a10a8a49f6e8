# Names by tradition; any given name of an entry goes with any of its family names. Model-written.
# `women` and `men` repeat names from `given`; a name in neither suits anyone. One of `faces` is
# drawn for a person of that tradition, so a repeated one is likelier.
format: 1
licence: CC0-1.0
entries:
  - id: english
    given: [Audrey, Cicely, Hester, Marjorie, Rosalind, Philippa, Aubrey, Clive, Denholm, Giles, Lionel, Rupert]
    family: [Ashdowne, Brayshaw, Cattermole, Dunthorne, Fennimore, Garstang, Hallworth, Loveridge, Pethick, Tredgold]
    women: [Audrey, Cicely, Hester, Marjorie, Rosalind, Philippa]
    men: [Clive, Denholm, Giles, Lionel, Rupert]
    faces: [pale skin, pale skin, pale skin, brown skin]
  - id: french
    given: [Odile, Solange, Mireille, Geneviève, Colette, Hélène, Armand, Bastien, Étienne, Gaspard, Lucien, Thibaut]
    family: [Aubertin, Bréchard, Chassagne, Delorieux, Fauvergue, Grandvaux, Lestrat, Marsollier, Quesnot, Vaudrey]
    women: [Odile, Solange, Mireille, Geneviève, Colette, Hélène]
    men: [Armand, Bastien, Étienne, Gaspard, Lucien, Thibaut]
    faces: [pale skin, pale skin, tan skin, dark skin]
  - id: german
    given: [Annelie, Dorothea, Gisela, Irmgard, Renate, Wiebke, Ansgar, Dietmar, Eckhart, Jürgen, Lothar, Volker]
    family: [Achterberg, Brinkhoff, Dörflein, Eschweiler, Haselbeck, Kienzler, Lindhorst, Mühlbrandt, Rehbein, Tiedtke]
    women: [Annelie, Dorothea, Gisela, Irmgard, Renate, Wiebke]
    men: [Ansgar, Dietmar, Eckhart, Jürgen, Lothar, Volker]
    faces: [pale skin]
  - id: italian
    given: [Fiorella, Graziella, Loredana, Ornella, Serafina, Tiziana, Corrado, Ettore, Fulvio, Manlio, Ruggero, Saverio]
    family: [Bellandi, Cavedon, Dalmasso, Fabbretti, Guarnaccia, Lanzafame, Malaguti, Pedrazzi, Scarpato, Zanferrari]
    women: [Fiorella, Graziella, Loredana, Ornella, Serafina, Tiziana]
    men: [Corrado, Ettore, Fulvio, Manlio, Ruggero, Saverio]
    faces: [pale skin, tan skin]
  - id: dutch
    given: [Anneke, Femke, Liesbeth, Marijke, Saskia, Trijntje, Bram, Diederik, Gijs, Joost, Maarten, Wouter]
    family: [Aalbregt, Boekhorst, Drijfhout, Hoogeveen, Kwakernaak, Oudshoorn, Roozendaal, Steenhuis, Verhulsdonk, Zandbergen]
    women: [Anneke, Femke, Liesbeth, Marijke, Saskia, Trijntje]
    men: [Bram, Diederik, Gijs, Joost, Maarten, Wouter]
    faces: [pale skin, pale skin, pale skin, brown skin]
  - id: swedish
    given: [Birgitta, Gunilla, Kerstin, Solveig, Ylva, Åsa, Bengt, Folke, Göran, Håkan, Sixten, Torsten]
    family: [Almstedt, Björkander, Cederholt, Ekvärn, Fagerlind, Hägerstam, Lönnemark, Rydefalk, Sjöwik, Tjärnlund]
    women: [Birgitta, Gunilla, Kerstin, Solveig, Ylva, Åsa]
    men: [Bengt, Folke, Göran, Håkan, Sixten, Torsten]
    faces: [pale skin]
  - id: finnish
    given: [Aino, Helmi, Kyllikki, Marjatta, Sirkka, Tuulikki, Aarne, Eero, Kalevi, Reino, Tapio, Veikko]
    family: [Haapasaari, Jokiranta, Kuusiniemi, Lehtovaara, Metsäranta, Niittymäki, Peltoharju, Rautakorpi, Suvilehto, Vuorenmaa]
    women: [Aino, Helmi, Kyllikki, Marjatta, Sirkka, Tuulikki]
    men: [Aarne, Eero, Kalevi, Reino, Tapio, Veikko]
    faces: [pale skin]
  - id: hungarian
    given: [Borbála, Emőke, Hajnalka, Ildikó, Piroska, Zsófia, Ambrus, Dezső, Gergely, Kálmán, Lőrinc, Zoltán]
    family: [Bodnárfi, Csontos, Dombóvári, Füzesi, Gyarmathy, Kertai, Ormándi, Rédei, Szegvári, Várhidi]
    women: [Borbála, Emőke, Hajnalka, Ildikó, Piroska, Zsófia]
    men: [Ambrus, Dezső, Gergely, Kálmán, Lőrinc, Zoltán]
    faces: [pale skin]
    family_first: true
  - id: czech-women
    given: [Blanka, Božena, Drahomíra, Hedvika, Jarmila, Květa, Libuše, Milada, Radka, Šárka, Vlasta, Zdeňka]
    family: [Brabencová, Doubravová, Hrubešová, Chalupná, Kubelková, Mlejnková, Pazderová, Řezáčová, Skalická, Vondrušková]
    women: [Blanka, Božena, Drahomíra, Hedvika, Jarmila, Květa, Libuše, Milada, Radka, Šárka, Vlasta, Zdeňka]
    faces: [pale skin]
  - id: czech-men
    given: [Bedřich, Bohumil, Ctibor, Dalibor, Hynek, Kamil, Luboš, Oldřich, Přemysl, Radim, Vojtěch, Zbyněk]
    family: [Bezouška, Cvrček, Drahoňovský, Hejtmánek, Jeřábek, Kropáček, Lomnický, Pospíchal, Střelec, Zahálka]
    men: [Bedřich, Bohumil, Ctibor, Dalibor, Hynek, Kamil, Luboš, Oldřich, Přemysl, Radim, Vojtěch, Zbyněk]
    faces: [pale skin]
  - id: russian-women
    given: [Alevtina, Darya, Galina, Inna, Klavdia, Larisa, Lyudmila, Nadezhda, Polina, Raisa, Taisia, Zinaida]
    family: [Belozyorova, Cheremisina, Dorokhina, Glazkova, Kolosovskaya, Lagutina, Meshcherina, Ozhegina, Strelkina, Vetlugina]
    women: [Alevtina, Darya, Galina, Inna, Klavdia, Larisa, Lyudmila, Nadezhda, Polina, Raisa, Taisia, Zinaida]
    faces: [pale skin]
  - id: russian-men
    given: [Anatoly, Arkady, Fyodor, Gennady, Gleb, Innokenty, Matvei, Prokhor, Rodion, Semyon, Timofei, Vsevolod]
    family: [Bazhenin, Gorchilin, Kashintsev, Lodygov, Nevolin, Pakhomtsev, Ryabtsov, Sviyazhsky, Tumanin, Zavarzin]
    men: [Anatoly, Arkady, Fyodor, Gennady, Gleb, Innokenty, Matvei, Prokhor, Rodion, Semyon, Timofei, Vsevolod]
    faces: [pale skin]
  - id: romanian
    given: [Anca, Doina, Ilinca, Luminița, Ruxandra, Smaranda, Costin, Dragoș, Horia, Mircea, Răzvan, Tiberiu]
    family: [Albuleț, Bârsănescu, Ciobotaru, Dobrogeanu, Fierăscu, Grădinaru, Mălureanu, Pârjolea, Stoenică, Vlăsceanu]
    women: [Anca, Doina, Ilinca, Luminița, Ruxandra, Smaranda]
    men: [Costin, Dragoș, Horia, Mircea, Răzvan, Tiberiu]
    faces: [pale skin, tan skin]
  - id: turkish
    given: [Ayla, Feride, Gülsen, Nermin, Perihan, Şükran, Cevdet, Ekrem, Haluk, İlhan, Nejat, Tuncay]
    family: [Akyamaç, Bozdere, Çakırtaş, Demirkol, Erdemli, Gökpınar, Karabağlı, Özkavak, Sarıgöl, Yalçıner]
    women: [Ayla, Feride, Gülsen, Nermin, Perihan, Şükran]
    men: [Cevdet, Ekrem, Haluk, İlhan, Nejat, Tuncay]
    faces: [pale skin, tan skin, tan skin]
  - id: persian
    given: [Farideh, Homa, Mahvash, Parvaneh, Roshanak, Shirin, Bahram, Dariush, Houshang, Kamran, Manouchehr, Siavash]
    family: [Abrishami, Bastanfar, Dadgostar, Farahmand, Golbahar, Javanmard, Kianpour, Mehrabi, Nikravesh, Roshandel]
    women: [Farideh, Homa, Mahvash, Parvaneh, Roshanak, Shirin]
    men: [Bahram, Dariush, Houshang, Kamran, Manouchehr, Siavash]
    faces: [tan skin, tan skin, brown skin]
  - id: levantine
    given: [Hiyam, Lamia, Maysoun, Najwa, Salma, Widad, Adnan, Bassam, Fuad, Ghassan, Munir, Ziad]
    family: [Bustami, Dabbous, Fakhouri, Halwani, Jarrous, Kayyali, Midani, Qassab, Sabbagha, Tabbara]
    women: [Hiyam, Lamia, Maysoun, Najwa, Salma, Widad]
    men: [Adnan, Bassam, Fuad, Ghassan, Munir, Ziad]
    faces: [tan skin, tan skin, brown skin, "woman, tan skin, headscarf"]
  - id: bengali
    given: [Anjali, Bharati, Gouri, Kaberi, Madhabi, Shefali, Amitava, Bimal, Debashis, Nirmal, Prabir, Sukumar]
    family: [Aich, Batabyal, Chakladar, Dastidar, Hazra, Kanjilal, Mahalanabis, Pakrashi, Samaddar, Talapatra]
    women: [Anjali, Bharati, Gouri, Kaberi, Madhabi, Shefali]
    men: [Amitava, Bimal, Debashis, Nirmal, Prabir, Sukumar]
    faces: [brown skin, brown skin, tan skin]
  - id: marathi
    given: [Kusum, Malati, Nalini, Shalini, Sulabha, Vasudha, Achyut, Dattatray, Madhukar, Prabhakar, Sadanand, Yashwant]
    family: [Bhagwatkar, Chitale, Dharap, Ghaisas, Kelapure, Lonkar, Nimkar, Palsule, Sovani, Velankar]
    women: [Kusum, Malati, Nalini, Shalini, Sulabha, Vasudha]
    men: [Achyut, Dattatray, Madhukar, Prabhakar, Sadanand, Yashwant]
    faces: [brown skin, brown skin, tan skin]
  - id: mandarin
    given: [Huifen, Lanxiang, Peiyun, Shuzhen, Wanru, Xiuqin, Boliang, Dingguo, Jingtang, Shaoqian, Weicheng, Zhenbang]
    family: [Chai, Geng, Kuang, Lou, Miao, Ouyang, Qiu, Rong, Teng, Zhuo]
    women: [Huifen, Lanxiang, Peiyun, Shuzhen, Wanru, Xiuqin]
    men: [Boliang, Dingguo, Jingtang, Shaoqian, Weicheng, Zhenbang]
    faces: [tan skin]
    family_first: true
  - id: japanese
    given: [Chizuko, Fumie, Harumi, Kinuyo, Sumiko, Yoshie, Eisuke, Gorō, Kiyoshi, Masaru, Shōhei, Tatsuo]
    family: [Akizawa, Fujikake, Hirabuki, Isogai, Kurebayashi, Mizukoshi, Nagamine, Ōgushi, Shinozuka, Tsujioka]
    women: [Chizuko, Fumie, Harumi, Kinuyo, Sumiko, Yoshie]
    men: [Eisuke, Gorō, Kiyoshi, Masaru, Shōhei, Tatsuo]
    faces: [tan skin]
    family_first: true
  - id: korean
    given: [Bok-hui, Geum-sun, Hye-ok, Jeong-ae, Mi-ja, Yeong-suk, Byeong-su, Chang-sik, Du-yeong, Gwang-ho, Jae-deok, Sang-cheol]
    family: [Bang, Byeon, Chae, Gil, Maeng, Namgung, Pyo, Seok, Tak, Yeom]
    women: [Bok-hui, Geum-sun, Hye-ok, Jeong-ae, Mi-ja, Yeong-suk]
    men: [Byeong-su, Chang-sik, Du-yeong, Gwang-ho, Jae-deok, Sang-cheol]
    faces: [tan skin]
    family_first: true
  - id: vietnamese
    given: [Bích Liên, Diệu Hiền, Kim Thoa, Mỹ Hạnh, Ngọc Sương, Thu Cúc, Công Luận, Đình Khải, Hữu Nghĩa, Quang Thiều, Văn Lộc, Xuân Bách]
    family: [Cao, Đoàn, Hà, Khổng, Kiều, Lương, Mạc, Nghiêm, Quách, Tạ]
    women: [Bích Liên, Diệu Hiền, Kim Thoa, Mỹ Hạnh, Ngọc Sương, Thu Cúc]
    men: [Công Luận, Đình Khải, Hữu Nghĩa, Quang Thiều, Văn Lộc, Xuân Bách]
    faces: [tan skin, tan skin, brown skin]
    family_first: true
  - id: thai
    given: [Busaba, Kanda, Malai, Pranee, Ratana, Wilai, Anan, Chalerm, Kasem, Narong, Prasit, Wichai]
    family: [Boonprasert, Chantarawong, Inthasorn, Kaewmanee, Nakprasong, Phromsuwan, Rattanakul, Saengthong, Thongsuk, Wongsathit]
    women: [Busaba, Kanda, Malai, Pranee, Ratana, Wilai]
    men: [Anan, Chalerm, Kasem, Narong, Prasit, Wichai]
    faces: [tan skin, brown skin]
  - id: filipino
    given: [Corazon, Ligaya, Luzviminda, Milagros, Perla, Rosario, Bayani, Crisanto, Dominador, Efren, Honesto, Rogelio]
    family: [Batungbakal, Calalang, Dimaano, Gatdula, Katindig, Lacsamana, Mangubat, Pagdanganan, Sumilang, Tuazon]
    women: [Corazon, Ligaya, Luzviminda, Milagros, Perla, Rosario]
    men: [Bayani, Crisanto, Dominador, Efren, Honesto, Rogelio]
    faces: [tan skin, brown skin]
  - id: moroccan
    given: [Amina, Batoul, Ghita, Latifa, Naïma, Touria, Abdelhak, Brahim, Driss, Larbi, Mustapha, Tayeb]
    family: [Belghiti, Benchekri, Cherradi, Doukkani, Ghazouli, Lamrabet, Meziati, Ouardighi, Sebbahi, Zouiten]
    women: [Amina, Batoul, Ghita, Latifa, Naïma, Touria]
    men: [Abdelhak, Brahim, Driss, Larbi, Mustapha, Tayeb]
    faces: [tan skin, brown skin, "brown skin, curly hair", "woman, brown skin, headscarf"]
  - id: senegalese
    given: [Aïssatou, Coumba, Fatou, Khady, Ndèye, Rokhaya, Alioune, Babacar, Doudou, Malick, Ousmane, Serigne]
    family: [Diakhoumpa, Guissé, Gningue, Khouma, Lakh, Mbodji, Ndong, Pouye, Sarré, Tine]
    women: [Aïssatou, Coumba, Fatou, Khady, Ndèye, Rokhaya]
    men: [Alioune, Babacar, Doudou, Malick, Ousmane, Serigne]
    faces: [dark skin, dark skin, "woman, dark skin, headwrap"]
  - id: akan
    given: [Abena, Adwoa, Akosua, Efua, Esi, Yaa, Ebo, Kobina, Kofi, Kwadwo, Kweku, Yaw]
    family: [Abankwa, Baafi, Dankyi, Eduful, Fosuhene, Gyamera, Kyeremeh, Ntiamoah, Sekyere, Twumasi]
    women: [Abena, Adwoa, Akosua, Efua, Esi, Yaa]
    men: [Ebo, Kobina, Kofi, Kwadwo, Kweku, Yaw]
    faces: [dark skin, dark skin, dark skin, "woman, dark skin, headwrap"]
  - id: yoruba
    given: [Abeni, Bolanle, Folake, Morenike, Titilayo, Yetunde, Akinola, Babajide, Dayo, Kayode, Olumide, Rotimi]
    family: [Adegbemi, Akinrele, Bamgbade, Durojaiye, Fagbenro, Ilesanmi, Ogunmola, Olorode, Oyelaran, Sowunmi]
    women: [Abeni, Bolanle, Folake, Morenike, Titilayo, Yetunde]
    men: [Akinola, Babajide, Kayode, Olumide, Rotimi]
    faces: [dark skin, dark skin, "woman, dark skin, headwrap"]
  - id: igbo
    given: [Adaeze, Chinwe, Ifeoma, Ngozi, Nkechi, Uzoamaka, Chidi, Emeka, Ikenna, Nnamdi, Obiora, Ugonna]
    family: [Agbasi, Anyaegbu, Ekwunife, Ezeanochie, Iwuchukwu, Maduabum, Nwagbara, Obiekwe, Onwudiwe, Udeagha]
    women: [Adaeze, Chinwe, Ifeoma, Ngozi, Nkechi, Uzoamaka]
    men: [Emeka, Ikenna, Nnamdi, Obiora]
    faces: [dark skin, dark skin, dark skin, "woman, dark skin, headwrap"]
  # Amharic names have no surname: the second part is the father’s given name.
  - id: amharic
    given: [Almaz, Hirut, Meseret, Selamawit, Tsehay, Yeshi, Berhanu, Dawit, Fikru, Getachew, Mulugeta, Tesfaye]
    family: [Ayalneh, Belachew, Demelash, Endeshaw, Gizachew, Kassaye, Minwuyelet, Sahilu, Wubneh, Zerihun]
    women: [Almaz, Hirut, Selamawit, Tsehay, Yeshi]
    men: [Berhanu, Dawit, Fikru, Getachew, Mulugeta, Tesfaye]
    faces: [dark skin, "brown skin, curly hair", "brown skin, afro"]
  - id: shona
    given: [Chipo, Nyarai, Rudo, Sekai, Tsitsi, Vimbai, Farai, Garikai, Munyaradzi, Simbarashe, Tendai, Tichaona]
    family: [Chikomo, Chirenda, Gwatidzo, Madzima, Makumbe, Mavhunga, Mushonga, Nyamayaro, Rusike, Zengeni]
    women: [Chipo, Nyarai, Rudo, Sekai, Tsitsi, Vimbai]
    men: [Garikai, Munyaradzi, Simbarashe, Tichaona]
    faces: [dark skin]
  - id: american
    given: [Arlene, Bernice, Loretta, Maxine, Nadine, Wanda, Burl, Dwight, Emmett, Lyle, Orrin, Vernon]
    family: [Amburgey, Birdsall, Culbreth, Dillahunt, Goodloe, Hocking, Ledyard, Pridgen, Stallcup, Yancey]
    women: [Arlene, Bernice, Loretta, Maxine, Nadine, Wanda]
    men: [Burl, Dwight, Emmett, Lyle, Orrin, Vernon]
    faces: [pale skin, pale skin, tan skin, dark skin]
  - id: quebecois
    given: [Ginette, Huguette, Jocelyne, Lise, Pierrette, Réjeanne, Donat, Fernand, Gaétan, Normand, Réal, Yvon]
    family: [Bellavance, Brisebois, Chaloux, Duquette, Gadbois, Laframboise, Maltais, Rivest, Sansregret, Vadnais]
    women: [Ginette, Huguette, Jocelyne, Lise, Pierrette, Réjeanne]
    men: [Donat, Fernand, Gaétan, Normand, Réal, Yvon]
    faces: [pale skin]
  - id: mexican
    given: [Amparo, Consuelo, Eréndira, Graciela, Socorro, Xóchitl, Anselmo, Baltasar, Evaristo, Fidencio, Lázaro, Ramiro]
    family: [Alcántar, Berumen, Cedillos, Esqueda, Gaytán, Luévano, Olguín, Quezada, Urbiola, Zamarripa]
    women: [Amparo, Consuelo, Eréndira, Graciela, Socorro, Xóchitl]
    men: [Anselmo, Baltasar, Evaristo, Fidencio, Lázaro, Ramiro]
    faces: [tan skin, brown skin]
  - id: haitian
    given: [Anaïse, Célimène, Edwige, Fabiola, Guerda, Yolette, Dieudonné, Fritznel, Lesly, Occide, Wilner, Yvenel]
    family: [Beaubrun, Bélizaire, Cantave, Désinor, Dorcéus, Fleurimond, Joassaint, Lorméus, Mérisier, Sainvil]
    women: [Anaïse, Célimène, Edwige, Fabiola, Guerda, Yolette]
    men: [Dieudonné, Fritznel, Occide, Wilner, Yvenel]
    faces: [dark skin, dark skin, "brown skin, cropped hair"]
  - id: brazilian
    given: [Aparecida, Conceição, Dalva, Iracema, Jandira, Marlene, Aloísio, Djalma, Everaldo, Moacir, Otávio, Ubirajara]
    family: [Albernaz, Bulhões, Carvalhal, Drumond, Figueiró, Guedelha, Maranhão, Pessanha, Quintanilha, Valadão]
    women: [Aparecida, Conceição, Dalva, Iracema, Jandira, Marlene]
    men: [Aloísio, Djalma, Everaldo, Moacir, Otávio, Ubirajara]
    faces: [pale skin, tan skin, brown skin, dark skin]
  - id: andean
    given: [Asunta, Dominga, Eulalia, Fortunata, Herminia, Justina, Apolinar, Cipriano, Eusebio, Hilarión, Saturnino, Wilber]
    family: [Apaza, Callisaya, Chambilla, Cusihuamán, Huarachi, Limachi, Pillco, Quenaya, Sucapuca, Ticona]
    women: [Asunta, Dominga, Eulalia, Fortunata, Herminia, Justina]
    men: [Apolinar, Cipriano, Eusebio, Hilarión, Saturnino, Wilber]
    faces: [brown skin, tan skin, "woman, brown skin, braids"]
  - id: australian
    given: [Beryl, Coral, Daphne, Lorraine, Narelle, Raelene, Athol, Clem, Darcy, Lachlan, Mervyn, Neville]
    family: [Bramich, Cullinane, Dunnage, Gilhooly, Hanrahan, Kerslake, McIlveen, Prowse, Tuckwell, Wickenden]
    women: [Beryl, Coral, Daphne, Lorraine, Narelle, Raelene]
    men: [Athol, Lachlan, Mervyn, Neville]
    faces: [pale skin, pale skin, pale skin, brown skin]
  - id: maori
    given: [Hinewai, Kiri, Mākere, Marama, Ngaire, Rīpeka, Hēmi, Hōhepa, Pāora, Rāwiri, Tāmati, Wiremu]
    family: [Hāpeta, Kaihau, Mānihera, Ngāwaka, Paewai, Rangiuia, Takurua, Te Rito, Tūhiwai, Wharepapa]
    women: [Hinewai, Kiri, Mākere, Ngaire, Rīpeka]
    men: [Hēmi, Hōhepa, Pāora, Rāwiri, Tāmati, Wiremu]
    faces: [brown skin, tan skin]
  - id: samoan
    given: [Fetu, Lagi, Lupe, Malia, Sina, Teuila, Fetalaiga, Iosefa, Mataio, Pita, Simi, Tavita]
    family: [Aumua, Faleafa, Fuimaono, Leaupepe, Matagi, Pouono, Seumalo, Taulapapa, Tuiletufuga, Vaifale]
    women: [Lupe, Malia, Sina, Teuila]
    men: [Iosefa, Mataio, Pita, Simi, Tavita]
    faces: [brown skin, "brown skin, wavy hair"]
