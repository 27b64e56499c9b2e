id: losing-banding-takes-bands-with-other-too
title: A legend that loses banding no longer bands with other legends
why: >-
  The spell names plain banding only, and the special form goes with it. The attacking player assigns as
  usual.
rules: [702.22b]
editions: {from: 2014}
cards:
  - name: Sow Discord
    cost: "{U}"
    type: Instant
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Creature]}}]
        effects: [{kind: apply, what: {kind: target}, changes: [{kind: lose, keywords: [banding]}]}]
players:
  alice: {battlefield: [Craw Wurm, Island], hand: [Sow Discord]}
  bob: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Adventurers' Guildhouse]}
script:
  - attack: [Craw Wurm]
  - block: {Jasmine Boreal: Craw Wurm, Barktooth Warbeard: Craw Wurm}
  - {cast: Sow Discord, targets: [Jasmine Boreal]}
  - resolve: all
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 5, Barktooth Warbeard: 1}, source: Craw Wurm, by: alice}]
expect:
  objects: {Jasmine Boreal: {zone: graveyard}, Barktooth Warbeard: {damage: 1}, Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 20}}
---
id: creature-stated-to-attack-a-player-who-left-stays-home
title: A creature does not become an attacker when the player that it was to attack has conceded
why: The effect names a player who is gone by the time it resolves. No other opponent takes their place.
rules: [508.4b]
editions: {from: 2026}
cards:
  - name: Eager Follower
    cost: "{2}{R}"
    type: Creature - Soldier
    pt: 3/3
    abilities:
      - kind: triggered
        'on': [{event: attacks, subject: {kind: filter, all: [Creature], controller: you, but: self}}]
        effects: [{kind: set_attacking, what: self, defender: other}]
players:
  alice: {battlefield: [Grizzly Bears, Eager Follower]}
  bob: {}
  carol: {}
script:
  - attack: {Grizzly Bears: bob}
  - concede: bob
  - expect: {stack: [{ability: Eager Follower}], players: {bob: {lost: true}}}
  - resolve: all
  - expect: {objects: {Eager Follower: {attacking: false}}}
  - advance: main2
expect:
  players: {carol: {life: 20}}
---
id: triggers-wait-for-every-round-of-state-based-actions
title: Triggers from three deaths go on the stack together, after the last round
why: >-
  Master of Waves dies, then its tokens do, then they cease to exist. Triggers wait until no state-based
  action is left, so all the active player's go on the stack below all the other's.
rules: [704.3, 704.5d, 704.5f, 603.3b]
claims: [cr704.waves, cr704.token-dies]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - Master of Waves
      - token: {name: Elemental, types: [Creature], subtypes: [Elemental], colors: [blue], pt: 1/0}
        count: 2
      - {card: Zulaport Cutthroat, as: cutthroat}
  bob: {battlefield: [{card: Blood Artist, as: artist}, 2 Swamp], hand: [Pharika's Cure]}
script:
  - cast: Pharika's Cure
    targets: [Master of Waves]
  - resolve: top
    choices: [{targets: [alice], source: artist, times: 3}]
  - expect:
      sba_rounds:
        - {lethal-damage: [Master of Waves]}
        - {zero-toughness: [Elemental, Elemental]}
        - {token-ceases: [Elemental, Elemental]}
      stack:
        - {ability: artist}
        - {ability: artist}
        - {ability: artist}
        - {ability: cutthroat}
        - {ability: cutthroat}
        - {ability: cutthroat}
      players:
        alice: {battlefield: [cutthroat], graveyard: [Master of Waves]}
        bob: {life: 22}
  - resolve: top
expect:
  players: {alice: {life: 19}, bob: {life: 23}}
---
id: conspiracy-is-older-than-any-permanent
title: Humility takes away the haste that a conspiracy has given since the game began
why: A conspiracy that was never face down dates from the start of the game, so it applies before Humility.
rules: [613.7j]
editions: {from: 2019}
variant: conspiracy
cards:
  - name: Open Haste
    type: Conspiracy
    abilities:
      - kind: continuous
        zone: command
        what: {kind: filter, all: [Creature], controller: you}
        changes: [{kind: grant, keywords: [haste]}]
players:
  alice:
    battlefield: [{card: Grizzly Bears, timestamp: 1}, 2 Plains]
    hand: [Disenchant]
    command: [Open Haste]
  bob: {battlefield: [Humility]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [haste]}}}
  - {cast: Disenchant, targets: [Humility]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [haste]}, Humility: {zone: graveyard}}
---
id: copy-of-an-animated-land-is-only-a-land
title: Clone of an animated Mishra's Factory enters as a plain land
why: The animation is applied after copying, and only to the original.
rules: [613.1a, 613.1d, 613.2c]
editions: {from: 2003}
players:
  alice:
    battlefield: [{card: Mishra's Factory, as: factory, tapped: true}, Hill Giant, 5 Island]
    hand: [{card: Clone, as: clone}]
  bob: {}
script:
  - activate: factory
    ability: 2
  - resolve: all
  - cast: clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [factory]}]
expect:
  objects: {clone: {zone: battlefield, types: [Land]}, factory: {pt: 2/2}}
