name: Bushi Tenderfoot // Kenzo the Hardhearted
faces:
- name: Bushi Tenderfoot
  type: Creature - Human Soldier
  cost: '{W}'
  pt: 1/1
  abilities:
  - kind: triggered
    effects:
    - {kind: flip}
    'on':
    - event: moves
      subject:
        kind: filter
        all: [Creature]
        damaged_by: self
      origin: battlefield
      destination: graveyard
- name: Kenzo the Hardhearted
  type: Legendary Creature - Human Samurai
  cost: '{W}'
  pt: 3/4
  keywords: [double strike]
  abilities:
  - {kind: keyword, name: bushido, amount: 2}
layout: flip
