# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: phase
  version: 0.103.0
  editions: [2026, 2026-11]
lacks:
- Aegar, the Freezing Flame
- Aegis of the Legion
- Akki Lavarunner // Tok-Tok, Volcano Born
- Altar of the Pantheon
- Arcanum Wings
- Arcbound Wanderer
- Baneblade Scoundrel // Baneclaw Marauder
- Benalish Commander
- Budoka Gardener // Dokai, Weaver of Life
- Bushi Tenderfoot // Kenzo the Hardhearted
- Captain's Maneuver
- Carth the Lion
- Command Tower
- Cytoshape
- Darksteel Garrison
- Dispossess
- Divine Intervention
- Essence of the Wild
- Exalted Dragon
- Eye of Doom
- Firkraag, Cunning Instigator
- Frontline Heroism
- Gather Specimens
- Gisela, the Broken Blade
- Goblin Glasswright // Craft with Pride
- Graf Rats
- Guardian of New Benalia
- Hanweir Battlements
- Hipparion
- Hostage Taker
- Jolly Gerbils
- Kaheera, the Orphanguard
- Lieutenants of the Guard
- Lobotomy
- Magical Hack
- Mistbind Clique
- Morality Shift
- Nevinyrral, Urborg Tyrant
- Nuclear Fallout
- Octomancer
- Portal Mage
- Psychogenic Probe
- Rasputin Dreamweaver
- Ray of Command
- Rime Dryad
- Rowen
- Ruthless Ripper
- Sacred Ground
- Selfless Squire
- Serra Paragon
- Sleight of Mind
- Sutured Ghoul
- The Very Soil Shall Shake
- Tolaria
- Triskaidekaphobia
- Venerated Teacher
- Viridian Betrayers
- bands
- chance
- conspiracy
- first-turn
- one-defender
- range-of-influence
- sideboard
- stickers
- structured-abilities
- vanguard
cases:
  ability-that-draws-and-adds-mana-resolves-at-once:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: Darkwater Egg}]'
    cause: turn-draw
    rule: 605.1a
    fault: rule
    note: An ability that adds mana and draws or mills is no mana ability, as in the update of November 2026.
  ability-that-mills-for-mana-pays-for-a-spell:
    fail: [2026]
    seen: 'step 1 (cast: Bonesplitter): the engine refused a legal cast: a source to pay with has no mana ability'
    cause: refuses.bonesplitter
    rule: 605.1a
    fault: rule
    note: An ability that adds mana and draws or mills is no mana ability, as in the update of November 2026.
  absorb-applies-to-each-damage-anew:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Lymph Sliver.zone: expected battlefield since nothing accounts for its leaving, got graveyard'
    cause: keyword.702.64a
    rule: 702.64a
    fault: rule
    note: Absorb that a static ability gives prevents nothing.
  absorb-twice-prevents-twice:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.hit.zone: expected battlefield since nothing accounts for its leaving, got graveyard'
    cause: keyword.702.64c
    rule: 702.64a
    fault: rule
    note: Absorb that a static ability gives prevents nothing.
  acquired-abilities-have-separate-limits:
    fail: [2026, 2026-11]
    seen: 'step 4 (activate: Necrotic Ooze): the engine refused a legal activate: the object has no activated ability number 2'
    cause: refuses.apply
    rule: 602.5c
    fault: rule
    note: Two acquired abilities with the same wording are merged into one.
  adventure-can-be-named:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: top): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  adventure-copy-is-the-adventure:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Venture Deeper): there is no rules text for Venture Deeper; give a card file that has it'
    note: ''
  adventure-exiles-and-the-creature-follows:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Venture Deeper): there is no rules text for Venture Deeper; give a card file that has it'
    note: ''
  adventure-has-its-own-timing:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (cast: Web Shot): there is no rules text for Web Shot; give a card file that has it'
    note: ''
  adventure-spell-is-no-creature:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Venture Deeper): there is no rules text for Venture Deeper; give a card file that has it'
    note: ''
  adventure-without-target-is-not-exiled:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Web Shot): there is no rules text for Web Shot; give a card file that has it'
    note: ''
  adventurer-on-the-library-is-judged-by-the-part-cast:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Stomp): there is no rules text for Stomp; give a card file that has it'
    note: ''
  after-blockers-begins-with-that-step:
    fail: [2026, 2026-11]
    seen: 'step 4 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.createtoken-draw
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  after-blockers-never-comes-without-an-attack:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Late Rally): the engine accepted an illegal cast'
    cause: allows-cast.506.7f
    rule: 506.7f
    fault: rule
    note: A spell for "after blockers are declared" can be cast in a combat that had no such step.
  after-upkeep-means-after-the-first-upkeep:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Reset): the engine accepted an illegal cast'
    cause: allows-cast.reset
    rule: '503.2'
    fault: card
    note: Reset is read without its restriction to after the upkeep.
  aftermath-countered-is-exiled:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Ribbons): there is no rules text for Ribbons; give a card file that has it'
    note: ''
  aftermath-is-cast-from-the-graveyard-only:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Ribbons): there is no rules text for Ribbons; give a card file that has it'
    note: ''
  amplify-counts-revealed-cards-of-a-shared-type:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {pick: [Shivan Dragon, Shivan Dragon]} was never asked for'
    cause: keyword.702.38a
    rule: 702.38a
    fault: rule
    note: Amplify asks for no cards to reveal, and gives no counters.
  amplify-twice-counts-the-same-card-twice:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {pick: [Grizzly Bears]} was never asked for'
    cause: keyword.702.38b
    rule: 702.38a
    fault: rule
    note: Amplify asks for no cards to reveal, and gives no counters.
  animations-of-one-land-take-turns:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.tomb.pt: expected 6/6, got 4/4'
    cause: timestamps.613.6
    rule: 604.3a
    fault: card
    note: The size that Svogthos, the Restless Tomb gives itself is read as characteristic-defining.
  any-battle-without-defense-waits-for-its-trigger:
    fail: [2026]
    seen: 'step 3 (expect): objects.Border Watch.zone: expected battlefield, got graveyard'
    cause: effect.704.5v
    rule: 704.5v
    fault: rule
    note: A battle that is no Siege does not wait for its own trigger at no defense, as in the update of November 2026.
  artifact-taps-for-mana-and-is-then-sacrificed-for-more:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Juggernaut): tapping a named source does more than add mana'
    note: ''
  as-it-transforms-is-part-of-transforming:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected 0, got 1'
    cause: extra-trigger.sephiroth-fabled-soldier--sephiroth-one-winged-angel
    rule: '712.20'
    fault: rule
    note: What happens as a permanent transforms is put on the stack.
  ascend-applies-before-triggers-are-checked:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.702.131d
    rule: 702.131d
    fault: rule
    note: Enters triggers are checked before the city's blessing from the tenth permanent has its effect.
  ascend-on-a-spell-counts-as-it-resolves:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.hand: expected 3, got 2'
    cause: keyword.702.131a
    rule: 702.131a
    fault: rule
    note: A spell with ascend resolves as if its controller had no city's blessing.
  assimilate-takes-a-permanent-for-good:
    unsupported: [2026-11]
    seen: phase.rs marks part of Join Us as unimplemented
    note: ''
  attack-requirements-are-counted-not-creatures:
    fail: [2026, 2026-11]
    seen: 'step 2 (attack: [Goblin Brigand]): the engine accepted the illegal answer {attack: [Bloodrock Cyclops]}'
    cause: allows-attack.508.1d
    rule: 508.1d
    fault: rule
    note: Two requirements on one creature count as one.
  attacker-of-a-player-who-left-deals-no-damage:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 20, got 22'
    cause: combat-damage.510.1b
    rule: 800.4e
    fault: rule
    note: Combat damage is still dealt to a player who has left the game.
  attacker-taken-by-a-licid-leaves-combat:
    fail: [2026, 2026-11]
    seen: 'step 4 (expect): objects.Hill Giant.attacking: expected false, got true'
    cause: removed-from-combat.506.4
    rule: '506.4'
    fault: rule
    note: An attacker whose controller changes by a static effect stays in combat and deals damage.
  attacker-that-stops-being-a-creature-leaves-combat:
    fail: [2026, 2026-11]
    seen: 'step 4 (expect): objects.Jade Statue.attacking: expected false, got true'
    cause: removed-from-combat.506.4
    rule: '506.4'
    fault: rule
    note: A permanent that stops being a creature stays in combat.
  aura-falls-when-its-land-stops-being-a-creature:
    fail: [2026, 2026-11]
    seen: 'step 6 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  aura-on-a-player-stays-only-if-it-enchants-players:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Pacifism.zone: expected graveyard, got battlefield'
    cause: aura-falls
    rule: 704.5m
    fault: rule
    note: An Aura with enchant creature stays attached to a player.
  aura-trigger-finds-the-aura-in-the-graveyard:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Angelic Destiny.zone: expected hand, got graveyard'
    cause: effect.603.6e
    rule: 400.7f
    fault: rule
    note: An Aura's trigger on its creature's death does not find the Aura in the graveyard.
  bargain-unpaid-needs-no-target:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Brave the Wilds): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.apply-if-move-remember-search-shuffle
    rule: 702.166d
    fault: rule
    note: A spell that is not bargained still needs the target of its bargained part.
  battle-creature-enters-but-is-not-attacking:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): objects.Rampart Dragon.attacking: expected false, got true'
    cause: effect.506.3f
    rule: 506.3f
    fault: rule
    note: A creature that is also a battle can be put onto the battlefield attacking.
  battle-gets-a-new-protector-when-the-old-one-leaves:
    fail: [2026, 2026-11]
    seen: 'step 2 (concede: bob): the answer {pick: [dave]} was never asked for'
    cause: battle-protector
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked after a concession, only after the next move.
  battle-that-is-a-creature-cannot-attack:
    fail: [2026, 2026-11]
    seen: 'step 4 (attack: [Jade Statue]): the engine accepted the illegal answer {attack: [siege]}'
    cause: allows-attack.508.1a
    rule: 508.1a
    fault: rule
    note: A battle that is a creature can attack.
  battle-that-is-a-creature-cannot-block:
    fail: [2026, 2026-11]
    seen: 'step 3 (block: {Wall of Wood: Grizzly Bears}): the engine accepted the illegal answer {block: {siege: Grizzly Bears}}'
    cause: allows-block.509.1a
    rule: 509.1a
    fault: rule
    note: A battle that is a creature can block.
  battle-with-no-type-is-protected-by-its-new-controller:
    fail: [2026-11]
    seen: 'the final expectation: objects.Border Post.protector: expected alice, got bob'
    cause: battle-protector
    rule: '310.10'
    fault: rule
    note: A battle with no battle type keeps its protector when its controller changes, as before the update of November 2026.
  beam-me-up-returns-a-creature-and-exiles-the-card:
    unsupported: [2026-11]
    seen: phase.rs marks part of Parting Gift as unimplemented
    note: ''
  becoming-a-creature-replaces-the-card-type:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Jace Beleren.types: expected [Creature], got [Creature, Planeswalker]'
    cause: layers.205.1a
    rule: 205.1a
    fault: card
    note: Sarkhan the Masterless is read as adding the creature type, not as replacing the others.
  becoming-blocked-leaves-real-blocks-alone:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Fog Patch): the engine refused a legal cast: the engine wants another target'
    cause: refuses.setstatus
    rule: 601.2c
    fault: card
    note: Fog Patch is read as having a target.
  before-a-skipped-damage-step-ends-with-the-attackers-step:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Berserk): the engine refused a legal cast: Action not allowed: Casting restriction not satisfied: BeforeCombatDamage'
    cause: no-priority-in-declare-attackers
    rule: '508.2'
    fault: rule
    note: Nobody gets priority in the declare attackers step when nothing attacks.
  before-attackers-means-the-first-combat:
    fail: [2026, 2026-11]
    seen: 'step 5 (activate: late): the engine accepted an illegal activate'
    cause: allows-activate.506.7d
    rule: 506.7d
    fault: rule
    note: '"Before attackers are declared" opens again in a second combat phase.'
  before-damage-in-a-skipped-combat-ends-with-the-main-phase:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Berserk): the engine refused a legal cast: Action not allowed: Casting restriction not satisfied: BeforeCombatDamage'
    cause: refuses.apply-delay-destroy-if-triggered
    rule: 506.7e
    fault: rule
    note: A spell for "before the combat damage step" is refused in the first main phase.
  bestow-is-no-creature-spell-for-a-permission:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Nyxborn Rollicker): the adapter cannot ask phase.rs for bestow'
    note: ''
  bestowed-aura-is-a-creature-as-soon-as-its-host-leaves:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Crusader of Odric.zone: expected battlefield, got graveyard'
    cause: keyword.702.103f
    rule: 702.103f
    fault: rule
    note: A bestowed Aura is not yet a creature at the first check after its host has left.
  blight-cannot-be-chosen-without-a-creature:
    fail: [2026, 2026-11]
    seen: 'the final expectation: count: expected 0 of {zone: battlefield, token: true}, got 2'
    cause: impossible-option
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  blighted-creature-is-the-one-chosen:
    unsupported: [2026, 2026-11]
    seen: phase.rs marks part of Withering Wing as unimplemented
    note: ''
  blocked-attacker-does-not-become-blocked-again:
    fail: [2026, 2026-11]
    seen: 'step 5 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.createtoken-draw
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  blocker-splits-damage-among-attackers-in-no-order:
    fail: [2026, 2026-11]
    seen: 'step 3 (advance: end_combat): the answer {assign: {Grizzly Bears: 1, Horned Turtle: 1}} was never asked for'
    cause: does-not-ask-assign.510.1
    rule: 510.1d
    fault: rule
    note: The damage of a creature that blocks two attackers is divided without asking its controller.
  blocker-stays-blocking-after-its-attacker-leaves:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Craw Wurm.blocking: expected true, got false'
    cause: stops-blocking
    rule: 509.1g
    fault: rule
    note: A blocker stops being a blocking creature when its attacker leaves combat; Righteousness cannot target it either.
  blocking-planeswalker-stays-attacked-when-no-longer-a-creature:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Jace Beleren.counters: expected {loyalty: 1}, got {}'
    cause: removed-from-combat.506.4d
    rule: 506.4d
    fault: rule
    note: A planeswalker that stops being a creature goes on blocking, and is dealt the attacker's damage.
  blood-moon-switches-off-an-earlier-urborg:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Forest.subtypes: expected [Forest], got [Forest, Swamp]'
    cause: dependency-in-type-layer
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that removes its ability.
  bonus-for-untapped-creatures-ends-on-tapping:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Prodigal Sorcerer.pt: expected 1/1, got 1/3'
    cause: layers.611.3a
    rule: 611.3a
    fault: rule
    note: Tapping for a cost does not make the engine apply the layers again.
  bonus-of-equipment-ends-as-it-comes-off:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.White Knight.pt: expected 2/2, got 4/2'
    cause: layers.611.3a
    rule: '613.5'
    fault: rule
    note: Equipment is unattached, but the creature keeps the bonus until something else makes the engine apply the layers again.
  bonus-taken-from-negative-power-is-zero:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Craw Wurm.pt: expected 6/4, got 3/1'
    cause: layers.107.1b
    rule: 107.1b
    fault: rule
    note: A bonus taken from negative power is negative instead of zero.
  bonus-waits-for-the-vehicle:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Smuggler''s Copter.pt: expected 4/4, got 3/3'
    cause: extra-trigger.veteran-motorist
    rule: 702.122b
    fault: rule
    note: A "crews a Vehicle" ability triggers only as crew resolves, and does nothing for the Vehicle.
  card-exiled-again-is-a-new-object:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Pull from Eternity): the engine refused a legal cast: the engine does not offer that target'
    cause: refuses.move
    rule: 601.2c
    fault: card
    note: Pull from Eternity is read without the zone of its target, and cannot target an exiled card.
  cards-exiled-until-return-together:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 25, got 24'
    cause: missed-trigger.essence-warden
    rule: 610.3d
    fault: rule
    note: Cards whose exile ends at one moment return one by one.
  cascade-on-a-condition-works-on-the-stack:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.702.85a
    rule: 702.85a
    fault: card
    note: Bloodbraid Marauder does not get its conditional cascade on the stack.
  case-copy-is-unsolved:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place the designation solved in phase.rs
    note: ''
  case-is-solved-at-the-end-step:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): stack: expected 1, got 0'
    cause: keyword.702.169a
    rule: 719.3a
    fault: card
    note: Case of the Gateway Express is read with a condition that never holds.
  case-stays-solved:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place the designation solved in phase.rs
    note: ''
  case-unsolved-does-not-trigger:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected 0, got 1'
    cause: keyword.702.169c
    rule: 702.169c
    fault: rule
    note: A Case's solved ability triggers while it is unsolved.
  cast-only-restriction-works-in-hand:
    fail: [2026, 2026-11]
    seen: 'step 4 (cast: Fog Patch): the engine refused a legal cast: the engine recorded other targets: c1'
    cause: refuses.setstatus
    rule: 601.2c
    fault: card
    note: Fog Patch is read as having a target.
  caster-keeps-priority-over-opponents-trigger:
    fail: [2026, 2026-11]
    seen: 'the final expectation: priority: expected bob, got alice'
    cause: priority-after-acting
    rule: 117.3c
    fault: rule
    note: When a cast triggers an ability, the active player gets priority instead of the caster.
  champion-returns-the-exiled-creature:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseOneOfBranch'
    note: ''
  choice-of-x-decides-whether-a-ban-applies:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Rolling Thunder): the engine refused a legal cast: Action not allowed: A static ability prevents you from casting this spell'
    cause: refuses.dealdamage
    rule: 601.3a
    fault: rule
    note: A ban on casting is judged before X is chosen.
  choosing-a-triggers-target-does-not-give-priority:
    fail: [2026, 2026-11]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-in-combat-damage
    rule: '510.3'
    fault: rule
    note: The player who chose a trigger's target gets priority instead of the active player.
  choosing-in-a-resolution-does-not-give-priority:
    fail: [2026, 2026-11]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: The player who made a choice in a resolution gets priority instead of the active player.
  cipher-casts-a-copy-on-combat-damage:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt CipherEncodeChoice'
    note: ''
  cipher-ends-when-the-creature-leaves:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt CipherEncodeChoice'
    note: ''
  clash-is-won-by-the-greater-mana-value:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ClashCardPlacement'
    note: ''
  clash-with-a-tie-has-no-winner:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ClashCardPlacement'
    note: ''
  cleanup-step-trigger-uses-the-stack:
    fail: [2026, 2026-11]
    seen: 'step 4 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  cloaked-disguise-may-use-its-disguise-cost:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (turn_face_up: Nightdrinker Moroii): phase.rs cannot be told which cost turns a permanent face up'
    note: ''
  cloaked-instant-cannot-turn-face-up:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Break Open): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.counter-may
    rule: 601.2c
    fault: card
    note: Break Open is put on the stack with no target.
  cloaked-morph-may-use-its-morph-cost:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (turn_face_up: Daru Lancer): phase.rs cannot be told which cost turns a permanent face up'
    note: ''
  cloaking-two-is-two-events:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): only a part of the answer {pick: [Shock, Island]} was asked for'
    cause: keyword.701.58e
    rule: 701.58a
    fault: card
    note: Hide in Plain Sight is read without its cloaking.
  collect-evidence-cannot-be-chosen-with-too-little:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Sample Collector.counters: expected {}, got {+1/+1: 1}'
    cause: impossible-option
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  connive-by-several-goes-in-a-chosen-order:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {pick: [Hill Giant]} was never asked for'
    cause: keyword.701.50d
    rule: 701.50d
    fault: rule
    note: Of two targets that are each to connive, only the first does.
  control-of-an-aura-decides-control-of-its-host:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.controller: expected alice, got bob'
    cause: dependency-in-control-layer
    rule: 613.8a
    fault: rule
    note: An Aura's control effect does not wait for a later one that changes who controls the Aura.
  copy-enters-with-the-exceptions-counters:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Altered Ego.pt: expected 5/5, got 3/3'
    cause: entering.707.9
    rule: '707.9'
    fault: card
    note: Altered Ego is read without its counters.
  copy-has-the-adventure:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Clone.pt: expected 1/5, got 0/4'
    cause: entering.clone
    rule: 715.2a
    fault: card
    note: Mysterious Pathlighter is read without its replacement effect.
  copy-of-a-back-face-has-no-mana-value:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place the designation transformed in phase.rs
    note: ''
  copy-of-a-card-is-cast:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (resolve: all): the adapter has no question for phase.rs''s prompt CopyRetarget for a copy without targets'
    note: ''
  copy-of-a-copy-has-its-exceptions:
    fail: [2026, 2026-11]
    seen: 'step 5 (expect): objects.Clone.colors: expected [blue], got [green]'
    cause: layers.707.3
    rule: 707.9c
    fault: card
    note: Vesuvan Doppelganger copies the colour too.
  counter-doubling-applies-to-entry-but-not-to-costs:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Jace Beleren.counters: expected {loyalty: 8}, got {loyalty: 10}'
    cause: effect.614.16
    rule: '614.16'
    fault: rule
    note: Doubling Season doubles the counters of a loyalty cost.
  counters-apply-among-other-modifiers:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.pt: expected 3/5, got 3/3'
    cause: layers.613.4c
    rule: 613.4c
    fault: rule
    note: Counters are added after all other modifiers, not among them.
  creation-is-replaced-before-continuous-effects:
    fail: [2026, 2026-11]
    seen: 'the final expectation: count: expected 1 of {zone: battlefield, token: true, tapped: true}, got 0'
    cause: keyword.701.7b
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  creature-destroyed-with-its-equipment-was-equipped:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected hand, got graveyard'
    cause: missed-trigger.603.10a
    rule: 603.10a
    fault: rule
    note: Permanents that are destroyed together leave one by one, so a creature whose Equipment went first was not equipped.
  creature-dies-in-cleanup-when-its-boost-ends:
    fail: [2026, 2026-11]
    seen: 'step 5 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  creature-sent-at-a-departed-planeswalker-is-not-attacking:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Ninja of the Deep Hours.attacking: expected false, got true'
    cause: leaves-stack
    rule: 602.2a
    fault: rule
    note: Ninjutsu takes effect at once, without using the stack.
  creature-with-nobody-to-return-to-is-exiled:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.zone: expected exile, got battlefield'
    cause: leaves-game
    rule: 800.4c
    fault: rule
    note: A permanent whose control would go back to a player who has left is not exiled.
  crew-is-barred-to-a-creature-that-cannot:
    fail: [2026, 2026-11]
    seen: 'step 1 (activate: Sky Skiff): the engine accepted an illegal activate'
    cause: keyword.702.122c
    rule: 702.122c
    fault: card
    note: A creature that Revoke Privileges enchants can still crew.
  crew-is-done-by-the-creatures-tapped:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Sky Skiff.has: expected [first strike], got [crew, flying]'
    cause: keyword.702.122b
    rule: 702.122b
    fault: rule
    note: A "crews a Vehicle" ability triggers only as crew resolves, and does nothing for the Vehicle.
  cumulative-upkeep-chooses-for-each-counter:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (advance: draw): the adapter has no question for phase.rs''s prompt UnlessPaymentChooseCost'
    note: ''
  cumulative-upkeep-sacrifices-a-creature-for-each-counter:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (advance: draw): the engine asks for a pick in parts, so a wrong one cannot be offered whole'
    note: ''
  cycling-trigger-works-from-where-the-card-went:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: top): the answer {may: true} was never asked for'
    cause: keyword.702.29c
    rule: 702.29c
    fault: rule
    note: A card's own cycling trigger works only if the card reaches the graveyard.
  damage-from-two-blockers-triggers-once:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Fungusaur.counters: expected {+1/+1: 4}, got {+1/+1: 5}'
    cause: extra-trigger.510.2
    rule: '510.2'
    fault: rule
    note: Combat damage from several sources triggers an ability once for each.
  day-begins-without-a-change:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected 1, got 0'
    cause: missed-trigger.firmament-sage
    rule: 731.1a
    fault: rule
    note: Day becoming night as a turn begins triggers nothing.
  daybound-permanent-starts-the-day:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 6/5, got 2/5'
    cause: keyword.702.145d
    rule: 702.145d
    fault: rule
    note: A permanent with daybound does not make it day.
  dead-attacker-is-known-by-what-was-attached:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.hand: expected 2, got 1'
    cause: effect.608.2h
    rule: 608.2h
    fault: rule
    note: What was attached to a creature that has died is not counted as it last was.
  dead-blocker-is-known-by-what-it-blocked:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.graveyard: expected [Hill Giant], got [Hill Giant, Grizzly Bears]'
    cause: effect.608.2h
    rule: 608.2c
    fault: card
    note: Abu Ja'far is read as destroying every creature.
  death-in-cleanup-lets-both-players-act:
    fail: [2026, 2026-11]
    seen: 'step 4 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  deathtouch-damage-counts-for-one-check-only:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected battlefield, got graveyard'
    cause: effect.704.5h
    rule: 704.5h
    fault: rule
    note: Deathtouch damage is remembered past the next check.
  deathtouch-is-checked-only-once:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Darksteel Myr.zone: expected battlefield, got graveyard'
    cause: stops-blocking
    rule: 704.5h
    fault: rule
    note: Deathtouch damage is remembered past the next check.
  deathtouch-needs-damage-to-be-dealt:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  defining-ability-works-in-graveyard:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Graceful Restoration): the engine accepted an illegal cast'
    cause: allows-cast.graceful-restoration
    rule: 113.6a
    fault: rule
    note: A power that an ability defines is not worked out in the graveyard.
  delayed-trigger-destroys-what-a-dead-blocker-blocked:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected battlefield since nothing accounts for its leaving, got graveyard'
    cause: targets.defiant-vanguard
    rule: 608.2c
    fault: card
    note: Defiant Vanguard's delayed trigger destroys every creature.
  delayed-trigger-waits-for-the-next-untapping:
    unsupported: [2026, 2026-11]
    seen: phase.rs marks part of Waking Idol as unimplemented
    note: ''
  departed-player-pays-nothing:
    fail: [2026, 2026-11]
    seen: 'step 3 (resolve: all): the engine asks {kind: may, by: bob, source: Rhystic Study}, and the step''s `choices` have no answer to that'
    cause: priority-after-acting
    rule: 800.4f
    fault: rule
    note: A player who has left the game is asked whether to pay.
  departed-players-delayed-trigger-never-comes:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.zone: expected exile, got battlefield'
    cause: extra-trigger.turn-to-mist
    rule: 800.4d
    fault: rule
    note: The delayed trigger of a player who has left the game is put on the stack.
  departed-source-is-read-as-last-known:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 16, got 19'
    cause: departed-source
    rule: 608.2h
    fault: rule
    note: The power of a source that has left the battlefield is read as printed, not as last known.
  departed-source-keeps-its-lifelink:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 21, got 20'
    cause: departed-source
    rule: 608.2h
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  dependency-is-judged-again-after-each-effect:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.urborg.subtypes: expected [Goblin, Swamp], got [Swamp]'
    cause: dependency-in-type-layer
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that changes what it applies to.
  detain-stops-attacks-and-abilities-for-a-round:
    fail: [2026, 2026-11]
    seen: 'step 4 (activate: Prodigal Sorcerer): the engine accepted an illegal activate'
    cause: keyword.701.35a
    rule: 701.35a
    fault: rule
    note: The abilities of a detained permanent can be activated.
  devour-counts-the-sacrificed-creatures:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 24, got 22'
    cause: keyword.702.82a
    rule: 702.82b
    fault: card
    note: Marrow Chomper is read without "for each creature it devoured".
  disturb-spell-is-the-back-face-on-the-stack:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.angler.zone: expected exile, got graveyard'
    cause: keyword.702.146a
    rule: 702.146a
    fault: rule
    note: A countered disturb spell goes to the graveyard in spite of its back face's replacement.
  division-stays-with-new-targets:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Craw Wurm.damage: expected 1, got 0'
    cause: priority-after-resolving
    rule: 115.7f
    fault: rule
    note: A new target does not get the share of divided damage that the old one had.
  double-strike-gained-after-striking-gives-a-second-blow:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  doubled-mana-has-no-restriction:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): players.alice.mana: expected CCCCCC, got CCC'
    cause: extra-trigger.doubling-cube
    rule: 605.1a
    fault: card
    note: Doubling Cube's ability is not read as a mana ability, and uses the stack.
  doubling-mana-adds-each-type-again:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.mana: expected GGGG, got GG'
    cause: keyword.701.10f
    rule: 605.1a
    fault: card
    note: Doubling Cube's ability is not read as a mana ability, and uses the stack.
  dungeon-is-completed-after-its-last-room:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  each-defender-has-their-own-blocker-limit:
    fail: [2026, 2026-11]
    seen: 'step 2 (block: {Wall of Wood: Grizzly Bears, Wall of Stone: Hill Giant}): the engine refused the legal answer {block: {Wall of Wood: Grizzly Bears, Wall of Stone: Hill Giant}}'
    cause: refuses-block
    rule: 802.4b
    fault: rule
    note: A limit on blockers counts the blocks of all defending players together.
  each-exalted-counter-triggers:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.pt: expected 5/5, got 3/3'
    cause: missed-trigger.122.1b
    rule: 122.1b
    fault: rule
    note: Exalted counters give no bonus to a creature that attacks alone.
  each-kicker-has-its-own-trigger:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the engine asks {kind: targets, by: alice, source: Stormscape Battlemage, options: [Hill Giant, Stormscape Battlemage]}, and the step''s `choices` have no answer to that'
    cause: keyword.702.33f
    rule: 702.33f
    fault: rule
    note: The trigger of a kicker that was not paid goes on the stack too.
  each-player-returns-a-creature-at-the-same-moment:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 21, got 20'
    cause: missed-trigger.101.4
    rule: '101.4'
    fault: rule
    note: What each player does in one instruction happens player by player instead of at once.
  echo-is-owed-again-by-a-new-controller:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Pouncing Jaguar.zone: expected graveyard, got battlefield'
    cause: keyword.702.30a
    rule: 702.30a
    fault: rule
    note: Echo does not trigger for a player who has gained control of the permanent.
  effect-lasts-until-the-departed-players-turn-would-begin:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.pt: expected 3/3, got 1/1'
    cause: outlasts
    rule: 800.4m
    fault: rule
    note: An effect that lasts until the next turn of a player who has left outlasts the point where that turn would begin.
  effect-locks-a-door:
    unsupported: [2026, 2026-11]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  effect-on-a-graveyard-card-ends-with-its-source:
    fail: [2026, 2026-11]
    seen: 'step 1 (expect): objects.Grizzly Bears.lacks: expected [haste], but it has [haste]'
    cause: dependency-in-ability-layer
    rule: 613.1f
    fault: rule
    note: A static ability of a graveyard card applies although the card has lost it.
  effect-unlocks-a-door:
    unsupported: [2026, 2026-11]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  emblem-works-in-the-command-zone:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place an emblem in phase.rs
    note: ''
  enchant-twice-needs-both-qualities:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Picky Charm): the engine accepted an illegal cast'
    cause: keyword.702.5c
    rule: 702.5c
    fault: rule
    note: An Aura with two enchant abilities can target what fits only one.
  end-of-combat-trigger-misses-a-removed-blocker:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Giant Spider.zone: expected battlefield, got graveyard'
    cause: effect.506.4
    rule: 608.2c
    fault: card
    note: Kjeldoran Frostbeast is read as destroying every creature.
  ending-an-effect-uses-no-stack:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (special: end effect): the adapter cannot ask phase.rs for the special action end effect'
    note: ''
  ending-combat-skips-to-the-next-phase:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Mandate of Peace.zone: expected exile, got graveyard'
    cause: end-the-turn
    rule: 724.2b
    fault: rule
    note: The spell that ends the combat phase is not exiled.
  ending-the-turn-exiles-the-stack-and-goes-to-cleanup:
    fail: [2026, 2026-11]
    seen: 'the final expectation: step: expected upkeep, got cleanup'
    cause: extra-cleanup
    rule: 724.1f
    fault: rule
    note: When an effect ends the turn, a player gets priority in the cleanup step although nothing triggered.
  endless-mandatory-triggers-draw-the-game:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (resolve: all): phase.rs is too slow for a game of over 400 moves'
    note: ''
  endless-replaced-loss-is-a-draw:
    fail: [2026, 2026-11]
    seen: 'the final expectation: result: expected draw, got {winner: bob}'
    cause: replacement.lichs-mirror
    rule: 614.1a
    fault: card
    note: Lich's Mirror is read as a replacement with no effect, so its controller loses.
  endure-makes-a-spirit-if-the-creature-is-gone:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseOneOfBranch'
    note: ''
  endure-zero-does-nothing:
    fail: [2026, 2026-11]
    seen: 'step 4 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.701.63a
    rule: 701.63a
    fault: card
    note: Krumar Initiate is read as enduring 0 instead of X.
  enlist-borrows-the-power-of-a-ready-creature:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (attack: [Barkweave Crusher, Serra Angel]): the adapter has no question for phase.rs''s prompt EnlistChoice'
    note: ''
  enlist-twice-taps-two:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (attack: [Press Gang]): the adapter has no question for phase.rs''s prompt EnlistChoice'
    note: ''
  entering-permanents-own-effect-is-the-newest:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Memnite.tapped: expected true, got false'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  enters-trigger-loses-a-creature-that-left-and-returned:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.zone: expected battlefield, got graveyard'
    cause: effect.603.6
    rule: '400.7'
    fault: rule
    note: An enters trigger still finds a creature that has left and come back.
  entry-ability-lost-in-the-graveyard-still-applies:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Diregraf Ghoul.tapped: expected true, got false'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  entwine-buys-all-the-modes:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (cast: Barbed Lightning): the adapter cannot ask phase.rs for entwine'
    note: ''
  entwined-modes-happen-in-printed-order:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Promise of Power): the adapter cannot ask phase.rs for entwine'
    note: ''
  evolve-ignores-a-newcomer-that-is-no-creature:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Cloudfin Raptor.counters: expected {}, got {+1/+1: 1}'
    cause: keyword.702.100c
    rule: 702.100c
    fault: rule
    note: Evolve gives its counter although the newcomer has stopped being a creature.
  excess-damage-is-split-off-before-doubling:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 18, got 10'
    cause: replacement.120.4
    rule: 120.4a
    fault: rule
    note: Excess damage is worked out after doubling, and then doubled again.
  excess-damage-with-deathtouch-is-all-but-one:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 17, got 20'
    cause: effect.120.4a
    rule: 702.2d
    fault: card
    note: 'Pestilent Spirit gives instants no deathtouch: "Instant" is read as a creature type.'
  existing-effect-makes-an-entry-effect-apply:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Urza''s Armor.tapped: expected true, got false'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  existing-effect-removes-an-entry-ability:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Spike Feeder.pt: expected 1/1, got 3/3'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  exploit-sacrifices-and-triggers:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the engine asks {kind: targets, by: alice, source: Qarsi Sadist, options: [Grizzly Bears, Qarsi Sadist]}, and the step''s `choices` have no answer to that'
    cause: keyword.702.110a
    rule: 702.110a
    fault: rule
    note: Exploit takes its creature as a target when it triggers, instead of having one chosen as it resolves.
  explore-by-several-goes-in-a-chosen-order:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ExploreChoice'
    note: ''
  fabricate-gives-counters-or-servos:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseOneOfBranch'
    note: ''
  fabricate-makes-servos-once-it-is-gone:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseOneOfBranch'
    note: ''
  fabricate-twice-chooses-twice:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseOneOfBranch'
    note: ''
  failed-draw-is-forgotten-after-one-check:
    fail: [2026, 2026-11]
    seen: 'the final expectation: result: expected ongoing, got {winner: bob}'
    cause: ends-early
    rule: 704.5b
    fault: rule
    note: A draw from an empty library is remembered past the next check.
  fateseal-sorts-an-opponents-library:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {pick: [Hill Giant]} was never asked for'
    cause: keyword.701.29a
    rule: 701.29a
    fault: card
    note: Spin into Myth is read without its fateseal.
  ferocity-accepted-on-resolution-grows-the-attacker-in-time:
    fail: [2026, 2026-11]
    seen: 'step 4 (expect): objects.Hurloon Minotaur.zone: expected graveyard, got battlefield'
    cause: effect.603.5
    rule: 608.2c
    fault: card
    note: Ferocity puts its counter on the blocker instead of the enchanted attacker.
  filter-land-fixes-colors-while-paying:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: White Knight): tapping a named source does more than add mana'
    note: ''
  first-strike-damage-is-dealt-without-the-stack:
    fail: [2026, 2026-11]
    seen: 'step 3 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-strike-gained-too-late-costs-no-damage:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-strike-gained-too-late-leaves-the-regular-hit:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-strike-lost-after-striking-gives-no-second-blow:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-striker-that-gains-double-strike-hits-again:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  flash-lost-while-paying-does-not-undo-the-cast:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Tide Sprite): the engine refused a legal cast: Action not allowed: Sorcery-speed spells can only be cast during main phases'
    cause: refuses.tide-sprite
    rule: 601.3d
    fault: card
    note: The invented card is read without its conditional flash.
  forage-exiles-three-cards:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Feed the Cycle): the engine refused a legal cast: Action not allowed: Cannot split unresolved choice cost'
    cause: refuses.destroy
    rule: 701.61a
    fault: card
    note: 'Feed the Cycle cannot be cast by foraging: the engine cannot take its choice of costs apart.'
  foretell-is-an-event:
    unsupported: [2026, 2026-11]
    seen: phase.rs marks part of Patient Seer as unknown
    note: ''
  freerunning-ignores-other-creatures:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (cast: Eagle Vision): the adapter cannot ask phase.rs for freerunning'
    note: ''
  from-anywhere-trigger-does-not-look-back:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected [{ability: Serra Avatar}], got []'
    cause: missed-trigger.603.6c
    rule: 603.6c
    fault: rule
    note: A "from anywhere" trigger looks back at the battlefield, where the ability was lost.
  fuse-resolves-left-then-right:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Alive // Well): the adapter has no question for phase.rs''s prompt CastingVariantChoice'
    note: ''
  fused-spell-has-both-halves:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Far // Away): the adapter has no question for phase.rs''s prompt CastingVariantChoice'
    note: ''
  gift-of-a-fish-adds-a-target:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Mind Spiral): the engine refused a legal cast: the engine does not offer c17 as a target'
    cause: keyword.702.174f
    rule: 702.174m
    fault: card
    note: Mind Spiral is read without the target that its gift adds.
  gift-of-an-extra-turn:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Borrowed Hour): the adapter has no question for phase.rs''s prompt ChooseGiftRecipient'
    note: ''
  gift-on-a-permanent-is-a-trigger:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): stack: expected 1, got 0'
    cause: keyword.702.174b
    rule: 702.174b
    fault: rule
    note: The gift of a permanent spell does not trigger as it enters.
  granted-ability-knows-which-object-gave-it:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Craw Wurm.damage: expected 1, got 0'
    cause: effect.grizzly-bears
    rule: 201.5a
    fault: card
    note: The ability that Archery Training gives counts the counters on the creature instead of those on the Aura.
  granted-echo-cost-is-worked-out-on-resolution:
    fail: [2026, 2026-11]
    seen: 'step 5 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.702.1b
    rule: 702.30a
    fault: card
    note: The echo that the invented card gives itself never triggers.
  granted-size-is-not-characteristic-defining:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.tomb.pt: expected 3/3, got 1/1'
    cause: timestamps.svogthos-the-restless-tomb
    rule: 604.3a
    fault: card
    note: The size that Svogthos, the Restless Tomb gives itself is read as characteristic-defining.
  granted-static-ability-stays-later-when-its-object-moves:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.has: expected [flying], got []'
    cause: timestamps.613.7a
    rule: 613.7a
    fault: rule
    note: When Equipment moves, an ability granted to it is applied before its printed one.
  graveyard-card-gets-its-abilities-back:
    fail: [2026, 2026-11]
    seen: 'step 4 (activate: Dregscape Zombie): the engine refused a legal activate: Invalid action: Invalid ability index'
    cause: refuses.apply-delay-impose-move-remember-replace-triggered
    rule: 611.3b
    fault: rule
    note: A graveyard card does not get its abilities back when the effect that took them ends.
  harmonize-taps-a-creature-to-pay-less:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Unending Whisper): the adapter has no question for phase.rs''s prompt HarmonizeTapChoice'
    note: ''
  haunt-on-a-spell-needs-it-to-resolve:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.first.zone: expected graveyard, got exile'
    cause: keyword.702.55a
    rule: 702.55a
    fault: rule
    note: Haunt triggers for a spell that is countered.
  heal-removes-marked-damage:
    unsupported: [2026-11]
    seen: phase.rs marks part of Field Dressing as unimplemented
    note: ''
  hone-counters-add-to-the-equipped-creatures-power:
    fail: [2026-11]
    seen: 'step 1 (expect): objects.Grizzly Bears.pt: expected 6/2, got 4/2'
    cause: layers.bonesplitter
    rule: '122.1'
    fault: rule
    note: Hone counters, which the update of November 2026 brought, give no bonus.
  hosts-death-trigger-finds-the-fallen-aura:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Angelic Destiny.zone: expected hand, got graveyard'
    cause: effect.400.7f
    rule: 400.7f
    fault: rule
    note: An Aura's trigger on its creature's death does not find the Aura in the graveyard.
  impending-counts-down-to-a-creature:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Overlord of the Mistmoors.types: expected [Enchantment, Creature], got [Enchantment]'
    cause: keyword.702.176a
    rule: 702.176a
    fault: rule
    note: A permanent with impending is still no creature after its last time counter is removed.
  increase-applies-to-alternative-cost:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Fireblast): the engine accepted an illegal cast'
    cause: allows-cast.fireblast
    rule: 118.9d
    fault: rule
    note: A cost increase is not added to an alternative cost that has no mana.
  initiative-is-taken-once-by-several-attackers:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation room
    note: ''
  initiative-starts-undercity:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  initiative-taken-again-ventures:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  initiative-ventures-each-upkeep:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  instant-speed-mana-ability-needs-priority:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Grizzly Bears): tapping a named source does more than add mana'
    note: ''
  jump-start-discards-and-exiles:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (cast: Direct Current): the adapter cannot ask phase.rs for jump-start'
    note: ''
  jump-start-exiles-a-countered-spell:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Radical Idea): the adapter cannot ask phase.rs for jump-start'
    note: ''
  keeping-a-dying-legend-loses-both:
    fail: [2026, 2026-11]
    seen: 'the start: the answer {keep: dying} was never asked for'
    cause: legend-rule
    rule: '704.3'
    fault: rule
    note: Lethal damage is dealt with before the legend rule instead of with it.
  keyword-counter-has-its-own-timestamp:
    fail: [2026, 2026-11]
    seen: 'step 6 (expect): objects.Grizzly Bears.lacks: expected [flying], but it has [flying]'
    cause: timestamps.613.7c
    rule: 613.7c
    fault: rule
    note: A keyword counter wins over a later effect that removes the keyword.
  kicker-adds-a-target:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Jilt): the engine refused a legal cast: the engine wants another target'
    cause: refuses.dealdamage-if-move
    rule: 601.2c
    fault: card
    note: Jilt demands its second target even when it is not kicked.
  kicker-target-is-not-needed-without-the-kicker:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Jilt): the engine refused a legal cast: Action not allowed: No legal target combinations available'
    cause: refuses.dealdamage-if-move
    rule: 601.2c
    fault: card
    note: Jilt demands its second target even when it is not kicked.
  later-copy-effect-drops-the-counters:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {may: true} was asked for only 1 of 2 times'
    cause: entering.707.9e
    rule: 616.1f
    fault: rule
    note: A permanent that enters as a copy of an uncopied Clone is not offered Clone's own copy effect.
  later-hand-size-effect-sets-the-limit:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.hand: expected 2, got 4'
    cause: hand-size
    rule: '613.11'
    fault: rule
    note: '"No maximum hand size" wins over a later effect that sets one.'
  learn-can-trade-a-card:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt LearnChoice'
    note: ''
  legendary-sorcery-needs-a-legend:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Urza''s Ruinous Blast): the engine accepted an illegal cast'
    cause: allows-cast.205.4e
    rule: 205.4e
    fault: rule
    note: A legendary sorcery can be cast without a legendary creature or planeswalker.
  leveler-card-has-its-first-size-off-the-battlefield:
    unsupported: [2026, 2026-11]
    seen: 'the final expectation: the engine does not report power'
    note: ''
  lichs-mirror-does-not-cure-poison:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 20, got 5'
    cause: effect.704.3
    rule: 614.1a
    fault: card
    note: Lich's Mirror is read as a replacement with no effect, so its controller loses.
  licid-that-escapes-as-an-aura-deals-no-damage:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected battlefield, got graveyard'
    cause: removed-from-combat.506.4
    rule: '506.4'
    fault: rule
    note: A permanent that stops being a creature stays in combat.
  life-from-prevention-is-part-of-the-damage-event:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 2, got 1'
    cause: replacement.120.4d
    rule: 120.4d
    fault: rule
    note: Under Worship, the life that a prevention effect gives in the same damage event is lost.
  life-paid-for-phyrexian-mana-is-not-mana-for-trinisphere:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Gut Shot): the engine accepted an illegal cast'
    cause: allows-cast.601.2b
    rule: 601.2f
    fault: rule
    note: A Phyrexian symbol that is paid with life counts as mana towards Trinisphere's three.
  lifelink-counts-damage-dealt-not-toughness:
    fail: [2026, 2026-11]
    seen: 'step 3 (activate: Samite Healer): the engine refused a legal activate: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  loop-need-not-be-broken-from-outside:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (resolve: all): phase.rs is too slow for a game of over 400 moves'
    note: ''
  lord-without-abilities-gives-nothing:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Raging Goblin.pt: expected 1/1, got 2/2'
    cause: dependency-in-ability-layer
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that removes its ability.
  losing-all-creature-types-leaves-the-other-types:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Dryad Arbor.subtypes: expected [Forest], got []'
    cause: layers.613.1d
    rule: 205.1a
    fault: rule
    note: Losing all creature types also takes a land type away.
  losing-double-strike-cancels-the-second-hit:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  losing-hexproof-removes-its-variants:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Murder): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.destroy
    rule: 702.11e
    fault: rule
    note: Losing hexproof leaves "hexproof from" in place.
  loss-trigger-looks-back-at-a-departed-source:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 23, got 20'
    cause: missed-trigger.603.10f
    rule: 603.10f
    fault: rule
    note: An ability that triggers on a player's loss does not, if its source leaves the game with that player.
  lost-card-type-takes-its-subtypes-along:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.subtypes: expected [Forest], got [Bear, Forest]'
    cause: layers.205.1a
    rule: 205.1a
    fault: rule
    note: A permanent that stops being a creature keeps its creature types.
  main-phase-after-skipped-combat-is-postcombat:
    fail: [2026, 2026-11]
    seen: 'the final expectation: step: expected main2, got begin_combat'
    cause: extra-begin-combat
    rule: '500.11'
    fault: rule
    note: Players get priority at the beginning of a skipped combat phase.
  mana-ability-interrupts-a-series-of-passes:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected [Grizzly Bears], got []'
    cause: leaves-stack
    rule: '117.4'
    fault: rule
    note: A mana ability does not break a succession of passes.
  mana-ability-pays-during-a-resolution:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (resolve: all): phase.rs does not pay by itself with a mana ability that needs no tapping'
    note: ''
  mana-value-of-a-back-face:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place the designation transformed in phase.rs
    note: ''
  manifested-disguise-may-use-its-disguise-cost:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (turn_face_up: Nightdrinker Moroii): phase.rs cannot be told which cost turns a permanent face up'
    note: ''
  manifested-instant-cannot-turn-face-up:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Break Open): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.setstatus
    rule: 601.2c
    fault: card
    note: Break Open is put on the stack with no target.
  manifested-morph-may-use-its-morph-cost:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (turn_face_up: Daru Lancer): phase.rs cannot be told which cost turns a permanent face up'
    note: ''
  manifesting-two-is-two-events:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 22, got 21'
    cause: keyword.701.40e
    rule: 701.40e
    fault: rule
    note: Two cards that one effect manifests enter in one event.
  mass-prevention-gives-each-creature-its-own-shield:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Gray Ogre.zone: expected battlefield since nothing accounts for its leaving, got graveyard'
    cause: replacement.615.11
    rule: '615.11'
    fault: card
    note: Kitsune Palliator makes one shield for all creatures instead of one for each.
  max-speed-needs-speed-four:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Walking Sarcophagus.pt: expected 3/3, got 2/1'
    cause: leaves-stack
    rule: 702.178a
    fault: rule
    note: A max speed bonus does not apply when the speed has just reached 4.
  mayhem-without-a-cost-plays-a-land:
    unsupported: [2026, 2026-11]
    seen: phase.rs marks part of Back Alley as unimplemented
    note: ''
  merged-cards-are-replaced-together:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-cards-return-apart:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-permanent-dies-once:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-permanent-is-copied-whole:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-permanent-is-turned-down-whole:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  miracle-casts-the-first-card-drawn:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (advance: draw): the adapter has no question for phase.rs''s prompt MiracleReveal'
    note: ''
  modal-card-with-a-spell-front-stays-exiled:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (play: Bala Ged Sanctuary): there is no rules text for Bala Ged Sanctuary; give a card file that has it'
    note: ''
  modal-land-enters-with-the-chosen-face:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (play: Glasspool Shore): there is no rules text for Glasspool Shore; give a card file that has it'
    note: ''
  modal-spell-is-the-chosen-face:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (cast: card): there is no rules text for Sword of the Realms; give a card file that has it'
    note: ''
  modified-needs-its-controllers-aura:
    fail: [2026, 2026-11]
    seen: 'the final expectation: count: expected 3 of {token: true, zone: battlefield}, got 0'
    cause: missed-trigger.akki-ember-keeper
    rule: 603.10a
    fault: rule
    note: A modified creature that dies along with the watching permanent does not trigger it.
  monarch-effect-waits-for-a-monarch:
    fail: [2026, 2026-11]
    seen: 'step 2 (block: {Grizzly Bears: Azure Fleet Admiral}): the engine gave no chance to block'
    cause: stops-blocking
    rule: '725.5'
    fault: card
    note: Azure Fleet Admiral is read as if no creature could block it.
  more-than-meets-the-eye-casts-the-back:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: slicer): the adapter cannot ask phase.rs for more than meets the eye'
    note: ''
  mutate-on-top:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  mutate-underneath:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  mutated-permanent-keeps-effects-on-the-spell:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  nameless-creature-has-no-different-name:
    fail: [2026, 2026-11]
    seen: 'step 6 (expect): stack: expected [], got [{ability: Liliana''s Contract}]'
    cause: ignored-condition
    rule: 201.2b
    fault: rule
    note: A face-down creature counts as having a name of its own.
  naming-a-back-face-bars-only-it:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  naming-an-adventure-bars-only-it:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  naming-an-omen-bars-only-it:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  naming-one-half-bars-only-that-half:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (cast: Ice): there is no rules text for Ice; give a card file that has it'
    note: ''
  negative-x-gives-no-bonus:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Chameleon Colossus.power: expected -1, got -2'
    cause: layers.107.1b
    rule: 107.1b
    fault: rule
    note: A bonus taken from negative power is negative instead of zero.
  new-targets-may-leave-one-as-it-is:
    fail: [2026, 2026-11]
    seen: 'step 3 (resolve: top): the engine accepted the illegal answer {targets: [alice, alice]}'
    cause: allows-targets.redirect
    rule: 115.7d
    fault: rule
    note: New targets are accepted although "another target" is then the same as the first.
  next-time-shield-stops-one-whole-event:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 17, got 20'
    cause: combat-damage
    rule: '615.8'
    fault: card
    note: 'Circle of Protection: Red prevents all of the source''s damage this turn, not only the next.'
  no-attack-skips-blockers-and-damage:
    fail: [2026, 2026-11]
    seen: 'step 2 (expect): step: expected declare_attackers, got end_combat'
    cause: no-priority-in-declare-attackers
    rule: '508.2'
    fault: rule
    note: Nobody gets priority in the declare attackers step when nothing attacks.
  no-token-for-a-departed-player:
    fail: [2026, 2026-11]
    seen: 'the final expectation: count: expected 0 of {token: true}, got 1'
    cause: effect.genesis-chamber
    rule: 800.4b
    fault: rule
    note: A token is created although the player who is to get it has left the game.
  nonactive-players-grant-is-newer-when-both-enter:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [flying], got []'
    cause: timestamps.613.7m
    rule: 613.7m
    fault: rule
    note: Permanents that enter together do not get their timestamps in APNAP order.
  nonbasic-land-loses-its-entry-ability-to-blood-moon:
    fail: [2026, 2026-11]
    seen: 'step 1 (play: Steam Vents): the engine asks {kind: may, by: alice, source: Steam Vents}, and the step''s `choices` have no answer to that'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  noncreature-put-in-attacking-does-not-attack:
    unsupported: [2026, 2026-11]
    seen: phase.rs marks part of Still Life as unimplemented
    note: ''
  offering-allows-casting-at-any-time:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Patron of the Akki): the engine refused a legal cast: Action not allowed: Cannot pay mana cost'
    cause: keyword.702.48a
    rule: 702.48a
    fault: rule
    note: A spell with offering is refused when the mana covers just the reduced cost.
  offering-spills-other-colors-into-generic-mana:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Patron of the Akki): the engine refused a legal cast: Action not allowed: Cannot pay mana cost'
    cause: keyword.702.48c
    rule: 702.48a
    fault: rule
    note: A spell with offering is refused when the mana covers just the reduced cost.
  older-type-effect-waits-for-one-that-feeds-it:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.urborg.subtypes: expected [Plains], got [Mountain]'
    cause: dependency-in-type-layer
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that changes what it applies to.
  omen-copy-is-the-omen:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Exude Toxin): there is no rules text for Exude Toxin; give a card file that has it'
    note: ''
  omen-countered-goes-to-the-graveyard:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Flush Out): there is no rules text for Flush Out; give a card file that has it'
    note: ''
  omen-is-shuffled-into-the-library:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Skimming Strike): there is no rules text for Skimming Strike; give a card file that has it'
    note: ''
  once-each-turn-action-stops-triggering-when-taken:
    fail: [2026, 2026-11]
    seen: 'step 4 (resolve: all): the answer {may: true} was never asked for'
    cause: missed-trigger.603.2h
    rule: 603.2h
    fault: rule
    note: '"Do this only once each turn" is used up by triggering, even when the action is declined.'
  one-alternative-cost-at-a-time:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (cast: Fireblast): the adapter cannot ask phase.rs for alternative'
    note: ''
  one-creature-is-not-devoured-twice:
    fail: [2026, 2026-11]
    seen: 'the final expectation: count: expected 1 of {token: true, zone: battlefield, pt: 4/4}, got 2'
    cause: alone.one-creature-is-not-devoured-twice
    rule: 614.13b
    fault: rule
    note: Two tokens that enter together both get the counters for one devoured creature.
  one-effect-changes-color-and-size:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Wild Mongrel.pt: expected 4/4, got 3/3'
    cause: layers.613.6
    rule: 613.1e
    fault: card
    note: Wild Mongrel does not become the colour that is chosen.
  one-half-of-a-split-card-is-named:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: top): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  one-lichs-mirror-replaces-two-losses:
    fail: [2026, 2026-11]
    seen: 'the final expectation: result: expected ongoing, got {winner: bob}'
    cause: replacement.lichs-mirror
    rule: 614.1a
    fault: card
    note: Lich's Mirror is read as a replacement with no effect, so its controller loses.
  one-object-targeted-twice-is-two-targets:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Deflection): the engine accepted an illegal cast'
    cause: allows-cast.deflection
    rule: 115.9a
    fault: rule
    note: A spell that targets one object twice counts as having a single target.
  optional-counter-cannot-be-chosen-when-forbidden:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 20, got 17'
    cause: impossible-option
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  optional-mill-needs-enough-cards:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.library: expected 2, got 0'
    cause: impossible-option
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  outlaws-are-five-types-on-the-battlefield:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Hellspur Brute): the engine refused a legal cast: Action not allowed: Cannot pay mana cost'
    cause: refuses.hellspur-brute
    rule: '700.12'
    fault: card
    note: Hellspur Brute's "outlaw" is read as a creature type.
  paradigm-repeats-in-each-first-main-phase:
    unsupported: [2026, 2026-11]
    seen: 'step 4 (advance: main1): the adapter has no question for phase.rs''s prompt CastOffer of Paradigm'
    note: ''
  permanent-knows-how-its-spell-was-paid-for:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Kavu Titan.pt: expected 2/2, got 5/5'
    cause: entering.kavu-titan
    rule: '400.7'
    fault: rule
    note: A permanent that leaves and comes back still counts as kicked.
  permanent-without-types-stays:
    fail: [2026, 2026-11]
    seen: 'step 4 (cast: Vindicate): the engine refused a legal cast: the engine does not offer that target'
    cause: refuses.destroy
    rule: 110.4c
    fault: rule
    note: A permanent with no card type cannot be targeted as a permanent.
  phased-out-permanent-returns-after-a-departed-players-turn:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.phased_out: expected false, got true'
    cause: keyword.702.26n
    rule: 702.26n
    fault: rule
    note: A permanent that phased out under a player who has left does not phase in after that player's turn would have begun.
  phased-out-until-skips-the-untap-step:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected [], got [{ability: Oubliette}]'
    cause: effect.disenchant
    rule: '610.4'
    fault: rule
    note: A permanent that is phased out until something leaves comes back by a trigger, on the stack.
  phasing-happens-before-untapping:
    fail: [2026, 2026-11]
    seen: 'step 2 (expect): objects.Sandbar Crocodile.tapped: expected true, got false'
    cause: alone.phasing-happens-before-untapping
    rule: '502.1'
    fault: rule
    note: A permanent that phases out in the untap step is untapped all the same.
  phasing-out-both-ways-is-indirect:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Blink of Ages): the engine refused a legal cast: the engine wants another target'
    cause: refuses.setstatus
    rule: 115.10a
    fault: card
    note: The invented card's "each nonland permanent" is read as a target.
  pile-may-be-empty:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: top): the adapter has no question for phase.rs''s prompt SeparatePilesPartition'
    note: ''
  piles-stay-in-the-library:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: top): the adapter has no question for phase.rs''s prompt SeparatePilesPartition'
    note: ''
  player-without-attackers-is-no-longer-attacking:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 20, got 22'
    cause: effect.508.6
    rule: '508.6'
    fault: card
    note: Curse of Vitality rewards a player who no longer has an attacking creature.
  plot-by-an-effect-makes-an-instant-slow:
    fail: [2026, 2026-11]
    seen: 'step 6 (cast: Shock): the engine refused a legal cast: Invalid action: Card is not in a castable zone'
    cause: keyword.702.170c
    rule: 702.170d
    fault: card
    note: A card that Kellan Joins Up has plotted cannot be cast from exile.
  power-up-costs-less-in-the-turn-of-entering:
    fail: [2026-11]
    seen: 'step 3 (activate: Serpent Specialist): the engine refused a legal activate: Action not allowed: Cannot pay mana cost'
    cause: refuses.putcounters
    rule: '118.7'
    fault: rule
    note: Power-up takes the mana value off the generic mana, instead of the mana cost off the whole.
  prepare-spell-is-copiable:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation prepared
    note: ''
  prepared-permanent-gives-one-spell:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation prepared
    note: ''
  prevented-damage-triggers-nothing:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prevention-comes-before-wither-and-lifelink:
    fail: [2026, 2026-11]
    seen: 'step 3 (activate: first): the engine refused a legal activate: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prevention-does-not-heal-earlier-damage:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prevention-first-leaves-nothing-to-double:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prototype-values-are-copied:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Clone.pt: expected 3/2, got 6/4'
    cause: entering.clone
    rule: 718.3d
    fault: rule
    note: A copy of a prototyped permanent has the card's normal values.
  prowess-twice-triggers-twice:
    fail: [2026, 2026-11]
    seen: 'step 2 (expect): stack: expected 3, got 2'
    cause: keyword.702.108b
    rule: 702.108b
    fault: rule
    note: Two printed instances of prowess trigger once.
  prowl-ignores-a-type-gained-after-the-damage:
    unsupported: [2026, 2026-11]
    seen: 'step 5 (cast: Latchkey Faerie): the adapter cannot ask phase.rs for prowl'
    note: ''
  prowl-ignores-damage-by-other-types:
    unsupported: [2026, 2026-11]
    seen: 'step 3 (cast: Latchkey Faerie): the adapter cannot ask phase.rs for prowl'
    note: ''
  reconfigure-attaches-and-unattaches:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Rabbit Battery.attached_to: expected null, got Grizzly Bears'
    cause: keyword.702.151a
    rule: 702.151a
    fault: rule
    note: The ability of reconfigure that unattaches resolves without effect.
  regained-daybound-transforms-at-night:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 6/5, got 2/5'
    cause: keyword.702.145c
    rule: 702.145c
    fault: rule
    note: A permanent that gets daybound back during the night keeps its front face up.
  regained-nightbound-transforms-by-day:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 2/5, got 6/5'
    cause: keyword.702.145f
    rule: 702.145f
    fault: rule
    note: A permanent that gets nightbound back during the day keeps its back face up.
  replaced-result-leaves-the-damage-whole:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 22, got 20'
    cause: effect.120.4c
    rule: 120.4c
    fault: rule
    note: A floor on a life total (Ali from Cairo) lessens the damage itself instead of its result.
  replacement-covers-every-players-simultaneous-sacrifice:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected exile, got graveyard'
    cause: replacement.614.1
    rule: '101.4'
    fault: rule
    note: What each player does in one instruction happens player by player instead of at once.
  resolution-stacks-triggers-only-after-state-based-actions:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected [{ability: Spirit Link}, {ability: Onulet}], got [{ability: Onulet}, {ability: Spirit Link}]'
    cause: trigger-order
    rule: '117.5'
    fault: rule
    note: Triggers from a resolution go on the stack before state-based actions are performed.
  resolved-rule-change-reaches-later-creatures:
    fail: [2026, 2026-11]
    seen: 'step 7 (block: {Wind Drake: Grizzly Bears}): the engine accepted the illegal answer {block: {newcomer: Grizzly Bears}}'
    cause: allows-block.611.2c
    rule: 611.2c
    fault: rule
    note: A resolved "can't block" effect misses creatures that enter later.
  results-of-damage-happen-as-one-event:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 3, got 5'
    cause: combat-damage.120.4c
    rule: 120.4c
    fault: rule
    note: A floor on a life total (Ali from Cairo) lessens the damage itself instead of its result.
  ring-bearer-condition-needs-the-designation:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation ring-bearer
    note: ''
  ring-bearer-is-lost-with-control:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation ring-bearer
    note: ''
  ring-fourth-temptation-drains:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation ring-bearer
    note: ''
  ring-has-one-bearer:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseRingBearer'
    note: ''
  ring-third-temptation-kills-blockers:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation ring-bearer
    note: ''
  riot-twice-gives-both:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: top): the answer {may: false} was never asked for'
    cause: keyword.702.136b
    rule: 702.136b
    fault: rule
    note: Two instances of riot get one choice between them.
  ripple-casts-a-namesake-for-free:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: top): the adapter has no question for phase.rs''s prompt RippleRevealChoice'
    note: ''
  ripple-twice-triggers-twice:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt RippleRevealChoice'
    note: ''
  role-is-not-created-for-what-it-cannot-enchant:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Eriette''s Whisper): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.continuous-createtoken-discard-keyword-loselife-triggered
    rule: 601.2c
    fault: card
    note: Eriette's Whisper finds no legal target, and cannot be cast.
  room-is-unlocked-as-a-sorcery:
    unsupported: [2026, 2026-11]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  room-locked-door-has-no-text:
    unsupported: [2026, 2026-11]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  room-not-cast-enters-locked:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.room.colors: expected [], got [white]'
    cause: layers.replenish
    rule: '709.5'
    fault: rule
    note: A Room keeps the colour of a locked door.
  room-second-door-fully-unlocks:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: room): there is no rules text for Locker Room; give a card file that has it'
    note: ''
  sacrificed-source-keeps-deathtouch-and-lifelink:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected graveyard, got battlefield'
    cause: departed-source
    rule: 608.2h
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  sacrificed-source-keeps-infect:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.life: expected 20, got 19'
    cause: departed-source
    rule: 608.2h
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  sacrificed-source-keeps-wither:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.counters: expected {-1/-1: 1}, got {}'
    cause: departed-source
    rule: 702.80b
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  saddle-is-done-by-the-creatures-tapped:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Alacrian Jaguar): phase.rs does not count this keyword among the activated abilities'
    note: ''
  saddle-is-remembered-for-the-turn:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Giant Beaver): phase.rs does not count this keyword among the activated abilities'
    note: ''
  saddle-taps-others-as-a-sorcery:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Alacrian Jaguar): phase.rs does not count this keyword among the activated abilities'
    note: ''
  same-is-true-for-each-variant:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [swampwalk, protection from red, first strike], got [first strike]'
    cause: keyword.702.1c
    rule: 702.1c
    fault: card
    note: Concerted Effort shares neither landwalk nor protection.
  search-in-two-parts-is-one-search:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt SearchChoice for cards of several kinds at once'
    note: ''
  search-must-find-what-is-in-the-graveyard:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {pick: []} was never asked for'
    cause: keyword.701.23b
    rule: 701.23b
    fault: card
    note: Splinter is read as exiling every card of the name, with no search that could fail to find.
  second-damage-step-gets-a-new-assignment:
    fail: [2026, 2026-11]
    seen: 'step 4 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  second-main-phase-trigger-skips-the-third:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected [], got [{ability: Cautious Survivor}]'
    cause: extra-trigger.505.1b
    rule: 505.1b
    fault: rule
    note: A "second main phase" trigger fires in every postcombat main phase.
  shield-is-worn-down-over-several-events:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  shielded-player-picks-the-source-to-prevent:
    fail: [2026, 2026-11]
    seen: 'step 2 (activate: Samite Healer): the engine refused a legal activate: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  shock-between-the-damage-steps-finishes-the-attacker:
    fail: [2026, 2026-11]
    seen: 'step 3 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    cause: no-priority-in-first-strike-damage
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  shuffle-spares-a-card-put-on-top-at-once:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.library_top: expected [Gravebane Zombie], got [Island]'
    cause: alone.shuffle-spares-a-card-put-on-top-at-once
    rule: 701.24g
    fault: rule
    note: A card that is put on top of a library as that library is shuffled is shuffled in too.
  shuffles-at-one-moment-trigger-each:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.701.24f
    rule: 614.1a
    fault: card
    note: A discarded Darksteel Colossus goes to the graveyard in spite of its replacement.
  skipped-untap-step-keeps-the-day:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 2/5, got 6/5'
    cause: layers.tavern-ruffian--tavern-smasher
    rule: '502.2'
    fault: rule
    note: Day becomes night even when the untap step is skipped.
  snow-symbol-needs-a-snow-source:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Icehide Golem): the engine refused a legal cast: Action not allowed: Cannot pay mana cost'
    cause: refuses.icehide-golem
    rule: 107.4h
    fault: rule
    note: A snow cost is refused when a land that is not snow stands before the snow one.
  solved-ability-is-activated-only-when-solved:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place the designation solved in phase.rs
    note: ''
  soulbond-pairs-as-it-enters:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt PairChoice'
    note: ''
  source-controller-controls-trigger-offered-to-another:
    fail: [2026, 2026-11]
    seen: 'step 4 (resolve: top): the answer {may: true} was never asked for'
    cause: effect.603.3a
    rule: 608.2c
    fault: card
    note: Fecundity's trigger resolves without offering the card to anybody.
  source-gone-before-its-activated-ability-exiles-nothing:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.zone: expected battlefield, got exile'
    cause: layers.hill-giant
    rule: 610.3a
    fault: rule
    note: An activated ability exiles "until" its source leaves although that source has left already.
  source-gone-before-its-activated-ability-phases-nothing-out:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.phased_out: expected false, got true'
    cause: effect.stasis-box
    rule: 610.4b
    fault: rule
    note: A permanent phases out "until" a source leaves although that source has left already.
  source-gone-before-its-trigger-phases-nothing-out:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Hill Giant.phased_out: expected false, got true'
    cause: effect.oubliette
    rule: 610.4b
    fault: rule
    note: A permanent phases out "until" a source leaves although that source has left already.
  spell-cannot-transform-a-daybound-creature:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 2/5, got 6/5'
    cause: varies
    rule: 702.145b
    fault: rule
    note: An effect can transform a permanent with daybound.
  spell-cannot-transform-a-nightbound-creature:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 6/5, got 2/5'
    cause: varies
    rule: 702.145e
    fault: rule
    note: An effect can transform a permanent with nightbound.
  spell-copy-keeps-the-mode:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Fork): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.copyspell
    rule: '707.10'
    fault: card
    note: Fork is read so that it finds no spell to target.
  splice-needs-a-target-for-the-added-text:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Lava Spike): the adapter has no question for phase.rs''s prompt SpliceOffer'
    note: ''
  splice-needs-an-arcane-spell:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (cast: Lava Spike): the adapter has no question for phase.rs''s prompt SpliceOffer'
    note: ''
  spliced-card-stays-in-hand:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Lava Spike): the adapter has no question for phase.rs''s prompt SpliceOffer'
    note: ''
  spliced-target-can-stop-the-whole-spell:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Reach Through Mists): the adapter has no question for phase.rs''s prompt SpliceOffer'
    note: ''
  spliced-text-has-the-color-of-the-main-spell:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Reach Through Mists): the adapter has no question for phase.rs''s prompt SpliceOffer'
    note: ''
  spliced-text-is-lost-off-the-stack:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Lava Spike): the adapter has no question for phase.rs''s prompt SpliceOffer'
    note: ''
  split-card-is-both-halves-elsewhere:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Consign // Oblivion.colors: expected [blue, black], got [blue]'
    cause: layers.tarmogoyf
    rule: '709.4'
    fault: rule
    note: A split card in a graveyard has the colour of its left half alone.
  split-card-is-judged-by-the-half-being-cast:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Battery): there is no rules text for Battery; give a card file that has it'
    note: ''
  split-second-stops-responses:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Shock): the engine accepted an illegal cast'
    cause: keyword.702.61a
    rule: 702.61a
    fault: rule
    note: Under split second a cast is left out of the legal moves, but is carried out if it is made.
  split-spell-is-one-half:
    unsupported: [2026, 2026-11]
    seen: 'step 5 (cast: second): there is no rules text for Battery; give a card file that has it'
    note: ''
  state-based-actions-come-before-trigger-targets:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {targets: [Eternal Witness]} was never asked for'
    cause: effect.603.3
    rule: '117.5'
    fault: rule
    note: Triggers from a resolution go on the stack before state-based actions are performed.
  state-trigger-sees-a-momentary-state:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Emperor Crocodile.zone: expected graveyard, got battlefield'
    cause: missed-trigger.603.8
    rule: '603.8'
    fault: rule
    note: A state trigger misses a state that lasts for part of a resolution.
  static-regeneration-works-every-time:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Shock): the engine refused a legal cast: the engine does not offer that target'
    cause: keyword.701.19b
    rule: 701.19b
    fault: card
    note: Clergy of the Holy Nimbus dies although its replacement is applied.
  station-charges-by-power:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Wurmwall Sweeper): phase.rs does not count this keyword among the activated abilities'
    note: ''
  station-may-go-by-toughness:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Lumen-Class Frigate): phase.rs does not count this keyword among the activated abilities'
    note: ''
  station-needs-another-creature-and-a-main-phase:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Wurmwall Sweeper): phase.rs does not count this keyword among the activated abilities'
    note: ''
  steps-go-on-after-the-only-attacker-dies:
    fail: [2026, 2026-11]
    seen: 'step 6 (expect): step: expected declare_blockers, got end_combat'
    cause: no-priority-in-declare-blockers
    rule: '508.8'
    fault: rule
    note: The declare blockers and combat damage steps are skipped once the declared attackers are gone.
  storied-gives-a-story-that-lasts:
    unsupported: [2026-11]
    seen: the engine lacks the designation enduring story
    note: ''
  suspend-casts-the-card-when-the-last-counter-goes:
    fail: [2026, 2026-11]
    seen: 'step 2 (expect): stack: expected [], got [{ability: Rift Bolt}]'
    cause: keyword.702.62a
    rule: 116.2f
    fault: rule
    note: Suspending a card is an activated ability, and uses the stack.
  suspend-haste-ends-with-a-change-of-control:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Donate): the engine refused a legal cast: the engine does not offer that target'
    cause: refuses.apply
    rule: 601.2c
    fault: card
    note: Donate is read without its target player.
  suspend-is-stopped-by-a-ban-on-casting:
    fail: [2026, 2026-11]
    seen: 'step 1 (special: suspend): the engine accepted an illegal special'
    cause: keyword.702.62c
    rule: 702.62c
    fault: rule
    note: A card can be suspended while an effect forbids casting it.
  suspend-needs-the-timing-of-the-card:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Ancestral Vision.counters: expected {time: 4}, got {}'
    cause: keyword.702.62a
    rule: 116.2f
    fault: rule
    note: Suspending a card is an activated ability, and uses the stack.
  suspend-triggers-however-the-last-counter-goes:
    fail: [2026, 2026-11]
    seen: 'step 1 (activate: Greater Gargadon): the engine refused a legal activate: Action not allowed: Cannot pay activation cost'
    cause: refuses.removecounters
    rule: 602.1a
    fault: card
    note: Greater Gargadon's cost is read as three sacrifices instead of a choice of one.
  suspending-uses-no-stack:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected 0, got 1'
    cause: extra-trigger.rift-bolt
    rule: 116.2f
    fault: rule
    note: Suspending a card is an activated ability, and uses the stack.
  target-of-a-spell-is-changed:
    fail: [2026, 2026-11]
    seen: 'step 3 (resolve: top): the engine accepted the illegal answer {targets: [bob]}'
    cause: allows-targets.deflection
    rule: 115.7a
    fault: rule
    note: An effect that changes a target lets it stay although there is another.
  teamwork-taps-creatures-with-enough-power:
    unsupported: [2026-11]
    seen: 'step 1 (cast: Heroic Teamwork): the adapter cannot ask phase.rs for teamwork'
    note: ''
  that-many-counts-the-discards-and-not-the-damage:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.hand: expected 2, got 0'
    cause: effect.book-devourer
    rule: 608.2c
    fault: card
    note: Book Devourer draws nothing for the cards discarded.
  time-travel-adds-or-removes-for-each:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt TimeTravelChoice'
    note: ''
  token-copy-has-both-faces:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.twin.pt: expected 8/8, got 4/4'
    cause: layers.707.8a
    rule: 707.8a
    fault: rule
    note: A token that copies a double-faced permanent cannot transform.
  token-copy-of-a-daybound-creature-transforms:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.copy.pt: expected 6/5, got 2/5'
    cause: extra-tokens.707.8a
    rule: 707.8a
    fault: rule
    note: A token that copies a double-faced permanent cannot transform.
  token-copy-of-a-double-faced-permanent-transforms:
    fail: [2026, 2026-11]
    seen: 'the final expectation: count: expected 2 of {zone: battlefield, pt: 3/1}, got 1'
    cause: effect.moonmist
    rule: 707.8a
    fault: rule
    note: A token that copies a double-faced permanent cannot transform.
  token-entering-attacking-gets-its-own-defender:
    fail: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the answer {pick: [Jace Beleren]} was never asked for'
    cause: does-not-ask-pick.508.4
    rule: '508.4'
    fault: rule
    note: The controller of a token that enters attacking is not asked what it attacks.
  token-entering-blocking-ignores-flying:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.createtoken-draw
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  token-entering-blocking-never-blocked:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.createtoken-draw
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  token-is-not-a-card:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 21, got 22'
    cause: extra-trigger.profane-memento
    rule: 108.2b
    fault: card
    note: Profane Memento is read as counting any creature, tokens too.
  token-name-cannot-be-chosen:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: top): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  training-resolving-is-an-event:
    unsupported: [2026, 2026-11]
    seen: phase.rs marks part of Keen Pupil as unknown
    note: ''
  trample-over-planeswalkers-counts-another-attackers-damage:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: end_combat): the answer {assign: {Jace Beleren: 2, bob: 5}} was never asked for'
    cause: keyword.702.19c
    rule: 702.19c
    fault: rule
    note: The damage of an unblocked creature that tramples over planeswalkers is divided without asking.
  trample-over-planeswalkers-may-overkill:
    fail: [2026, 2026-11]
    seen: 'step 2 (advance: end_combat): the answer {assign: {Jace Beleren: 5, bob: 2}} was never asked for'
    cause: keyword.702.19c
    rule: 702.19c
    fault: rule
    note: The damage of an unblocked creature that tramples over planeswalkers is divided without asking.
  trampler-counts-another-attackers-damage:
    fail: [2026, 2026-11]
    seen: 'step 3 (advance: end_combat): the engine refused the legal answer {assign: {Palace Guard: 1, bob: 5}}'
    cause: keyword.702.19b
    rule: 702.19b
    fault: rule
    note: Lethal damage for trample leaves out what another attacker assigns in the same step.
  transform-into-a-sorcery-does-nothing:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): objects.Sealed Urn.types: expected [Artifact], got [Sorcery]'
    cause: keyword.701.27d
    rule: 701.27d
    fault: rule
    note: A permanent can transform into a sorcery face.
  transformed-permanent-returns-front-face-up:
    unsupported: [2026, 2026-11]
    seen: the adapter cannot place the designation transformed in phase.rs
    note: ''
  transformed-spell-has-the-fronts-mana-value:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Spell Snare): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.counter
    rule: 712.8c
    fault: rule
    note: A spell cast transformed does not have the mana value of its front face.
  tribute-unpaid-triggers:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 24, got 20'
    cause: keyword.702.104a
    rule: 702.104b
    fault: rule
    note: The ability for unpaid tribute does not trigger.
  trigger-on-a-trigger-goes-on-in-a-second-round:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): stack: expected [{ability: Strict Proctor}, {ability: Soul Warden}], got [{ability: Soul Warden}, {ability: Strict Proctor}]'
    cause: trigger-order
    rule: 603.3b
    fault: card
    note: Strict Proctor is read as triggering on the entering, not on the other ability's triggering.
  triggers-from-resolution-and-from-deaths-are-stacked-together:
    fail: [2026, 2026-11]
    seen: 'the final expectation: stack: expected [{ability: Jackal Pup}, {ability: Onulet}], got [{ability: Onulet}, {ability: Jackal Pup}]'
    cause: trigger-order
    rule: '117.5'
    fault: rule
    note: Triggers from a resolution go on the stack before state-based actions are performed.
  triggers-wait-for-every-round-of-state-based-actions:
    fail: [2026, 2026-11]
    seen: 'step 3 (expect): stack: expected [{ability: artist}, {ability: artist}, {ability: artist}, {ability: cutthroat}, {ability: cutthroat}, {ability: cutthroat}], got [{ability: artist}, {ability: artist},'
    cause: trigger-order
    rule: '704.3'
    fault: rule
    note: Triggers go on the stack between rounds of state-based actions.
  turn-goes-on-without-its-player:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Ball Lightning.zone: expected graveyard, got battlefield'
    cause: no-priority-in-begin-combat
    rule: 800.4j
    fault: rule
    note: The rest of a turn is skipped once its active player has left the game.
  twice-that-many-doubles-the-replaced-mill:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.bob.graveyard: expected 4, got 0'
    cause: effect.increasing-confusion
    rule: 608.2c
    fault: card
    note: '"Twice that many" or "twice that much" in an "instead" sentence comes to nothing.'
  twice-that-much-doubles-the-replaced-damage:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Thieving Magpie.damage: expected 2, got 0'
    cause: effect.cut-propulsion
    rule: 608.2c
    fault: card
    note: '"Twice that many" or "twice that much" in an "instead" sentence comes to nothing.'
  two-pretences-hold-together:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Wall of Air.lacks: expected [haste], but it has [defender, flying, haste]'
    cause: layers.wall-of-air
    rule: '609.4'
    fault: card
    note: Instill Energy is read as giving haste, not as letting the creature attack as though it had it.
  uncounterable-works-on-the-stack:
    fail: [2026, 2026-11]
    seen: 'step 2 (cast: Counterspell): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.counter
    rule: 113.6g
    fault: rule
    note: A spell that cannot be countered is no legal target for Counterspell.
  unprepared-permanent-has-no-spell:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation prepared
    note: ''
  unpreventable-damage-leaves-the-shield-whole:
    fail: [2026, 2026-11]
    seen: 'step 3 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  unpreventable-damage-still-sets-off-the-rider-once:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Phantom Tiger.damage: expected 2, got 0'
    cause: replacement.615.12
    rule: '615.12'
    fault: card
    note: Leyline of Punishment's ban on prevention is read as a spell's effect, and never applies.
  unused-prevention-shield-expires:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.impose-prevent
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  vanishing-twice-counts-down-twice:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Twin Glass.counters: expected {time: 3}, got {time: 4}'
    cause: keyword.702.63c
    rule: 702.63c
    fault: rule
    note: Two instances of vanishing remove one time counter in an upkeep.
  vanishing-without-a-number-counts-down:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Tidewalker.counters: expected {time: 2}, got {time: 3}'
    cause: keyword.702.63b
    rule: 702.63b
    fault: rule
    note: Vanishing without a number is dropped from the card.
  venture-enters-the-top-room:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  venture-follows-an-arrow:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  venture-from-the-last-room-starts-anew:
    unsupported: [2026, 2026-11]
    seen: the engine lacks the designation dungeon
    note: ''
  villainous-choice-is-finished-player-by-player:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseOneOfBranch'
    note: ''
  villainous-choice-may-be-impossible:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Great Intelligence''s Plan): the engine refused a legal cast: the engine recorded other targets: none'
    cause: refuses.cast-discard-draw-may-villainouschoice
    rule: 601.2c
    fault: card
    note: Great Intelligence's Plan is read without its target.
  vote-can-be-for-a-permanent:
    unsupported: [2026, 2026-11]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt VoteChoice'
    note: ''
  warp-exiles-it-for-a-later-turn:
    unsupported: [2026, 2026-11]
    seen: 'step 7 (cast: Red Tiger Mechan): the adapter cannot ask phase.rs for warp'
    note: ''
  waterbend-pays-only-its-own-part:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (cast: Benevolent River Spirit): the adapter cannot ask phase.rs to tap permanents for waterbending'
    note: ''
  waterbend-taps-artifacts-and-creatures:
    unsupported: [2026, 2026-11]
    seen: 'step 1 (activate: Flexible Waterbender): the adapter cannot ask phase.rs to tap permanents for waterbending'
    note: ''
  waterbending-with-mana-alone-triggers:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 22, got 20'
    cause: keyword.701.67c
    rule: 701.67c
    fault: rule
    note: A waterbend cost that is paid with mana alone triggers nothing.
  wicked-role:
    fail: [2026, 2026-11]
    seen: 'step 1 (cast: Eriette''s Whisper): the engine refused a legal cast: Action not allowed: No legal targets available'
    cause: refuses.continuous-createtoken-discard-keyword-loselife-triggered
    rule: 601.2c
    fault: card
    note: Eriette's Whisper finds no legal target, and cannot be cast.
  win-in-mid-resolution-ends-the-game-at-once:
    fail: [2026, 2026-11]
    seen: 'the final expectation: players.alice.life: expected 2, got 0'
    cause: effect.nights-whisper
    rule: '104.1'
    fault: rule
    note: A spell goes on resolving after a player has won.
  world-enchantments-returned-together-all-die:
    fail: [2026, 2026-11]
    seen: 'the final expectation: objects.Concordant Crossroads.zone: expected graveyard, got battlefield'
    cause: world-rule
    rule: 704.5k
    fault: rule
    note: Of world permanents that enter together, one stays.
