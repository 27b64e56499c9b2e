# The tests imported from XMage that the oracle fails, and why each is outside the rules. The tracing is
# model-written. It covers the test files whose names begin with A to M, at XMage's commit bb9895f9.
format: 1
engine:
  name: oracle
  version: 0.1.0
  editions: [2026]
cases:
  cards.abilities.enters.BloodMoonTest.testBloodMoonDoesNotPreventETBReplacementButPreventsTriggeredEffects:
    fail: [2026]
    rule: '614.12'
    note: The test expects a nonbasic land to enter tapped under Blood Moon. What replaces its entering is found
      from the land as it would be on the battlefield, where it has lost that ability.
  cards.abilities.enters.BloodMoonTest.testBloodMoonDoesNotPreventETBReplacementEffects:
    fail: [2026]
    rule: '614.12'
    note: The test expects a nonbasic land to enter tapped under Blood Moon. What replaces its entering is found
      from the land as it would be on the battlefield, where it has lost that ability.
  cards.abilities.keywords.EchoTest.testEchoTriggerChecksIdentity:
    fail: [2026]
    rule: 702.30a
    note: The creature has left when its echo ability resolves. The player may still pay, but XMage does not ask,
      so the test has no answer and relies on its not being paid.
  cards.abilities.keywords.KickerTest.testWastescapeBattlemage:
    fail: [2026]
    rule: 601.2g
    note: Which lands pay for the first spell is the player's choice, and the test does not make it. It relies on
      XMage's computer player keeping the lands that the second spell's kickers need.
  cards.continuous.CommandersCastTest.test_PlayAsLandOneTime:
    fail: [2026]
    rule: '903.3'
    note: The test makes a land the commander and plays it from the command zone. A land cannot be a commander,
      and the rules only let a commander be cast from there (903.8).
  cards.continuous.CommandersCastTest.test_PlayAsLandTwoTimes:
    fail: [2026]
    rule: '903.3'
    note: The test makes a land the commander and plays it from the command zone. A land cannot be a commander,
      and the rules only let a commander be cast from there (903.8).
  cards.continuous.LayerTests.testMycosynthLatticeAndMarchOfTheMachinesAndHumility:
    fail: [2026]
    rule: '613.6'
    note: The test expects every permanent to die. March of the Machines has begun to apply before it loses its
      ability, and is newer than Humility, so it still sets their size by mana value. Only the lands die.
  cards.copy.AlteredEgoTest.copyXCreature:
    fail: [2026]
    rule: 107.3m
    note: A spell cast with X = 3 enters as a copy of a creature that enters with X counters. The copied ability
      takes the spell's X, so there are six counters, and the test expects three.
  cards.copy.FeldonOfTheThirdPathTest.testETB2Effect:
    fail: [2026]
    rule: '603.5'
    note: Sepulchral Primordial's ability is optional on the card and mandatory in XMage, so the test never says
      yes to it.
  cards.replacement.AcademyManufactorTest.testTokenLimit:
    fail: [2026]
    rule: '111.1'
    note: The test is of XMage's own limit of 500 tokens. The rules have none.
  cards.rules.CantDrawTest.testCardsNotDrawnFromLibraryEffect:
    fail: [2026]
    rule: 121.2b
    note: The test has a player who can draw no more cards this turn choose to draw two, and pay for that. The
      choice is not open to them.
  cards.single.c17.CurseOfOpulenceTest.rangeOfInfluence:
    fail: [2026]
    rule: '801.7'
    note: The attacker is outside the range of influence of the Curse's controller, so the attack does not trigger
      it.
  cards.single.nph.ArmWithAetherTest.testNoncombatDamage:
    fail: [2026]
    rule: '603.5'
    note: The granted ability is optional on the card and mandatory in XMage, so the test never says yes to it.
  cards.single.pip.HELIOSOneTest.test_NoTarget_1MV_0Energy:
    fail: [2026]
    rule: 601.2c
    note: The test records that XMage offers an ability for which no X that can be paid has a legal target. The
      activation is illegal, on XMage itself too.
  cards.single.pip.HELIOSOneTest.test_Target_1MV_1Energy:
    fail: [2026]
    rule: 601.2c
    note: The test records that XMage offers an ability for which no X that can be paid has a legal target. The
      activation is illegal, on XMage itself too.
  cards.targets.HexproofPlayerTest.leyLineOfSanctityOpponentCantTargetTest:
    fail: [2026]
    rule: 702.11c
    note: The test targets a player who has hexproof, and XMage's test harness does not check a player who is
      named as a target. The activation is illegal, on XMage itself too.
  cards.targets.HexproofPlayerTest.veilOfSummerOpponentCantTargetTest:
    fail: [2026]
    rule: 702.11c
    note: The test targets a player who has hexproof, and XMage's test harness does not check a player who is
      named as a target. The activation is illegal, on XMage itself too.
  cards.triggers.dies.ElendaTheDuskRoseTest.testKillMultipleAndReanimate:
    fail: [2026]
    rule: 603.3b
    note: One ability triggers for two creatures that die together, and their controller chooses the order. The
      test relies on the order in which XMage happens to list them, which a case cannot state.
