id: bestowed-aura-that-loses-its-host-while-phased-out
title: A bestowed Aura that phases in without its host is a creature
why: >-
  It phased out by itself and its host died meanwhile, so it comes back unattached and is no longer
  bestowed.
rules: [702.103g]
editions: {from: 2026}
cards:
  - name: Slip Away
    cost: '{U}'
    type: Instant
    text: Target enchantment phases out.
players:
  alice:
    battlefield: [Grizzly Bears, 3 Mountain, Island]
    hand: [Nyxborn Rollicker, Slip Away, Shock]
  bob: {}
script:
  - cast: Nyxborn Rollicker
    costs: [bestow]
    targets: [Grizzly Bears]
    pay: [2 Mountain]
  - resolve: all
  - cast: Slip Away
    targets: [Nyxborn Rollicker]
  - resolve: all
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
  - advance: upkeep
    turn: 2
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Nyxborn Rollicker: {zone: battlefield, attached_to: null, is: [Creature], pt: 1/1}
