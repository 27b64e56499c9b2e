name: Baneblade Scoundrel // Baneclaw Marauder
faces:
- name: Baneblade Scoundrel
  type: Creature - Human Rogue Werewolf
  cost: '{3}{B}'
  pt: 4/3
  keywords: [daybound]
  abilities:
  - kind: triggered
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        blocking: self
      changes:
      - {kind: modify, power: -1, toughness: -1}
    'on':
    - {event: becomes_blocked, subject: self, per: subject}
- name: Baneclaw Marauder
  type: Creature - Werewolf
  pt: 5/4
  colors: [black]
  keywords: [nightbound]
  abilities:
  - kind: triggered
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        blocking: self
      changes:
      - {kind: modify, power: -1, toughness: -1}
    'on':
    - {event: becomes_blocked, subject: self, per: subject}
  - kind: triggered
    effects:
    - kind: lose_life
      amount: 1
      who: {kind: controller_of, of: subject}
    'on':
    - event: moves
      subject:
        kind: filter
        all: [Creature]
        blocking: self
      origin: battlefield
      destination: graveyard
layout: transform
