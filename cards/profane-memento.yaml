name: Profane Memento
type: Artifact
cost: '{1}'
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
      owner: opponents
    destination: graveyard
