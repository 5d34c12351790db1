"""Words that a question on any subject may use. They are no sign that it is off topic."""

EVERYDAY = """
    able absolute accept accident accidentally accurate achieve add affect afterwards ahead aim
    allow alone already alternative although always amount annoying anywhere apart apparently apply
    approach ask assume attempt automatic automatically available average avoid bad barely base
    basic beat become begin beginner behave believe below benefit beyond big bigger biggest bit
    bother bottom break bring broken bunch calculate cancel care careful carry case catch cause
    certain chance change check choice clarify close closer closest collect combine combo common
    compare complete confused consider constantly continue convert correct count couple create
    current currently danger dangerous deal decide default define definition depend describe detail
    determine different difficult direct directly disappear double downside during earlier early
    easier easiest easy effect effective empty enough entire entirely equal especially eventually
    exact example exceed except exist expect expire extra fact fail fair fall far farther fast
    faster fastest feel figure fill final finally find fine finish fit follow force forever forget
    forgot forth found full fully function further gain general generate grab grant great guess half
    handle hard harder hardest heavy hey hi hide high higher highest hmm however huge icon idea
    ideal ignore immediately important impossible improve include indicate info information initial
    inside instantly interact involve issue kind kinda large larger last late later learn least left
    legal less likely limit list little look low lowest made main manage mandatory matter max
    maximum meant mechanic min minimum mistake moment multiple near nearby nearest necessary
    negative never new next nice normal normally nothing notice number obtain occur odds often okay
    once opposite option optional outside overall part particular past percent perform permanent
    permanently permit persist plan pls plus plz point position positive pretty prevent previous
    probability probably problem procedure proceed proper properly provide purpose put question
    quick quickly random rather reason receive refer regardless remain remember remove repeat
    replace represent require requirement reset resolve rest restrict result risk risky safe safely
    safer seem seen separate several short show sign simple simply simultaneously since single
    situation slow slower small smaller smallest somehow sometimes somewhere soon sorry sort special
    specific standard stay step straight strategy strong stronger succeed success successful
    suddenly suffer survive symbol taken temporary tick tie tip together token top total totally
    track trigger triple trouble true try type typical unable under undo unless unlimited upon
    useful useless usual usually valid value vanish via weak weaker well went whenever whole within
    without wonder worse worst worth wrong wtf yes zero
"""
