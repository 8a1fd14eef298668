BEGIN TRANSACTION;
CREATE TABLE answers (
	room VARCHAR(32) NOT NULL, 
	pupil INTEGER NOT NULL, 
	slide INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	tone VARCHAR(16) NOT NULL, 
	slip VARCHAR(40) NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, pupil, slide)
);
INSERT INTO "answers" VALUES('0aaeea524c117330',0,0,'beat 9S with 6S','wrong','too_low',2);
INSERT INTO "answers" VALUES('0aaeea524c117330',1,0,'beat 9S with JS','right','',7);
INSERT INTO "answers" VALUES('3dc4df02c4575faa',0,0,'beat 9S with JS','right','',6);
CREATE TABLE bests (
	learner VARCHAR(64) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (learner, name)
);
INSERT INTO "bests" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','placement',7);
INSERT INTO "bests" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','daily',739979);
CREATE TABLE browser_learners (
	browser VARCHAR(64) NOT NULL, 
	learner VARCHAR(64) NOT NULL, 
	nickname VARCHAR(100) NOT NULL, 
	present BOOLEAN NOT NULL, 
	PRIMARY KEY (browser, learner)
);
INSERT INTO "browser_learners" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','Анна',1);
INSERT INTO "browser_learners" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','Борис',1);
INSERT INTO "browser_learners" VALUES('911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f','6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54','Вера',1);
INSERT INTO "browser_learners" VALUES('e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2','f59a8d9b66f926f044a82119a056b3c18ba6d9c970e4cfbe4131b929f81c413d','Глеб',1);
CREATE TABLE device_codes (
	learner VARCHAR(64) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	ends BIGINT NOT NULL, 
	PRIMARY KEY (learner)
);
CREATE TABLE documents (
	learner VARCHAR(64) NOT NULL, 
	name VARCHAR(200) NOT NULL, 
	version INTEGER NOT NULL, 
	revision VARCHAR(16) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (learner, name)
);
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','start',1,'83c93b3de08ccf77','"better"');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','run-placement',1,'11cb67510d369990','{"started":1798558698481125,"items":[{"link":{"ask":"legal","about":"beat 10C with JS","skill":"beating","difficulty":"2","p":"hands-6D.8C.10H.JS.QD.AH-8S.8D.9D.9C.JC~deck-7C.9S.JH.KC.6C.7D.QS~attacker-1~table-10C~trump-S"},"identity":"#b78d7abdfe77f14","skill":"beating","result":"right","slip":""},{"link":{"ask":"transfer","difficulty":"2","p":"hands-7D.8S.QH-9C-8H.8D.8C.9D.AS.AD~attacker-2~table-7C~variant-perevodnoy~trump-S"},"identity":"#f8f598eb864a9f7","skill":"transfer","result":"right","slip":""},{"link":{"ask":"tip","about":"save_trumps","skill":"save_trumps","difficulty":"2","p":"hands-8D.KC.AS.AH.AC-9C.10S.JC.QC.KS~deck-QD.10C~table-8H_KH~trump-C"},"identity":"#ce8daf14309a2da","skill":"save_trumps","result":"right","slip":""},{"link":{"id":"end-40f54d36"},"identity":"end-40f54d36","skill":"endgame","result":"missed","slip":"rank_not_on_table"},{"link":{"ask":"tip","about":"lead_low","difficulty":"2","p":"hands-8H.8D.9C.QH.KS.KD-6S.6H.6C.8S.8C.10C.JS.JH.JD.JC-7S.10D.QS.KH.KC.AS~deck-10H.AH.6D.10S~trump-S"},"identity":"#9c8215d018fe86f","skill":"lead_low","result":"right","slip":""},{"link":{"ask":"tip","about":"save_trumps","skill":"save_trumps","difficulty":"2","p":"hands-6H.10S.10C.QH.AH.AC-7H.8C.9S.JC.QC.KD-6S.6C.7S.7C.9D.10D.QS.QD.KS~deck-9H.JD.AS.AD.9C.8H.10H.KC.KH.6D.JH~trump-H"},"identity":"#83d27a80252fdb8","skill":"save_trumps","result":"right","slip":""},{"link":{"ask":"trumps-left","difficulty":"2","p":"hands-7S.7H.8H.9H.10H.10D-6H.7D.10S.JD.QH.QC~deck-JC.QS.AS.QD.9C.KH.8D.KC.AH.7C.6C.10C.8C.AC.KD.JS.9D.KS.8S.9S.JH.6S.6D.AD~attacker-1~moves-attack.6H-beat.6H.with.7H-pass-attack.7S-beat.7S.with.10S-attack.10H-beat.10H.with.QH-attack.QS-beat.QS.with.7D-pass-attack.JC-beat.JC.with.10D-pass~trump-D"},"identity":"#d814227c981fec8","skill":"track_cards","result":"missed","slip":"lost_track"},{"link":{"ask":"tip","about":"lead_low","difficulty":"2","p":"hands-6S.JH.QS.KS.AS.AH-6H.10D.QD.QC.KC.AD~deck-7S.9S.QH.8S.8H.10S.AC.9C.7H.9H.JS.JD.KH.10C.9D.KD.7D.8D~trump-D"},"identity":"#9803e262f0a51aa","skill":"lead_low","result":"right","slip":""},{"link":{"id":"end-5c46a085"},"identity":"end-5c46a085","skill":"endgame","result":"missed","slip":"wrong_turn"}],"over":true}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','attempt-run-placement',1,'81cec1eaf64c485e','{"exercise":"end-5c46a085/1798558698481125-9","log":["pass","attack KS","take","beat 8C with JC","attack JD"]}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','secret-game-from-98c6822148f0cc96',1,'d71fe81287d190e7','{"key":"3c2295b2d0ce","seed":269549615541837,"game":{"trump":"H","hands":["6S AH","7S"],"moves":["attack 6S","beat 6S with 7S","pass"]},"series":{"players":[0,1],"dealer":0,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"level":"simple","seat":0,"redeals":null,"suit_redeals":0,"guided":false,"given_up":false,"shown_from":0,"tried":null,"hint_step":0,"held_back":""}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','mistakes',1,'38cb8d58c08e5dcf','{"#2bd5f3518a8738d":{"ask":"best","p":"hands-6S.AH-7S~trump-H"},"#397c5596fdb0591":{"ask":"best","skill":"taking","p":"hands-6S.6C.7C.10C.JS.JH-JD.JC.QC.KS.AS-6H.7D.QD.KD.AD-6D.8S.8C.10H.QS.AH~deck-10D.7H.KC.AC.QH.10S.KH.9C~attacker-1~table-7S_9S~shown-6C~moves-pass-pass-attack.7H-attack.7C.by.0-attack.7D.by.2-take-pass-pass-attack.6S-attack.6C.by.0-attack.6H.by.2-take-pass-pass-attack.QD-attack.QH.by.0-beat.QD.with.8C-beat.QH.with.7C-pass-pass-attack.6D-beat.6D.with.10C-attack.10H~variant-podkidnoy~several_at_once-True~five_at_first-True~defender_draws_last-True~teams-True~no_waiting-True~next_lead-under_durak~trump-C"},"#8ad380d2db8eb75":{"ask":"best","skill":"taking","p":"hands-6S.6C.7C.10C.JS.JH-JD.JC.QC.KS.AS-6H.7D.QD.KD.AD-6D.8S.8C.10H.QS.AH~deck-10D.7H.KC.AC.QH.10S.KH.9C~attacker-1~table-7S_9S~shown-6C~moves-pass-pass-attack.7H-attack.7C.by.0-attack.7D.by.2-take-pass-pass-attack.6S-attack.6C.by.0-attack.6H.by.2-take-pass-pass-attack.QD-attack.QH.by.0-beat.QD.with.8C-beat.QH.with.7C-pass-pass-attack.6D~variant-podkidnoy~several_at_once-True~five_at_first-True~defender_draws_last-True~teams-True~no_waiting-True~next_lead-under_durak~trump-C"}}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','run-today',1,'32006ef1cd3cd4dc','{"started":1798558699778705,"items":[{"link":{"id":"end-3c6ce6d3"},"identity":"end-3c6ce6d3","skill":"endgame","result":"right","slip":""},{"link":{"ask":"trumps-left","seat":"0","difficulty":"2","p":"hands-6D.8S.8H.9H.10D.JS-6C.7D.JH.JC.KH.AS~deck-QD.8C.6S.10S.QC.7H.AC.10H.AD.QH.KC.7C.QS.10C.9S.9D.7S.KS.AH.KD.9C.JD.8D.6H~moves-attack.6D-beat.6D.with.7D-pass-attack.6C-beat.6C.with.8H-attack.8C-beat.8C.with.9H-pass-attack.8S-beat.8S.with.10S-attack.10D-beat.10D.with.JH-attack.JS-beat.JS.with.AS-pass~trump-H"},"identity":"#a88940834d7ef82","skill":"track_cards","result":"right","slip":""},{"link":{"ask":"throw-in","difficulty":"2","p":"hands-8S.8C.QC.KH-6H.9C.JD.QS.AS~deck-8H.KD.QD.AD.7D.9S.9H~table-7C_10C.7H~taking-True~trump-H"},"identity":"#a74c0262bd7c603","skill":"throwing_in","result":"right","slip":""},{"link":{"ask":"trumps-left","difficulty":"2","p":"hands-6H.6C.10C.JH.JC.KH-6S.7C.9H.10S.10H.AD~deck-10D.8D.KS.9S.AC.8H.7D.QC.6D.QD.JD.9D.KD.KC.9C.QH.7H.QS.8C.AS.AH.7S.8S.JS~attacker-1~moves-attack.7C-beat.7C.with.10C-attack.10H-beat.10H.with.JH-pass-attack.6H-beat.6H.with.9H-attack.6C-beat.6C.with.6S-pass-attack.7D-beat.7D.with.9S-pass~trump-S"},"identity":"#7217f497c357c60","skill":"track_cards","result":"right","slip":""},{"link":{"ask":"best","p":"hands-6S.AH-7S~trump-H"},"identity":"#2bd5f3518a8738d","skill":"endgame","result":"right","slip":""},{"link":{"id":"end-9813ee7b"},"identity":"end-9813ee7b","skill":"endgame","result":"right","slip":""}],"over":true}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','attempt-run-today',1,'5a967e7904b3f26e','{"exercise":"end-9813ee7b/1798558699778705-6","log":["attack QD","attack QC","beat 6C with 10C","attack KH"]}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','play-choices',1,'41da5279c00f8832','{"seats":2,"level":"master","elimination":false,"pace":"steady","tracker":false}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','play-preset',1,'aeb9b2d117368d14','"pairs"');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','secret-game',1,'ba655cf4197da54d','{"key":"4a58e82949d7","seed":133529332804815,"game":{"rules":{"variant":"podkidnoy","several_at_once":true,"five_at_first":true,"defender_draws_last":true,"teams":true,"no_waiting":true,"next_lead":"under_durak"},"trump":"H","hands":["6D 10D 10C JD KS KC","6S 6H 6C 9H 10S AH","8D 9S 9D JC QS QC","7H 8C QH KH KD AD"],"deck":"JH 7C AC 7S 9C AS JS QD 8S 7D 10H 8H","attacker":1,"moves":["attack 6S","attack 6C by 1","beat 6S with 9S","beat 6C with QC","pass","attack QH","take","pass","pass","attack 8C","beat 8C with 10C","pass","attack 10S","beat 10S with KS","attack KD","take","pass","pass","attack 7C","attack 7S by 3","beat 7C with QC","beat 7S with QS","pass","attack 7H","take","pass","pass","attack 8S"]},"series":{"players":[0,1,2,3],"dealer":2,"elimination":false,"duraks":[2],"teams":true,"epaulettes":[]},"level":"master","seat":0,"redeals":0,"suit_redeals":0,"guided":false,"given_up":false,"shown_from":15,"tried":null,"hint_step":0,"held_back":""}');
INSERT INTO "documents" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','boards',1,'5868c89986c74004','{"1481177124":{"slide":0,"move":0,"revealed":true,"focus":null,"counts":{},"open":null,"lit":false,"what_if":null,"aside":"","tried":"","wanted":0,"early":null,"alarm":null,"menu":"","left":{},"saved":1798558701}}');
INSERT INTO "documents" VALUES('fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','class-group',1,'a847162212429a84','"68cb91aa0849a38d"');
INSERT INTO "documents" VALUES('56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','class-group',1,'d8ad42fbd094c2e2','"68cb91aa0849a38d"');
INSERT INTO "documents" VALUES('6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54','class-group',1,'56b898c0a6bcc763','"68cb91aa0849a38d"');
INSERT INTO "documents" VALUES('f59a8d9b66f926f044a82119a056b3c18ba6d9c970e4cfbe4131b929f81c413d','class-group',1,'d44e37f04445ea88','"68cb91aa0849a38d"');
INSERT INTO "documents" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','teacher-pocket-address',1,'430b12fa510f5f03','"https://example.org/durak/"');
CREATE TABLE durak_trainer_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "durak_trainer_version" VALUES('0006');
CREATE TABLE finished (
	learner VARCHAR(64) NOT NULL, 
	exercise VARCHAR(200) NOT NULL, 
	PRIMARY KEY (learner, exercise)
);
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','end-40f54d36');
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','end-5c46a085');
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','end-3c6ce6d3');
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','end-9813ee7b');
CREATE TABLE games (
	learner VARCHAR(64) NOT NULL, 
	"key" VARCHAR(200) NOT NULL, 
	at BIGINT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (learner, "key")
);
INSERT INTO "games" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','3c2295b2d0ce',1798558699718354,'# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 0
level: simple
trump: H
hands:
- 6S AH
- 7S
moves:
  # Bout 1
  - attack 6S          # Hare
  - beat 6S with 7S    # Fox
  - pass               # Hare
