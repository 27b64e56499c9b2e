id: gained-pair-of-abilities-stays-linked
title: A pair of granted abilities returns only what the first of them exiled
why: >-
  The two came from one effect and are linked to each other, and not to the Wretch's own way of exiling.
rules: [607.5, 607.1a]
examples: [607.5/1]
editions: {from: 2026}
cards:
  - name: Jailer's Keys
    cost: '{B}'
    type: Enchantment - Aura
    abilities:
      - {kind: keyword, name: enchant, quality: {kind: filter, all: [Creature]}}
      - kind: continuous
        what: host
        changes:
          - kind: grant
            abilities:
              - kind: activated
                cost: {mana: '{B}'}
                targets: [{fits: {kind: filter, all: [Creature]}}]
                effects: [{kind: move, what: {kind: target}, to: exile, link: true}]
              - kind: activated
                cost: {mana: '{B}'}
                effects: [{kind: move, what: linked, to: battlefield, controller: owner}]
players:
  alice:
    battlefield: [Withered Wretch, {card: Jailer's Keys, attached_to: Withered Wretch}, 3 Swamp]
  bob:
    battlefield: [Hill Giant]
    graveyard: [Craw Wurm]
script:
  - activate: Withered Wretch
    ability: 1
    targets: [Craw Wurm]
  - resolve: all
  - activate: Withered Wretch
    ability: 2
    targets: [Hill Giant]
  - resolve: all
  - expect: {objects: {Hill Giant: {zone: exile}}}
  - activate: Withered Wretch
    ability: 3
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield}, Craw Wurm: {zone: exile}}