---
id: battle-creature-enters-but-is-not-blocking
title: A token that is also a battle enters without blocking, and the attacker gets through
why: A battle is never a blocker, so the attacker that it was meant to stop stays unblocked.
rules: [506.3f]
editions: {from: 2026}
cards:
  - name: Sudden Rampart
    cost: "{G}"
    type: Instant
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Creature], attacking: you}}]
        effects:
          - kind: create_token
            face: {name: Rampart, type: Battle Creature - Wall, pt: 1/4, defense: 5}
            blocking: {kind: target}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Forest], hand: [Sudden Rampart]}
script:
  - attack: [Hill Giant]
  - advance: declare_blockers
  - {cast: Sudden Rampart, targets: [Hill Giant]}
  - resolve: all
  - expect: {objects: {Rampart: {zone: battlefield, blocking: false}}}
  - advance: end_combat
expect:
  objects: {Hill Giant: {damage: 0}}
  players: {bob: {life: 17}}
---
id: drawing-effect-reaches-only-players-in-range
title: With a limited range, Divine Intervention draws the game for its controller and her neighbours only
why: Those three leave without losing. The two who sit further away play on.
rules: [104.4e, 801.15]
editions: {from: 2014}
range_of_influence: 1
start: {step: end, active: erin}
players:
  alice: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  bob: {}
  carol: {}
  dave: {}
  erin: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  result: ongoing
  players:
    alice: {drew: true, lost: false}
    bob: {drew: true, lost: false}
    carol: {drew: false, lost: false}
    dave: {drew: false, lost: false}
    erin: {drew: true, lost: false}
---
id: stolen-commander-deals-commander-damage-to-its-owner
title: A player can lose to 21 damage from their own commander
why: The card is a commander whoever controls it.
rules: [704.6c, 903.10a]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: "Isamaru, Hound of Konda", commander: true, owner: bob}]
    command: [{card: Barktooth Warbeard, commander: true}]
  bob: {life: 21, commander_damage: {"Isamaru, Hound of Konda": 19}}
script:
  - attack: ["Isamaru, Hound of Konda"]
  - advance: combat_damage
expect:
  result: {winner: alice}
  players: {bob: {life: 19}}
---
id: token-is-owned-by-the-controller-of-the-spell
title: Brand takes a token that its caster's spell gave to the opponent
why: A token used to belong to whoever controlled the spell that made it, no matter who received it.
rules: [216.1]
editions: {until: 2003}
players:
  alice: {battlefield: [3 Plains, Mountain], hand: [Afterlife, Brand]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Afterlife
    targets: [Grizzly Bears]
    pay: [Plains, Plains, Plains]
  - resolve: top
  - label: {spirit: {name: Spirit, controller: bob}}
  - cast: Brand
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}, spirit: {controller: alice}}
---
id: delayed-trigger-destroys-what-a-dead-blocker-blocked
title: Defiant Vanguard takes Phyrexian Dreadnought with it at end of combat
why: >-
  The Dreadnought owes its blocker 2 damage and may send the other 10 through. Blocking set up a delayed
  trigger, which fires at end of combat although the Vanguard has died. A tapped creature could not have
  blocked.
rules: [702.19b, 603.7, 511.2]
claims: [combat.vanguard, combat.untapped-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Phyrexian Dreadnought, Grizzly Bears]}
  bob: {battlefield: [Defiant Vanguard, {card: Hill Giant, tapped: true}]}
script:
  - attack: [Phyrexian Dreadnought]
  - block: {Defiant Vanguard: Phyrexian Dreadnought}
    refuse:
      - {Hill Giant: Phyrexian Dreadnought}
  - advance: main2
    choices:
      - assign: {Defiant Vanguard: 2, bob: 10}
        source: Phyrexian Dreadnought
        refuse: [{Defiant Vanguard: 1, bob: 11}]
expect:
  players: {bob: {life: 10}}
  objects:
    Defiant Vanguard: {zone: graveyard}
    Phyrexian Dreadnought: {zone: graveyard}
---
id: after-upkeep-means-after-the-first-upkeep
title: Reset can be cast during an opponent's second upkeep, but not the first
why: Once one upkeep step has ended, it is after that player's upkeep for the rest of the turn.
rules: [503.2]
editions: {from: 2014}
start: {step: end}
players:
  alice: {battlefield: [{card: Paradox Haze, attached_to: bob}, 2 Island], hand: [Reset]}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
  - cast: Reset
    illegal: true
  - pass: alice
  - cast: Reset
  - resolve: all
expect:
  step: upkeep
  active: bob
  objects: {Reset: {zone: graveyard}, Island: {tapped: false}}
---
id: legend-cards-in-other-zones-do-not-count
title: A legend stays although other copies are in hand, graveyard and exile
why: The rule counts permanents, not cards elsewhere.
rules: [704.5j]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Jasmine Boreal, as: present}]
    hand: [Jasmine Boreal]
    graveyard: [Jasmine Boreal]
    exile: [Jasmine Boreal]
  bob: {}
expect:
  objects: {present: {zone: battlefield}}
  players: {alice: {hand: 1, graveyard: 1, exile: 1}}
---
id: nightbound-permanent-starts-the-night
title: A nightbound creature makes it night in a game that has had neither day nor night
why: >-
  No daybound permanent is there when it arrives. The next Werewolf shows that it is night by entering
  transformed.
