name: Bala Ged Recovery // Bala Ged Sanctuary
faces:
- name: Bala Ged Recovery
  type: Sorcery
  cost: '{2}{G}'
  abilities:
  - kind: spell
    effects:
    - kind: move
      what: {kind: target}
      to: hand
    targets:
    - fits:
        kind: filter
        all: [card]
        zone: graveyard
        owner: you
- name: Bala Ged Sanctuary
  type: Land
  abilities:
  - {kind: enters, tapped: true}
  - kind: activated
    effects:
    - kind: add_mana
      mana: [G]
    cost: {tap: true}
layout: modal_dfc
