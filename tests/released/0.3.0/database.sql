BEGIN TRANSACTION;
CREATE TABLE answers (
	room VARCHAR(32) NOT NULL, 
	pupil INTEGER NOT NULL, 
	slide INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	tone VARCHAR(16) NOT NULL, 
	slip VARCHAR(40) NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	lead_up TEXT, 
	PRIMARY KEY (room, pupil, slide), 
	FOREIGN KEY(room, pupil) REFERENCES pupils (room, number) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('0eb0875e6834e42c',0,0,'beat 9S with JS','right','',2,'');
INSERT INTO "answers" VALUES('0eb0875e6834e42c',1,0,'beat 9S with 6S','wrong','too_low',5,'');
CREATE TABLE bests (
	person VARCHAR(64) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (person, name), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "bests" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','beat',8);
CREATE TABLE device_codes (
	person VARCHAR(64) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	ends BIGINT NOT NULL, 
	PRIMARY KEY (person), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
CREATE TABLE device_persons (
	device VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	present BOOLEAN NOT NULL, 
	PRIMARY KEY (device, person), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "device_persons" VALUES('71dc2ad0eb119ff750a025172f9801a7467147dca1fd682e683306811ea4de77','71dc2ad0eb119ff750a025172f9801a7467147dca1fd682e683306811ea4de77',0);
INSERT INTO "device_persons" VALUES('71dc2ad0eb119ff750a025172f9801a7467147dca1fd682e683306811ea4de77','0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb',1);
INSERT INTO "device_persons" VALUES('50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d','50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d',1);
INSERT INTO "device_persons" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675',1);
INSERT INTO "device_persons" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a',1);
CREATE TABLE documents (
	person VARCHAR(64) NOT NULL, 
	name VARCHAR(200) NOT NULL, 
	version INTEGER NOT NULL, 
	revision VARCHAR(16) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (person, name), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','attempt-lesson',1,'7e3de6abb025dcf5','{"exercise":"beating-same-suit/","log":["beat 9S with JS"],"earlier":{}}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','quizzes',1,'fbb3a2129a6c47c1','{"199f1969":{"tag":"199f1969","questions":["D-8C-7C.9C.10H.QS","C-10D-6D.9H.JD.AH","S-KH-8C.9D.JH.AC","C-AS-6D.7C.9S.9H.KH","C-10C-6S.7C.KD.KC.AS","H-8D.8C-7S.9S.9D.KS.AS.AC","S-10H.10D-6S.6C.7H.7D.7C.8C","S-8H.8D.8C-6H.6D.7S.7H.8S.9C","H-JS-6D.8S.10S.JC-4","S-QC.QD-9D.10H.JC.QH-2"],"logs":[["beat 8C with 9C"],["take"],["take"],["beat AS with 7C"],["beat 10C with KC"],["beat 8D with 9D","beat 8C with AC"],["beat 10H with 6S"],["beat 8H with 7S","beat 8D with 8S","beat 8C with 9C"],["transfer JC"],["take"]],"name":"\u0410\u043d\u044f","rivals":[],"is_record":false,"by_guest":false}}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','missed',1,'cea4016ba79ba3a4','{"#4ae4c93c11dfa50":{"ask":"defend","skill":"ranking","p":"hands-6D.9H.JD.AH-9S.10S.10C.KC.AD~deck-8C.JS.6H.7H.JC.8S.9C.7D.KS.QH.QD.QC~attacker-1~table-10D~trump-C"},"#2eb99aa611fe1ad":{"ask":"defend","difficulty":"2","p":"hands-6S.6C.7H.7D.7C.8C-10S.10C.AH.AD~deck-KC.9S.6D.JS.6H.JC.8S.9C.KS.QH.QD.QS~attacker-1~table-10H.10D~trump-S"}}');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','memory',1,'19c79e13d400a2de','[0,2]');
INSERT INTO "documents" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','analyses',1,'b3af41967cc89117','{"d56740e5":{"variations":{"start":{"seen_by":0,"trump":"H","hands":["6S 7D 9D 10C QS AH","6"],"deck":"rest 8H"},"lines":[["attack 6S"]],"seat":0},"changed":1798752869}}');
INSERT INTO "documents" VALUES('50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d','join-room',1,'3dc7d040d7ed0e8f','"0eb0875e6834e42c"');
INSERT INTO "documents" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','teacher-pocket-address',1,'a229769ac627d24d','"https://example.org/durak/"');
INSERT INTO "documents" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','join-room',1,'badbc98d3e96629a','"1511ba5c528b1d45"');
INSERT INTO "documents" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','join-room',1,'5765272f813a7c78','"1511ba5c528b1d45"');
CREATE TABLE durak_trainer_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "durak_trainer_version" VALUES('0015');
CREATE TABLE file_keys (
	teacher VARCHAR(64) NOT NULL, 
	"key" VARCHAR(16) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (teacher, "key"), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "file_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','5b8d22d75bd99bc1','0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb');
INSERT INTO "file_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','9e886e577fbf8e49','2b4ba1f7fe80ce7dd2da54aa0beb7425df387dbb4733d76b254cb203f66729f0');
INSERT INTO "file_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','06c566e1f8df4b6e','50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d');
INSERT INTO "file_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','335f8b4bba007ae0','79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675');
INSERT INTO "file_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','3804637acf06e3c1','aaeaf3a6302b07f4c4f8f06f7b07aec5980b5cb5cd7da1c087e09959384e2265');
INSERT INTO "file_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','4ab842c5c343a191','f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a');
CREATE TABLE finished (
	person VARCHAR(64) NOT NULL, 
	exercise VARCHAR(200) NOT NULL, 
	PRIMARY KEY (person, exercise), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "finished" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','beating-same-suit');
CREATE TABLE games (
	person VARCHAR(64) NOT NULL, 
	"key" VARCHAR(200) NOT NULL, 
	at BIGINT NOT NULL, 
	record TEXT NOT NULL, 
	rated_against VARCHAR(16), 
	score FLOAT, 
	PRIMARY KEY (person, "key"), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','1c6c6e80068d',1798752871855094,'# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 0
level: simple
trump: C
hands:
- 7D 8S 10H QD KD AS
- 6C 9S 10S JD QS QH
deck: 7H 8C 8D KS 6S 8H AC JS QC 9D 7C 6H JC 6D KC JH AH 9H 7S 10D AD KH 9C 10C
attacker: 1
shown: 6C
moves:
  # Bout 1
  - attack 9S          # Fox
  - beat 9S with AS    # Hare
  - pass               # Fox
  # Bout 2
  - attack 7D          # Hare
  - beat 7D with JD    # Fox
  - pass               # Hare
  # Bout 3
  - attack 7H          # Fox
  - beat 7H with 10H   # Hare
  - attack 10S         # Fox
  - beat 10S with 8C   # Hare
  - pass               # Fox
  # Bout 4
  - attack 8S          # Hare
  - beat 8S with QS    # Fox
  - attack 8D          # Hare
  - beat 8D with 6C    # Fox
  - attack QD          # Hare
  - take               # Fox
  - pass               # Hare
  # Bout 5
  - attack 9D          # Hare
  - beat 9D with QD    # Fox
  - pass               # Hare
  # Bout 6
  - attack 6S          # Fox
  - beat 6S with JS    # Hare
  - pass               # Fox
  # Bout 7
  - attack 6H          # Hare
  - beat 6H with 8H    # Fox
  - pass               # Hare
  # Bout 8
  - attack 8S          # Fox
  - beat 8S with 7C    # Hare
  - attack 8D          # Fox
  - beat 8D with KD    # Hare
  - attack KS          # Fox
  - beat KS with JC    # Hare
  - pass               # Fox
  # Bout 9
  - attack 6D          # Hare
  - beat 6D with 6C    # Fox
  - pass               # Hare
  # Bout 10
  - attack JH          # Fox
  - beat JH with QC    # Hare
  - attack QS          # Fox
  - beat QS with AC    # Hare
  - attack QH          # Fox
  - take               # Hare
  - attack AH          # Fox
  - pass               # Fox
  # Bout 11
  - attack KH          # Fox
  - beat KH with AH    # Hare
  - attack KC          # Fox
  - beat KC with AC    # Hare
  - pass               # Fox
  # Bout 12
  - attack 7S          # Hare
  - beat 7S with 9C    # Fox
  - attack 9H          # Hare
  - beat 9H with 10C   # Fox
  - pass               # Hare
','simple',0.0);
CREATE TABLE lesson_versions (
	teacher VARCHAR(64) NOT NULL, 
	"key" VARCHAR(16) NOT NULL, 
	lesson VARCHAR(80) NOT NULL, 
	waiting BOOLEAN NOT NULL, 
	number INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (teacher, "key")
);
CREATE TABLE loans (
	device VARCHAR(64) NOT NULL, 
	lender VARCHAR(64), 
	PRIMARY KEY (device), 
	FOREIGN KEY(lender) REFERENCES persons (id) ON DELETE SET NULL
);
CREATE TABLE members (
	person VARCHAR(64) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	card VARCHAR(16), 
	changed DOUBLE NOT NULL, 
	PRIMARY KEY (person), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE, 
	FOREIGN KEY(group_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb','36cf65f1b9f10f29',0,'947825860986',1.79875287317076516151e+09);
INSERT INTO "members" VALUES('aaeaf3a6302b07f4c4f8f06f7b07aec5980b5cb5cd7da1c087e09959384e2265','36cf65f1b9f10f29',1,'700023873971',1.79875287317185544961e+09);
INSERT INTO "members" VALUES('2b4ba1f7fe80ce7dd2da54aa0beb7425df387dbb4733d76b254cb203f66729f0','36cf65f1b9f10f29',2,'174580497025',1.79875287317297029494e+09);
CREATE TABLE offered_keys (
	teacher VARCHAR(64) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	PRIMARY KEY (teacher)
);
CREATE TABLE openings (
	id VARCHAR(16) NOT NULL, 
	teacher VARCHAR(64) NOT NULL, 
	leased_until BIGINT NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (id)
);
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
CREATE TABLE persons (
	id VARCHAR(64) NOT NULL, 
	name VARCHAR(100) NOT NULL, 
	gone BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "persons" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','',0);
INSERT INTO "persons" VALUES('0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb','Анна',0);
INSERT INTO "persons" VALUES('aaeaf3a6302b07f4c4f8f06f7b07aec5980b5cb5cd7da1c087e09959384e2265','Борис',0);
INSERT INTO "persons" VALUES('2b4ba1f7fe80ce7dd2da54aa0beb7425df387dbb4733d76b254cb203f66729f0','Вера',0);
INSERT INTO "persons" VALUES('71dc2ad0eb119ff750a025172f9801a7467147dca1fd682e683306811ea4de77','',0);
INSERT INTO "persons" VALUES('50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d','Kitty',0);
INSERT INTO "persons" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','',0);
INSERT INTO "persons" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','Ann',0);
INSERT INTO "persons" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','Ben',0);
INSERT INTO "persons" VALUES('c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386','',0);
CREATE TABLE probes (
	value TEXT NOT NULL
);
CREATE TABLE profiles (
	person VARCHAR(64) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (person), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "profiles" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','{"rating": 1038.9546834815046, "rated": 11, "answered": 11, "right": 9, "curve": [1000, 1018, 1034, 937, 959, 978, 995, 1024, 955, 988, 1015, 1039], "stride": 1, "last_at": 1798752868365534, "days": [20819], "assumed_offset": null, "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 0.8281648000472626, "difficulty": 7.38007426350719, "due": "2027-01-02T00:00:00+00:00", "last_review": "2027-01-01T00:00:00+00:00"}, [1.0, 1.0, 0.0, 1.0], 4], "ranking": [{"card_id": 0, "state": 2, "step": null, "stability": 0.8281648000472626, "difficulty": 7.382336607835277, "due": "2027-01-02T00:00:00+00:00", "last_review": "2027-01-01T00:00:00+00:00"}, [1.0, 0.0, 1.0], 3], "trump": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "2027-01-03T00:00:00+00:00", "last_review": "2027-01-01T00:00:00+00:00"}, [1.0, 1.0], 2], "transfer": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "2027-01-03T00:00:00+00:00", "last_review": "2027-01-01T00:00:00+00:00"}, [1.0, 1.0], 2]}, "slips": {"missed_cover": 0.5625, "hopeless_defence": 0.75}, "version": 4}');
INSERT INTO "profiles" VALUES('0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb','{"rating": 1018.1175468653588, "rated": 1, "answered": 1, "right": 1, "curve": [1000, 1018], "stride": 1, "last_at": 1798752875418211, "days": [20818], "assumed_offset": null, "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2027-01-02T00:00:00+00:00", "last_review": "2026-12-31T00:00:00+00:00"}, [1.0], 1]}, "slips": {}, "version": 4}');
INSERT INTO "profiles" VALUES('50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d','{"rating": 898.1175468653588, "rated": 1, "answered": 1, "right": 0, "curve": [1000, 898], "stride": 1, "last_at": 1798752875538938, "days": [20818], "assumed_offset": null, "skills": {"beating": [{"card_id": 0, "state": 2, "step": null, "stability": 0.212, "difficulty": 6.4133, "due": "2027-01-01T00:00:00+00:00", "last_review": "2026-12-31T00:00:00+00:00"}, [0.0], 1]}, "slips": {"too_low": 1}, "version": 4}');
CREATE TABLE pupils (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	alias VARCHAR(100) NOT NULL, 
	removed BOOLEAN NOT NULL, 
	awaited_until BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	extended_until BIGINT DEFAULT '0' NOT NULL, 
	result VARCHAR(16) DEFAULT '' NOT NULL, 
	late_at BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "pupils" VALUES('0eb0875e6834e42c',0,'0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb','',0,0,1,3,0,'',0);
INSERT INTO "pupils" VALUES('0eb0875e6834e42c',1,'50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d','',0,0,1,6,0,'',0);
INSERT INTO "pupils" VALUES('1511ba5c528b1d45',0,'79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','',0,0,0,1,0,'',0);
INSERT INTO "pupils" VALUES('1511ba5c528b1d45',1,'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','',0,0,0,2,0,'',0);
CREATE TABLE questions (
	group_id VARCHAR(32) NOT NULL, 
	skill VARCHAR(40) NOT NULL, 
	meeting INTEGER NOT NULL, 
	slide INTEGER NOT NULL, 
	room VARCHAR(32) NOT NULL, 
	PRIMARY KEY (group_id, skill, meeting, slide), 
	FOREIGN KEY(group_id) REFERENCES records (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "questions" VALUES('36cf65f1b9f10f29','beating',0,0,'0eb0875e6834e42c');
INSERT INTO "questions" VALUES('36cf65f1b9f10f29','trump',0,1,'0eb0875e6834e42c');
INSERT INTO "questions" VALUES('36cf65f1b9f10f29','beating',1,0,'638a241e544e0634');
INSERT INTO "questions" VALUES('36cf65f1b9f10f29','trump',1,1,'638a241e544e0634');
INSERT INTO "questions" VALUES('36cf65f1b9f10f29','beating',2,0,'1511ba5c528b1d45');
INSERT INTO "questions" VALUES('36cf65f1b9f10f29','trump',2,1,'1511ba5c528b1d45');
CREATE TABLE receipts (
	tab VARCHAR(104) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (tab)
);
INSERT INTO "receipts" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd317464d6e76370231a79e86f2',80,1798752877);
INSERT INTO "receipts" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6ddd9594e8ae05a8da7314a38',24,1798752878);
INSERT INTO "receipts" VALUES('71dc2ad0eb119ff750a025172f9801a7467147dca1fd682e683306811ea4de77bb492c89d9647183c1942da1',7,1798752875);
INSERT INTO "receipts" VALUES('50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d7beb1e6663824a30c1a741ed',5,1798752875);
INSERT INTO "receipts" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675fc11c9156d8866511506b219',5,1798752877);
INSERT INTO "receipts" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a50912c4bc40bceefaf9b352c',4,1798752877);
INSERT INTO "receipts" VALUES('c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386ad44fbae5a543f5134f49593',3,1798752877);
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
INSERT INTO "records" VALUES('2986a0849dc63e79','solo','memory',2,17,1798752869,'{"kind":"solo","settings":{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"seats":2,"level":"simple","elimination":false,"hints":false,"clock":0},"players":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"person":"","name":"","away":false,"ready":false,"timeouts":0,"arrival":0}],"queue":[],"match":{"key":"2fa76344a2c1","seed":41777378950814,"game":{"trump":"D","hands":["9C 10D JH QS QC AC","7C 9S 9H JS JC QD"],"deck":"6S 8S 7D KD 10S JD KH AD 7H KC 8H 8D 6D 10H AS 8C 6C 10C KS QH AH 7S 6H 9D","shown":"10D","moves":["attack 9C","beat 9C with JC","attack JH","beat JH with QD","attack QS","take","attack QC","pass","attack 6S","beat 6S with 9S","pass","attack 7C","beat 7C with AC","pass","attack 8S","beat 8S with JS","pass","attack 9H","beat 9H with KH","attack 9C","beat 9C with 7D","pass","attack 7H","beat 7H with JH","pass","attack JC","beat JC with KC","pass","attack 8H","beat 8H with 6D","pass","attack 8C"],"made_for":[]},"series":{"players":[0,1],"dealer":1,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"lineup":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"person":"","name":"","away":false,"ready":false,"timeouts":0,"arrival":0}],"level":"simple","redeals":[0,0],"news_from":28,"resigned":null,"forfeited":false,"held_back":"","rated":false,"answers":[{"rung":0,"bout":5,"picked":"6D 8D QD AD","right":"6D 8D QD AD","counts":true,"climbs":false,"is_read":true},{"rung":0,"bout":8,"picked":"8D QD AD","right":"8D QD AD","counts":true,"climbs":false,"is_read":false}]},"tallies":[],"since":1798752869.6625445,"closed":false,"said":null,"slips":{},"past":[]}');
INSERT INTO "records" VALUES('ad86809e12b41d53','solo','own',2,23,1798752871,'{"kind":"solo","settings":{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"seats":2,"level":"simple","elimination":false,"hints":true,"clock":0},"players":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"person":"","name":"","away":false,"ready":false,"timeouts":0,"arrival":0}],"queue":[],"match":{"key":"1c6c6e80068d","seed":10310564964548,"game":{"trump":"C","hands":["7D 8S 10H QD KD AS","6C 9S 10S JD QS QH"],"deck":"7H 8C 8D KS 6S 8H AC JS QC 9D 7C 6H JC 6D KC JH AH 9H 7S 10D AD KH 9C 10C","attacker":1,"shown":"6C","moves":["attack 9S","beat 9S with AS","pass","attack 7D","beat 7D with JD","pass","attack 7H","beat 7H with 10H","attack 10S","beat 10S with 8C","pass","attack 8S","beat 8S with QS","attack 8D","beat 8D with 6C","attack QD","take","pass","attack 9D","beat 9D with QD","pass","attack 6S","beat 6S with JS","pass","attack 6H","beat 6H with 8H","pass","attack 8S","beat 8S with 7C","attack 8D","beat 8D with KD","attack KS","beat KS with JC","pass","attack 6D","beat 6D with 6C","pass","attack JH","beat JH with QC","attack QS","beat QS with AC","attack QH","take","attack AH","pass","attack KH","beat KH with AH","attack KC","beat KC with AC","pass","attack 7S","beat 7S with 9C","attack 9H","beat 9H with 10C","pass"],"made_for":[]},"series":{"players":[0,1],"dealer":0,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"lineup":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"person":"","name":"","away":false,"ready":false,"timeouts":0,"arrival":0}],"level":"simple","redeals":[0,0],"news_from":52,"resigned":null,"forfeited":false,"held_back":"","rated":true,"answers":[]},"tallies":[],"since":1798752871.8510027,"closed":false,"said":null,"slips":{},"past":[]}');
INSERT INTO "records" VALUES('36cf65f1b9f10f29','group','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,4,1798752876,'{"name":"5 \u0410","admitted":3,"rooms":["0eb0875e6834e42c","638a241e544e0634","1511ba5c528b1d45"],"earlier":0,"titled":0.0}');
INSERT INTO "records" VALUES('f58053254069f382','contest','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,1,1798752877,'{"system":"swiss","rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"opened":1798752877,"room":"1511ba5c528b1d45","group":"36cf65f1b9f10f29","real_cards":false,"hints":false,"clock":60,"entrants":[[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0}],[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":1}]],"absent":[],"rounds":[[{"sides":[0,1],"table":"7742f971e475e082","score":null,"forfeit":false}]],"paused":false,"ended":false}');
INSERT INTO "records" VALUES('7742f971e475e082','class-table','f58053254069f382',2,5,1798752877,'{"kind":"tournament","settings":{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"seats":2,"level":"simple","elimination":false,"hints":false,"clock":60},"players":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":1}],"queue":[],"match":{"key":"6425767b1012","seed":272432903536545,"game":{"trump":"D","hands":["8S 8D 9H JS JH JC","7C 10C QH KS KD KC"],"deck":"7S 6C AC 7D 8H AD QD 10S KH 6H QS AS 9S JD 6S 9C 9D 8C AH 7H QC 6D 10H 10D","shown":"8D","moves":["attack 8S","beat 8S with KS","pass","attack 6C","beat 6C with JC"],"made_for":[]},"series":{"players":[0,1],"dealer":0,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"lineup":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":1}],"level":"simple","redeals":[0,0],"news_from":4,"resigned":null,"forfeited":false,"held_back":"","rated":false,"answers":[]},"tallies":[],"since":1798752877.4328947,"closed":false,"said":null,"slips":{},"past":[]}');
INSERT INTO "records" VALUES('59e85cf81e6b5042','table','',2,6,1798752877,'{"kind":"friends","settings":{"rules":{"variant":"podkidnoy","throw_in":"all","transfer":false,"early_transfer":true,"several_at_once":false,"add_after_take":true,"six_at_most":true,"five_at_first":false,"defender_draws_last":false,"pack":36,"teams":false,"no_waiting":false,"show_trump":false,"swap_trump":false,"no_draws":false,"redeal_on_five":false,"next_lead":"lowest_trump","epaulettes":false},"seats":2,"level":"simple","elimination":false,"hints":false,"clock":0},"players":[{"away":false,"ready":false,"timeouts":0,"arrival":0,"slot":0},{"away":false,"ready":false,"timeouts":0,"arrival":1,"slot":1}],"queue":[],"match":{"key":"0eb43016193b","seed":60401628953131,"game":{"trump":"D","hands":["8H 8D 10H 10C JS QC","6S 8S 9C QH KC AH"],"deck":"7H 9S 10S 6C 8C JD JC QS 6H KS KD 7C JH 10D 6D KH AD 7D 9H 7S AS 9D AC QD","shown":"8D","moves":["attack 8H","beat 8H with QH","attack QC"],"made_for":[]},"series":{"players":[0,1],"dealer":1,"elimination":false,"duraks":[],"teams":false,"epaulettes":[]},"lineup":[{"away":false,"ready":true,"timeouts":0,"arrival":0,"slot":0},{"away":false,"ready":false,"timeouts":0,"arrival":1,"slot":1}],"level":"simple","redeals":[0,0],"news_from":2,"resigned":null,"forfeited":false,"held_back":"","rated":false,"answers":[]},"tallies":[],"since":1798752877.7826717,"closed":false,"said":null,"slips":{},"past":[]}');
CREATE TABLE room_slides (
	room VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "room_slides" VALUES('0eb0875e6834e42c','{"format": 1, "title": {"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}, "slides": [{"exercise": {"position": {"trump": "H", "hands": ["6S 7D JS", "JC QD KC"], "deck": "AC KD 7H", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "Secret closing words."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false, "cue": null, "withdrawn": ""}, {"exercise": {"cards": "6H 9H AS", "trump": "H", "ask": "trumps"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false, "cue": null, "withdrawn": ""}]}');
INSERT INTO "room_slides" VALUES('638a241e544e0634','{"format": 1, "title": {"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}, "slides": [{"exercise": {"position": {"trump": "H", "hands": ["6S 7D JS", "JC QD KC"], "deck": "AC KD 7H", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "Secret closing words."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false, "cue": null, "withdrawn": ""}, {"exercise": {"cards": "6H 9H AS", "trump": "H", "ask": "trumps"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false, "cue": null, "withdrawn": ""}]}');
INSERT INTO "room_slides" VALUES('1511ba5c528b1d45','{"format": 1, "title": {"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}, "slides": [{"exercise": {"position": {"trump": "H", "hands": ["6S 7D JS", "JC QD KC"], "deck": "AC KD 7H", "attacker": 1, "table": "9S"}, "ask": "defend", "then": {"en": "Secret closing words."}}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false, "cue": null, "withdrawn": ""}, {"exercise": {"cards": "6H 9H AS", "trump": "H", "ask": "trumps"}, "seated": true, "remarks": [], "steps": [], "minutes": 0, "title": null, "span": null, "script": null, "one_move": false, "cue": null, "withdrawn": ""}]}');
CREATE TABLE room_states (
	room VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	reset INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "room_states" VALUES('0eb0875e6834e42c','{"board": null, "locked": false, "told": [], "group": "36cf65f1b9f10f29", "private": false, "contest": "", "collected": [], "due": 0, "format": 2}',6,0);
INSERT INTO "room_states" VALUES('638a241e544e0634','{"board": null, "locked": false, "told": [], "group": "36cf65f1b9f10f29", "private": false, "contest": "", "collected": [], "due": 0, "format": 2}',0,0);
INSERT INTO "room_states" VALUES('1511ba5c528b1d45','{"board": null, "locked": false, "told": [], "group": "36cf65f1b9f10f29", "private": false, "contest": "f58053254069f382", "collected": [], "due": 0, "format": 2}',3,0);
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
INSERT INTO "rooms" VALUES('0eb0875e6834e42c','60656580','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,'{"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}',1798752875,1801353600);
INSERT INTO "rooms" VALUES('638a241e544e0634','75075995','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',1,'{"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}',1798752875,1801353600);
INSERT INTO "rooms" VALUES('1511ba5c528b1d45','561448','4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',0,'{"en": "", "ru": "\u041d\u0430\u0448 \u0443\u0440\u043e\u043a"}',1798752876,1798796076);
CREATE TABLE seats (
	record VARCHAR(32) NOT NULL, 
	slot INTEGER NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	alias VARCHAR(100) NOT NULL, 
	PRIMARY KEY (record, slot), 
	FOREIGN KEY(record) REFERENCES records (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('2986a0849dc63e79',0,'3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','');
INSERT INTO "seats" VALUES('ad86809e12b41d53',0,'3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','');
INSERT INTO "seats" VALUES('7742f971e475e082',0,'79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','');
INSERT INTO "seats" VALUES('7742f971e475e082',1,'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','');
INSERT INTO "seats" VALUES('f58053254069f382',0,'79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','');
INSERT INTO "seats" VALUES('f58053254069f382',1,'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','');
INSERT INTO "seats" VALUES('59e85cf81e6b5042',0,'3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','Аня');
INSERT INTO "seats" VALUES('59e85cf81e6b5042',1,'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386','Tom');
CREATE TABLE teacher_browsers (
	browser VARCHAR(64) NOT NULL, 
	teacher VARCHAR(64) NOT NULL, 
	PRIMARY KEY (browser)
);
CREATE TABLE teacher_keys (
	teacher VARCHAR(64) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	confirmed BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (teacher)
);
INSERT INTO "teacher_keys" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','2c76de4177676325a8f7e3c77b899dc2bbd1e9f242812b7904bf4c6dc18dcb2a',1);
CREATE TABLE transfers (
	person VARCHAR(64) NOT NULL, 
	heir VARCHAR(64), 
	filling BOOLEAN NOT NULL, 
	leased_until BIGINT NOT NULL, 
	PRIMARY KEY (person), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE, 
	FOREIGN KEY(heir) REFERENCES persons (id) ON DELETE SET NULL
);
CREATE TABLE tries (
	person VARCHAR(64) NOT NULL, 
	"key" VARCHAR(32) NOT NULL, 
	at BIGINT NOT NULL, 
	exercise VARCHAR(200) NOT NULL, 
	skill VARCHAR(40) NOT NULL, 
	difficulty INTEGER NOT NULL, 
	outcome VARCHAR(16) NOT NULL, 
	slip VARCHAR(40) NOT NULL, 
	day INTEGER, 
	PRIMARY KEY (person, "key"), 
	FOREIGN KEY(person) REFERENCES persons (id) ON DELETE CASCADE
);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','c9ff126b0d3917a1',1798752867423892,'beating-same-suit','beating',1,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','0b840ea20a85c116',1798752867561667,'#eaec3997034672b','ranking',1,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','b85002ca52514c28',1798752867621907,'#4ae4c93c11dfa50','ranking',1,'wrong','missed_cover',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','dd379e5ba720e553',1798752867689731,'#920d25c05bed44a','ranking',1,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','422633639e62d016',1798752867740745,'#6263160bac2acc1','trump',1,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','aedf8d77f8dbb762',1798752867814775,'#b7fead62b3422d0','trump',1,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','0164a21ba2ed958d',1798752867950059,'#b6ca70bfa00addc','beating',2,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','ca2b7495daa26132',1798752868011357,'#2eb99aa611fe1ad','beating',2,'wrong','hopeless_defence',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','fb640e6475beb23c',1798752868173692,'#cdec005e8174bab','beating',2,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','cd325b344f5769c5',1798752868265071,'#dbd84bfbc09cfd7','transfer',2,'right','',20819);
INSERT INTO "tries" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','c067f561239dce2f',1798752868365534,'#311acf7ef448ecf','transfer',2,'right','',20819);
INSERT INTO "tries" VALUES('0f2093d9278532d4bdb3defa43e94b55c195e2d4a37838a92b9401ca104fddeb','6792e8850bb83c2d',1798752875418211,'#f86b7655f0fbd7a','beating',1,'right','',20818);
INSERT INTO "tries" VALUES('50b49322b665294f1991fccb2930a2e400cbf10929aedb750ad26321b004a48d','4afb434eaba4335f',1798752875538938,'#f86b7655f0fbd7a','beating',1,'wrong','too_low',20818);
CREATE TABLE usage (
	address VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	bytes BIGINT NOT NULL, 
	PRIMARY KEY (address, day)
);
CREATE TABLE wrong_guesses (
	kind VARCHAR(16) NOT NULL, 
	browser VARCHAR(64) NOT NULL, 
	address VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL
);
CREATE INDEX rooms_by_code ON rooms (code);
CREATE INDEX rooms_by_teacher ON rooms (teacher);
CREATE INDEX records_by_owner ON records (owner);
CREATE INDEX receipts_by_time ON receipts (at);
CREATE INDEX guesses_by_address ON wrong_guesses (address);
CREATE INDEX guesses_by_browser ON wrong_guesses (browser);
CREATE INDEX devices_by_person ON device_persons (person);
CREATE UNIQUE INDEX members_by_card ON members (card);
CREATE INDEX members_by_group ON members (group_id);
CREATE UNIQUE INDEX pupils_by_person ON pupils (person, room);
CREATE INDEX pupils_by_extension ON pupils (extended_until);
CREATE INDEX tries_by_exercise ON tries (person, exercise);
CREATE INDEX games_by_time ON games (person, at);
CREATE INDEX file_keys_by_person ON file_keys (person);
CREATE INDEX seats_by_person ON seats (person);
CREATE INDEX questions_by_room ON questions (room);
COMMIT;
