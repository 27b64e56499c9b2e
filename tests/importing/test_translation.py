"""Each test is imported twice: it must pass as written, and fail with its expected value changed."""

# ruff: noqa: E501 (a line of Java or of a card reads best unbroken)

import pytest

LANDS = 'addCard(Zone.BATTLEFIELD, playerA, "Mountain", 4); addCard(Zone.BATTLEFIELD, playerB, "Mountain");'
STOP = "setStopAt(1, PhaseStep.END_TURN); execute();"


def put(zone, **cards):
    return "".join(
        f'addCard(Zone.{zone}, player{player}, "{name}");'
        for player, names in cards.items()
        for name in names
    )


def hand(*names):
    return LANDS + put("HAND", A=names)


DART = hand("Cinder Dart") + 'castSpell(1, MAIN, playerA, "Cinder Dart", playerB);'
IMP = (
    hand("Kiln Imp")
    + put("BATTLEFIELD", B=["Moss Ox", "Moss Kite"])
    + 'castSpell(1, MAIN, playerA, "Kiln Imp");'
)
GAMES = {
    "a spell at a player": (DART + STOP + "assertLife(playerB, %s);", 18, 17),
    "a check on the way": (DART + 'checkStackSize("", 1, MAIN, playerA, %s);' + STOP, 1, 0),
    "a wait": (DART + 'waitStackResolved(1, PhaseStep.PRECOMBAT_MAIN); checkLife("", 1, MAIN, playerB, %s);' + STOP, 18, 20),
    "the default stop": (DART + 'execute(); assertTappedCount("Mountain", true, %s);', 1, 0),
    "a response": (
        hand("Cinder Dart") + put("BATTLEFIELD", B=["Moss Ox"]) + put("HAND", B=["Swell of Moss"])
        + 'castSpell(1, MAIN, playerA, "Cinder Dart", "Moss Ox");'
        + 'castSpell(1, MAIN, playerB, "Swell of Moss", "Moss Ox", "Cinder Dart");'
        + STOP + 'assertPowerToughness(playerB, "Moss Ox", 4, %s);', 4, 2,
    ),
    "a value for X": (
        hand("Cinder Flood") + 'castSpell(1, MAIN, playerA, "Cinder Flood", playerB); setChoice(playerA, "X=3");'
        + STOP + "assertLife(playerB, %s);", 17, 20,
    ),
    "a kicker": (
        hand("Cinder Hail") + 'castSpell(1, MAIN, playerA, "Cinder Hail"); setChoice(playerA, true);'
        + STOP + "assertLife(playerA, %s);", 24, 21,
    ),
    "a trigger's target": (
        IMP + 'addTarget(playerA, "Moss Kite");' + STOP + 'assertGraveyardCount(playerB, "Moss Kite", %s);', 1, 0,
    ),
    "an open choice that changes nothing": (IMP + STOP + "assertLife(playerB, %s);", 20, 19),
    "a second ability": (
        LANDS + put("BATTLEFIELD", A=["Kiln Rod"])
        + 'activateAbility(1, MAIN, playerA, "{1}, {T}: {this} deals", playerB);' + STOP + "assertLife(playerB, %s);",
        19, 20,
    ),
    "what is playable": (
        LANDS + put("HAND", B=["Moss Ox"]) + 'checkPlayableAbility("", 1, MAIN, playerB, "Cast Moss Ox", %s);' + STOP,
        "false", "true",
    ),
    "a playable spell with a target": (
        hand("Cinder Dart") + 'checkPlayableAbility("", 1, MAIN, playerA, "Cast Cinder Dart", %s);' + STOP,
        "true", "false",
    ),
    "the first upkeep, and no draw": (
        put("BATTLEFIELD", A=["Dawn Bell"]) + "setChoice(playerA, true);" + STOP
        + "assertHandCount(playerA, 0); assertLife(playerA, %s);", 22, 20,
    ),
    "counters from entering": (
        put("BATTLEFIELD", A=["Cog Hound"]) + STOP + 'assertCounterCount("Cog Hound", CounterType.P1P1, %s);', 2, 1,
    ),
    "a copy under its new name": (
        hand("Moss Mimic") + put("BATTLEFIELD", A=["Moss Ox"]) + 'castSpell(1, MAIN, playerA, "Moss Mimic");'
        + 'setChoice(playerA, true); setChoice(playerA, "Moss Ox");' + STOP
        + 'assertPermanentCount(playerA, "Moss Ox", %s);', 2, 1,
    ),
    "an alias": (
        hand("Cinder Dart") + 'addCard(Zone.BATTLEFIELD, playerB, "Moss Ox@ox", 2);'
        + 'castSpell(1, MAIN, playerA, "Cinder Dart", "@ox.2");' + STOP + 'assertGraveyardCount(playerB, "@ox.%s", 1);',
        2, 1,
    ),
    "a block in a later turn": (
        put("BATTLEFIELD", A=["Moss Kite"], B=["Moss Ox"])
        + 'attack(2, playerB, "Moss Ox"); block(2, playerA, "Moss Kite", "Moss Ox");'
        + 'setStopAt(2, PhaseStep.END_TURN); execute(); assertDamageReceived(playerB, "Moss Ox", %s);', 1, 0,
    ),
    "an illegal block": (
        put("BATTLEFIELD", A=["Moss Kite"], B=["Moss Ox"])
        + 'attack(1, playerA, "Moss Kite"); block(1, playerB, "Moss Ox", "Moss Kite");' + STOP
        + "assertLife(playerB, %s);", 19, 20,
    ),
    "the top of a library": (
        "skipInitShuffling();" + put("LIBRARY", B=["Moss Ox", "Moss Kite"])
        + 'setStopAt(2, PhaseStep.END_TURN); execute(); assertHandCount(playerB, "Moss %s", 1);', "Kite", "Ox",
    ),
    "a permanent's getter": (
        put("BATTLEFIELD", A=["Moss Ox"]) + STOP + 'Permanent ox = getPermanent("Moss Ox", playerA);'
        + 'Assert.assertEquals("power", %s, ox.getPower().getValue());', 2, 3,
    ),
    "a keyword": (
        put("BATTLEFIELD", A=["Moss Kite"]) + STOP + 'assertAbility(playerA, "Moss Kite", FlyingAbility.getInstance(), %s);',
        "true", "false",
    ),
    "a spell that is expected to be refused": (
        'addCard(Zone.BATTLEFIELD, playerA, "Mountain", %s);' + put("HAND", A=["Moss Ox"])
        + 'castSpell(1, MAIN, playerA, "Moss Ox"); try { execute(); Assert.fail("cast"); } catch (Throwable e) {'
        + 'if (!e.getMessage().contains("Cast Moss Ox")) { Assert.fail("another error"); } }', 1, 2,
    ),
    "an attack that is expected to be left over": (
        put("BATTLEFIELD", A=["Moss Ox", "Moss Kite", "Moss Wall"]) + 'attack(1, playerA, "Moss %s"); attack(1, playerA, "Moss Ox");'
        + 'try { execute(); } catch (Throwable e) { e.getMessage().contains("Player PlayerA must have 0 actions but found 1"); }',
        "Wall", "Kite",
    ),
    "a block that is expected to be refused": (
        put("BATTLEFIELD", A=["Moss Brute", "Moss Ox"], B=["Moss Wall"])
        + 'String it = "Moss %s"; attack(1, playerA, it); block(1, playerB, "Moss Wall", it);'
        + 'try { execute(); } catch (Throwable e) { e.getMessage().contains("is blocked by 1 creature(s)"); }',
        "Brute", "Ox",
    ),
    "who attacks": (
        put("BATTLEFIELD", A=["Moss Ox", "Moss Kite"]) + 'attack(1, playerA, "Moss Ox"); checkAttackers("", 1, playerA, "Moss %s");' + STOP,
        "Ox", "Kite",
    ),
    "over or under": (
        hand("Moss Graft") + put("BATTLEFIELD", A=["Moss Ox"]) + 'castSpell(1, MAIN, playerA, "Moss Graft using Mutate", "Moss Ox");'
        + "setChoice(playerA, %s);" + STOP + 'assertPermanentCount(playerA, "Moss Ox", 1);', "true", "false",
    ),
    "a clash": (
        hand("Kiln Wager") + "skipInitShuffling();" + put("LIBRARY", A=["Moss Ox"]) + 'castSpell(1, MAIN, playerA, "Kiln Wager");'
        + "setChoice(playerA, %s); setChoice(playerB, true);" + STOP + 'assertHandCount(playerA, "Moss Ox", 1);', "true", "false",
    ),
    "spells that an effect casts": (
        hand("Kiln Feast") + put("GRAVEYARD", A=["Moss Ox", "Moss Kite"]) + 'castSpell(1, MAIN, playerA, "Kiln Feast");'
        + 'setChoice(playerA, "Moss Kite"); setChoice(playerA, true); setChoice(playerA, %s);' + STOP
        + 'assertPermanentCount(playerA, "Moss Kite", 1); assertPermanentCount(playerA, "Moss Ox", 1);', "true", "false",
    ),
    "mana in a combination": (
        put("BATTLEFIELD", A=["Kiln Font"]) + 'activateAbility(1, MAIN, playerA, "{T}: Add three"); setChoiceAmount(playerA, 2, 1);'
        + 'checkManaPool("", 1, MAIN, playerA, "R", %s);' + STOP, 2, 1,
    ),
    "the first of a land's types": (
        put("BATTLEFIELD", A=["Scree"]) + 'activateManaAbility(1, MAIN, playerA, "{T}: Add {R}");'
        + 'setStopAt(1, PhaseStep.PRECOMBAT_MAIN); execute(); assertManaPool(playerA, ManaType.%s, 1);', "RED", "WHITE",
    ),
    "granted convoke": (
        put("BATTLEFIELD", A=["Kiln Choir", "Moss Ox"]) + put("HAND", A=["Moss Wall"])
        + 'castSpell(1, MAIN, playerA, "Moss Wall"); addTarget(playerA, "Moss Ox");' + STOP + 'assertTapped("Moss Ox", %s);',
        "true", "false",
    ),
    "a win": ("setLife(playerB, 2);" + DART + STOP + "assertWonTheGame(player%s);", "A", "B"),
}  # fmt: skip