rules: [702.145g]
editions: {from: 2026}
cards:
  - name: Rise Changed
    cost: "{G}"
    type: Sorcery
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Creature, card], zone: graveyard, owner: you}}]
        effects: [{kind: move, what: {kind: target}, to: battlefield, transformed: true}]
players:
  alice: {battlefield: [5 Forest], hand: [Rise Changed, Hookhand Mariner], graveyard: [Tavern Ruffian]}
  bob: {}
script:
  - {cast: Rise Changed, targets: [Tavern Ruffian]}
  - resolve: all
  - cast: Hookhand Mariner
  - resolve: all
expect:
  objects: {Tavern Ruffian: {zone: battlefield, pt: 6/5}, Hookhand Mariner: {zone: battlefield, pt: 6/4}}
---
id: token-copy-of-a-daybound-creature-transforms
title: A token copy of a daybound creature transforms at nightfall
why: A token that copies a double-faced permanent has both faces. Bob cast nothing in his turn, so night falls.
rules: [707.8a, 702.145b]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [{card: Tavern Ruffian, as: original}, 3 Island], hand: [Cackling Counterpart]}
  bob: {}
script:
  - {cast: Cackling Counterpart, targets: [original]}
  - resolve: all
  - label: {copy: {name: Tavern Ruffian, nth: 2}}
  - advance: upkeep
expect:
  objects: {original: {pt: 6/5}, copy: {pt: 6/5}}
---
id: effect-can-remove-the-ability-that-made-it
title: A creature whose ability makes it lose that ability keeps its others and cannot activate it again
why: Just the one ability is removed. The creature is made up, as the real ones also turn into Auras.
rules: [613.1f]
editions: {from: 2014}
cards:
  - name: Molting Grub
    cost: "{1}"
    type: Creature - Insect
    pt: 1/1
    keywords: [vigilance]
    abilities:
      - kind: activated
        cost: {mana: "{1}"}
        effects:
          - {kind: apply, what: self, changes: [{kind: lose, this: true}, {kind: grant, keywords: [flying]}]}
players:
  alice: {battlefield: [Molting Grub, 2 Forest]}
  bob: {}
script:
  - activate: Molting Grub
  - resolve: top
  - {activate: Molting Grub, illegal: true}
expect:
  objects: {Molting Grub: {has: [flying, vigilance]}}
---
id: resolved-rule-change-reaches-later-creatures
title: A creature that arrives after Falter cannot block either
why: >-
  Falter changes no characteristic. It changes the rules of blocking for the turn, for whatever creatures
  there then are.
rules: [611.2c]
editions: {from: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [Falter]
  bob:
    battlefield: [Wind Drake, 2 Plains]
    hand: [Raise the Alarm]
script:
  - cast: Falter
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - label: {newcomer: {name: Soldier, nth: 1}}
  - attack: [Grizzly Bears]
  - block: {Wind Drake: Grizzly Bears}
    refuse: [{newcomer: Grizzly Bears}]
expect:
  objects: {Wind Drake: {blocking: true}, newcomer: {blocking: false}}
---
id: turning-face-up-gives-a-new-timestamp
title: Goblin King overrides an earlier Humble once it is turned face up
why: The King entered face down before Humble resolved, but turning it over makes it the newer of the two.
rules: [613.7f]
editions: {from: 2019}
players:
  alice:
    battlefield: [Raging Goblin, 3 Plains, 4 Mountain]
    hand: [Soul Summons]
    library: [{card: Goblin King, as: king}, 3 Plains]
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Soul Summons
  - resolve: all
  - cast: Humble
    targets: [Raging Goblin]
  - resolve: all
  - turn_face_up: king
expect:
  objects: {Raging Goblin: {pt: 1/2, has: [mountainwalk], lacks: [haste]}}
---
id: legend-stays-legendary-with-another-creature-type
title: A legendary creature that was turned into a Goblin is still subject to the legend rule
why: Legendary is a supertype, which a change of creature type leaves alone.
rules: [704.5j, 205.4d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Imagecrafter, {card: Jasmine Boreal, as: old}, 3 Forest, 2 Plains]
    hand: [{card: Jasmine Boreal, as: new}]
  bob: {}
script:
  - activate: Imagecrafter
    targets: [old]
  - resolve: top
    choices: [{type: Goblin}]
  - expect: {objects: {old: {supertypes: [Legendary], subtypes: [Goblin]}}}
  - cast: new
  - resolve: top
    choices: [{keep: new}]
expect:
  objects: {old: {zone: graveyard}, new: {zone: battlefield}}
---
id: choice-of-x-decides-whether-a-ban-applies
title: Under Void Winnower a two-mana X spell can be cast with an odd X only
why: >-
  Rolling Thunder has an even value in hand, but its caster may still begin. Legality is judged once X has
  been announced.
rules: [601.2e, 601.3a, 601.5]
editions: {from: 2019}
players:
  alice: {battlefield: [4 Mountain], hand: [Rolling Thunder]}
  bob: {battlefield: [Void Winnower]}
script:
  - cast: Rolling Thunder
    x: 2
    targets: [bob]
    divide: {bob: 2}
    illegal: true
  - cast: Rolling Thunder
    x: 1
    targets: [bob]
    divide: {bob: 1}
  - resolve: all
expect:
  players: {bob: {life: 19}}
---
id: battle-stays-attacked-when-no-longer-a-planeswalker
title: An attacked battle that stops being a planeswalker as well still takes the damage
why: >-
  It is removed from combat only if it stops being both. The Aura is made up, as no real card gives the type.
rules: [506.4e]
editions: {from: 2026}
cards:
  - name: Borrowed Spark
    cost: "{1}"
    type: Enchantment - Aura
    text: |-
      Enchant permanent
      Enchanted permanent is a planeswalker in addition to its other types.
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Invasion of Dominaria, as: siege, counters: {defense: 5, loyalty: 3}, protector: bob}
      - {card: Borrowed Spark, attached_to: siege}
      - 2 Forest
    hand: [Naturalize]
  bob: {}
