id: lasting-effect-ends-with-its-condition
title: Skilled Animator's artifact stops being a creature when the Animator leaves
why: The effect is tied to the Animator's staying on the battlefield, and ends at once when it does not.
rules: [611.2b]
claims: [layers.recomputed]
editions: {from: 2000}
players:
  alice:
    battlefield: [Urza's Armor, 3 Island]
    hand: [Skilled Animator]
  bob:
    battlefield: [Island]
    hand: [Unsummon]
script:
  - cast: Skilled Animator
  - resolve: all
    choices: [{targets: [Urza's Armor], optional: true}]
  - expect: {objects: {Urza's Armor: {types: [Artifact, Creature], pt: 5/5}}}
  - cast: Unsummon
    targets: [Skilled Animator]
  - resolve: all
expect:
  objects: {Urza's Armor: {types: [Artifact]}, Skilled Animator: {zone: hand}}
