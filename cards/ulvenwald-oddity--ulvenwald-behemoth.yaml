name: Ulvenwald Oddity // Ulvenwald Behemoth
faces:
- name: Ulvenwald Oddity
  type: Creature - Beast
  cost: '{2}{G}{G}'
  pt: 4/4
  keywords: [trample, haste]
  abilities:
  - kind: activated
    effects:
    - {kind: set_status, status: transformed}
    cost: {mana: '{5}{G}{G}'}
- name: Ulvenwald Behemoth
  type: Creature - Beast Horror
  pt: 8/8
  colors: [green]
  keywords: [trample, haste]
  abilities:
  - kind: continuous
    what:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
    - kind: grant
      keywords: [trample, haste]
layout: transform
