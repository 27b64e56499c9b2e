id: animated-artifact-keeps-earlier-bonus-and-counter
title: Skilled Animator's 5/5 goes beneath an older bonus and a counter
why: >-
  Base power and toughness are set before any bonus or counter is added, so the 5/5 does not wipe out what
  was already there.
rules: [613.4b, 613.4c]
claims: [layers.setting, layers.modifying, layers.counters]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Ornithopter, counters: {+1/+1: 1}}, Glorious Anthem, 3 Island]
    hand: [Skilled Animator]
  bob: {}
script:
  - expect: {objects: {Ornithopter: {pt: 2/4}}}
  - cast: Skilled Animator
  - resolve: all
    choices: [{targets: [Ornithopter], optional: true}]
expect:
  objects: {Ornithopter: {pt: 7/7}}