');
INSERT INTO "games" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','632520f245d2',1798558701119542,'# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 0
level: master
rules:
  variant: podkidnoy
  several_at_once: true
  five_at_first: true
  defender_draws_last: true
  teams: true
  no_waiting: true
  next_lead: under_durak
trump: C
hands:
- 6C 7C 8D 10C JS JH
- 7S 9H 9D JD QC AS
- 6H 7D 8H QD KD AD
- 6D 8S 8C 10H QS AH
deck: 6S 9S KS JC 10D 7H KC AC QH 10S KH 9C
shown: 6C
moves:
  # Bout 1
  - attack 8D          # Hare
  - attack 8H by 2     # Bear
  - beat 8H with 9H    # Fox
  - beat 8D with 9D    # Fox
  - pass               # Hare
  - pass               # Bear
  # Bout 2
  - attack 7S          # Fox
  - beat 7S with 9S    # Bear
  - pass               # Fox
  - pass               # Owl
  # Bout 3
  - attack 7H          # Bear
  - attack 7C by 0     # Hare
  - attack 7D by 2     # Bear
  - take               # Owl
  - pass               # Bear
  - pass               # Hare
  # Bout 4
  - attack 6S          # Hare
  - attack 6C by 0     # Hare
  - attack 6H by 2     # Bear
  - take               # Fox
  - pass               # Hare
  - pass               # Bear
  # Bout 5
  - attack QD          # Bear
  - attack QH by 0     # Hare
  - beat QD with 8C    # Owl
  - beat QH with 7C    # Owl
  - pass               # Bear
  - pass               # Hare
  # Bout 6
  - attack 6D          # Owl
  - beat 6D with 10C   # Hare
  - attack 10H         # Owl
  - beat 10H with JH   # Hare
  - pass               # Owl
  - attack JD          # Fox
  - take               # Hare
  - pass               # Owl
  - attack 6S          # Fox
  - attack 10D         # Fox
  - pass               # Fox
  # Bout 7
  - attack 6H          # Fox
  - beat 6H with 9C    # Bear
  - attack 6C          # Fox
  - beat 6C with KC    # Bear
  - attack KS          # Fox
  - take               # Bear
  - pass               # Fox
  - pass               # Owl
  # Bout 8
  - attack 8S          # Owl
  - beat 8S with 10S   # Hare
  - pass               # Owl
  - pass               # Fox
  # Bout 9
  - attack 6S          # Hare
  - attack 6D by 0     # Hare
  - beat 6S with AS    # Fox
  - beat 6D with QC    # Fox
  - pass               # Hare
  - attack 6C          # Bear
  - beat 6C with JC    # Fox
  - pass               # Hare
  - pass               # Bear
  # Bout 10
  - attack 7D          # Owl
  - beat 7D with 9C    # Bear
  - attack 7H          # Owl
  - beat 7H with KC    # Bear
  - pass               # Owl
  # Bout 11
  - attack KD          # Bear
  - attack KH by 0     # Hare
  - take               # Owl
  - pass               # Bear
  - pass               # Hare
  # Bout 12
  - attack 10H         # Hare
  - attack 10D by 0    # Hare
  - attack 10C by 0    # Hare
  - take               # Owl
  - pass               # Hare
  - pass               # Bear
  # Bout 13
  - attack JS          # Hare
  - attack JH by 0     # Hare
  - attack JD by 0     # Hare
  - beat JS with QS    # Owl
  - beat JH with KH    # Owl
  - beat JD with KD    # Owl
  - pass               # Hare
  - attack KS          # Bear
  - beat KS with 10C   # Owl
  - pass               # Hare
  - pass               # Bear
  # Bout 14
  - attack 10H         # Owl
  - take               # Bear
  - attack 10D         # Owl
  - pass               # Owl
  # Bout 15
  - attack AH          # Owl
  - beat AH with AC    # Bear
  - pass               # Owl
