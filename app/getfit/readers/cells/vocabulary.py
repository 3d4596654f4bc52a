"""What headings, titles and file names mean, in the common European and Asian languages."""

import re
import unicodedata
from functools import cached_property

ACCENTS = re.compile("[\u0300-\u036f]")
WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
WORD = re.compile(r"[^\W\d_]+")
UNSPACED_SCRIPTS = "\u0900"  # From here on, a word is looked for anywhere in the text
LONGEST_HEADING = 200


def fold(text: str) -> str:
    """Text without case, accents or full-width forms."""
    if text.isascii():
        return text.lower()
    plain = ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", plain).casefold().replace("ı", "i")


def words_of(text: str, most: int = LONGEST_HEADING) -> list[str]:
    return WORD.findall(fold(WORD_BREAK.sub(" ", text[:most])))


class Words:
    """Words with one meaning. A star stands for any ending, or any beginning."""

    def __init__(self, words: str) -> None:
        self._words = words

    @cached_property
    def _parts(self) -> tuple[set[str], tuple[str, ...], tuple[str, ...], list[str]]:
        words = fold(self._words).split()
        return (
            set(words),
            tuple(word[:-1] for word in words if word.endswith("*")),
            tuple(word[1:] for word in words if word.startswith("*")),
            [word for word in words if word >= UNSPACED_SCRIPTS],
        )

    def has(self, word: str) -> bool:
        whole, starts, ends, _ = self._parts
        return word in whole or word.startswith(starts) or word.endswith(ends)

    def found_in(self, text: str, most: int = LONGEST_HEADING) -> bool:
        """Whether one of them is in the first `most` characters of the text."""
        if any(map(self.has, words_of(text, most))):
            return True
        return not text.isascii() and any(word in text for word in self._parts[3])

    def make_up(self, text: str) -> bool:
        """Whether the text has words, and only these."""
        words = words_of(text)
        return bool(words) and all(map(self.has, words))


STEPS = Words(
    """step *steps stepcount* *stepcount schritt *schritte schrittzahl schrittanzahl pas pasos
    passos passi pași stappen stappental steg stegantal skridt skritt skref trin askel askeleet
    askelta askelet askelmäärä askelten kroki kroków kroky kroků krokov koraci koraka koraki
    lépés lépések lépésszám adım adımlar sammud soļi žingsniai βήματα βημάτων шаги шагов кроки
    кроків стъпки langkah bước hakbang خطوات الخطوات צעדים कदम ก้าว 歩数 ステップ 步数 步數 걸음"""
)
OTHER_MEASURES = Words(
    """distan* dist entfernung strecke afstand avstånd matka dystans km miles metres meters
    calor* kalor* kcal energy energie sleep* asleep awake schlaf* sommeil sueño sonno slaap
    weight gewicht poids peso vikt waga kg lbs bmi fat heart* pulse puls bpm herz* cardio*
    floors flights stairs etagen stockwerke étages elevation altitude height duration
    dauer durée duración durata speed pace geschwindigkeit vitesse velocidad cadence
    length länge longueur longitud* latitud* lunghezza asymmetry water food foods temperature
    pressure intensity price cost расстояние калории сон вес
    距離 距离 カロリー 卡路里 热量 熱量 睡眠 体重 體重 心拍 心率 거리 칼로리 수면 체중"""
)
# As a heading these rule out steps. In a title, such as "Year 5" or "Mi Fit", they say nothing.
OTHER_UNITS = Words("mi cal hr minut* mins hours ms score points age year zip postcode")
GOALS = Words(
    """goal* target* *ziel objectif objetivo obiettivo meta doel mål tavoite cel cíl cél hedef
    στόχος цель ціль sasaran เป้าหมาย 目標 目标 목표"""
)
SUMMARIES = Words(
    """average* avg mean median min max minimum maximum best durchschnitt* schnitt mittelwert
    moyenne promedio media média gemiddeld* medel snitt keskiarvo średnia průměr átlag ortalama
    среднее 平均 평균"""
)
TOTALS = Words(
    """total* subtotal sum summe gesamt* insgesamt somme suma soma somma totaal summa totalt ialt
    yhteensä razem celkem összesen toplam σύνολο итого всего разом jumlah tổng รวม 合計 合计 总计
    總計 总和 합계 총계"""
)
WORKED_OUT = Words(
    """cumulative cumul* kumul* accumulated rank* percent* pct ratio rate diff* change remaining
    left needed far go streak weekly monthly lifetime 累計 累计 누적"""
)
SO_FAR = Words("total today daily heute")
# Such a column is the steps only if there is no plainer one.
OTHER_STEPS = Words("walk run running aerobic healthy brisk moderate vigorous week month")
VALUES = Words(
    """value val count qty quantity number total sum actual wert anzahl valeur nombre valor
    cantidad valore waarde aantal värde antal wartość значение 値 值 값"""
)