script:
  - attack: {Grizzly Bears: siege}
  - {cast: Naturalize, targets: [Borrowed Spark]}
  - advance: end_combat
expect:
  objects: {siege: {types: [Battle], counters: {defense: 3, loyalty: 3}}, Borrowed Spark: {zone: graveyard}}
---
id: sticker-is-older-than-a-later-effect
title: Turn to Frog overrides the stickers that a creature already has
why: Stickers take their turn by timestamp like any other effect, and the spell is newer.
rules: [613.7k]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, stickers: [{pt: 5/1}, {keywords: [flying]}]}]}
  bob: {battlefield: [2 Island], hand: [Turn to Frog]}
script:
  - expect: {objects: {Grizzly Bears: {pt: 5/1, has: [flying]}}}
  - {cast: Turn to Frog, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/1, lacks: [flying]}}
---
id: token-copy-has-both-faces
title: A token that copies a double-faced permanent can transform
why: The token is given both faces of the original. Its back face then boosts the original.
rules: [707.8a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Ulvenwald Oddity, as: original}, 3 Island, 7 Forest]
    hand: [Cackling Counterpart]
  bob: {}
script:
  - {cast: Cackling Counterpart, targets: [original], pay: [3 Island]}
  - resolve: all
  - label: {twin: {name: Ulvenwald Oddity, nth: 2}}
  - activate: twin
  - resolve: all
expect:
  objects: {twin: {pt: 8/8}, original: {pt: 5/5}}
---
id: playing-a-land-opens-no-window-for-shock
title: Playing a land puts nothing on the stack and gives the opponent no chance to act
why: >-
  A land is simply put onto the battlefield, and its player still holds priority. The opponent's Shock has
  to wait for a pass.
rules: [305.1, 116.3]
claims: [combat.land-keeps-priority]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears], hand: [Forest]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - play: Forest
  - expect: {stack: [], priority: alice, objects: {Forest: {zone: battlefield}}}
  - {cast: Shock, targets: [Grizzly Bears], without_priority: true, illegal: true}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  stack: [Shock]
---
id: diverted-token-is-owned-by-its-creator
title: A token that Gather Specimens diverts still belongs to the player who created it
why: >-
  Gather Specimens changes only who controls the token as it enters. Its creator owns it, and can Brand it
  back.
rules: [111.2]
editions: {from: 2019}
players:
  alice: {battlefield: [Forest, Mountain], hand: [Sprout, Brand]}
  bob: {battlefield: [6 Island], hand: [Gather Specimens]}
script:
  - cast: Sprout
  - cast: Gather Specimens
  - resolve: all
  - label: {saproling: {name: Saproling, controller: bob}}
  - cast: Brand
  - resolve: top
expect:
  objects: {saproling: {controller: alice}}
