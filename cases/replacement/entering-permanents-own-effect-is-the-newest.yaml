id: entering-permanents-own-effect-is-the-newest
title: Ghostflame Sliver enters colorless despite Darkest Hour, so an effect on black creatures misses it
why: >-
  Its own ability counts for how it would be on the battlefield, where that is the newest effect. The
  enchantment is made up.
rules: [614.12, 613.7a]
editions: {from: 2019}
cards:
  - {name: Dawn Watch, cost: "{1}", type: Enchantment, text: Black creatures enter tapped.}
players:
  alice: {battlefield: [Dawn Watch, Darkest Hour], mana: BBRR, hand: [Ghostflame Sliver, Memnite]}
  bob: {}
script:
  - cast: Memnite
  - resolve: top
  - cast: Ghostflame Sliver
  - resolve: top
expect:
  objects: {Memnite: {tapped: true}, Ghostflame Sliver: {tapped: false, colors: []}}
