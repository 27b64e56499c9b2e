# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: phase
  version: 0.103.0
  editions: [2026, 2026-11]
lacks:
- Akki Lavarunner // Tok-Tok, Volcano Born
- Bushi Tenderfoot // Kenzo the Hardhearted
- Cytoshape
- Frontline Heroism
- Gisela, the Broken Blade
- Goblin Glasswright // Craft with Pride
- Graf Rats
- Hanweir Battlements
- chance
cases:
  ability-granted-with-permission-stays-on-the-permanent:
    unsupported: [2026]
    seen: phase.rs marks part of Serra Paragon as unimplemented
    note: ''
  ability-out-of-range-cannot-be-activated:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  abilitys-delayed-trigger-keeps-its-controller:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  acquired-abilities-have-separate-limits:
    fail: [2026]
    seen: 'step 4 (activate: Necrotic Ooze): the engine refused a legal activate: the object has no activated ability number 2'
    rule: 602.5c
    fault: rule
    note: Two acquired abilities with the same wording are merged into one.
  activated-ability-stays-with-its-activator:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  adventure-copy-is-the-adventure:
    unsupported: [2026]
    seen: 'step 1 (cast: Venture Deeper): there is no rules text for Venture Deeper; give a card file that has it'
    note: ''
  adventure-exiles-and-the-creature-follows:
    unsupported: [2026]
    seen: 'step 1 (cast: Venture Deeper): there is no rules text for Venture Deeper; give a card file that has it'
    note: ''
  adventure-has-its-own-timing:
    unsupported: [2026]
    seen: 'step 2 (cast: Web Shot): there is no rules text for Web Shot; give a card file that has it'
    note: ''
  adventure-spell-is-no-creature:
    unsupported: [2026]
    seen: 'step 1 (cast: Venture Deeper): there is no rules text for Venture Deeper; give a card file that has it'
    note: ''
  adventure-without-target-is-not-exiled:
    unsupported: [2026]
    seen: 'step 1 (cast: Web Shot): there is no rules text for Web Shot; give a card file that has it'
    note: ''
  after-blockers-begins-with-that-step:
    fail: [2026]
    seen: 'step 4 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  after-blockers-never-comes-without-an-attack:
    fail: [2026]
    seen: 'step 2 (cast: Late Rally): the engine accepted an illegal cast'
    rule: 506.7f
    fault: rule
    note: A spell for "after blockers are declared" can be cast in a combat that had no such step.
  after-upkeep-means-after-the-first-upkeep:
    fail: [2026]
    seen: 'step 3 (cast: Reset): the engine accepted an illegal cast'
    rule: '503.2'
    fault: card
    note: Reset is read without its restriction to after the upkeep.
  aftermath-countered-is-exiled:
    unsupported: [2026]
    seen: 'step 1 (cast: Ribbons): there is no rules text for Ribbons; give a card file that has it'
    note: ''
  aftermath-is-cast-from-the-graveyard-only:
    unsupported: [2026]
    seen: 'step 1 (cast: Ribbons): there is no rules text for Ribbons; give a card file that has it'
    note: ''
  as-it-transforms-is-part-of-transforming:
    fail: [2026]
    seen: 'the final expectation: stack: expected 0, got 1'
    rule: '712.20'
    fault: rule
    note: What happens as a permanent transforms is put on the stack.
  attack-cost-can-be-a-sacrifice:
    unsupported: [2026]
    seen: phase.rs marks part of Exalted Dragon as unrecognized
    note: ''
  attack-requirements-are-counted-not-creatures:
    fail: [2026]
    seen: 'step 2 (attack: [Goblin Brigand]): the engine accepted the illegal answer {attack: [Bloodrock Cyclops]}'
    rule: 508.1d
    fault: rule
    note: Two requirements on one creature count as one.
  attacker-assigns-the-damage-of-a-bands-blocker:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  attacker-of-a-player-who-left-deals-no-damage:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 20, got 22'
    rule: 800.4e
    fault: rule
    note: Combat damage is still dealt to a player who has left the game.
  attacker-sacrificed-to-the-cost-never-attacks:
    unsupported: [2026]
    seen: phase.rs marks part of Exalted Dragon as unrecognized
    note: ''
  attacker-taken-by-a-licid-leaves-combat:
    fail: [2026]
    seen: 'step 4 (expect): objects.Hill Giant.attacking: expected false, got true'
    rule: '506.4'
    fault: rule
    note: An attacker whose controller changes by a static effect stays in combat and deals damage.
  attacker-that-stops-being-a-creature-leaves-combat:
    fail: [2026]
    seen: 'step 4 (expect): objects.Jade Statue.attacking: expected false, got true'
    rule: '506.4'
    fault: rule
    note: A permanent that stops being a creature stays in combat.
  aura-falls-off-a-creature-taken-out-of-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  aura-falls-when-its-land-stops-being-a-creature:
    fail: [2026]
    seen: 'step 6 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  aura-on-a-player-stays-only-if-it-enchants-players:
    fail: [2026]
    seen: 'the final expectation: objects.Pacifism.zone: expected graveyard, got battlefield'
    rule: 704.5m
    fault: rule
    note: An Aura with enchant creature stays attached to a player.
  aura-trigger-finds-the-aura-in-the-graveyard:
    fail: [2026]
    seen: 'the final expectation: objects.Angelic Destiny.zone: expected hand, got graveyard'
    rule: 400.7f
    fault: rule
    note: An Aura's trigger on its creature's death does not find the Aura in the graveyard.
  band-cannot-span-a-player-and-a-planeswalker:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-cannot-span-two-players:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-does-not-share-first-strike:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-fights-on-after-the-blocked-member-dies:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-has-attackers-only:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-member-triggers-on-a-block-of-its-partner:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-outlasts-the-loss-of-banding:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-takes-any-number-with-banding:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-takes-one-creature-without-banding:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  band-that-lost-banding-leaves-the-blocker-to-assign:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  bands-with-other-does-not-count-as-banding:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  bands-with-other-gathers-all-of-the-quality:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  battle-creature-enters-but-is-not-attacking:
    fail: [2026]
    seen: 'step 3 (expect): objects.Rampart Dragon.attacking: expected false, got true'
    rule: 506.3f
    fault: rule
    note: A creature that is also a battle can be put onto the battlefield attacking.
  battle-creature-enters-but-is-not-blocking:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  battle-gets-a-new-protector-when-the-old-one-leaves:
    fail: [2026]
    seen: 'step 2 (concede: bob): the answer {pick: [dave]} was never asked for'
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked after a concession, only after the next move.
  battle-that-is-a-creature-cannot-attack:
    fail: [2026]
    seen: 'step 4 (attack: [Jade Statue]): the engine accepted the illegal answer {attack: [siege]}'
    rule: 508.1a
    fault: rule
    note: A battle that is a creature can attack.
  battle-that-is-a-creature-cannot-block:
    fail: [2026]
    seen: 'step 3 (block: {Wall of Wood: Grizzly Bears}): the engine accepted the illegal answer {block: {siege: Grizzly Bears}}'
    rule: 509.1a
    fault: rule
    note: A battle that is a creature can block.
  becoming-a-creature-replaces-the-card-type:
    fail: [2026]
    seen: 'the final expectation: objects.Jace Beleren.types: expected [Creature], got [Creature, Planeswalker]'
    rule: 205.1a
    fault: card
    note: Sarkhan the Masterless is read as adding the creature type, not as replacing the others.
  becoming-blocked-leaves-real-blocks-alone:
    fail: [2026]
    seen: 'step 3 (cast: Fog Patch): the engine refused a legal cast: the engine wants another target'
    rule: 601.2c
    fault: card
    note: Fog Patch is read as having a target.
  before-a-skipped-damage-step-ends-with-the-attackers-step:
    fail: [2026]
    seen: 'step 2 (cast: Berserk): the engine refused a legal cast: Action not allowed: Casting restriction not satisfied: BeforeCombatDamage'
    rule: '508.2'
    fault: rule
    note: Nobody gets priority in the declare attackers step when nothing attacks.
  before-attackers-means-the-first-combat:
    fail: [2026]
    seen: 'step 5 (activate: late): the engine accepted an illegal activate'
    rule: 506.7d
    fault: rule
    note: '"Before attackers are declared" opens again in a second combat phase.'
  before-damage-in-a-skipped-combat-ends-with-the-main-phase:
    fail: [2026]
    seen: 'step 3 (cast: Berserk): the engine refused a legal cast: Action not allowed: Casting restriction not satisfied: BeforeCombatDamage'
    rule: 506.7e
    fault: rule
    note: A spell for "before the combat damage step" is refused in the first main phase.
  bestowed-aura-is-a-creature-as-soon-as-its-host-leaves:
    fail: [2026]
    seen: 'the final expectation: objects.Crusader of Odric.zone: expected battlefield, got graveyard'
    rule: 702.103f
    fault: rule
    note: A bestowed Aura is not yet a creature at the first check after its host has left.
  blocked-attacker-does-not-become-blocked-again:
    fail: [2026]
    seen: 'step 5 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  blocker-out-of-range-triggers-only-becomes-blocked:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  blocker-splits-damage-among-attackers-in-no-order:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the answer {assign: {Grizzly Bears: 1, Horned Turtle: 1}} was never asked for'
    rule: 510.1d
    fault: rule
    note: The damage of a creature that blocks two attackers is divided without asking its controller.
  blocker-stays-blocking-after-its-attacker-leaves:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.blocking: expected true, got false'
    rule: 509.1g
    fault: rule
    note: A blocker stops being a blocking creature when its attacker leaves combat; Righteousness cannot target it either.
  blocker-that-dies-with-its-attacker-was-still-blocking:
    unsupported: [2026]
    seen: phase.rs marks part of Baneblade Scoundrel // Baneclaw Marauder as unknown
    note: ''
  blocking-one-of-a-band-blocks-all:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  blocking-planeswalker-stays-attacked-when-no-longer-a-creature:
    fail: [2026]
    seen: 'the final expectation: objects.Jace Beleren.counters: expected {loyalty: 1}, got {}'
    rule: 506.4d
    fault: rule
    note: A planeswalker that stops being a creature goes on blocking, and is dealt the attacker's damage.
  blood-moon-switches-off-an-earlier-urborg:
    fail: [2026]
    seen: 'the final expectation: objects.Forest.subtypes: expected [Forest], got [Forest, Swamp]'
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that removes its ability.
  bonus-for-untapped-creatures-ends-on-tapping:
    fail: [2026]
    seen: 'the final expectation: objects.Prodigal Sorcerer.pt: expected 1/1, got 1/3'
    rule: 611.3a
    fault: rule
    note: Tapping for a cost does not make the engine apply the layers again.
  bonus-of-equipment-ends-as-it-comes-off:
    fail: [2026]
    seen: 'the final expectation: objects.White Knight.pt: expected 2/2, got 4/2'
    rule: '613.5'
    fault: rule
    note: Equipment is unattached, but the creature keeps the bonus until something else makes the engine apply the layers again.
  bonus-taken-from-negative-power-is-zero:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.pt: expected 6/4, got 3/1'
    rule: 107.1b
    fault: rule
    note: A bonus taken from negative power is negative instead of zero.
  card-exiled-again-is-a-new-object:
    fail: [2026]
    seen: 'step 3 (cast: Pull from Eternity): the engine refused a legal cast: the engine does not offer that target'
    rule: 601.2c
    fault: card
    note: Pull from Eternity is read without the zone of its target, and cannot target an exiled card.
  case-copy-is-unsolved:
    unsupported: [2026]
    seen: the adapter cannot place the designation solved in phase.rs
    note: ''
  case-is-solved-at-the-end-step:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected 1, got 0'
    rule: 719.3a
    fault: card
    note: Case of the Gateway Express is read with a condition that never holds.
  case-stays-solved:
    unsupported: [2026]
    seen: the adapter cannot place the designation solved in phase.rs
    note: ''
  case-unsolved-does-not-trigger:
    fail: [2026]
    seen: 'the final expectation: stack: expected 0, got 1'
    rule: 702.169c
    fault: rule
    note: A Case's solved ability triggers while it is unsolved.
  cast-by-another-player-is-not-cast-by-the-controller:
    unsupported: [2026]
    seen: phase.rs marks part of Gather Specimens as unimplemented
    note: ''
  caster-keeps-priority-over-opponents-trigger:
    fail: [2026]
    seen: 'the final expectation: priority: expected bob, got alice'
    rule: 117.3c
    fault: rule
    note: When a cast triggers an ability, the active player gets priority instead of the caster.
  change-of-controller-applies-before-other-entry-effects:
    unsupported: [2026]
    seen: phase.rs marks part of Gather Specimens as unimplemented
    note: ''
  choice-of-x-decides-whether-a-ban-applies:
    fail: [2026]
    seen: 'step 2 (cast: Rolling Thunder): the engine refused a legal cast: Action not allowed: A static ability prevents you from casting this spell'
    rule: 601.3a
    fault: rule
    note: A ban on casting is judged before X is chosen.
  choosing-a-triggers-target-does-not-give-priority:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    rule: '510.3'
    fault: rule
    note: The player who chose a trigger's target gets priority instead of the active player.
  choosing-in-a-resolution-does-not-give-priority:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    rule: 117.3b
    fault: rule
    note: The player who made a choice in a resolution gets priority instead of the active player.
  cleanup-step-trigger-uses-the-stack:
    fail: [2026]
    seen: 'step 4 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  conspiracy-is-older-than-any-permanent:
    unsupported: [2026]
    seen: the engine lacks the features conspiracy, structured-abilities
    note: ''
  conspiracy-turned-up-is-newer-than-humility:
    unsupported: [2026]
    seen: the engine lacks the feature conspiracy
    note: ''
  conspiracy-turned-up-is-older-than-a-later-spell:
    unsupported: [2026]
    seen: the engine lacks the feature conspiracy
    note: ''
  control-of-an-aura-decides-control-of-its-host:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.controller: expected alice, got bob'
    rule: 613.8a
    fault: rule
    note: An Aura's control effect does not wait for a later one that changes who controls the Aura.
  controller-picks-what-a-stated-attacker-attacks:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  copy-enters-with-the-exceptions-counters:
    fail: [2026]
    seen: 'the final expectation: objects.Altered Ego.pt: expected 5/5, got 3/3'
    rule: '707.9'
    fault: card
    note: Altered Ego is read without its counters.
  copy-has-the-adventure:
    fail: [2026]
    seen: 'the final expectation: objects.Clone.pt: expected 1/5, got 0/4'
    rule: 715.2a
    fault: card
    note: Mysterious Pathlighter is read without its replacement effect.
  copy-has-the-range-of-its-own-controller:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  copy-of-a-back-face-has-no-mana-value:
    unsupported: [2026]
    seen: the adapter cannot place the designation transformed in phase.rs
    note: ''
  copy-of-a-card-is-cast:
    unsupported: [2026]
    seen: 'step 4 (resolve: all): the adapter has no question for phase.rs''s prompt CopyRetarget for a copy without targets'
    note: ''
  copy-of-a-copy-has-its-exceptions:
    fail: [2026]
    seen: 'step 5 (expect): objects.Clone.colors: expected [blue], got [green]'
    rule: 707.9c
    fault: card
    note: Vesuvan Doppelganger copies the colour too.
  cost-to-block-is-paid-for-each-blocker:
    unsupported: [2026]
    seen: phase.rs marks part of Hipparion as unrecognized
    note: ''
  count-sees-only-what-is-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  counter-doubling-applies-to-entry-but-not-to-costs:
    fail: [2026]
    seen: 'the final expectation: objects.Jace Beleren.counters: expected {loyalty: 8}, got {loyalty: 10}'
    rule: '614.16'
    fault: rule
    note: Doubling Season doubles the counters of a loyalty cost.
  counter-limit-adds-no-counters:
    unsupported: [2026]
    seen: phase.rs marks part of Rasputin Dreamweaver as unimplemented
    note: ''
  counter-limit-returns-with-the-ability:
    unsupported: [2026]
    seen: phase.rs marks part of Rasputin Dreamweaver as unimplemented
    note: ''
  counters-above-a-limit-are-removed:
    unsupported: [2026]
    seen: phase.rs marks part of Rasputin Dreamweaver as unimplemented
    note: ''
  counters-apply-among-other-modifiers:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.pt: expected 3/5, got 3/3'
    rule: 613.4c
    fault: rule
    note: Counters are added after all other modifiers, not among them.
  creature-destroyed-with-its-equipment-was-equipped:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected hand, got graveyard'
    rule: 603.10a
    fault: rule
    note: Permanents that are destroyed together leave one by one, so a creature whose Equipment went first was not equipped.
  creature-dies-in-cleanup-when-its-boost-ends:
    fail: [2026]
    seen: 'step 5 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  creature-removed-from-combat-leaves-its-band:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  creature-sent-at-a-departed-planeswalker-is-not-attacking:
    fail: [2026]
    seen: 'the final expectation: objects.Ninja of the Deep Hours.attacking: expected false, got true'
    rule: 602.2a
    fault: rule
    note: Ninjutsu takes effect at once, without using the stack.
  creature-stated-to-attack-a-departed-planeswalker-stays-home:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  creature-stated-to-attack-a-player-who-left-stays-home:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  creature-stated-to-be-attacking-joins-the-attack:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  creature-that-enters-blocking-blocks-the-whole-band:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  creature-that-lost-banding-cannot-lead-a-band:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  creature-under-a-requirement-had-to-attack:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  damage-from-two-blockers-triggers-once:
    fail: [2026]
    seen: 'the final expectation: objects.Fungusaur.counters: expected {+1/+1: 4}, got {+1/+1: 5}'
    rule: '510.2'
    fault: rule
    note: Combat damage from several sources triggers an ability once for each.
  day-begins-without-a-change:
    fail: [2026]
    seen: 'the final expectation: stack: expected 1, got 0'
    rule: 731.1a
    fault: rule
    note: Day becoming night as a turn begins triggers nothing.
  daybound-permanent-starts-the-day:
    fail: [2026]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 6/5, got 2/5'
    rule: 702.145d
    fault: rule
    note: A permanent with daybound does not make it day.
  dead-attacker-is-known-by-what-was-attached:
    fail: [2026]
    seen: 'the final expectation: players.alice.hand: expected 2, got 1'
    rule: 608.2h
    fault: rule
    note: What was attached to a creature that has died is not counted as it last was.
  dead-blocker-is-known-by-what-it-blocked:
    fail: [2026]
    seen: 'the final expectation: players.alice.graveyard: expected [Hill Giant], got [Hill Giant, Grizzly Bears]'
    rule: 608.2c
    fault: card
    note: Abu Ja'far is read as destroying every creature.
  dead-blocker-is-known-to-have-been-blocking:
    unsupported: [2026]
    seen: phase.rs marks part of Baneblade Scoundrel // Baneclaw Marauder as unknown
    note: ''
  death-in-cleanup-lets-both-players-act:
    fail: [2026]
    seen: 'step 4 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    rule: 514.3a
    fault: rule
    note: 'The cleanup step gives no priority: its deaths and triggers wait for the next upkeep.'
  deathtouch-damage-counts-for-one-check-only:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected battlefield, got graveyard'
    rule: 704.5h
    fault: rule
    note: Deathtouch damage is remembered past the next check.
  deathtouch-is-checked-only-once:
    fail: [2026]
    seen: 'the final expectation: objects.Darksteel Myr.zone: expected battlefield, got graveyard'
    rule: 704.5h
    fault: rule
    note: Deathtouch damage is remembered past the next check.
  deathtouch-needs-damage-to-be-dealt:
    fail: [2026]
    seen: 'step 3 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  defender-is-chosen-anew-for-each-combat:
    unsupported: [2026]
    seen: the engine lacks the feature one-defender
    note: ''
  defining-ability-depends-on-that-of-an-exiled-card:
    unsupported: [2026]
    seen: phase.rs marks part of Sutured Ghoul as unimplemented
    note: ''
  delayed-trigger-destroys-what-a-dead-blocker-blocked:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected battlefield since nothing accounts for its leaving, got graveyard'
    rule: 608.2c
    fault: card
    note: Defiant Vanguard's delayed trigger destroys every creature.
  departed-source-is-read-as-last-known:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 16, got 19'
    rule: 608.2h
    fault: rule
    note: The power of a source that has left the battlefield is read as printed, not as last known.
  departed-source-keeps-its-lifelink:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 21, got 20'
    rule: 608.2h
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  dependency-is-judged-again-after-each-effect:
    fail: [2026]
    seen: 'the final expectation: objects.urborg.subtypes: expected [Goblin, Swamp], got [Swamp]'
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that changes what it applies to.
  diverted-token-is-owned-by-its-creator:
    unsupported: [2026]
    seen: phase.rs marks part of Gather Specimens as unimplemented
    note: ''
  double-strike-gained-after-striking-gives-a-second-blow:
    fail: [2026]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  drawing-effect-reaches-only-players-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  dungeon-is-completed-after-its-last-room:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  each-exalted-counter-triggers:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.pt: expected 5/5, got 3/3'
    rule: 122.1b
    fault: rule
    note: Exalted counters give no bonus to a creature that attacks alone.
  each-player-marks-the-permanent-they-chose:
    unsupported: [2026]
    seen: phase.rs marks part of Eye of Doom as unimplemented
    note: ''
  each-player-returns-a-creature-at-the-same-moment:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 21, got 20'
    rule: '101.4'
    fault: rule
    note: What each player does in one instruction happens player by player instead of at once.
  effect-can-remove-the-ability-that-made-it:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  effect-cannot-make-a-battle-attack:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  effect-draws-the-game-for-both-teams:
    unsupported: [2026]
    seen: phase.rs marks part of Divine Intervention as unimplemented
    note: ''
  effect-locks-a-door:
    unsupported: [2026]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  effect-makes-a-player-lose-in-mid-resolution:
    unsupported: [2026]
    seen: phase.rs marks part of Triskaidekaphobia as unimplemented
    note: ''
  effect-makes-the-game-a-draw:
    unsupported: [2026]
    seen: phase.rs marks part of Divine Intervention as unimplemented
    note: ''
  effect-on-a-graveyard-card-ends-with-its-source:
    fail: [2026]
    seen: 'step 1 (expect): objects.Grizzly Bears.lacks: expected [haste], but it has [haste]'
    rule: 613.1f
    fault: rule
    note: A static ability of a graveyard card applies although the card has lost it.
  effect-that-blocks-one-blocks-the-band:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  effect-unlocks-a-door:
    unsupported: [2026]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  end-of-combat-trigger-misses-a-removed-blocker:
    fail: [2026]
    seen: 'the final expectation: objects.Giant Spider.zone: expected battlefield, got graveyard'
    rule: 608.2c
    fault: card
    note: Kjeldoran Frostbeast is read as destroying every creature.
  ended-effect-does-not-resume-with-its-condition:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  ending-combat-skips-to-the-next-phase:
    fail: [2026]
    seen: 'the final expectation: objects.Mandate of Peace.zone: expected exile, got graveyard'
    rule: 724.2b
    fault: rule
    note: The spell that ends the combat phase is not exiled.
  ending-the-turn-exiles-the-stack-and-goes-to-cleanup:
    fail: [2026]
    seen: 'the final expectation: step: expected upkeep, got cleanup'
    rule: 724.1f
    fault: rule
    note: When an effect ends the turn, a player gets priority in the cleanup step although nothing triggered.
  endless-loop-draws-around-each-of-its-controllers:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  endless-loop-draws-only-for-players-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  endless-mandatory-triggers-draw-the-game:
    unsupported: [2026]
    seen: 'step 4 (resolve: all): phase.rs is too slow for a game of over 400 moves'
    note: ''
  endless-replaced-loss-is-a-draw:
    fail: [2026]
    seen: 'the final expectation: result: expected draw, got {winner: bob}'
    rule: 614.1a
    fault: card
    note: Lich's Mirror is read as a replacement with no effect, so its controller loses.
  entering-as-a-copy-applies-before-other-entry-effects:
    unsupported: [2026]
    seen: phase.rs marks part of Essence of the Wild as unimplemented
    note: ''
  entering-card-cannot-pick-itself:
    unsupported: [2026]
    seen: phase.rs marks part of Sutured Ghoul as unimplemented
    note: ''
  entering-permanents-own-effect-is-the-newest:
    fail: [2026]
    seen: 'the final expectation: objects.Memnite.tapped: expected true, got false'
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  enters-trigger-loses-a-creature-that-left-and-returned:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.zone: expected battlefield, got graveyard'
    rule: '400.7'
    fault: rule
    note: An enters trigger still finds a creature that has left and come back.
  entry-ability-lost-in-the-graveyard-still-applies:
    fail: [2026]
    seen: 'the final expectation: objects.Diregraf Ghoul.tapped: expected true, got false'
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  equipment-falls-off-a-creature-taken-out-of-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  event-out-of-range-triggers-nothing:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  excess-damage-is-split-off-before-doubling:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 10'
    rule: 120.4a
    fault: rule
    note: Excess damage is worked out after doubling, and then doubled again.
  excess-damage-trigger-needs-more-than-lethal:
    unsupported: [2026]
    seen: phase.rs marks part of Aegar, the Freezing Flame as unimplemented
    note: ''
  excess-damage-with-deathtouch-is-all-but-one:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 17, got 20'
    rule: 702.2d
    fault: card
    note: 'Pestilent Spirit gives instants no deathtouch: "Instant" is read as a creature type.'
  existing-effect-makes-an-entry-effect-apply:
    fail: [2026]
    seen: 'the final expectation: objects.Urza''s Armor.tapped: expected true, got false'
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  existing-effect-removes-an-entry-ability:
    fail: [2026]
    seen: 'the final expectation: objects.Spike Feeder.pt: expected 1/1, got 3/3'
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  face-down-values-override-a-later-copy-effect:
    unsupported: [2026]
    seen: phase.rs marks part of Cytoshape as unimplemented
    note: ''
  failed-draw-is-forgotten-after-one-check:
    fail: [2026]
    seen: 'the final expectation: result: expected ongoing, got {winner: bob}'
    rule: 704.5b
    fault: rule
    note: A draw from an empty library is remembered past the next check.
  ferocity-accepted-on-resolution-grows-the-attacker-in-time:
    fail: [2026]
    seen: 'step 4 (expect): objects.Hurloon Minotaur.zone: expected graveyard, got battlefield'
    rule: 608.2c
    fault: card
    note: Ferocity puts its counter on the blocker instead of the enchanted attacker.
  first-strike-damage-is-dealt-without-the-stack:
    fail: [2026]
    seen: 'step 3 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-strike-gained-too-late-costs-no-damage:
    fail: [2026]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-strike-gained-too-late-leaves-the-regular-hit:
    fail: [2026]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-strike-lost-after-striking-gives-no-second-blow:
    fail: [2026]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  first-striker-that-gains-double-strike-hits-again:
    fail: [2026]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  flash-lost-while-paying-does-not-undo-the-cast:
    fail: [2026]
    seen: 'step 1 (cast: Tide Sprite): the engine refused a legal cast: Action not allowed: Sorcery-speed spells can only be cast during main phases'
    rule: 601.3d
    fault: card
    note: The invented card is read without its conditional flash.
  flyer-in-a-band-is-blocked-through-its-partner:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  fog-needs-source-and-recipient-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  forced-companion-did-not-have-to-attack:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  fortification-stays-on-a-land-only:
    unsupported: [2026]
    seen: phase.rs marks part of Darksteel Garrison as unimplemented
    note: ''
  from-anywhere-trigger-does-not-look-back:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: Serra Avatar}], got []'
    rule: 603.6c
    fault: rule
    note: A "from anywhere" trigger looks back at the battlefield, where the ability was lost.
  fuse-resolves-left-then-right:
    unsupported: [2026]
    seen: 'step 1 (cast: Alive // Well): the adapter has no question for phase.rs''s prompt CastingVariantChoice'
    note: ''
  fused-spell-has-both-halves:
    unsupported: [2026]
    seen: 'step 1 (cast: Far // Away): the adapter has no question for phase.rs''s prompt CastingVariantChoice'
    note: ''
  goaded-creature-attacks-a-player-and-not-a-planeswalker:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  goaded-creature-attacks-its-goader-if-nobody-else:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  goaded-creature-had-to-attack:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  goaded-creature-looks-beyond-its-goaders-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  granted-static-ability-stays-later-when-its-object-moves:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.has: expected [flying], got []'
    rule: 613.7a
    fault: rule
    note: When Equipment moves, an ability granted to it is applied before its printed one.
  graveyard-card-gets-its-abilities-back:
    fail: [2026]
    seen: 'step 4 (activate: Dregscape Zombie): the engine refused a legal activate: the object has no activated ability number 1'
    rule: 611.3b
    fault: rule
    note: A graveyard card does not get its abilities back when the effect that took them ends.
  hexproof-from-several-qualities-stops-each:
    unsupported: [2026]
    seen: phase.rs marks part of Nevinyrral, Urborg Tyrant as unimplemented
    note: ''
  hosts-death-trigger-finds-the-fallen-aura:
    fail: [2026]
    seen: 'the final expectation: objects.Angelic Destiny.zone: expected hand, got graveyard'
    rule: 400.7f
    fault: rule
    note: An Aura's trigger on its creature's death does not find the Aura in the graveyard.
  initiative-is-taken-once-by-several-attackers:
    unsupported: [2026]
    seen: the engine lacks the designation room
    note: ''
  initiative-starts-undercity:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  initiative-taken-again-ventures:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  initiative-ventures-each-upkeep:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  instant-speed-mana-ability-needs-priority:
    unsupported: [2026]
    seen: 'step 1 (cast: Grizzly Bears): tapping a named source does more than add mana'
    note: ''
  keeping-a-dying-legend-loses-both:
    fail: [2026]
    seen: 'the start: the answer {keep: dying} was never asked for'
    rule: '704.3'
    fault: rule
    note: Lethal damage is dealt with before the legend rule instead of with it.
  keyword-counter-has-its-own-timestamp:
    fail: [2026]
    seen: 'step 6 (expect): objects.Grizzly Bears.lacks: expected [flying], got [flying]'
    rule: 613.7c
    fault: rule
    note: A keyword counter wins over a later effect that removes the keyword.
  kicker-adds-a-target:
    fail: [2026]
    seen: 'step 2 (cast: Jilt): the engine refused a legal cast: the engine wants another target'
    rule: 601.2c
    fault: card
    note: Jilt demands its second target even when it is not kicked.
  land-played-with-permission-gets-the-granted-ability:
    unsupported: [2026]
    seen: phase.rs marks part of Serra Paragon as unimplemented
    note: ''
  later-copy-effect-drops-the-counters:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was asked for only 1 of 2 times'
    rule: 616.1f
    fault: rule
    note: A permanent that enters as a copy of an uncopied Clone is not offered Clone's own copy effect.
  later-copy-effect-goes-beneath-earlier-effects:
    unsupported: [2026]
    seen: phase.rs marks part of Cytoshape as unimplemented
    note: ''
  later-defining-ability-decides-the-size:
    unsupported: [2026]
    seen: phase.rs marks part of Cytoshape as unimplemented
    note: ''
  later-hand-size-effect-sets-the-limit:
    fail: [2026]
    seen: 'the final expectation: players.alice.hand: expected 2, got 4'
    rule: '613.11'
    fault: rule
    note: '"No maximum hand size" wins over a later effect that sets one.'
  leaving-creature-is-seen-from-where-it-was:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  legendary-sorcery-needs-a-legend:
    fail: [2026]
    seen: 'step 1 (cast: Urza''s Ruinous Blast): the engine accepted an illegal cast'
    rule: 205.4e
    fault: rule
    note: A legendary sorcery can be cast without a legendary creature or planeswalker.
  lichs-mirror-does-not-cure-poison:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 20, got 5'
    rule: 614.1a
    fault: card
    note: Lich's Mirror is read as a replacement with no effect, so its controller loses.
  licid-that-escapes-as-an-aura-deals-no-damage:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected battlefield, got graveyard'
    rule: '506.4'
    fault: rule
    note: A permanent that stops being a creature stays in combat.
  lifelink-counts-damage-dealt-not-toughness:
    fail: [2026]
    seen: 'step 3 (activate: Samite Healer): the engine refused a legal activate: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  linked-ability-sees-only-what-the-replacement-exiled:
    unsupported: [2026]
    seen: phase.rs marks part of Sutured Ghoul as unimplemented
    note: ''
  lord-without-abilities-gives-nothing:
    fail: [2026]
    seen: 'the final expectation: objects.Raging Goblin.pt: expected 1/1, got 2/2'
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that removes its ability.
  losing-all-creature-types-leaves-the-other-types:
    fail: [2026]
    seen: 'the final expectation: objects.Dryad Arbor.subtypes: expected [Forest], got []'
    rule: 205.1a
    fault: rule
    note: Losing all creature types also takes a land type away.
  losing-banding-takes-bands-with-other-too:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  losing-banding-takes-no-other-keyword:
    unsupported: [2026]
    seen: phase.rs marks part of Tolaria as unimplemented
    note: ''
  losing-double-strike-cancels-the-second-hit:
    fail: [2026]
    seen: 'step 2 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  losing-hexproof-removes-its-variants:
    fail: [2026]
    seen: 'step 3 (cast: Murder): the engine refused a legal cast: Action not allowed: No legal targets available'
    rule: 702.11e
    fault: rule
    note: Losing hexproof leaves "hexproof from" in place.
  loss-trigger-looks-back-at-a-departed-source:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 23, got 20'
    rule: 603.10f
    fault: rule
    note: An ability that triggers on a player's loss does not, if its source leaves the game with that player.
  lost-card-type-takes-its-subtypes-along:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.subtypes: expected [Forest], got [Bear, Forest]'
    rule: 205.1a
    fault: rule
    note: A permanent that stops being a creature keeps its creature types.
  main-phase-after-skipped-combat-is-postcombat:
    fail: [2026]
    seen: 'the final expectation: step: expected main2, got begin_combat'
    rule: '500.11'
    fault: rule
    note: Players get priority at the beginning of a skipped combat phase.
  mana-ability-interrupts-a-series-of-passes:
    fail: [2026]
    seen: 'the final expectation: stack: expected [Grizzly Bears], got []'
    rule: '117.4'
    fault: rule
    note: A mana ability does not break a succession of passes.
  mass-prevention-gives-each-creature-its-own-shield:
    fail: [2026]
    seen: 'the final expectation: objects.Gray Ogre.zone: expected battlefield since nothing accounts for its leaving, got graveyard'
    rule: '615.11'
    fault: card
    note: Kitsune Palliator makes one shield for all creatures instead of one for each.
  merged-cards-are-replaced-together:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-cards-return-apart:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-permanent-dies-once:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-permanent-is-copied-whole:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  merged-permanent-is-turned-down-whole:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  modal-card-with-a-spell-front-stays-exiled:
    unsupported: [2026]
    seen: 'step 1 (play: Bala Ged Sanctuary): there is no rules text for Bala Ged Sanctuary; give a card file that has it'
    note: ''
  modal-land-enters-with-the-chosen-face:
    unsupported: [2026]
    seen: 'step 1 (play: Glasspool Shore): there is no rules text for Glasspool Shore; give a card file that has it'
    note: ''
  modal-spell-is-the-chosen-face:
    unsupported: [2026]
    seen: 'step 2 (cast: card): there is no rules text for Sword of the Realms; give a card file that has it'
    note: ''
  monarch-effect-waits-for-a-monarch:
    fail: [2026]
    seen: 'step 2 (block: {Grizzly Bears: Azure Fleet Admiral}): the engine gave no chance to block'
    rule: '725.5'
    fault: card
    note: Azure Fleet Admiral is read as if no creature could block it.
  more-than-meets-the-eye-casts-the-back:
    unsupported: [2026]
    seen: 'step 1 (cast: slicer): the adapter cannot ask phase.rs for more than meets the eye'
    note: ''
  must-block-does-not-force-a-payment:
    unsupported: [2026]
    seen: phase.rs marks part of Hipparion as unrecognized
    note: ''
  mutate-on-top:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  mutate-underneath:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  mutated-permanent-keeps-effects-on-the-spell:
    unsupported: [2026]
    seen: 'step 3 (resolve: all): the adapter has no question for phase.rs''s prompt MutateMergeChoice'
    note: ''
  naming-a-back-face-bars-only-it:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  naming-an-adventure-bars-only-it:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  naming-an-omen-bars-only-it:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): phase.rs is given only the position''s cards, and knows no other name'
    note: ''
  naming-one-half-bars-only-that-half:
    unsupported: [2026]
    seen: 'step 4 (cast: Ice): there is no rules text for Ice; give a card file that has it'
    note: ''
  next-time-shield-stops-one-whole-event:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 17, got 20'
    rule: '615.8'
    fault: card
    note: 'Circle of Protection: Red prevents all of the source''s damage this turn, not only the next.'
  nightbound-permanent-starts-the-night:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  no-attack-skips-blockers-and-damage:
    fail: [2026]
    seen: 'step 2 (expect): step: expected declare_attackers, got end_combat'
    rule: '508.2'
    fault: rule
    note: Nobody gets priority in the declare attackers step when nothing attacks.
  nonactive-players-grant-is-newer-when-both-enter:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [flying], got []'
    rule: 613.7m
    fault: rule
    note: Permanents that enter together do not get their timestamps in APNAP order.
  nonbasic-land-loses-its-entry-ability-to-blood-moon:
    fail: [2026]
    seen: 'step 1 (play: Steam Vents): the engine asks {kind: may, by: alice, source: Steam Vents}, and the step''s `choices` have no answer to that'
    rule: '614.12'
    fault: rule
    note: Entry replacements are judged on the card as it is before entering, not as it would be on the battlefield.
  noncreature-put-in-attacking-does-not-attack:
    unsupported: [2026]
    seen: phase.rs marks part of Still Life as unimplemented
    note: ''
  nothing-out-of-range-can-be-chosen:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  nothing-out-of-range-can-be-targeted:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  older-setting-effect-overrides-a-defining-ability:
    unsupported: [2026]
    seen: phase.rs marks part of Cytoshape as unimplemented
    note: ''
  older-type-effect-waits-for-one-that-feeds-it:
    fail: [2026]
    seen: 'the final expectation: objects.urborg.subtypes: expected [Plains], got [Mountain]'
    rule: 613.8a
    fault: rule
    note: An effect does not wait for a later one that changes what it applies to.
  omen-copy-is-the-omen:
    unsupported: [2026]
    seen: 'step 1 (cast: Exude Toxin): there is no rules text for Exude Toxin; give a card file that has it'
    note: ''
  omen-countered-goes-to-the-graveyard:
    unsupported: [2026]
    seen: 'step 1 (cast: Flush Out): there is no rules text for Flush Out; give a card file that has it'
    note: ''
  omen-is-shuffled-into-the-library:
    unsupported: [2026]
    seen: 'step 1 (cast: Skimming Strike): there is no rules text for Skimming Strike; give a card file that has it'
    note: ''
  once-each-turn-action-stops-triggering-when-taken:
    fail: [2026]
    seen: 'step 4 (resolve: all): the answer {may: true} was never asked for'
    rule: 603.2h
    fault: rule
    note: '"Do this only once each turn" is used up by triggering, even when the action is declined.'
  once-each-turn-survives-a-change-of-control:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  one-blocker-stops-menace-through-its-band:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  one-counter-above-the-limit-is-removed:
    unsupported: [2026]
    seen: phase.rs marks part of Rasputin Dreamweaver as unimplemented
    note: ''
  one-lichs-mirror-replaces-two-losses:
    fail: [2026]
    seen: 'the final expectation: result: expected ongoing, got {winner: bob}'
    rule: 614.1a
    fault: card
    note: Lich's Mirror is read as a replacement with no effect, so its controller loses.
  one-poison-counter-makes-a-player-poisoned:
    unsupported: [2026]
    seen: phase.rs marks part of Viridian Betrayers as unrecognized
    note: ''
  ongoing-scheme-stays-face-up:
    unsupported: [2026]
    seen: phase.rs marks part of The Very Soil Shall Shake as unimplemented
    note: ''
  only-opponents-in-range-can-be-attacked:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  only-the-chosen-defender-can-be-attacked:
    unsupported: [2026]
    seen: the engine lacks the feature one-defender
    note: ''
  optional-counter-cannot-be-chosen-when-forbidden:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 20, got 17'
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  optional-mill-needs-enough-cards:
    fail: [2026]
    seen: 'the final expectation: players.alice.library: expected 2, got 0'
    rule: 608.2d
    fault: rule
    note: An optional instruction can be chosen although it is impossible.
  permanent-knows-how-its-spell-was-paid-for:
    fail: [2026]
    seen: 'the final expectation: objects.Kavu Titan.pt: expected 2/2, got 5/5'
    rule: '400.7'
    fault: rule
    note: A permanent that leaves and comes back still counts as kicked.
  permanent-spell-that-cannot-enter-goes-to-the-graveyard:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  phasing-happens-before-untapping:
    fail: [2026]
    seen: 'step 2 (expect): objects.Sandbar Crocodile.tapped: expected true, got false'
    rule: '502.1'
    fault: rule
    note: A permanent that phases out in the untap step is untapped all the same.
  player-out-of-range-of-a-draw-wins:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  player-without-attackers-is-no-longer-attacking:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 20, got 22'
    rule: '508.6'
    fault: card
    note: Curse of Vitality rewards a player who no longer has an attacking creature.
  prepare-spell-is-copiable:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  prepared-permanent-gives-one-spell:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  prevented-damage-triggers-nothing:
    fail: [2026]
    seen: 'step 2 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prevention-by-source-misses-a-source-out-of-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  prevention-does-not-heal-earlier-damage:
    fail: [2026]
    seen: 'step 3 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prevention-first-leaves-nothing-to-double:
    fail: [2026]
    seen: 'step 1 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  prevention-of-simultaneous-damage-triggers-once:
    unsupported: [2026]
    seen: 'phase.rs marks part of Selfless Squire as unimplemented: Trigger: Whenever damage that would be dealt to you is prevented'
    note: ''
  prototype-values-are-copied:
    fail: [2026]
    seen: 'the final expectation: objects.Clone.pt: expected 3/2, got 6/4'
    rule: 718.3d
    fault: rule
    note: A copy of a prototyped permanent has the card's normal values.
  rad-counters-mill-in-the-first-main-phase:
    unsupported: [2026]
    seen: phase.rs marks part of Nuclear Fallout as unimplemented
    note: ''
  range-closes-up-only-with-the-next-turn:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  redirected-attacker-is-not-declared-again:
    unsupported: [2026]
    seen: phase.rs marks part of Portal Mage as unimplemented
    note: ''
  redirected-attacker-needs-the-protector-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  redirected-attacker-stays-in-its-controllers-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  redirected-attacker-stays-with-the-one-defender:
    unsupported: [2026]
    seen: the engine lacks the feature one-defender
    note: ''
  redirected-damage-is-lost-out-of-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  regained-daybound-transforms-at-night:
    fail: [2026]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 6/5, got 2/5'
    rule: 702.145c
    fault: rule
    note: A permanent that gets daybound back during the night keeps its front face up.
  regained-nightbound-transforms-by-day:
    fail: [2026]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 2/5, got 6/5'
    rule: 702.145f
    fault: rule
    note: A permanent that gets nightbound back during the day keeps its back face up.
  replaced-result-leaves-the-damage-whole:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 22, got 20'
    rule: 120.4c
    fault: rule
    note: A floor on a life total (Ali from Cairo) lessens the damage itself instead of its result.
  replacement-covers-every-players-simultaneous-sacrifice:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected exile, got graveyard'
    rule: '101.4'
    fault: rule
    note: What each player does in one instruction happens player by player instead of at once.
  requirement-after-the-declaration-is-too-late:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  requirement-lost-after-the-declaration-still-counts:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  requirement-lost-before-the-declaration-does-not-count:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  resolution-stacks-triggers-only-after-state-based-actions:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: Spirit Link}, {ability: Onulet}], got [{ability: Onulet}, {ability: Spirit Link}]'
    rule: '117.5'
    fault: rule
    note: Triggers from a resolution go on the stack before state-based actions are performed.
  resolved-bonus-stays-with-a-stolen-creature:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  resolved-rule-change-reaches-later-creatures:
    fail: [2026]
    seen: 'step 7 (block: {Wind Drake: Grizzly Bears}): the engine accepted the illegal answer {block: {newcomer: Grizzly Bears}}'
    rule: 611.2c
    fault: rule
    note: A resolved "can't block" effect misses creatures that enter later.
  results-of-damage-happen-as-one-event:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 3, got 5'
    rule: 120.4c
    fault: rule
    note: A floor on a life total (Ali from Cairo) lessens the damage itself instead of its result.
  ring-bearer-condition-needs-the-designation:
    unsupported: [2026]
    seen: the engine lacks the designation ring-bearer
    note: ''
  ring-bearer-is-lost-with-control:
    unsupported: [2026]
    seen: the engine lacks the designation ring-bearer
    note: ''
  ring-fourth-temptation-drains:
    unsupported: [2026]
    seen: the engine lacks the designation ring-bearer
    note: ''
  ring-has-one-bearer:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the adapter has no question for phase.rs''s prompt ChooseRingBearer'
    note: ''
  ring-third-temptation-kills-blockers:
    unsupported: [2026]
    seen: the engine lacks the designation ring-bearer
    note: ''
  room-is-unlocked-as-a-sorcery:
    unsupported: [2026]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  room-locked-door-has-no-text:
    unsupported: [2026]
    seen: in phase.rs a Room gets its doors as it enters, so none can be placed
    note: ''
  room-not-cast-enters-locked:
    fail: [2026]
    seen: 'the final expectation: objects.room.colors: expected [], got [white]'
    rule: '709.5'
    fault: rule
    note: A Room keeps the colour of a locked door.
  room-second-door-fully-unlocks:
    unsupported: [2026]
    seen: 'step 1 (cast: room): there is no rules text for Locker Room; give a card file that has it'
    note: ''
  sacrificed-source-keeps-deathtouch-and-lifelink:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected graveyard, got battlefield'
    rule: 608.2h
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  sacrificed-source-keeps-infect:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 20, got 19'
    rule: 608.2h
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  sacrificed-source-keeps-wither:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.counters: expected {-1/-1: 1}, got {}'
    rule: 702.80b
    fault: rule
    note: A source that has left the battlefield deals its damage without the keywords it had gained.
  scheme-is-as-new-as-its-turning-face-up:
    unsupported: [2026]
    seen: phase.rs marks part of The Very Soil Shall Shake as unimplemented
    note: ''
  scheme-waits-for-other-schemes-triggers:
    unsupported: [2026]
    seen: phase.rs marks part of The Very Soil Shall Shake as unimplemented
    note: ''
  second-damage-step-gets-a-new-assignment:
    fail: [2026]
    seen: 'step 4 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  second-main-phase-trigger-skips-the-third:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: Cautious Survivor}]'
    rule: 505.1b
    fault: rule
    note: A "second main phase" trigger fires in every postcombat main phase.
  shield-in-range-stops-a-source-out-of-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  shield-is-worn-down-over-several-events:
    fail: [2026]
    seen: 'step 1 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  shielded-player-picks-the-source-to-prevent:
    fail: [2026]
    seen: 'step 2 (activate: Samite Healer): the engine refused a legal activate: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  shock-between-the-damage-steps-finishes-the-attacker:
    fail: [2026]
    seen: 'step 3 (advance: first_strike_damage): first_strike_damage went by without priority, and the game is in combat_damage'
    rule: '510.3'
    fault: rule
    note: Nobody gets priority between first-strike and regular combat damage.
  skipped-untap-step-keeps-the-day:
    fail: [2026]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 2/5, got 6/5'
    rule: '502.2'
    fault: rule
    note: Day becomes night even when the untap step is skipped.
  solved-ability-is-activated-only-when-solved:
    unsupported: [2026]
    seen: the adapter cannot place the designation solved in phase.rs
    note: ''
  source-controller-controls-trigger-offered-to-another:
    fail: [2026]
    seen: 'step 4 (resolve: top): the answer {may: true} was never asked for'
    rule: 608.2c
    fault: card
    note: Fecundity's trigger resolves without offering the card to anybody.
  spell-cannot-transform-a-daybound-creature:
    fail: [2026]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 2/5, got 6/5'
    rule: 702.145b
    fault: rule
    note: An effect can transform a permanent with daybound.
  spell-cannot-transform-a-nightbound-creature:
    fail: [2026]
    seen: 'the final expectation: objects.Tavern Ruffian.pt: expected 6/5, got 2/5'
    rule: 702.145e
    fault: rule
    note: An effect can transform a permanent with nightbound.
  spell-copy-keeps-the-mode:
    fail: [2026]
    seen: 'step 2 (cast: Fork): the engine refused a legal cast: Action not allowed: No legal targets available'
    rule: '707.10'
    fault: card
    note: Fork is read so that it finds no spell to target.
  split-card-is-both-halves-elsewhere:
    fail: [2026]
    seen: 'the final expectation: objects.Consign // Oblivion.colors: expected [blue, black], got [blue]'
    rule: '709.4'
    fault: rule
    note: A split card in a graveyard has the colour of its left half alone.
  split-card-is-judged-by-the-half-being-cast:
    unsupported: [2026]
    seen: 'step 1 (cast: Battery): there is no rules text for Battery; give a card file that has it'
    note: ''
  split-second-stops-responses:
    fail: [2026]
    seen: 'step 2 (cast: Shock): the engine accepted an illegal cast'
    rule: 702.61a
    fault: rule
    note: Under split second a cast is left out of the legal moves, but is carried out if it is made.
  split-spell-is-one-half:
    unsupported: [2026]
    seen: 'step 5 (cast: second): there is no rules text for Battery; give a card file that has it'
    note: ''
  state-based-actions-come-before-trigger-targets:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {targets: [Eternal Witness]} was never asked for'
    rule: '117.5'
    fault: rule
    note: Triggers from a resolution go on the stack before state-based actions are performed.
  state-based-actions-have-no-controller:
    unsupported: [2026]
    seen: 'phase.rs marks part of Sacred Ground as unimplemented: Trigger: Whenever a spell or ability an opponent controls causes a land to be put into your graveyard from the battlefield'
    note: ''
  state-trigger-sees-a-momentary-state:
    fail: [2026]
    seen: 'the final expectation: objects.Emperor Crocodile.zone: expected graveyard, got battlefield'
    rule: '603.8'
    fault: rule
    note: A state trigger misses a state that lasts for part of a resolution.
  static-ability-stops-at-the-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  static-bonus-reaches-later-creatures:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  static-regeneration-works-every-time:
    fail: [2026]
    seen: 'step 3 (cast: Shock): the engine refused a legal cast: the engine does not offer that target'
    rule: 701.19b
    fault: card
    note: Clergy of the Holy Nimbus dies although its replacement is applied.
  station-charges-by-power:
    unsupported: [2026]
    seen: 'step 1 (activate: Wurmwall Sweeper): phase.rs does not count this keyword among the activated abilities'
    note: ''
  station-needs-another-creature-and-a-main-phase:
    unsupported: [2026]
    seen: 'step 1 (activate: Wurmwall Sweeper): phase.rs does not count this keyword among the activated abilities'
    note: ''
  steps-go-on-after-the-only-attacker-dies:
    fail: [2026]
    seen: 'step 6 (expect): step: expected declare_blockers, got end_combat'
    rule: '508.8'
    fault: rule
    note: The declare blockers and combat damage steps are skipped once the declared attackers are gone.
  sticker-is-older-than-a-later-effect:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  sticker-is-renewed-when-its-card-returns:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  sticker-is-renewed-when-its-permanent-transforms:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  stickers-are-not-copied:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  stickers-come-off-in-the-hand:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  stickers-keep-their-order-across-zones:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  stickers-stay-through-the-graveyard:
    unsupported: [2026]
    seen: the engine lacks the feature stickers
    note: ''
  stolen-attacker-leaves-combat-and-blocks:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  stolen-blocker-leaves-combat:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  storm-counts-only-spells-cast-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  sweeper-spares-creatures-out-of-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  text-change-redirects-an-older-static-ability:
    unsupported: [2026]
    seen: phase.rs marks part of Sleight of Mind as unimplemented
    note: ''
  text-change-rewrites-granted-landwalk:
    unsupported: [2026]
    seen: phase.rs marks part of Magical Hack as unimplemented
    note: ''
  text-change-rewrites-protection:
    unsupported: [2026]
    seen: phase.rs marks part of Sleight of Mind as unimplemented
    note: ''
  that-many-counts-the-discards-and-not-the-damage:
    fail: [2026]
    seen: 'the final expectation: players.alice.hand: expected 2, got 0'
    rule: 608.2c
    fault: card
    note: Book Devourer draws nothing for the cards discarded.
  token-copy-has-both-faces:
    fail: [2026]
    seen: 'the final expectation: objects.twin.pt: expected 8/8, got 4/4'
    rule: 707.8a
    fault: rule
    note: A token that copies a double-faced permanent cannot transform.
  token-copy-of-a-daybound-creature-transforms:
    fail: [2026]
    seen: 'the final expectation: objects.copy.pt: expected 6/5, got 2/5'
    rule: 707.8a
    fault: rule
    note: A token that copies a double-faced permanent cannot transform.
  token-copy-of-a-double-faced-permanent-transforms:
    fail: [2026]
    seen: 'the final expectation: count: expected 2 of {zone: battlefield, pt: 3/1}, got 1'
    rule: 707.8a
    fault: rule
    note: A token copy of a double-faced permanent cannot transform.
  token-entering-attacking-gets-its-own-defender:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {pick: [Jace Beleren]} was never asked for'
    rule: '508.4'
    fault: rule
    note: The controller of a token that enters attacking is not asked what it attacks.
  token-entering-blocking-ignores-flying:
    fail: [2026]
    seen: 'step 3 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  token-entering-blocking-never-blocked:
    fail: [2026]
    seen: 'step 3 (cast: Flash Foliage): the engine refused a legal cast: the engine recorded other targets: none'
    rule: 601.2c
    fault: card
    note: Flash Foliage is read without its target and without the blocking.
  token-entering-for-the-defender-is-not-attacking:
    unsupported: [2026]
    seen: phase.rs marks part of Gather Specimens as unimplemented
    note: ''
  trample-over-planeswalkers-may-overkill:
    fail: [2026]
    seen: 'step 2 (advance: end_combat): the answer {assign: {Jace Beleren: 5, bob: 2}} was never asked for'
    rule: 702.19c
    fault: rule
    note: The damage of an unblocked creature that tramples over planeswalkers is divided without asking.
  trampler-counts-another-attackers-damage:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine refused the legal answer {assign: {Palace Guard: 1, bob: 5}}'
    rule: 702.19b
    fault: rule
    note: Lethal damage for trample leaves out what another attacker assigns in the same step.
  transformed-spell-has-the-fronts-mana-value:
    fail: [2026]
    seen: 'step 2 (cast: Spell Snare): the engine refused a legal cast: Action not allowed: No legal targets available'
    rule: 712.8c
    fault: rule
    note: A spell cast transformed does not have the mana value of its front face.
  trigger-hits-its-object-after-it-stops-matching:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  trigger-linked-to-a-static-ability:
    unsupported: [2026]
    seen: phase.rs marks part of Rowen as unimplemented
    note: ''
  trigger-on-a-trigger-goes-on-in-a-second-round:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected [{ability: Strict Proctor}, {ability: Soul Warden}], got [{ability: Soul Warden}, {ability: Strict Proctor}]'
    rule: 603.3b
    fault: card
    note: Strict Proctor is read as triggering on the entering, not on the other ability's triggering.
  trigger-stays-with-controller-at-the-time:
    unsupported: [2026]
    seen: phase.rs marks part of Ray of Command as unimplemented
    note: ''
  triggers-from-resolution-and-from-deaths-are-stacked-together:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: Jackal Pup}, {ability: Onulet}], got [{ability: Onulet}, {ability: Jackal Pup}]'
    rule: '117.5'
    fault: rule
    note: Triggers from a resolution go on the stack before state-based actions are performed.
  triggers-wait-for-every-round-of-state-based-actions:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected [{ability: artist}, {ability: artist}, {ability: artist}, {ability: cutthroat}, {ability: cutthroat}, {ability: cutthroat}], got [{ability: artist}, {ability: artist},'
    rule: '704.3'
    fault: rule
    note: Triggers go on the stack between rounds of state-based actions.
  twice-that-many-doubles-the-replaced-mill:
    fail: [2026]
    seen: 'the final expectation: players.bob.graveyard: expected 4, got 0'
    rule: 608.2c
    fault: card
    note: '"Twice that many" or "twice that much" in an "instead" sentence comes to nothing.'
  twice-that-much-doubles-the-replaced-damage:
    fail: [2026]
    seen: 'the final expectation: objects.Thieving Magpie.damage: expected 2, got 0'
    rule: 608.2c
    fault: card
    note: '"Twice that many" or "twice that much" in an "instead" sentence comes to nothing.'
  twice-the-counter-limit-is-cut-at-once:
    unsupported: [2026]
    seen: phase.rs marks part of Rasputin Dreamweaver as unimplemented
    note: ''
  two-bands-share-no-member:
    unsupported: [2026]
    seen: the engine lacks the feature bands
    note: ''
  unprepared-permanent-has-no-spell:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  unpreventable-damage-leaves-the-shield-whole:
    fail: [2026]
    seen: 'step 3 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  unpreventable-damage-still-sets-off-the-rider-once:
    fail: [2026]
    seen: 'the final expectation: objects.Phantom Tiger.damage: expected 2, got 0'
    rule: '615.12'
    fault: card
    note: Leyline of Punishment's ban on prevention is read as a spell's effect, and never applies.
  unused-prevention-shield-expires:
    fail: [2026]
    seen: 'step 1 (cast: Mending Hands): the engine refused a legal cast: the engine recorded other targets: none'
    rule: '115.4'
    fault: rule
    note: A prevention effect on "any target" (Mending Hands, Samite Healer) is put on the stack with no target.
  vanguard-is-older-than-any-permanent:
    unsupported: [2026]
    seen: the engine lacks the feature vanguard
    note: ''
  venture-enters-the-top-room:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  venture-follows-an-arrow:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  venture-from-the-last-room-starts-anew:
    unsupported: [2026]
    seen: the engine lacks the designation dungeon
    note: ''
  willing-attacker-did-not-have-to-attack:
    unsupported: [2026]
    seen: phase.rs marks part of Firkraag, Cunning Instigator as unimplemented
    note: ''
  win-in-mid-resolution-ends-the-game-at-once:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 2, got 0'
    rule: '104.1'
    fault: rule
    note: A spell goes on resolving after a player has won.
  winning-effect-removes-only-opponents-in-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
  world-enchantments-returned-together-all-die:
    fail: [2026]
    seen: 'the final expectation: objects.Concordant Crossroads.zone: expected graveyard, got battlefield'
    rule: 704.5k
    fault: rule
    note: Of world permanents that enter together, one stays.
  world-rule-looks-only-within-range:
    unsupported: [2026]
    seen: the engine lacks the feature range-of-influence
    note: ''