@pytest.mark.parametrize(("body", "right", "wrong"), GAMES.values(), ids=GAMES)
def test_a_case_holds_just_when_its_test_does(checkout, body, right, wrong):
    assert checkout.verdict(body % right) == "pass"
    assert checkout.verdict(body % wrong) == "fail"


def test_four_players_take_turns_against_the_order_of_their_names(checkout):
    body = "setStopAt(2, PhaseStep.END_TURN); execute(); assertActivePlayer(playerD); assertHandCount(playerA, 1);"
    assert checkout.verdict(body, base="CardTestMultiPlayerBase") == "pass"


def test_a_commander_comes_from_the_deck_list(checkout):
    (checkout.folder / "CommanderDuel.dck").write_text("99 [AAA:1] Mountain\nSB: 1 [AAA:2] Moss Ox\n")
    body = LANDS + 'castSpell(1, MAIN, playerA, "Moss Ox");' + STOP
    body += 'assertLife(playerA, 40); assertPermanentCount(playerA, "Moss Ox", 1);'
    assert checkout.verdict(body, base="CardTestCommanderDuelBase") == "pass"


def test_nothing_is_asserted_that_the_test_does_not(checkout):
    assert checkout.verdict(DART + STOP + "assertLife(playerA, 20);") == "pass"


