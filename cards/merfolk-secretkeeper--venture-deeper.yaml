name: Merfolk Secretkeeper // Venture Deeper
faces:
- {name: Merfolk Secretkeeper, type: Creature - Merfolk Wizard, cost: '{U}', pt: 0/4}
- name: Venture Deeper
  type: Sorcery - Adventure
  cost: '{U}'
  abilities:
  - kind: spell
    effects:
    - kind: mill
      amount: 4
      who: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [player]
layout: adventure
