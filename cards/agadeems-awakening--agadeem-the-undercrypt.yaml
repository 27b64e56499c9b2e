name: Agadeem's Awakening // Agadeem, the Undercrypt
faces:
- name: Agadeem's Awakening
  type: Sorcery
  cost: '{X}{B}{B}{B}'
  abilities:
  - kind: spell
    effects:
    - kind: move
      what: {kind: target}
      to: battlefield
    targets:
    - fits:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: you
        bounds:
        - {stat: mana_value, relation: <=, amount: x}
        group: {different: mana_values}
      any_number: true
- name: Agadeem, the Undercrypt
  type: Land
  abilities:
  - kind: enters
    tapped: true
    unless: {life: 3}
  - kind: activated
    effects:
    - kind: add_mana
      mana: [B]
    cost: {tap: true}
layout: modal_dfc
