name: Benediction of Moons
type: Sorcery
cost: '{W}'
keywords: [haunt]
abilities:
- kind: spell
  effects:
  - kind: gain_life
    amount:
      kind: count
      of:
        kind: filter
        all: [player]
- kind: triggered
  effects:
  - kind: gain_life
    amount:
      kind: count
      of:
        kind: filter
        all: [player]
  'on':
  - event: moves
    subject: {kind: haunted}
    origin: battlefield
    destination: graveyard
  zone: exile
