name: Combat Celebrant
type: Creature - Human Warrior
cost: '{2}{R}'
pt: 4/1
abilities:
- kind: rule
  rule: may_exert
  condition:
    kind: compare
    left:
      kind: tally
      'on': {event: exerts, subject: self}
    relation: '='
    right: 0
- kind: triggered
  effects:
  - kind: untap
    what:
      kind: filter
      all: [Creature]
      controller: you
      but: self
  - kind: extra_phases
    phases: [combat]
  'on':
  - {event: exerts, subject: self, player: you}
