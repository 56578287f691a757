"""What the words of a written game mean, by language. The words beyond English are model-translated.

Entries are in lower case, and set apart by commas. One that ends in * stands for any word that begins so.
"""

from typing import Literal

Kind = Literal[
    "bulls",
    "cows",
    "digits",  # bulls and cows together
    "outs",  # wrong digits
    "unsure",  # a label that the rest of the text has to settle, such as B
    "once",  # a label that counts by being repeated: "Pico Pico"
    "right",  # "two are right"
    "place",  # "one is in place", or with "wrong" or "not", out of it
    "misplaced",
    "wrong",
    "not",
    "all",
    "nothing",
    "win",
    "yes",
    "secret",
    "code",  # "number": the secret, if it is somebody's
    "guess",  # a prompt, or the heading of a column of guesses
    "row",  # the heading of a column of row numbers
    "score",
    "rejected",
    "correction",
    "doubt",
    "give up",  # a request for the secret
    "was",
    "another",
    "when",  # the number after it is a time or a place: "at 1830"
    "unit",  # the number before it is a price or a year
    "example",  # its line is no part of the game
    "amount",  # the number beside it is no clue: "96 left"
    "tries",  # the small number before it is no clue: "in 5 guesses"
    "of",  # the number after it is no clue: "3 of 10"
    "game",
    "player",
    "my",
    "your",
    "filler",
]

