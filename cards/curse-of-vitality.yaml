name: Curse of Vitality
type: Enchantment - Aura Curse
cost: '{2}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [player]
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  - kind: gain_life
    amount: 2
    who:
      kind: filter
      all: [opponent]
      among:
        kind: controller_of
        of: {kind: filter, attacking: host}
  'on':
  - {event: attacks, other: host, per: other}
