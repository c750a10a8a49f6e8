"""Random use of a folder through the studio's calls, beside a simple model of what it must hold."""

import random
from itertools import count
from pathlib import Path

import pytest
import yaml

# Unlike one another, since a near miss is rightly met with a question.
NAMES = """Ames Brandt Costello Dufour Eklund Farkas Guzman Haddad Iwasaki Jovic Kowalczyk Lindqvist
Mbeki Novotny Okafor Petrescu Quill Rasmussen Szabo Thibault Uzun Varga Whitlock Xenakis Yilmaz Zhou
Abernathy Bellweather Cruickshank Delacroix Esterhazy""".split()  # noqa: SIM905
TEXTS = ["no", "007", "1961", "a: b", "# not a comment", "one\n\nthree", "Zoë's “ring”", "- dash"]
STEPS = 30


def read(file):
    return yaml.safe_load(Path(file).read_text("utf-8"))


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


class User:
    """Does things to the folder, and believes every claim of success that the studio makes."""

    def __init__(self, studio, seed):
        self.studio, self.random = studio, random.Random(seed)
        self.names = iter(self.random.sample(NAMES, len(NAMES)))
        self.numbers = count()
        # The model: each agent's name and notes, each night's agents, the bin and the room.
        self.agents, self.nights, self.deleted, self.players = {}, {}, {}, []

    def text(self):
        return f"{self.random.choice(TEXTS)} {next(self.numbers)}"

    def any_of(self, files):
        return self.random.choice(sorted(files))

    def free_agents(self):
        return self.agents.keys() - {file for team in self.nights.values() for file in team}

    def succeeds(self, route, **given):
        report = self.studio.call(route, **given)
        assert report["ok"], report
        return report

    def imported(self, rows):
        sent = {"query_string": {"name": "roster.csv"}, "data": rows.encode()}
        report = self.studio.post("agents/import_file", **sent).json
        if report.get("checksum"):
            sent["query_string"] |= {"reviewing": 1, "agreed": report["checksum"]}
            report = self.studio.post("agents/import_file", **sent).json
        assert report["ok"], report
        return report

    def add(self):
        name, notes = next(self.names), self.text()
        rows = f"name,notes,saturn,mars,mercury,vulcan,pluto\n{name},{quoted(notes)},2,1,5,3,4"
        report = self.imported(rows)
        assert report["added"] == [name]
        self.agents[report["written"][0]["file"]] = name, notes

    def edit(self):
        draft = self.studio.open(file := self.any_of(self.agents))
        draft["values"]["notes"] = notes = self.text()
        assert self.studio.ask("save", draft)["saved"]["file"] == file
        self.agents[file] = self.agents[file][0], notes

    def update(self):
        names = [name for name, _ in self.agents.values()]
        name, _ = self.agents[file := self.any_of(self.agents)]
        # Namesakes and copies would bring a question.
        if sum(name in other or other in name for other in names) == 1:
            report = self.imported(f"name,notes\n{name},{quoted(notes := self.text())}")
            assert (report["updated"], report["added"]) == ([name], [])
            self.agents[file] = name, notes

    def rename(self):
        old, name = self.any_of(self.agents), next(self.names)
        new = self.succeeds("agents/rename", file=old, title=name)["file"]
        self.agents[new] = name, self.agents.pop(old)[1]
        for team in self.nights.values():
            team[:] = [new if file == old else file for file in team]

    def duplicate(self):
        name, notes = self.agents[old := self.any_of(self.agents)]
        new = self.succeeds("agents/duplicate", file=old)["file"]
        assert new not in self.agents and name in read(new)["name"]
        self.agents[new] = read(new)["name"], notes

    def delete(self):
        if len(free := self.free_agents()) > 1:
            report = self.succeeds("agents/delete", file=(file := self.any_of(free)))
            self.deleted[report["ticket"], file] = self.agents.pop(file)

    def put_back(self):
        if self.deleted:
            ticket, file = self.any_of(self.deleted)
            back = self.succeeds("agents/restore", file=file, ticket=ticket)["file"]
            assert back not in self.agents
            self.agents[back] = self.deleted.pop((ticket, file))

    def plan_a_night(self):
        draft = self.studio.draft_at("/night", game="mirrors")
        team = [self.any_of(self.agents)]
        draft["values"] |= {"title": next(self.names), "agents": team, "pregenerate": "0"}
        self.studio.check(draft)
        self.nights[self.studio.ask("save", draft)["saved"]["file"]] = team

    def next_week(self):
        if self.nights:
            old = self.any_of(self.nights)
            new = self.succeeds("nights/make_next", file=old)["file"]
            assert new not in self.nights
            self.nights[new] = self.team_of(new)
            for before, copy in zip(self.nights[old], self.nights[new], strict=True):
                assert copy not in self.agents
                self.agents[copy] = self.agents[before]

    def seat(self):
        query = {"name": "s.csv", "game": "mirrors", "seed": 1, "table_size": 2, "agreed": 1}
        query |= {"file": "room/room.yaml"} if self.players else {}
        self.players.append(next(self.names))
        sheet = "\n".join(["Player", *self.players]).encode()
        assert self.studio.post("rooms/seat", query_string=query, data=sheet).json["newcomers"] == 1

    def team_of(self, night):
        listed = read(night)["agents"]
        files = [listed] if isinstance(listed, str) else listed
        here = Path.cwd().resolve()
        return [
            (Path(night).parent / file).resolve().relative_to(here).as_posix() for file in files
        ]

    def assert_the_folder_is_as_the_model(self):
        agents, players = {}, []
        for path in Path().rglob("*.yaml"):
            if "expertise" in (saved := read(path)) and path.parts[0] == "room":
                players.append(saved["player"])
            elif "expertise" in saved:
                agents[path.as_posix()] = saved["name"], saved["notes"]
        in_sight = {file: agent for file, agent in agents.items() if not file.startswith(".")}
        assert in_sight == self.agents
        for (ticket, file), agent in self.deleted.items():
            assert agents[f".spypress-deleted/{ticket}/{file}"] == agent
        assert {night: self.team_of(night) for night in self.nights} == self.nights
        assert sorted(players) == sorted(self.players)


ACTS = [
    *(User.add, User.edit, User.update, User.rename, User.duplicate, User.delete),
    *(User.put_back, User.plan_a_night, User.next_week, User.seat),
]


# With 28, a roster names an earlier night's copy of an agent, which alone has been renamed.
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 4, 28])
def test_nothing_typed_is_lost_and_every_claim_of_success_is_true(studio, spypress, seed):
    user = User(studio, seed)
    for act in [User.add, *user.random.choices(ACTS, k=STEPS)]:
        act(user)
        user.assert_the_folder_is_as_the_model()
    for night in user.nights:
        spypress("check", night)
