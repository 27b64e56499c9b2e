name: Time Vault
type: Artifact
cost: '{2}'
abilities:
- {kind: enters, tapped: true}
- {kind: rule, rule: doesnt_untap}
- kind: replace
  'on': {event: turn, player: you}
  effects:
  - {kind: untap, what: self}
  optional: true
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      all: [tapped]
- kind: activated
  effects:
  - {kind: extra_turn}
  cost: {tap: true}