---
id: bestow-qualifies-for-aura-flash
title: With flash for Auras, a bestow card can be cast in the upkeep only by bestowing it
why: The caster may count on a choice made while casting, here the one that turns the card into an Aura spell.
rules: [601.3b]
editions: {from: 2019}
start: {step: upkeep}
players:
  alice: {battlefield: [Sigarda's Aid, Grizzly Bears, 2 Mountain], hand: [Nyxborn Rollicker]}
  bob: {}
script:
  - cast: Nyxborn Rollicker
    illegal: true
  - cast: Nyxborn Rollicker
    costs: [bestow]
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Nyxborn Rollicker: {attached_to: Grizzly Bears}, Grizzly Bears: {pt: 3/3}}
---
id: instant-speed-mana-ability-needs-priority
title: Lion's Eye Diamond cannot be used in the middle of casting a spell
why: >-
  It is a mana ability, but one restricted to the timing of an instant, and nobody has priority while paying
  for a spell.
rules: [602.5e]
editions: {from: 2014}
players:
  alice: {battlefield: [Lion's Eye Diamond, 2 Forest], hand: [Grizzly Bears]}
  bob: {}
script:
  - cast: Grizzly Bears
    pay: [Lion's Eye Diamond]
    choices: [{color: green, optional: true}]
    illegal: true
  - cast: Grizzly Bears
    pay: [Forest, Forest]
  - activate: Lion's Eye Diamond
    choices: [{color: green}]
expect:
  stack: [Grizzly Bears]
  objects: {Lion's Eye Diamond: {zone: graveyard}}
  players: {alice: {mana: GGG}}
---
id: no-casting-from-the-graveyard-without-permission
title: A card in the graveyard cannot be cast, though the same card in hand can
why: A spell can be cast only from where a rule or effect allows it.
rules: [601.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [{card: Shock, as: held}], graveyard: [{card: Shock, as: spent}]}
  bob: {}
script:
  - cast: spent
    targets: [bob]
    illegal: true
  - cast: held
    targets: [bob]
expect:
  stack: [held]
  objects: {spent: {zone: graveyard}}
---
id: additional-blocks-add-up
title: Foriysian Brigade under High Ground can block three attackers but not four
why: Each of the two effects allows one more block.
rules: [509.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre, Eager Cadet]}
  bob: {battlefield: [Foriysian Brigade, High Ground]}
script:
  - attack: [Hill Giant, Grizzly Bears, Gray Ogre, Eager Cadet]
  - block: {Foriysian Brigade: [Hill Giant, Gray Ogre, Grizzly Bears]}
    refuse: [{Foriysian Brigade: [Hill Giant, Gray Ogre, Grizzly Bears, Eager Cadet]}]
expect:
  objects: {Foriysian Brigade: {blocking: true}}
---
id: cost-to-block-is-paid-for-each-blocker
title: With one land, only one of two Hipparions can block a big attacker
why: >-
  Each of them needs one mana to block a creature of that size. The total has to be paid in full as blockers
  are declared.
rules: [509.1d, 509.1e, 509.1f]
claims: [combat.block-cost]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [{card: Hipparion, as: first}, {card: Hipparion, as: second}, Plains]}
script:
  - attack: [Hill Giant]
  - block: {first: Hill Giant}
    refuse: [{first: Hill Giant, second: Hill Giant}]
  - expect: {objects: {Plains: {tapped: true}, first: {blocking: true}, second: {blocking: false}}}
  - advance: end_combat
expect:
  objects: {first: {zone: graveyard}, Hill Giant: {damage: 1}}
---
id: effect-cannot-make-a-battle-attack
title: An ability that would make a battle creature attack does only its other part
why: No effect turns a battle into an attacker. The life that the same ability gives is still gained.
rules: [506.3g]
editions: {from: 2026}
cards:
  - name: Marching Rampart
    cost: "{2}{R}"
    type: Battle Creature - Dragon
    pt: 3/3
    defense: 5
    abilities:
      - kind: triggered
        'on': [{event: attacks, subject: {kind: filter, all: [Creature], controller: you, but: self}}]
        effects: [{kind: set_attacking, what: self, defender: other}, {kind: gain_life, amount: 1}]
players:
  alice: {battlefield: [Grizzly Bears, {card: Marching Rampart, protector: alice}]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Marching Rampart: {attacking: false}}, players: {alice: {life: 21}}}
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
---
id: negator-killed-with-damage-on-the-stack-costs-nothing
title: Killing one's own Negator with damage on the stack leaves only the opponent to sacrifice
why: The dead Negator's damage is still dealt, but none is dealt to it, so its ability does not trigger.
rules: [310.4]
claims: [combat.negators, combat.removed-late]
editions: {until: 2003}
players:
  alice: {battlefield: [{card: Phyrexian Negator, as: attacker}, 6 Swamp], hand: [Murder]}
  bob: {battlefield: [{card: Phyrexian Negator, as: blocker}, 6 Island]}
script:
  - attack: [attacker]
  - block: {blocker: attacker}
  - advance: combat_damage
    choices: [{assign: {blocker: 5}, source: attacker, optional: true}]
  - {cast: Murder, targets: [attacker]}
  - resolve: all
expect:
  objects: {attacker: {zone: graveyard}, blocker: {zone: graveyard}}
  players:
    alice: {battlefield: 6, graveyard: [attacker, Murder]}
    bob: {battlefield: [Island], graveyard: 6}
---
id: noncreature-put-in-attacking-does-not-attack
title: A token that enters attacking as a noncreature is not attacking
why: >-
  It enters, but only a creature can be an attacker. The enchantment is made up, as no real one does this to
  tokens alone.
rules: [506.3a]
editions: {from: 2014}
cards:
  - {name: Still Life, cost: "{1}", type: Enchantment, text: Tokens you control are enchantments.}
players:
  alice: {battlefield: [Falconer Adept, Still Life]}
  bob: {}
script:
  - attack: [Falconer Adept]
  - resolve: all
  - label: {bird: {name: Bird}}
  - expect: {objects: {bird: {zone: battlefield, types: [Enchantment], attacking: false}}}
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
---
id: conspiracy-turned-up-is-newer-than-humility
title: A conspiracy turned face up gives haste in spite of Humility
why: Turning it up renews its timestamp, so it applies after the enchantment that was already there.
rules: [613.7j]
editions: {from: 2019}
variant: conspiracy
players:
  alice:
    battlefield: [Grizzly Bears]
    command: [{card: Immediate Action, face_up: false, chosen_name: Grizzly Bears}]
  bob: {battlefield: [{card: Humility, timestamp: 1}]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [haste]}}}
  - turn_face_up: Immediate Action
expect:
  objects: {Grizzly Bears: {pt: 1/1, has: [haste]}}
---
id: creature-cards-elsewhere-are-not-checked
title: A creature card with toughness 0 stays in a hand and in exile
why: The check looks at creatures on the battlefield and nowhere else.
rules: [704.5f]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {hand: [{card: Force of Savagery, as: held}], exile: [{card: Force of Savagery, as: exiled}]}
  bob: {}
