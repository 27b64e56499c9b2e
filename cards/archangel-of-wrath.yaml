name: Archangel of Wrath
type: Creature - Angel
cost: '{2}{W}{W}'
pt: 3/4
keywords: [flying, lifelink]
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{B}'}
- kind: keyword
  name: kicker
  cost: {mana: '{R}'}
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: paid, cost: kicker}
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: compare, left: times_kicked, relation: '>=', right: 2}
