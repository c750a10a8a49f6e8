"""Small saved files for the tests to vary."""

VERA = """\
game: mirrors
name: Vera Koslova
alias: Nightjar
organization: Bureau Nine
expertise: {saturn: 2, mars: 1, mercury: 5, vulcan: 3, pluto: 4}
"""
TOM = """\
game: mirrors
name: Tom Achterberg
alias: Anvil
expertise: {saturn: 1, mars: 5, mercury: 1, vulcan: 5, pluto: 5}
"""
ODILE = """\
game: mirrors
name: Odile Quesnot
alias: Heron
expertise: {saturn: 5, mars: 2, mercury: 5, vulcan: 2, pluto: 1}
"""
IDA = """\
game: superspy
name: Ida Brandt
network: The Lisbon Desk
motivations: [Burned, Love]
attributes: {conning: 3, fighting: 2, sneaking: 2}
"""
NIGHT = """\
game: mirrors
title: Glass Harbour
seed: 424242
agents: [team]
"""
SPY_NIGHT = """\
game: superspy
title: Paper Lantern
seed: 424242
agents: [ida.yaml]
"""
# A pack's content/mirrors/game.yaml that leaves a kit its first page, the dossiers, the
# clock and a few cards.
SMALL_KIT = """\
sheets: {dossier: {kit: none}, operations: {kit: none}, planning: {kit: none},
  allocation: {kit: none}, how-to-play: {kit: none}}
cards: {locations: {kit: none}, contacts: {kit: none}}
kit:
  tokens: {sheets: []}
  deck: {cards: []}
  props: {props: false}
  secret-props: {props: false}
  prep-cards: {cards: [steps, assignments, villains]}
"""
NO_DOSSIERS = "  dossiers: {sheets: []}\n"


def write_team(write):
    for name, text in (("vera", VERA), ("tom", TOM), ("odile", ODILE)):
        write(f"team/{name}.yaml", text)


def words(stem, count):
    return [f"{stem}{number}x" for number in range(count)]
