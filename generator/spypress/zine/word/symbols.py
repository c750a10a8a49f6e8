"""Turn Word's symbols and simple equations into text."""

import re
from xml.etree.ElementTree import Element

from spypress.zine.word.package import value_at

_FIRST_CODE = 32
# Word stores some of these letters in Unicode's private area, this far up.
_PRIVATE_AREA = 0xF000
# The sign that Unicode has for each code from 32 on. A space stands where it has none.
_SIGNS = {
    "symbol": (
        " !∀#∃%&∍()*+,−./0123456789:;<=>?"
        "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
        "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~ "
        "                                "
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵"
        "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"
        "◊〈®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\uf8ff〉∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭ "
    ),
    "wingdings": (
        " 🖉✂✁👓🕭🕮🕯🕿✆🖂🖃📪📫📬📭🗀🗁🗎🗏🗐🗄⌛🖮🖰🖲🖳🖴🖫🖬✇✍"
        "🖎✌🖏👍👎☜☞☝☟🖐☺😐☹💣🕱🏳🏱✈☼🌢❄🕆✞🕈✠✡☪☯🕉☸♈♉"
        "♊♋♌♍♎♏♐♑♒♓🙰🙵⚫🔾◼🞏🞐❑❒🞟⧫◆❖⬩⌧⮹⌘🏵🏶🙶🙷▯"
        "🄋➀➁➂➃➄➅➆➇➈➉🄌➊➋➌➍➎➏➐➑➒➓🙢🙠🙡🙣🙞🙜🙝🙟∙•"
        "⬝⭘🞆🞈🞊🞋🔿▪🞎🟁🟅★🟋🟏🟓🟑⯐⌖⯎⯏⯑✪✰🕐🕑🕒🕓🕔🕕🕖🕗🕘"
        "🕙🕚🕛⮰⮱⮲⮳⮴⮵⮶⮷🙪🙫🙕🙔🙗🙖🙐🙑🙒🙓⌫⌦⮘⮚⮙⮛⮈⮊⮉⮋🡨"
        "🡪🡩🡫🡬🡭🡯🡮🡸🡺🡹🡻🡼🡽🡿🡾⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂🢬🢭🗶✓🗷🗹 "
    ),
    "wingdings 2": (
        " 🖊🖋🖌🖍✄✀🕾🕽🗅🗆🗇🗈🗉🗊🗋🗌🗍📋🗑🗔🖵🖶🖷🖸🖭🖯🖱🖒🖓🖘🖙"
        "🖚🖛👈👉🖜🖝🖞🖟🖠🖡👆👇🖢🖣🖑🗴🗸🗵☑⮽☒⮾⮿🛇⦸🙱🙴🙲🙳‽🙹🙺"
        "🙻🙦🙤🙥🙧🙚🙘🙙🙛⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿ "
        "☉🌕☽☾⸿✝🕇🕜🕝🕞🕟🕠🕡🕢🕣🕤🕥🕦🕧🙨🙩⋅🞄⦁●○🞅🞇🞉⊙⦿🞌"
        "🞍◾■□🞑🞒🞓🞔▣🞕🞖🞗🞘⬩⬥◇🞚◈🞛🞜🞝🞞⬪⬧◊🞠◖◗⯊⯋⯀⯁"
        "⬟⯂⬣⬢⯃⯄🞡🞢🞣🞤🞥🞦🞧🞨🞩🞪🞫🞬🞭🞮🞯🞰🞱🞲🞳🞴🞵🞶🞷🞸🞹🞺"
        "🞻🞼🞽🞾🞿🟀🟂🟄🟆🟉🟊✶🟌🟎🟐🟒✹🟃🟇✯🟍🟔⯌⯍※⁂      "
    ),
    "wingdings 3": (
        " ⭠⭢⭡⭣⭦⭧⭩⭨⭰⭲⭱⭳⭶⭸⭻⭽⭤⭥⭪⭬⭫⭭⭍⮠⮡⮢⮣⮤⮥⮦⮧"
        "⮐⮑⮒⮓⮀⮃⭾⭿⮄⮆⮅⮇⮏⮍⮎⮌⭮⭯⎋⌤⌃⌥␣⍽⇪⮸🢠🢡🢢🢣🢤🢥"
        "🢦🢧🢨🢩🢪🢫🡐🡒🡑🡓🡔🡕🡗🡖🡘🡙▲▼△▽◀▶◁▷◣◢◤◥🞀🞂🞁 "
        "🞃⯅⯆⯇⯈⮜⮞⮝⮟🠐🠒🠑🠓🠔🠖🠕🠗🠘🠚🠙🠛🠜🠞🠝🠟🠀🠂🠁🠃🠄🠆🠅"
        "🠇🠈🠊🠉🠋🠠🠢🠤🠦🠨🠪🠬🢜🢝🢞🢟🠮🠰🠲🠴🠶🠸🠺🠹🠻🢘🢚🢙🢛🠼🠾🠽"
        "🠿🡀🡂🡁🡃🡄🡆🡅🡇⮨⮩⮪⮫⮬⮭⮮⮯🡠🡢🡡🡣🡤🡥🡧🡦🡰🡲🡱🡳🡴🡵🡷"
        "🡶🢀🢂🢁🢃🢄🢅🢇🢆🢐🢒🢑🢓🢔🢖🢕🢗               "
    ),
    "webdings": (
        " 🕷🕸🕲🕶🏆🎖🖇🗨🗩🗰🗱🌶🎗🙾🙼🗕🗖🗗⏴⏵⏶⏷⏪⏩⏮⏭⏸⏹⏺🗚🗳"
        "🛠🏗🏘🏙🏚🏜🏭🏛🏠🏖🏝🛣🔍🏔👁👂🏞🏕🛤🏟🛳🕬🕫🕨🔈🎔🎕🗬🙽🗭🗪🗫"
        "⮔✔🚲⬜🛡📦🛱⬛🚑🛈🛩🛰🟈🕴⬤🛥🚔🗘🗙❓🛲🚇🚍⛳⦸⊖🚭🗮⏐🗯🗲 "
        "🚹🚺🛉🛊🚼👽🏋⛷🏂🏌🏊🏄🏍🏎🚘🗠🛢💰🏷💳👪🗡🗢🗣✯🖄🖅🖃🖆🖹🖺🖻"
        "🕵🕰🖽🖾📋🗒🗓🕮📚🗞🗟🗃🗂🖼🎭🎜🎘🎙🎧💿🎞📷🎟🎬📽📹📾📻🎚🎛📺💻"
        "🖥🖦🖧🕹🎮🕻🕼📟🖁🖀🖨🖩🖿🖪🗜🔒🔓🗝📥📤🕳🌣🌤🌥🌦☁🌨🌧🌩🌪🌬🌫"
        "🌜🌡🛋🛏🍽🍸🛎🛍Ⓟ♿🛆🖈🎓🗤🗥🗦🗧🛪🐿🐦🐟🐕🐈🙬🙮🙭🙯🗺🌍🌏🌎🕊"
    ),
}
# Check boxes print as the usual ones, which match each other and can be read aloud.
_BOXES = str.maketrans("🞎🞏🗹🗷🗵", "☐☐☑☒☒")


