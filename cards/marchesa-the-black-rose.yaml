name: Marchesa, the Black Rose
type: Legendary Creature - Human Wizard
cost: '{1}{U}{B}{R}'
pt: 3/3
keywords: [dethrone]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - kind: grant
    keywords: [dethrone]
- kind: triggered
  effects:
  - {kind: remember, what: subject}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: battlefield}
      'on':
      - {event: step, step: end}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
      counter: +1/+1
    origin: battlefield
    destination: graveyard
