# Every checkable statement and worked example in the five documents, restated in English.
# A case cites one as `document.claim`. Where a document is wrong under its own edition, the claim is the
# right behaviour, and ends with what the document says instead.

sbe:
  title: "Petit Cours N°7: Les State-Based Effects"
  author: Deadline
  year: 2003
  language: fr
  edition: 2003
  claims:
    life: A player at 0 or less life loses.
    toughness: A 6/4 with five -1/-1 counters is 1/-1 and goes to its owner's graveyard; regeneration cannot replace that.
    lethal: Damage that sums to at least toughness, and to more than 0, destroys a creature. Shock kills a 2/2.
    lethal-regenerates: Regeneration can replace destruction by lethal damage.
    aura-illegal: A creature Aura may be cast on an animated Mishra's Factory; when the land stops being a creature, the Aura goes to the graveyard.
    aura-orphan: Boomerang on that land leaves the Aura with nothing to enchant, so it goes to the graveyard. Likewise if the host goes to a graveyard, a library or exile.
    legend-oldest: Of legends with one name, whoever controls them, the one that has been a legend with that name longest stays. Legendary noncreature permanents too.
    legend-tie: On a tie in age, all go to their owners' graveyards.
    legend-type-lost: If one stopped being a legend before the other arrived, both stay.
    legend-type-gained: Two permanents with one name that become legends are subject to the rule.
    token: A token in a graveyard, hand, library or exile ceases to exist.
    draw: A player who had to draw more cards than their library held loses, in the draw step or from Ancestral Recall with one card left. (The document slips and says graveyard.)
    poison: A player with ten or more poison counters loses.
    world-newest: Of world enchantments, whatever their names, only the newest stays.
    world-tie: On a tie in age, all world enchantments go.
    copy: A Mirari copy of Giant Growth, countered by Memory Lapse, ceases to exist instead of staying on the library.
    only-ten: There are no others, so +1/+1 and -1/-1 counters stay side by side.
    caster-keeps-priority: Whoever casts a spell gets priority again.
    no-stack: State-based effects do not use the stack, have no controller and cannot be responded to.
    loop: They are checked when a player would get priority, performed as one event and checked again until none applies; then that same player gets priority.
    cleanup: They are also checked in the cleanup step. If one applies, or a trigger waits, the active player gets priority there; otherwise nobody does. (The document forgets triggers.)
    growth-shock: Giant Growth on Grizzly Bears, Shock in response. The Bears die before anyone gets priority, and Giant Growth does not resolve.
    elves-damage: Llanowar Elves and Heedless One (2/2) are each dealt 1 damage. The Elves die in round one, Heedless One (now 1/1) in round two.
    elves-regenerate: With a regeneration shield on the Elves they stay, tapped and undamaged, and Heedless One stays as a 2/2 with 1 damage.
    elves-shrink: With -1/-1 to all creatures instead, both go for 0 toughness in two rounds, and regeneration saves neither.
    elves-auras: With One with Nature on each Elf, the rounds are (1) Llanowar Elves, (2) Heedless One and the first Aura, (3) the second Aura.
    elves-token: With a 1/1 Insect token too, the rounds are (1) Llanowar Elves and the Insect die, (2) Heedless One dies and the token ceases to exist.
    maro: Maro is 5/5 with five cards in hand, 4/4 once Tolarian Winds is cast, 0/0 while it resolves, and survives as a 4/4.