def in_unicode(text: str, font: str) -> str:
    """Return the signs that this font shows for the text. An ordinary font changes nothing."""
    if (signs := _SIGNS.get(font.lower())) is None:
        return text

    def sign_for(letter: str) -> str:
        code = ord(letter) - _PRIVATE_AREA
        if not 0 <= code < 256:
            code = (letter.encode("cp1252", "ignore") or b"\0")[0]
        return signs[code - _FIRST_CODE] if code >= _FIRST_CODE else letter

    return "".join(map(sign_for, text)).translate(_BOXES)


# A piece of an equation's text, with "sup" or "sub" if it is raised or lowered.
Piece = tuple[str, str]


def on_one_line(element: Element | None) -> list[Piece]:
    """Return an equation's text, with brackets wherever the flat form would change its meaning."""
    if element is None or element.tag.endswith("Pr") or element.tag in ("del", "phant"):
        return []

    def part(name: str) -> list[Piece]:
        return on_one_line(element.find(name))

    def moved(name: str, where: str) -> list[Piece]:
        pieces = part(name)
        signs = {"sup": "^", "sub": "_", "": ""}
        return [(signs[inner] + text, where) for text, inner in pieces]

    def sign(name: str, usual: str) -> str:
        path = f"{element.tag}Pr/{name}"
        return usual if element.find(path) is None else value_at(element, path)

    match element.tag:
        case "t":
            return [(element.text or "", "")]
        case "f":
            over = [(" over ", "")] if sign("type", "") == "noBar" else [("/", "")]
            return [*_as_one_term(part("num")), *over, *_as_one_term(part("den"))]
        case "sSup" | "sSub" | "sSubSup":
            return [*_as_one_term(part("e")), *moved("sub", "sub"), *moved("sup", "sup")]
        case "sPre":
            return [*moved("sub", "sub"), *moved("sup", "sup"), *part("e")]
        case "limLow" | "limUpp":
            return [*part("e"), *moved("lim", "sub" if element.tag == "limLow" else "sup")]
        case "rad":
            return [*moved("deg", "sup"), ("√", ""), *_as_one_term(part("e"))]
        case "nary":
            limits = [*moved("sub", "sub"), *moved("sup", "sup")]
            return [(sign("chr", "∫"), ""), *limits, (" ", ""), *part("e")]
        case "func":
            return [*part("fName"), (" ", ""), *part("e")]
        case "acc" | "bar":
            return [*part("e"), (sign("chr", "\u0302" if element.tag == "acc" else "\u0304"), "")]
        case "d":
            inside = _joined(element.findall("e"), sign("sepChr", "|"))
            return [(sign("begChr", "("), ""), *inside, (sign("endChr", ")"), "")]
        case "m" | "eqArr" | "oMathPara":
            return _joined([row for row in element if not row.tag.endswith("Pr")], "; ")
        case "mr":
            return _joined(element.findall("e"), ", ")
    return _in_a_row(list(element))


