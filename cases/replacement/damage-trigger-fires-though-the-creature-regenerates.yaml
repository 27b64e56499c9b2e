id: damage-trigger-fires-though-the-creature-regenerates
title: Fungusaur gets its counter for lethal damage from which it regenerates
why: Regeneration replaces the destruction that follows the damage. The damage itself was dealt.
rules: [614.8]
editions: {from: 2000}
players:
  alice:
    battlefield: [Fungusaur, Plains]
    hand: [Death Ward]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Death Ward
    targets: [Fungusaur]
  - resolve: all
  - cast: Shock
    targets: [Fungusaur]
  - resolve: all
expect:
  objects: {Fungusaur: {zone: battlefield, tapped: true, damage: 0, counters: {+1/+1: 1}}}
