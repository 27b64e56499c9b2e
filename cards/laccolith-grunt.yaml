name: Laccolith Grunt
type: Creature - Beast
cost: '{2}{R}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: deal_damage
      amount: {kind: stat, stat: power}
      to: {kind: target}
    - kind: impose
      ability: {kind: rule, rule: assigns_no_damage}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: becomes_blocked, subject: self, per: subject}
