name: Scrap Trawler
type: Artifact Creature - Construct
cost: '{3}'
pt: 3/2
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [Artifact, card]
      zone: graveyard
      owner: you
      bounds:
      - stat: mana_value
        relation: <
        amount: {kind: stat, stat: mana_value, of: subject}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
  - event: moves
    subject:
      kind: filter
      all: [Artifact]
      controller: you
      but: self
    origin: battlefield
    destination: graveyard
