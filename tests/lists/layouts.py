"""Lists as teachers have them. Each is read as the entries beside it, `answer=clue`."""

PETS = "cat|dog|hen"
CLUED = "cat=a pet|dog=it barks|hen=lays eggs"
FRENCH = "le chat=the cat|le chien=the dog|l'eau=water"


def each(pattern, between="\n"):
    """The three clued words, each written in this pattern."""
    pairs = [entry.split("=") for entry in CLUED.split("|")]
    return between.join(
        pattern.format(word=word, clue=clue, n=n, a="abc"[n - 1])
        for n, (word, clue) in enumerate(pairs, 1)
    )


WORDS_ONLY = [
    "{word}", "  {word}  ", "{word},", "{word};", '"{word}"', "\t{word}", "{word}\t\t", "{word}\n",
    "{n}. {word}", "{n}) {word}", "({n}) {word}", "{n}.{word}", "{n} {word}", "{n} - {word}",
    "{n}: {word}", "#{n} {word}", "{a}) {word}", "{a}. {word}", "{n}.\t{word}", "{n}\t{word}",
    "{n},{word}", "• {word}", "•\t{word}", "\uf0b7\t{word}", "o\t{word}", "- {word}", "* {word}",
    "-{word}", "- [ ] {word}", "☐ {word}", "{n}.\u00a0{word}", "{n}. {word} ________",
    "{word}\t______\t______", "- **{word}**", "{n}. {word},", "→ {word}",
]  # fmt: skip
WITH_CLUES = [
    "{word}\t{clue}", "{word},{clue}", "{word}, {clue}", "{word};{clue}", "{word}|{clue}",
    '"{word}","{clue}"', "{word} - {clue}", "{word} – {clue}", "{word}—{clue}", "{word}- {clue}",
    "{word}: {clue}", "{word}:{clue}", "{word} : {clue}", "{word} = {clue}", "{word}={clue}",
    "{word} -> {clue}", "{word} → {clue}", "{word} / {clue}", "{word}    {clue}", "{word}##{clue}",
    "{word}::{clue}", "{word} ~ {clue}", "{n}. {word} - {clue}", "{n}) {word}: {clue}",
    "•\t{word} – {clue}", "{n}.\t{word}\t{clue}", "{n},{word},{clue}", "\t{word}\t{clue}",
    "{word}\t\t{clue}", "{word}\n{clue}\n", "{word} ({clue})", "{n}. **{word}** – {clue}",
    "- **{word}**: {clue}", "**{word}:** {clue}", "| {word} | {clue} |", "{word} ..... {clue}",
    "{word}\t-\t{clue}", "{word}\u00a0: {clue}", "{word}\u00a0-\u00a0{clue}",
]  # fmt: skip

