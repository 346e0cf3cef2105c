PRAGMA application_id = 1162106178;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE answers (
    visit INTEGER REFERENCES visits,
    giving INTEGER REFERENCES givings,
    key TEXT,
    reply TEXT,
    hints INTEGER NOT NULL,
    is_final INTEGER NOT NULL,
    mark TEXT CHECK (mark IN ('right', 'helped', 'wrong', 'blank')),
    goal TEXT,
    made REAL NOT NULL,
    PRIMARY KEY (visit, giving, key)
);
INSERT INTO "answers" VALUES(1,1,'3c5566cb-1','"2"',0,0,NULL,'teamwork',0.0);
INSERT INTO "answers" VALUES(1,1,'09ee283d-1','"5"',0,0,'right','teamwork',0.0);
INSERT INTO "answers" VALUES(1,1,'24f980e5-1','"She waited."',0,0,NULL,'teamwork',0.0);
INSERT INTO "answers" VALUES(1,1,'6e56cab5-1/1','["fly f3"]',0,1,'right','teamwork',0.0);
INSERT INTO "answers" VALUES(5,2,'5f605ae0-1/1','["tree:A3"]',0,1,'right','observation',1.79871612706213521962e+09);
INSERT INTO "answers" VALUES(5,2,'5f605ae0-1/2','["tree:B2"]',0,1,'wrong','observation',1.79871612706213521962e+09);
INSERT INTO "answers" VALUES(5,3,'ddf3b639-1/1','["tree:B2"]',0,1,'right','observation',1.79871612708282494546e+09);
INSERT INTO "answers" VALUES(6,4,'71e0b3bd-1/1','["tree:A3"]',0,1,'right','observation',1.79871612712575840945e+09);
INSERT INTO "answers" VALUES(6,4,'71e0b3bd-1/2','["end"]',1,1,'wrong','trade-offs',1.79871612712575840945e+09);
CREATE TABLE ballots (vote INTEGER REFERENCES votes, visit INTEGER REFERENCES visits, answer TEXT NOT NULL, PRIMARY KEY (vote, visit));
INSERT INTO "ballots" VALUES(1,2,'1');
CREATE TABLE class (
    revision INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL DEFAULT '',
    started REAL NOT NULL,
    is_paused INTEGER NOT NULL DEFAULT 0,
    is_door_closed INTEGER NOT NULL DEFAULT 0,
    has_set_groups INTEGER NOT NULL DEFAULT 0,
    holds_answers INTEGER NOT NULL DEFAULT 0,
    -- What is set: a lesson, or else a game for free play.
    giving INTEGER REFERENCES givings,
    free_game TEXT,
    is_short_game INTEGER NOT NULL DEFAULT 0,
    -- The teacher's last call to a step, and how many there have been.
    called_step TEXT,
    calls INTEGER NOT NULL DEFAULT 0,
    -- The lesson that the command last asked for, so that the same command after a crash changes nothing.
    asked_at_start TEXT
);
INSERT INTO "class" VALUES(11,'5A',1.79821484464680290222e+09,0,0,0,0,1,NULL,1,NULL,1,NULL);
CREATE TABLE errands (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils,
    giving INTEGER NOT NULL REFERENCES givings,
    -- One for later waits until the pupil has finished the class's lesson, or comes again.
    state TEXT NOT NULL DEFAULT 'now' CHECK (state IN ('now', 'later', 'over'))
);
INSERT INTO "errands" VALUES(1,2,3,'now');
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    offer TEXT NOT NULL,
    stand_in TEXT NOT NULL,
    sums INTEGER NOT NULL,
    opening TEXT NOT NULL
);
INSERT INTO "games" VALUES(1,1,'free/forest/short','greedy',1,'{
"format": "eduboard game",
"version": 1,
"seed": 212477,
"opening": {"game": "forest", "version": 1, "rules": {"cards": {"bear": 5, "pangolin": 5, "woodpecker": 5, "beehive": 2, "logger": 3, "termite": 3, "wilt": 3, "lightning": 2, "landslide": 2, "fire": 2, "poacher": 9, "deer": 3, "sun": 3, "rain": 2}}, "turn": "A", "phase": "draw", "plays": 0, "placing": 0, "hunt": null, "deck": ["squirrel-r", "beehive-r", "bear-l", "cat-l", "macaque-l", "logger", "woodpecker-l", "termite", "woodpecker-r", "deer", "bear-r", "bear-r", "macaque-r", "wilt", "termite", "pangolin-r", "cat-l", "termite", "squirrel-l", "cat-r", "fire", "poacher", "woodpecker-r", "deer", "poacher", "poacher", "poacher", "poacher", "bear-l", "pangolin-l", "fire", "rain", "macaque-l", "squirrel-r", "rain", "logger", "poacher", "pangolin-l", "woodpecker-l", "woodpecker-l", "macaque-l", "squirrel-r", "wilt", "pangolin-r", "squirrel-l"], "discard": [], "seats": {"A": {"hand": ["beehive-l", "landslide", "logger", "bear-l", "poacher"], "trees": []}, "B": {"hand": ["cat-r", "sun", "poacher", "pangolin-l", "wilt"], "trees": []}, "C": {"hand": ["lightning", "poacher", "sun", "sun", "squirrel-l"], "trees": []}, "D": {"hand": ["lightning", "macaque-r", "landslide", "deer", "macaque-r"], "trees": []}}},
"moves": [],
"notes": [],
"chosen": [],
"here": 0,
"fingerprint": "d07b8438",
"checksum": "e8b49223"
}
');
INSERT INTO "games" VALUES(2,1,'1/22025486-1','greedy',1,'{
"format": "eduboard game",
"version": 1,
"seed": null,
"opening": {"game": "tweeeet", "version": 1, "rules": {}, "turn": "A", "passes": 0, "strips": ["S.C.~.C.S", ".B..~..B.", ".TS~.~..N", "..~~..CSN", "N.S..~~C>", ".N~..SC~.", "~TS...~B.", "..CT~B~..", "<.S~.B~.C", "CB.~.~T..", ".~S..~N.C", "O.O.O.O.O"], "eaten": [], "birds": {"A": {"at": "d0", "energy": 10}, "B": {"at": "f0", "energy": 10}, "C": {"at": "b0", "energy": 4}, "D": {"at": "h0", "energy": 4}}},
"moves": [],
"notes": [],
"chosen": [],
"here": 0,
"fingerprint": "df06f8fd",
"checksum": "475d17d5"
}
');
CREATE TABLE givings (
    id INTEGER PRIMARY KEY,
    -- To the class; to single pupils; only handed in; puzzles on something that was missed; harder puzzles.
    purpose TEXT NOT NULL CHECK (purpose IN ('class', 'own', 'homework', 'again', 'harder')),
    number INTEGER,
    text TEXT NOT NULL,
    -- A JSON list of the ids of the steps that were set, and how many marked answers they ask of everyone.
    steps TEXT NOT NULL,
    marked INTEGER NOT NULL,
    -- The key of the answer that was missed.
    about TEXT,
    given REAL NOT NULL
);
INSERT INTO "givings" VALUES(1,'class',6,'# Fly as a team
zh-TW: 團隊飛行

```lesson
format: 1
game: tweeeet
languages: en, zh-TW
figures: talk = 6, chirp-from = 7, chirp = 9, silent = 10, games = 200
```

When should you leave the best food for a friend?

zh-TW: 什麼時候該把最好的食物留給隊友？

```plan
aim: Choose a flight for the team''s good, and keep to the rules on talking (teams).
zh-TW: 為了整隊著想來選擇飛法，並遵守交談的規則（陣營）。
aim: Work out a team''s score as an average.
zh-TW: 用平均算出一隊的分數。
projector: Each corner of the room is one bird. Corners may confer only while their birds can talk.
zh-TW: 教室的四個角落各當一隻鳥。只有在鳥可以交談時，同隊的角落才能討論。
tablets: Every group gets the same game and passes the tablet round. Collect one hand-in code a group.
zh-TW: 每一組拿到同一局遊戲，輪流傳平板。最後每組收一個繳交代碼。
lab: Four share a computer. Collect each group''s result from the experiment on the blackboard.
zh-TW: 四人共用一台電腦。把各組的實驗結果記在黑板上。
ask: What can your team-mate reach, if you take that food?
zh-TW: 如果你吃掉那個食物，隊友還飛得到哪裡？
ask: What is it worth to stay close enough to talk?
zh-TW: 留在可以交談的距離內，有什麼好處？
ask: What must you agree on before you fly apart?
zh-TW: 分開飛之前，你們得先說好什麼？
pupils think: “My best move is the team''s best move.”
zh-TW: 「對我最好的，就是對整隊最好的。」
reply: Add up both birds'' energy, each way.
zh-TW: 把兩種走法下兩隻鳥的能量都加起來比比看。
pupils think: “A bird that is out does not count.”
zh-TW: 「出局的鳥就不算了。」
reply: It costs 1, and the score is still shared with it.
zh-TW: 牠要扣 1 分，而且平分時仍然算一份。
assess: advice, reasons, counting
supports: 5.OA.A.2, 1B-DA-07, 自-E-C2
```

## One caterpillar, two birds
zh-TW: 一隻毛蟲，兩隻鳥

```step
id: share
part: predict
minutes: 3
short: yes
goal: teamwork
mechanic: teams
```

Ada (A) and Cleo (C) are a team, with one score. The caterpillar is Ada''s best meal. Cleo is very weak.

zh-TW: 小艾（A）和小可（C）同一隊，共用一個分數。毛蟲是小艾最划算的一餐，可是小可很虛弱。

```predict
id: caterpillar
choose: Which is better for the team?
zh-TW: 怎麼做對整隊比較好？
choice: Ada eats the caterpillar
zh-TW: 小艾吃掉毛蟲
right choice: Ada leaves it for Cleo
zh-TW: 小艾把毛蟲留給小可
try: fly e1, fly h3, fall
try: fly b2, fly h3, fly e1
```

```tour
stops: share
```

```teacher
Half the class works out Ada''s energy with the caterpillar, half with the blueberry. Then ask about Cleo.
zh-TW: 一半的學生算小艾吃毛蟲後的能量，另一半算吃藍莓的。再問小可會怎麼樣。
```

## Talk, chirp, silence
zh-TW: 交談、鳴叫、安靜

```step
id: voices
part: play
minutes: 4
goal: teamwork
mechanic: teams
```

How far apart your birds are decides what **you** may say.

| Hexes apart | You may |
|:--|:--|
| up to {talk} | **talk** |
| {chirp-from} to {chirp} | only **chirp**: no words |
| {silent} or more | make **no sound** |

Agree on a chirp that means “leave that food for me”.

zh-TW: 你們的鳥離多遠，決定了**你本人**可以說什麼。

| 相隔幾格 | 你可以 |
|:--|:--|
| {talk} 格以內 | **交談** |
| {chirp-from} 到 {chirp} 格 | 只能**鳴叫**，不能說話 |
| {silent} 格以上 | 完全**不能出聲** |

先約好一種叫聲，表示「那個留給我」。

```tour
stops: talk, chirp, silence
```

```teacher
Make groups of four. Expect noise.
zh-TW: 四人一組。教室會有點熱鬧。
```

## A lean year
zh-TW: 食物不夠的一年

```step
id: game
part: play
minutes: 14
short: yes
goal: teamwork
mechanic: teams
```

The robins (A and C) play against the bluethroats (B and D). Each team has a strong bird and a weak one. Talk only within {talk} hexes. **Can you get everyone home?**

zh-TW: A 和 C 是知更鳥隊，B 和 D 是藍喉鴝（ㄑㄩˊ）隊。每一隊都有一隻強壯的鳥和一隻虛弱的鳥。相隔 {talk} 格以內才能交談。**你們能讓大家都回到家嗎**？

```play
scenario: fly-as-a-team
```

```teacher
Listen for a bird that asks before it eats.
zh-TW: 留意有沒有哪隻鳥在吃之前先問隊友。
```

## One score for all
zh-TW: 全隊一個分數

```step
id: average
part: explain
minutes: 6
goal: teamwork
mechanic: teams
```

Add up your team''s energy. Take away 1 for each bird that is out. Share it among **all** the team''s players.

zh-TW: 把全隊的能量加起來，每有一隻鳥出局就扣 1 分，再平分給**所有**隊員。

```question
id: team-score
number: Cleo is home with 11 energy. Ada will get home with 5. Eva is out. What does the team score?
zh-TW: 小可帶著 11 點能量到家，小艾到家時會剩 5 點，另一位隊友已經出局。這一隊得幾分？
stop: score
try: fly e3
answer: score of A
```

```question
id: helped
reason: What did your team-mate do or say that helped you?
zh-TW: 隊友做的哪件事、說的哪句話幫到了你？
look for: One real moment, and what the pupil did differently because of it.
zh-TW: 寫出一個具體的時刻，以及自己因此做了什麼改變。
```

```teacher
Write the sum with brackets. Then each team works out its own score.
zh-TW: 用括號寫出算式，再請每一隊算出自己的分數。
```

## Does teamwork pay?
zh-TW: 合作真的有用嗎？

```step
id: lab
part: explain
minutes: 6
goal: teamwork
mechanic: teams
```

These bots make plans together when they can talk. They fly {games} journeys twice: once with talking, and once without. Choose your prediction, then press “Run”.

zh-TW: 這些機器人能交談時，就會一起訂計畫。它們把 {games} 趟旅程各飛兩次：一次可以交談，一次不行。先選你的預測，再按「執行」。

```experiment
bots: team-player, team-player, team-player, team-player, team-player, team-player
change: talk = 0
measure: score
```

```question
id: pays
choose: When did the teams score more?
zh-TW: 什麼時候隊伍的分數比較高？
choice: With talking
zh-TW: 可以交談時
choice: Without talking
zh-TW: 不能交談時
choice: We cannot tell yet
zh-TW: 還看不出來
look for: With talking, by about half a point. Now and then a run cannot tell: compare the groups'' results.
zh-TW: 可以交談時，大約高出半分。偶爾會有一組看不出來，請比較各組的結果。
```

```teacher
The same bots fly the same maps: only the talking changes.
zh-TW: 機器人和地圖都一樣，只有能不能交談不同。
```

## Exit ticket
zh-TW: 下課前小挑戰

```step
id: exit
part: reflect
minutes: 3
short: yes
```

Think before you tap: your first answer is the one that counts.

zh-TW: 想好再點，因為只記第一次的答案。

```puzzles
kinds: share-food, both-home
```

```teacher
Pupils work alone, on screen or on the back of the worksheet.
zh-TW: 學生各自作答，用螢幕或學習單背面都可以。
```

## Are real robins team players?
zh-TW: 真正的知更鳥是好隊友嗎？

```step
id: nature
part: extra
minutes: 3
goal: observation
```

```nature
pieces: robin, caterpillar
```
','["share", "voices", "game", "average", "lab", "exit", "nature"]',3,NULL,1.79821484464680290222e+09);
INSERT INTO "givings" VALUES(2,'class',NULL,'# Quiz
```lesson
game: forest
```
## Puzzles
```step
id: exit
```
```puzzles
kinds: lightning, unguarded
```
','["exit"]',2,NULL,1.79871612693998765945e+09);
INSERT INTO "givings" VALUES(3,'again',NULL,'# Have another go
zh-TW: 再練習一次

```lesson
format: 2
game: forest
languages: en, zh-TW
```

## Have another go
zh-TW: 再練習一次

```step
id: puzzles
marked: yes
```

```puzzles
code: EDUB1-201N0-65NCJ-PB5X5-2TBJH-TA4KD-MG1R9-C1TGR-X9D1H-6JS36-EEVSM-MW3GE-JBWV4-MDAF6-H2KAC-JHT9D-03AR1-H748H-M2G04-6J553-G
```
','["puzzles"]',3,'5f605ae0-1/2',1.798716127074031353e+09);
INSERT INTO "givings" VALUES(4,'homework',NULL,'# Puzzles
zh-TW: 謎題

```lesson
format: 2
game: forest
languages: en, zh-TW
```

## Puzzles
zh-TW: 謎題

```step
id: puzzles
marked: yes
```

```puzzles
code: EDUB1-201E0-65NCJ-PB5X5-2TBJH-TA4KD-M1HHK-AK216-2QK99-R70XM-NAD65-6B2GH-M6WS5-3MJT0-92R1H-2C9HG-20020-2DQH
```
','["puzzles"]',2,NULL,1.79871612712554621699e+09);
CREATE TABLE hand_ins (
    visit INTEGER PRIMARY KEY REFERENCES visits, giving INTEGER REFERENCES givings, content TEXT NOT NULL,
    name TEXT NOT NULL, tag TEXT NOT NULL, edits INTEGER NOT NULL
);
INSERT INTO "hand_ins" VALUES(6,4,'EDUB1-10280-65NCJ-PB5X5-2TBJH-TA4KD-M1HHK-AK216-2QK99-R70XM-NAD65-6B2GH-M6WS5-3MJKF-ST8HX-4A12Q-8D2JS-58PMA-GNMER-X5B0E-R6P50-G196M-QGAJ1-PHG6R-V1C06-2229S-C','小明','e5d9d217/FCYHY',2);
CREATE TABLE moves (
    game INTEGER REFERENCES games, step INTEGER, move TEXT NOT NULL, seat TEXT, visit INTEGER REFERENCES visits, bot TEXT,
    PRIMARY KEY (game, step)
);
INSERT INTO "moves" VALUES(1,1,'draw',NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,2,'plant poacher','A',1,NULL);
INSERT INTO "moves" VALUES(1,3,'grow landslide A1','A',1,NULL);
INSERT INTO "moves" VALUES(1,4,'grow beehive-l A1','A',1,NULL);
INSERT INTO "moves" VALUES(1,5,'draw',NULL,NULL,NULL);
INSERT INTO "moves" VALUES(2,1,'fly c1','A',1,NULL);
INSERT INTO "moves" VALUES(2,2,'fly g4','B',2,NULL);
INSERT INTO "moves" VALUES(2,3,'fly b3','C',3,NULL);
INSERT INTO "moves" VALUES(2,4,'fly g1','D',4,NULL);
INSERT INTO "moves" VALUES(2,5,'fly b2','A',1,NULL);
INSERT INTO "moves" VALUES(2,6,'fly h4','B',2,NULL);
CREATE TABLE places (
    visit INTEGER REFERENCES visits, giving INTEGER REFERENCES givings, page TEXT NOT NULL, turned REAL NOT NULL,
    PRIMARY KEY (visit, giving)
);
INSERT INTO "places" VALUES(2,1,'game/',0.0);
INSERT INTO "places" VALUES(3,1,'game/',0.0);
INSERT INTO "places" VALUES(4,1,'game/',0.0);
INSERT INTO "places" VALUES(1,1,'game/',0.0);
INSERT INTO "places" VALUES(5,2,'start',1.79871612706213521962e+09);
INSERT INTO "places" VALUES(5,3,'start',1.79871612708282494546e+09);
INSERT INTO "places" VALUES(6,4,'start',1.79871612712575840945e+09);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seat TEXT NOT NULL,
    name TEXT NOT NULL,
    is_listed INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'in' CHECK (status IN ('in', 'removed', 'merged'))
);
INSERT INTO "pupils" VALUES(1,'1','Amy',1,'in');
INSERT INTO "pupils" VALUES(2,'2','Ben',1,'in');
INSERT INTO "pupils" VALUES(3,'3','Cy',1,'in');
INSERT INTO "pupils" VALUES(4,'4','小明',1,'in');
CREATE TABLE seats (
    game INTEGER REFERENCES games, seat TEXT, visit INTEGER REFERENCES visits, bot TEXT, name TEXT, PRIMARY KEY (game, seat)
);
INSERT INTO "seats" VALUES(1,'A',1,NULL,NULL);
INSERT INTO "seats" VALUES(1,'B',2,NULL,NULL);
INSERT INTO "seats" VALUES(1,'C',3,NULL,NULL);
INSERT INTO "seats" VALUES(1,'D',4,NULL,NULL);
INSERT INTO "seats" VALUES(2,'A',1,NULL,NULL);
INSERT INTO "seats" VALUES(2,'B',2,NULL,NULL);
INSERT INTO "seats" VALUES(2,'C',3,NULL,NULL);
INSERT INTO "seats" VALUES(2,'D',4,NULL,NULL);
CREATE TABLE signals (
    game INTEGER REFERENCES games, seat TEXT, step INTEGER NOT NULL, target TEXT, hearers TEXT NOT NULL, sent REAL NOT NULL,
    PRIMARY KEY (game, seat)
);
INSERT INTO "signals" VALUES(2,'A',6,NULL,'C',1.79821484584031414987e+09);
CREATE TABLE tables (id INTEGER PRIMARY KEY, number INTEGER, owner INTEGER UNIQUE REFERENCES pupils);
INSERT INTO "tables" VALUES(1,1,NULL);
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    visit INTEGER NOT NULL REFERENCES visits,
    source INTEGER REFERENCES pupils,
    target INTEGER REFERENCES pupils,
    is_merge INTEGER NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0,
    made REAL NOT NULL
);
INSERT INTO "transfers" VALUES(1,5,3,2,0,0,1.79871612706354832645e+09);
CREATE TABLE visits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Who the child said they were; and who it was, by the last transfer that stands.
    pupil INTEGER NOT NULL REFERENCES pupils,
    owner INTEGER REFERENCES pupils,
    -- Waiting for the teacher; going on; ended during this meeting; ended, and past doubt.
    state TEXT NOT NULL CHECK (state IN ('asking', 'in', 'left', 'over', 'handed in')),
    visitor TEXT,
    -- The one page that may write.
    page TEXT,
    table_id INTEGER REFERENCES tables,
    calls_heard INTEGER NOT NULL DEFAULT 0,
    has_hand_up INTEGER NOT NULL DEFAULT 0,
    -- The name that the tablet took next, until the teacher has said whose the work is.
    doubt INTEGER REFERENCES pupils ON DELETE SET NULL,
    began REAL NOT NULL,
    seen REAL NOT NULL,
    worked REAL NOT NULL
);
INSERT INTO "visits" VALUES(1,1,1,'over',NULL,NULL,1,1,0,NULL,1.79821484590363526341e+09,1.79821484590363526341e+09,1.79821484590363526341e+09);
INSERT INTO "visits" VALUES(2,2,2,'over',NULL,NULL,1,1,0,NULL,1.79821484579106783872e+09,1.79821484540927052503e+09,1.79821484579106783872e+09);
INSERT INTO "visits" VALUES(3,3,3,'over',NULL,NULL,1,1,0,NULL,1.79821484579106783872e+09,1.79821484541500186925e+09,1.79821484579106783872e+09);
INSERT INTO "visits" VALUES(4,4,4,'over',NULL,NULL,1,1,0,NULL,1.79821484579106783872e+09,1.79821484541839218132e+09,1.79821484579106783872e+09);
INSERT INTO "visits" VALUES(5,3,2,'over','tablet of Cy','ab76f92bd6bdfe35',1,1,0,NULL,1.79871612705188298232e+09,1.79871612708266615868e+09,1.79871612708266615868e+09);
INSERT INTO "visits" VALUES(6,4,4,'handed in',NULL,NULL,NULL,0,0,NULL,1.79871612712285637849e+09,1.79871612712285637849e+09,1.79871612712285637849e+09);
CREATE TABLE votes (
    id INTEGER PRIMARY KEY, text TEXT NOT NULL, choices TEXT NOT NULL, game INTEGER REFERENCES games, step INTEGER,
    is_open INTEGER NOT NULL DEFAULT 1
);
INSERT INTO "votes" VALUES(1,'Do you agree?','["Yes", "No"]',NULL,NULL,0);
CREATE INDEX errands_of_pupils ON errands (pupil);
CREATE INDEX visits_of_pupils ON visits (owner);
CREATE INDEX visits_of_tablets ON visits (visitor);
CREATE INDEX visits_by_state ON visits (state);
CREATE VIEW roll AS SELECT
    pupils.id, seat, name, is_listed, status, visits.id AS visit, state IS 'in' AS is_here, page, table_id,
    coalesce(calls_heard, 0) AS calls_heard, state IS 'in' AND has_hand_up AS has_hand_up,
    coalesce(seen, 0) AS seen, coalesce(worked, 0) AS worked,
    (SELECT giving FROM errands WHERE pupil = pupils.id AND errands.state = 'now' AND giving IS NOT (SELECT giving FROM class)
     ORDER BY id LIMIT 1) AS errand,
    EXISTS (SELECT 1 FROM visits WHERE owner = pupils.id) AS has_been_in
FROM pupils LEFT JOIN visits ON visits.id = (
    SELECT id FROM visits WHERE owner = pupils.id AND state NOT IN ('asking', 'handed in')
    ORDER BY state = 'in' DESC, seen DESC, id DESC LIMIT 1
);
CREATE INDEX answers_of_givings ON answers (giving);
CREATE INDEX games_of_offers ON games (offer);
CREATE INDEX moves_of_visits ON moves (visit);
CREATE TRIGGER visits_keep_their_pupil BEFORE UPDATE OF pupil ON visits BEGIN SELECT RAISE(ABORT, 'A maker is for good'); END;
CREATE TRIGGER answers_keep_their_maker BEFORE UPDATE OF visit ON answers BEGIN SELECT RAISE(ABORT, 'A maker is for good'); END;
CREATE TRIGGER moves_stay BEFORE UPDATE ON moves BEGIN SELECT RAISE(ABORT, 'A maker is for good'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',4);
INSERT INTO "sqlite_sequence" VALUES('visits',6);
COMMIT;
