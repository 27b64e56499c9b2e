# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: xmage
  version: 1.4.61
  editions: [2026]
cases:
  audit.caught-in-the-crossfire.spell:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.damage: expected 2, got 0'
    cause: caught-in-the-crossfire.effect.caught-in-the-crossfire
    rule: 608.2c
    fault: card
    note: Both the outlaw test and its opposite are put on the first mode's filter, and none on the second's.
  audit.caught-in-the-crossfire.spell.mode-2:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.damage: expected 0, got 2'
    cause: caught-in-the-crossfire.effect.caught-in-the-crossfire
    rule: 608.2c
    fault: card
    note: Both the outlaw test and its opposite are put on the first mode's filter, and none on the second's.
  audit.chrome-mox.triggered.pick-opponents:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine accepted the illegal answer {pick: [Bane Alley Blackguard]}'
    cause: chrome-mox.allows-pick.chrome-mox
    rule: 608.2d
    fault: card
    note: Cards in the opponent's hand are offered too.
  audit.cruelclaws-heist.spell:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.condition-false:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.pick-enchantment:
    fail: [2026]
    seen: 'the final expectation: objects.Nyxborn Courser.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.pick-instant:
    fail: [2026]
    seen: 'the final expectation: objects.Reach Through Mists.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.pick-itself:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.pick-land:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.pick-one-more:
    fail: [2026]
    seen: 'the final expectation: objects.Bane Alley Blackguard.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.cruelclaws-heist.spell.pick-yours:
    fail: [2026]
    seen: 'the final expectation: objects.Glory Seeker.zone: expected exile, got hand'
    cause: cruelclaws-heist.effect.cruelclaws-heist
    rule: 608.2c
    fault: card
    note: The card to exile is sought in the caster's own hand, so none is offered.
  audit.drop-of-honey.triggered-1.pick-indestructible:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine accepted the illegal answer {pick: [Darksteel Myr]}'
    cause: drop-of-honey.allows-pick.drop-of-honey
    rule: 608.2d
    fault: card
    note: Of the tied creatures, one that cannot be destroyed may be chosen.
  audit.esper-origins--summon-esper-maduin.esper-origins-flashback:
    fail: [2026]
    seen: 'the final expectation: objects.Esper Origins // Summon: Esper Maduin.counters: expected {finality: 1, lore: 1}, got {lore: 1}'
    cause: esper-origins--summon-esper-maduin.entering.summon-esper-maduin
    rule: '122.6'
    fault: card
    note: The finality counter is noted for the front face, and the back face enters.
  audit.focus-fire.spell.target-blocking:
    fail: [2026]
    seen: 'the final expectation: objects.Kami of Old Stone.damage: expected 5, got 6'
    cause: focus-fire.effect.focus-fire
    rule: 608.2c
    fault: card
    note: The count is multiplied by 2, where 2 should be added.
  audit.lictor.triggered:
    fail: [2026]
    seen: 'the final expectation: objects.Tyranid Warrior.zone: expected battlefield, got no such object'
    cause: lictor.missed-trigger.lictor
    rule: '603.4'
    fault: card
    note: Its watcher counts only moves from the battlefield, so the condition never holds.
  audit.memorys-journey.spell.target-2-yours:
    fail: [2026]
    seen: 'step 1 (cast: Memory''s Journey): the engine accepted an illegal cast'
    cause: memorys-journey.allows-cast.memorys-journey
    rule: 601.2c
    fault: card
    note: Cards in any graveyard are offered as targets, and not only those in the target player's.
  audit.roaring-furnace--steaming-sauna.roaring-furnace-printed:
    fail: [2026]
    seen: 'the final expectation: objects.Roaring Furnace // Steaming Sauna.colors: expected [red], got [blue, red]'
    cause: roaring-furnace--steaming-sauna.layers.roaring-furnace
    rule: '709.5'
    fault: rule
    note: A Room keeps the colour of its locked door.
  audit.roaring-furnace--steaming-sauna.steaming-sauna-printed:
    fail: [2026]
    seen: 'the final expectation: objects.Roaring Furnace // Steaming Sauna.colors: expected [blue], got [blue, red]'
    cause: roaring-furnace--steaming-sauna.layers.steaming-sauna
    rule: '709.5'
    fault: rule
    note: A Room keeps the colour of its locked door.
  audit.sage-of-the-skies.printed:
    fail: [2026]
    seen: 'the final expectation: objects.Sage of the Skies.zone: expected battlefield, got stack'
    cause: sage-of-the-skies.ignored-condition
    rule: '603.4'
    fault: card
    note: As it triggers, the spell counts itself as another spell.
  audit.scapeshift.spell:
    fail: [2026]
    seen: 'the final expectation: objects.Swamp.zone: expected battlefield, got library'
    cause: scapeshift.effect.scapeshift
    rule: 608.2c
    fault: card
    note: The search has no "up to", so taking fewer lands than were sacrificed finds none.
  audit.scapeshift.spell.find-not-land:
    fail: [2026]
    seen: 'the final expectation: objects.Swamp.zone: expected battlefield, got library'
    cause: scapeshift.effect.scapeshift
    rule: 608.2c
    fault: card
    note: The search has no "up to", so taking fewer lands than were sacrificed finds none.
  audit.secret-identity.spell:
    fail: [2026]
    seen: 'the final expectation: objects.Kami of Old Stone.subtypes: expected [Citizen], got [Citizen, Spirit]'
    cause: secret-identity.layers.secret-identity
    rule: 205.1a
    fault: card
    note: The new creature type is added, where it should replace the old ones.
  audit.secret-identity.spell.mode-2:
    fail: [2026]
    seen: 'the final expectation: objects.Kami of Old Stone.subtypes: expected [Hero], got [Hero, Spirit]'
    cause: secret-identity.layers.secret-identity
    rule: 205.1a
    fault: card
    note: The new creature type is added, where it should replace the old ones.
  audit.spark-rupture.static:
    unsupported: [2026]
    seen: 'untested: it fails as an earlier scenario of this card does'
    note: ''
  audit.spark-rupture.triggered:
    fail: [2026]
    seen: 'the final expectation: objects.Jace Beleren.subtypes: expected [], got [Jace]'
    cause: spark-rupture.layers.spark-rupture
    rule: 205.1a
    fault: card
    note: The planeswalker type stays when the card type is taken away.
  audit.torch-the-tower.spell.target-planeswalker:
    fail: [2026]
    seen: 'the final expectation: objects.Jace Beleren.zone: expected exile, got graveyard'
    cause: torch-the-tower.replacement.torch-the-tower
    rule: '700.4'
    fault: card
    note: Only damage to creatures is watched, so a planeswalker that dies is not exiled.
