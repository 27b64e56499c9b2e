"""A mistake in a case file gets its line, its cause and its mend."""

import re

import pytest

from mtg_conformance import InvalidInput, load_cases
from support.runs import Project

CLEAN = """\
id: shock
cards:
  - name: Banner
    type: Artifact
    cost: "{2}"
    abilities:
      - kind: continuous
        what: {kind: filter, all: [Creature]}
        changes: [{kind: modify, power: 1}]
players:
  alice:
    mana: R
    battlefield: [Grizzly Bears, Banner, {card: Hill Giant, counters: {+1/+1: 1}}]
    hand: [Shock]
  bob:
    battlefield: ["Isamaru, Hound of Konda", Forest]
script:
  - cast: Shock
    targets: ["Isamaru, Hound of Konda"]
  - advance: main2
expect:
  objects:
    "Isamaru, Hound of Konda": {zone: graveyard}
    Grizzly Bears: {lacks: [flying], counters: {}}
"""
ISAMARU = '"Isamaru, Hound of Konda"'
AT_GIANT = "  - {cast: Shock, targets: [Hill Giant]}\n"
UNQUOTED = ISAMARU.strip('"')


def problems_of(folder, text, **options):
    (path := folder / "case.yaml").write_text(text, "utf-8")
    with pytest.raises(InvalidInput) as raised:
        load_cases(path, **options)
    return raised.value.problems


def test_the_clean_case_is_valid(tmp_path):
    (tmp_path / "case.yaml").write_text(CLEAN)
    assert [case.id for case in load_cases(tmp_path, strict=True)] == ["shock"]


@pytest.mark.parametrize("strict", [False, True], ids=["run", "validate"])
@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        (f"[{ISAMARU}, Forest]", f"[{UNQUOTED}, Forest]", 16, f"splits {ISAMARU}.*in quotes"),
        (f"[{ISAMARU}, Forest]", f"[{{card: {UNQUOTED}}}]", 16, "comma.*in quotes"),
        (f"targets: [{ISAMARU}]", f"targets: [{UNQUOTED}]", 19, f"splits {ISAMARU}.*in quotes"),
        ("hand: [Shock]", "hnad: [Shock]", 14, 'unknown key "hnad"; did you mean "hand"'),
        ("expect:", "expects:", 21, 'did you mean "expect"'),
        ("cast: Shock", "csat: Shock", 18, 'did you mean "cast"'),
        ("cast: Shock", "cast: draw", 18, "no card or token"),
        ("cast: Shock", "cast: Shok", 18, 'did you mean "Shock"'),
        ("    Grizzly Bears: {", "    Grizly Bears: {", 24, 'did you mean "Grizzly Bears"'),
        ("flying", "fliying", 24, 'unknown keyword "fliying"; did you mean "flying"'),
        ("main2", "main 2", 20, 'unknown step "main 2"; did you mean "main2"'),
        ("zone: graveyard", "zone: graveyrd", 23, 'did you mean "graveyard"'),
        ("    hand: [Shock]", "    hand: [Shock]\n    hand: []", 15, 'duplicate key "hand", also on line 14'),
        ("    hand:", "\thand:", 14, "tab; use spaces"),
        ("    hand:", "    \thand:", 14, "tab; use spaces"),
        ("mana: R", "mana: {R}", 12, 'in quotes, as in "{R}"'),
        ("mana: R", "mana: {R}{G}", 12, 'in quotes, as in "{R}{G}"'),
        ('cost: "{2}"', "cost: {2}", 5, 'in quotes, as in "\\{2}"'),
        ("mana: R", "mana: 2R", 12, "in the letters WUBRGC"),
        (
            "Forest]\nscript:\n",
            f"Hill Giant]\nscript:\n{AT_GIANT}",
            18,
            "Hill Giant is ambiguous.*differ in owner.*label",
        ),
        ("id: shock", "```yaml\nid: shock", 1, "code fence"),
        ("id: shock", "id:\u00a0shock", 2, "plain space after"),
        ("id: shock", "format: 2\nnovelty: 1", 1, "format 2 is newer.*upgrade"),
        ("hand: [Shock]", "hand: Shock", 14, "square brackets"),
        ("hand: [Shock]", "hand: [Shock", 15, "begins on line 14"),
        ("id: shock", "title: Shock: the case", 1, "in quotes"),
        ("id: shock", "editions: {from: 2010}", 1, "one of: 2000, 2003, 2014, 2019, 2026"),
        ("id: shock", "start: {step: cleanup}", 1, "one of: upkeep"),
        ("id: shock", "start: {active: alcie}", 1, 'did you mean "alice"'),
        ("  - advance: main2", "    advance: main2", 18, "make each an entry of its own"),
        ("+1/+1: 1", "+1+1: 1", 13, "unknown counter.*as in \\+1/\\+1"),
        ("counters: {}", "counters: {loyality: 1}", 24, 'did you mean "loyalty"'),
        ("type: Artifact", "type: Artifcat", 4, 'did you mean "Artifact"'),
        ("type: Artifact", "type: Artifact Equipment", 4, "after a dash"),
        ("type: Artifact", "type: Creature", 3, 'needs the key "pt"'),
        ("kind: continuous", "kind: continous", 7, 'did you mean "continuous"'),
        ("power: 1", "powr: 1", 9, 'did you mean "power"'),
        ("all: [Creature]", "all: Creature", 8, "square brackets"),
        ("kind: modify, ", "", 9, 'needs the key "kind"'),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, right, wrong, line, words, strict):
    assert right in CLEAN
    (problem,) = problems_of(tmp_path, CLEAN.replace(right, wrong), strict=strict)
    assert problem.line == line
    assert re.search(words, problem.message)