expect:
  objects: {held: {zone: hand}, exiled: {zone: exile}}
  players: {alice: {graveyard: []}}
---
id: equipment-on-a-land-comes-loose
title: Equipment on a land becomes unattached and stays
why: Only a creature can carry Equipment.
rules: [704.5n, 301.5]
claims: [cr704.equipment]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [Forest, {card: Bonesplitter, attached_to: Forest}]}
  bob: {}
expect:
  objects: {Bonesplitter: {zone: battlefield, attached_to: null}}
  sba_rounds: [{unattach: [Bonesplitter]}]
---
id: keeping-a-dying-legend-loses-both
title: A player who keeps the copy of a legend that has lethal damage loses both
why: >-
  The legend rule and the damage are dealt with at the same moment, so the dying copy still counts and can
  be chosen.
rules: [704.3, 704.5j, 704.5g]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: dying}]}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: dying, damage: 2}
      - {card: "Isamaru, Hound of Konda", as: healthy}
  bob: {}
expect:
  objects: {dying: {zone: graveyard}, healthy: {zone: graveyard}}
---
id: any-player-ability-is-paid-by-its-activator
title: An ability open to any player is paid for by the one who activates it
why: Squallmonger's text lets Bob use it. His lands are tapped and its controller's are not.
rules: [602.1a, 602.1b, 602.2]
editions: {from: 2000}
players:
  alice: {battlefield: [Squallmonger, 2 Forest]}
  bob: {battlefield: [2 Island]}
script:
  - activate: Squallmonger
    by: bob
  - resolve: all
expect:
  objects: {Island: {tapped: true}, Forest: {tapped: false}}
  players: {alice: {life: 19}, bob: {life: 19}}
---
id: crew-taps-a-creature-that-has-just-arrived
title: A summoning-sick creature crews Sky Skiff, which then attacks
why: >-
  Tapping other creatures for a cost is not the tap symbol, so they need not have been there since the turn
  began.
rules: [302.6, 602.5a]
editions: {from: 2019}
players:
  alice: {battlefield: [Sky Skiff, {card: Grizzly Bears, summoning_sick: true}]}
  bob: {}
script:
  - activate: Sky Skiff
    choices: [{pick: [Grizzly Bears], optional: true}]
  - attack: [Sky Skiff]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {tapped: true}}
  players: {bob: {life: 18}}
---
id: division-is-not-redone-when-a-target-leaves
title: Damage allotted to a target that has left is lost, not moved to the other
why: The split was fixed on casting. The remaining target takes only its own share.
rules: [601.2d, 608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Mountain], hand: [Arc Lightning]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Arc Lightning
    targets: [Grizzly Bears, bob]
    divide: {Grizzly Bears: 2, bob: 1}
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
  players: {bob: {life: 19}}
---
id: kicker-unlocks-more-modes
title: Inscription of Abundance can have two modes only if it is kicked
why: Modes are announced before the kicker, but the caster may rely on the kicker they are about to choose.
rules: [601.4]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 5 Forest], hand: [Inscription of Abundance]}
  bob: {}
script:
  - cast: Inscription of Abundance
    modes: [1, 2]
    targets: [Grizzly Bears, alice]
    illegal: true
  - cast: Inscription of Abundance
    costs: [kicker]
    modes: [1, 2]
    targets: [Grizzly Bears, alice]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/4}}
  players: {alice: {life: 24}}
---
id: attack-trigger-reads-the-creature-as-declared
title: An attacker turned white afterwards does not set off a trigger on white creatures attacking
why: The condition is tested once, as attackers are declared. Only the Lions were white then.
rules: [508.2a]
claims: [combat.attack-triggers]
editions: {from: 2000}
players:
  alice:
    battlefield: ["Linden, the Steadfast Queen", Savannah Lions, Grizzly Bears, Plains]
    hand: [Purelace]
  bob: {}
script:
  - attack: [Savannah Lions, Grizzly Bears]
  - {cast: Purelace, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {colors: [white]}}
  players: {alice: {life: 21}, bob: {life: 16}}
---
id: battle-that-is-a-creature-cannot-block
title: A battle that has been made a creature cannot block
why: Being a battle bars it, whatever other types it has.
rules: [509.1a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Liquimetal Coating, March of the Machines]}
  bob:
    battlefield:
      - {card: Invasion of Dominaria, as: siege, counters: {defense: 5}, protector: alice}
      - Wall of Wood
script:
  - {activate: Liquimetal Coating, targets: [siege]}
  - attack: [Grizzly Bears]
  - block: {Wall of Wood: Grizzly Bears}
    refuse: [{siege: Grizzly Bears}]
  - advance: end_combat
expect:
  objects: {siege: {pt: 3/3}, Wall of Wood: {damage: 2}}
---
id: defender-is-chosen-anew-for-each-combat
title: A second combat in the turn can have another defending player
why: The choice belongs to the beginning of each combat, and holds for that combat only.
rules: [507.1]
editions: {from: 2014}
attack_multiple_players: false
players:
  alice: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
  bob: {}
  carol: {}
