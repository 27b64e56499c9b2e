name: Gust Walker
type: Creature - Human Wizard
cost: '{1}{W}'
pt: 2/2
abilities:
- {kind: rule, rule: may_exert}
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
    - kind: grant
      keywords: [flying]
  'on':
  - {event: exerts, subject: self, player: you}
