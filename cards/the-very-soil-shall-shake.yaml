name: The Very Soil Shall Shake
type: Ongoing Scheme
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 2, toughness: 2}
  - kind: grant
    keywords: [trample]
  zone: command
- kind: triggered
  effects:
  - {kind: set_status, status: abandoned}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
    origin: battlefield
    destination: graveyard
  zone: command