script:
  - advance: begin_combat
    choices: [{pick: [bob]}]
  - attack: {Grizzly Bears: bob}
  - advance: main2
  - cast: Relentless Assault
  - resolve: all
  - advance: begin_combat
    choices: [{pick: [carol]}]
  - attack: {Grizzly Bears: carol}
    refuse: [{Grizzly Bears: bob}]
  - advance: end_combat
expect:
  players: {bob: {life: 18}, carol: {life: 18}}
---
id: phased-out-attacker-leaves-combat
title: A blocked attacker that phases out neither deals nor takes damage
why: Phasing out takes a permanent out of combat.
rules: [506.4, 702.26b]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, 2 Island], hand: [Reality Ripple]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Craw Wurm: Hill Giant}
  - {cast: Reality Ripple, targets: [Hill Giant]}
  - advance: end_combat
expect:
  objects: {Hill Giant: {zone: battlefield, phased_out: true}, Craw Wurm: {damage: 0}}
---
id: named-counters-do-nothing-by-themselves
title: Charge counters and ten poison counters on a creature change nothing
why: >-
  A counter matters only through a rule or ability that refers to it, and the poison rule is about players.
  Counters are not permanents either.
rules: [122.1, 704.5c]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {charge: 2, poison: 10}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 2/2, counters: {charge: 2, poison: 10}}}
  players: {alice: {battlefield: 1, poison: 0}}
  result: ongoing
---
id: effect-makes-a-player-lose-in-mid-resolution
title: A loss stated by an effect ends the game before the rest of that effect
why: >-
  Bob loses while the ability is resolving, with no wait for a check. The life loss that would have killed
  Alice never happens.
rules: [104.3e, 104.1]
claims: [cr704.other-losses]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 1, battlefield: [Triskaidekaphobia]}
  bob: {life: 13}
script:
  - advance: upkeep
    choices: [{modes: [2]}]
  - resolve: top
expect:
  result: {winner: alice}
  players: {alice: {life: 1}, bob: {life: 13}}
---
id: attacker-assigns-the-damage-of-a-bands-blocker
title: The attacking player assigns the damage of a creature that blocks a band
why: Alice puts all of it on the Giant, which survives it, although the block was declared on the Hero.
rules: [702.22k, 702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - block: {Grizzly Bears: Benalish Hero}
  - advance: end_combat
    choices: [{assign: {Hill Giant: 2}, source: Grizzly Bears, by: alice}]
expect:
  objects: {Benalish Hero: {damage: 0}, Hill Giant: {damage: 2}, Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 20}}
---
id: landwalk-cannot-be-blocked-even-by-its-like
title: Bog Wraith cannot be blocked by a player with a Swamp, even with another Wraith
why: The defender's land is all that matters. A blocker with the same landwalk has no advantage.
rules: [702.14c, 702.14d]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Bog Wraith, as: attacker}, Grizzly Bears]}
  bob: {battlefield: [{card: Bog Wraith, as: blocker}, Swamp]}
script:
  - attack: [attacker, Grizzly Bears]
  - block: {blocker: Grizzly Bears}
    refuse: [{blocker: attacker}]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 17}}
---
id: rampage-twice-triggers-twice
title: A creature with rampage 1 and rampage 2 gets both bonuses, from two triggers
why: Each instance is an ability of its own. No real creature has two.
rules: [702.23c]
editions: {from: 2014}
cards:
  - {name: Twice Raging Ox, cost: "{4}", type: Creature - Ox, pt: 2/2, text: "Rampage 1\nRampage 2"}
players:
  alice: {battlefield: [{card: Twice Raging Ox, as: ox}]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [ox]
  - block: {Grizzly Bears: ox, Gray Ogre: ox}
    choices: [{order: [ox, ox], optional: true}]
  - expect: {stack: [{ability: ox}, {ability: ox}]}
  - resolve: all
expect:
  objects: {ox: {pt: 5/5}}
---
id: switch-applies-after-a-later-modifier
title: A switched 3/4 that then gets +3/-3 is 1/6
why: >-
  Modifiers are applied before switches whatever the order of casting. The Beast is 6/1 with +3/-3, and
  the switch makes that 1/6, so it survives and deals 1 damage.
rules: [613.4c, 613.4d]
claims: [layers.invert-bedeck, layers.switching]
editions: {from: 2014}
players:
  alice:
    battlefield: [Axebane Beast, Island]
    hand: [Invert // Invent]
  bob:
    life: 4
    battlefield: [2 Swamp]
    hand: [Bedeck // Bedazzle]
script:
  - attack: [Axebane Beast]
  - cast: Invert // Invent
    half: Invert
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 4/3}}}
  - cast: Bedeck
    targets: [Axebane Beast]
  - advance: end_combat
expect:
  objects: {Axebane Beast: {zone: battlefield, pt: 1/6}}
  players: {bob: {life: 3}}
---
id: ability-on-the-stack-is-not-a-spell
title: Counterspell cannot target an activated ability
why: An ability waits on the stack as a spell does, but it is not one.
rules: [405.1, 602.2a]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Shock
    targets: [bob]
  - activate: Prodigal Sorcerer
    targets: [bob]
  - cast: Counterspell
    targets: [{ability: Prodigal Sorcerer}]
    illegal: true
  - cast: Counterspell
    targets: [Shock]
  - resolve: all
