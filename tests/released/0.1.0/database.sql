BEGIN TRANSACTION;
CREATE TABLE answers (
	room VARCHAR(32) NOT NULL,
	pupil INTEGER NOT NULL,
	slide INTEGER NOT NULL,
	answer TEXT NOT NULL,
	tone VARCHAR(16) NOT NULL,
	slip VARCHAR(40) NOT NULL,
	PRIMARY KEY (room, pupil, slide)
);
INSERT INTO "answers" VALUES('06cdfbc922af014b',0,0,'beat 9S with JS','right','');
INSERT INTO "answers" VALUES('06cdfbc922af014b',1,0,'beat 9S with 6S','wrong','too_low');
INSERT INTO "answers" VALUES('e3d5c4d98af5c985',0,0,'beat 9S with 7D','wrong','wrong_suit');
CREATE TABLE bests (
	learner VARCHAR(64) NOT NULL,
	name VARCHAR(40) NOT NULL,
	score INTEGER NOT NULL,
	PRIMARY KEY (learner, name)
);
INSERT INTO "bests" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','streak',1);
CREATE TABLE documents (
	learner VARCHAR(64) NOT NULL,
	name VARCHAR(200) NOT NULL,
	version INTEGER NOT NULL,
	revision VARCHAR(16) NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (learner, name)
);
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','settings',1,'ebcca668777800b6','{"four_colour":true,"indices":"latin","lang":"ru"}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','house-rules',1,'edd973e1180ad4ff','{"variant":"perevodnoy","throw_in":"all","transfer":true,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":24}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','attempt-lesson',1,'ae2bd803aa6b7f43','{"exercise":"beating-same-suit/","log":["beat 9S with JS"]}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','run-streak',1,'5b42a4d4b13a5cc4','{"started":1798210993853093,"items":[{"link":{"id":"may-transfer-nine-of-diamonds"},"identity":"may-transfer-nine-of-diamonds","skill":"transfer","result":"right","slip":""}],"over":false}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','attempt-run-streak',1,'f3325f320932f59f','{"exercise":"may-transfer-nine-of-diamonds/1798210993853093-1","log":["beat 9D with 10D"]}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','run-skill-beating',1,'0823cc5ed8dfbcea','{"started":1798210997965203,"items":[{"link":{"ask":"defend","difficulty":"2","p":"hands-7D.9C.10S.10H.QH.QC-6H.QS.QD.KH.AS~deck-9H.6C.6D.AD.7H.AC.JC.8H.8D.AH.JD~attacker-1~table-9D~trump-D"},"identity":"#df11819d8994833","skill":"beating","result":"right","slip":""},{"link":{"ask":"defend","difficulty":"2","p":"hands-8S.8C.9D.JD.KS.KH-7H.9H.QD.KD.AC~deck-9S.7D~attacker-1~table-10C~trump-D"},"identity":"#80cfc4d6a2806c7","skill":"beating","result":"missed","slip":"missed_trump"}],"over":false}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','attempt-run-skill-beating',1,'9999e4ab94380a48','{"exercise":"2802987599/1798210997965203-2","log":["hint","take"]}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','secret-game-from-25678fc750ba0436',1,'f64d36277b7f3311','{"key":"3f2520517b19","seed":64487041321107,"game":{"trump":"C","hands":["7S 9D 9C JS","7C KD"],"moves":["attack 7S","beat 7S with 7C","pass","attack KD","beat KD with 9C","pass"]},"series":{"players":[0,1],"dealer":0,"elimination":false,"duraks":[]},"level":"simple","seat":0,"redeals":null,"guided":false,"given_up":false,"shown_from":4,"tried":null,"hint_step":0}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','secret-game',1,'babfe59a29b1b17b','{"key":"a573c201ef51","seed":76004677824091,"game":{"rules":{"variant":"perevodnoy","pack":24},"trump":"H","hands":["9D 10H QH QC KD AC","9S 9C JS QD KH AD"],"deck":"AS KS 10S 10C 9H JH KC JD JC QS 10D AH","shown":"10H","moves":["attack 9D","transfer 9S","beat 9D with KD","beat 9S with 10H","attack 9C"]},"series":{"players":[0,1],"dealer":1,"elimination":false,"duraks":[]},"level":"simple","seat":0,"redeals":0,"guided":false,"given_up":false,"shown_from":3,"tried":null,"hint_step":0}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','editor',1,'591454af5ce804f2','{"positions":[{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36},"trump":"H","hands":["",""],"deck":"","attacker":0,"defender":1,"table":"","taking":false,"passed":[]},{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36},"trump":"H","hands":["7C 8S","9S 9D"],"deck":"","attacker":0,"defender":1,"table":"6D","taking":false,"passed":[]}],"zone":0,"covering":true}');
CREATE TABLE durak_trainer_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "durak_trainer_version" VALUES('0003');
CREATE TABLE finished (
	learner VARCHAR(64) NOT NULL,
	exercise VARCHAR(200) NOT NULL,
	PRIMARY KEY (learner, exercise)
);
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','beating-same-suit');
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','may-transfer-nine-of-diamonds');
CREATE TABLE games (
	learner VARCHAR(64) NOT NULL,
	"key" VARCHAR(200) NOT NULL,
	at BIGINT NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (learner, "key")
);
INSERT INTO "games" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','3f2520517b19',1798211002553074,'# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 0
level: simple
trump: C
hands: [7S 9D 9C JS, 7C KD]
moves:
  # Bout 1
  - attack 7S          # Hare
  - beat 7S with 7C    # Fox
  - pass               # Hare
  # Bout 2
  - attack KD          # Fox
  - beat KD with 9C    # Hare
  - pass               # Fox
');
CREATE TABLE own_lessons (
	teacher VARCHAR(64) NOT NULL,
	id VARCHAR(80) NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (teacher, id)
);
INSERT INTO "own_lessons" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','monday','format: 1
id: monday
title: {en: Beating a card}
steps:
- id: monday-cover
  say: {en: ''Hearts are trumps, and Fox has led a nine.''}
  position:
    trump: H
    hands: [6S 7D 8H JS, 10S 10C KC AH AD]
    deck: 8C 6D 6H 7H JC 8S 9C KS QH QD 10H KH
    attacker: 1
    table: 9S
  ask: defend
  then: {en: ''A higher spade will do, and so will any trump.''}
- id: monday-strongest
  say: {ru: Козыри — червы.}
  cards: 6H KS AS
  trump: H
  ask: strongest
- id: monday-words
  ask: choice
  prompt: {en: ''You cannot beat the attack. What do you say?''}
  options:
  - text: {ru: Беру}
    why: {en: It means "I take".}
    right: true
  - text: {ru: Бито}
    why: {en: That is said when everything is beaten.}
    right: false
- id: monday-throw-in
  position:
    trump: C
    hands: [7D 10S KH, 10D QS AH]
    moves: [attack 7D, beat 7D with 10D]
  ask: legal
  about: attack 10S
  hint: {en: Look at both cards on the table., ru: Посмотрите на обе карты на столе.}
');
CREATE TABLE profiles (
	learner VARCHAR(64) NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (learner)
);
INSERT INTO "profiles" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','{"rating": 1062.652093383464, "rated": 3, "right": 3, "curve": [1000, 1018, 1034, 1063], "stride": 1, "first_at": 1798210993315746, "last_at": 1798211000583737, "days": 1, "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 0.7750839828558984, "difficulty": 7.392238132342694, "due": "2026-12-26T15:03:20.583737+00:00", "last_review": "2026-12-25T15:03:20.583737+00:00"}, [1.0, 1.0, 0.0], 3], "transfer": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-12-27T15:03:17.483534+00:00", "last_review": "2026-12-25T15:03:17.483534+00:00"}, [1.0], 1]}, "slips": {"missed_trump": 1}, "version": 1}');
CREATE TABLE pupils (
	room VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	learner VARCHAR(64) NOT NULL,
	nickname VARCHAR(100) NOT NULL,
	removed BOOLEAN NOT NULL,
	awaited_until BIGINT NOT NULL,
	place INTEGER NOT NULL,
	PRIMARY KEY (room, number)
);
INSERT INTO "pupils" VALUES('06cdfbc922af014b',0,'3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','Маша',0,0,0);
INSERT INTO "pupils" VALUES('06cdfbc922af014b',1,'79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','Tom',0,0,0);
INSERT INTO "pupils" VALUES('e3d5c4d98af5c985',0,'3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','Маша',0,0,1);
CREATE TABLE room_slides (
	room VARCHAR(32) NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (room)
);
INSERT INTO "room_slides" VALUES('06cdfbc922af014b','{"format": 1, "title": {"en": "Beating a card", "ru": ""}, "slides": [{"exercise": {"say": {"en": "Hearts are trumps, and Fox has led a nine."}, "position": {"trump": "H", "hands": ["6S 7D 8H JS", "10S 10C KC AH AD"], "deck": "8C 6D 6H 7H JC 8S 9C KS QH QD 10H KH", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "A higher spade will do, and so will any trump."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"say": {"ru": "\u041a\u043e\u0437\u044b\u0440\u0438 \u2014 \u0447\u0435\u0440\u0432\u044b."}, "cards": "6H KS AS", "trump": "H", "ask": "strongest"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"ask": "choice", "prompt": {"en": "You cannot beat the attack. What do you say?"}, "options": [{"text": {"ru": "\u0411\u0435\u0440\u0443"}, "why": {"en": "It means \"I take\"."}, "right": true}, {"text": {"ru": "\u0411\u0438\u0442\u043e"}, "why": {"en": "That is said when everything is beaten."}, "right": false}]}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"position": {"trump": "C", "hands": ["7D 10S KH", "10D QS AH"], "moves": ["attack 7D", "beat 7D with 10D"]}, "ask": "legal", "about": "attack 10S", "hint": {"en": "Look at both cards on the table.", "ru": "\u041f\u043e\u0441\u043c\u043e\u0442\u0440\u0438\u0442\u0435 \u043d\u0430 \u043e\u0431\u0435 \u043a\u0430\u0440\u0442\u044b \u043d\u0430 \u0441\u0442\u043e\u043b\u0435."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"say": {"en": "The deck is gone, so nobody draws any more. Who will run out of cards first?", "ru": "\u041a\u043e\u043b\u043e\u0434\u0430 \u043a\u043e\u043d\u0447\u0438\u043b\u0430\u0441\u044c, \u0431\u043e\u043b\u044c\u0448\u0435 \u043d\u0438\u043a\u0442\u043e \u043d\u0435 \u0434\u043e\u0431\u0438\u0440\u0430\u0435\u0442. \u041a\u0442\u043e \u043f\u0435\u0440\u0432\u044b\u043c \u0438\u0437\u0431\u0430\u0432\u0438\u0442\u0441\u044f \u043e\u0442 \u043a\u0430\u0440\u0442?"}, "position": {"rules": {"variant": "prostoy", "throw_in": "nobody"}, "trump": "H", "hands": ["8S QC", "7D 9C 10S"], "moves": ["attack 8S", "beat 8S with 10S", "pass", "attack 9C", "beat 9C with QC", "pass"]}, "ask": "watch", "open_hands": true}, "seated": false, "remarks": [null, null, {"en": "Nothing left to draw.", "ru": "\u0414\u043e\u0431\u0438\u0440\u0430\u0442\u044c \u0443\u0436\u0435 \u043d\u0435\u0447\u0435\u0433\u043e."}, null, null, {"en": "Hare wins! Fox deals the next game.", "ru": "\u0417\u0430\u044f\u0446 \u043f\u043e\u0431\u0435\u0434\u0438\u043b! \u0421\u043b\u0435\u0434\u0443\u044e\u0449\u0443\u044e \u043f\u0430\u0440\u0442\u0438\u044e \u0441\u0434\u0430\u0451\u0442 \u041b\u0438\u0441\u0430."}], "steps": [], "minutes": 0, "title": {"en": "From start to finish", "ru": "\u041e\u0442 \u043d\u0430\u0447\u0430\u043b\u0430 \u0434\u043e \u043a\u043e\u043d\u0446\u0430"}, "span": [23, 29], "script": {"en": "\u201cThe lowest trump starts, and play goes clockwise.\u201d Have everyone point to the neighbour on their left. \u201cWhen the deck is gone, whoever runs out of cards has won. Whoever still holds cards deals the next game.\u201d Make it a class rule: the game\u2019s name is for the game, and never for a person.", "ru": "\u00ab\u041d\u0430\u0447\u0438\u043d\u0430\u0435\u0442 \u0442\u043e\u0442, \u0443 \u043a\u043e\u0433\u043e \u043c\u043b\u0430\u0434\u0448\u0438\u0439 \u043a\u043e\u0437\u044b\u0440\u044c, \u0430 \u0434\u0430\u043b\u044c\u0448\u0435 \u0445\u043e\u0434\u044f\u0442 \u043f\u043e \u0447\u0430\u0441\u043e\u0432\u043e\u0439 \u0441\u0442\u0440\u0435\u043b\u043a\u0435\u00bb. \u041f\u0443\u0441\u0442\u044c \u043a\u0430\u0436\u0434\u044b\u0439 \u043f\u043e\u043a\u0430\u0436\u0435\u0442 \u043d\u0430 \u0441\u043e\u0441\u0435\u0434\u0430 \u0441\u043b\u0435\u0432\u0430. \u00ab\u041a\u043e\u0433\u0434\u0430 \u043a\u043e\u043b\u043e\u0434\u0430 \u043a\u043e\u043d\u0447\u0438\u043b\u0430\u0441\u044c, \u043f\u043e\u0431\u0435\u0436\u0434\u0430\u044e\u0442 \u0432\u0441\u0435, \u043a\u0442\u043e \u0438\u0437\u0431\u0430\u0432\u0438\u043b\u0441\u044f \u043e\u0442 \u043a\u0430\u0440\u0442. \u0423 \u043a\u043e\u0433\u043e \u043a\u0430\u0440\u0442\u044b \u043e\u0441\u0442\u0430\u043b\u0438\u0441\u044c, \u0442\u043e\u0442 \u0441\u0434\u0430\u0451\u0442 \u0441\u043b\u0435\u0434\u0443\u044e\u0449\u0443\u044e \u043f\u0430\u0440\u0442\u0438\u044e\u00bb. \u0412\u0432\u0435\u0434\u0438\u0442\u0435 \u043f\u0440\u0430\u0432\u0438\u043b\u043e: \u043d\u0430\u0437\u0432\u0430\u043d\u0438\u0435\u043c \u0438\u0433\u0440\u044b \u043c\u044b \u043d\u0430\u0437\u044b\u0432\u0430\u0435\u043c \u0442\u043e\u043b\u044c\u043a\u043e \u0438\u0433\u0440\u0443, \u0430 \u043d\u0435 \u043b\u044e\u0434\u0435\u0439."}}, {"exercise": null, "seated": true, "remarks": [], "steps": [{"en": "Deal six cards each. Turn up the trump.", "ru": "\u0421\u0434\u0430\u0439\u0442\u0435 \u043f\u043e \u0448\u0435\u0441\u0442\u044c \u043a\u0430\u0440\u0442 \u0438 \u043e\u0442\u043a\u0440\u043e\u0439\u0442\u0435 \u043a\u043e\u0437\u044b\u0440\u044c."}, {"en": "Turn the deck\u2019s top card face up.", "ru": "\u041f\u0435\u0440\u0435\u0432\u0435\u0440\u043d\u0438\u0442\u0435 \u0432\u0435\u0440\u0445\u043d\u044e\u044e \u043a\u0430\u0440\u0442\u0443 \u043a\u043e\u043b\u043e\u0434\u044b."}, {"en": "On \u201cthree\u201d, each shows a card that beats it, or says \u201ctake\u201d.", "ru": "\u041d\u0430 \u0441\u0447\u0451\u0442 \u00ab\u0442\u0440\u0438\u00bb \u043a\u0430\u0436\u0434\u044b\u0439 \u043f\u043e\u043a\u0430\u0437\u044b\u0432\u0430\u0435\u0442 \u043a\u0430\u0440\u0442\u0443, \u043a\u043e\u0442\u043e\u0440\u0430\u044f \u0435\u0451 \u0431\u044c\u0451\u0442, \u0438\u043b\u0438 \u0433\u043e\u0432\u043e\u0440\u0438\u0442 \u00ab\u0431\u0435\u0440\u0443\u00bb."}, {"en": "Check each other. All four right? A point for your table!", "ru": "\u041f\u0440\u043e\u0432\u0435\u0440\u044c\u0442\u0435 \u0434\u0440\u0443\u0433 \u0434\u0440\u0443\u0433\u0430. \u0412\u0441\u0435 \u043f\u0440\u0430\u0432\u044b? \u0412\u0430\u0448\u0435\u043c\u0443 \u0441\u0442\u043e\u043b\u0443 \u043e\u0447\u043a\u043e!"}, {"en": "Keep your cards and turn up the next one.", "ru": "\u0412\u0435\u0440\u043d\u0438\u0442\u0435 \u0441\u0432\u043e\u0438 \u043a\u0430\u0440\u0442\u044b \u0432 \u0440\u0443\u043a\u0443 \u0438 \u043e\u0442\u043a\u0440\u043e\u0439\u0442\u0435 \u0441\u043b\u0435\u0434\u0443\u044e\u0449\u0443\u044e."}], "minutes": 5, "title": {"en": "Game: who can beat it?", "ru": "\u0418\u0433\u0440\u0430 \u00ab\u041a\u0442\u043e \u043f\u043e\u0431\u044c\u0451\u0442?\u00bb"}, "span": [17, 23], "script": {"en": "Hand out the packs and play one round with the nearest table while the rest watch. Then start the clock and walk round, asking just two things: \u201cWhat is the trump?\u201d and \u201cWhy does that beat it?\u201d", "ru": "\u0420\u0430\u0437\u0434\u0430\u0439\u0442\u0435 \u043a\u043e\u043b\u043e\u0434\u044b \u0438 \u0441\u044b\u0433\u0440\u0430\u0439\u0442\u0435 \u043e\u0434\u0438\u043d \u043a\u0440\u0443\u0433 \u0441 \u0431\u043b\u0438\u0436\u0430\u0439\u0448\u0438\u043c \u0441\u0442\u043e\u043b\u043e\u043c, \u043f\u043e\u043a\u0430 \u043e\u0441\u0442\u0430\u043b\u044c\u043d\u044b\u0435 \u0441\u043c\u043e\u0442\u0440\u044f\u0442. \u041f\u043e\u0442\u043e\u043c \u0437\u0430\u0441\u0435\u043a\u0438\u0442\u0435 \u0432\u0440\u0435\u043c\u044f \u0438 \u0445\u043e\u0434\u0438\u0442\u0435 \u043c\u0435\u0436\u0434\u0443 \u0441\u0442\u043e\u043b\u0430\u043c\u0438 \u0441 \u0434\u0432\u0443\u043c\u044f \u0432\u043e\u043f\u0440\u043e\u0441\u0430\u043c\u0438: \u00ab\u041a\u0430\u043a\u043e\u0439 \u043a\u043e\u0437\u044b\u0440\u044c?\u00bb \u0438 \u00ab\u041f\u043e\u0447\u0435\u043c\u0443 \u044d\u0442\u0430 \u043a\u0430\u0440\u0442\u0430 \u0431\u044c\u0451\u0442?\u00bb"}}]}');
INSERT INTO "room_slides" VALUES('e3d5c4d98af5c985','{"format": 1, "title": {"en": "Beating a card", "ru": ""}, "slides": [{"exercise": {"say": {"en": "Hearts are trumps, and Fox has led a nine."}, "position": {"trump": "H", "hands": ["6S 7D 8H JS", "10S 10C KC AH AD"], "deck": "8C 6D 6H 7H JC 8S 9C KS QH QD 10H KH", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "A higher spade will do, and so will any trump."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"say": {"ru": "\u041a\u043e\u0437\u044b\u0440\u0438 \u2014 \u0447\u0435\u0440\u0432\u044b."}, "cards": "6H KS AS", "trump": "H", "ask": "strongest"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"ask": "choice", "prompt": {"en": "You cannot beat the attack. What do you say?"}, "options": [{"text": {"ru": "\u0411\u0435\u0440\u0443"}, "why": {"en": "It means \"I take\"."}, "right": true}, {"text": {"ru": "\u0411\u0438\u0442\u043e"}, "why": {"en": "That is said when everything is beaten."}, "right": false}]}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}, {"exercise": {"position": {"trump": "C", "hands": ["7D 10S KH", "10D QS AH"], "moves": ["attack 7D", "beat 7D with 10D"]}, "ask": "legal", "about": "attack 10S", "hint": {"en": "Look at both cards on the table.", "ru": "\u041f\u043e\u0441\u043c\u043e\u0442\u0440\u0438\u0442\u0435 \u043d\u0430 \u043e\u0431\u0435 \u043a\u0430\u0440\u0442\u044b \u043d\u0430 \u0441\u0442\u043e\u043b\u0435."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null}]}');
CREATE TABLE room_states (
	room VARCHAR(32) NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (room)
);
INSERT INTO "room_states" VALUES('06cdfbc922af014b','{"format": 1, "board": {"slide": 0, "move": 0, "revealed": true, "focus": null, "counts": {}, "open": null, "lit": false, "what_if": null, "aside": "", "tried": "", "wanted": 0, "alarm": null, "menu": ""}, "locked": false, "told": [0]}');
INSERT INTO "room_states" VALUES('e3d5c4d98af5c985','{"format": 1, "board": null, "locked": false, "told": []}');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL,
	code VARCHAR(16) NOT NULL,
	teacher VARCHAR(64) NOT NULL,
	homework BOOLEAN NOT NULL,
	title TEXT NOT NULL,
	opened BIGINT NOT NULL,
	ends BIGINT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('06cdfbc922af014b','623258','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',0,'{"en": "Beating a card", "ru": ""}',1798211000,1798254200);
