name: Eon Hub
type: Artifact
cost: '{5}'
abilities:
- kind: replace
  'on': {event: step, player: players, step: upkeep}
