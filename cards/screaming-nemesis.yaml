name: Screaming Nemesis
type: Creature - Spirit
cost: '{2}{R}'
pt: 3/3
keywords: [haste]
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: that_much
    to: {kind: target}
  - kind: remember
    what:
      kind: fitting
      of: result
      fits:
        kind: filter
        all: [player]
  - kind: impose
    ability: {kind: rule, rule: cant_gain_life, what: remembered}
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [any target]
      but: self
  'on':
  - {event: damage, other: self, per: other}
