name: Gisa, Glorious Resurrector
type: Legendary Creature - Human Wizard
cost: '{2}{B}{B}'
pt: 4/4
abilities:
- kind: replace
  'on':
    event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: opponents
    origin: battlefield
    destination: graveyard
  to: exile
  link: true
- kind: triggered
  effects:
  - kind: move
    what:
      kind: filter
      all: [Creature, card]
      zone: exile
      among: linked
    to: battlefield
  - {kind: remember, what: result}
  - kind: apply
    what: remembered
    changes:
    - kind: grant
      keywords: [decayed]
    duration: forever
  'on':
  - {event: step, player: you, step: upkeep}