expect:
  players: {bob: {life: 19}}
---
id: doubled-draws-are-not-doubled-again
title: Thought Reflection makes Divination draw four cards
why: Each of the two draws is replaced once. The draws that replace it are not replaced by the same effect.
rules: [614.5, 614.11]
editions: {from: 2000}
players:
  alice:
    battlefield: [Thought Reflection, 3 Island]
    hand: [Divination]
  bob: {}
script:
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {hand: 4, library: 6}}
---
id: siege-enters-with-defense-and-a-protector
title: A Siege that is cast enters with its defense counters, protected by the opponent
why: Both the counters and the choice of a protector are part of entering.
rules: [310.4b, 310.11a, 614.1c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [{card: Invasion of Dominaria, as: siege}]}
  bob: {}
script:
  - cast: siege
  - resolve: top
expect:
  objects: {siege: {zone: battlefield, counters: {defense: 5}, protector: bob}}
---
id: permanent-spell-that-cannot-enter-goes-to-the-graveyard
title: A creature spell that resolves while creatures cannot enter goes to the graveyard
why: >-
  It never enters, so its ability does not trigger. The enchantment is made up, as real ones only stop cards
  from other zones, and lands.
rules: [608.3e]
editions: {from: 2014}
cards:
  - name: Sealed Gate
    cost: "{1}"
    type: Enchantment
    abilities: [{kind: rule, rule: cant_enter, what: {kind: filter, all: [Creature]}}]
players:
  alice: {battlefield: [2 Forest], hand: [Elvish Visionary]}
  bob: {battlefield: [Sealed Gate]}
script:
  - cast: Elvish Visionary
  - resolve: all
expect:
  objects: {Elvish Visionary: {zone: graveyard}}
  players: {alice: {hand: 0}}
---
id: countered-copy-does-not-stay-on-the-library
title: A Mirari copy hit by Memory Lapse ceases to exist
why: >-
  The copy is sent to the top of the library, and the next check removes it. The original spell is
  untouched.
rules: [704.5e, 707.10a]
claims: [sbe.copy, cr704.copy]
editions: {from: 2003}
players:
  alice: {battlefield: [Mirari, Grizzly Bears, 4 Forest], hand: [Giant Growth], library: [Mountain]}
  bob: {battlefield: [2 Island], hand: [Memory Lapse]}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: top
    choices: [{may: true}]
  - cast: Memory Lapse
    targets: [{copy: Giant Growth}]
  - resolve: top
  - expect: {stack: [Giant Growth], players: {alice: {library: [Mountain], graveyard: []}}}
  - resolve: top
expect:
  objects: {Grizzly Bears: {pt: 5/5}}
  players: {alice: {library: [Mountain], graveyard: [Giant Growth]}}
---
id: existing-speed-is-not-reset
title: A player at speed 3 stays there, and a player with two starters gets speed 1
why: The check only gives a first speed to a player who has none. It neither resets nor adds.
rules: [704.5z]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {speed: 3, battlefield: [Walking Sarcophagus]}
  bob: {battlefield: [2 Walking Sarcophagus]}
expect:
  players: {alice: {speed: 3}, bob: {speed: 1}}
---
id: legend-rule-applies-to-tokens
title: Of two legendary tokens with one name, the one not kept ceases to exist
why: Tokens are permanents with names, so the rule covers them.
rules: [704.5j, 704.5d]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: kept}]}
players:
  alice:
    battlefield:
      - token:
          name: Ragavan
          supertypes: [Legendary]
          types: [Creature]
          subtypes: [Monkey]
          colors: [red]
          pt: 2/1
        as: other
      - token:
          name: Ragavan
          supertypes: [Legendary]
          types: [Creature]
          subtypes: [Monkey]
          colors: [red]
          pt: 2/1
        as: kept
        tapped: true
  bob: {}
expect:
  objects: {kept: {zone: battlefield}, other: {zone: gone}}
---
id: one-point-of-deathtouch-damage-destroys
title: A 6/4 blocked by a 1/1 with deathtouch is destroyed
why: Any damage from such a source is fatal at the next check, far short of toughness though it is.
rules: [704.5h]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Typhoid Rats]}
script:
  - attack: [Craw Wurm]
  - block: {Typhoid Rats: Craw Wurm}
  - advance: combat_damage
expect:
  objects: {Craw Wurm: {zone: graveyard}, Typhoid Rats: {zone: graveyard}}
  stack: []
  sba_rounds: [{deathtouch: [Craw Wurm], lethal-damage: [Typhoid Rats]}]
---
id: scheme-is-set-in-motion-in-first-main-phase
title: The archenemy's top scheme is set in motion as the first main phase begins
why: Turning it up does not use the stack, so its trigger is already waiting at the first priority.
rules: [505.3]
editions: {from: 2014}
variant: archenemy
start: {step: upkeep}
players:
  alice: {command: [Roots of All Evil]}
  bob: {}
script:
  - advance: draw
  - expect: {stack: [], objects: {Roots of All Evil: {face_up: false}}}
  - advance: main1
  - expect: {stack: [{ability: Roots of All Evil}], objects: {Roots of All Evil: {face_up: true}}}
  - resolve: all
expect:
  players: {alice: {battlefield: 5}}
