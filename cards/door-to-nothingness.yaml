name: Door to Nothingness
type: Artifact
cost: '{5}'
abilities:
- {kind: enters, tapped: true}
- kind: activated
  effects:
  - kind: end_game
    outcome: lose
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {mana: '{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}', tap: true, sacrifice: self}
