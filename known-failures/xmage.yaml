# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: xmage
  version: 1.4.61
  editions: [2026]
lacks:
- Germination Practicum
- Goblin Glasswright // Craft with Pride
- Immediate Action
- Look Skyward and Despair
- Magical Hack
- Orim
- Roots of All Evil
- Sleight of Mind
- The Very Soil Shall Shake
- Tooth, Claw, and Tail
- archenemy
- conspiracy
- invented-cards
- naming-cards
- one-defender
- stickers
- structured-abilities
- vanguard
cases:
  ability-out-of-range-cannot-be-activated:
    fail: [2026]
    seen: 'step 1 (activate: far): the engine accepted an illegal activate'
    cause: allows-activate.squallmonger
    rule: '801.6'
    fault: rule
    note: An ability that any player may activate can be activated from beyond the range of influence.
  ability-that-cannot-be-had-is-not-gained:
    fail: [2026]
    seen: 'the final expectation: objects.Sarkhan the Masterless.lacks: expected [flying], but it has [flying]'
    cause: timestamps.sarkhan-the-masterless
    rule: '113.11'
    fault: rule
    note: '"Can''t have or gain" is an ordinary removal in layer 6, which a later effect can undo.'
  abilitys-delayed-trigger-keeps-its-controller:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected battlefield, got graveyard'
    cause: keyword.701.21a
    rule: 701.21a
    fault: rule
    note: A delayed trigger sacrifices a permanent that the trigger's controller no longer controls.
  active-player-draws-first:
    fail: [2026]
    seen: 'the final expectation: result: expected {winner: alice}, got {winner: bob}'
    cause: effect.vision-skeins
    rule: 121.2c
    fault: rule
    note: When each player draws, the effect's controller begins, not the active player.
  after-upkeep-means-after-the-first-upkeep:
    fail: [2026]
    seen: 'step 5 (cast: Reset): the engine refused a legal cast: XMage does not offer it'
    cause: refuses.untap
    rule: '503.2'
    fault: card
    note: Reset cannot be cast in any upkeep step, not even a second one.
  animations-of-one-land-take-turns:
    fail: [2026]
    seen: 'step 8 (expect): objects.tomb.pt: expected 4/4, got 6/6'
    cause: timestamps.613.6
    rule: 613.7a
    fault: rule
    note: The size that an animated land's granted ability sets outlasts a later effect that sets its size.
  ascend-applies-before-triggers-are-checked:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.702.131d
    rule: 702.131d
    fault: rule
    note: Continuous effects are not applied again between getting the city's blessing and looking for triggers.
  attacks-you-does-not-count-planeswalkers:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 18, got 17'
    cause: extra-trigger.hissing-miasma
    rule: 508.3a
    fault: card
    note: Hissing Miasma also triggers for a creature that attacks a planeswalker of its controller.
  aura-falls-off-a-creature-taken-out-of-range:
    fail: [2026]
    seen: 'the final expectation: objects.Holy Strength.zone: expected graveyard, got battlefield'
    cause: aura-falls
    rule: '801.8'
    fault: rule
    note: An Aura stays on a permanent that has left its controller's range of influence.
  aura-that-becomes-a-creature-falls-off:
    fail: [2026]
    seen: 'the final expectation: objects.Holy Strength.zone: expected graveyard, got battlefield'
    cause: unattach
    rule: 303.4d
    fault: rule
    note: An unattached Aura stays on the battlefield if it is a creature.
  back-face-is-older-than-a-later-effect:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.lacks: expected [trample], but it has [haste, trample]'
    cause: timestamps.613.7
    rule: '613.7'
    fault: rule
    note: What a back face grants outlasts a later effect that removes all abilities.
  back-face-that-copies-a-back-face-has-no-mana-value:
    fail: [2026]
    seen: 'step 4 (cast: Smother): the engine refused a legal cast: XMage does not offer it'
    cause: refuses.destroy
    rule: 202.3b
    fault: rule
    note: A transformed permanent that becomes a copy keeps the mana value of its own front face.
  battle-gets-a-new-protector-when-the-old-one-leaves:
    fail: [2026]
    seen: 'step 2 (concede: bob): the answer {pick: [dave]} was never asked for'
    cause: battle-protector
    rule: 704.5w
    fault: rule
    note: A player who has left the game stays the protector of a battle.
  before-damage-in-a-skipped-combat-ends-with-the-main-phase:
    fail: [2026]
    seen: 'step 5 (cast: Berserk): the engine accepted an illegal cast'
    cause: allows-cast.506.7e
    rule: 506.7e
    fault: card
    note: Berserk can be cast until a combat damage step has begun, even after the point where a skipped one would have been.
  bestow-evades-a-ban-on-creature-spells:
    fail: [2026]
    seen: 'step 2 (cast: Nyxborn Rollicker): the engine refused a legal cast: XMage does not offer it'
    cause: keyword.702.103d
    rule: 702.103d
    fault: card
    note: Steel Golem looks at the card in the hand, not at the Aura spell that bestow makes of it.
  cards-exiled-until-return-together:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 25, got 24'
    cause: missed-trigger.essence-warden
    rule: 610.3d
    fault: rule
    note: Cards exiled until permanents leave return one by one, though those permanents left together.
  cast-by-another-player-is-not-cast-by-the-controller:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: Sigardian Savior}]'
    cause: ignored-condition
    rule: '109.5'
    fault: rule
    note: '"If you cast it" asks only whether the permanent was cast, not by whom.'
  choice-for-one-ability-does-not-serve-another:
    fail: [2026]
    seen: 'the final expectation: players.alice.mana: expected "", got R'
    cause: alone.choice-for-one-ability-does-not-serve-another
    rule: 607.5a
    fault: rule
    note: A colour chosen for one ability of a permanent also serves any other that it gains.
  color-from-a-later-animation-wins:
    fail: [2026]
    seen: 'the final expectation: objects.Swamp.colors: expected [black], got [white]'
    cause: timestamps.613.6
    rule: '613.7'
    fault: rule
    note: Effects get new timestamps when one first applies in layer 6, so the older colour change wins.
  colored-reduction-comes-off-generic-mana-in-the-end:
    fail: [2026]
    seen: 'step 1 (cast: Khalni Hydra): the engine refused a legal cast: XMage does not offer it'
    cause: refuses.khalni-hydra
    rule: 118.7c
    fault: rule
    note: A reduction by coloured mana for each of something never comes off generic mana.
  compleated-may-apply-after-a-doubling:
    fail: [2026]
    seen: 'step 2 (resolve: top): the answer {pick: [Doubling Season]} was never asked for'
    cause: keyword.702.150a
    rule: '616.1'
    fault: rule
    note: Compleated is no replacement effect, so the player cannot order it with others.
  compleated-may-apply-before-a-doubling:
    fail: [2026]
    seen: 'step 2 (resolve: top): the answer {pick: [ajani]} was never asked for'
    cause: keyword.702.150a
    rule: '616.1'
    fault: rule
    note: Compleated is no replacement effect, so the player cannot order it with others.
  controller-orders-effects-on-counters:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: pick, by: alice, options: [Doubling Season, Hardened Scales]}, and the step''s `choices` have no answer to that'
    cause: asks-pick.battlegrowth
    rule: '616.1'
    fault: rule
    note: The player who puts the counters orders the replacement effects, not the permanent's controller.
  copy-has-the-adventure:
    fail: [2026]
    seen: 'the final expectation: objects.Clone.pt: expected 1/5, got 0/4'
    cause: entering.clone
    rule: 715.2b
    fault: rule
    note: A copy of an adventurer creature has no Adventure.
  copy-has-the-range-of-its-own-controller:
    fail: [2026]
    seen: 'the final expectation: players.dave.life: expected 18, got 16'
    cause: targets-illegal
    rule: '801.4'
    fault: rule
    note: A target beyond the range of a copy's controller still counts as legal when the copy resolves.
  copy-of-a-copy-has-its-exceptions:
    fail: [2026]
    seen: 'step 6 (advance: draw): the engine asks {kind: pick, by: alice, source: Clone, options: [Vesuvan Doppelganger, Clone, Grizzly Bears, Hill Giant]}, and the step''s `choices` have no answer to that'
    cause: targets.clone
    rule: 603.3d
    fault: card
    note: Vesuvan Doppelganger's upkeep ability chooses as it resolves, and has no target.
  counters-stay-when-their-destination-cannot-take-them:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.counters: expected {-1/-1: 2}, got {}'
    cause: layers.hill-giant
    rule: '122.5'
    fault: card
    note: Fate Transfer removes the counters even when they cannot be put on the second creature.
  creature-destroyed-with-its-equipment-was-equipped:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected hand, got graveyard'
    cause: missed-trigger.603.10a
    rule: 603.10a
    fault: rule
    note: Permanents that are destroyed together leave one by one, so a creature whose Equipment went first was not equipped.
  creature-with-nobody-to-return-to-is-exiled:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.zone: expected exile, got battlefield'
    cause: leaves-game
    rule: 800.4c
    fault: rule
    note: A permanent stays on the battlefield when control of it would return to a player who has left.
  cumulative-upkeep-chooses-for-each-counter:
    unsupported: [2026]
    seen: 'step 1 (advance: draw): the engine asks {kind: option, by: alice, source: Jötun Owl Keeper, options: [{W}, {U}]}, in words that the case does not have'
    note: ''
  cumulative-upkeep-sacrifices-a-creature-for-each-counter:
    unsupported: [2026]
    seen: 'step 1 (advance: draw): the engine asks for a pick in parts, so a wrong one cannot be offered whole'
    note: ''
  daybound-enters-transformed-at-night:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: Kavu Lair}], got []'
    cause: keyword.702.145b
    rule: 702.145b
    fault: rule
    note: At night a daybound permanent enters front face up, and is transformed afterwards.
  deathtouch-damage-counts-for-one-check-only:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected battlefield, got graveyard'
    cause: effect.704.5h
    rule: 704.5h
    fault: rule
    note: Damage from deathtouch is remembered past the next check.
  deathtouch-is-checked-only-once:
    fail: [2026]
    seen: 'the final expectation: objects.Darksteel Myr.zone: expected battlefield, got graveyard'
    cause: sublayers
    rule: 704.5h
    fault: rule
    note: Damage from deathtouch is remembered past the next check.
  defeated-siege-waits-for-its-trigger:
    fail: [2026]
    seen: 'the final expectation: objects.Invasion of Dominaria.zone: expected exile, got graveyard'
    cause: effect.704.5v
    rule: 310.11b
    fault: rule
    note: A Siege's whole ability is optional, so declining to cast it also skips the exile.
  delve-pays-for-a-cost-increase:
    fail: [2026]
    seen: 'step 2 (cast: Gurmag Angler): the engine refused a legal cast: XMage does not offer it'
    cause: keyword.702.66b
    rule: 702.66b
    fault: rule
    note: In deciding whether a spell can be cast, delve and improvise count only towards the cost before any increase.
  dependency-loop-applies-life-and-limb-first:
    fail: [2026]
    seen: 'the final expectation: objects.Taiga.types: expected [Creature, Land], got [Land]'
    cause: timestamps.life-and-limb
    rule: 613.8b
    fault: rule
    note: Life and Limb waits for Blood Moon although each depends on the other and it is older.
  diverted-token-is-owned-by-its-creator:
    fail: [2026]
    seen: 'the final expectation: objects.saproling.controller: expected alice, got bob'
    cause: layers.brand
    rule: '111.2'
    fault: rule
    note: A token is owned by the player under whose control it enters, not by its creator.
  double-faced-permanent-is-not-turned-face-down:
    fail: [2026]
    seen: 'the final expectation: objects.Thraben Gargoyle.face_up: expected true, got false'
    cause: effect.wall-of-deceit
    rule: '712.16'
    fault: rule
    note: A double-faced permanent that copies another creature can be turned face down.
  effect-locks-a-door:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: option, by: alice, source: Keys to the House, options: [Left, Right]}, in words that the case does not have'
    note: ''
  ending-combat-skips-end-of-combat-triggers:
    fail: [2026]
    seen: 'the final expectation: step: expected main2, got declare_attackers'
    cause: extra-declare-attackers
    rule: 724.2d
    fault: card
    note: After Mandate of Peace resolves, players get priority in the same step.
  ending-combat-skips-to-the-next-phase:
    fail: [2026]
    seen: 'the final expectation: step: expected main2, got declare_attackers'
    cause: extra-declare-attackers
    rule: 724.2d
    fault: card
    note: After Mandate of Peace resolves, players get priority in the same step.
  endless-loop-draws-around-each-of-its-controllers:
    unsupported: [2026]
    seen: 'step 4 (resolve: all): XMage leaves it to the players to agree that a loop is a draw'
    note: ''
  endless-loop-draws-only-for-players-in-range:
    unsupported: [2026]
    seen: 'step 4 (resolve: all): XMage leaves it to the players to agree that a loop is a draw'
    note: ''
  endless-mandatory-triggers-draw-the-game:
    unsupported: [2026]
    seen: 'step 4 (resolve: all): XMage leaves it to the players to agree that a loop is a draw'
    note: ''
  endless-replaced-loss-is-a-draw:
    fail: [2026]
    seen: 'the final expectation: result: expected draw, got ongoing'
    cause: replacement.lichs-mirror
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked again after a loss is replaced, so a player gets priority.
  entering-as-a-copy-applies-before-other-entry-effects:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: pick, by: alice, options: [Essence of the Wild, ghoul]}, and the step''s `choices` have no answer to that'
    cause: asks-pick.diregraf-ghoul
    rule: 616.1c
    fault: rule
    note: The player may apply another replacement effect before the one that makes the permanent a copy.
  entering-card-cannot-pick-itself:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine accepted the illegal answer {pick: [Hill Giant, Sutured Ghoul]}'
    cause: allows-pick.zombify
    rule: 614.13a
    fault: card
    note: Sutured Ghoul, entering from the graveyard, may exile itself.
  entering-tapped-is-not-becoming-tapped:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: City of Brass}]'
    cause: extra-trigger.603.2e
    rule: 603.2e
    fault: rule
    note: An effect that makes other permanents enter tapped taps them, and so triggers abilities.
  entry-ability-lost-in-the-graveyard-still-applies:
    fail: [2026]
    seen: 'the final expectation: objects.Diregraf Ghoul.tapped: expected true, got false'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: How a permanent enters is judged from the card where it is, not as it will be on the battlefield.
  equipment-falls-off-a-creature-taken-out-of-range:
    fail: [2026]
    seen: 'the final expectation: objects.Bonesplitter.attached_to: expected null, got Grizzly Bears'
    cause: unattach
    rule: '801.9'
    fault: rule
    note: Equipment stays on a creature that has left its controller's range of influence.
  event-out-of-range-triggers-nothing:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected [{ability: near}], got [{ability: far}, {ability: near}]'
    cause: extra-trigger.soul-warden
    rule: '801.7'
    fault: rule
    note: An event beyond the range of influence triggers abilities.
  existing-effect-makes-an-entry-effect-apply:
    fail: [2026]
    seen: 'the final expectation: objects.Urza''s Armor.tapped: expected true, got false'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Continuous effects that will apply to a permanent are ignored in judging how it enters.
  existing-effect-removes-an-entry-ability:
    fail: [2026]
    seen: 'the final expectation: objects.Spike Feeder.pt: expected 1/1, got 3/3'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Continuous effects that will apply to a permanent are ignored in judging how it enters.
  explore-by-several-goes-in-a-chosen-order:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage asks a question of no known kind: Choose order for Merfolk to explore? (Note: You will need to set "Auto-choose targets for player:" to "Off" in Preferences.)'
    note: ''
  face-down-copy-turns-up-as-what-it-copies:
    fail: [2026]
    seen: 'step 6 (turn_face_up: Grinning Demon): the engine refused a legal turn face up: XMage does not offer it'
    cause: refuses.grinning-demon
    rule: '708.10'
    fault: rule
    note: A face-down permanent that becomes a copy keeps its own morph, and does not get the copied one.
  face-down-copy-without-morph-stays-down:
    fail: [2026]
    seen: 'step 5 (turn_face_up: Grinning Demon): the engine accepted an illegal turn face up'
    cause: allows-turn-face-up.grinning-demon
    rule: '708.10'
    fault: rule
    note: A face-down permanent that becomes a copy keeps its own morph, and does not get the copied one.
  face-down-values-override-a-later-copy-effect:
    fail: [2026]
    seen: 'the final expectation: objects.stalker.subtypes: expected [], got [Wurm]'
    cause: alone.face-down-values-override-a-later-copy-effect
    rule: 613.2b
    fault: rule
    note: A face-down permanent that becomes a copy shows the copied card's subtypes.
  failed-draw-is-forgotten-after-one-check:
    fail: [2026]
    seen: 'the final expectation: result: expected ongoing, got {winner: bob}'
    cause: ends-early
    rule: 704.5b
    fault: rule
    note: A draw from an empty library is remembered for good, not only until the next check.
  flipped-permanent-copies-the-flipped-half:
    fail: [2026]
    seen: 'the final expectation: objects.Akki Lavarunner.current_name: expected Kenzo the Hardhearted, got Bushi Tenderfoot'
    cause: layers.707.3
    rule: '707.3'
    fault: rule
    note: A flipped permanent that copies a flip card gets its unflipped half.
  flipped-status-outlasts-a-copy:
    unsupported: [2026]
    seen: the bridge cannot place the designation flipped
    note: ''
  fog-needs-source-and-recipient-in-range:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected graveyard, got battlefield'
    cause: combat-damage
    rule: 801.13b
    fault: rule
    note: A prevention effect covers damage with one end beyond the range of influence.
  haunt-on-a-spell-needs-it-to-resolve:
    fail: [2026]
    seen: 'the final expectation: objects.first.zone: expected graveyard, got exile'
    cause: keyword.702.55a
    rule: 702.55a
    fault: rule
    note: Haunt triggers for a spell that was countered, not only for one that resolved.
  humility-after-opalescence-makes-everything-small:
    fail: [2026]
    seen: 'the final expectation: objects.Humility.pt: expected 1/1, got 4/4'
    cause: timestamps.613.6
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  humility-between-two-opalescences:
    fail: [2026]
    seen: 'the final expectation: objects.older.pt: expected 4/4, got null'
    cause: timestamps.613.6
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  improvise-pays-a-tax-too:
    fail: [2026]
    seen: 'step 1 (cast: Bastion Inventor): the engine refused a legal cast: XMage does not offer it'
    cause: keyword.702.126b
    rule: 702.126b
    fault: rule
    note: In deciding whether a spell can be cast, delve and improvise count only towards the cost before any increase.
  initiative-passes-from-a-leaver:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {pick: [Forest]} was never asked for'
    cause: leaves-stack
    rule: '726.4'
    fault: rule
    note: Nobody takes the initiative when its holder leaves the game.
  keeping-a-dying-legend-loses-both:
    fail: [2026]
    seen: 'the start: the answer {keep: dying} was never asked for'
    cause: legend-rule
    rule: '704.3'
    fault: rule
    note: State-based actions are performed one after another, so each sees what those before it did.
  keyword-counter-has-its-own-timestamp:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [flying], got []'
    cause: timestamps.613.7c
    rule: 613.7c
    fault: rule
    note: Keyword counters apply before every other effect in layer 6, whatever their timestamp.
  leaving-creature-is-seen-from-where-it-was:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: near}], got [{ability: far}, {ability: near}]'
    cause: extra-trigger.deathgreeter
    rule: '801.7'
    fault: rule
    note: An event beyond the range of influence triggers abilities.
  left-alone-is-attacking-alone:
    fail: [2026]
    seen: 'step 3 (block: {}): the engine accepted the illegal answer {block: {Hill Giant: Dream Prowler}}'
    cause: allows-block
    rule: '506.5'
    fault: rule
    note: A creature whose fellow attackers have left combat does not count as attacking alone.
  lichs-mirror-does-not-cure-poison:
    fail: [2026]
    seen: 'the final expectation: result: expected {winner: alice}, got ongoing'
    cause: replacement.lichs-mirror
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked again after a loss is replaced, so a player gets priority.
  limit-of-two-attackers-takes-two-of-three-that-must:
    fail: [2026]
    seen: 'step 1 (attack: [Hill Giant, Gray Ogre]): without asking, the engine declared [Hill Giant, Grizzly Bears]'
    cause: attacking-taps.508.1c
    rule: 508.1d
    fault: rule
    note: Creatures that must attack are declared up to the limit without asking, so the player cannot choose which.
  loop-need-not-be-broken-from-outside:
    unsupported: [2026]
    seen: 'step 4 (resolve: all): XMage leaves it to the players to agree that a loop is a draw'
    note: ''
  losing-hexproof-removes-its-variants:
    fail: [2026]
    seen: 'step 3 (cast: Murder): the engine refused a legal cast: XMage does not offer it'
    cause: refuses.destroy
    rule: 702.11e
    fault: rule
    note: An effect that takes hexproof away leaves hexproof from a colour in place.
  losing-on-life-triggers-abilities:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected [{ability: Blood Tyrant}], got []'
    cause: missed-trigger.603.9
    rule: '603.9'
    fault: card
    note: Blood Tyrant watches for an event that XMage never sends to triggered abilities.
  meld-makes-one-permanent:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage needs its card database for this'
    note: ''
  meld-pair-of-angels:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage needs its card database for this'
    note: ''
  meld-pair-with-a-land:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage needs its card database for this'
    note: ''
  melded-cards-are-exiled-by-one-choice:
    unsupported: [2026]
    seen: 'step 1 (advance: main2): XMage needs its card database for this'
    note: ''
  melded-cards-are-replaced-together:
    unsupported: [2026]
    seen: 'step 1 (advance: main2): XMage needs its card database for this'
    note: ''
  melded-cards-both-return-from-exile:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage needs its card database for this'
    note: ''
  melded-cards-both-return-from-the-graveyard:
    unsupported: [2026]
    seen: 'step 1 (advance: main2): XMage needs its card database for this'
    note: ''
  melded-permanent-dies-as-two-cards:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage needs its card database for this'
    note: ''
  melded-permanent-has-both-mana-values:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): XMage needs its card database for this'
    note: ''
  must-block-and-menace-draft-a-second-blocker:
    fail: [2026]
    seen: 'step 2 (block: {Razorgrass Screen: Boggart Brute, Wall of Wood: Boggart Brute}): the engine accepted the illegal answer {block: {}}'
    cause: allows-block.509.1c
    rule: 509.1c
    fault: rule
    note: A creature that must block is excused from an attacker with menace, though a second blocker is at hand.
  must-block-does-not-force-a-payment:
    fail: [2026]
    seen: 'step 2 (block: {}): the engine refused the legal answer {block: {}}'
    cause: refuses-block.509.1c
    rule: 509.1c
    fault: card
    note: Hipparion's cost to block is not recognised as one, so a requirement to block makes its controller pay.
  mutated-permanent-keeps-effects-on-the-spell:
    fail: [2026]
    seen: 'the final expectation: objects.Giant Spider.colors: expected [red], got [green]'
    cause: keyword.702.140f
    rule: 702.140f
    fault: rule
    note: An effect on a mutating spell does not carry over to the permanent.
  next-card-of-the-library-can-be-played-at-once:
    unsupported: [2026]
    seen: 'step 3 (cast: Shock): XMage asks for no mana, though sources are named'
    note: ''
  no-token-for-a-departed-player:
    fail: [2026]
    seen: 'the final expectation: count: expected 0 of {token: true}, got 1'
    cause: effect.genesis-chamber
    rule: 800.4b
    fault: rule
    note: A token is created for a player who has left the game.
  nonbasic-land-loses-its-entry-ability-to-blood-moon:
    fail: [2026]
    seen: 'step 1 (play: Steam Vents): the engine asks {kind: may, by: alice, source: Steam Vents}, and the step''s `choices` have no answer to that'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Continuous effects that will apply to a permanent are ignored in judging how it enters.
  one-blocker-stops-menace-through-its-band:
    fail: [2026]
    seen: 'step 2 (block: {Wall of Stone: Benalish Hero}): the engine refused the legal answer {block: {Wall of Stone: Benalish Hero}}'
    cause: keyword.702.22h
    rule: 702.22h
    fault: rule
    note: A block is spread over the band before it is checked, so menace on another member forbids it.
  opalescence-after-humility-sizes-the-enchantments:
    fail: [2026]
    seen: 'the final expectation: objects.Serra Angel.pt: expected 1/1, got 4/4'
    cause: layers.613.6
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  optional-counter-cannot-be-chosen-when-forbidden:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 20, got 17'
    cause: impossible-option
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  optional-mill-needs-enough-cards:
    fail: [2026]
    seen: 'the final expectation: players.alice.library: expected 2, got 0'
    cause: impossible-option
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  permanent-knows-how-its-spell-was-paid-for:
    fail: [2026]
    seen: 'the final expectation: objects.Kavu Titan.lacks: expected [trample], got [trample]'
    cause: layers.400.7d
    rule: '400.7'
    fault: card
    note: Kavu Titan keeps the trample from its kicker after it leaves the battlefield and returns.
  phasing-out-ends-an-effect-that-tracks-the-permanent:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.controller: expected bob, got alice'
    cause: outlasts
    rule: 702.26f
    fault: rule
    note: An effect that lasts while its source remains on the battlefield outlasts its phasing out.
  prepare-spell-is-copiable:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  prepared-permanent-gives-one-spell:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  prevention-by-source-misses-a-source-out-of-range:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 20'
    cause: combat-damage
    rule: 801.13b
    fault: rule
    note: A prevention effect covers damage with one end beyond the range of influence.
  prevention-of-simultaneous-damage-triggers-once:
    fail: [2026]
    seen: 'step 5 (expect): stack: expected [{ability: Selfless Squire}], got [{ability: Selfless Squire}, {ability: Selfless Squire}]'
    cause: extra-trigger.selfless-squire
    rule: '615.13'
    fault: rule
    note: Preventing simultaneous damage triggers once for each source.
  range-closes-up-only-with-the-next-turn:
    fail: [2026]
    seen: 'step 4 (cast: Shock): the engine refused a legal cast: XMage does not offer these targets'
    cause: refuses.dealdamage
    rule: 801.2c
    fault: rule
    note: As a turn begins, only the active player's range of influence is determined anew.
  redirected-attacker-needs-the-protector-in-range:
    fail: [2026]
    seen: 'step 3 (resolve: all): the answer {pick: [near]} was never asked for'
    cause: allows-pick.508.7e
    rule: 801.2d
    fault: rule
    note: A battle is within range through its controller only, not through its protector.
  redirected-damage-is-lost-out-of-range:
    fail: [2026]
    seen: 'the final expectation: players.carol.life: expected 20, got 17'
    cause: effect.lava-axe
    rule: 801.13a
    fault: rule
    note: Damage is redirected to a player beyond the range of its source's controller.
  replacement-is-gone-by-the-next-round:
    fail: [2026]
    seen: 'the final expectation: objects.Flight.zone: expected graveyard, got exile'
    cause: checks-once
    rule: '704.3'
    fault: rule
    note: State-based actions are performed one after another, so each sees what those before it did.
  results-of-damage-happen-as-one-event:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 3, got 5'
    cause: combat-damage.120.4c
    rule: 120.4c
    fault: rule
    note: Life lost to combat damage and life gained by lifelink are separate events, so a replacement sees the loss alone.
  returned-creature-enters-with-its-added-type:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 21, got 20'
    cause: missed-trigger.wayward-servant
    rule: 611.2e
    fault: card
    note: Rise from the Grave adds the type only after the creature has entered.
  room-not-cast-enters-locked:
    fail: [2026]
    seen: 'the final expectation: objects.room.colors: expected [], got [blue, white]'
    cause: layers.replenish
    rule: '709.5'
    fault: rule
    note: A Room that enters with both doors locked keeps their colours.
  sacrificed-source-keeps-wither:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.counters: expected {-1/-1: 1}, got {}'
    cause: departed-source
    rule: 702.80b
    fault: rule
    note: Wither is looked for on the card where it is now, not on the source as it last was on the battlefield.
  second-damage-step-comes-with-no-attacker-left:
    fail: [2026]
    seen: 'step 3 (advance: combat_damage): combat_damage went by without priority, and the game is in end_combat'
    cause: no-priority-in-combat-damage
    rule: '510.4'
    fault: rule
    note: The declare blockers and combat damage steps are skipped when no attacker is left, not only when none was declared.
  shield-counter-does-not-stop-damage-already-marked:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected graveyard, got battlefield'
    cause: lethal-damage
    rule: 122.1c
    fault: rule
    note: A shield counter replaces destruction by a state-based action, not only by an effect.
  shield-rechecks-its-sources-color:
    fail: [2026]
    seen: 'step 7 (expect): players.bob.life: expected 17, got 20'
    cause: effect.souls-fire
    rule: '615.9'
    fault: rule
    note: A shield against a chosen source does not check the source's colour again when the damage comes.
  shielded-player-picks-the-source-to-prevent:
    fail: [2026]
    seen: 'step 4 (advance: end_combat): the answer {pick: [Glistener Elf]} was never asked for'
    cause: replacement.615.7
    rule: '615.7'
    fault: rule
    note: A shield is used on whichever simultaneous damage XMage deals first; the player has no choice.
  shuffle-of-no-cards-still-shuffles:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 20'
    cause: keyword.701.24d
    rule: 701.24d
    fault: rule
    note: A library is not shuffled when no card was targeted to be shuffled into it.
  sneak-replaces-an-unblocked-attacker:
    fail: [2026]
    seen: 'the final expectation: objects.Foot Ninjas.tapped: expected true, got false'
    cause: keyword.702.190a
    rule: 702.190b
    fault: rule
    note: A creature cast with sneak enters neither tapped nor attacking.
  soulshift-returns-a-small-enough-spirit:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.702.46a
    rule: 702.46a
    fault: rule
    note: Soulshift returns the card without letting the player decline.
  spell-copy-had-no-mana-spent:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.damage: expected 1, got 2'
    cause: effect.radiant-flames
    rule: '707.10'
    fault: rule
    note: A copy of a spell counts the colours of mana spent on the original.
  started-effect-goes-on-after-its-ability-is-lost:
    fail: [2026]
    seen: 'the final expectation: objects.Forest.zone: expected battlefield, got graveyard'
    cause: layers.613.6
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  static-ability-forgets-a-card-that-left-exile:
    fail: [2026]
    seen: 'the final expectation: objects.Sutured Ghoul.pt: expected 2/2, got 5/5'
    cause: layers.604.7
    rule: '604.7'
    fault: card
    note: Sutured Ghoul still counts a card that has left exile.
  steps-go-on-after-the-only-attacker-dies:
    fail: [2026]
    seen: 'step 6 (expect): step: expected declare_blockers, got end_combat'
    cause: no-priority-in-declare-blockers
    rule: '508.8'
    fault: rule
    note: The declare blockers and combat damage steps are skipped when no attacker is left, not only when none was declared.
  still-a-land-keeps-an-earlier-creature-type:
    fail: [2026]
    seen: 'the final expectation: objects.Forest.subtypes: expected [Forest, Elf], got [Forest]'
    cause: timestamps.ambush-commander
    rule: 205.1b
    fault: rule
    note: An effect that makes lands creatures that are still lands removes their creature types.
  storm-counts-only-spells-cast-in-range:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 19, got 18'
    cause: stays-on-stack.grapeshot
    rule: '801.11'
    fault: rule
    note: Storm counts spells that were cast beyond the range of influence.
  suspend-haste-ends-with-a-change-of-control:
    fail: [2026]
    seen: 'the final expectation: objects.Keldon Halberdier.lacks: expected [haste], but it has [first strike, haste]'
    cause: outlasts
    rule: 702.62a
    fault: rule
    note: The haste from suspend stays when another player gains control of the creature.
  suspend-is-stopped-by-a-ban-on-casting:
    fail: [2026]
    seen: 'step 1 (special: suspend): the engine accepted an illegal special'
    cause: keyword.702.62c
    rule: 702.62c
    fault: rule
    note: A card can be suspended although an effect forbids casting it.
  token-copy-of-a-clone-has-one-face:
    fail: [2026]
    seen: 'the final expectation: count: expected 1 of {zone: battlefield, pt: 3/1}, got 2'
    cause: effect.moonmist
    rule: 707.8a
    fault: rule
    note: A token copy of a Clone of a double-faced permanent can transform.
  token-entering-blocking-never-blocked:
    fail: [2026]
    seen: 'step 5 (expect): objects.Cave Tiger.pt: expected 3/3, got 2/2'
    cause: missed-trigger.cave-tiger
    rule: 509.3d
    fault: rule
    note: A creature put onto the battlefield blocking does not trigger abilities that watch for being blocked by a creature.
  trampler-cannot-skip-a-blocker-by-overkill:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine accepted the illegal answer {assign: {Grizzly Bears: 4, bob: 2}}'
    cause: keyword.702.19b
    rule: 702.19b
    fault: rule
    note: Only the total that a trampler assigns to its blockers is checked, not each one's share.
  trampler-counts-another-attackers-damage:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine refused the legal answer {assign: {Palace Guard: 1, bob: 5}}'
    cause: keyword.702.19b
    rule: 702.19b
    fault: rule
    note: Lethal damage for trample leaves out what other attackers assign to the blocker in the same step.
  turn-order-and-not-seating-orders-arrivals:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [flying], got []'
    cause: timestamps.613.7m
    rule: 613.7m
    fault: rule
    note: The effects of permanents that enter together are not given their timestamps in turn order.
  two-lures-bind-a-creature-that-can-block-both:
    fail: [2026]
    seen: 'step 2 (block: {Foriysian Brigade: [one, other]}): the engine accepted the illegal answer {block: {Foriysian Brigade: one}}'
    cause: allows-block.509.1c
    rule: 509.1c
    fault: rule
    note: A creature that could obey two requirements to block need obey only one.
  unable-creature-does-not-excuse-an-able-one:
    fail: [2026]
    seen: 'step 1 (attack: [Grizzly Bears]): the engine refused the legal answer {attack: [Grizzly Bears]}'
    cause: refuses-attack.508.1d
    rule: 508.1d
    fault: rule
    note: A creature that must attack is declared and cannot be taken back, even if no legal attack includes it.
  undaunted-counts-the-opponents-left:
    fail: [2026]
    seen: 'step 3 (cast: Sublime Exhalation): the engine accepted an illegal cast'
    cause: keyword.702.125a
    rule: 702.125b
    fault: rule
    note: A player who has left the game counts as an opponent until the turn ends.
  unprepared-permanent-has-no-spell:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  waterbend-pays-only-its-own-part:
    fail: [2026]
    seen: 'step 2 (cast: Benevolent River Spirit): the engine refused a legal cast: XMage does not offer it'
    cause: refuses.benevolent-river-spirit
    rule: 701.67b
    fault: rule
    note: A cost increase turns a waterbend cost into plain generic mana, which nothing can be tapped for.
  wish-finds-nothing-in-commander:
    unsupported: [2026]
    seen: XMage's Commander decks have no sideboard but a companion
    note: ''
