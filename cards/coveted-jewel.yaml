name: Coveted Jewel
type: Artifact
cost: '{6}'
abilities:
- kind: triggered
  effects:
  - {kind: draw, amount: 3}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    amount: 3
  cost: {tap: true}
- kind: triggered
  effects:
  - {kind: draw, amount: 3, who: event_player}
  - kind: apply
    what: self
    changes:
    - {kind: control, player: event_player}
    duration: forever
  - {kind: untap, what: self}
  'on':
  - event: unblocked
    subject:
      kind: filter
      all: [Creature]
      controller: opponents
      attacking: you
    per: batch