LAYOUTS = [
    *((each(pattern), PETS) for pattern in WORDS_ONLY),
    *((each(pattern), CLUED) for pattern in WITH_CLUES),
    ("1- cat - a pet\n٢. dog - it barks\n3 hen - lays eggs", CLUED),
    # One line
    *((each("{word}", between), PETS) for between in (",", ", ", "; ", "\t", " | ", " • ")),
    ("cat, dog, and hen.", PETS),
    ("1. cat 2. dog 3. hen", PETS),
    ("cat, dog", "cat|dog"),
    ("fish and chips, salt and pepper", "fish and chips|salt and pepper"),
    ("ice cream", "ice cream"),
    ("because friend people said would", "because|friend|people|said|would"),
    ("je voudrais une baguette bien cuite", "je voudrais une baguette bien cuite"),
    ("bugün hava çok güzel değil", "bugün hava çok güzel değil"),
    ("Pets: cat, dog, hen", "cat=Pets|dog=Pets|hen=Pets"),
    ("cat, dog and hen", PETS),
    ("cat, dog, hen.", PETS),
    ('pie, "fish and chips"', "pie|fish and chips"),
    ("ice cream, fish and chips", "ice cream|fish and chips"),
    ("“cat”, “dog”, “hen”", PETS),
    ("cat\vdog\u2028hen", PETS),
    ("i. cat\nii. dog\niii. hen", PETS),
    ("1.cat 2.dog 3.hen", PETS),
    ("['cat', 'dog', 'ice cream']", "cat|dog|ice cream"),
    *((marks, "") for marks in (";||", ",،،", ";;; ،")),
    # Several words on each line
    ("cat, dog, hen,\ncow, pig, fox", f"{PETS}|cow|pig|fox"),
    ("cat\tdog\then\ncow\tpig\tfox", f"{PETS}|cow|pig|fox"),
    ("1. cat\t3. hen\n2. dog\t4. cow", "cat|hen|dog|cow"),
    ("Week 1: cat, dog\nWeek 2: fig, pear", "cat|dog|fig|pear"),
    ("Pets: cat, dog\nFarm: hen, cow", "cat=Pets|dog=Pets|hen=Farm|cow=Farm"),
    ("Monday,Tuesday,Friday\ncat,dog,hen\ncow,pig,fox", f"{PETS}|cow|pig|fox"),
    ("Our pets\n\ncat\ndog\nhen", PETS),
    ("mot\tword\nchat\tcat", "mot=word|chat=cat"),
    ("Week 2\na, b c d e, f, g, h, i, j, k\nWeek 3\nl, m", "a|b c d e|f|g|h|i|j|k|l|m"),
    # Quizzes, dictionaries and surveys
    (each("Q: {clue}\nA: {word}"), CLUED),
    (each("Word: {word}\nDefinition: {clue}\n"), CLUED),
    ("1. What purrs? cat\n2. What barks? dog", "cat=What purrs?|dog=What barks?"),
    ("Ça va? - Are you well?\nQui? - Who", "Ça va?=Are you well?|Qui?=Who"),
    ("cease (v.) – to stop\nchien (m) – dog", "cease=(v.) to stop|chien=(m) dog"),
    ("though /ðəʊ/ despite\ncat /kæt/ a pet", "though=/ðəʊ/ despite|cat=/kæt/ a pet"),
    ("Timestamp,Email Address,Your word,Your clue\n"
     + each("2025/01/0{n},{a}@example.org,{word},{clue}"), CLUED),
    # Quizlet, with separators of the teacher's choosing
    (each("{word},{clue}", ";"), CLUED),
    (each("{word}\t{clue}", ";"), CLUED),
    (each("{word} - {clue}", "; "), CLUED),
    (each("{word}\t{clue}", "\n\n"), CLUED),
    (each("{word}::{clue}", "||"), CLUED),
    (each("{word}\t{clue}", "###"), CLUED),
    ("cat,a small, furry pet\ndog,it barks\nhen,lays eggs",
     "cat=a small, furry pet|dog=it barks|hen=lays eggs"),
    # Anki
    ("#separator:tab\n#html:true\n" + each("<b>{word}</b>[sound:a.mp3]\t<div>{clue}</div>"), CLUED),
    ("#separator:Semicolon\n#guid column:1\n#deck column:2\n#tags column:5\n"
     + each("x{n}Z;Pets;{word};{clue};easy"), CLUED),
    ("#separator:tab\n#html:true\nCats {{c1::purr}} &amp; nap\t", "purr=Cats … & nap"),
    ("#separator:pipe\n# made by hand\n#html:true\n" + each("<i>{word}</i>|{clue}"), CLUED),
    (each("{word}[sound:a.mp3]\t<div>{clue}</div>"), CLUED),
    # Titles and headers
    ("Week 3 Spellings\n" + each("{word}"), PETS),
    ("Year 4 spelling list\nName: ________\n\n" + each("{n}. {word}"), PETS),
    ("Animals:\n" + each("{word}"), PETS),
    ("Week 1\ncat\ndog\nWeek 2\nhen", PETS),
    ("Group A\ncat\ndog\nGroup B\nhen\nPage 1 of 2", PETS),
    ("Spelling words\ncat, dog and hen", PETS),
    ("Word\n" + each("{word}"), PETS),
    ("Our pets\n\nWord,Definition\n" + each("{word},{clue}"), CLUED),
    ("Clue;Answer\n" + each("{clue};{word}"), CLUED),
    ("Question\tAnswer\n" + each("{clue}\t{word}"), CLUED),
    ("No.,Term,Part of speech,Meaning\n" + each("{n},{word},noun,{clue}"), CLUED),
    ("Définition;Mot\n" + each("{clue};{word}"), CLUED),
    ("Pista,Palabra\n" + each("{clue},{word}"), CLUED),
    ("Bedeutung;Wort\n" + each("{clue};{word}"), CLUED),
    ("Перевод\tСлово\n" + each("{clue}\t{word}"), CLUED),
    *((f"{names}\n" + each("{word};{clue}"), CLUED)
      for names in ("Türkçe;İngilizce", "Українська;Англійська", "العربية;الإنجليزية")),
    ("sep=;\nword;hint\n" + each("{word};{clue}"), CLUED),
    ("| Word | Clue |\n|---|:--|\n" + each("| {word} | {clue} |"), CLUED),
    ("Word - Meaning\n" + each("{word} - {clue}"), CLUED),
    ("French\tEnglish\nle chat\tthe cat\nle chien\tthe dog\nl'eau\twater", FRENCH),
    ("Pets,cat\nPets,dog\nFarm,hen\nFarm,cow", "cat=Pets|dog=Pets|hen=Farm|cow=Farm"),
    ("cat,Pets\ndog,Pets\nhen,Farm\ncow,Farm", "cat=Pets|dog=Pets|hen=Farm|cow=Farm"),
    ("Word,Clue\nWeek 1\ncat,a pet\nWord,Clue\ndog,it barks\nhen,lays eggs", CLUED),
    ("francais;note;allemand;type;\nchat;;Katze;;;\nvert;;grün;adj;;", "chat=Katze|vert=grün"),
    ("## Week 1\n\nSoft, furry ones\n\n1. cat\n2. dog\n\nFrom the farm\n\n1. hen\n2. cow",
     f"{PETS}|cow"),
    # Clues on some lines only, or on lines of their own
    ("necessary\nrhythm\nle chien - the dog", "necessary|rhythm|le chien=the dog"),
    ("cat (a pet)\ndog (it barks)\nhen\ncow\npig (pink)",
     "cat=a pet|dog=it barks|hen|cow|pig=pink"),
    ("# Glossary\n\n" + each("{word}\n: {clue}\n"), CLUED),
    *((each(pattern), CLUED)
      for pattern in ("{word}\n{clue}", "{n}. {word}\n{clue}", "{n}. {word}\n   - {clue}")),
    ("ant\nbee\ncow\nelk\nfox - red, sly\nowl - wise, old\nyak - hairy",
     "ant|bee|cow|elk|fox=red, sly|owl=wise, old|yak=hairy"),
    # What a rival reading gets right
    ("Mon,Tue,Wed\na,b,c\nd,e,f\ng,h,i", "a|b|c|d|e|f|g|h|i"),
    ("Yes, please - Oui\nNo, thanks - Non", "Yes, please=Oui|No, thanks=Non"),
    ("cat   dog   hen\ncow   pig   fox", f"{PETS}|cow|pig|fox"),
    ("sentence,phrase\nhouse,maison", "sentence=phrase|house=maison"),
    ("cat\nThe cat sat.\ndog\nThe dog ran.\nhen\nA hen laid.", PETS),
    ("kind,item\nPets,cat\nPets,dog\nFarm,hen\nFarm,cow", "cat=Pets|dog=Pets|hen=Farm|cow=Farm"),
    ("Infinitive;Past\ngo;went\nsee;saw", "go=went|see=saw"),
    ("la palabra - word\nel gato - cat", "la palabra=word|el gato=cat"),
    ("a:b\nc:d;e\nf:g;h\ni;j:k\nl;m:n", "a=b|c=d;e|f=g;h|i;j=k|l;m=n"),
    (each("{word}++++{clue}"), CLUED),
    ("Pets : cat, dog,\nrat.\nFarm : hen, cow.", "cat=Pets|dog=Pets|rat=Pets|hen=Farm|cow=Farm"),
    ("Time is money\nEasy come, easy go\nBetter late than never",
     "Time is money|Easy come, easy go|Better late than never"),
    ("cat*\ndog †\nhen[2]\nA*", f"{PETS}|A*"),
    ("March - a month\nmarch - to walk\nMARCH", "March=a month|march=to walk"),
    # Quiz sheets
    ("1,The pet that purrs is the,ant,cat,30,2\n2,The pet that barks is the,dog,elk,30,1",
     "cat=The pet that purrs is the|dog=The pet that barks is the"),
    ("Who purrs?,dog,cat,hen,B\nWho barks?,dog,cat,hen,A", "cat=Who purrs?|dog=Who barks?"),
    ('"My\nquiz",,,,\nNo.,Question Text,Answer 1,"Answer 2\n(Optional)",Correct Answer(s)\n'
     '1,Who purrs?,dog,cat,2\n2,Who barks?,dog,hen,"1,2"\n3,,,,', "cat=Who purrs?|dog=Who barks?"),
    ("Question - short\tA\tB\tCorrect - pick one\nWho purrs?\tcat\tdog\tA\nWho barks?\tcat\tdog\tb",
     "cat=Who purrs?|dog=Who barks?"),
    ("Question Max 95 Characters\tA\tB\tCorrect answer\uff08s\uff09\nWho purrs?\tdog\tcat\tB",
     "cat=Who purrs?"),
    ("Question,Correct Answer,Incorrect Answer 1\nWho purrs?,cat,dog", "cat=Who purrs?"),
    ("Which pet purrs?\tcat\nWhich pet barks?\tdog", "cat=Which pet purrs?|dog=Which pet barks?"),
    # What only looks like a layout
    ("wi-fi\nt-shirt\nx-ray", "wi-fi|t-shirt|x-ray"),
    ("ice-cream van\nwell-known fact\nx-ray", "ice-cream van|well-known fact|x-ray"),
    ("101 Dalmatians\nE. coli\n7 seas", "101 Dalmatians|E. coli|7 seas"),
    ("hot,cold\nfront,back\nup,down", "hot=cold|front=back|up=down"),
    ("the early bird catches the worm", "the early bird catches the worm"),
    ("mat\tThe cat sat on the ___\nhat\t___", "mat=The cat sat on the ___|hat"),
    ("big: large, huge\nsmall: tiny, little", "big=large, huge|small=tiny, little"),
    ("ants: small, busy\nbees: stripy, buzz", "ants=small, busy|bees=stripy, buzz"),
    ("cat\ndog - it barks\nhen - lays eggs", "cat|dog=it barks|hen=lays eggs"),
    ("<b>cat</b>\t<i>x</i>\ndog\ta < b", "<b>cat</b>=<i>x</i>|dog=a < b"),
    ("bold\t<b> is bold\nbreak\t<br>", "bold=<b> is bold|break=<br>"),
    ('set\ta bag\nlist\t["a", "b"]', 'set=a bag|list=["a", "b"]'),
    ("ou\noù\nOU", "ou|où"),
    ("he/she\nhis/her\nand/or", "he/she|his/her|and/or"),
    ("colour(s)\nami(e)\npetit(e)", "colour(s)|ami(e)|petit(e)"),
    ("```csv\nClue,Word\n" + each("{clue},{word}") + "\n```", CLUED),
    # A tab inside a cell of a CSV
    *(
        (text.replace("_", "\t"), CLUED)
        for text in (
            'cat,"a_pet"\r\ndog,"it_barks"\r\nhen,"lays_eggs"',
            'cat; "a_pet"\ndog; "it_barks"\nhen; "lays_eggs"',
            'cat,"a\n_pet"\ndog,"it\n_barks"\nhen,lays eggs',
            "cat,a_pet\ndog,it barks\nhen,lays eggs",
            "word,clue\ncat,a_pet\ndog,it_barks\nhen,lays_eggs",
            "cat,_a pet\ndog,_it barks\nhen,_lays eggs",
        )
    ),
    ('"ice\tcream",cold\ndog,it barks', "ice cream=cold|dog=it barks"),
    ("big,large\tgrand\nsmall,little\tpetit", "big,large=grand|small,little=petit"),
    # JSON
    ('```json\n["cat", "dog", "hen"]\n```', PETS),
    ('["cat", "dog", "hen"]', PETS),
    ('{"title": "Pets", "words": ["cat", "dog", "hen"]}', PETS),
    ("[" + each('["{word}", "{clue}"]', ",") + "]", CLUED),
    ("{" + each('"{word}": "{clue}"', ",") + "}", CLUED),
    ("[" + each('{{"id": {n}, "hint": "{clue}", "word": "{word}"}}', ",") + "]", CLUED),
    ('{"cards": [' + each('{{"front": "{word}", "back": "{clue}"}}', ",") + "]}", CLUED),
    (each('{{"term": "{word}", "definition": "{clue}"}}'), CLUED),
    ('{"Pets": ["cat", "dog"], "Farm": ["hen"]}', "cat=Pets|dog=Pets|hen=Farm"),
    ('[{"category": "Pets", "words": ["cat", "dog"]}]', "cat=Pets|dog=Pets"),
    ('[{"id": "a", "groups": ["x", "y"], "words": [{"word": "cat", "group": "x"}]}]', "cat=x"),
    ('{"1": {"french": "chat", "english": "cat"}}', "chat=cat"),
    ('{"easy": {"words": ["cat"]}, "hard": {"words": ["dog"]}}', "cat=easy|dog=hard"),
]  # fmt: skip