def test_a_misspelled_card_is_invalid_for_validate(tmp_path):
    (problem,) = problems_of(tmp_path, CLEAN.replace("Forest", "Mountian"), strict=True)
    assert (problem.line, problem.message) == (16, 'unknown card "Mountian"; did you mean "Mountain"?')


@pytest.mark.parametrize("strict", [False, True], ids=["run", "validate"])
@pytest.mark.parametrize(
    ("right", "wrong", "name"),
    [
        ("[Grizzly Bears,", "[Grizly Bears,", "Grizzly Bears"),
        ("[Shock]", "[Shocks]", "Shock"),
        ("[Shock]", "[Shcok]", "Shock"),
    ],
)
def test_a_misspelling_in_the_position_is_never_offered_as_the_mend(tmp_path, right, wrong, name, strict):
    cause, effect = problems_of(tmp_path, CLEAN.replace(right, wrong), strict=strict)
    assert f'did you mean "{name}"' in cause.message
    assert effect.message.endswith("of this case; check its spelling in the position")


def test_a_card_known_only_by_name_is_offered_for_a_misspelling_in_the_script(tmp_path):
    text = CLEAN.replace("[Shock]", "[Zap of Zendor]").replace("cast: Shock", "cast: Zap of Zendr")
    assert problems_of(tmp_path, text)[-1].message.endswith('did you mean "Zap of Zendor"?')


def test_a_run_warns_once_of_each_unknown_card(tmp_path):
    project = Project(tmp_path)
    for id, spelling in (("a", "Mountian"), ("b", "mountian"), ("c", "Mountian")):
        project.write(f"{id}.yaml", CLEAN.replace("Forest", spelling).replace("id: shock", f"id: {id}"))
    run = project.call("run", ".")
    assert run.stderr.splitlines() == [
        'warning: a.yaml:16: unknown card "Mountian"; did you mean "Mountain"? (also in 2 other cases)'
    ]
    assert "6 unsupported" in run.stdout


@pytest.mark.parametrize("command", ["validate", "run", "list"])
def test_every_invalid_file_is_listed(tmp_path, command):
    project = Project(tmp_path)
    project.write("a.yaml", CLEAN.replace("hand:", "hnad:"))
    project.write("b.yaml", "")
    project.write("c.yaml", CLEAN)
    project.write("d.yaml", CLEAN)
    call = project.call(command, ".")
    assert call.returncode == 2
    assert [line.split(": ")[0] for line in call.stderr.splitlines()] == ["a.yaml:14", "b.yaml:1", "d.yaml:1"]
    assert 'duplicate id "shock", also at c.yaml:1' in call.stderr


def test_a_list_is_not_written_over_a_case(tmp_path):
    project = Project(tmp_path)
    project.write("a.yaml", CLEAN)
    assert project.call("list", ".", "--json", "a.yaml").returncode == 2
    assert project.read("a.yaml") == CLEAN