faq:
  title: "Les actions basées sur l'état dans Magic: The Gathering, expliquées"
  language: fr
  edition: current
  claims:
    no-response: A creature dealt lethal combat damage is in the graveyard before anyone can cast a spell.
    zero-regeneration: Regeneration does not save a creature with 0 toughness.
    zero-indestructible: Indestructible does not save a creature with 0 toughness.
    destroy-saved: Regeneration and indestructible each do save a creature from lethal damage and from a destroy effect.
    legend-choice: A player who controls two or more legendary permanents with one name chooses one to keep; the rest go to the graveyard.
    legend-not-trigger: The legend rule does not use the stack, and nobody can act while both are on the battlefield.
    life: A player at 0 or less life loses.
    aura: An Aura attached to something illegal goes to the graveyard.
    token: A token that left the battlefield ceases to exist.
    draw: A player who tried to draw from an empty library loses.
    timing: The check happens after each resolution and at the start of each step in which players get priority.
    mid-resolution: A creature may have 0 toughness during a resolution; only the next check counts.
    loop: All actions that apply are performed at once, and the check repeats until none applies.
    current-toughness: The checks use toughness after all continuous effects.
    counters: +1/+1 and -1/-1 counters on a permanent are removed in pairs, with no chance to respond.

layers:
  title: An article on layer 7 for judges
  author: Niels Viaene
  language: de
  edition: 2019
  claims:
    durations: Giant Growth's effect lasts until end of turn; Glorious Anthem's for as long as it is on the battlefield.
    origins: A continuous effect can come from a spell, a static ability, a triggered one (Chandra's Spitfire) or an activated one (Mu Yanling, Sky Dancer).
    defining: Characteristic-defining abilities apply first (7a).
    setting: Effects that set power and toughness apply second (7b), as Skilled Animator's does.
    setting-one-value: A setting effect may set only power, or only toughness.
    modifying: Effects that add or subtract apply third (7c), whenever they began.
    counters: Counters apply fourth (7d), as Pteramander's do.
    switching: Switches apply last (7e).
    aegis-invert: Axebane Beast (3/4) with Aegis of the Heavens is 4/11, then with Invert 11/4, and kills an opponent at 6 life.
    invert-bedeck: Axebane Beast attacks as a 4/3 under Invert; Bedeck (+3/-3) makes it 1/6. It survives and deals 1 damage to an opponent at 4 life.
    end-result: Toughness of 0 partway through the layers does not kill; a final toughness of 1 survives. (The document says more than 1.)
    recomputed: The layers are applied afresh, at once, whenever an effect begins or ends.
    attach-timestamp: An Equipment or Fortification gets a new timestamp each time it is attached to something new.
    switch-parity: An odd number of switches swaps power and toughness; an even number does not.
    commute: +1/+4 and +4/+2 give +5/+6 in either order.
    setting-timestamp: Grizzly Bears under Kasmina's Transmutation, then Scale Up, is 6/4. The later setting effect wins.
    defining-timestamp: Between characteristic-defining abilities, too, the later one wins.
    dependency: A Sutured Ghoul that exiled Tarmogoyf takes its size from Tarmogoyf's own defining ability. (The document says that dependency concerns no other sublayer; the rules do not.)
    negative-power: Grizzly Bears under Befuddle is -2/2 and deals no damage; a further +3/+3 makes it 1/5.

cr704:
  title: CR704状況起因処理まとめ
  language: ja
  edition: 2014
  claims:
    step-order: A step begins with turn-based actions, then state-based actions, then triggers go on the stack, then the active player gets priority.
    resolution-order: The same order follows each resolution.
    three-losses: Losing by life, by drawing from an empty library and by poison are state-based actions.
    other-losses: An effect that says a player loses is not one; it happens during the resolution.
    token-dies: A token reaches the graveyard before it ceases to exist, so abilities that trigger on dying see it.
    copy: A copy of a spell outside the stack ceases to exist.
    lethal: Damage adds up over the turn, and is lethal once it equals toughness. (The document says exceeds.)
    zero-toughness: 0 toughness is not destruction, so indestructible does not help.
    loyalty: A planeswalker with 0 loyalty goes to the graveyard.
    planeswalker-uniqueness: A player who controls two planeswalkers that share a planeswalker type keeps one.
    legend: The legend rule applies to each player separately.
    world: The world rule applies.
    aura: An Aura attached to something illegal, or to nothing, goes to the graveyard.
    equipment: An Equipment or Fortification attached to something illegal becomes unattached and stays.
    counters: +1/+1 and -1/-1 counters cancel in pairs.
    variants: Commander and Archenemy games add state-based actions of their own.
    mirror: At 1 life with one card in the library, a player draws two and loses 2. One Lich's Mirror replaces both losses, and the game goes on.
    wolf: Young Wolf with a +1/+1 counter gets three -1/-1 counters. It last existed with the +1/+1 counter, so undying does not trigger.
    waves: >-
      Pharika's Cure on Master of Waves, with two 1/0 Elemental tokens and the caster's Blood Artist. The rounds are
      (1) Master, (2) both tokens die, (3) both cease to exist. Only then do three Blood Artist triggers go on the
      stack together, in their controller's order, and only then does anyone get priority.

combat:
  title: Сражение (Combat), Игромания no. 5 (32)
  author: Саша Яценко
  year: 2000
  language: ru
  edition: 2000
  claims:
    five-steps: A turn has five phases and combat five steps, in order; a main phase has no steps. (The document gives steps to every phase.)
    priority-needed: A player without priority can neither cast an instant nor activate an ability. The active player has it first in each step but untap and cleanup. (The document says every step.)
    land-keeps-priority: Playing a land does not use the stack, and the player keeps priority.
    priority-after-cast: After casting or activating, the same player gets priority again. (The document hands it to the opponent.)
    stack-example: A creature spell, Shock on a 2/2 in response, Giant Growth in response to that. They resolve last to first; the 2/2 survives and the new creature arrives.
    between-resolutions: After each resolution both players get priority again, the active player first, and may add to the stack.
    pass-order: Once both pass in a row on an empty stack, the step is over. If the second player acts and then passes, the first gets priority again. (The document omits that pass.)
    beginning-triggers: Beginning-of-combat triggers go on the stack first, so instants cast then resolve before them.
    attack-triggers: Attack triggers go on the stack once attackers are declared; then players may act.
    block-triggers: Block triggers go on the stack once blockers are declared; then players may act.
    damage-on-stack: Combat damage is assigned, goes on the stack, can be responded to, and is dealt when it resolves.
    damage-triggers: Triggers on combat damage go on the stack after it is dealt; then players may act.
    end-triggers: End-of-combat triggers go on the stack in the last step; then players may act.
    one-declaration: All attackers are declared at once, as are all blockers, and nobody may cast anything meanwhile.
    summoning-sick: A creature not controlled continuously since the turn began cannot attack without haste, but can block.
    untapped-only: Only untapped creatures can attack or block.
    walls: Walls cannot attack, nor can a creature that was given the type Wall.
    attacking-taps: Attacking taps a creature, unless an ability says otherwise.
    propaganda: Under Propaganda each attacker costs {2}; unpaid, the attack is illegal.
    blocking-does-not-tap: Blocking does not tap a creature.
    block-cost: An effect can impose a cost to block.
    tapping-stays: Tapping or untapping a creature leaves it in combat. Mother of Runes blocks, taps for protection from the attacker's colour, deals her damage and takes none.
    regeneration-removes: A creature that regenerates is removed from combat.
    no-longer-a-creature: A permanent that stops being a creature is removed from combat.
    licid: Transmogrifying Licid blocks a 2/2 and, with damage on the stack, becomes an Aura on another creature. The attacker dies, the Licid survives, and its host gets +1/+1 and is an artifact.
    killed-blocker: A blocker that is killed leaves combat.
    player-leaves: When the attacking player is killed by Shock, their creatures leave combat and the game.
    control-change: An attacker taken with Dominating Licid is removed from combat.
    what-is-combat-damage: Damage from a spell or ability, even an attacker's own, is not combat damage.
    redirected: Redirected combat damage is still combat damage.
    removed-early: A creature that leaves combat before damage is assigned neither deals nor takes any.
    removed-late: A creature killed with its damage on the stack still deals it, and takes none. One that only leaves combat still takes it. (The document spares that one too.)
    negators: Two Phyrexian Negators fight and each controller sacrifices five permanents. If one is put into the graveyard with damage on the stack, only the other controller does.
    zero-power: A creature with 0 power can attack.
    must-attack: A creature that must attack has to if it can.
    must-block: A creature that must block has to if it can; a tapped one need not.
    slayer-propaganda: Dauthi Slayer must attack, yet its controller need not pay for Propaganda.
    not-alone: A creature that cannot attack alone needs another attacker.
    flying: Only a flyer can block a flyer.
    flying-fear: A flyer with Fear can be blocked only by a flyer that is black or an artifact.
    damage-is-no-spell: Counterspell cannot target combat damage on the stack.
    players-only: Creatures attack a player, never a creature; the defender chooses the blocks.
    several-blockers: Several creatures can block one attacker, whose controller divides its damage and may give a blocker more than its toughness.
    unblocked: An unblocked attacker deals all its damage to the defending player.
    stays-blocked: An attacker whose blocker left stays blocked and deals no damage; with trample it deals it all to the player.
    full-damage: An 8/8 deals all 8 to a blocking Phyrexian Negator, for eight sacrifices, and takes 5.
    trample-choice: An 8/8 trampler gives that blocker 5 or more, as its controller likes, and the rest to the player.
    end-trigger-after-removal: An attacker removed from combat is still hit by an end-of-combat effect on creatures that attacked.
    first-strike: First strikers deal damage in a round of their own, with its own chance to act; the survivors deal theirs after.
    pestilence-hasty: Pestilence is activated twice at once at an attacking Pouncing Jaguar; Giant Growth in response saves it.
    pestilence-answered: Pestilence once, Giant Growth, Pestilence twice in response. The Jaguar dies and Giant Growth has no target.
    pestilence-patient: Pestilence once and it resolves; again, Giant Growth, again in response. The Jaguar dies before Giant Growth resolves.
    grunts-before-blocks: Simian Grunts is cast during Phyrexian Negator's attack and killed by Terror before blocks. Negator is unblocked.
    grunts-after-blocks: Terror kills the Grunts after they block. Trample carries all 5 to the player, and nothing is sacrificed.
    grunts-no-trample: Without trample, that attacker would deal no damage.
    ferocity: Pouncing Jaguar with Ferocity is blocked by a 2/3, gets its counter before damage, kills the blocker and survives. The counter stays, and blocking earns one too.
    laccolith: Laccolith Grunt, blocked by Pouncing Jaguar, uses its trigger to kill the Jaguar before combat damage, and survives.
    vanguard: Defiant Vanguard blocks Phyrexian Dreadnought and dies, 10 damage tramples over, and the Dreadnought is destroyed at end of combat.
    vanguard-killed: Killing the Vanguard with Terror after it blocks does not save the Dreadnought.
    rector-blocks: Academy Rector blocks a black 6/6 and dies. Light of Day arrives after damage, so the whole attack has connected.
    rector-early: The Rector's controller kills it after attackers are declared. Light of Day arrives before blocks, and the black attackers still deal their damage.
    morphling: With seven lands Morphling, blocked by a 5/5, becomes 5/1, puts damage on the stack and becomes 0/6. The 5/5 dies; Morphling survives with 5 damage.
    gnomes: Ticking Gnomes blocks a 4/4 and, with damage on the stack, is sacrificed for 1 damage to it. The 4/4 dies and the player takes nothing.
    trigger-zone: A triggered ability works only on the battlefield unless it says otherwise.
    no-mercy: No Mercy destroys a creature that deals damage to its controller.
    nether-spirit: Nether Spirit triggers from the graveyard, only in its owner's upkeep and only as the sole creature card there. Returning it is optional, decided as the trigger would go on the stack.
    bubbling-muck: After Bubbling Muck, either player at once gets an extra {B} for tapping a Swamp this turn, without the stack. (The document puts every trigger on the stack.)
    triggers-use-stack: Other triggers go on the stack, empty or not, and may need a decision from their controller. (The document says that nobody controls them.)
