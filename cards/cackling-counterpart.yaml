name: Cackling Counterpart
type: Instant
cost: '{1}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    copy_of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
- kind: keyword
  name: flashback
  cost: {mana: '{5}{U}{U}'}
