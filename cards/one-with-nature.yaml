name: One with Nature
type: Enchantment - Aura
cost: '{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Basic, Land, card]
    - {kind: remember, what: result}
    - {kind: move, what: remembered, to: battlefield, tapped: true}
    - {kind: shuffle}
  'on':
  - {event: damage, subject: host, other: players, combat: true}
