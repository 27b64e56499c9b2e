id: shuffle-happens-though-flashback-exiles-the-spell
title: A spell that would shuffle itself in still shuffles the library when flashback exiles it
why: >-
  Flashback sends the spell to exile in place of the library. The library is shuffled regardless.
rules: [701.24c]
editions: {from: 2026}
examples: [701.24c/2]
cards:
  - name: Recurring Dawn
    cost: "{W}"
    type: Sorcery
    text: "You gain 5 life. Shuffle Recurring Dawn into its owner's library.\nFlashback {W}"
players:
  alice: {battlefield: [Plains], graveyard: [Recurring Dawn]}
  bob: {battlefield: [Psychogenic Probe]}
script:
  - {cast: Recurring Dawn, costs: [flashback]}
  - resolve: all
expect:
  objects: {Recurring Dawn: {zone: exile}}
  players: {alice: {life: 23}}
