name: Aven Interrupter
type: Creature - Bird Rogue
cost: '{1}{W}{W}'
pt: 2/2
keywords: [flash, flying]
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: become_plotted
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: rule
  rule: costs_more
  what:
    kind: filter
    all: [spell]
    zone: stack
    controller: opponents
    where:
      kind: any_of
      of:
      - {kind: cast_from, zone: graveyard, of: candidate}
      - {kind: cast_from, zone: exile, of: candidate}
  amount: 2
