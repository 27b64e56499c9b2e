name: Cut // Ribbons
faces:
- name: Cut
  type: Sorcery
  cost: '{1}{R}'
  abilities:
  - kind: spell
    effects:
    - kind: deal_damage
      amount: 4
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature]
- name: Ribbons
  type: Sorcery
  cost: '{X}{B}{B}'
  keywords: [aftermath]
  abilities:
  - kind: spell
    effects:
    - {kind: lose_life, amount: x, who: opponents}
layout: aftermath
