name: Glasspool Mimic // Glasspool Shore
faces:
- name: Glasspool Mimic
  type: Creature - Shapeshifter Rogue
  cost: '{2}{U}'
  pt: 0/0
  abilities:
  - kind: enters
    copy:
      kind: become_copy
      of:
        kind: choose
        of:
          kind: filter
          all: [Creature]
          controller: you
      exceptions:
      - kind: add_types
        types: [Shapeshifter, Rogue]
    optional: true
- name: Glasspool Shore
  type: Land
  abilities:
  - {kind: enters, tapped: true}
  - kind: activated
    effects:
    - kind: add_mana
      mana: [U]
    cost: {tap: true}
layout: modal_dfc
