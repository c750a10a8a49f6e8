import pytest

from spypress.art.icons import credit_for, find_icon, icon_names, search_icons
from spypress.base.problems import Refusal


def test_the_whole_set_is_there():
    names = icon_names()
    assert len(set(names)) == 4133
    for name in (names[0], "key", names[-1]):
        assert find_icon(name).outline.startswith("M")


@pytest.mark.parametrize("typed", ["Skeleton Key", " skeleton_key\n", "SkeletonKey"])
def test_case_and_spacing_do_not_matter(typed):
    assert find_icon(typed).name == "skeleton-key"


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("handcufs", '"handcuffs"'),
        ("spare key", '"key"'),
        ("name", "the nearest"),
        ("", "examples"),
        ("鍵", "examples"),
        ("k" * 101, "one name"),
    ],
)
def test_a_wrong_name_gets_the_nearest(name, hint):
    with pytest.raises(Refusal) as refused:
        find_icon(name)
    assert hint in refused.value.hint


def test_search_puts_whole_words_first():
    found = search_icons("Keys")
    assert found[0] == "key" and found.index("skeleton-key") < found.index("monkey")
    assert search_icons("key skeleton") == ["skeleton-key"]


def test_the_credit_names_each_author_once():
    credit = credit_for(map(find_icon, ["skeleton-key", "spy", "handcuffs", "tarot-13-death"]))
    assert credit.authors == ("Delapouite", "Lorc")
    assert (credit.source, credit.licence) == ("game-icons.net", "CC BY 3.0")