');
INSERT INTO "games" VALUES('56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','e5fbfc900dea',1798558702905383,'# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 0
trump: H
hands:
- 8S 9H KH AS AH AD
- 6C 9S 9C QC KS KC
deck: 8D QH 10H 6D 9D 7H AC 7D 7C 6H 10C JD KD 10D 6S JS 10S 7S 8H 8C QD QS JC JH
shown: 9H
moves:
  # Bout 1
  - attack 8S          # Hare
  - beat 8S with 9S    # Fox
  - pass               # Hare
  # Bout 2
  - attack 6C          # Fox
  - beat 6C with 9H    # Hare
  - attack 9C          # Fox
  - beat 9C with KH    # Hare
  - attack KS          # Fox
  - beat KS with AS    # Hare
  - attack KC          # Fox
  - beat KC with AH    # Hare
  - pass               # Fox
  # Bout 3
  - attack 7D          # Hare
  - beat 7D with 9D    # Fox
  - attack 7C          # Hare
  - beat 7C with QC    # Fox
  - pass               # Hare
  # Bout 4
  - attack 6D          # Fox
  - beat 6D with 8D    # Hare
  - pass               # Fox
  # Bout 5
  - attack 10C         # Hare
  - beat 10C with 7H   # Fox
  - pass               # Hare
  # Bout 6
  - attack 6S          # Fox
  - beat 6S with 10S   # Hare
  - attack 10D         # Fox
  - beat 10D with JD   # Hare
  - pass               # Fox
  # Bout 7
  - attack JS          # Hare
  - beat JS with 8H    # Fox
  - pass               # Hare
  # Bout 8
  - attack 7S          # Fox
  - beat 7S with QS    # Hare
  - attack QH          # Fox
  - take               # Hare
  - pass               # Fox
  # Bout 9
  - attack 8C          # Fox
  - beat 8C with JC    # Hare
  - attack JH          # Fox
  - beat JH with QH    # Hare
  - pass               # Fox
  # Bout 10
  - attack 7S          # Hare
  - beat 7S with 10H   # Fox
  - pass               # Hare
  # Bout 11
  - attack KD          # Fox
  - beat KD with AD    # Hare
  - pass               # Fox
');
INSERT INTO "games" VALUES('fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','e5fbfc900dea',1798558702905383,'# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 1
trump: H
hands:
- 8S 9H KH AS AH AD
- 6C 9S 9C QC KS KC
deck: 8D QH 10H 6D 9D 7H AC 7D 7C 6H 10C JD KD 10D 6S JS 10S 7S 8H 8C QD QS JC JH
shown: 9H
moves:
  # Bout 1
  - attack 8S          # Hare
  - beat 8S with 9S    # Fox
  - pass               # Hare
  # Bout 2
  - attack 6C          # Fox
  - beat 6C with 9H    # Hare
  - attack 9C          # Fox
  - beat 9C with KH    # Hare
  - attack KS          # Fox
  - beat KS with AS    # Hare
  - attack KC          # Fox
  - beat KC with AH    # Hare
  - pass               # Fox
  # Bout 3
  - attack 7D          # Hare
  - beat 7D with 9D    # Fox
  - attack 7C          # Hare
  - beat 7C with QC    # Fox
  - pass               # Hare
  # Bout 4
  - attack 6D          # Fox
  - beat 6D with 8D    # Hare
  - pass               # Fox
  # Bout 5
  - attack 10C         # Hare
  - beat 10C with 7H   # Fox
  - pass               # Hare
  # Bout 6
  - attack 6S          # Fox
  - beat 6S with 10S   # Hare
  - attack 10D         # Fox
  - beat 10D with JD   # Hare
  - pass               # Fox
  # Bout 7
  - attack JS          # Hare
  - beat JS with 8H    # Fox
  - pass               # Hare
  # Bout 8
  - attack 7S          # Fox
  - beat 7S with QS    # Hare
  - attack QH          # Fox
  - take               # Hare
  - pass               # Fox
  # Bout 9
  - attack 8C          # Fox
  - beat 8C with JC    # Hare
  - attack JH          # Fox
  - beat JH with QH    # Hare
  - pass               # Fox
  # Bout 10
  - attack 7S          # Hare
  - beat 7S with 10H   # Fox
  - pass               # Hare
  # Bout 11
  - attack KD          # Fox
  - beat KD with AD    # Hare
  - pass               # Fox
');
CREATE TABLE own_lessons (
	teacher VARCHAR(64) NOT NULL, 
	id VARCHAR(80) NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (teacher, id)
);
INSERT INTO "own_lessons" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','ours','format: 1
id: ours
title:
  ru: |-
    Наш урок
steps:
- id: ours-beat
  position:
    trump: H
    hands:
    - 6S 7D JS
    - JC QD KC
    deck: AC KD 7H
    attacker: 1
    table: 9S
  ask: defend
  then:
    en: |-
      Secret closing words.
- id: ours-trumps
  cards: 6H 9H AS
  trump: H
  ask: trumps
');
CREATE TABLE profiles (
	learner VARCHAR(64) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (learner)
);
INSERT INTO "profiles" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','{"rating": 1230.0850814996181, "rated": 14, "answered": 15, "right": 12, "curve": [1000, 1036, 1065, 1118, 1054, 1105, 1147, 1086, 1128, 1072, 1114, 1149, 1161, 1189, 1230], "stride": 1, "first_at": 1798558698525775, "last_at": 1798558701225492, "days": [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-12-31T15:38:18.525775+00:00", "last_review": "2026-12-29T15:38:18.525775+00:00"}, [1.0], 1], "transfer": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-12-31T15:38:19.140963+00:00", "last_review": "2026-12-29T15:38:19.140963+00:00"}, [1.0], 1], "save_trumps": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "2026-12-31T15:38:19.485347+00:00", "last_review": "2026-12-29T15:38:19.485347+00:00"}, [1.0, 1.0], 2], "endgame": [{"card_id": 0, "state": 2, "step": null, "stability": 0.058791283965570755, "difficulty": 9.564154130902157, "due": "2026-12-30T15:38:20.243677+00:00", "last_review": "2026-12-29T15:38:20.243677+00:00"}, [0.0, 0.0, 0.0, 1.0, 1.0], 5], "lead_low": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "2026-12-31T15:38:19.584623+00:00", "last_review": "2026-12-29T15:38:19.584623+00:00"}, [1.0, 1.0], 2], "track_cards": [{"card_id": 0, "state": 2, "step": null, "stability": 0.2842063592758949, "difficulty": 6.3909413235243795, "due": "2026-12-30T15:38:19.964736+00:00", "last_review": "2026-12-29T15:38:19.964736+00:00"}, [0.0, 1.0, 1.0], 3], "throwing_in": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-12-31T15:38:19.891683+00:00", "last_review": "2026-12-29T15:38:19.891683+00:00"}, [1.0], 1], "taking": [{"card_id": 0, "state": 2, "step": null, "stability": 0.08335671711031604, "difficulty": 8.806304468856837, "due": "2026-12-30T15:38:21.225492+00:00", "last_review": "2026-12-29T15:38:21.225492+00:00"}, [0.0, 0.0], 2]}, "slips": {"rank_not_on_table": 0.75, "lost_track": 0.5625, "wrong_turn": 1, "spoiled_ending": 0.5625}, "version": 3}');
INSERT INTO "profiles" VALUES('fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','{"rating": 898.1175468653588, "rated": 1, "answered": 1, "right": 0, "curve": [1000, 898], "stride": 1, "first_at": 1798558701900792, "last_at": 1798558701900792, "days": [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 0.212, "difficulty": 6.4133, "due": "2026-12-30T15:38:21.900792+00:00", "last_review": "2026-12-29T15:38:21.900792+00:00"}, [0.0], 1]}, "slips": {"too_low": 1}, "version": 3}');
INSERT INTO "profiles" VALUES('56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','{"rating": 1018.1175468653588, "rated": 1, "answered": 1, "right": 1, "curve": [1000, 1018], "stride": 1, "first_at": 1798558701938845, "last_at": 1798558701938845, "days": [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-12-31T15:38:21.938845+00:00", "last_review": "2026-12-29T15:38:21.938845+00:00"}, [1.0], 1]}, "slips": {}, "version": 3}');
CREATE TABLE pupils (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	learner VARCHAR(64) NOT NULL, 
	nickname VARCHAR(100) NOT NULL, 
	removed BOOLEAN NOT NULL, 
	awaited_until BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "pupils" VALUES('0aaeea524c117330',0,'fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','Анна',0,0,1,5);
INSERT INTO "pupils" VALUES('0aaeea524c117330',1,'56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','Борис',0,0,1,9);
INSERT INTO "pupils" VALUES('3dc4df02c4575faa',0,'fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','Анна',0,0,0,1);
INSERT INTO "pupils" VALUES('3dc4df02c4575faa',1,'56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','Борис',0,0,0,2);
INSERT INTO "pupils" VALUES('3dc4df02c4575faa',2,'6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54','Вера',0,0,0,3);
INSERT INTO "pupils" VALUES('3dc4df02c4575faa',3,'f59a8d9b66f926f044a82119a056b3c18ba6d9c970e4cfbe4131b929f81c413d','Глеб',0,0,0,4);
CREATE TABLE receipts (
	tab VARCHAR(104) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (tab)
);
INSERT INTO "receipts" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3dbd9cb5b68f0ff144296b966',83,1798558703);
INSERT INTO "receipts" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6b1ac937b87c83f833a4910d1',11,1798558701);
INSERT INTO "receipts" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e6758c54a85b927b2b0e326fdcf6',31,1798558702);
INSERT INTO "receipts" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4afa157b4ce3d8e799287f54f8',29,1798558702);
INSERT INTO "receipts" VALUES('911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f598f7649e38ed6dcffcdad49',6,1798558702);
INSERT INTO "receipts" VALUES('e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2e88e2b395a2cf7b0a226feac',5,1798558702);
INSERT INTO "receipts" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6fd56358302e782b4a6741449',9,1798558702);
INSERT INTO "receipts" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd605663b7937a9e9a958dac5e5',5,1798558702);
INSERT INTO "receipts" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd601f4f48057ec2aa7f7fad25b',4,1798558703);
INSERT INTO "receipts" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3a7f96d93d80758ab1d519cc2',3,1798558703);
CREATE TABLE records (
	id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	changed BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "records" VALUES('68cb91aa0849a38d','group','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,4,1798558702,'{"name":"5 А","everyone":[{"number":0,"name":"Анна","learner":"fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57","card":"585909308286","also":[]},{"number":1,"name":"Борис","learner":"56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd","card":"307641730020","also":[]},{"number":2,"name":"Вера","learner":"6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54","card":"303664953625","also":[]},{"number":3,"name":"Глеб","learner":"f59a8d9b66f926f044a82119a056b3c18ba6d9c970e4cfbe4131b929f81c413d","card":"448151720939","also":[]}],"admitted":4,"rooms":["0aaeea524c117330","94d4cb488eb76d97","3dc4df02c4575faa"]}');
INSERT INTO "records" VALUES('585909308286','card','68cb91aa0849a38d',1,0,1798558701,'{"member":0}');
INSERT INTO "records" VALUES('307641730020','card','68cb91aa0849a38d',1,0,1798558701,'{"member":1}');
INSERT INTO "records" VALUES('303664953625','card','68cb91aa0849a38d',1,0,1798558701,'{"member":2}');
INSERT INTO "records" VALUES('448151720939','card','68cb91aa0849a38d',1,0,1798558701,'{"member":3}');
INSERT INTO "records" VALUES('2f9f59ce33d83fcf','contest','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,1,1798558702,'{"system":"swiss","rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"opened":1798558702,"room":"3dc4df02c4575faa","group":"68cb91aa0849a38d","real_cards":false,"hints":false,"entrants":[[{"learner":"56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd","name":"Борис","away":false}],[{"learner":"fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57","name":"Анна","away":false}],[{"learner":"f59a8d9b66f926f044a82119a056b3c18ba6d9c970e4cfbe4131b929f81c413d","name":"Глеб","away":false}],[{"learner":"6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54","name":"Вера","away":false}]],"absent":[],"rounds":[[{"sides":[0,1],"table":"62826bfdac5bbf6a","score":null},{"sides":[2,3],"table":"113101387955e8e1","score":null}]],"paused":false,"ended":false}');
INSERT INTO "records" VALUES('62826bfdac5bbf6a','class-table','2f9f59ce33d83fcf',1,46,1798558702,'{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"players":[{"learner":"56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd","name":"Борис","away":false},{"learner":"fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57","name":"Анна","away":false}],"level":"simple","hints":false,"elimination":false,"series":{"players":[0,1],"dealer":1,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"game":{"trump":"H","hands":["8S 9H KH AS AH AD","6C 9S 9C QC KS KC"],"deck":"8D QH 10H 6D 9D 7H AC 7D 7C 6H 10C JD KD 10D 6S JS 10S 7S 8H 8C QD QS JC JH","shown":"9H","moves":["attack 8S","beat 8S with 9S","pass","attack 6C","beat 6C with 9H","attack 9C","beat 9C with KH","attack KS","beat KS with AS","attack KC","beat KC with AH","pass","attack 7D","beat 7D with 9D","attack 7C","beat 7C with QC","pass","attack 6D","beat 6D with 8D","pass","attack 10C","beat 10C with 7H","pass","attack 6S","beat 6S with 10S","attack 10D","beat 10D with JD","pass","attack JS","beat JS with 8H","pass","attack 7S","beat 7S with QS","attack QH","take","pass","attack 8C","beat 8C with JC","attack JH","beat JH with QH","pass","attack 7S","beat 7S with 10H","pass","attack KD","beat KD with AD","pass"]},"key":"e5fbfc900dea","seed":34038882986409,"redeals":[0,0],"news_from":45,"said":null,"slips":{},"past":[]}');
INSERT INTO "records" VALUES('113101387955e8e1','class-table','2f9f59ce33d83fcf',1,5,1798558702,'{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"players":[{"learner":"f59a8d9b66f926f044a82119a056b3c18ba6d9c970e4cfbe4131b929f81c413d","name":"Глеб","away":false},{"learner":"6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54","name":"Вера","away":false}],"level":"simple","hints":false,"elimination":false,"series":{"players":[0,1],"dealer":0,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"game":{"trump":"H","hands":["6D 6C 10S QH KH KD","9H 9C 10D JS AD AC"],"deck":"7D JC 7H AS AH 8D QC 6H 7C KC KS JD QS 8S 9D 8C 9S 10H 10C 7S 6S JH QD 8H","attacker":1,"shown":"9H","moves":["attack 9C","beat 9C with QH","pass","attack 6D","beat 6D with 7D"]},"key":"68d98ec5a07e","seed":45716656529010,"redeals":[0,0],"news_from":4,"said":null,"slips":{},"past":[]}');
INSERT INTO "records" VALUES('59773afe0be0e758','table','3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3',1,5,1798558703,'{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"players":[{"learner":"3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3","name":"Ann","away":false},{"learner":"4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6","name":"Борис","away":false},{"learner":"","name":"","away":false}],"level":"simple","hints":false,"elimination":false,"series":{"players":[0,1,2],"dealer":1,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"game":{"trump":"C","hands":["6D 7S 8S JH KC AH","6C 7H 9D 10H QS AS","7C 8H 8C QC KS AC"],"deck":"QD 8D KH 9C 10C 10S 9H QH JS AD 6H 9S 6S JD KD 10D 7D JC","attacker":1,"shown":"6C","moves":["attack 7H","beat 7H with 8H","pass","attack 7S","beat 7S with KS"]},"key":"b518364e2c17","seed":97312023020314,"redeals":[0,0],"news_from":3,"said":null,"slips":{},"past":[]}');
CREATE TABLE room_slides (
	room VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "room_slides" VALUES('0aaeea524c117330','{"format": 1, "title": {"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}, "slides": [{"exercise": {"position": {"trump": "H", "hands": ["6S 7D JS", "JC QD KC"], "deck": "AC KD 7H", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "Secret closing words."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false}, {"exercise": {"cards": "6H 9H AS", "trump": "H", "ask": "trumps"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false}]}');
INSERT INTO "room_slides" VALUES('94d4cb488eb76d97','{"format": 1, "title": {"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}, "slides": [{"exercise": {"position": {"trump": "H", "hands": ["6S 7D JS", "JC QD KC"], "deck": "AC KD 7H", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "Secret closing words."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false}, {"exercise": {"cards": "6H 9H AS", "trump": "H", "ask": "trumps"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false}]}');
INSERT INTO "room_slides" VALUES('3dc4df02c4575faa','{"format": 1, "title": {"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}, "slides": [{"exercise": {"position": {"trump": "H", "hands": ["6S 7D JS", "JC QD KC"], "deck": "AC KD 7H", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "Secret closing words."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false}, {"exercise": {"cards": "6H 9H AS", "trump": "H", "ask": "trumps"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false}]}');
CREATE TABLE room_states (
	room VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "room_states" VALUES('0aaeea524c117330','{"board": null, "locked": false, "told": [], "group": "68cb91aa0849a38d", "only": "", "contest": "", "extended": {"6cbcab01ac1e7a1d1af2c7f9421468ca53b8ff3fbfd879c0bd394e2c9dba8e54": 1801755500}, "format": 2}',10);
INSERT INTO "room_states" VALUES('94d4cb488eb76d97','{"board": null, "locked": false, "told": [], "group": "68cb91aa0849a38d", "only": "", "contest": "", "extended": {}, "format": 2}',0);
INSERT INTO "room_states" VALUES('3dc4df02c4575faa','{"board": {"slide": 0, "move": 0, "revealed": false, "focus": null, "counts": {}, "open": null, "lit": false, "what_if": null, "aside": "", "tried": "", "wanted": 0, "early": null, "alarm": null, "menu": "", "left": {}}, "locked": false, "told": [], "group": "68cb91aa0849a38d", "only": "", "contest": "2f9f59ce33d83fcf", "extended": {}, "format": 2}',7);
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
INSERT INTO "rooms" VALUES('0aaeea524c117330','20372520','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,'{"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}',1798558701,1801150701);
INSERT INTO "rooms" VALUES('94d4cb488eb76d97','69491040','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,'{"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}',1798558701,1801150701);
INSERT INTO "rooms" VALUES('3dc4df02c4575faa','571205','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',0,'{"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}',1798558702,1798601902);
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
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','e4044e29c56c15bb',1798558698525775,'#b78d7abdfe77f14','beating',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','e14dd027123bfceb',1798558699140963,'#f8f598eb864a9f7','transfer',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','8a52d885fdfb18f9',1798558699189107,'#ce8daf14309a2da','save_trumps',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','f28cdcb5eb84ab7c',1798558699210775,'end-40f54d36','endgame',1,'wrong','rank_not_on_table');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','5b18920b85420fbe',1798558699405373,'#9c8215d018fe86f','lead_low',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','f5531d32ad318909',1798558699485347,'#83d27a80252fdb8','save_trumps',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','49a992e78fc07d4c',1798558699528914,'#d814227c981fec8','track_cards',2,'wrong','lost_track');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','4952a41360728d14',1798558699584623,'#9803e262f0a51aa','lead_low',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','18b58d88c211db86',1798558699603135,'end-5c46a085','endgame',1,'wrong','wrong_turn');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','#2bd5f3518a8738d',1798558699745517,'#2bd5f3518a8738d','endgame',1,'missed','spoiled_ending');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','f1bd346774d58e17',1798558699821150,'end-3c6ce6d3','endgame',1,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','c887461cbb69e4c3',1798558699864126,'#a88940834d7ef82','track_cards',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','aeaf8289c2034070',1798558699891683,'#a74c0262bd7c603','throwing_in',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','2cc8e33dc612aa70',1798558699964736,'#7217f497c357c60','track_cards',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','8b2c7ff7e2bb66ac',1798558699992186,'#2bd5f3518a8738d','endgame',1,'recalled','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','e1ffcd3aacacfb66',1798558700243677,'end-9813ee7b','endgame',2,'right','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','#397c5596fdb0591',1798558701221984,'#397c5596fdb0591','taking',1,'missed','');
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','#8ad380d2db8eb75',1798558701225492,'#8ad380d2db8eb75','taking',1,'missed','');
INSERT INTO "tries" VALUES('fa6ba81d7b07a59e66bd8f03584d7e52c85dc1b3d95e427b9a08c9cf3a15ca57','ddb2791e63c8b65d',1798558701900792,'#f86b7655f0fbd7a','beating',1,'wrong','too_low');
INSERT INTO "tries" VALUES('56af2311dde7be3ecf0ef39a5a8e8bdc818bb64bbae764fe8c28278bd82f32fd','9b15646a6b5bb7e8',1798558701938845,'#f86b7655f0fbd7a','beating',1,'right','');
CREATE TABLE wrong_guesses (
	kind VARCHAR(16) NOT NULL, 
	browser VARCHAR(64) NOT NULL, 
	address VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL
);
CREATE INDEX tries_by_exercise ON tries (learner, exercise);
CREATE INDEX games_by_time ON games (learner, at);
CREATE INDEX browsers_by_learner ON browser_learners (learner);
CREATE INDEX rooms_by_code ON rooms (code);
CREATE INDEX rooms_by_teacher ON rooms (teacher);
CREATE INDEX pupils_by_learner ON pupils (learner);
CREATE INDEX records_by_owner ON records (owner);
COMMIT;
