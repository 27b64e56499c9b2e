name: Panharmonicon
type: Artifact
cost: '{4}'
abilities:
- kind: rule
  rule: triggers_again
  what: {kind: filter, controller: you}
  other:
    kind: filter
    any: [Artifact, Creature]