def _in_a_row(terms: list[Element]) -> list[Piece]:
    """Set terms side by side, with room round a fraction or a root: 2 1/2 is not 21/2."""
    written = [on_one_line(term) for term in terms]
    pieces: list[Piece] = []
    for index, term in enumerate(terms):
        before, own = _text_of(pieces), _text_of(written[index])
        after = "".join(map(_text_of, written[index + 1 : index + 3]))
        meets_a_factor = term.tag in ("f", "rad") and bool(re.match(r"[\w(√]", after))
        if term.tag == "f" and before[-1:].isdigit() and re.fullmatch(r"\d+/\d+", own):
            pieces.append((" ", ""))
        elif term.tag == "f" and re.search(r"[\w)/÷]$", before):
            meets_a_factor = True
        pieces += [("(", ""), *written[index], (")", "")] if meets_a_factor else written[index]
    return pieces


def _as_one_term(pieces: list[Piece]) -> list[Piece]:
    level = _text_of([piece for piece in pieces if not piece[1]])
    is_one = re.fullmatch(r"[\d.,]*|[^\W\d]+|\d*d\d+|\([^()]*\)", level)
    return pieces if is_one else [("(", ""), *pieces, (")", "")]


def _joined(parts: list[Element], between: str) -> list[Piece]:
    pieces: list[Piece] = []
    for part in parts:
        pieces += [(between, ""), *on_one_line(part)]
    return pieces[1:]


def _text_of(pieces: list[Piece]) -> str:
    return "".join(text for text, _ in pieces)
