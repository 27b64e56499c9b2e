name: Shatterskull Smashing // Shatterskull, the Hammer Pass
faces:
- name: Shatterskull Smashing
  type: Sorcery
  cost: '{X}{R}{R}'
  abilities:
  - kind: spell
    effects:
    - kind: deal_damage
      amount: divided
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        any: [Creature, Planeswalker]
      count: 2
      least: 0
      divide:
        kind: depending
        condition: {kind: compare, left: x, relation: '>=', right: 6}
        then: {kind: times, factor: 2, of: x}
        otherwise: x
- name: Shatterskull, the Hammer Pass
  type: Land
  abilities:
  - kind: enters
    tapped: true
    unless: {life: 3}
  - kind: activated
    effects:
    - kind: add_mana
      mana: [R]
    cost: {tap: true}
layout: modal_dfc