DATES = Words(
    """date* *date day days weekday datum *datum tag wochentag jour fecha día data giorno dag dato
    päivä* pvm dzień den nap tarih gün ημερομηνία ημέρα дата день tanggal hari ngày تاريخ التاريخ
    תאריך तारीख दिनांक วันที่ 日付 日時 年月日 曜日 日期 星期 날짜 일자 요일"""
)
TIMES = Words(
    """time timestamp hour zeit uhrzeit startzeit zeitstempel heure hora ora orario tijd tid aika
    czas godzina čas idő saat ώρα время час waktu giờ เวลา 時刻 時間 时间 시간"""
)
STARTS = Words("start* from begin* von début inicio início inizio начало 開始 开始 시작")
ENDS = Words("end endzeit ende finish* stop to until bis fin fim fine конец 終了 结束 結束 종료")
BOOKKEEPING = Words("creat* updat* modif* sync* export* upload* birth* dob added joined")
PARTS_OF_DAY = Words("hour hr interval minute period slot session stunde heure hora")

TIMES_OF_DAY = Words("morning lunch lunchtime afternoon evening night am pm")
YEAR = Words("year jahr année año anno ano jaar år rok год 年 년")
DAY = Words("day tag jour día giorno dag dzień день 日 일")
NUMBERED_DAYS = Words("day tag jour día giorno dag день 第 天 日目 일차")
WEEKS = Words("week wk w woche kw semaine semana settimana vecka uge неделя 周 週 주")
FILLERS = Words(  # In a date
    "st nd rd th er of the at de del den um à kl klo feira г года р r 年 月 日 년 월 일"
)
MONTHS = Words("month monat mois mes mese mês maand månad miesiąc месяц 月 월")

PEOPLE = Words(
    """id uid userid email of your s
    name names first last full firstname lastname surname user username person
    people who participant subject pupil student child kid member player walker employee patient
    vorname nachname schüler teilnehmer nom prénom élève nombre alumno usuario persona nome aluno
    naam leerling namn navn elev nimi imię jméno név isim όνομα имя ім я nama tên ชื่อ 名前 氏名
    姓名 名字 用户 이름"""
)
SOMEBODY = Words("member participant pupil student child person")
SOURCES = Words("source sourcename quelle fuente origin deviceuuid sid 来源 來源 ソース")
DEVICES = Words("device app tracker gerät appareil dispositivo")
MEASURE_NAMES = Words(
    "type metric measure measurement key variable data record name typ unit units"
)
REMARKS = Words(
    """note* comment* remark* activity type place location route weather mood notiz* bemerkung*
    part when unit* *zone level status category description"""
)
AWARDS = Words("badge* trophy trophies reward* achievement* milestone* leaderboard* goals")
SHEETS = Words("sheet table tabelle blatt feuil feuille hoja foglio planilha blad лист シート")
WORKOUTS = re.compile(r"\b(activity|workout|exercise|sport) ?(type|name|id)\b|^(sport|workout)$")


def counts_steps(heading: str) -> bool:
    """Whether a heading names a count of steps, and not their goal, length or average."""
    return STEPS.found_in(heading) and not names_something_else(heading)


def names_something_else(heading: str) -> bool:
    meanings = (OTHER_MEASURES, OTHER_UNITS, GOALS, SUMMARIES, WORKED_OUT)
    is_other = bool(re.search("%|running total", heading[:LONGEST_HEADING].lower())) or any(
        words.found_in(heading) for words in meanings
    )
    return is_other and not may_be_a_name(heading)


def may_be_a_name(text: str) -> bool:
    return fold(text) in ("max", "min", "cal", "miles", "meta", "soma", "suma")


def names_a_workout(heading: str) -> bool:
    return bool(WORKOUTS.search(" ".join(words_of(heading))))


def names_a_summary(cell: str) -> bool:
    return any(words.found_in(cell) for words in (TOTALS, SUMMARIES, GOALS))
