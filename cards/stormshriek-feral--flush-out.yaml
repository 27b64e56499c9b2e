name: Stormshriek Feral // Flush Out
faces:
- name: Stormshriek Feral
  type: Creature - Dragon
  cost: '{4}{R}'
  pt: 3/3
  keywords: [flying, haste]
  abilities:
  - kind: activated
    effects:
    - kind: apply
      what: self
      changes:
      - {kind: modify, power: 1}
    cost: {mana: '{1}{R}'}
- name: Flush Out
  type: Sorcery - Omen
  cost: '{1}{R}'
  abilities:
  - kind: spell
    effects:
    - {kind: discard}
    - kind: if
      condition: done
      effects:
      - {kind: draw, amount: 2}
layout: adventure