WORDS: dict[str, dict[Kind, str]] = {
    "symbols": {
        "bulls": "●, 🐂, 🟩, 🟢, 💚, ✅, ✓, ✔, ⚫, 🎯, ◎, ★",
        "cows": "🐄, 🐮, 🟨, 🟡, 💛, 🟧, 🟠, ⚪, △, ☆",
        "outs": "⬛, ⬜, 🟥, 🔴, ❌, ×, ✗",
        "unsure": "b, o, x, ○",
        "once": "●, 🐂, 🟩, 🟢, 💚, ✅, ✓, ✔, ⚫, 🎯, ◎, ★, 🐄, 🐮, 🟨, 🟡, 💛, 🟧, 🟠, ⚪, △, ☆, ⬛, ⬜, "
        "🟥, 🔴, ❌, ×, ✗, ○",
        "win": "🎉, 🏆, 👏",
        "yes": "👍",
    },
    "en": {
        "bulls": "bull, bulls, a, s, strike, strikes, h, hit, hits, e, eat, eats, fermi, fermis, plus, "
        "black, blacks, exact, dead, green, greens",
        "cows": "cow, cows, c, ball, balls, blow, blows, bite, bites, pico, picos, minus, near, w, white, "
        "whites, partial, injured, wounded, yellow, yellows",
        "digits": "digit, digits, d, total",
        "outs": "out, outs, miss, misses",
        "once": "bull, cow, strike, ball, hit, blow, eat, bite, fermi, pico, plus, minus, black, white",
        "right": "right, correct, correctly, match, matches, matching, present",
        "place": "place, places, placed, position, positions, positioned, pos, spot, spots, location, "
        "locations, slot, slots, order, exactly right",
        "misplaced": "misplaced, out of place, out of position, out of order, elsewhere, somewhere else",
        "wrong": "wrong, wrongly, incorrect, incorrectly, different, another, badly",
        "not": "not, isn t, aren t, didn t, won t",
        "all": "all, both, every, everything",
        "nothing": "nothing, none, nope, nada, zilch, nil, bagel, bagels, out, miss, neither, no match, "
        "no matches",
        "win": "win, wins, won, winner, solved, congratulations, congrats, you got it, guessed it, found it, "
        "that s it, bingo, you got me, cracked it, you did it, well done, spot on, that s my number, "
        "nailed it, you found, that s the one, thats it, thats the one, thats my number, u got it, "
        "you ve got it, you have got it, you guessed",
        "yes": "yes, yess*, yep, yup, yeah, got it, gg",
        "secret": "secret, answer, solution, target, it was, mine was, mine is, mine s, i had, "
        "i picked, i chose, hidden number",
        "code": "number, code, value",
        "guess": "guess, guesses, guessed, try, tries, tried, attempt, attempts, input, enter, clue, hint, "
        "turn, round, move, row",
        "row": "turn, round, move, row, nr, no",
        "score": "score, scores, scored, result, results, response, reply, feedback, answer, clue, hint, "
        "mark, marks",
        "rejected": "need, needs, invalid, illegal, rejected, refused, not allowed, not valid, "
        "not a valid, error, "
        "duplicate*, repeat*, must, already, bad guess, too long, too short, not legal, doesn t count",
        "correction": "sorry, oops, i mean, i meant, actually, correction, my bad, typo, wait, scratch that, "
        "make that, make it, instead, whoops, should be, should have been",
        "give up": "give up, gave up, surrender, what is it, what was it, what was yours, what s yours, "
        "and yours, what was your, what s the answer, whats the answer, what was the answer, "
        "what was the number",
        "was": "was, were",
        "another": "another, other",
        "when": "at, in, since, until, till, by, before, around, room, bus, flight, born",
        "unit": "dollars, euros, pounds, bucks, quid, km, steps, words, calories, people, pm, am",
        "doubt": "think, maybe, perhaps, probably, might, must be, bet, could be",
        "example": "wrote, example, e g, is scored wrongly",
        "amount": "left, remain, remains, remaining, candidate, candidates, possibilities, possible, "
        "options, numbers left, numbers fit, numbers remain, codes left, points, pts, seconds, secs, "
        "ms, bits, tries left, guesses left, attempts left, guesses remaining, attempts remaining, to go",
        "tries": "guesses, tries, attempts, turns, moves, rounds, min, mins, minute, minutes, sec, moment",
        "of": "of, out of, down to",
        "game": "game, puzzle, riddle, rematch, board",
        "player": "player, team, p, name, who, guesser",
        "my": "my, mine, i, me, mine was, mine is, mine s, i had, i picked, i chose",
        "your": "your, you",
        "filler": "the, is, are, was, were, it, its, in, and, but, only, just, with, have, has, had, got, "
        "get, gets, gives, there, that, this, them, these, they, numbers, next, first, second, third, "
        "fourth, fifth, sixth, last, final, please, how, many, or, nor, ok, so, then, now, make, for, to, "
        "an, today, yesterday, at, info, debug, warn, warning",
    },
    "es": {
        "bulls": "fija, fijas, f, toro, toros, muerto, muertos, famas, fama, bien",
        "cows": "pica, picas, p, vaca, vacas, v, herido, heridos, toque, toques, regular, regulares",
        "once": "fija, pica, toro, vaca",
        "digits": "cifras",
        "right": "correct*, acertad*, acierto, aciertos",
        "place": "orden, lugar, lugares, posición, posicion, posiciones, sitio, colocad*, ubicad*",
        "wrong": "mal, incorrect*, equivocad*, otro, otra",
        "all": "todos, todas, ambos",
        "nothing": "nada, ninguno, ninguna, ningún",
        "yes": "sí, si, sii*",
        "win": "ese era, ese es, ganaste, gané, ganó, acertaste, adivinaste, felicidades, "
        "felicitaciones, has ganado",
        "secret": "secreto, secreta, solución, clave, respuesta, era el, mío era, mio era, mío es",
        "code": "número, numero, código",
        "guess": "intento, intentos, jugada, prueba, ingresa, ingrese, introduce, introduzca, turno, pista",
        "score": "resultado, respuesta",
        "rejected": "inválid*, invalid*, no válido, no es válido, repetid*, no vale",
        "correction": "perdón, perdon, digo, quise decir, corrijo, me equivoqué, mejor",
        "give up": "me rindo, cuál era, cual era, y el tuyo",
        "was": "era",
        "another": "otro, otra",
        "when": "las, desde, hasta",
        "unit": "pesos",
        "amount": "quedan, restantes, posibilidades",
        "tries": "intentos",
        "game": "partida, juego",
        "player": "jugador, jugadora",
        "my": "mi, yo, mío era, mio era, mío es",
        "your": "tu, tú",
        "filler": "y, el, la, los, las, es, son, está, están, en, su, pero, de, era, tienes, hay, números, "
        "cifra, cifras",
    },
    "fr": {
        "bulls": "taureau, taureaux",
        "cows": "vache, vaches",
        "place": "placé*",
        "nothing": "rien, aucun",
        "win": "gagné, bravo",
        "guess": "essai",
        "filler": "et, est, sont, mais, chiffre, chiffres",
    },
    "ru": {
        "bulls": "б, бык, бык*",
        "cows": "k, к, корова, коров*",
        "once": "бык, корова",
        "digits": "цифры",
        "right": "верн*, правильн*, угадан*",
        "place": "мест*, позици*",
        "wrong": "неверн*, неправильн*, чуж*, друг*",
        "not": "не",
        "all": "все, обе",
        "nothing": "ничего, мимо, пусто, ни одной, ни одна, ни одного",
        "win": "победа, угадал, угадала, угадали, выиграл*, поздравля*, отгадал*, победил*",
        "secret": "секрет*, загадан*, загадал*, задуман*, ответ, было",
        "code": "число, код",
        "guess": "ход, попытка, введите, вариант, догадка",
        "score": "ответ, результат",
        "rejected": "ошибка, недопустим*, нельзя, повтор*, некорректн*",
        "correction": "ой, точнее, вернее, то есть, опечатка, сорри, извини, прости",
        "give up": "сдаюсь, что загадал, что загадала, а у тебя",
        "was": "было, был",
        "another": "другая",
        "when": "до, после",
        "unit": "руб, рублей, год, году, года",
        "yes": "да, ага",
        "amount": "осталось, вариантов",
        "tries": "ходов, хода, попыток, попытки",
        "game": "игра, партия",
        "player": "игрок",
        "my": "мой, моё, мое, я",
        "your": "ваш, ваша, ваше, твой, твоё, твое, вы, ты",
        "filler": "и, но, на, своём, своем, своих, цифра, цифры, цифр, стоит, стоят",
    },
    "zh": {
        "bulls": "公牛",
        "cows": "母牛, 奶牛",
        "right": "正确, 正確, 对, 對",
        "yes": "对了, 對了",
        "place": "位置",
        "wrong": "错, 錯",
        "not": "不",
        "all": "都, 全",
        "nothing": "没有, 沒有, 没有一个, 沒有一個, 全错, 全錯, 都不对, 都不對, 全不对, 全不對",
        "win": "猜中, 猜对了, 猜對了, 答对, 答對, 恭喜, 赢, 贏, 全对, 全對",
        "secret": "答案, 谜底, 謎底, 秘密, 密码, 密碼, 我的是, 我想的是",
        "digits": "数字, 數字",
        "code": "数字, 數字, 号码, 號碼",
        "guess": "猜, 猜测, 猜測, 输入, 輸入, 第, 次",
        "row": "次数, 次數, 回合, 序号, 序號",
        "score": "结果, 結果, 提示",
        "rejected": "无效, 無效, 重复, 重複, 不合法, 输入错误, 輸入錯誤",
        "correction": "应该是, 應該是, 打错, 打錯, 说错, 說錯, 看错, 看錯, 更正, 改成, 抱歉",
        "give up": "放弃, 放棄, 认输, 認輸, 投降, 是多少, 是什么, 是什麼",
        "unit": "年, 元, 块, 塊",
        "amount": "剩余, 剩餘, 还剩, 還剩, 种可能, 種可能",
        "game": "局",
        "player": "玩家",
        "my": "我, 我的是, 我想的是",
        "your": "你",
        "filler": "是, 的, 个, 個, 但, 而且, 且, 请, 請, 为, 為, 了, 有",
    },
    "ja": {
        "bulls": "ヒット, イート",
        "cows": "ブロー, バイト",
        "right": "正し, 合って, あって",
        "place": "位置, 場所",
        "wrong": "違, 間違",
        "all": "全て, すべて, 全部, 両方, どちらも, どっちも",
        "nothing": "なし, ハズレ, はずれ, 外れ",
        "win": "正解, 当たり, あたり, おめでとう, クリア, 勝ち",
        "secret": "正解, 答え, 秘密, こたえ, 私のは, 僕のは, 俺のは",
        "code": "数字, 番号, 数",
        "guess": "予想, 入力, 回目, コール, ターン, 回答",
        "row": "回数, 番号",
        "score": "結果, 判定",
        "rejected": "無効, 重複, エラー, 不正な",
        "correction": "ごめん, 訂正, 間違えた, まちがえた, やっぱり",
        "give up": "降参, ギブ, 何だった, なんだった, 教えて",
        "was": "でした, だった",
        "unit": "円",
        "amount": "残り, 候補, 通り",
        "game": "ゲーム, 回戦",
        "player": "プレイヤー",
        "my": "私, 自分, 僕, 俺, わたし, 私のは, 僕のは, 俺のは",
        "your": "あなた",
        "filler": "は, が, の, です, でした, つ, も, を",
    },
    "ko": {
        "bulls": "스트라이크, 스트",
        "cows": "볼",
        "outs": "아웃",
        "right": "맞",
        "place": "위치, 자리",
        "wrong": "틀, 다르, 다른",
        "all": "모두",
        "nothing": "낫싱, 아웃, 없",
        "win": "정답, 홈런, 맞혔, 맞히셨, 맞췄, 맞추셨, 축하, 승리",
        "secret": "정답, 비밀, 답, 내꺼, 내거, 내건",
        "digits": "숫자",
        "code": "숫자, 번호",
        "guess": "부른, 추측, 입력, 시도, 회, 번째",
        "row": "회, 회차",
        "score": "결과, 판정",
        "rejected": "잘못, 중복, 오류",
        "correction": "미안, 정정, 오타",
        "give up": "포기, 항복, 뭐였",
        "was": "였, 이었",
        "unit": "년",
        "amount": "남은, 후보",
        "game": "게임",
        "player": "플레이어",
        "my": "내, 제, 내꺼, 내거, 내건",
        "filler": "은, 는, 이, 가, 를, 을, 입니다, 개, 해주세요, 하세요",
    },
}

# A word's index is its value. These count only beside a label, since "no" and "a" have other uses.
NUMBER_WORDS = (
    "zero, no, none, nothing, neither, cero, ningún, ninguno, ninguna, nada, aucun, rien, ноль, нет, ничего, "
    "ни, ни одной, ни одна, ни одного, 零, 没有, 沒有, 没有一个, 沒有一個",
    "one, a, an, un, una, uno, une, один, одна, одно, 一, 하나, 원",
    "two, dos, deux, два, две, 二, 两, 兩, 둘, 두, 투",
    "three, tres, trois, три, 三, 셋, 쓰리",
    "four, cuatro, quatre, четыре, 四, 넷",
    "five, cinco, пять, 五",
    *("six", "seven", "eight", "nine", "ten"),
)
