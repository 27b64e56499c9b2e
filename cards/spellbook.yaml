name: Spellbook
type: Artifact - Book
cost: '{0}'
abilities:
- {kind: rule, rule: no_hand_size, what: you}
