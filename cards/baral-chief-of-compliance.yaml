name: Baral, Chief of Compliance
type: Legendary Creature - Human Wizard
cost: '{1}{U}'
pt: 1/3
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [spell]
    any: [Instant, Sorcery]
    zone: stack
    controller: you
  amount: 1
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw}
    - {kind: discard}
  'on':
  - event: countered
    subject:
      kind: filter
      all: [spell]
      zone: stack
    agent: you
