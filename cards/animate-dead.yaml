name: Animate Dead
type: Enchantment - Aura
cost: '{1}{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature, card]
    zone: graveyard
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - kind: lose
      keywords: [enchant]
    - kind: grant
      abilities:
      - kind: keyword
        name: enchant
        quality:
          kind: filter
          all: [Creature]
          among: linked
    duration: forever
  - {kind: move, what: host, to: battlefield, link: true}
  - {kind: attach, to: linked}
  - {kind: remember, what: linked}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: sacrifice, what: remembered, by: players}
      'on':
      - {event: moves, subject: self, origin: battlefield}
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: present
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: -1}
