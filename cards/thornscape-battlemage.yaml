name: Thornscape Battlemage
type: Creature - Elf Wizard
cost: '{2}{G}'
pt: 2/2
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{R}'}
- kind: keyword
  name: kicker
  cost: {mana: '{W}'}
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
  condition:
    kind: all_of
    of:
    - {kind: paid, cost: kicker}
    - kind: not
      of: {kind: paid, cost: second kicker}
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition:
    kind: any_of
    of:
    - {kind: compare, left: times_kicked, relation: '>=', right: 2}
    - {kind: paid, cost: second kicker}
