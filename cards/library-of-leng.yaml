name: Library of Leng
type: Artifact
cost: '{1}'
abilities:
- {kind: rule, rule: no_hand_size, what: you}
- kind: replace
  'on': {event: discards, player: you, by_effect: true}
  to: library
  optional: true