def test_a_check_that_is_queued_after_the_game_is_not_run(checkout):
    body = DART + STOP + 'assertLife(playerB, 18); checkLife("", 1, MAIN, playerB, 1);'
    assert checkout.verdict(body) == "pass"


def test_a_test_that_the_oracle_cannot_follow_is_imported_and_fails(checkout):
    body = (
        put("HAND", A=["Moss Ox"])
        + 'castSpell(1, MAIN, playerA, "Moss Ox");'
        + STOP
        + "assertLife(playerA, 20);"
    )
    assert checkout.verdict(body) == "fail"


def test_a_card_that_the_oracle_lacks_changes_nothing_in_a_plain_script(checkout):
    body = DART + STOP + "assertLife(playerB, 18);"
    lacking = put("BATTLEFIELD", A=["Unreadable Idol"]) + body
    assert checkout.verdict(lacking) == "unsupported"
    assert checkout.case(lacking)["tags"] == ["imported"]
    assert checkout.case(lacking)["script"] == checkout.case(body)["script"]


@pytest.mark.parametrize("count", [0, 1])
def test_an_open_choice_is_not_searched_for_the_outcome_that_passes(checkout, count):
    body = IMP + STOP + f'assertGraveyardCount(playerB, "Moss Kite", {count});'
    assert "left to XMage's computer player" in checkout.reason(body)


def test_a_question_that_a_strict_test_does_not_answer_fails_the_oracle(checkout):
    body = "setStrictChooseMode(true);" + IMP + STOP + 'assertGraveyardCount(playerB, "Moss Ox", 1);'
    assert checkout.verdict(body) == "fail"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (
            DART + STOP + "assertLife(playerB, 18); assertTopCardRevealed(playerA, true);",
            "assertTopCardRevealed",
        ),
        (DART + STOP + "Assert.assertTrue(currentGame.getState().isOdd());", "reads XMage's own objects"),
        (DART + STOP, "asserts nothing"),
        ("playerA.setOdd(true);" + DART + STOP + "assertLife(playerB, 18);", "playerA.setOdd"),
        (put("HAND", A=["No Such Card"]) + STOP + "assertLife(playerB, 20);", "No Such Card"),
        ("int life = playerB.getLife();" + DART + STOP + "assertEquals(20, life);", "reads the game"),
        (
            put("BATTLEFIELD", A=["Unreadable Idol"]) + IMP + STOP + "assertLife(playerB, 20);",
            "Unreadable Idol",
        ),
    ],
)
def test_what_is_not_understood_leaves_the_whole_test_out(checkout, body, reason):
    assert reason in checkout.reason(body)
