"""How this user starts spypress, so that the commands we suggest can be typed as they stand.

Write `spypress` in a hint, a summary, an example or a comment, and it is respelt on the way out.
"""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

# A command stands after a quotation mark or a colon, or indented on a line of its own.
_COMMAND = re.compile(r'(["`“]|: |^ +)spypress(?= -{0,2}[a-z])', re.M)


def program() -> str:
    said = os.environ.get("SPYPRESS_COMMAND") or _command_line(_first_words())
    # It goes into comments, which a line break would end.
    return said if said.isprintable() else "spypress"


def as_typed(advice: str) -> str:
    return _COMMAND.sub(lambda match: match[1] + program(), advice)


def comments_as_typed(yaml: str) -> str:
    return re.sub(r"(?m)^ *#.*", lambda comment: as_typed(comment[0]), yaml)


def shell_word(word: str) -> str:
    """Quote a word for the user's shell, if it needs it."""
    if sys.platform != "win32":
        if re.fullmatch(r"[\w@%+=:,./-]+", word):
            return word
        return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'
    if re.fullmatch(r"[\w:./\\-]+", word):
        return word
    if _in_powershell() and re.search("[$`“”„]", word):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'


def _in_powershell() -> bool:
    # The Command Prompt sets this variable, and PowerShell does not.
    return sys.platform == "win32" and "PROMPT" not in os.environ


def _command_line(words: list[str]) -> str:
    line = " ".join(map(shell_word, words))
    # PowerShell takes a line that starts with a quotation mark for a piece of text.
    return f"& {line}" if _in_powershell() and line[0] in "\"'" else line


def _first_words() -> list[str]:
    if from_run_py := os.environ.get("SPYPRESS_STARTED_BY"):
        return list(json.loads(from_run_py))
    started = Path(sys.argv[0] if sys.argv else "")
    if started.parts[-2:] == ("spypress", "__main__.py"):
        return [_shortest(Path(sys.executable)), "-m", "spypress"]
    return [_shortest(started) if started.stem == "spypress" else "spypress"]


def _shortest(executable: Path) -> str:
    """Return a program's bare name if that leads to it, and otherwise its path."""
    name = executable.name.removesuffix(".exe")
    found = shutil.which(name)
    if found and Path(found).absolute().parent == executable.absolute().parent:
        return name
    return str(executable) if len(executable.parts) > 1 else f".{os.sep}{executable}"
