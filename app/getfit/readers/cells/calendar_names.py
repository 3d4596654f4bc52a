"""The names of months and weekdays, as the Unicode CLDR gives them."""

from functools import cache

from .vocabulary import fold

# One language to a line or two. Where an abbreviation fits several, the earlier language has it.
MONTHS = """
january february march april may june july august september october november december
januar/jänner februar märz/mrz april mai juni juli august september oktober november dezember
janvier février mars avril mai juin juillet août septembre octobre novembre décembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
januari februari maart/mrt april mei juni juli augustus september oktober november december
januari februari marts april maj juni juli augusti september oktober november desember
tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta
heinäkuuta elokuuta syyskuuta lokakuuta marraskuuta joulukuuta
stycznia/styczeń lutego/luty marca/marzec kwietnia/kwiecień maja czerwca/czerwiec lipca/lipiec
sierpnia/sierpień września/wrzesień października listopada grudnia/grudzień
ledna/leden února března/březen dubna/duben května/květen června/červen/čvn
července/červenec/čvc srpna/srpen září října/říjen listopadu prosince/prosinec
január február március április május június július augusztus szeptember október november december
ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie
ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
januari februari maret april mei juni juli agustus september oktober november desember
ιανουαρίου φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου
ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου νοεμβρίου δεκεμβρίου
января/январь февраля/февраль марта апреля/апрель мая/май июня/июнь июля/июль августа
сентября/сентябрь октября/октябрь ноября/ноябрь декабря/декабрь
січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
"""
WEEKDAYS = """
monday tuesday wednesday thursday friday saturday sunday weds today yesterday
montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag
lundi mardi mercredi jeudi vendredi samedi dimanche
lunes martes miércoles jueves viernes sábado domingo
lunedì martedì mercoledì giovedì venerdì sabato domenica segunda terça quarta quinta sexta feira
maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
måndag tisdag tirsdag onsdag torsdag fredag lördag lørdag söndag søndag
maanantai tiistai keskiviikko torstai perjantai lauantai sunnuntai
poniedziałek wtorek środa czwartek piątek sobota niedziela
pondělí úterý středa čtvrtek pátek neděle hétfő kedd szerda csütörtök péntek szombat vasárnap
luni marți miercuri joi vineri sâmbătă duminică senin selasa rabu kamis jumat sabtu minggu
pazartesi salı çarşamba perşembe cuma cumartesi pzt cmt
δευτέρα τρίτη τετάρτη πέμπτη παρασκευή σάββατο κυριακή
понедельник вторник среда четверг пятница суббота воскресенье понеділок вівторок середа неділя
m t w f s mo tu we th fr sa su di mi do so ma wo vr za zo lu me je ve ti ke to pe la
pn wt śr pt nd po út st čt pá ne пн вт ср чт пт сб вс нд
"""
SHORTEST = 3


def _with_abbreviations(name: str) -> list[str]:
    return [name, *(name[:length] for length in range(SHORTEST, len(name)))]


@cache
def month_numbers() -> dict[str, int]:
    numbers: dict[str, int] = {}
    for index, names in enumerate(fold(MONTHS).split()):
        for name in names.split("/"):
            for spelling in _with_abbreviations(name):
                numbers.setdefault(spelling, index % 12 + 1)
    return numbers


@cache
def weekday_names() -> set[str]:
    return {short for name in fold(WEEKDAYS).split() for short in _with_abbreviations(name)}