INSERT INTO "rooms" VALUES('e3d5c4d98af5c985','49087832','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,'{"en": "Beating a card", "ru": ""}',1798211000,1800803000);
CREATE TABLE teacher_browsers (
	learner VARCHAR(64) NOT NULL,
	teacher VARCHAR(64) NOT NULL,
	PRIMARY KEY (learner)
);
CREATE TABLE teacher_keys (
	teacher VARCHAR(64) NOT NULL,
	digest VARCHAR(64) NOT NULL,
	PRIMARY KEY (teacher)
);
INSERT INTO "teacher_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','04467d3ae0cbe09901a3f33a1864b97308e51f8f8fc9eac13b7e55e7e9c10f5c');
CREATE TABLE tries (
	learner VARCHAR(64) NOT NULL,
	"key" VARCHAR(32) NOT NULL,
	at BIGINT NOT NULL,
	exercise VARCHAR(200) NOT NULL,
	skill VARCHAR(40) NOT NULL,
	difficulty INTEGER NOT NULL,
	outcome VARCHAR(16) NOT NULL,
	slip VARCHAR(40) NOT NULL,
	PRIMARY KEY (learner, "key")
);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','06c3b0b48f44b897',1798210993315746,'beating-same-suit','beating',1,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','f8ed68c9e0936ef8',1798210997483534,'may-transfer-nine-of-diamonds','transfer',1,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','5e436c90964ff7ab',1798210999142208,'#df11819d8994833','beating',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','57059bb4ef6e783e',1798211000583737,'#80cfc4d6a2806c7','beating',2,'missed','missed_trump');
CREATE INDEX tries_by_exercise ON tries (learner, exercise);
CREATE INDEX games_by_time ON games (learner, at);
CREATE INDEX rooms_by_teacher ON rooms (teacher);
CREATE INDEX rooms_by_code ON rooms (code);
COMMIT;
