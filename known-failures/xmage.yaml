# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: xmage
  version: 1.4.61
  editions: [2026]
cases:
  ability-out-of-range-cannot-be-activated:
    fail: [2026]
    seen: 'step 1 (activate: far): the engine accepted an illegal activate'
    rule: '801.6'
    fault: rule
    note: An ability that any player may activate can be activated from beyond the range of influence.
  ability-that-cannot-be-had-is-not-gained:
    fail: [2026]
    seen: 'the final expectation: objects.Sarkhan the Masterless.lacks: expected [flying], but it has [flying]'
    rule: '113.11'
    fault: rule
    note: '"Can''t have or gain" is an ordinary removal in layer 6, which a later effect can undo.'
  abilitys-delayed-trigger-keeps-its-controller:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected battlefield, got graveyard'
    rule: 701.21a
    fault: rule
    note: A delayed trigger sacrifices a permanent that the trigger's controller no longer controls.
  after-blockers-never-comes-without-an-attack:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  after-upkeep-means-after-the-first-upkeep:
    fail: [2026]
    seen: 'step 5 (cast: Reset): the engine refused a legal cast: XMage does not offer it'
    rule: '503.2'
    fault: card
    note: Reset cannot be cast in any upkeep step, not even a second one.
  archenemy-wins-when-the-whole-team-has-lost:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  attacks-you-does-not-count-planeswalkers:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 18, got 17'
    rule: 508.3a
    fault: card
    note: Hissing Miasma also triggers for a creature that attacks a planeswalker of its controller.
  aura-falls-off-a-creature-taken-out-of-range:
    fail: [2026]
    seen: 'the final expectation: objects.Holy Strength.zone: expected graveyard, got battlefield'
    rule: '801.8'
    fault: rule
    note: An Aura stays on a permanent that has left its controller's range of influence.
  back-face-is-older-than-a-later-effect:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.lacks: expected [trample], but it has [haste, trample]'
    rule: '613.7'
    fault: rule
    note: What a back face grants outlasts a later effect that removes all abilities.
  battle-creature-enters-but-is-not-attacking:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  battle-creature-enters-but-is-not-blocking:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  battle-gets-a-new-protector-when-the-old-one-leaves:
    fail: [2026]
    seen: 'step 2 (concede: bob): the answer {pick: [dave]} was never asked for'
    rule: 704.5w
    fault: rule
    note: A player who has left the game stays the protector of a battle.
  battle-stays-attacked-when-no-longer-a-planeswalker:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  before-damage-in-a-skipped-combat-ends-with-the-main-phase:
    fail: [2026]
    seen: 'step 5 (cast: Berserk): the engine accepted an illegal cast'
    rule: 506.7e
    fault: card
    note: Berserk can be cast until a combat damage step has begun, even after the point where a skipped one would have been.
  blocker-out-of-range-triggers-only-becomes-blocked:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  bonus-that-reads-power-waits-among-many-anthems:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  bonus-that-reads-power-waits-for-a-newer-bonus:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  both-teams-lose-at-once:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  cast-by-another-player-is-not-cast-by-the-controller:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: Sigardian Savior}]'
    rule: '109.5'
    fault: rule
    note: '"If you cast it" asks only whether the permanent was cast, not by whom.'
  color-from-a-later-animation-wins:
    fail: [2026]
    seen: 'the final expectation: objects.Swamp.colors: expected [black], got [white]'
    rule: '613.7'
    fault: rule
    note: Effects get new timestamps when one first applies in layer 6, so the older colour change wins.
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
  controller-orders-effects-on-counters:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: pick, by: alice, options: [Doubling Season, Hardened Scales]}, and the step''s `choices` have no answer to that'
    rule: '616.1'
    fault: rule
    note: The player who puts the counters orders the replacement effects, not the permanent's controller.
  controller-picks-what-a-stated-attacker-attacks:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  copy-has-the-adventure:
    fail: [2026]
    seen: 'the final expectation: objects.Clone.pt: expected 1/5, got 0/4'
    rule: 715.2b
    fault: rule
    note: A copy of an adventurer creature has no Adventure.
  copy-has-the-range-of-its-own-controller:
    fail: [2026]
    seen: 'the final expectation: players.dave.life: expected 18, got 16'
    rule: '801.4'
    fault: rule
    note: A target beyond the range of a copy's controller still counts as legal when the copy resolves.
  copy-of-a-copy-has-its-exceptions:
    fail: [2026]
    seen: 'step 6 (advance: draw): the engine asks {kind: pick, by: alice, source: Clone, options: [Vesuvan Doppelganger, Clone, Grizzly Bears, Hill Giant]}, and the step''s `choices` have no answer to that'
    rule: 603.3d
    fault: card
    note: Vesuvan Doppelganger's upkeep ability chooses as it resolves, and has no target.
  counters-apply-among-other-modifiers:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  counters-stay-when-their-destination-cannot-take-them:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.counters: expected {-1/-1: 2}, got {}'
    rule: '122.5'
    fault: card
    note: Fate Transfer removes the counters even when they cannot be put on the second creature.
  creature-destroyed-with-its-equipment-was-equipped:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected hand, got graveyard'
    rule: 603.10a
    fault: rule
    note: Permanents that are destroyed together leave one by one, so a creature whose Equipment went first was not equipped.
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
  daybound-enters-transformed-at-night:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: Kavu Lair}], got []'
    rule: 702.145b
    fault: rule
    note: At night a daybound permanent enters front face up, and is transformed afterwards.
  deathtouch-damage-counts-for-one-check-only:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.zone: expected battlefield, got graveyard'
    rule: 704.5h
    fault: rule
    note: Damage from deathtouch is remembered past the next check.
  deathtouch-is-checked-only-once:
    fail: [2026]
    seen: 'the final expectation: objects.Darksteel Myr.zone: expected battlefield, got graveyard'
    rule: 704.5h
    fault: rule
    note: Damage from deathtouch is remembered past the next check.
  defeated-siege-waits-for-its-trigger:
    fail: [2026]
    seen: 'the final expectation: objects.Invasion of Dominaria.zone: expected exile, got graveyard'
    rule: 310.11b
    fault: rule
    note: A Siege's whole ability is optional, so declining to cast it also skips the exile.
  defender-is-chosen-anew-for-each-combat:
    unsupported: [2026]
    seen: the engine lacks the feature one-defender
    note: ''
  delve-pays-for-a-cost-increase:
    fail: [2026]
    seen: 'step 2 (cast: Gurmag Angler): the engine refused a legal cast: XMage does not offer it'
    rule: 702.66b
    fault: rule
    note: In deciding whether a spell can be cast, delve and improvise count only towards the cost before any increase.
  dependency-loop-applies-life-and-limb-first:
    fail: [2026]
    seen: 'the final expectation: objects.Taiga.types: expected [Creature, Land], got [Land]'
    rule: 613.8b
    fault: rule
    note: Life and Limb waits for Blood Moon although each depends on the other and it is older.
  diverted-token-is-owned-by-its-creator:
    fail: [2026]
    seen: 'the final expectation: objects.saproling.controller: expected alice, got bob'
    rule: '111.2'
    fault: rule
    note: A token is owned by the player under whose control it enters, not by its creator.
  double-faced-permanent-is-not-turned-face-down:
    fail: [2026]
    seen: 'the final expectation: objects.Thraben Gargoyle.face_up: expected true, got false'
    rule: '712.16'
    fault: rule
    note: A double-faced permanent that copies another creature can be turned face down.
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
    seen: the engine lacks the feature archenemy
    note: ''
  effect-locks-a-door:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: option, by: alice, source: Keys to the House, options: [Left, Right]}, in words that the case does not have'
    note: ''
  ending-combat-skips-end-of-combat-triggers:
    fail: [2026]
    seen: 'the final expectation: step: expected main2, got declare_attackers'
    rule: 724.2d
    fault: card
    note: After Mandate of Peace resolves, players get priority in the same step.
  ending-combat-skips-to-the-next-phase:
    fail: [2026]
    seen: 'the final expectation: step: expected main2, got declare_attackers'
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
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked again after a loss is replaced, so a player gets priority.
  entering-as-a-copy-applies-before-other-entry-effects:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: pick, by: alice, options: [Essence of the Wild, ghoul]}, and the step''s `choices` have no answer to that'
    rule: 616.1c
    fault: rule
    note: The player may apply another replacement effect before the one that makes the permanent a copy.
  entering-card-cannot-pick-itself:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine accepted the illegal answer {pick: [Hill Giant, Sutured Ghoul]}'
    rule: 614.13a
    fault: card
    note: Sutured Ghoul, entering from the graveyard, may exile itself.
  entering-permanents-own-effect-is-the-newest:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  entering-tapped-is-not-becoming-tapped:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: City of Brass}]'
    rule: 603.2e
    fault: rule
    note: An effect that makes other permanents enter tapped taps them, and so triggers abilities.
  entry-ability-lost-in-the-graveyard-still-applies:
    fail: [2026]
    seen: 'the final expectation: objects.Diregraf Ghoul.tapped: expected true, got false'
    rule: '614.12'
    fault: rule
    note: How a permanent enters is judged from the card where it is, not as it will be on the battlefield.
  equipment-falls-off-a-creature-taken-out-of-range:
    fail: [2026]
    seen: 'the final expectation: objects.Bonesplitter.attached_to: expected null, got Grizzly Bears'
    rule: '801.9'
    fault: rule
    note: Equipment stays on a creature that has left its controller's range of influence.
  event-out-of-range-triggers-nothing:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected [{ability: near}], got [{ability: far}, {ability: near}]'
    rule: '801.7'
    fault: rule
    note: An event beyond the range of influence triggers abilities.
  existing-effect-makes-an-entry-effect-apply:
    fail: [2026]
    seen: 'the final expectation: objects.Urza''s Armor.tapped: expected true, got false'
    rule: '614.12'
    fault: rule
    note: Continuous effects that will apply to a permanent are ignored in judging how it enters.
  existing-effect-removes-an-entry-ability:
    fail: [2026]
    seen: 'the final expectation: objects.Spike Feeder.pt: expected 1/1, got 3/3'
    rule: '614.12'
    fault: rule
    note: Continuous effects that will apply to a permanent are ignored in judging how it enters.
  face-down-copy-turns-up-as-what-it-copies:
    fail: [2026]
    seen: 'step 6 (turn_face_up: Grinning Demon): the engine refused a legal turn face up: XMage does not offer it'
    rule: '708.10'
    fault: rule
    note: A face-down permanent that becomes a copy keeps its own morph, and does not get the copied one.
  face-down-copy-without-morph-stays-down:
    fail: [2026]
    seen: 'step 5 (turn_face_up: Grinning Demon): the engine accepted an illegal turn face up'
    rule: '708.10'
    fault: rule
    note: A face-down permanent that becomes a copy keeps its own morph, and does not get the copied one.
  face-down-values-override-a-later-copy-effect:
    fail: [2026]
    seen: 'the final expectation: objects.stalker.subtypes: expected [], got [Wurm]'
    rule: 613.2b
    fault: rule
    note: A face-down permanent that becomes a copy shows the copied card's subtypes.
  failed-draw-is-forgotten-after-one-check:
    fail: [2026]
    seen: 'the final expectation: result: expected ongoing, got {winner: bob}'
    rule: 704.5b
    fault: rule
    note: A draw from an empty library is remembered for good, not only until the next check.
  flash-lost-while-paying-does-not-undo-the-cast:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  flipped-permanent-copies-the-flipped-half:
    fail: [2026]
    seen: 'the final expectation: objects.Akki Lavarunner.current_name: expected Kenzo the Hardhearted, got Bushi Tenderfoot'
    rule: '707.3'
    fault: rule
    note: A flipped permanent that copies a flip card gets its unflipped half.
  fog-needs-source-and-recipient-in-range:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected graveyard, got battlefield'
    rule: 801.13b
    fault: rule
    note: A prevention effect covers damage with one end beyond the range of influence.
  granted-setting-ability-beats-an-earlier-setting-effect:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  humility-after-opalescence-makes-everything-small:
    fail: [2026]
    seen: 'the final expectation: objects.Humility.pt: expected 1/1, got 4/4'
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  humility-between-two-opalescences:
    fail: [2026]
    seen: 'the final expectation: objects.older.pt: expected 4/4, got null'
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  infect-works-from-the-stack:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  initiative-passes-from-a-leaver:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {pick: [Forest]} was never asked for'
    rule: '726.4'
    fault: rule
    note: Nobody takes the initiative when its holder leaves the game.
  keeping-a-dying-legend-loses-both:
    fail: [2026]
    seen: 'the start: the answer {keep: dying} was never asked for'
    rule: '704.3'
    fault: rule
    note: State-based actions are performed one after another, so each sees what those before it did.
  keyword-counter-has-its-own-timestamp:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [flying], got []'
    rule: 613.7c
    fault: rule
    note: Keyword counters apply before every other effect in layer 6, whatever their timestamp.
  leaving-creature-is-seen-from-where-it-was:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: near}], got [{ability: far}, {ability: near}]'
    rule: '801.7'
    fault: rule
    note: An event beyond the range of influence triggers abilities.
  left-alone-is-attacking-alone:
    fail: [2026]
    seen: 'step 3 (block: {}): the engine accepted the illegal answer {block: {Hill Giant: Dream Prowler}}'
    rule: '506.5'
    fault: rule
    note: A creature whose fellow attackers have left combat does not count as attacking alone.
  lichs-mirror-does-not-cure-poison:
    fail: [2026]
    seen: 'the final expectation: result: expected {winner: alice}, got ongoing'
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked again after a loss is replaced, so a player gets priority.
  lifelink-works-from-the-stack:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  limit-of-two-attackers-takes-two-of-three-that-must:
    fail: [2026]
    seen: 'step 1 (attack: [Hill Giant, Gray Ogre]): without asking, the engine declared [Hill Giant, Grizzly Bears]'
    rule: 508.1d
    fault: rule
    note: Creatures that must attack are declared up to the limit without asking, so the player cannot choose which.
  losing-banding-takes-bands-with-other-too:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  losing-hexproof-removes-its-variants:
    fail: [2026]
    seen: 'step 3 (cast: Murder): the engine refused a legal cast: XMage does not offer it'
    rule: 702.11e
    fault: rule
    note: An effect that takes hexproof away leaves hexproof from a colour in place.
  losing-on-life-triggers-abilities:
    fail: [2026]
    seen: 'step 3 (expect): stack: expected [{ability: Blood Tyrant}], got []'
    rule: '603.9'
    fault: card
    note: Blood Tyrant watches for an event that XMage never sends to triggered abilities.
  loss-trigger-looks-back-at-a-departed-source:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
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
  must-block-and-menace-draft-a-second-blocker:
    fail: [2026]
    seen: 'step 2 (block: {Razorgrass Screen: Boggart Brute, Wall of Wood: Boggart Brute}): the engine accepted the illegal answer {block: {}}'
    rule: 509.1c
    fault: rule
    note: A creature that must block is excused from an attacker with menace, though a second blocker is at hand.
  must-block-does-not-force-a-payment:
    fail: [2026]
    seen: 'step 2 (block: {}): the engine refused the legal answer {block: {}}'
    rule: 509.1c
    fault: card
    note: Hipparion's cost to block is not recognised as one, so a requirement to block makes its controller pay.
  mutated-permanent-keeps-effects-on-the-spell:
    fail: [2026]
    seen: 'the final expectation: objects.Giant Spider.colors: expected [red], got [green]'
    rule: 702.140f
    fault: rule
    note: An effect on a mutating spell does not carry over to the permanent.
  naming-a-back-face-bars-only-it:
    unsupported: [2026]
    seen: the engine lacks the feature naming-cards
    note: ''
  naming-an-adventure-bars-only-it:
    unsupported: [2026]
    seen: the engine lacks the feature naming-cards
    note: ''
  naming-an-omen-bars-only-it:
    unsupported: [2026]
    seen: the engine lacks the feature naming-cards
    note: ''
  naming-one-half-bars-only-that-half:
    unsupported: [2026]
    seen: the engine lacks the feature naming-cards
    note: ''
  nightbound-permanent-starts-the-night:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  no-damage-to-what-is-no-longer-a-creature:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  nonbasic-land-loses-its-entry-ability-to-blood-moon:
    fail: [2026]
    seen: 'step 1 (play: Steam Vents): the engine asks {kind: may, by: alice, source: Steam Vents}, and the step''s `choices` have no answer to that'
    rule: '614.12'
    fault: rule
    note: Continuous effects that will apply to a permanent are ignored in judging how it enters.
  noncreature-put-in-attacking-does-not-attack:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  one-blocker-stops-menace-through-its-band:
    fail: [2026]
    seen: 'step 2 (block: {Wall of Stone: Benalish Hero}): the engine refused the legal answer {block: {Wall of Stone: Benalish Hero}}'
    rule: 702.22h
    fault: rule
    note: A block is spread over the band before it is checked, so menace on another member forbids it.
  ongoing-scheme-stays-face-up:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  only-the-chosen-defender-can-be-attacked:
    unsupported: [2026]
    seen: the engine lacks the feature one-defender
    note: ''
  opalescence-after-humility-sizes-the-enchantments:
    fail: [2026]
    seen: 'the final expectation: objects.Serra Angel.pt: expected 1/1, got 4/4'
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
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
    seen: 'the final expectation: objects.Kavu Titan.lacks: expected [trample], got [trample]'
    rule: '400.7'
    fault: card
    note: Kavu Titan keeps the trample from its kicker after it leaves the battlefield and returns.
  permanent-spell-that-cannot-enter-goes-to-the-graveyard:
    unsupported: [2026]
    seen: the engine lacks the feature structured-abilities
    note: ''
  prepare-spell-ignores-the-copys-exceptions:
    unsupported: [2026]
    seen: XMage lacks the card Goblin Glasswright // Craft with Pride
    note: ''
  prepare-spell-is-copiable:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  prepare-spell-is-not-cast-from-the-hand:
    unsupported: [2026]
    seen: XMage lacks the card Goblin Glasswright // Craft with Pride
    note: ''
  prepared-permanent-gives-one-spell:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  prevention-by-source-misses-a-source-out-of-range:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 20'
    rule: 801.13b
    fault: rule
    note: A prevention effect covers damage with one end beyond the range of influence.
  prevention-of-simultaneous-damage-triggers-once:
    fail: [2026]
    seen: 'step 5 (expect): stack: expected [{ability: Selfless Squire}], got [{ability: Selfless Squire}, {ability: Selfless Squire}]'
    rule: '615.13'
    fault: rule
    note: Preventing simultaneous damage triggers once for each source.
  rampage-twice-triggers-twice:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  range-closes-up-only-with-the-next-turn:
    fail: [2026]
    seen: 'step 4 (cast: Shock): the engine refused a legal cast: XMage does not offer these targets'
    rule: 801.2c
    fault: rule
    note: As a turn begins, only the active player's range of influence is determined anew.
  redirected-attacker-needs-the-protector-in-range:
    fail: [2026]
    seen: 'step 3 (resolve: all): the answer {pick: [near]} was never asked for'
    rule: 801.2d
    fault: rule
    note: A battle is within range through its controller only, not through its protector.
  redirected-attacker-stays-with-the-one-defender:
    unsupported: [2026]
    seen: the engine lacks the feature one-defender
    note: ''
  redirected-damage-is-lost-out-of-range:
    fail: [2026]
    seen: 'the final expectation: players.carol.life: expected 20, got 17'
    rule: 801.13a
    fault: rule
    note: Damage is redirected to a player beyond the range of its source's controller.
  replaced-draw-is-finished-before-the-next:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  replacement-is-gone-by-the-next-round:
    fail: [2026]
    seen: 'the final expectation: objects.Flight.zone: expected graveyard, got exile'
    rule: '704.3'
    fault: rule
    note: State-based actions are performed one after another, so each sees what those before it did.
  results-of-damage-happen-as-one-event:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 3, got 5'
    rule: 120.4c
    fault: rule
    note: Life lost to combat damage and life gained by lifelink are separate events, so a replacement sees the loss alone.
  returned-creature-enters-with-its-added-type:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 21, got 20'
    rule: 611.2e
    fault: card
    note: Rise from the Grave adds the type only after the creature has entered.
  room-not-cast-enters-locked:
    fail: [2026]
    seen: 'the final expectation: objects.room.colors: expected [], got [blue, white]'
    rule: '709.5'
    fault: rule
    note: A Room that enters with both doors locked keeps their colours.
  sacrificed-source-keeps-wither:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.counters: expected {-1/-1: 1}, got {}'
    rule: 702.80b
    fault: rule
    note: Wither is looked for on the card where it is now, not on the source as it last was on the battlefield.
  scheme-cannot-leave-the-command-zone:
    unsupported: [2026]
    seen: the engine lacks the features archenemy, invented-cards
    note: ''
  scheme-goes-under-the-deck-after-its-trigger:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  scheme-is-as-new-as-its-turning-face-up:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  scheme-is-set-in-motion-in-first-main-phase:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  scheme-waits-for-other-schemes-triggers:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  second-damage-step-comes-with-no-attacker-left:
    fail: [2026]
    seen: 'the final expectation: step: expected combat_damage, got end_combat'
    rule: '510.4'
    fault: rule
    note: The declare blockers and combat damage steps are skipped when no attacker is left, not only when none was declared.
  shield-counter-does-not-stop-damage-already-marked:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected graveyard, got battlefield'
    rule: 122.1c
    fault: rule
    note: A shield counter replaces destruction by a state-based action, not only by an effect.
  shield-rechecks-its-sources-color:
    fail: [2026]
    seen: 'step 7 (expect): players.bob.life: expected 17, got 20'
    rule: '615.9'
    fault: rule
    note: A shield against a chosen source does not check the source's colour again when the damage comes.
  shielded-player-picks-the-source-to-prevent:
    fail: [2026]
    seen: 'step 4 (advance: end_combat): the answer {pick: [Glistener Elf]} was never asked for'
    rule: '615.7'
    fault: rule
    note: A shield is used on whichever simultaneous damage XMage deals first; the player has no choice.
  spell-copy-had-no-mana-spent:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.damage: expected 1, got 2'
    rule: '707.10'
    fault: rule
    note: A copy of a spell counts the colours of mana spent on the original.
  spell-goes-on-after-leaving-the-stack:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  started-effect-goes-on-after-its-ability-is-lost:
    fail: [2026]
    seen: 'the final expectation: objects.Forest.zone: expected battlefield, got graveyard'
    rule: '613.6'
    fault: rule
    note: An effect that has begun to apply stops when its ability is removed.
  steps-go-on-after-the-only-attacker-dies:
    fail: [2026]
    seen: 'step 6 (expect): step: expected declare_blockers, got end_combat'
    rule: '508.8'
    fault: rule
    note: The declare blockers and combat damage steps are skipped when no attacker is left, not only when none was declared.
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
  still-a-land-keeps-an-earlier-creature-type:
    fail: [2026]
    seen: 'the final expectation: objects.Forest.subtypes: expected [Forest, Elf], got [Forest]'
    rule: 205.1b
    fault: rule
    note: An effect that makes lands creatures that are still lands removes their creature types.
  storm-counts-only-spells-cast-in-range:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 19, got 18'
    rule: '801.11'
    fault: rule
    note: Storm counts spells that were cast beyond the range of influence.
  team-plays-on-while-one-member-remains:
    unsupported: [2026]
    seen: the engine lacks the feature archenemy
    note: ''
  text-change-redirects-an-older-static-ability:
    unsupported: [2026]
    seen: XMage lacks the card Sleight of Mind
    note: ''
  text-change-rewrites-granted-landwalk:
    unsupported: [2026]
    seen: XMage lacks the card Magical Hack
    note: ''
  text-change-rewrites-protection:
    unsupported: [2026]
    seen: XMage lacks the card Sleight of Mind
    note: ''
  token-copy-of-a-clone-has-one-face:
    fail: [2026]
    seen: 'the final expectation: count: expected 1 of {zone: battlefield, pt: 3/1}, got 2'
    rule: 707.8a
    fault: rule
    note: A token copy of a Clone of a double-faced permanent can transform.
  token-entering-blocking-never-blocked:
    fail: [2026]
    seen: 'step 5 (expect): objects.Cave Tiger.pt: expected 3/3, got 2/2'
    rule: 509.3d
    fault: rule
    note: A creature put onto the battlefield blocking does not trigger abilities that watch for being blocked by a creature.
  trample-over-a-departed-planeswalker-hits-the-player:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  trample-over-planeswalkers-may-overkill:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  trample-over-planeswalkers-reaches-the-player:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  trample-over-planeswalkers-tramples-at-a-player:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  trampler-cannot-skip-a-blocker-by-overkill:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine accepted the illegal answer {assign: {Grizzly Bears: 4, bob: 2}}'
    rule: 702.19b
    fault: rule
    note: Only the total that a trampler assigns to its blockers is checked, not each one's share.
  trampler-counts-another-attackers-damage:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine refused the legal answer {assign: {Palace Guard: 1, bob: 5}}'
    rule: 702.19b
    fault: rule
    note: Lethal damage for trample leaves out what other attackers assign to the blocker in the same step.
  turn-order-and-not-seating-orders-arrivals:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.has: expected [flying], got []'
    rule: 613.7m
    fault: rule
    note: The effects of permanents that enter together are not given their timestamps in turn order.
  two-lures-bind-a-creature-that-can-block-both:
    fail: [2026]
    seen: 'step 2 (block: {Foriysian Brigade: [one, other]}): the engine accepted the illegal answer {block: {Foriysian Brigade: one}}'
    rule: 509.1c
    fault: rule
    note: A creature that could obey two requirements to block need obey only one.
  two-older-roles-go-together:
    unsupported: [2026]
    seen: the engine lacks the feature invented-cards
    note: ''
  unable-creature-does-not-excuse-an-able-one:
    fail: [2026]
    seen: 'step 1 (attack: [Grizzly Bears]): the engine refused the legal answer {attack: [Grizzly Bears]}'
    rule: 508.1d
    fault: rule
    note: A creature that must attack is declared and cannot be taken back, even if no legal attack includes it.
  unprepared-permanent-has-no-spell:
    unsupported: [2026]
    seen: the engine lacks the designation prepared
    note: ''
  vanguard-is-older-than-any-permanent:
    unsupported: [2026]
    seen: the engine lacks the feature vanguard
    note: ''
  choice-for-one-ability-does-not-serve-another:
    fail: [2026]
    seen: 'the final expectation: players.alice.mana: expected "", got R'
    note: A colour chosen for one ability of a permanent also serves any other that it gains.
    rule: 607.5a
    fault: rule
  static-ability-forgets-a-card-that-left-exile:
    fail: [2026]
    seen: 'the final expectation: objects.Sutured Ghoul.pt: expected 2/2, got 5/5'
    note: Sutured Ghoul still counts a card that has left exile.
    rule: '604.7'
    fault: card
  aura-that-becomes-a-creature-falls-off:
    fail: [2026]
    seen: 'the final expectation: objects.Holy Strength.zone: expected graveyard, got battlefield'
    note: An unattached Aura stays on the battlefield if it is a creature.
    rule: 303.4d
    fault: rule
  colored-reduction-comes-off-generic-mana-in-the-end:
    fail: [2026]
    seen: 'step 1 (cast: Khalni Hydra): the engine refused a legal cast: XMage does not offer it'
    note: A reduction by coloured mana for each of something never comes off generic mana.
    rule: 118.7c
    fault: rule
  active-player-draws-first:
    fail: [2026]
    seen: 'the final expectation: result: expected {winner: alice}, got {winner: bob}'
    note: When each player draws, the effect's controller begins, not the active player.
    rule: 121.2c
    fault: rule
  shuffle-of-no-cards-still-shuffles:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 20'
    note: A library is not shuffled when no card was targeted to be shuffled into it.
    rule: 701.24d
    fault: rule
  waterbend-pays-only-its-own-part:
    fail: [2026]
    seen: 'step 2 (cast: Benevolent River Spirit): the engine refused a legal cast: XMage does not offer it'
    note: A cost increase turns a waterbend cost into plain generic mana, which nothing can be tapped for.
    rule: 701.67b
    fault: rule
  ascend-applies-before-triggers-are-checked:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    note: Continuous effects are not applied again between getting the city's blessing and looking for triggers.
    rule: 702.131d
    fault: rule
  bestow-evades-a-ban-on-creature-spells:
    fail: [2026]
    seen: 'step 2 (cast: Nyxborn Rollicker): the engine refused a legal cast: XMage does not offer it'
    note: Steel Golem looks at the card in the hand, not at the Aura spell that bestow makes of it.
    rule: 702.103d
    fault: card
  compleated-may-apply-after-a-doubling:
    fail: [2026]
    seen: 'step 2 (resolve: top): the answer {pick: [Doubling Season]} was never asked for'
    note: Compleated is no replacement effect, so the player cannot order it with others.
    rule: '616.1'
    fault: rule
  compleated-may-apply-before-a-doubling:
    fail: [2026]
    seen: 'step 2 (resolve: top): the answer {pick: [ajani]} was never asked for'
    note: Compleated is no replacement effect, so the player cannot order it with others.
    rule: '616.1'
    fault: rule
  haunt-on-a-spell-needs-it-to-resolve:
    fail: [2026]
    seen: 'the final expectation: objects.first.zone: expected graveyard, got exile'
    note: Haunt triggers for a spell that was countered, not only for one that resolved.
    rule: 702.55a
    fault: rule
  improvise-pays-a-tax-too:
    fail: [2026]
    seen: 'step 1 (cast: Bastion Inventor): the engine refused a legal cast: XMage does not offer it'
    note: In deciding whether a spell can be cast, delve and improvise count only towards the cost before any increase.
    rule: 702.126b
    fault: rule
  phasing-out-ends-an-effect-that-tracks-the-permanent:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.controller: expected bob, got alice'
    note: An effect that lasts while its source remains on the battlefield outlasts its phasing out.
    rule: 702.26f
    fault: rule
  sneak-replaces-an-unblocked-attacker:
    fail: [2026]
    seen: 'the final expectation: objects.Foot Ninjas.tapped: expected true, got false'
    note: A creature cast with sneak enters neither tapped nor attacking.
    rule: 702.190b
    fault: rule
  soulshift-returns-a-small-enough-spirit:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    note: Soulshift returns the card without letting the player decline.
    rule: 702.46a
    fault: rule
  suspend-haste-ends-with-a-change-of-control:
    fail: [2026]
    seen: 'the final expectation: objects.Keldon Halberdier.lacks: expected [haste], but it has [first strike, haste]'
    note: The haste from suspend stays when another player gains control of the creature.
    rule: 702.62a
    fault: rule
  suspend-is-stopped-by-a-ban-on-casting:
    fail: [2026]
    seen: 'step 1 (special: suspend): the engine accepted an illegal special'
    note: A card can be suspended although an effect forbids casting it.
    rule: 702.62c
    fault: rule
  undaunted-counts-the-opponents-left:
    fail: [2026]
    seen: 'step 3 (cast: Sublime Exhalation): the engine accepted an illegal cast'
    note: A player who has left the game counts as an opponent until the turn ends.
    rule: 702.125b
    fault: rule
  animations-of-one-land-take-turns:
    fail: [2026]
    seen: 'step 8 (expect): objects.tomb.pt: expected 4/4, got 6/6'
    note: The size that an animated land's granted ability sets outlasts a later effect that sets its size.
    rule: 613.7a
    fault: rule
  creature-with-nobody-to-return-to-is-exiled:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.zone: expected exile, got battlefield'
    note: A permanent stays on the battlefield when control of it would return to a player who has left.
    rule: 800.4c
    fault: rule
  no-token-for-a-departed-player:
    fail: [2026]
    seen: 'the final expectation: count: expected 0 of {token: true}, got 1'
    note: A token is created for a player who has left the game.
    rule: 800.4b
    fault: rule
  back-face-that-copies-a-back-face-has-no-mana-value:
    fail: [2026]
    seen: 'step 4 (cast: Smother): the engine refused a legal cast: XMage does not offer it'
    note: A transformed permanent that becomes a copy keeps the mana value of its own front face.
    rule: 202.3b
    fault: rule
  cards-exiled-until-return-together:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 25, got 24'
    note: Cards exiled until permanents leave return one by one, though those permanents left together.
    rule: 610.3d
    fault: rule
