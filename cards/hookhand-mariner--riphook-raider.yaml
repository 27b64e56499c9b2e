name: Hookhand Mariner // Riphook Raider
faces:
- name: Hookhand Mariner
  type: Creature - Human Werewolf
  cost: '{3}{G}'
  pt: 4/4
  keywords: [daybound]
- name: Riphook Raider
  type: Creature - Werewolf
  pt: 6/4
  colors: [green]
  keywords: [nightbound]
  abilities:
  - kind: rule
    rule: cant_be_blocked
    other:
      kind: filter
      all: [Creature]
      bounds:
      - {stat: power, relation: <=, amount: 2}
layout: transform
