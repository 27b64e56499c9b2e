name: Veyran, Voice of Duality
type: Legendary Creature - Efreet Wizard
cost: '{1}{U}{R}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
  - event: copies
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
- kind: rule
  rule: triggers_again
  what:
    kind: filter
    all: [permanent]
    controller: you
  causes:
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
  - event: copies
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
